import { isMap } from '../data.js';
import { scenarioJsonSchema } from './json-schema.js';
import { cataloguePage, rulesPage } from './rules-page.js';

const LINE_WIDTH = 200;

/** The files that scripts/generate.mjs writes, by path. */
export function generatedFiles(): Record<string, string> {
  return {
    'docs/scenario.schema.json': `${compactJson(scenarioJsonSchema(), '')}\n`,
    'docs/catalogue.txt': cataloguePage(),
    'docs/rules.md': rulesPage(),
  };
}

/** Whatever fits on a line stays on one, so that a change reads as a short diff. */
function compactJson(value: unknown, indent: string): string {
  const flat = JSON.stringify(value);
  if (flat.length <= LINE_WIDTH || typeof value !== 'object' || value === null) return flat;
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(
    ([key, item]) => `${inner}${isMap(value) ? `${JSON.stringify(key)}: ` : ''}${compactJson(item, inner)}`,
  );
  const [open, close] = isMap(value) ? '{}' : '[]';
  return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}
