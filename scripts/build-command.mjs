// Builds the command as one plain script, since V8 can cache the compiled code of a script and not of a module.
// docs/architecture.md describes the files.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { englishOnly, esbuildPlugin } from './browser-bundle.mjs';

/** Large, wanted by few commands, and sharing no state with the program: some packages, and the text of the pages. */
const SET_ASIDE = /^(@observablehq\/plot|linkedom|parse5|csv-parse|csv-stringify)(\/|$)|\?bundle$/;

/** `src/cli/launch/program.ts` calls this function. */
const WRAPPER = {
  format: 'iife',
  globalName: 'main',
  banner: { js: "(function (require, programUrl, importForProgram) {'use strict';" },
  footer: { js: 'return main;})' },
  define: { 'import.meta.url': 'programUrl' },
};

const launcherImports = {
  name: 'launcher-imports',
  setup: ({ onLoad }) =>
    onLoad({ filter: /src.runner.import-module\.ts$/ }, () => ({
      contents: 'export const importModule = importForProgram;',
    })),
};

/** Leaves each such import out of the script, and notes in `files` where it is to be built. */
function settingAside(files) {
  return {
    name: 'set-aside',
    setup: ({ onResolve }) =>
      onResolve({ filter: SET_ASIDE }, ({ path, resolveDir }) => {
        const name = path.startsWith('.') ? basename(path, '?bundle') : path.replace('@', '').replaceAll('/', '-');
        const file = `./on-demand/${name}.cjs`;
        files.set(file, { path, resolveDir });
        return { path: file, external: true };
      }),
  };
}

/** To the script, the default export of a CommonJS file is the whole of `module.exports`. */
function reexport(path) {
  return path.endsWith('?bundle') ? `module.exports = require('${path}').default;` : `export * from '${path}';`;
}

/** ASCII is read several times as fast. esbuild escapes the rest, except in regular expressions and tagged templates. */
function inAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Returns the result of each bundling. */
export async function buildCommand(shared) {
  const aside = new Map();
  const script = await build({
    ...shared,
    ...WRAPPER,
    entryPoints: { program: 'src/cli/main.ts' },
    minifyWhitespace: true,
    plugins: [settingAside(aside), launcherImports, englishOnly],
  });
  const others = await Promise.all([
    build({
      ...shared,
      entryPoints: { cli: 'src/cli/launch/entry.ts', 'warm-up': 'src/cli/launch/warm-up.ts' },
      format: 'esm',
    }),
    ...[...aside].map(([file, { path, resolveDir }]) =>
      build({
        ...shared,
        stdin: { contents: reexport(path), resolveDir },
        outdir: undefined,
        outfile: `dist/${file}`,
        format: 'cjs',
        banner: { js: "'use strict';" },
        minifyWhitespace: true,
        // linkedom asks for this, and does without it.
        external: ['canvas'],
        plugins: [esbuildPlugin],
      }),
    ),
  ]);
  writeFileSync('dist/program.js', inAscii(readFileSync('dist/program.js', 'utf8')));
  chmodSync('dist/cli.js', 0o755);
  return [script, ...others];
}

/** The command works without its cache, so a failure here is shown and does not stop the build. */
export function writeCodeCache() {
  spawnSync(process.execPath, ['dist/warm-up.js'], { stdio: ['ignore', 'ignore', 'inherit'] });
  rmSync('dist/warm-up.js');
}
