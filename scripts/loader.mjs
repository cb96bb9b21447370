// Shipped as dist/loader.js. It runs the bundled scripts, from their bytecode if this Node is the one that built them.
// An import of one of Node's modules would load all that it exports, even what it otherwise puts off.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { Script } = process.getBuiltinModule('node:vm');

export const SCRIPTS = 'scripts';
export const BYTECODE = `bytecode/${process.version}-${process.platform}-${process.arch}`;

const loaded = new Map();

/** Returns what a script exports. The name is as the bundles give it, such as `./cli.js`. */
export function load(name) {
  if (!loaded.has(name)) loaded.set(name, run(name));
  return loaded.get(name);
}

function run(name) {
  const [file, bytecode] = [`${SCRIPTS}/${name}`, `${BYTECODE}/${name.replace(/js$/, 'bin')}`].map(beside);
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(file, 'utf8'), { filename: file.href, cachedData });
  const module = { exports: {} };
  script.runInThisContext()(module, require, beside(name).href);
  // No export changes once its script has run. esbuild's getters are slow, and V8 takes what a prototype holds as fixed.
  return Object.create({ ...module.exports });
}

function beside(path) {
  return new URL(path, import.meta.url);
}

function require(name) {
  if (name.startsWith('./')) return load(name);
  // A plugin. The script awaits what it gets.
  // biome-ignore lint/suspicious/noThenProperty: esbuild copies own properties only, so a promise would not do.
  if (name.startsWith('file:')) return { then: (resolve, reject) => import(name).then(resolve, reject) };
  const own = process.getBuiltinModule(name);
  if (own === undefined) throw new Error(`${name} is not bundled`);
  return own;
}
