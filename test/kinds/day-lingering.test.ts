import { describe, expect, test } from 'vitest';
import { resultOfScenario } from '../support/cli.js';
import { playDay } from './support.js';

const ANN = { hero: true, level: 2, hp: 40, ac: 15, fort: 0, con: 10, initiative: 10, tags: 'first' };
const SWORD = { attacks: { sword: { bonus: 5, damage: 10 } } };
const FOE = { hp: 1, ac: 0, fort: 0, con: 'none', initiative: -10 };
const SHAKEN = { condition: 'shaken', until: 'days' };

const fight = (block = {}) => ({ sides: { foes: { creatures: { foe: { ...FOE, ...block } } } } });
const cursing = (effect) =>
  fight({
    traits: {
      curse: { when: 'fight_start', effects: { ...effect, on: 'enemies', range: '400 ft', if_tagged: 'first' } },
    },
  });
const gas = (effect) => ({ poison: { hit: [effect] }, who: 'ann' });

function day(steps, { rules = '3.5e', ann = {}, others = {} } = {}) {
  const sides = { party: { creatures: { ann: { ...ANN, ...SWORD, ...ann }, ...others } } };
  const played = playDay(
    { rules, sides, steps },
    { Initiative: 10, Attack: 10, Recharge: 3, Dying: 1, Disease: 1, Check: 1 },
  );
  /** What is added to Ann's first attack in a step, beyond her own bonus. */
  const edge = (step) =>
    played.events.find(
      ({ when, creature, rule, roll }) =>
        when.startsWith(`${step}: `) && creature === 'ann' && rule === 'attack.roll' && roll,
    ).roll.total - 15;
  return { ...played, edge };
}

describe.each([
  ['a fight', cursing],
  ['a peril', gas],
])('an effect from %s', (_, source) => {
  test.each([
    [{ condition: 'shaken', until: 'encounter' }, 0, 0],
    [SHAKEN, -2, -2],
    [{ condition: 'shaken', until: 'cured' }, -2, -2],
    [{ condition: 'shaken', hours: 2 }, -2, 0],
    [{ condition: 'shaken', hours: 12 }, -2, -2],
    [{ modifier: { damage: -1, attack: -3 }, hours: 2 }, -3, 0],
    [{ ...SHAKEN, with: { modifier: { attack: -1 } } }, -3, -3],
  ])('%j gives %i in the next fight, and %i after a night', (effect, next, later) => {
    const { edge } = day({ one: source(effect), two: fight(), night: { rest: 'extended' }, three: fight() });
    expect([edge('two'), edge('three')]).toEqual([next, later]);
  });

  test.each([
    ['170 minutes', -2],
    ['3 hours', 0],
  ])('that rolls 3 hours gives, after a rest of %s, %i', (rest, left) => {
    const { edge } = day({ one: source({ condition: 'shaken', hours: '1d4' }), nap: { rest }, two: fight() });
    expect(edge('two')).toBe(left);
  });
});

test('the same effect in a later step renews it, and does not add to it', () => {
  const [hex, nap] = [cursing({ modifier: { attack: -3 }, hours: 2 }), { rest: '90 minutes' }];
  const { edge } = day({ one: hex, nap, again: hex, doze: nap, two: fight() });
  expect([edge('again'), edge('two')]).toEqual([-3, -3]);
});

