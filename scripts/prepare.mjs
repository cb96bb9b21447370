// npm runs this for a pack and for an install from git. It also does for `npx perilous` in a checkout, which must not
// wait for a second build.
import { existsSync } from 'node:fs';

if (process.env.npm_command !== 'exec' || !existsSync(new URL('../dist/cli.js', import.meta.url)))
  await import('./build.mjs');
