// Bundling inlines the enums that name state fields, which the hot path relies on.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { browserBundles, esbuildPlugin, unusedTables } from './browser-bundle.mjs';
import { compileToWasm } from './build-wasm.mjs';
import { licencesOf } from './licences.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// What `dist` was built from is kept in it, so that an unchanged tree is not built again.
const STAMP = 'dist/built-from';
const hash = createHash('sha256').update(`${process.version} ${process.argv.slice(2)}`);
const sources = ['src', 'scripts'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);
for (const file of [...sources.sort(), 'package.json', 'package-lock.json', 'tsconfig.json'])
  if (existsSync(file) && statSync(file).isFile()) hash.update(file).update(readFileSync(file));
const stamp = hash.digest('hex');
if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) process.exit(0);
process.on('exit', (status) => status === 0 && writeFileSync(STAMP, stamp));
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
  // linkedom asks for this, and does without it.
  external: ['canvas'],
  // The bundled CommonJS packages ask for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
  plugins: [unusedTables, esbuildPlugin],
};
const results = await Promise.all([
  // Less text is sooner parsed. The worker keeps its names, for profiles.
  build({
    ...shared,
    entryPoints: { index: 'src/index.ts', cli: 'src/cli/main.ts', program: 'src/cli/program.ts' },
    format: 'esm',
    splitting: true,
    minify: true,
  }),
  // In one function, since V8 checks each call to a function at the top of a module, in case it was reassigned.
  build({ ...shared, entryPoints: { worker: 'src/runner/worker.ts' }, format: 'iife' }),
]);
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/licences.txt', licencesOf([...results, ...browserBundles]));
writeFileSync('dist/engine.wasm', await compileToWasm());
