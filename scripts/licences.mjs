import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//;

/** The licence of every package that has code in these results of esbuild. */
export function licencesOf(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const matches = inputs.map((path) => PACKAGE.exec(path)).filter(Boolean);
  const folders = new Map(matches.map(([, folder, name]) => [folder, name]));
  return [...folders]
    .map(([folder, name]) => `${name}\n\n${licenceIn(folder)}`)
    .sort()
    .join('\n\n');
}

/** A package with no file for its licence has it at the end of its README, or else only names it. */
function licenceIn(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return read(file);
  const readme = read('README.md');
  return readme.includes('LICENSE')
    ? readme.slice(readme.lastIndexOf('LICENSE'))
    : JSON.parse(read('package.json')).license;
}
