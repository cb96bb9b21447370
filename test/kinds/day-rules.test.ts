import { describe, expect, test } from 'vitest';
import { playDay } from './support.js';

const INJURY = ['3.5e', 'injury'];
const SWORD = { sword: { automatic: true, damage: 10 } };
const HERO = { hero: true, level: 2, hp: 40, ac: 15, fort: 0, ref: 0, con: 10, initiative: 10, attacks: SWORD };
const CURE = { target: 'ally', slot: 1, spell: true, effects: [{ heal: 8 }] };
const PRIEST = { ...HERO, slots: [3], powers: { cure: CURE } };
const NO_AID = { help: 'none' };

const hurt = (damage, who = 'ann') => ({ hazard: { damage }, who });
const foe = (block = {}) => ({
  sides: { foes: { creatures: { foe: { hp: 10, ac: 10, fort: 0, con: 'none', initiative: -10, ...block } } } },
});
/** It strikes first, once, and falls to the first blow. */
const ambusher = (attack) => foe({ hp: 1, initiative: 50, attacks: { claw: { automatic: true, ...attack } } });

function day(rules, creatures, steps, script = {}, more = {}) {
  const { tactics = {}, ...keys } = more;
  return playDay({ rules, sides: { party: { creatures, tactics } }, steps, ...keys }, { Initiative: 10, ...script });
}

const KILLS = { 'dying.countdown': false, 'dying.disabled': false };

