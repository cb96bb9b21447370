import { describe, expect, test } from 'vitest';
import { distance } from '../../src/engine/grid/geometry/place.js';
import { Action } from '../../src/engine/program/power.js';
import { canAfford } from '../../src/engine/rules/turn/actions.js';
import { creatureInOrder, rollInitiative } from '../../src/engine/rules/turn/initiative.js';
import { ActionKind } from '../../src/engine/state/intent.js';
import { FOURTH } from '../../src/packs/4e/pack.js';
import { bookRating } from '../../src/scenario/compile/book.js';
import { arena, BOW, OPEN, SWORD, squareOf } from '../support/arena.js';

/** A hero whose horse fills [4, 3] to [5, 4], with an orc on its west side. */
function ride({ rules = '4e', knight = {}, horse = {}, orc = {}, others = {}, ...surroundings } = {}) {
  const rider = { hero: true, feats: ['mounted_combat'], at: [4, 3], mount: { speed: '50 ft', ...horse }, ...knight };
  const t = arena(
    rules,
    { knight: rider },
    { orc: { at: [3, 3], ...orc }, ...others },
    { grid: OPEN, ...surroundings },
  );
  return { ...t, knight: t.who.knight, horse: t.who.knight.partner, orc: t.who.orc };
}
const wielding = (parts) => ({ attacks: { sword: { ...SWORD, ...parts } } });
const FAR = { at: [14, 3] };
const TRIP = wielding({ hit: [{ condition: 'prone' }] });

describe('mount.mounting', () => {
  test('a mount must be Large, and larger than its rider', () => {
    expect(() => ride({ horse: { size: 'medium' }, knight: { size: 'small' } })).toThrow(/at least large/);
    expect(() => ride({ knight: { size: 'large' } })).toThrow(/larger than/);
  });
  test('with the rule off, nobody rides', () =>
    expect(ride({ rules: ['4e', { 'mount.mounting': false }], orc: FAR }).knight.mount).toBeNull());
  test('getting on is a standard action, after which the rider fills the whole space', () => {
    const t = ride({ horse: { mounted: false }, orc: FAR });
    t.begin(t.knight);
    t.act(t.knight, ActionKind.Mount);
    expect([t.knight.actions, t.knight.place]).toEqual([Action.Move | Action.Minor, t.horse.place]);
    expect(canAfford(t.horse, Action.Standard)).toBe(false);
  });
  test('the rider must be next to the mount', () => {
    const t = ride({ horse: { mounted: false }, orc: FAR });
    t.begin(t.knight);
    t.walk(t.knight, 'w w w');
    expect(() => t.act(t.knight, ActionKind.Mount)).toThrow(/cannot mount/);
  });
  test('getting off is a standard action, and the two still share that turn but not the next', () => {
    const t = ride();
    t.begin(t.knight);
    t.act(t.knight, ActionKind.Dismount);
    expect(distance(t.knight.place, t.horse.place)).toBe(1);
    expect([canAfford(t.horse, Action.Standard), canAfford(t.horse, Action.Move)]).toEqual([false, true]);
    t.begin(t.knight);
    expect([t.knight.actions, t.horse.actions]).toEqual([Action.All, Action.All]);
  });
  test('a rider gets off beside the mount when only its far side is free', () => {
    const grid = ['..####.', '.......', '.......', '..####.'];
    const t = ride({ grid, knight: { at: [3, 1] }, orc: { at: [2, 1] }, others: { imp: { at: [2, 2] } } });
    t.begin(t.knight);
    t.act(t.knight, ActionKind.Dismount);
    expect(distance(t.knight.place, t.horse.place)).toBe(1);
  });
});

describe('mount.no_saddle', () => {
  const orc = { attacks: Object.fromEntries(['ac', 'ref', 'fort', 'will'].map((vs) => [vs, { ...SWORD, vs }])) };
  test('a bareback rider is at -2 to attack, AC and Reflex, and the mount is not', () => {
    const t = ride({ horse: { saddle: false }, orc });
    expect(['ac', 'ref', 'fort', 'will'].map((vs) => t.edge(t.orc, t.knight, vs))).toEqual([2, 2, 0, 0]);
    expect([t.edge(t.knight, t.orc), t.edge(t.horse, t.orc), t.edge(t.orc, t.horse)]).toEqual([-2, 0, 0]);
    t.begin(t.knight);
    t.act(t.knight, ActionKind.Dismount);
    expect(t.conditions(t.knight)).toEqual([]);
  });
  test.each([
    [{ 'mount.no_saddle.penalty': -4 }, -4],
    [{ 'mount.no_saddle': false }, 0],
  ])('%j makes it %i', (layer, edge) => {
    const t = ride({ rules: ['4e', layer], horse: { saddle: false } });
    expect(t.edge(t.knight, t.orc)).toBe(edge);
  });
});

