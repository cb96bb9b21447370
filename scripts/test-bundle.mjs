// Tests import `src`, and get it bundled. Unbundled, the enums that name a fight's fields make trials many times slower.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { esbuildPlugin } from './browser-bundle.mjs';

const [SOURCE, TESTS, OUT] = ['src', 'test', '.test-bundle'].map((name) =>
  fileURLToPath(new URL(`../${name}`, import.meta.url)),
);

function importedByTests() {
  const texts = readdirSync(TESTS, { recursive: true })
    .filter((name) => /\.(tsx?|mjs)$/.test(name))
    .map((name) => readFileSync(join(TESTS, name), 'utf8'));
  const stems = new Set(
    texts.flatMap((text) => [...text.matchAll(/\.\.\/src\/([\w./-]+)\.js'/g)].map(([, stem]) => stem)),
  );
  return [...stems]
    .flatMap((stem) => ['.ts', '.tsx'].map((extension) => join(SOURCE, stem + extension)))
    .filter(existsSync);
}

/** Bundles the source as it is now, and returns the settings that point Vitest to it. */
export async function bundledSource() {
  rmSync(OUT, { recursive: true, force: true });
  await build({
    entryPoints: importedByTests(),
    outbase: SOURCE,
    outdir: OUT,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    sourcemap: true,
    logLevel: 'warning',
    plugins: [esbuildPlugin],
  });
  const plugin = {
    name: 'bundled-source',
    enforce: 'pre',
    resolveId(path, importer) {
      if (importer === undefined || !path.includes('../src/')) return null;
      return join(OUT, relative(SOURCE, resolve(dirname(importer), path)));
    },
  };
  return { plugins: [plugin], server: { deps: { external: [/\.test-bundle/] } } };
}
