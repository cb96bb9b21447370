// `import text from './file.js?bundle'` gives that file and all that it imports as one minified script or style sheet
// for a browser. Both the build and the tests resolve it here.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { build } from 'esbuild';

const SUFFIX = /\?bundle$/;

export const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  format: 'iife',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  jsx: 'automatic',
  jsxImportSource: 'preact',
  logLevel: 'warning',
};

function sourceOf(name, folder) {
  const path = resolve(folder, name.replace(SUFFIX, ''));
  return ['.ts', '.tsx'].map((extension) => path.replace(/\.js$/, extension)).find(existsSync) ?? path;
}

async function moduleOf(path) {
  const { outputFiles } = await build({ ...FOR_BROWSERS, entryPoints: [path], write: false });
  return `export default ${JSON.stringify(outputFiles[0].text)};`;
}

export const esbuildPlugin = {
  name: 'browser-bundle',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => ({ path: sourceOf(path, resolveDir), suffix: '?bundle' }));
    onLoad({ filter: /\.(tsx?|css)$/ }, async ({ path, suffix }) =>
      SUFFIX.test(suffix) ? { contents: await moduleOf(path), loader: 'js' } : undefined,
    );
  },
};

// The id hides the file's extension, which would make Vite compile the text once more.
const VIRTUAL = /^\0(.+)\.bundle$/;

export const vitePlugin = {
  name: 'browser-bundle',
  enforce: 'pre',
  resolveId: (name, importer) => (SUFFIX.test(name) ? `\0${sourceOf(name, dirname(importer))}.bundle` : null),
  load: (id) => (VIRTUAL.test(id) ? moduleOf(id.match(VIRTUAL)[1]) : null),
};
