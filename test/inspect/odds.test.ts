import { expect, test } from 'vitest';
import { attackOdds } from '../../src/study/odds/attack-odds.js';
import { folderWith, perilous } from '../support/cli.js';
import { armOf } from '../support/scenario.js';

/** +5 against AC 15 hits on 10 to 20. */
function duel(rules, attack = {}, target = {}, rest = {}, at = undefined) {
  const hero = { hero: true, hp: 30, ac: 15, attacks: { blow: { bonus: 5, damage: '1d8+2', ...attack } } };
  const orc = { hp: 30, ac: 15, attacks: { axe: { bonus: 1, damage: '1d4' } }, ...target };
  const sides = { party: { creatures: { hero: { ...hero, at } } }, orcs: { creatures: { orc } } };
  return { rules, sides, ...rest };
}

function oddsOf(scenario) {
  const { program } = armOf(scenario);
  return attackOdds(program, 0, program.sheets[0].attacks[0], 1);
}

const across = (rules, attack, grid, legend = {}) =>
  oddsOf(duel(rules, attack, { at: [4, 0] }, { map: { grid, legend } }, [0, 0]));

test.each([
  ['a maximised critical', '4e', {}, 0.5 * 6.5 + 0.05 * 10],
  ['half on a miss, rounded down', '4e', { miss: 'half' }, 0.5 * 6.5 + 0.05 * 10 + 0.45 * 3],
  ['a confirmed critical', '3.5e', { threat: 19, multiplier: 4 }, 6.5 * (0.55 + 0.1 * 0.55 * 3)],
  ['at least 1 damage', '3.5e', { damage: '1d4-2', multiplier: 1 }, 0.55 * 1.25],
  ['exploding dice', '3.5e', { damage: '2d6!' }, 8.4 * (0.55 + 0.05 * 0.55)],
])('%s', (_, rules, attack, damage) => {
  const odds = oddsOf(duel(rules, attack));
  expect(odds).toMatchObject({ hit: 0.55, modifiers: [] });
  expect(odds.damage).toBeCloseTo(damage, 8);
});

test('resistance comes off each roll, and not off the mean', () => {
  const odds = oddsOf(duel('4e', { type: 'fire' }, { resist: { fire: 5 } }));
  expect(odds.damage).toBeCloseTo((0.5 * 15) / 8 + 0.05 * 5, 8);
});

test('nobody is flat-footed unless the file says so', () => {
  expect(oddsOf(duel('3.5e', {}, { dex: 14 })).hit).toBe(0.55);
  const odds = oddsOf(duel('3.5e', {}, { dex: 14, conditions: ['flat_footed'] }));
  expect(odds).toMatchObject({ hit: 0.65, modifiers: [{ rule: 'turn.flat_footed', value: 2 }] });
});

test('a save is rolled by the target', () => {
  const attack = { bonus: undefined, save_dc: 15, vs: 'ref', damage: 10, miss: 'half' };
  expect(oddsOf(duel('3.5e', attack, { ref: 2 }))).toMatchObject({ hit: 0.6, damage: 8 });
});

test('the map decides cover, miss chances and whether there is a shot', () => {
  const bow = { range: '50 ft' };
  const covered = across('4e', bow, '....t', { t: { cover: true } });
  expect(covered).toMatchObject({ hit: 0.45, modifiers: [{ rule: 'cover.effects', value: -2 }] });
  expect(across('3.5e', bow, '....f', { f: { concealment: 'partial' } }).hit).toBe(0.44);
  expect(across('4e', bow, '..#..')).toMatchObject({ hit: 0, damage: 0 });
  expect(across('4e', { range: '10 ft' }, '.....').hit).toBe(0);
  expect(across('4e', {}, '.....')).toMatchObject({ hit: 0.55, position: { closedIn: true } });
});

test('the command takes the first of a count, says when it closes in, and refuses an unknown attack', () => {
  const folder = folderWith({ 'a.json': duel('4e', {}, { count: 2 }, { distance: '30 ft' }) });
  const odds = (...more) => perilous(['odds', 'a.json', '--attacker', 'hero', '--target', 'orc', ...more], folder);
  const { stdout, stderr } = odds('--json');
  expect(JSON.parse(stdout)).toEqual({ hit: 0.55, damage: 3.75, modifiers: [] });
  expect(stderr).toContain('taken as made from reach');
  expect(odds('--attack', 'blwo')).toMatchObject({ status: 2, stderr: expect.stringContaining('mean "blow"') });
});
