import { describe, expect, test } from 'vitest';
import { arena, OPEN, SWORD } from '../support/arena.js';

const legend = { '~': { terrain: 'difficult' }, c: { current: { towards: 'south', speed: 3 } } };

function submerged(diver = {}, { layer = {}, orc = {}, grid = OPEN } = {}) {
  const surroundings = { grid, legend, environment: { underwater: true } };
  return arena(['4e', layer], { diver: { at: [0, 0], ...diver } }, { orc: { at: [20, 7], ...orc } }, surroundings);
}

describe('water.attacks', () => {
  test.each([
    [{}, {}, -2],
    [{ group: 'spear' }, {}, 0],
    [{ group: 'crossbow' }, {}, 0],
    [{ group: 'natural' }, {}, 0],
    [{ spell: true }, {}, 0],
    [{ spell: true, type: 'fire' }, {}, -2],
    [{ type: 'fire' }, {}, -4],
    [{ type: 'fire' }, { 'water.attacks.penalties_stack': false }, -2],
    [{ type: 'fire' }, { 'water.attacks.fire': -5, 'water.attacks.weapon': -1 }, -6],
    [{ type: 'fire' }, { 'water.attacks': false }, 0],
  ])('%j under %j attacks at %i', (kind, layer, edge) => {
    const t = submerged({ attacks: { blow: { ...SWORD, ...kind } } }, { layer, orc: { at: [1, 0] } });
    expect(t.edge('diver', 'orc')).toBe(edge);
  });
});

describe('water.aquatic', () => {
  test.each([
    [false, {}, 2],
    [true, {}, 0],
    [false, { 'water.aquatic.bonus': 3 }, 3],
    [false, { 'water.aquatic': false }, 0],
  ])('against an enemy with aquatic %s under %j the bonus is %i', (aquatic, layer, edge) => {
    const diver = { aquatic: true, attacks: { spear: { ...SWORD, group: 'spear' } } };
    expect(submerged(diver, { layer, orc: { at: [1, 0], aquatic } }).edge('diver', 'orc')).toBe(edge);
  });
});

describe('water.swim', () => {
  test.each([
    [{ swim: 5 }, 1, {}, [5, 0, 2]],
    [{}, 10, {}, [3, 0, 2]],
    [{}, 6, {}, [0, 0, 2]],
    [{}, 5, {}, [0, 0, 1]],
    [{}, 5, { 'water.swim.sink_by': 6 }, [0, 0, 2]],
    [{}, 10, { 'water.swim.dc': 11 }, [0, 0, 2]],
    [{}, 1, { 'water.swim': false }, [6, 0, 2]],
  ])('%j rolling %i under %j gets to %j', (diver, Check, layer, spot) => {
    const t = submerged({ at: [0, 0, 2], ...diver }, { layer });
    t.script({ Check });
    t.begin('diver');
    t.fly('diver', 'e e e e e e e');
    expect(t.spot('diver')).toEqual(spot);
  });
  test.each([
    [0, 4],
    [2, 6],
  ])('%i squares above two difficult ones, a swim speed of 6 goes %i', (level, x) => {
    const t = submerged({ at: [0, 0, level], swim: 6 }, { grid: OPEN.with(0, `.~~${'.'.repeat(21)}`) });
    t.begin('diver');
    t.fly('diver', 'e e e e e e');
    expect(t.spot('diver')[0]).toBe(x);
  });
  test.each([
    [{}, [20, 25], 94],
    [{ surges: 1 }, [20, 25], 97],
    [{ breathes_water: true }, [], 100],
  ])('after 3 minutes %j faces DCs %j, and failing leaves %i hit points', (diver, dcs, hp) => {
    const t = submerged({ level: 3, ...diver });
    t.script({ Check: 1 });
    for (t.fight.round = 30; t.fight.round <= 32; t.fight.round++) t.turn('diver');
    expect([t.events.flatMap(({ roll }) => roll?.against ?? []), t.who.diver.hp]).toEqual([dcs, hp]);
  });
  test('a wound calls for one check at once', () => {
    const t = submerged({ surges: 5 }, { orc: { at: [1, 0] } });
    t.script({ Attack: 15, Check: 1 });
    t.attack('orc', 'diver');
    t.turn('diver');
    t.turn('diver');
    expect(t.who.diver.surges).toBe(4);
  });
});

describe('water.current', () => {
  const grid = Array(8).fill(`.c${'.'.repeat(22)}`);
  test.each([
    [1, 3],
    [3, 1],
    [4, 0],
  ])('entering a current of 3 with a swim speed of %i, it is carried %i and no farther', (swim, y) => {
    const t = submerged({ swim }, { grid });
    t.begin('diver');
    t.fly('diver', 'e');
    t.end('diver');
    expect(t.spot('diver')).toEqual([1, y, 0]);
  });
  test.each([
    [{ fly: 6, flight: { hover: true }, conditions: ['stunned'], at: [1, 0, 2] }, 3],
    [{ conditions: ['stunned'], at: [1, 0] }, 0],
  ])('wind carries %j by %i', (one, y) => {
    const t = arena('4e', { one }, { orc: { at: [20, 7] } }, { grid, legend: { c: { wind: legend.c.current } } });
    t.turn('one');
    expect(t.spot('one')[1]).toBe(y);
  });
});
