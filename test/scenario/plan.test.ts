import { describe, expect, test } from 'vitest';
import { armOf, planOf } from '../support/scenario.js';
import { duel, FALL, ORC, refusalOf, sheetsOf } from './support.js';

const paramsOf = (text, set = []) => planOf(text, set).cells.map(({ params }) => Object.values(params));

describe('sweeps', () => {
  test.each([
    ['1..3', [1, 2, 3]],
    ['[10..30 by 10, 80]', [10, 20, 30, 80]],
    ['0.1..0.3 by 0.1', [0.1, 0.2, 0.3]],
    ['10..20 by 10 yd', ['10 yd', '20 yd']],
    ['10 ft..20 ft by 10 ft', ['10 ft', '20 ft']],
  ])('%s', (written, values) => {
    expect(paramsOf(`${FALL}sweep: { feet: ${written} }`).flat()).toEqual(values);
  });

  test('the last path changes fastest, and a flag ends the sweep of its path', () => {
    const text = `${FALL}sweep: { creature.hp: [5, 6], feet: [10, 20] }`;
    expect(paramsOf(text).join(' ')).toBe('5,10 5,20 6,10 6,20');
    expect(paramsOf(text, ['feet=70']).join(' ')).toBe('5 6');
  });

  test('a swept map does not wipe out a swept path inside it', () => {
    const plan = planOf(`${FALL}sweep: { creature.hp: [5, 6], creature: [{ hp: 1 }] }`);
    expect([0, 1].map((cell) => sheetsOf(plan, cell)[0].hp)).toEqual([5, 6]);
  });

  test('a grid that starts with dots is no range, and cells share their map', () => {
    const plan = planOf(duel({}, { sweep: { 'map.grid': ['...\nA.B', '..AB'], [`${ORC}.hp`]: [1, 2] } }));
    const terrains = plan.cells.map((cell) => cell.compile(0).arm.program.terrain);
    expect(terrains.map(({ width }) => width)).toEqual([3, 3, 4, 4]);
    expect(terrains[0]).toBe(terrains[1]);
  });
});

test('a flag beats the file, and a variant beats both', () => {
  const plan = planOf(`${FALL}variants: { tough: { creature.hp: 50 } }`, ['creature.hp=40']);
  expect(plan.cells[0].variants).toEqual(['base', 'tough']);
  expect([0, 1].map((variant) => sheetsOf(plan, 0, variant)[0].hp)).toEqual([40, 50]);
});

test('parts inherit the keys that suit their kind, and a flag can reach one of them', () => {
  const plan = planOf(`${FALL}parts: { a: {}, b: { feet: 50 }, c: { kind: recovery } }`, ['parts.a.feet=20']);
  const arms = plan.cells.map((cell) => cell.compile(0).arm);
  expect(arms.map(({ kind, feet }) => feet ?? kind)).toEqual([20, 50, 'recovery']);
});

test.each(['extra', 'creatures', 'legend', 'constructor', 'Ælfric the 3rd'])('a creature may be called %s', (name) => {
  const scenario = duel();
  scenario.sides.orcs.creatures = { [name]: { use: 'brute' } };
  const sheets = sheetsOf(planOf(scenario, [`sides.orcs.creatures.${name}.count=2`]));
  expect(sheets.map((sheet) => sheet.name)).toEqual(['fighter', `${name} 1`, `${name} 2`]);
});

test('keys override a stock creature by merging, and null removes', () => {
  const attacksOf = (attacks) => {
    const scenario = duel({ fort: 1, ref: 1, will: 1 });
    scenario.sides.party.creatures.fighter = { use: 'fighter', attacks };
    return armOf(scenario).program.sheets[0].attacks;
  };
  const [sword, second, ...rest] = attacksOf({});
  const changed = attacksOf({ [sword.name]: { damage: '9d4' }, [second.name]: null });
  expect(changed.map(({ name }) => name)).toEqual([sword, ...rest].map(({ name }) => name));
  expect([changed[0].damage.text, changed[0].bonus]).toEqual(['9d4', sword.bonus]);
});

test.each([
  ['30 ft', 6],
  ['10 yd', 6],
  ['7 squares', 7],
  [8, 8],
])('a speed of %s is %i squares in 4e', (speed, squares) => {
  expect(armOf(duel({ speed })).program.sheets[1].speed).toBe(squares);
});

