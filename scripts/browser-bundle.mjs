// Two kinds of import that give text:
//   './file.js?bundle'  that file and all that it imports, as one minified script or style sheet for a browser
//   './folder?texts'    the YAML files of a folder, by name
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { licencesOf } from './licences.mjs';

const IMPORT = /^(.+)\?(bundle|texts)$/;

// Zod's messages in every other language, and iconv-lite's other encodings, would each be a quarter of the page.
export const unusedTables = {
  name: 'unused-tables',
  setup({ onLoad }) {
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: '' }));
    onLoad({ filter: /iconv-lite.*index-codecs\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('= codec(', '= /* @__PURE__ */ codec('),
    }));
  },
};

/** The result of each bundling for a browser, for the list of licences. */
export const browserBundles = [];

const READERS = {
  async bundle(path) {
    const source = ['.ts', '.tsx'].map((extension) => path.replace(/\.js$/, extension)).find(existsSync) ?? path;
    const result = await build({
      metafile: true,
      entryPoints: [source],
      write: false,
      bundle: true,
      minify: true,
      format: 'iife',
      target: ['chrome111', 'firefox115', 'safari16.4'],
      // Its Node build needs Buffer.
      alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
      plugins: [esbuildPlugin, unusedTables],
      logLevel: 'warning',
    });
    browserBundles.push(result);
    // A page travels without the package, so it carries the notices of the code that is in it.
    const notices = licencesOf([result])
      .replaceAll('*/', '* /')
      .replaceAll('<', '(')
      .replaceAll('>', ')')
      .replaceAll('\r', '');
    return `${notices && `/*!\n${notices}\n*/\n`}${result.outputFiles[0].text}`;
  },
  texts(folder) {
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.yaml')) : [];
    return Object.fromEntries(
      names.sort().map((name) => [basename(name, '.yaml'), readFileSync(join(folder, name), 'utf8')]),
    );
  },
};

async function moduleOf(path, kind) {
  return `export default ${JSON.stringify(await READERS[kind](path))};`;
}

export const esbuildPlugin = {
  name: 'text-imports',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: IMPORT }, ({ path, resolveDir }) => {
      const [, name, kind] = path.match(IMPORT);
      return { path: relative('.', resolve(resolveDir, name)), namespace: kind };
    });
    for (const namespace of Object.keys(READERS))
      onLoad({ filter: /./, namespace }, async ({ path }) => ({ contents: await moduleOf(resolve(path), namespace) }));
  },
};