describe('rest.carry', () => {
  test.each([
    ['encounter', 0],
    ['cured', 1],
  ])('a hero blinded until %s is lost %i times', (until, lost) => {
    const steps = { one: ambusher({ damage: 1, hit: { condition: 'blinded', until } }) };
    const heroes = { ann: HERO, bob: HERO };
    expect(day('3.5e', heroes, steps, { Concealment: 100 }).metrics.any_lost ?? 0).toBe(lost);
  });

  const BLINDED = { condition: 'blinded', until: 'days' };
  const ON_THE_TAGGED = { on: 'enemies', range: '400 ft', if_tagged: 'first' };

  test.each([
    ['a fight', foe({ traits: { glare: { when: 'fight_start', effects: { ...BLINDED, ...ON_THE_TAGGED } } } })],
    ['a peril', { poison: { hit: [BLINDED] }, who: 'ann' }],
  ])('a hero whom %s disables for days sits out the rest, and costs all that she has', (_, one) => {
    const steps = { one, night: { rest: 'extended' }, pit: hurt(99), two: foe() };
    const { during, metrics } = day('3.5e', { ann: { ...HERO, tags: 'first' }, bob: HERO }, steps, {
      Concealment: 100,
    });
    const doings = during('two').filter((line) => /^ann (?!rolls)/.test(line));
    expect(doings).toEqual(['ann is disabled for days, and stays behind', 'ann is gone']);
    expect(metrics).toMatchObject({ finished: 1, deaths: 0, step_4_any_down: 0, hp_left: 0.5, cost: 0.5 });
  });

  test('a hero who is disabled for days cures nobody, and counts as fallen', () => {
    const steps = { gas: { poison: { hit: [BLINDED] }, who: 'ann' }, pit: hurt(30, 'bob'), rest: { rest: 'short' } };
    const party = { ann: PRIEST, bob: HERO };
    const { metrics } = day('3.5e', party, { ...steps, one: foe() }, {}, { turn_back: { fallen: 1 } });
    expect(metrics).toMatchObject({ turned_back: 1, hp_left: 0.125 });
    expect(day('3.5e', { ann: HERO }, { gas: steps.gas, one: foe() }).metrics.steps_passed).toBe(0);
  });

  test.each([true, false])('with it %s, a hero whom a peril maims stays lost, and wastes no cure', (carries) => {
    const steps = { gas: { poison: { hit: [{ ...BLINDED, until: 'cured' }] }, who: 'ann' }, rest: { rest: 'short' } };
    const rules = ['3.5e', { 'rest.carry': carries }];
    const { during, metrics } = day(rules, { ann: HERO, bob: PRIEST }, { ...steps, one: foe() });
    expect(during('one')).toContain('ann is already lost for good');
    expect(metrics).toMatchObject({ any_lost: 1, cost: 0.5, hp_left: 0.5, dailies_left: 1 });
  });

  test('ability damage counts in the cost of a day', () => {
    const steps = { sting: { poison: { hit: [{ ability_damage: 6, ability: 'str' }] } } };
    expect(day('3.5e', { ann: { ...HERO, str: 12 } }, steps).metrics.cost).toBe(0.5);
  });

  test('the wounded start the next fight as they are', () => {
    const { during, metrics } = day(
      '4e',
      { ann: HERO },
      { one: ambusher({ damage: 7 }), two: ambusher({ damage: 7 }) },
    );
    expect(during('two')).toContain('ann begins with 33 of 40 hit points');
    expect(metrics).toMatchObject({ finished: 1, fights_won: 2, step_1_hp_left: 0.825, hp_left: 0.65 });
  });

  test('switched off, the living start each fight afresh', () => {
    const steps = { one: ambusher({ damage: 7 }), two: ambusher({ damage: 7 }) };
    expect(day(['4e', { 'rest.carry': false }], { ann: HERO }, steps).metrics.hp_left).toBe(0.825);
  });

  test('the dead stay dead through a night, and take no part', () => {
    const steps = { pit: hurt(99), night: { rest: 'extended' }, one: foe() };
    const { during, metrics } = day('4e', { ann: HERO, bob: HERO }, steps);
    expect(during('one').filter((line) => /^ann (?!rolls)/.test(line))).toEqual(['ann is already dead']);
    expect(metrics).toMatchObject({ finished: 1, deaths: 1, step_1_deaths: 1, hp_left: 0.5, cost: 0.5 });
  });

  test('a lost fight ends the day, and later steps keep its state', () => {
    const steps = { one: ambusher({ damage: 99 }), night: { rest: 'extended' }, two: foe() };
    const { during, metrics } = day('4e', { ann: HERO }, steps);
    expect(during('two')).toEqual([]);
    expect(metrics).toMatchObject({ finished: 0, steps_passed: 0, all_dead: 1, step_3_passed: 0, step_3_deaths: 1 });
  });

  test('Con damage lasts, with the lower maximum, and a night gives back one point', () => {
    const steps = {
      sting: { poison: { hit: [{ con_damage: 4 }] } },
      one: foe(),
      night: { rest: 'extended' },
      two: foe(),
    };
    const { during } = day(INJURY, { ann: HERO }, steps);
    expect(during('one')).toContain('ann begins with 36 of 36 hit points, Con 6');
    expect(during('two')).toContain('ann begins with 36 of 36 hit points, Con 7');
  });

  test('a failed death save counts until a rest', () => {
    const deaths = (steps) => day('4e', { ann: HERO }, steps, { Dying: [1, 1, 20, 1, 20] }).metrics.deaths;
    expect(deaths({ pit: hurt(40), drop: hurt(10) })).toBe(1);
    expect(deaths({ pit: hurt(40), breather: { rest: 'short' }, drop: hurt(40) })).toBe(0);
  });

  test('a rider whose mount has died fights on foot', () => {
    const rider = {
      ...HERO,
      mount: { use: 'warhorse', actions: 'independent', attacks: { hoof: null, trample: null } },
    };
    const blast = ambusher({ damage: 70, type: 'fire', burst: 1, range: 5 });
    const { during } = day(
      '4e',
      { ann: { ...rider, immune: ['fire'] } },
      { one: blast, two: foe() },
      { Attack: 1, Tactics: 1 },
    );
    expect(during('two')).toContain("ann's warhorse is already dead");
  });

  test('a sundered weapon stays broken, even after a night', () => {
    const ann = { ...HERO, weapon: { hardness: 1, hp: 2 }, attacks: { sword: { bonus: 5, damage: 10 } } };
    const smasher = foe({
      initiative: 50,
      tactics: { sunder: 'always' },
      feats: ['improved_sunder'],
      attacks: { axe: { bonus: 30, damage: 9 } },
    });
    const steps = { one: smasher, night: { rest: 'extended' }, two: foe() };
    const { events, during, metrics } = day(['3.5e', KILLS], { ann }, steps, { Attack: 15, Check: 15 });
    expect(during('two')[0]).toContain('its weapon destroyed');
    expect(events.findLast(({ roll }) => roll).roll.total).toBe(15 + 5 - 4);
    expect(metrics.any_weapon_broken).toBe(1);
  });

  test('at Strength 0 a creature is helpless, until a night gives a point back', () => {
    const sap = { poison: { hit: [{ ability_damage: 10, ability: 'str' }] }, who: 'ann' };
    const steps = { sap, one: foe(), night: { rest: 'extended' }, two: foe() };
    const { during } = day(['3.5e', KILLS], { ann: HERO, bob: HERO }, steps);
    expect(during('one')).toContain('bob hits foe with sword');
    expect(during('two')).toEqual(expect.arrayContaining(['ann begins with Str 1', 'ann hits foe with sword']));
  });

  test("a house rule's counter lasts, and a fall is counted only in the step where it happens", () => {
    const house = {
      scars: { counter: { of: 'creature' } },
      scarring: { when: 'dropped', effects: [{ count: 'scars' }] },
    };
    const steps = { pit: hurt(41), one: foe(), two: foe(), night: { rest: 'extended' }, drop: hurt(41) };
    const rules = ['4e', { house, 'dying.first_aid.second_wind_dc': 30 }];
    const { lines } = day(rules, { ann: HERO, bob: HERO }, steps, { Check: 20 });
    expect(lines.filter((line) => line.startsWith('ann brings'))).toEqual(
      [1, 2].map((count) => `ann brings house.scars to ${count}`),
    );
  });

  test('the party turns back before a fight that it is too weak for', () => {
    const outcome = (turn_back) =>
      day('4e', { ann: HERO, bob: HERO }, { pit: hurt(99), one: foe() }, {}, { turn_back }).metrics;
    expect(outcome({ hp_left: 0.5 })).toMatchObject({ finished: 1, turned_back: 0 });
    expect(outcome({ hp_left: 0.6 })).toMatchObject({ finished: 0, turned_back: 1, steps_passed: 1 });
    expect(outcome({ fallen: 1 }).turned_back).toBe(1);
  });
});

