// Loaded before a measurement: one that has left WebAssembly would time the wrong thing.
import { subscribe } from 'node:diagnostics_channel';

subscribe('perilous:fallback', (reason) => {
  console.error(`The engine fell back to JavaScript: ${reason}`);
  process.exit(1);
});
