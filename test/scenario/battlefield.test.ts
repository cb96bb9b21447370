import { expect, test } from 'vitest';
import { INLINE_RUNNER } from '../../src/runner/runner.js';
import { runStudy } from '../../src/study/study.js';
import { armOf, planOf } from '../support/scenario.js';
import { AXE, duel, FALL, refusalOf } from './support.js';

const FEVER = { name: 'fever', maintain: 10, improve: 15, stages: 3 };
const VENOM = { hit: { ongoing: 2 } };
const EAST = { towards: 'east', speed: 2 };
const ACHES = { ...FEVER, stages: [{ attack: -2 }, {}] };
const onMap = (x, orc = {}, more = {}) => duel(orc, { map: { grid: 'A.x.B', legend: { x }, ...more } });
const sickbed = (disease, rest = {}) => ({
  kind: 'disease',
  rules: '4e',
  creature: { hero: true, hp: 9 },
  disease,
  ...rest,
});

test.each([
  [duel({ swim: 6 }), /orc.swim does nothing: there is no water/],
  [duel({ aquatic: true }), /orc.aquatic does nothing/],
  [onMap({ terrain: 'water' }, { aquatic: true }), /no "swim" speed/],
  [onMap({ terrain: 'water' }, { breathes_water: true }), /not underwater/],
  [onMap({ elevation: 1 }, { climb: 4 }), /no cliff/],
  [onMap({}, { fly: 6 }, { ceiling: 1 }), /no room to fly/],
  [onMap({}, {}, { ceiling: 4 }), /ceiling does nothing/],
  [onMap({}, {}, { vehicle: EAST }), /vehicle does nothing/],
  [onMap({ wind: EAST }), /wind does nothing: nobody is in the air/],
  [onMap({ level: 5, terrain: 'ice', dc: 12 }), /x.level does nothing/],
  [onMap({ dc: 12 }), /x.dc does nothing/],
  [onMap({ elevation: 4, climb_dc: 20 }), /at the foot of a cliff/],
  [onMap({ terrain: 'air' }), /air needs an "elevation"/],
  [onMap({ terrain: 'blocking', hazard: { damage: 5 } }), /hazard does nothing/],
  [onMap({ known_to: 'orcs' }), /there is no trap/],
  [onMap({ trap: { damage: 5, vs: 'ac' } }), /trap.vs does nothing/],
  [onMap({ hazard: { ...VENOM, type: 'fire' } }), /hazard.type does nothing/],
  [onMap({ stunt: { damage: 5, ability: 'str' } }), /stunt.ability does nothing/],
  [onMap({ hazard: { damage: 5, name: 'lava' } }, { at: [2, 0] }), /orc starts at \[2, 0\], in lava/],
  [onMap({ terrain: 'air', elevation: -9 }, { at: [2, 0] }), /below the open air/],
  [onMap({ disease: ACHES }), /stages.0.attack does nothing/],
  [duel({ attacks: { axe: { ...AXE, disease: ACHES } } }), /sets in after the fight/],
  [duel({ poison: { ...VENOM, doses: 0 } }), /no doses/],
  [duel({ poison: VENOM, attacks: { axe: { ...AXE, type: 'fire' } } }), /no weapon that deals physical damage/],
  [sickbed(ACHES), /stages.0.attack does nothing: there is no fight/],
  [sickbed({ ...FEVER, stages: [{}, { checks: -2 }] }), /final state/],
  [sickbed(FEVER, { exposed_days: 2 }), /always caught/],
  [FALL.replace('hp: 31', 'hp: 31, fly: 6'), /creature.fly does nothing/],
])('a key that nothing meets is noted: %#', (scenario, note) => {
  expect(planOf(scenario).notes).toEqual([expect.stringMatching(note)]);
});

test.each([
  onMap({ terrain: 'water' }, { swim: 6, aquatic: true }),
  onMap({ elevation: -4, climb_dc: 'hard', level: 5 }, { climb: 4 }),
  onMap({ wind: EAST }, { fly: 6 }, { ceiling: 2, vehicle: EAST }),
  onMap({ hazard: { damage: 5, bonus: null } }),
  onMap({ stunt: { damage: 5 }, known_to: 'party' }),
  { ...onMap({ terrain: 'ice', dc: 'hard' }), level: 9 },
  duel({ poison: { ...VENOM, doses: 0, applied: true } }),
])('a key that is played is not: %#', (scenario) => {
  expect(planOf(scenario).notes).toEqual([]);
});