describe('mount.feat', () => {
  const horse = { traits: { gift: { for_rider: true, min_level: 3, damage: 5 } } };
  test.each([
    ['a hero with it', {}, {}, 11, 0],
    ['a hero below the minimum level', { level: 2 }, {}, 6, 0],
    ['a hero without it', { feats: [] }, {}, 6, -2],
    ['a monster', { hero: false, feats: [] }, {}, 11, 0],
    [
      'a monster that is ruled not to have it',
      { hero: false, feats: [] },
      { 'mount.feat.monsters_have_it': false },
      6,
      -2,
    ],
    ['a hero under a harsher penalty', { feats: [] }, { 'mount.feat.penalty': -5 }, 6, -5],
    ['anyone with the rule off', { feats: [] }, { 'mount.feat': false }, 11, 0],
  ])("it decides the mount's gift and the mount's aim for %s", (_, knight, layer, damage, edge) => {
    const t = ride({ rules: ['4e', layer], knight: { level: 3, ...knight }, horse });
    expect([t.wound(t.knight, t.orc), t.edge(t.horse, t.orc)]).toEqual([damage, edge]);
  });
  test("a mount's resistance covers its rider only in the saddle", () => {
    const ward = { traits: { ward: { for_rider: true, resist: { fire: 4 } } } };
    const t = ride({ horse: ward, orc: wielding({ type: 'fire', range: '50 ft' }) });
    expect(t.wound(t.orc, t.knight)).toBe(2);
    t.begin(t.knight);
    t.act(t.knight, ActionKind.Dismount);
    expect(t.wound(t.orc, t.knight)).toBe(6);
  });
  test('the mount uses the better Acrobatics of the two', () => {
    const skill = (own, feats) =>
      ride({ knight: { skills: { acrobatics: 9 }, feats }, horse: { skills: { acrobatics: own } } }).horse.sheet
        .riddenAcrobatics;
    expect([skill(4, ['mounted_combat']), skill(12, ['mounted_combat']), skill(4, [])]).toEqual([9, 12, 4]);
  });
  test("a mount joins its rider's attack with its own, unless it is stunned", () => {
    const eager = {
      ...wielding({ damage: 20 }),
      traits: { join: { for_rider: true, when: 'hit', effects: [{ attack: 'sword' }] } },
    };
    expect(ride({ horse: eager }).wound('knight', 'orc')).toBe(26);
    expect(ride({ horse: { ...eager, conditions: ['stunned'] } }).wound('knight', 'orc')).toBe(6);
  });
});

describe('mount.shared_actions', () => {
  test('the pair has one place in the order', () => {
    const t = ride();
    t.script({ Initiative: [5, 9] });
    rollInitiative(t.fight);
    expect([...t.fight.order].map((_, slot) => creatureInOrder(t.fight, slot).sheet.name)).toEqual(['orc', 'knight']);
  });
  test("the mount's move and attack come out of the rider's actions", () => {
    const t = ride();
    t.begin(t.knight);
    t.use(t.horse, 'sword', t.orc);
    expect(() => t.use(t.knight, 'sword', t.orc)).toThrow(/no action left/);
    t.walk(t.horse, 'e e');
    expect([t.knight.actions, squareOf(t.knight)]).toEqual([Action.Minor, [6, 3]]);
  });
  test.each([
    ['shared', 95],
    ['independent', 90],
  ])('a %s pair has its number of immediate actions', (actions, hp) => {
    const traits = { sting: { when: 'hit', immediate: true, effects: [{ damage: 5 }] } };
    const block = { ...wielding({ damage: 0 }), traits };
    const t = ride({ knight: block, horse: { ...block, actions } });
    t.attack(t.knight, t.orc);
    t.attack(t.horse, t.orc);
    expect(t.orc.hp).toBe(hp);
  });
  test.each([
    [false, 94],
    [true, 88],
  ])('mount_takes_opportunities: %s decides if it strikes too', (takes, hp) => {
    const t = ride({ rules: ['4e', { 'mount.shared_actions.mount_takes_opportunities': takes }] });
    t.begin(t.orc);
    t.walk(t.orc, 'w');
    expect(t.orc.hp).toBe(hp);
  });
});

