// Bundling inlines the enums that name state fields, which the hot path relies on.
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { englishOnly, esbuildPlugin } from './browser-bundle.mjs';

/** Every command needs these, and Node takes longer to find and load their hundreds of files than to play a duel. */
const BUNDLED = ['commander', 'seedrandom', 'simple-statistics', 'yaml', 'zod'];

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const shared = {
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // The bundled CommonJS packages ask for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
  plugins: [esbuildPlugin, englishOnly],
  logLevel: 'warning',
};
await Promise.all([
  // Less text is sooner parsed. Names stay, for stack traces and profiles.
  build({
    ...shared,
    entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
    splitting: true,
    minifyWhitespace: true,
  }),
  // In one function, since V8 checks each call to a function at the top of a module, in case it was reassigned.
  build({ ...shared, entryPoints: { worker: 'src/runner/worker.ts' }, format: 'iife' }),
]);
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/licences.txt', BUNDLED.map(licenceOf).join('\n\n'));

if (!process.argv.includes('--no-types')) {
  const flags = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', 'dist/types'];
  const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
}

/** A package with no file for its licence has it at the end of its README. */
function licenceOf(name) {
  const folder = join('node_modules', name);
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  const text = readFileSync(join(folder, file ?? 'README.md'), 'utf8');
  return `${name}\n\n${file ? text : text.slice(text.lastIndexOf('LICENSE'))}`;
}
