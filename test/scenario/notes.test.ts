import { expect, test } from 'vitest';
import { PACKS } from '../../src/packs/packs.js';
import { planOf } from '../support/scenario.js';
import { duel, FALL, ORC } from './support.js';

test('a plain fight has no notes', () => {
  expect(planOf(duel()).notes).toEqual([]);
});

test.each([
  ['level=5', /^level does nothing/],
  ['sides.orcs.level=5', /^sides.orcs.level does nothing/],
  ['sides.orcs.level_offset=2', /^sides.orcs.level_offset does nothing/],
  [`${ORC}.base_attack=6`, /attack.iterative is off/],
  [`${ORC}.attacks.axe.thrown=true`, /axe.thrown does nothing/],
  [`${ORC}.attacks.axe.multiplier=3`, /maximise a critical hit/],
  [`${ORC}.attacks.axe.action=follow_up`, /no effect sets it off/],
  [`${ORC}.attacks.axx=null`, /^Nothing is removed by .*axx/],
  [`${ORC}.speed=32 ft`, /32 ft counts as 6 squares/],
  ['map.grid=A.B.C', /No side starts at the map's "C"/],
  ['rules.damage.massive.dc=20', /its rule is off/],
  ['rules.condition.effects.table.dazd.attack=-1', /add a condition "dazd"/],
  ['rules=[{ turn.actions.action_points: 3 }, 4e]', /the pack 4e comes later/],
])('%s is noted', (set, note) => {
  expect(planOf(duel(), [set]).notes).toEqual([expect.stringMatching(note)]);
});

test('removing what the file has needs no note', () => {
  expect(planOf(duel(), [`${ORC}.attacks.axe=null`]).notes).toEqual([]);
});

test('a misspelt removal from a stock creature suggests the name', () => {
  const { notes } = planOf(duel({ use: 'fighter', attacks: { longswrod: null } }), [
    'sides.party.creatures.fighter={ use: fighter }',
  ]);
  expect(notes).toContainEqual(expect.stringContaining('did you mean "longsword"'));
});

test('a key that every part replaces is noted', () => {
  expect(planOf(`${FALL}parts: { a: { feet: 10 } }`).notes).toEqual([expect.stringContaining('"feet" does nothing')]);
});

test.each(['4e', '3.5e'])('no stock creature of %s has an idle key or an endless chain', (rules) => {
  const sides = { a: { creatures: { one: { count: 2 } } }, b: { creatures: { two: { use: 'brute' } } } };
  const sweep = { level: [1, 20], 'sides.a.creatures.one.use': Object.keys(PACKS.get(rules).stock) };
  expect(planOf({ rules, sides, sweep }).notes.filter((note) => note.includes('does nothing'))).toEqual([]);
});
