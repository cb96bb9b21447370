// Bundling inlines the enums that name state fields, which the hot path relies on.
import { spawn } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { englishOnly } from './browser-bundle.mjs';
import { buildCommand, writeCodeCache } from './build-command.mjs';
import { compileToWasm } from './build-wasm.mjs';
import { licencesOf } from './licences.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });

if (!process.argv.includes('--no-types')) {
  const flags = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', 'dist/types'];
  spawn(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: 'inherit' }).on('exit', (status) => {
    process.exitCode = status ?? 1;
  });
}

// Packages are bundled too, since Node takes longer to find and load their hundreds of files than to play a duel.
const shared = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  metafile: true,
  logLevel: 'warning',
};
const asModule = {
  ...shared,
  // The bundled CommonJS packages ask for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
  plugins: [englishOnly],
};
const results = await Promise.all([
  buildCommand(shared),
  // Less text is sooner parsed. Names stay, for stack traces and profiles.
  build({
    ...asModule,
    entryPoints: { index: 'src/index.ts' },
    format: 'esm',
    splitting: true,
    minifyWhitespace: true,
  }),
  // In one function, since V8 checks each call to a function at the top of a module, in case it was reassigned.
  build({ ...asModule, entryPoints: { worker: 'src/runner/worker.ts' }, format: 'iife' }),
]);
writeFileSync('dist/licences.txt', licencesOf(results.flat()));
writeFileSync('dist/engine.wasm', await compileToWasm());
writeCodeCache();
