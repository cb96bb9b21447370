import { describe, expect, test } from 'vitest';
import { Action } from '../../src/engine/program/power.js';
import { freeSpeed } from '../../src/engine/rules/movement/airways.js';
import { canStep } from '../../src/engine/rules/movement/movement.js';
import { knockProne } from '../../src/engine/rules/movement/prone.js';
import { moveVehicle } from '../../src/engine/rules/terrain/currents.js';
import { canAfford } from '../../src/engine/rules/turn/actions.js';
import { beginTurn } from '../../src/engine/rules/turn/turn.js';
import { ActionKind } from '../../src/engine/state/intent.js';
import { arena, OPEN, SWORD } from '../support/arena.js';

const STUN = { ...SWORD, range: 40, hit: [{ condition: 'stunned', until: 'save_ends' }] };

/** A bird with a fly speed of 6 over [5, 2]. Each 10 ft of a fall deals 5. */
function aloft(height, bird = {}, { layer = {}, orc = {}, ...map } = {}) {
  const ours = { bird: { fly: 6, at: [5, 2, height], ...bird } };
  const t = arena(['4e', layer], ours, { orc: { at: [0, 7], ...orc } }, { grid: OPEN, ...map });
  t.script({ Fall: 5, Save: 9 });
  return t;
}

describe('flight.move', () => {
  test('rising costs nothing extra, and a move ends when the speed is spent', () => {
    const t = aloft(0);
    t.begin('bird');
    t.fly('bird', 'e+ e+ + + e+ e+ e+');
    expect(t.spot('bird')).toEqual([9, 2, 6]);
  });
  test('a flier that reaches the ground has landed', () => {
    const t = aloft(1);
    t.begin('bird');
    t.fly('bird', '-');
    t.end('bird');
    expect([t.conditions('bird'), t.events.filter(({ text }) => text.includes('crashes'))]).toEqual([[], []]);
  });
  test('flying away provokes', () => {
    const t = aloft(1, {}, { orc: { at: [4, 2] } });
    t.begin('bird');
    t.fly('bird', '+ +');
    expect(t.who.bird.hp).toBe(94);
  });
  test('a winged rider does not fly while seated', () => {
    const t = aloft(0, { mount: {} });
    expect(freeSpeed(t.fight, t.who.bird)).toBe(0);
  });
});

describe('flight.minimum', () => {
  test.each([
    ['e', {}, 0],
    ['e w', {}, 4],
    ['e w', { 'flight.minimum.squares': 3 }, 0],
    ['e', { 'flight.minimum': false }, 4],
  ])('after flying "%s" under %j it ends its turn at level %i', (steps, layer, level) => {
    const t = aloft(4, {}, { layer });
    t.begin('bird');
    t.fly('bird', steps);
    t.end('bird');
    expect(t.spot('bird')[2]).toBe(level);
  });
});

describe('flight.crash', () => {
  test.each([
    [6, {}, 100],
    [10, {}, 90],
    [10, { 'flight.crash.damage_beyond_safe_only': false }, 75],
    [6, { 'flight.crash': false }, 85],
  ])('knocked prone at level %i under %j, it lands with %i hit points', (height, layer, hp) => {
    const t = aloft(height, {}, { layer });
    knockProne(t.fight, t.who.bird);
    expect([t.spot('bird')[2], t.who.bird.hp]).toEqual([0, hp]);
  });
  test.each([
    [{}, {}, 0],
    [{ hover: true }, {}, 4],
    [{}, { 'flight.crash.stunned_crashes': false }, 4],
  ])('stunned, with %j under %j, it is at level %i', (flight, layer, level) => {
    const t = aloft(4, { flight }, { layer, orc: { attacks: { STUN } } });
    t.attack('orc', 'bird');
    expect(t.spot('bird')[2]).toBe(level);
  });
  test.each([
    [true, 90],
    [false, 75],
  ])('with the safe distance shared %s, a rider comes down with %i hit points', (shares, hp) => {
    const layer = { 'flight.crash.rider_shares_safe_distance': shares };
    const t = aloft(10, { fly: undefined, mount: { fly: 6 } }, { layer });
    knockProne(t.fight, t.who.bird.partner);
    expect([t.who.bird.hp, t.who.bird.partner.hp]).toEqual([hp, 90]);
  });
  test.each([
    [undefined, 75],
    [6, 90],
  ])('a rider with fly speed %s who is knocked from the saddle lands with %i hit points', (fly, hp) => {
    const t = aloft(10, { fly, mount: { fly: 6 } });
    knockProne(t.fight, t.who.bird);
    expect([t.spot('bird')[2], t.who.bird.hp, t.spot(t.who.bird.partner)[2]]).toEqual([0, hp, 10]);
  });
  test('a winged rider who is struck senseless in the saddle comes down', () => {
    const t = aloft(4, { hero: true, start_hp: 5, mount: { fly: 6 } }, { orc: { attacks: { STUN } } });
    t.attack('orc', 'bird');
    expect(t.spot('bird')[2]).toBe(0);
  });
});