describe('rest.short', () => {
  test('spends each surge of which nothing is wasted', () => {
    const { metrics } = day('4e', { ann: HERO }, { pit: hurt(25), breather: { rest: 'short' } });
    expect(metrics).toMatchObject({ hp_left: 35 / 40, surges_left: 0.666667 });
  });

  test('needs its five minutes, and its rule', () => {
    const left = (rules, rest) => day(rules, { ann: HERO }, { pit: hurt(25), breather: { rest } }).metrics.hp_left;
    expect([left('4e', 4), left(['4e', { 'rest.short': false }], 'short')]).toEqual([15 / 40, 15 / 40]);
  });

  test('brings back encounter powers, which otherwise stay spent', () => {
    const ann = { ...HERO, attacks: { ...SWORD, smite: { automatic: true, damage: 30, use: 'encounter' } } };
    const smites = (rules, more) => {
      const { lines } = day(rules, { ann }, { one: foe({ hp: 30 }), two: foe({ hp: 30 }) }, {}, more);
      return lines.filter((line) => line.includes('with smite')).length;
    };
    expect([smites('4e'), smites('4e', { rest_between: 'short' }), smites(['3.5e', KILLS])]).toEqual([1, 2, 2]);
  });

  test("uses a leader's healing before plain surges, and again in a longer rest", () => {
    const word = { target: 'ally', action: 'minor', use: 'encounter', effects: [{ heal: 3, surge: true }] };
    const party = { ann: HERO, bob: { ...HERO, powers: { word } } };
    const hp = (rest) => day('4e', party, { pit: hurt(39), breather: { rest } }).metrics.hp_left * 80 - 40;
    expect([hp(5), hp(15)].map(Math.round)).toEqual([1 + 13 + 20, 1 + 39]);
  });

  test('lets a friend bring a stable hero round', () => {
    const party = { ann: { ...HERO, start_hp: 5 }, bob: { ...HERO, skills: { heal: 0 } } };
    const rules = ['4e', { 'dying.first_aid.second_wind_dc': 30 }];
    const { during, metrics } = day(rules, party, { pit: hurt(6), breather: { rest: 'short' } }, { Check: 15 });
    expect(during('pit')).toContain('ann is stable');
    expect(metrics.hp_left).toBe(1);
  });
});

