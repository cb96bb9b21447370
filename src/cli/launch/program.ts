import type { Script } from 'node:vm';
import { importModule } from '../../runner/import-module.js';
import { fs, requireHere, vm } from './built-ins.js';

const PROGRAM = new URL('./program.js', import.meta.url);

/** What the script's text evaluates to. The build wraps `main.ts` in it. */
type Program = (
  require: (id: string) => unknown,
  url: string,
  importer: typeof importModule,
) => { readonly finished: Promise<unknown> };

export function readProgram(): Buffer {
  return fs.readFileSync(PROGRAM);
}

/** V8 compiles the source as usual if it has no cache, or one from another version or with other flags. */
export function compileProgram(source: Buffer, cachedData?: Buffer): Script {
  // The build writes only ASCII.
  return new vm.Script(source.toString('latin1'), { filename: PROGRAM.href, cachedData });
}

/** Every command asks for these as it starts, and few go on to use them. */
const SELDOM_USED = /^(node:)?(child_process|crypto|worker_threads)$|csv-parse/;

function requireForProgram(id: string): unknown {
  return SELDOM_USED.test(id) ? new Proxy({}, { get: (_, name) => requireHere(id)[name] }) : requireHere(id);
}

/** Carries out the command in `process.argv`. */
export function runProgram(script: Script): Promise<unknown> {
  const program: Program = script.runInThisContext();
  return program(requireForProgram, PROGRAM.href, importModule).finished;
}
