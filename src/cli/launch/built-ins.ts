import { createRequire } from 'node:module';

export const requireHere: NodeJS.Require = createRequire(import.meta.url);

// Importing one of Node's modules reads each of its exports, and some of those load yet more modules.
export const fs: typeof import('node:fs') = requireHere('node:fs');
export const vm: typeof import('node:vm') = requireHere('node:vm');
export const zlib: typeof import('node:zlib') = requireHere('node:zlib');