describe('rest.extended and heal.natural', () => {
  test('4e restores everything', () => {
    const steps = { pit: hurt(35), breather: { rest: 'short' }, night: { rest: 'extended' } };
    expect(day('4e', { ann: HERO }, steps).metrics).toMatchObject({ step_2_surges_left: 0.5, cost: 0 });
  });

  test('3.5e restores a hit point a level, and twice that in bed', () => {
    const hp = (more) =>
      day('3.5e', { ann: HERO }, { pit: hurt(20), night: { rest: 'extended' } }, {}, more).metrics.hp_left;
    expect([hp({}), hp({ bed_rest: true })]).toEqual([22 / 40, 24 / 40]);
  });

  test('2e restores one hit point, whatever the level', () => {
    const steps = { pit: hurt(20), night: { rest: 'extended' } };
    expect(day('2e', { ann: { hero: true, level: 5, hp: 40 } }, steps).metrics.hp_left).toBe(21 / 40);
  });

  test('comes only once a day', () => {
    const { events } = day('3.5e', { ann: HERO }, { one: { rest: 'extended' }, two: { rest: 'extended' } });
    expect([...new Set(events.map(({ when }) => when))]).toEqual(['one: After 8 hours', 'two: After 1 day, 8 hours']);
  });

  test('spare cures are cast before sleep, into the reserve, and come back in the morning', () => {
    const steps = { pit: hurt(30), hour: { rest: '1 hour' }, night: { rest: 'extended' } };
    const { metrics } = day(INJURY, { ann: PRIEST }, steps);
    expect(metrics).toMatchObject({ step_2_reserve_left: 10 / 40, reserve_left: (10 + 24 + 2) / 40, dailies_left: 1 });
  });
});

describe('between fights', () => {
  test('reserve.convert: a point a minute, and no more than is missing', () => {
    const after = (rest) => day(INJURY, { ann: HERO }, { pit: hurt(25), wait: { rest } }).metrics;
    expect(after(10)).toMatchObject({ hp_left: 25 / 40, reserve_left: 30 / 40 });
    expect(after('1 hour')).toMatchObject({ hp_left: 1, reserve_left: 15 / 40 });
  });

  test('heal.magic: cures lift the bloodied, and keep one for each fight to come', () => {
    const slotsLeft = (damage, fights) => {
      const steps = { pit: hurt(damage), wait: { rest: 10 }, ...fights };
      return Math.round(3 * day(['3.5e', KILLS], { ann: PRIEST }, steps).metrics.step_2_dailies_left);
    };
    const two = { one: foe(), two: foe() };
    expect([slotsLeft(7, {}), slotsLeft(19, {}), slotsLeft(19, two), slotsLeft(30, two)]).toEqual([3, 1, 2, 1]);
  });

  test('damage.subdual: a point a level heals each hour', () => {
    const steps = (rest) => ({ one: ambusher({ damage: 10, nonlethal: true }), wait: { rest } });
    const hp = (rest) => day(['3.5e', KILLS], { ann: HERO }, steps(rest)).metrics.hp_left;
    expect([hp(59), hp('3 hours')]).toEqual([30 / 40, 36 / 40]);
  });

  test('injury.serious: the hourly save falls due across two rests, and the Fair then fight disabled', () => {
    const steps = { pit: hurt(40), first: { rest: 40 }, second: { rest: 40 }, one: foe() };
    const { during } = day(
      INJURY,
      { ann: HERO, bob: HERO },
      steps,
      { Dying: [9, 17, 17, 20, 20] },
      { tactics: NO_AID },
    );
    expect(during('pit').at(-1)).toBe('ann is in Serious condition');
    expect(during('first')).toEqual([]);
    expect(during('second')).toEqual([
      'ann makes a Fortitude save',
      'ann is in Fair condition',
      'ann turns 20 reserve points into hit points',
    ]);
    expect(during('one')[0]).toMatch(/^ann begins in Fair condition with 20 of 38 hit points/);
  });

  test('regeneration goes on', () => {
    const steps = { pit: hurt(30), wait: { rest: 1 } };
    expect(day('3.5e', { ann: { ...HERO, regeneration: 2 } }, steps).metrics.hp_left).toBe(30 / 40);
  });
});

