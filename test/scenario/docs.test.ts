import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { PACKS } from '../../src/packs/packs.js';
import { RULINGS } from '../../src/packs/rulings.js';
import { LIMITS } from '../../src/scenario/limits.js';
import { generatedFiles } from '../../src/scenario/reference/generated.js';
import { scenarioJsonSchema } from '../../src/scenario/reference/json-schema.js';
import { ROOT } from '../support/cli.js';
import { planOf } from '../support/scenario.js';
import { duel, FALL, planIn, schemaKeys } from './support.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.(yaml|json)$/.test(name))
    .map((name) => join(folder, name));

test.each(Object.entries(generatedFiles()).map(([path, text]) => ({ path, text })))(
  '$path is fresh',
  ({ path, text }) => {
    expect(read(path) === text, `${path} is stale: run node scripts/generate.mjs`).toBe(true);
  },
);

test('the rule reference has every ruling and every assumption', () => {
  const remarks = [RULINGS, ...[...PACKS.values()].map(({ assumed }) => assumed)].flatMap(Object.values);
  const page = read('docs/rules.md');
  expect(remarks.filter((remark) => !page.includes(remark))).toEqual([]);
});

describe('the JSON Schema', () => {
  const validator = z.fromJSONSchema(scenarioJsonSchema());
  const fixtures = filesIn('test/fixtures/format-1').filter((path) => !/result|rules|gate/.test(path));

  test.each([...filesIn('scenarios'), ...fixtures])('accepts %s', (path) => {
    expect(validator.safeParse(parse(read(path), { merge: true })).error).toBeUndefined();
  });

  test.each([duel({ hpp: 3 }), duel({ hp: 0 }), duel({}, { kind: 'brawl' }), duel({}, { parts: { a: { feat: 1 } } })])(
    'refuses a slip: %#',
    (scenario) => {
      expect(validator.safeParse(scenario).success).toBe(false);
    },
  );
});

describe('the manuals', () => {
  const pages = readdirSync(join(ROOT, 'docs')).filter((page) => page.endsWith('.md') && page !== 'rules.md');
  const text = pages.map((page) => read(`docs/${page}`)).join('');
  const references = ['scenarios', 'creatures', 'abilities', 'formulas', 'maps', 'editions', 'house-rules']
    .map((page) => read(`docs/${page}.md`))
    .join('');
  const examples = [...(references + read('README.md')).matchAll(/```yaml\n(.*?)```/gs)].map(([, example]) => example);

  test.each(examples)('example %# is valid, and has no idle key', (example) => {
    const plan = example.startsWith('# A rule file')
      ? planIn({ 'test.yaml': FALL.replace('4e', 'house.yaml'), 'house.yaml': example })
      : planOf(example);
    expect(plan.notes.filter((note) => /nothing/i.test(note) && !note.includes('pushes'))).toEqual([]);
  });

  test('name every key and every stock creature', () => {
    const stock = [...PACKS.values()].flatMap((pack) => Object.keys(pack.stock ?? {}));
    const names = [...schemaKeys(), ...stock];
    const spans = text.replace(/```.*?```/gs, '').match(/`[^`]+`/g);
    const mentioned = new Set(spans.join(' ').match(/[$\w]+/g));
    expect(names.filter((name) => !mentioned.has(name))).toEqual([]);
  });

  test('link only to files and headings that exist', () => {
    const anchorsOf = (path) =>
      read(path)
        .match(/(?<=^#+ ).*/gm)
        .map((heading) =>
          heading
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-'),
        );
    const broken = ['README.md', 'CHANGELOG.md', 'docs/rules.md', ...pages.map((page) => `docs/${page}`)].flatMap(
      (page) =>
        (read(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [])
          .filter((link) => {
            const [file, anchor] = link.split('#');
            const path = file ? join(dirname(page), file) : page;
            return !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor));
          })
          .map((link) => `${page}: ${link}`),
    );
    expect(broken).toEqual([]);
  });

  test('give the number of every limit', () => {
    const numbers = read('docs/limits.md').match(/\d+(,\d{3})*/g);
    expect(Object.entries(LIMITS).filter(([, most]) => !numbers.includes(most.toLocaleString('en-US')))).toEqual([]);
  });
});
