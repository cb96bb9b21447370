import { describe, expect, test } from 'vitest';
import { distance } from '../../src/engine/grid/geometry/place.js';
import { armOf, planOf } from '../support/scenario.js';
import { AXE, duel, FALL, messageOf, ORC, planIn, refusalOf } from './support.js';

const mapOf = (length, entry) => Object.fromEntries(Array.from({ length }, (_, index) => entry(index)));
const bomb = Array.from({ length: 9 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`).join('\n');

test.each([
  ['bytes', '#'.repeat(500_001), /limit of 500000 bytes/],
  ['nesting', `a: ${'['.repeat(100_000)}`, /limit of 32 levels/],
  ['an alias inside itself', 'a: &a [*a]', /limit of 32 levels/],
  ['aliases', `a0: &a0 [x]\n${bomb}`, /limit of 100 YAML aliases/],
  ['values', `a: &a [${Array(2000).fill(1)}]\nb: [${Array(60).fill('*a')}]`, /limit of 100000 values/],
  ['keys', mapOf(5001, (at) => [`k${at}`, 1]), /limit of 5000 keys/],
  ['cells', `${FALL}sweep: { feet: 1..1000, creature.hp: 1..1000 }`, /limit of 100000 cells/],
  ['a range', `${FALL}sweep: { feet: 1..999999999999 }`, /limit of 100000 cells/],
  ['swept paths', duel({}, { sweep: mapOf(21, (at) => [`${ORC}.skills.s${at}`, [1]]) }), /limit of 20 paths/],
  ['settings', duel({}, { rules: ['4e', mapOf(2001, (at) => [`fall.x${at}`, 1])] }), /limit of 2000 settings/],
  ['creatures', duel({ count: 1000 }), /limit of 1000 creatures/],
  ['attacks', duel({ attacks: mapOf(51, (at) => [`a${at}`, AXE]) }), /limit of 50 entries/],
  ['a map', duel({}, { map: { grid: `AB${'.'.repeat(199)}` } }), /limit of 200 squares/],
  ['hit points', duel({ hp: 2 ** 31 }), /from 1 to 100000/],
  ['dice', duel({ attacks: { axe: { ...AXE, damage: '1001d6' } } }), /limit of 1000 dice/],
  ['a distance', duel({}, { distance: '100005 ft' }), /limit of 0 to 100000 ft/],
])('the limit on %s is named', (_, scenario, cause) => {
  expect(refusalOf(scenario)).toMatch(cause);
});

test('a fall cannot deal more than a tally holds', () => {
  expect(refusalOf(FALL, ['rules.fall.damage.dice=100d1000'])).toMatch(/limit of 100000/);
  expect(refusalOf(FALL, ['rules.fall.damage.harms=percent_of_hp', 'feet=500', 'creature.hp=100000'])).toMatch(/limit/);
});

test('rule files count towards one limit on bytes', () => {
  const padded = `name: x\n#${'.'.repeat(400_000)}`;
  const files = { 'test.yaml': FALL.replace('4e', '[4e, a, b, c]'), a: padded, b: padded, c: padded };
  expect(messageOf(() => planIn(files))).toMatch(/limit of 1000000 bytes/);
});

test('a bad value late in a sweep is found before a bad combination early in it', () => {
  const sweep = 'sweep: { creature.hp: [50, 10, x, 50], creature.start_hp: [1, 20, 1] }';
  expect(refusalOf(FALL + sweep)).toMatch(/not "x"/);
  expect(refusalOf(FALL + sweep.replace('x', '60'))).toMatch(/is 20, above the creature's 10/);
});

test('the largest fight deploys on the largest map with nobody overlapping', () => {
  const grid = [`AB${'.'.repeat(198)}`, ...Array(199).fill('.'.repeat(200))].join('\n');
  const starts = armOf(duel({ count: 999, size: 'huge' }, { map: { grid } })).program.sheets.map(({ start }) => start);
  expect(starts).toHaveLength(1000);
  expect(starts.some((one, index) => starts.slice(0, index).some((other) => distance(one, other) === 0))).toBe(false);
});

describe('attacks that set each other off', () => {
  const then = (...hit) => ({ ...AXE, hit });
  const again = (trait) => ({ traits: { again: { when: 'hit', effects: { attack: 'axe' }, ...trait } } });
  const chain = (length, width) =>
    mapOf(length, (at) => [`a${at}`, then(...Array(at === length - 1 ? 0 : width).fill({ attack: `a${at + 1}` }))]);

  test.each([
    [{ attacks: { axe: then({ attack: 'kick' }), kick: then({ attack: 'axe' }) } }, /axe, then kick, then axe/],
    [{ attacks: { axe: then({ ongoing: 1, after: { attack: 'axe' } }) } }, /for ever/],
    [{ count: 2, attacks: { axe: then({ ally_attacks: true }) } }, /for ever/],
    [again({ if: 'melee' }), /for ever/],
    [{ attacks: chain(18, 1) }, /limit of 16 deep/],
    [{ attacks: chain(12, 10) }, /limit of 200 other attacks/],
  ])('are refused: %#', (orc, cause) => {
    expect(refusalOf(duel(orc))).toMatch(cause);
  });

  test.each([
    { attacks: { axe: then({ ally_attacks: true }) } },
    { attacks: chain(17, 1) },
    again({ limit: 'round' }),
    again({ immediate: true }),
    again({ if: 'charge' }),
    again({ if: 'ranged' }),
  ])('are accepted where the chain must end: %#', (orc) => {
    expect(planOf(duel(orc)).cells).toHaveLength(1);
  });
});
