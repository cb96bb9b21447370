import { describe, expect, test } from 'vitest';
import { place } from '../../src/engine/grid/geometry/place.js';
import { creatureInOrder, rollInitiative } from '../../src/engine/rules/turn/initiative.js';
import { ActionKind } from '../../src/engine/state/intent.js';
import { arena, OPEN } from '../support/arena.js';

const KICK = { dc: 'easy', range: 3, swings: true, vs: 'fort', hit: [{ push: 1 }] };

/** Level 8: Shiera has Acrobatics +10 and a Strength check of +5, and the ogre has its back to a brazier. */
function tavern({ stunt = KICK, damage = 'normal high', layer = {} } = {}) {
  const legend = { '*': { stunt, level: 8 }, b: { hazard: { damage, type: 'fire' }, level: 8 } };
  const shiera = { at: [0, 0], level: 8, str: 12, skills: { acrobatics: 10 } };
  return arena(['4e', layer], { shiera }, { ogre: { at: [4, 0] } }, { grid: ['.*...b'], legend });
}

function swing(script, options) {
  const t = tavern(options);
  const { power } = t.fight.program.field.stunts[0];
  t.script({ Save: 9, ExtraDamage: 8, ...script });
  t.begin('shiera');
  t.act('shiera', ActionKind.Stunt, { power, amount: 0, target: t.who.ogre, area: place(3, 0, 0, 1) });
  return [t.spot('shiera')[0], t.spot('ogre')[0], 100 - t.who.ogre.hp];
}

describe('improvise.check', () => {
  test.each([
    ['swings on 20, and kicks the ogre into the coals for 2d8+5', { Check: 10, Attack: 10 }, [3, 5, 21]],
    ['goes nowhere on 19', { Check: 9 }, [0, 4, 0]],
    ['moves nobody if her Strength misses its Fortitude', { Check: 10, Attack: 9 }, [3, 4, 0]],
    ['does no harm if it catches itself', { Check: 10, Attack: 10, Save: 10 }, [3, 4, 0]],
  ])('on the chandelier Shiera %s', (_, script, expected) => expect(swing(script)).toEqual(expected));
  test.each([
    [15, 4],
    [16, 5],
  ])('against an opposing 20, a roll of %i leaves the ogre in column %i', (roll, x) => {
    const stunt = { ...KICK, vs: undefined, opposed_by: 'str' };
    expect(swing({ 'shiera.Check': [10, roll], 'ogre.Check': 20 }, { stunt })[1]).toBe(x);
  });
  test.each([
    ['easy', 'acrobatics', 'first_printing', 20],
    ['easy', 'dex', 'first_printing', 15],
    ['hard', 'athletics', 'first_printing', 28],
    ['moderate', 'acrobatics', 'errata', 14],
    ['moderate', 'acrobatics', 'essentials', 16],
    ['moderate', 'acrobatics', 'quick', 19],
  ])('at level 8, %s %s by the %s table is DC %i', (dc, check, table, expected) => {
    const t = tavern({ stunt: { ...KICK, dc, check }, layer: { 'improvise.check.table': table } });
    expect(t.fight.program.field.stunts[0].dc).toBe(expected);
  });
});

describe('improvise.damage', () => {
  test.each([
    ['normal low', 6],
    ['normal medium', 7],
    ['limited low', 8],
    ['limited high', 9],
  ])('at level 8 the least that %s deals is %i', (damage, least) =>
    expect(swing({ Check: 10, ExtraDamage: 1 }, { damage })[2]).toBe(least),
  );
});

describe('turn.ready', () => {
  /** The guard goes first, and readies its sword. */
  function waiting(orc, { layer = {}, grid = OPEN, guard = {} } = {}) {
    const ours = { guard: { at: [0, 0], ...guard }, friend: { at: [20, 7] } };
    const t = arena(['4e', layer], ours, { orc }, { grid });
    t.script({ 'guard.Initiative': 20, 'friend.Initiative': 10, 'orc.Initiative': 1, Fall: 5 });
    rollInitiative(t.fight);
    t.begin('guard');
    t.act('guard', ActionKind.Ready, { power: t.who.guard.sheet.basic });
    t.fight.slot = 2;
    t.begin('orc');
    return t;
  }
  test.each([
    [true, ['friend', 'guard', 'orc']],
    [false, ['guard', 'friend', 'orc']],
  ])('it strikes once as an enemy comes in reach; with moves_initiative %s the order is %j', (moves, order) => {
    const t = waiting({ at: [3, 0] }, { layer: { 'turn.ready.moves_initiative': moves } });
    t.walk('orc', 'w w');
    expect([t.who.orc.hp, [0, 1, 2].map((slot) => creatureInOrder(t.fight, slot).sheet.name)]).toEqual([94, order]);
  });
  test('it lapses at the start of the next turn', () => {
    const t = waiting({ at: [3, 0] });
    t.turn('guard');
    t.begin('orc');
    t.walk('orc', 'w w');
    expect(t.who.orc.hp).toBe(100);
  });
  test.each([
    ['drags down a flier passing just out of reach', 20, {}, [94, 0]],
    ['misses it on a failed check', 19, {}, [100, 2]],
    ['is beyond the immobilized', 20, { guard: { conditions: ['immobilized'] } }, [100, 2]],
    ['does not go through a wall', 20, { grid: Array(8).fill(`.#${'.'.repeat(22)}`) }, [100, 2]],
  ])('a leap %s', (_, Check, options, expected) => {
    const t = waiting({ fly: 6, at: [3, 0, 2] }, options);
    t.script({ Check });
    t.fly('orc', 'w e');
    expect([t.who.orc.hp, t.spot('orc')[2]]).toEqual(expected);
  });
});
