import { expect, test } from 'vitest';
import { atlasOf } from '../../src/report/terminal/map.js';
import { replayText } from '../../src/report/terminal/replay.js';
import { replayTrial } from '../../src/study/replay/replay.js';
import { DUEL } from '../report/support.js';
import { planOf } from '../support/scenario.js';

test('the map is drawn at the start and after each round, and changes nothing', () => {
  const places = ['sides.party.creatures.knight.at=[0, 0]', 'sides.orcs.creatures.orc.at=[3, 1]'];
  const [cell] = planOf({ ...DUEL, map: { grid: '..#.\n....' } }, places).cells;
  const scenes = [];
  const replay = replayTrial(cell, 0, 0, (scene) => scenes.push(scene));
  expect(replay).toEqual(replayTrial(cell, 0, 0));
  const atlas = atlasOf(cell.compile(0).arm.program, scenes);
  expect(atlas.maps[0].lines).toEqual([
    'A.#.',
    '...a',
    'A  knight: 30/30 hp, at [0, 0], height 0 ft',
    'a  orc: 28/28 hp, at [3, 1], height 0 ft',
  ]);
  expect(replayText('', replay, atlas).match(/^After round/gm)).toHaveLength(replay.metrics.rounds);
});

test("a save's modifiers add up to its total, each under its rule", () => {
  const creature = { hero: true, hp: 10, con: 14, fort: 4 };
  const [cell] = planOf({ kind: 'recovery', rules: ['3.5e', 'injury'], creature, overflow: 12 }).cells;
  const rolls = [0, 1, 2, 3, 4, 5].flatMap((trial) =>
    replayTrial(cell, 0, trial).events.flatMap(({ roll }) => roll ?? []),
  );
  for (const { natural, total, modifiers } of rolls)
    expect(modifiers.reduce((sum, { value }) => sum + value, natural)).toBe(total);
  expect(rolls.flatMap(({ modifiers }) => modifiers.map(({ rule }) => rule))).toContain('injury.saves');
});

test('a replay says so when its fight drops nobody to follow', () => {
  const attacks = { club: { automatic: true, damage: 50 } };
  const body = { hp: 10, ac: 10, con: 10, fort: 0 };
  const sides = {
    party: { creatures: { ann: { ...body, hero: true, initiative: 30, attacks } } },
    foes: { creatures: { rat: { ...body, attacks: { bite: { automatic: true, damage: 1 } } } } },
  };
  const [cell] = planOf({ kind: 'recovery', rules: '3.5e', dropped_in: { sides } }).cells;
  expect(replayText('', replayTrial(cell, 0, 0))).toMatch(/Outcome: nothing to measure/);
});
