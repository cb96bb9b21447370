// A schema reads these settings when it is built, so the module that all schemas draw on imports this first.
import * as z from 'zod';

z.config({
  // Compiling a parser for each map of keys takes longer than it saves, even over 10,000 cells.
  jitless: true,
  // What is read from a file has no cycles, so no schema need watch for them.
  memoizer: { attach: () => {}, guard: () => {}, alloc: (_schema, _payload, empty) => empty },
});