describe('a fault is blamed on the line or flag that brought it', () => {
  test.each([
    ['sweep:\n  creature:\n    - { hp: 1 }\n    - { hp: x }', /^test.yaml:8: creature.hp: must be a whole number/],
    ['sweep:\n  feet: 9..1', /^test.yaml:6: .*must run upwards/],
    ['sweep:\n  feet: 1 ft..9 yd', /^test.yaml:6: .*one unit/],
    ['sweep:\n  kind: [fall]', /^test.yaml:6: .*use parts/],
    ['variants:\n  a:\n    feet: 1\n    creature.hpp: 2', /^test.yaml:8: .*did you mean "hp"\? \(in variant a\)/],
    ['variants:\n  a:\n    rules.fall.damage.cap: -1', /^test.yaml:7: rules.fall.damage.cap: must be/],
    ['variants:\n  base: {}', /^test.yaml:6: .*unchanged scenario/],
    ['variants:\n  a.b: {}', /^test.yaml:6: .*cannot hold a dot/],
    ['variants:\n  12: {}', /^test.yaml:6: .*bare number/],
    ['parts:\n  a: {}\n  b:\n    feet: far', /^test.yaml:8: feet: must be a distance.*\(in part b\)/],
    ['parts:\n  a:\n    feat: null', /^test.yaml:7: .*did you mean "feet"/],
    ['overflow: 3', /^test.yaml:5: overflow: belongs to "kind: recovery"/],
    ['fall.damage.cap: 3', /^test.yaml:5: .*put it under "rules"/],
    ['expect:\n  deed: { min: 0 }', /^test.yaml:6: .*did you mean "dead"/],
    ['expect:\n  dead: { min: 1, max: 0 }', /^test.yaml:6: .*above its max/],
    ['format: 2', /^test.yaml:5: .*reads format 1, not 2/],
    ['name: ""', /^test.yaml:5: name: cannot be empty/],
  ])('%j', (lines, cause) => {
    expect(refusalOf(FALL + lines)).toMatch(cause);
  });

  test.each([
    [`${ORC}.hp=0`, /must be a whole number/],
    [`${ORC}.hp= `, /must be PATH=VALUE/],
    [`${ORC}.hpp=null`, /did you mean "hp"/],
    [`${ORC}.attacks.axe.damage=1d6 #2`, /starts a comment/],
    [`${ORC}.attacks.axe.damage=1d8+`, /is not dice/],
    ['sides.orks.surprised=true', /did you mean "orcs"/],
    ['environment.light=no_mon', /did you mean "no_moon"/],
    ['rules=3.5e,injury', /write a list in brackets/],
    ['rules.fall.damage.cap=null', /cannot be null/],
  ])('--set %s', (set, cause) => {
    const message = refusalOf(duel(), [set]);
    expect(message.slice(0, set.length + 7)).toBe(`--set ${set}:`);
    expect(message).toMatch(cause);
  });
});

test.each([
  [duel({ speed: 30 }, { rules: '3.5e' }), /needs a unit under these rules/],
  [duel({ traits: { gift: { for_rider: true, attack: 1 } } }), /for_rider: is for the traits of a creature under/],
  [duel({ ac: null }), /orc.ac: is missing, and fighter's axe is aimed at it/],
  [duel({ at: [0, 0] }), /at: needs a map/],
  [duel({ at: [1, 0] }, { map: { grid: 'A#B' } }), /a wall is in the way/],
  [duel({ at: [2, 0, 3] }, { map: { grid: 'A.B' } }), /off the ground.*orc cannot fly/],
  [duel({ count: 3 }, { map: { grid: 'A.B' } }), /no room on the map for orc 3/],
  [duel({}, { map: { grid: 'A.B ...' } }), /has a space/],
  [duel({}, { map: { grid: 'A.B\n..' } }), /row 2 has 2 squares/],
  [duel({ powers: { shrug: { effects: { modifier: {}, rounds: 1 } } } }), /changes nothing/],
])('a fight that cannot be played is refused: %#', (scenario, cause) => {
  expect(refusalOf(scenario)).toMatch(cause);
});