describe('mount.independent', () => {
  test.each([
    ['a monster', { knight: { hero: false } }],
    ['a hero who asks for it', { horse: { actions: 'independent' } }],
    ['a hero when sharing is off', { rules: ['4e', { 'mount.shared_actions': false }] }],
  ])('rider and mount both attack for %s', (_, setup) => {
    const t = ride(setup);
    t.begin(t.knight);
    t.use(t.knight, 'sword', t.orc);
    t.use(t.horse, 'sword', t.orc);
    expect(t.orc.hp).toBe(88);
  });
  test('with the rule off, even a monster shares', () => {
    expect(
      ride({ rules: ['4e', { 'mount.independent': false }], knight: { hero: false } }).horse.sheet.sharesActions,
    ).toBe(true);
  });
});

describe('mount.xp', () => {
  test.each([
    [3, 'independent', {}, 150],
    [2, 'independent', {}, 0],
    [9, 'shared', {}, 0],
    [2, 'independent', { 'mount.xp.levels_below': 3 }, 150],
    [5, 'independent', { 'mount.xp': false }, 0],
  ])('at party level 5, a level %i %s mount under %j is charged %i', (level, actions, layer, mountXp) => {
    const orc = { ...FAR, xp: 400, mount: { xp: 100 } };
    const t = ride({ rules: ['4e', layer], knight: { level: 5 }, horse: { level, actions, xp: 150 }, orc });
    expect(bookRating(FOURTH, t.fight.program)).toMatchObject({ enemyXp: 500, mountXp, awardXp: 500 - mountXp });
  });
});

describe('mount.targeting', () => {
  test('an area that touches the space catches both', () => {
    const t = ride({ orc: { ...FAR, ...wielding({ burst: 1, range: 20 }) } });
    t.begin(t.orc);
    t.area(t.orc, 'sword', t.knight, [6, 5]);
    expect([t.knight.hp, t.horse.hp]).toEqual([94, 94]);
  });
  test("the attacker chooses whom the mount's movement exposes", () => {
    const t = ride();
    t.fight.choices.opportunityTarget = (_attacker, _power, _rider, mount) => mount;
    t.begin(t.knight);
    t.walk(t.horse, 'e e');
    expect([t.knight.hp, t.horse.hp]).toEqual([100, 94]);
  });
  test("the rider's shot exposes only the rider", () => {
    const t = ride({ knight: { attacks: { bow: BOW } }, horse: { ac: 1, hp: 5 } });
    t.begin(t.knight);
    t.use(t.knight, 'bow', t.orc);
    expect([t.knight.hp, t.horse.hp]).toEqual([94, 5]);
  });
});

describe('mount.forced', () => {
  const rules = ['4e', { 'mount.forced.together': false }];
  const pushed = (push, setup) => {
    const t = ride({ orc: wielding({ push }), ...setup });
    t.attack(t.orc, t.knight);
    return [t.knight.joined, squareOf(t.knight), squareOf(t.horse)];
  };
  test('a pushed rider takes the mount along', () => expect(pushed(2)).toEqual([1, [6, 3], [6, 3]]));
  test('a push that stays inside the space unseats nobody', () =>
    expect(pushed(1, { rules })).toEqual([1, [4, 3], [4, 3]]));
  test('a longer one carries the rider out of the far side', () => {
    expect(pushed(2, { rules })).toEqual([0, [6, 3], [4, 3]]);
    expect(pushed(4, { rules })).toEqual([0, [8, 3], [4, 3]]);
  });
  test('a wall behind the mount keeps the rider on', () => {
    expect(pushed(3, { rules, grid: Array(8).fill('......#') })).toEqual([1, [4, 3], [4, 3]]);
  });
  test('an area that hits both moves the pair once', () => {
    const t = ride({ orc: wielding({ burst: 1, push: 2 }) });
    t.begin(t.orc);
    t.area(t.orc, 'sword', t.knight, [3, 3]);
    expect(squareOf(t.knight)).toEqual([6, 3]);
  });
  test('both fall when the mount goes over an edge', () => {
    const t = ride({
      orc: wielding({ push: 2 }),
      grid: Array(8).fill('......vvvv'),
      legend: { v: { elevation: '-20 ft' } },
    });
    t.script({ Save: 9, Fall: 5 });
    t.attack(t.orc, t.horse);
    expect([t.knight.hp, t.horse.hp, t.knight.joined]).toEqual([90, 84, 0]);
  });
});

