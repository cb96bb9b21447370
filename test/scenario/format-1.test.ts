import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { INLINE_RUNNER } from '../../src/runner/runner.js';
import { metricNames } from '../../src/scenario/expectations.js';
import { runStudy } from '../../src/study/study.js';
import { ROOT } from '../support/cli.js';
import { planAt, schemaKeys } from './support.js';

const fixture = (name) => join(ROOT, 'test/fixtures/format-1', name);
const resultOf = async (name) => (await runStudy(planAt(fixture(name)), INLINE_RUNNER)).result;

test.each([
  ['encounter.yaml', 'encounter', 4],
  ['fall.yaml', 'fall', 7],
  ['recovery.yaml', 'recovery', 2],
  ['mount.yaml', 'mount', 1],
  ['battlefield.yaml', 'encounter', 1],
  ['underwater.yaml', 'encounter', 1],
  ['disease.yaml', 'disease', 2],
  ['abilities.yaml', 'encounter', 1],
  ['reactions.yaml', 'encounter', 1],
  ['language.yaml', 'encounter', 1],
  ['based-on.yaml', 'encounter', 1],
  ['descending.yaml', 'encounter', 1],
  ['walls.yaml', 'encounter', 1],
  ['wards.yaml', 'encounter', 1],
  ['doors.yaml', 'encounter', 1],
  ['tricks.yaml', 'encounter', 1],
  ['forms.yaml', 'encounter', 1],
  ['set-piece.yaml', 'encounter', 3],
  ['dropped.yaml', 'recovery', 1],
  ['painted.yaml', 'encounter', 1],
  ['rescaled.yaml', 'encounter', 1],
  ['day.yaml', 'day', 1],
  ['lingering.yaml', 'day', 1],
  ['travel.yaml', 'travel', 1],
  ['duel.json', 'encounter', 1],
])('%s opens and runs, and "expect" knows its metrics', async (name, kind, cells) => {
  const result = await resultOf(name);
  expect([result.kind, result.cells.length]).toEqual([kind, cells]);
  expect(metricNames(kind)).toEqual(expect.arrayContaining(Object.keys(result.cells[0].metrics)));
});

test('the encounter and its rule file still mean what they say', () => {
  const { program } = planAt(fixture('encounter.yaml')).cells[1].compile(0).arm;
  expect(program.sheets.map(({ name, level }) => `${name} ${level}`).join(', ')).toBe(
    "knight 4, knight's warhorse 3, cleric 5, chief 4, spider 1 1, spider 2 1",
  );
  expect(program.sheets[0]).toMatchObject({ hp: 50, startHp: 45, defences: [20, 17, 15, 14], speed: 6, surges: 9 });
  expect(program.sheets[0].attacks[1]).toMatchObject({ bands: [10, 20], damage: { text: '1d6+1' } });
  expect(program.rules).toMatchObject({
    attack: { advantage: { bonus: 3 } },
    fall: { damage: { cap: 20 }, acrobatics: { enabled: false } },
    dying: { death_saves: { failures: 4 } },
  });
  expect(program.terrain.elevation.at(-1)).toBe(-4);
});

test('the battlefield still means what it says', () => {
  const { field, sheets, ceiling, diseases } = planAt(fixture('battlefield.yaml')).cells[0].compile(0).arm.program;
  const named = (name) => sheets.find((sheet) => sheet.name === name);
  expect([ceiling, field.drift, field.driftDirection, field.trapSquares]).toEqual([11, 1, 4, [27, 28]]);
  expect(field.stunts).toMatchObject([{ dc: 12, range: 3, swings: true, uses: 2 }, { opposedBy: 1 }]);
  expect(named('harpy').flight).toMatchObject({ speed: 8, hovers: true, flyby: true, altitudeLimit: 6 });
  expect(named('scout')).toMatchObject({ climb: 3, swim: 4, surges: 6, diseaseStage: 2, startsPoisoned: true });
  expect(diseases.map(({ name, checks }) => [name, checks])).toEqual([
    ['marsh fever', [0, -2, 0]],
    ['rot', [0, 0, 0]],
  ]);
});

test('the files use every key between them', () => {
  const text = readdirSync(fixture('.'))
    .filter((name) => !/result|README|gate/.test(name))
    .map((name) => readFileSync(fixture(name), 'utf8'));
  const used = new Set(text.join('\n').match(/[$\w]+(?="?:)/g));
  // A plugin is code, so the tests of plugins hold that key.
  expect(schemaKeys().filter((key) => !used.has(key))).toEqual(['plugin']);
});

test('an encounter says what killed each creature', async () => {
  const [{ killed_by }] = (await resultOf('underwater.yaml')).cells;
  expect(Object.keys(killed_by.diver.drowning)).toEqual(['value', 'low', 'high', 'n']);
});

test("today's result has every key of the stored one", async () => {
  const keysOf = (value, path = '') =>
    typeof value !== 'object' || value === null || path === '.notes'
      ? [path]
      : [path, ...Object.entries(value).flatMap(([key, inner]) => keysOf(inner, `${path}.${key}`))];
  const today = keysOf(await resultOf('recovery.yaml'));
  const stored = keysOf(JSON.parse(readFileSync(fixture('result.json'), 'utf8')));
  expect(stored).toContain('.cells.1.differences.dead.low');
  expect(stored.filter((key) => !today.includes(key))).toEqual([]);
});