test('a replay tells of it as a fight begins, and when it runs out', () => {
  const { during } = day({ one: cursing({ condition: 'shaken', hours: 1 }), two: fight(), nap: { rest: '2 hours' } });
  expect(['one', 'two', 'nap'].map((step) => during(step).filter((line) => / shaken \(/.test(line)))).toEqual([
    ['ann gains shaken (curse), for an hour'],
    ['ann still has shaken (curse)'],
    ['ann loses shaken (curse)'],
  ]);
});

test('a cure in a later fight ends it for good, with all that is tied to it', () => {
  const traits = { pray: { when: 'fight_start', if_self: 'shaken', effects: { end: 'shaken' } } };
  const steps = { one: gas({ ...SHAKEN, with: { modifier: { attack: -1 } } }), two: fight(), three: fight() };
  const { edge, during } = day(steps, { ann: { traits } });
  expect([edge('two'), edge('three'), during('three').filter((line) => line.includes('still has'))]).toEqual([
    0,
    0,
    [],
  ]);
});

test.each([
  [{ until: 'days' }, 0.75],
  [{ hours: 1 }, 0.8],
])('wounds that will not heal for %j leave %d after a night', (duration, left) => {
  const steps = { one: cursing({ damage: 10, with: { unhealable: 10, ...duration } }), night: { rest: 'extended' } };
  expect(day(steps).metrics.hp_left).toBe(left);
});

test('one who is paralysed for hours lies on the field until they are over', () => {
  const steps = {
    one: cursing({ condition: 'paralysed', hours: 2 }),
    two: fight(),
    nap: { rest: '2 hours' },
    three: fight(),
  };
  const { during, edge, metrics } = day(steps, { others: { bob: { ...ANN, ...SWORD, tags: [], initiative: 0 } } });
  expect(during('two')).toContain('ann is left helpless');
  expect([edge('three'), metrics.finished]).toEqual([0, 1]);
});

test('with rest.carry off, each fight starts afresh', () => {
  const { edge } = day({ one: cursing(SHAKEN), two: fight() }, { rules: ['3.5e', { 'rest.carry': false }] });
  expect(edge('two')).toBe(0);
});

test('ongoing damage that comes with it ends with the step', () => {
  const burning = { condition: 'shaken', hours: 1, with: { ongoing: 5 } };
  const { metrics, edge } = day({ one: gas(burning), two: fight() });
  expect([metrics.hp_left, edge('two')]).toEqual([1, -2]);
});

describe('a spell cast in one fight', () => {
  /** Ann can cast it at will, against a foe who shoots her in each round. */
  function after(spell, rest) {
    const ann = {
      hp: 400,
      level: 6,
      initiative: 20,
      abilities: [spell],
      powers: { [spell]: { use: 'at_will', action: 'minor' } },
      attacks: { sword: { bonus: 5, damage: 1 } },
    };
    const foe = fight({ hp: 8, attacks: { bow: { bonus: 20, damage: 2, range: '100 ft' } } });
    const { during } = day({ one: foe, nap: { rest }, two: foe }, { ann });
    const casts = (step) => during(step).filter((line) => line.startsWith(`ann uses ${spell}`)).length;
    const isKept = during('two').some((line) => line.startsWith('ann still has') && line.includes(spell));
    return { casts: [casts('one'), casts('two')], isKept };
  }

  test.each([
    ['mage_armor', '5 hours', '6 hours'],
    ['protection_from_arrows', '5 hours', '6 hours'],
    ['barkskin', '50 minutes', '1 hour'],
    ['shield', '5 minutes', '6 minutes'],
    ['stoneskin', '50 minutes', '1 hour'],
    ['protection_from_energy', '50 minutes', '1 hour'],
    ['bears_endurance', '5 minutes', '6 minutes'],
  ])('%s holds, and is not cast again, after %s but not after %s', (spell, short, long) => {
    expect(after(spell, short)).toMatchObject({ casts: [1, 0], isKept: true });
    expect(after(spell, long)).toMatchObject({ casts: [1, 1], isKept: false });
  });
});

test.each(['protection_from_arrows', 'shield_other_spell', 'wind_wall'])('%s and fire_shield go together', (ward) => {
  const quick = { use: 'at_will', action: 'minor' };
  const ann = {
    hp: 400,
    level: 9,
    abilities: [ward, 'fire_shield'],
    powers: { [ward]: quick, fire_shield: quick },
    attacks: { sword: { bonus: 5, damage: 1 } },
  };
  const foe = fight({ hp: 5, attacks: { bow: { bonus: 20, damage: 2, range: '100 ft' } } });
  const { during } = day({ one: foe, two: foe }, { ann });
  const casts = (step, spell) => during(step).filter((line) => line.startsWith(`ann uses ${spell}`)).length;
  expect([casts('one', ward), casts('one', 'fire_shield'), casts('two', 'fire_shield')]).toEqual([1, 1, 1]);
});

test('a stance that lasts hours still opens its traits in the next fight', () => {
  const poise = { when: 'fight_start', limit: 'day', effects: { stance: 'poise', hours: 1 } };
  const ann = { traits: { poise, poised: { in_stance: 'poise', attack: 3 } } };
  const { edge } = day({ one: fight(), two: fight(), nap: { rest: '1 hour' }, three: fight() }, { ann });
  expect(['one', 'two', 'three'].map(edge)).toEqual([3, 3, 0]);
});

test.each([
  [{}, 0, 1],
  [{}, 'short', 0.75],
  [{ rounds: 50 }, 0, 0.75],
  [{ minutes: 6 }, 'short', 1],
  [{ minutes: 6 }, 6, 0.75],
  [{ hours: 9 }, 'extended', 1],
  [{ hours: 7 }, 'extended', 0.75],
])('10 temporary hit points for %j, a rest of %s and 10 damage leave %d', (duration, rest, left) => {
  const steps = { one: cursing({ temporary_hp: 10, ...duration }), nap: { rest }, two: cursing({ damage: 10 }) };
  expect(day(steps).metrics.hp_left).toBe(left);
});

/** Ann gives it to herself as the first fight begins. */
const once = (effects) => ({ traits: { once: { when: 'fight_start', limit: 'day', effects } } });

test('what is left of a ward goes on to the next fight', () => {
  const steps = { one: cursing({ damage: 10 }), two: cursing({ damage: 10 }), three: cursing({ damage: 10 }) };
  expect(day(steps, { ann: once({ absorb: 16, minutes: 9 }) }).metrics.hp_left).toBe(0.65);
});

describe('4 points of Constitution for 6 minutes', () => {
  const ann = once({ con_boost: 4, minutes: 6 });

  test.each([
    ['5 minutes', '3 of 44'],
    ['6 minutes', '-1 of 40'],
  ])('after a rest of %s, and a blow of 41, leave %s', (rest, left) => {
    const { lines } = day({ one: fight(), nap: { rest }, two: cursing({ damage: 41 }) }, { ann });
    expect(lines).toContain(`ann is at ${left} hit points`);
  });

  test('are no part of what the party has left', () => {
    const { metrics } = day({ one: cursing({ damage: 10 }), nap: { rest: 1 }, two: fight() }, { ann });
    expect([metrics.hp_left, metrics.cost]).toEqual([0.75, 0.25]);
  });

  test('end with the fight if they alone keep her up', () => {
    const { during } = day({ one: cursing({ damage: 42 }) }, { ann });
    expect(during('one')).toEqual(expect.arrayContaining(['ann loses +4 Con (once)', 'ann is dying']));
  });

  test('are not kept for good by one who flees', () => {
    const others = { bob: { ...ANN, ...SWORD, tags: [] } };
    expect(day({ one: cursing({ flee: true }) }, { ann, others }).metrics.hp_left).toBe(1);
  });
});

describe('a disease', () => {
  const stages = [{ attack: -3, conditions: 'shaken' }, {}];
  const disease = { name: 'fever', maintain: 30, improve: 30, stages, fatal: true };

  test('that is cured in one fight is gone from the next, and kills nobody', () => {
    const traits = { pray: { when: 'fight_end', effects: { end: 'disease' } } };
    const { edge, metrics } = day({ one: fight(), two: fight() }, { ann: { disease, traits } });
    expect([edge('one'), edge('two'), metrics.deaths]).toEqual([-5, 0, 0]);
  });

  const bob = (more) => ({ bob: { ...ANN, level: 11, initiative: -20, ...more } });
  const priest = bob({ abilities: ['heal'], powers: { heal: { use: 'daily' } } });

  test.each([
    ['heal', 'short', priest],
    ['heal', 'extended', priest],
    ['purge', 'short', bob({ powers: { purge: { target: 'ally', use: 'daily', effects: { end: 'disease' } } } })],
  ])('of one who is unhurt is cured by %s in a %s rest', (name, rest, others) => {
    const { during, metrics } = day({ nap: { rest } }, { ann: { disease }, others });
    expect(during('nap').filter((line) => line.startsWith('bob uses'))).toEqual([`bob uses ${name} on ann`]);
    expect([metrics.deaths, metrics.any_final]).toEqual([0, 0]);
  });

  test.each([
    // Two checks kill. The healer cures one at once, and one after each night.
    [1, 0],
    [2, 0],
    [3, 1],
  ])('after the last step, one daily cure among %i sick leaves %i to die', (sick, deaths) => {
    const slow = { ...disease, stages: [{}, {}, {}] };
    const purge = { target: 'ally', use: 'daily', effects: { end: 'disease' } };
    const patients = Object.fromEntries(
      ['cat', 'dan'].slice(0, sick - 1).map((name) => [name, { ...ANN, disease: slow }]),
    );
    const play = (powers) =>
      day({ one: fight() }, { ann: { disease: slow }, others: { ...patients, ...bob({ powers }) } }).metrics;
    expect([play({ purge }).deaths, play({}).deaths]).toEqual([deaths, sick]);
  });

  test('is cured after a single fight too, by a healer who is there to do it', () => {
    const final = (others) => {
      const creatures = { ann: { ...ANN, ...SWORD, disease }, ...others };
      const { cells } = resultOfScenario({ rules: '3.5e', sides: { party: { creatures }, ...fight().sides } }, [
        '--runs',
        '20',
      ]);
      return cells[0].metrics.any_final.value;
    };
    expect([final(priest), final(bob())]).toEqual([0, 1]);
  });

  test('waits for the last rest, if the only heal may be needed in a fight', () => {
    const steps = { nap: { rest: 'short' }, one: fight(), doze: { rest: 'short' } };
    const { during } = day(steps, { ann: { disease }, others: priest });
    expect(['nap', 'doze'].map((step) => during(step).includes('ann is cured of fever (heal)'))).toEqual([false, true]);
  });

  test('that is cured with a wound before a night does not worsen in it', () => {
    const { metrics } = day({ night: { rest: 'extended' } }, { ann: { disease, start_hp: 5 }, others: priest });
    expect(metrics.deaths).toBe(0);
  });

  test('that heal cures in the rest before a fight is gone from that fight', () => {
    const ann = { disease, level: 11, start_hp: 5, abilities: ['heal'] };
    const sides = { party: { creatures: { ann: { ...ANN, ...SWORD, ...ann } } } };
    const steps = { stumble: gas({ damage: 1 }), one: fight() };
    const { lines, events } = playDay(
      { rules: '3.5e', sides, steps, rest_between: 'short' },
      { Initiative: 10, Attack: 10 },
    );
    expect(lines).toContain('ann is cured of fever (heal)');
    expect(events.find(({ rule, roll }) => rule === 'attack.roll' && roll).roll.total).toBe(15);
  });
});
