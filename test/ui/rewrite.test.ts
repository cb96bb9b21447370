import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withValue } from '../../src/ui/edits/paths.js';
import { renameTroop, setCount } from '../../src/ui/edits/troops.js';
import { readData } from '../../src/ui/file/read.js';
import { rewrite } from '../../src/ui/file/rewrite.js';
import { ROOT } from '../support/cli.js';

const edited = (text, edit) => rewrite(text, readData(text), edit(readData(text)));
const ORC = { side: 'foes', name: 'orc' };

const FILE = `# The plan for Saturday.
name: Ambush # a working title
rules: [4e, { fall.damage.cap: 20 }]

sides:
  foes:
    creatures:
      # The rank and file.
      orc: { use: brute, count: 2, at: [[1, 2], [3, 4]] } # hungry
      chief:
        use: soldier
variants:
  more: { sides.foes.creatures.orc.count: 5 }
`;

test('a change to one number changes only that number', () => {
  expect(edited(FILE, setCount(ORC, 3))).toBe(FILE.replace('count: 2', 'count: 3'));
});

test('a renamed creature keeps its place, its comments and its variants', () => {
  expect(edited(FILE, renameTroop(ORC, 'gnoll'))).toBe(FILE.replaceAll('orc', 'gnoll'));
});

test.each(['007', '1.50', '1e3', '12'])('the seed %s is still that seed', (seed) => {
  expect(readData(edited(`seed: ${seed}\n${FILE}`, setCount(ORC, 3))).seed).toBe(seed);
});

const SHARED = `sides:
  foes:
    creatures:
      orc: &orc { use: brute, count: 2 } # the model
      twin: *orc # the same
      chief: { <<: *orc, rank: elite }
runs: 5
`;

test('anchors stay where an edit does not touch them', () => {
  expect(edited(SHARED, (data) => ({ ...data, runs: 6 }))).toBe(SHARED.replace('runs: 5', 'runs: 6'));
});

test.each(['orc', 'twin', 'chief'])('a change to %s, which shares an anchor, reaches nobody else', (name) => {
  for (const count of [1, 7]) {
    const change = setCount({ side: 'foes', name }, count);
    const text = edited(SHARED, change);
    expect(readData(text)).toEqual(change(readData(SHARED)));
    expect(text.match(/#.*/g)).toEqual(['# the model', '# the same']);
  }
});

const shipped = ['scenarios', 'test/fixtures/format-1'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.yaml$|duel\.json$/.test(name))
    .map((name) => readFileSync(join(ROOT, folder, name), 'utf8')),
);
const commentsIn = (text) => text.match(/(?<=^|\s)# [a-z].*/gim) ?? [];

test('every file that we ship keeps its keys and comments through an edit', () => {
  expect(shipped.length).toBeGreaterThan(30);
  for (const text of shipped) {
    const after = edited(text, (data) => ({ ...data, runs: 17 }));
    expect(JSON.stringify(readData(after))).toBe(JSON.stringify({ ...readData(text), runs: 17 }));
    expect(commentsIn(after)).toEqual(commentsIn(text));
  }
});

function pathsIn(value, above = []) {
  const isMap = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isMap ? Object.keys(value).flatMap((key) => [[...above, key], ...pathsIn(value[key], [...above, key])]) : [];
}

test('whatever is set anywhere reads back as it was set', () => {
  const awkward = ['007', 'null', '# no', ': ', '*a', ' x ', '#.#\n...\n', '', 'a, b', '</script>', '1,000', '4e1'];
  const scalar = fc.oneof(fc.integer(), fc.boolean(), fc.constantFrom(...awkward));
  const values = fc.oneof(
    fc.constant(undefined),
    scalar,
    fc.array(scalar),
    fc.dictionary(fc.constantFrom('1', ',', '#', '~', 'a b', '*', '&', '?'), scalar),
  );
  const property = fc.property(fc.constantFrom(SHARED, ...shipped), fc.nat(), values, (text, nth, value) => {
    const before = readData(text);
    const paths = pathsIn(before).filter((path) => !['name', 'seed'].includes(path.at(-1)));
    const after = withValue(before, paths[nth % paths.length], value);
    expect(JSON.stringify(readData(rewrite(text, before, after)))).toBe(JSON.stringify(after));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['Windows line ends and a byte-order mark', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  ['document marks', `---\n${FILE}---\n`],
  ["a word processor's quotes", FILE.replace('Ambush', '“Ambush: at dawn”')],
])('a file with %s keeps its keys and comments', (_, text) => {
  const after = edited(text, setCount(ORC, 3));
  expect(readData(after)).toEqual(setCount(ORC, 3)(readData(text)));
  expect(commentsIn(after)).toEqual(commentsIn(FILE));
});