test.each([
  [onMap({ elevation: 4 }, {}, { ceiling: 4 }), /x.elevation: leaves no room under the ceiling/],
  [onMap({}, { fly: 6, at: [2, 0, 4] }, { ceiling: 4 }), /above the ceiling/],
  [onMap({ terrain: 'blocking' }, { at: [2, 0] }), /a wall is in the way/],
  [onMap({}, {}, { legend: { x: {}, B: { terrain: 'blocking' } } }), /the side "orcs" starts there/],
  [onMap({ terrain: 'grate' }), /x.facing: is missing/],
  [onMap({ current: EAST }), /needs "terrain: water"/],
  [onMap({ wind: { ...EAST, speed: 1001 } }), /limit of 0 to 5000 ft/],
  [onMap({ hazard: { hit: { push: 1 } } }), /no creature is behind it/],
  [onMap({ hazard: { damage: 5, bonus: 5 } }), /ref: is missing/],
  [onMap({ hazard: { damage: 5, bonos: null } }), /did you mean "bonus"/],
  [onMap({ trap: { damage: 5 }, known_to: 'orks' }), /did you mean "orcs"/],
  [duel({ fly: 6, flight: { hovers: null } }), /did you mean "hover"/],
  [duel({ flight: { hover: true } }), /needs a "fly" speed/],
  [duel({ poison: { hit: [] } }), /needs at least one effect/],
  [duel({ disease: { ...FEVER, stage: 4 } }), /past the last/],
  [sickbed({ ...FEVER, improve: 9 }), /below the DC of 10/],
  [sickbed({ ...FEVER, stages: [{}, { conditions: 'blnded' }] }), /stages.1.conditions: .*did you mean "blinded"/],
])('a slip is refused: %#', (scenario, cause) => {
  expect(refusalOf(scenario)).toMatch(cause);
});

test('a fault in the legend names its own line', () => {
  const map = 'map:\n  grid: A.B\n  legend:\n    ".":\n      terrain: ice\n      facing: east\n';
  const sides = 'sides: { a: { creatures: { a: { use: brute } } }, b: { creatures: { b: { use: brute } } } }';
  expect(refusalOf(`rules: 4e\n${map}${sides}`)).toMatch(/^test.yaml:7: /);
});

test('each poison of a side needs its own defence', () => {
  const scenario = duel({ poison: { ...VENOM, bonus: 5, vs: 'will' } });
  scenario.sides.orcs.creatures.imp = duel({ poison: { ...VENOM, bonus: 5, vs: 'ac' } }).sides.orcs.creatures.orc;
  expect(refusalOf(scenario)).toMatch(/fighter.will: is missing/);
});

test('the largest map takes the richest legend, and no more', () => {
  const withSymbols = (count, entry) => {
    const symbols = Array.from({ length: count }, (_, index) => String.fromCodePoint(0x4e00 + index));
    const squares = ['A', 'B', ...Array.from({ length: 39_998 }, (_, index) => symbols[index % count])];
    const grid = Array.from({ length: 200 }, (_, y) => squares.slice(200 * y, 200 * y + 200).join('')).join('\n');
    return duel({}, { map: { grid, legend: Object.fromEntries(symbols.map((symbol) => [symbol, entry])) } });
  };
  expect(armOf(withSymbols(248, { hazard: { damage: 1 } })).program.field.hazardSquares).toHaveLength(39_998);
  expect(refusalOf(withSymbols(249, {}))).toMatch(/limit of 250/);
  expect(refusalOf(withSymbols(1, { trap: { damage: 1 } }))).toMatch(/limit of 1000 trapped/);
  expect(refusalOf(withSymbols(1, { stunt: { damage: 1 } }))).toMatch(/limit of 100 squares/);
});

test('a fight at the limits of height and speed is played to an end', async () => {
  const gale = { towards: 'east', speed: 1000 };
  const legend = { A: { elevation: 1000 }, x: { elevation: -1000, wind: gale } };
  const map = { grid: 'AAxxxx\nAAxxxx', legend, vehicle: gale };
  const plan = planOf(duel({ fly: 1000, size: 'large', at: [3, 0, 999] }, { map, runs: 3 }));
  const { win, loss, draw } = (await runStudy(plan, INLINE_RUNNER)).result.cells[0].metrics;
  expect(win.value + loss.value + draw.value).toBeCloseTo(1);
});
