// Compiling JavaScript is a third of a short run, and Node 20 can keep V8's bytecode only for a script, not for a module.
// So each bundle becomes a script, and each entry point a module that loads its script by way of `loader.mjs`.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { transform } from 'esbuild';
import { BYTECODE, SCRIPTS } from './loader.mjs';

/** The script of the planning page is larger, and nearly all text, which its bytecode would only repeat. */
const LARGEST_COMPILED = 2_000_000;

/** `files` are esbuild's output, as modules. */
export async function writeScripts(folder, files, minify) {
  for (const inner of [SCRIPTS, BYTECODE]) mkdirSync(join(folder, inner), { recursive: true });
  copyFileSync(new URL('loader.mjs', import.meta.url), join(folder, 'loader.js'));
  for (const { path, text } of files) {
    const { code } = await transform(text, {
      format: 'cjs',
      target: 'node20',
      minify,
      define: { 'import.meta.url': 'importMetaUrl' },
      supported: { 'dynamic-import': false },
    });
    // One function, in which V8 takes calls and constants as fixed. At the top of a module it would check each.
    const source = `(function (module, require, importMetaUrl) { 'use strict'; ${code}\n})`;
    writeFileSync(join(folder, SCRIPTS, basename(path)), source);
    if (source.length > LARGEST_COMPILED) continue;
    writeFileSync(join(folder, BYTECODE, `${basename(path, '.js')}.bin`), bytecodeOf(source, basename(path)));
  }
}

/** Of every function, where V8 would wait for each to be called. */
function bytecodeOf(source, filename) {
  setFlagsFromString('--no-lazy');
  const script = new Script(source, { filename });
  // V8 refuses bytecode that was written under other flags.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}