describe('mount.charge', () => {
  test.each(['knight', 'horse'])("it goes at the mount's speed, and the %s may be the one to attack", (attacker) => {
    const t = ride({ orc: { at: [16, 3] } });
    t.begin(t.knight);
    t.charge(t[attacker], t.orc);
    expect([squareOf(t.knight)[0], t.rolls().map((roll) => roll.total), t.knight.actions]).toEqual([
      14,
      [16],
      Action.Free,
    ]);
  });
  test.each([
    [17, {}],
    [10, { 'mount.charge': false }],
  ])('an enemy in column %i cannot be charged under %j', (x, layer) => {
    const t = ride({ rules: ['4e', layer], orc: { at: [x, 3] } });
    t.begin(t.knight);
    expect(() => t.charge(t.knight, t.orc)).toThrow(/cannot charge/);
  });
  test("carrying its rider's charge uses up an independent mount's move", () => {
    const t = ride({ rules: '3.5e', orc: { at: [20, 3] } });
    t.begin(t.knight);
    t.charge(t.knight, t.orc);
    expect(canAfford(t.horse, Action.FullRound)).toBe(false);
  });
});

describe('mount.confined', () => {
  const indoors = { environment: { indoors: true } };
  const room = (side) => Array(side).fill('.'.repeat(side));
  test('squeezing hampers both', () => {
    const t = ride({ grid: ['######', '######', '######', '......', '######'] });
    expect([t.edge(t.knight, t.orc), t.edge(t.horse, t.orc), t.edge(t.orc, t.knight)]).toEqual([-5, -5, 2]);
  });
  test('an outdoor mount in a small room is at -2 to attacks and defences, and its rider is not', () => {
    const t = ride({ grid: room(9), ...indoors });
    expect([t.edge(t.horse, t.orc), t.edge(t.orc, t.horse), t.edge(t.knight, t.orc)]).toEqual([-2, 2, 0]);
  });
  test.each([
    ['in a 50 ft room', { grid: room(10), ...indoors }],
    ['outdoors', { grid: room(9) }],
    ['for a subterranean mount', { grid: room(9), horse: { subterranean: true }, ...indoors }],
    ['when less room will do', { grid: room(9), rules: ['4e', { 'mount.confined.room_feet': 45 }], ...indoors }],
    ['with the rule off', { grid: room(9), rules: ['4e', { 'mount.confined': false }], ...indoors }],
  ])('there is no penalty %s', (_, setup) => expect(ride(setup).conditions("knight's mount")).toEqual([]));
});

describe('mount.prone', () => {
  test.each([
    [10, {}, 1, []],
    [9, {}, 0, ['prone']],
    [14, { 'mount.prone.dc': 15 }, 0, ['prone']],
    [1, { 'mount.prone': false }, 1, ['prone']],
  ])('a tripped rider saves at once: a %i under %j', (face, layer, joined, conditions) => {
    const t = ride({ rules: ['4e', layer], orc: TRIP });
    t.script({ Save: face });
    t.attack(t.orc, t.knight);
    expect([t.knight.joined, t.conditions(t.knight), t.conditions(t.horse)]).toEqual([joined, conditions, []]);
  });
  test.each([
    ['tripped', { orc: TRIP }],
    ['dead', { horse: { hp: 1 } }],
  ])('a %s mount leaves its rider standing beside it', (_, setup) => {
    const t = ride(setup);
    t.attack(t.orc, t.horse);
    expect([t.knight.joined, t.conditions(t.knight), distance(t.knight.place, t.horse.place)]).toEqual([0, [], 1]);
  });
});