describe('flight.high_altitude', () => {
  const falling = (layer, bird) => {
    const t = aloft(250, { hp: 500, skills: { athletics: 10 }, ...bird }, { layer });
    knockProne(t.fight, t.who.bird);
    return t;
  };
  test('it drops its speed and 100 squares, then 100 a round, and takes the whole fall', () => {
    const t = falling();
    const levels = [t.spot('bird')[2]];
    for (const _ of [1, 2]) {
      t.turn('bird');
      levels.push(t.spot('bird')[2]);
    }
    expect([levels, t.who.bird.hp]).toEqual([[144, 44, 0], 250]);
  });
  test.each([
    [14, {}, 146],
    [13, {}, 44],
    [13, { 'flight.high_altitude.halt_dc': 29 }, 146],
  ])('with Athletics +10 and speed 6, a %i to halt under %j leaves it at level %i', (Check, layer, level) => {
    const t = falling(layer);
    t.script({ Check });
    t.begin('bird');
    t.act('bird', ActionKind.Halt);
    if (t.who.bird.fallen === 0) t.fly('bird', '+ +');
    t.end('bird');
    expect(t.spot('bird')[2]).toBe(level);
  });
  test('one that crashes in its own turn falls only once in that turn', () => {
    const t = aloft(250);
    t.begin('bird');
    knockProne(t.fight, t.who.bird);
    t.end('bird');
    expect(t.spot('bird')[2]).toBe(144);
  });
  test('with the rule off the fall is over at once', () =>
    expect(falling({ 'flight.high_altitude': false }).spot('bird')[2]).toBe(0));
});

describe('flight.altitude_limit', () => {
  test.each([
    ['e e', {}, 2],
    ['+ -', {}, 0],
    ['+ -', { 'flight.altitude_limit': false }, 2],
  ])('flying "%s" from its limit of 2 under %j, it ends at level %i', (steps, layer, level) => {
    const t = aloft(2, { flight: { altitude_limit: 2 } }, { layer });
    t.begin('bird');
    t.fly('bird', steps);
    t.end('bird');
    expect(t.spot('bird')[2]).toBe(level);
  });
});

describe('flight.clumsy', () => {
  test.each([
    ['flying', 1, {}, [-4, 4]],
    ['flying', 0, {}, [0, 0]],
    ['grounded', 0, {}, [-4, 4]],
    ['grounded', 1, {}, [0, 0]],
    ['flying', 1, { 'flight.clumsy.penalty': -1 }, [-1, 1]],
    ['flying', 1, { 'flight.clumsy': false }, [0, 0]],
  ])('clumsy %s at level %i under %j, it and its enemy attack at %j', (clumsy, height, layer, edges) => {
    const t = aloft(height, { flight: { clumsy } }, { layer, orc: { at: [4, 2] } });
    expect([t.edge('bird', 'orc'), t.edge('orc', 'bird')]).toEqual(edges);
  });
});

describe('flight.hover', () => {
  test.each([
    [true, {}, true],
    [false, {}, false],
    [true, { 'flight.hover': false }, false],
  ])('with hover %s under %j, that it strikes in passing, shifts and hangs still is %s', (hover, layer, can) => {
    const t = aloft(1, { flight: { hover } }, { layer, orc: { at: [4, 2] } });
    t.begin('orc');
    t.walk('orc', 'w');
    t.begin('bird');
    const shifts = canStep(t.fight, t.who.bird);
    t.end('bird');
    expect([t.who.orc.hp < 100, shifts, t.spot('bird')[2] === 1]).toEqual([can, can, can]);
  });
});

describe('flight.overland', () => {
  test.each([
    [{}, Action.All, false],
    [{}, Action.Standard, false],
    [{ 'flight.overland': false }, Action.All, true],
  ])('under %j, given actions %i, it can move; that it can attack is %s', (layer, actions, attacks) => {
    const { fight, who } = aloft(3, { flight: { overland: true } }, { layer });
    beginTurn(fight, who.bird, actions);
    expect([canAfford(who.bird, Action.Move), canAfford(who.bird, Action.Standard)]).toEqual([true, attacks]);
  });
});

describe('vehicle.reference', () => {
  const vehicle = { towards: 'east', speed: 10 };
  test('a ship that flies 10 east puts the fliers 10 west, and leaves its crew alone', () => {
    const t = aloft(3, { at: [15, 2, 3] }, { vehicle, orc: { at: [15, 5] } });
    moveVehicle(t.fight);
    expect([t.spot('bird'), t.spot('orc')]).toEqual([
      [5, 2, 3],
      [15, 5, 0],
    ]);
  });
  test('a flier left 5 squares off the map spends 5 of its next move on them', () => {
    const t = aloft(3, {}, { vehicle });
    moveVehicle(t.fight);
    t.begin('bird');
    t.fly('bird', 'e e e');
    expect(t.spot('bird')).toEqual([1, 2, 3]);
  });
  test('a flier that a mast runs into crashes', () => {
    const t = aloft(10, {}, { vehicle, grid: OPEN.with(2, `..#${'.'.repeat(21)}`) });
    moveVehicle(t.fight);
    expect([t.spot('bird'), t.who.bird.hp]).toEqual([[3, 2, 0], 90]);
  });
});
