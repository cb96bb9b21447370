import { expect, test } from 'vitest';
import { Ability } from '../../src/engine/program/power.js';
import { provokeByAction } from '../../src/engine/rules/attack/opportunity.js';
import { sunderingAttack } from '../../src/engine/rules/attack/sunder.js';
import { shakeTheGround } from '../../src/engine/rules/terrain/unstable-ground.js';
import { BLADE, bout } from '../support/bout.js';

test.each([
  [0, false],
  [1, true],
])('ground.unstable: with %i Dexterity lost from 13, a 10 on a storm-tossed deck is a fall: %s', (lost, falls) => {
  const { fight, who, story } = bout(
    '2e',
    { a: { dex: 13 } },
    { b: {} },
    { environment: { ground: 'storm_tossed_deck' } },
  );
  who.a.drained[Ability.Dexterity] = lost;
  shakeTheGround(fight, fight.program.tremor);
  expect(story().includes('a falls prone')).toBe(falls);
});

test.each([
  ['150 ft', -2],
  ['250 ft', -3],
  ['550 ft', -3],
])('vision.penalty: in mist, a shot at %s with increments of 100 ft is at %i', (distance, penalty) => {
  const archer = { attacks: { bow: { ...BLADE, range: '100 ft' } } };
  const { modifiers } = bout(
    ['3.5e', 'darkness'],
    { a: archer },
    { b: {} },
    { distance, environment: { light: 'mist' } },
  );
  expect(modifiers('a', 'b')['vision.penalty']).toBe(penalty);
});

test.each([
  ['piercing', false],
  ['slashing', true],
  [['piercing', 'bludgeoning'], true],
])('sunder.attempt: a weapon that is %j can sunder: %s', (type, can) => {
  const { who } = bout('3.5e', { a: { attacks: { blade: { ...BLADE, type } } } }, { b: {} });
  expect(sunderingAttack(who.a) !== null).toBe(can);
});

test.each([
  ['a pillar', '....p', {}, 2],
  ['a creature', '.....', { c: { at: [2, 0] } }, 0],
])('cover.effects: %s is 4 to AC, and may help a Reflex save', (_, grid, screen, bonus) => {
  const range = '50 ft';
  const attacks = { bow: { ...BLADE, range }, ray: { save_dc: 15, vs: 'ref', damage: 4, range } };
  const map = { grid, legend: { p: { cover: true } } };
  const t = bout('3.5e', { a: { attacks, at: [0, 0] } }, { b: { ref: 0, at: [4, 0] }, ...screen }, { map });
  t.attack('a', 'b', 'ray');
  const { natural, total } = t.events.find(({ roll }) => roll).roll;
  expect([t.modifiers('a', 'b', 'bow')['cover.effects'], total - natural]).toEqual([-4, bonus]);
});

test.each([
  ['partial', true],
  ['total', false],
])('attack.opportunity: with %s concealment, a 3.5e archer provokes: %s', (concealed, provokes) => {
  const { fight, who, story } = bout(
    '3.5e',
    { a: { concealed } },
    { b: {} },
    { map: { grid: 'AB' } },
    { Concealment: 99 },
  );
  provokeByAction(fight, who.a);
  expect(story().includes('b gets an opportunity attack')).toBe(provokes);
});
