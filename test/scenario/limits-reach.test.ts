import { afterEach, describe, expect, test } from 'vitest';
import { importTexts } from '../../src/import/import.js';
import { InputError } from '../../src/scenario/problem.js';
import { planOf } from '../support/scenario.js';
import { AXE, duel, FALL, messageOf, ORC, planIn, refusalOf } from './support.js';

const mapOf = (length, entry) => Object.fromEntries(Array.from({ length }, (_, index) => entry(index)));
const house = (entries) => duel({}, { rules: ['4e', { house: entries }] });

test.each([
  ['house rules', house(mapOf(101, (at) => [`r${at}`, { attack: 1 }])), 100],
  ['states', house({ t: { track: { states: mapOf(13, (at) => [`s${at}`, {}]) } } }), 12],
  ['rows', house({ t: { table: { roll: '1d101', rows: mapOf(101, (at) => [at + 1, []]) } } }), 100],
  ['auras', duel({ auras: mapOf(32, (at) => [`a${at}`, { radius: 1, once: true, effects: { damage: 1 } }]) }), 31],
  ['strikes', duel({ attacks: { axe: AXE, all: { routine: Array(31).fill('axe') } } }), 30],
  ['layers', duel({}, { rules: ['4e', ...Array.from({ length: 100 }, () => ({}))] }), 100],
  ['parts', duel({}, { parts: mapOf(201, (at) => [`p${at}`, {}]) }), 200],
  ['variants', duel({}, { variants: mapOf(201, (at) => [`v${at}`, {}]) }), 200],
  [
    'steps',
    {
      kind: 'day',
      rules: '4e',
      sides: { party: { creatures: { a: { use: 'fighter' } } } },
      steps: mapOf(31, (at) => [`s${at}`, { rest: 'short' }]),
    },
    30,
  ],
])('the limit on %s is named', (_, scenario, most) => {
  expect(refusalOf(scenario)).toMatch(new RegExp(`test.yaml.*limit of ${most} `));
});

test.each(['rules', 'include'])('files that name each other by "%s" are refused, in a ring or too deep', (key) => {
  const first = key === 'rules' ? FALL.replace('4e', '[4e, f0.yaml]') : `${FALL}include: f0.yaml`;
  const files = (next) => ({ 'test.yaml': first, ...mapOf(12, (at) => [`f${at}.yaml`, `${key}: f${next(at)}.yaml`]) });
  expect(messageOf(() => planIn(files((at) => (at + 1) % 3)))).toMatch(/f2.yaml.*includes itself/);
  expect(messageOf(() => planIn(files((at) => at + 1)))).toMatch(/limit of 8 deep/);
});

test('tables that roll on each other are refused', () => {
  const table = (other) => ({ table: { roll: '1d2', rows: { '1-2': { roll_on: other } } } });
  expect(refusalOf(house({ a: table('b'), b: table('a') }))).toContain('for ever (a, then b, then a)');
});

describe.each(['__proto__', 'constructor.prototype', 'constructor', 'toString'])('%s reaches nothing shared', (key) => {
  afterEach(() => {
    for (const shared of [Object.prototype, Object, Object.prototype.toString]) expect(Object.keys(shared)).toEqual([]);
  });
  const paths = [
    key,
    `${ORC}.${key}`,
    `${ORC}.skills.${key}`,
    `rules.${key}`,
    `rules.house.${key}`,
    `rules.condition.effects.table.${key}`,
  ].map((path) => `${path}.attack`);
  const tried = (work) => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };

  test('through a flag, a sweep or a variant', () => {
    for (const path of paths) {
      tried(() => planOf(duel(), [`${path}=1`]));
      tried(() => planOf(duel({}, { sweep: { [path]: [1] } })));
      tried(() => planOf(duel({}, { variants: { one: { [path]: 1 } } })));
    }
  });

  test('through a rule key or the name of a house rule', () => {
    for (const layer of [{ [`${key}.attack`]: 1 }, { [`house.${key}.attack`]: 1 }, { house: { [key]: { attack: 1 } } }])
      tried(() => planOf(JSON.stringify(duel({}, { rules: ['4e', layer] }))));
  });

  test('through a roster', () => {
    const text = `Name,HP,AC,${key},Weapon,To Hit,Damage\n${key},5,12,3,${key},+1,1d4\n`;
    const { creatures, skipped } = importTexts([{ file: 'party.csv', text }]);
    expect(creatures.length + skipped.length).toBe(1);
    tried(() => planIn({ 'test.yaml': duel({ use: key }, { include: 'party.csv' }), 'party.csv': text }));
  });
});

test('a fault in a tidy JSON file has its line', () => {
  const creatures = { ant: { hp: 1, tags: ['a', 'b'], skills: {} }, bee: { ac: 10, hp: 0 } };
  const line =
    JSON.stringify({ creatures }, null, 2)
      .split('\n')
      .findIndex((text) => text.includes('"hp": 0')) + 1;
  const files = { 'test.yaml': duel({}, { include: 'hive.json' }), 'hive.json': { creatures } };
  files['test.yaml'].sides.orcs.creatures.orc = { use: 'bee' };
  expect(messageOf(() => planIn(files))).toContain(`hive.json:${line}: `);
});
