// Compiles the loop that plays encounters and days, and all the rules and tactics that it reaches, to WebAssembly.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'esbuild';

const require = createRequire(import.meta.url);

const ENGINE = {
  file: 'src/trials/player.ts',
  entry: { owner: 'Player', method: 'tally' },
  classes: {
    Trial: 'EncounterTrial',
    Choices: 'Tactician',
    Roller: 'KeyedRoller',
    Solids: 'Lines',
  },
  absent: ['Log'],
  foreign: ['src/engine/rules/effects/plugins.ts'],
};

/** Runs a source file as a module of its own, and returns what it exports. */
async function load(file, options) {
  const bundling = { entryPoints: [resolve(file)], bundle: true, write: false, platform: 'node', packages: 'external' };
  const { outputFiles } = await build({ ...bundling, ...options });
  const module = { exports: {} };
  new Function('module', 'exports', 'require', outputFiles[0].text)(module, module.exports, require);
  return module.exports;
}

/** The constants at the top of every module that a file imports, exported or not, by the module's path. */
async function constantsFrom(file) {
  const telling = {
    name: 'tell-constants',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const text = readFileSync(path, 'utf8');
        const names = [...text.matchAll(/^(?:export )?const (\w+)/gm)].map(([, name]) => name);
        return { contents: `${text}\nCONSTANTS[${JSON.stringify(path)}] = { ${names} };`, loader: 'ts' };
      }),
  };
  const [banner, footer] = [{ js: 'const CONSTANTS = {};' }, { js: 'module.exports = CONSTANTS;' }];
  return load(file, { plugins: [telling], banner, footer });
}

/** Returns a module's bytes, with its manifest in a section of that name. */
export async function compileToWasm({ file, ...options } = ENGINE) {
  const ts = require('typescript');
  const [{ compile }, constants, wabt] = await Promise.all([
    load('scripts/wasm-compiler/compile.ts'),
    constantsFrom(file),
    require('wabt')(),
  ]);
  const settings = { strict: true, target: 'ES2023', module: 'NodeNext', lib: ['ES2023'], types: [] };
  const program = ts.createProgram([resolve(file)], ts.convertCompilerOptionsFromJson(settings).options);
  const { text, manifest } = compile(program, {
    ...options,
    constantIn: (path, name) => constants[resolve(path)][name],
  });
  const section = `(@custom "manifest" "${JSON.stringify(manifest).replace(/["\\]/g, '\\$&')}")`;
  const module = wabt.parseWat('engine.wat', `${text.slice(0, -1)} ${section})`, { annotations: true });
  module.validate();
  return module.toBinary({ write_debug_names: true }).buffer;
}