describe('husbanding', () => {
  const fights = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, nth) => [`fight ${nth + 1}`, foe({ hp: 200 })]));
  const usesIn = ({ during }, count, words) =>
    Object.keys(fights(count)).map((step) => during(step).filter((line) => line.includes(words)).length);
  const blast = (usage) => ({ ...HERO, attacks: { ...SWORD, blast: { automatic: true, damage: 30, ...usage } } });

  test('spell slots and daily powers are spread over the fights before the next night', () => {
    const caster = { ...blast({ slot: 1 }), slots: [6] };
    expect(usesIn(day(['3.5e', KILLS], { ann: caster }, fights(3)), 3, 'with blast')).toEqual([2, 2, 2]);
    expect(usesIn(day('4e', { ann: blast({ use: 'daily', uses: 4 }) }, fights(2)), 2, 'with blast')).toEqual([2, 2]);
    const { 'fight 1': one, 'fight 2': two } = fights(2);
    const slept = { 'fight 1': one, night: { rest: 'extended' }, 'fight 2': two };
    expect(usesIn(day(['3.5e', KILLS], { ann: caster }, slept), 2, 'with blast')).toEqual([6, 6]);
  });

  test('a party takes turns with its single dailies', () => {
    const party = { ann: { ...blast({ use: 'daily' }), count: 4 } };
    const uses = usesIn(day('4e', party, fights(4)), 4, 'with blast');
    expect(Math.max(...uses)).toBeLessThanOrEqual(2);
    expect(uses.reduce((sum, one) => sum + one)).toBe(4);
  });

  test('a fight that goes badly gets them all, and tactics can name a number', () => {
    const hard = day('4e', { ann: { ...blast({ use: 'daily', uses: 4 }), start_hp: 10, surges: 0 } }, fights(2));
    expect(usesIn(hard, 2, 'with blast')).toEqual([4, 0]);
    const told = day('4e', { ann: blast({ use: 'daily', uses: 4 }) }, fights(2), {}, { tactics: { dailies: 3 } });
    expect(usesIn(told, 2, 'with blast')).toEqual([3, 1]);
  });

  test('rest.milestone: an action point for every second fight, and one spent in a fight at most', () => {
    expect(usesIn(day('4e', { ann: HERO }, fights(5)), 5, 'spends an action point')).toEqual([1, 0, 1, 0, 1]);
    const saver = day('4e', { ann: { ...HERO, action_points: 2 } }, fights(4));
    expect(usesIn(saver, 4, 'spends an action point')).toEqual([1, 1, 1, 0]);
  });
});

describe('perils', () => {
  test('a fall hurts those named, or so many at random', () => {
    const party = { ann: HERO, bob: HERO, cat: HERO };
    const fallers = (keys, script) =>
      day('4e', party, { pit: { fall: { feet: 20 }, ...keys } }, { Fall: 3, ...script })
        .lines.filter((line) => line.endsWith('falls 20 ft'))
        .map((line) => line.slice(0, 3));
    expect(fallers({})).toEqual(['ann', 'bob', 'cat']);
    expect(fallers({ who: ['cat'] })).toEqual(['cat']);
    expect(fallers({ victims: 1 }, { Tactics: [2, 1] })).toEqual(['bob']);
  });

  test('ongoing damage runs its course before the next step', () => {
    const steps = { darts: { poison: { hit: [{ ongoing: 5, type: 'poison' }] } } };
    expect(day('4e', { ann: HERO }, steps, { Save: [1, 1, 20] }).metrics.hp_left).toBe(25 / 40);
  });
});

describe('disease', () => {
  const fever = {
    name: 'fever',
    maintain: 10,
    improve: 15,
    fatal: true,
    stages: [{ attack: -2, surges: -1, lasting: true }, { attack: -3, conditions: ['weakened'] }, {}],
  };
  const ann = { ...HERO, attacks: { sword: { bonus: 5, damage: 10 } } };
  const night = { rest: 'extended' };
  const totals = ({ events }) => events.filter(({ text }) => text.includes('with sword')).map(({ roll }) => roll.total);

  test('caught in one fight, it is borne in the next, moves each night, and is cured', () => {
    const steps = {
      one: ambusher({ damage: 1, disease: fever }),
      two: foe(),
      a: night,
      three: foe({ hp: 5 }),
      b: night,
      c: night,
      four: foe(),
    };
    const played = day('4e', { ann }, steps, { Attack: 15, Disease: [1, 1, 20, 20] });
    expect(totals(played)).toEqual([20, 18, 15, 20]);
    expect(played.during('three')).toContainEqual(expect.stringMatching(/^ann deals 5 damage/));
    expect(played.metrics).toMatchObject({
      any_infected: 1,
      any_final: 0,
      step_3_surges_left: 0.833333,
      surges_left: 1,
    });
  });

  test('one that is still there at the end is followed to its end', () => {
    const { metrics } = day('4e', { ann: { ...ann, disease: fever } }, { one: foe() }, { Attack: 15, Disease: 1 });
    expect(metrics).toMatchObject({ finished: 1, step_1_deaths: 0, any_final: 1, deaths: 1 });
  });
});
