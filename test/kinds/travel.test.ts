import { describe, expect, test } from 'vitest';
import { exactChase } from '../exact/chase.js';
import { reportOf } from '../report/support.js';
import { refusalOf } from '../scenario/support.js';
import { resultOfScenario } from '../support/cli.js';
import { planOf } from '../support/scenario.js';
import { playScripted } from '../support/table.js';
import { expectExact } from './support.js';

const WALKER = { hp: 20, con: 10, fort: 0, speed: '30 ft' };
const trip = ({ creature, rules = {}, base = '3.5e', ...rest }) => ({
  kind: 'travel',
  rules: [base, { 'travel.pace': { enabled: true, ...rules } }].flat(),
  creature: { ...WALKER, ...creature },
  ...rest,
});
const go = (keys, script) => playScripted(trip(keys), script).metrics;
const chase = (keys, pursuer = {}) => ({
  ...keys,
  pursuer: { ...pursuer, creature: { ...WALKER, ...pursuer.creature } },
});

const SPEEDS = [15, 20, 30, 40, 50, 60];
const PACES = {
  walk: { pace: 'walk' },
  hustle: { pace: 'hustle' },
  'run x3': { pace: 'run', encumbered: true },
  'run x4': { pace: 'run' },
  'run x5': { pace: 'run', feats: ['run'] },
};

function row(time, pace, metric, rules) {
  const { feats = [], ...keys } = PACES[pace];
  return SPEEDS.map((speed) => go({ ...keys, time, rules, creature: { speed: `${speed} ft`, feats } })[metric]);
}

describe("travel.pace: Dünya's table", () => {
  test.each([
    ['1 round', 'walk', 'feet', [15, 20, 30, 40, 50, 60]],
    ['1 round', 'hustle', 'feet', [30, 40, 60, 80, 100, 120]],
    ['1 round', 'run x3', 'feet', [45, 60, 90, 120, 150, 180]],
    ['1 round', 'run x4', 'feet', [60, 80, 120, 160, 200, 240]],
    ['1 round', 'run x5', 'feet', [75, 100, 150, 200, 250, 300]],
    ['1 dakika', 'walk', 'feet', [300, 400, 600, 800, 1000, 1200]],
    ['1 dakika', 'hustle', 'feet', [600, 800, 1200, 1600, 2000, 2400]],
    ['1 dakika', 'run x3', 'feet', [600, 800, 1200, 1600, 2000, 2400]],
    ['1 dakika', 'run x4', 'feet', [750, 1000, 1500, 2000, 2500, 3000]],
    ['1 dakika', 'run x5', 'feet', [900, 1200, 1800, 2400, 3000, 3600]],
    ['1 saat', 'walk', 'miles', [2, 3, 5, 6, 8, 9]],
    ['1 saat', 'hustle', 'miles', [4, 6, 10, 12, 16, 18]],
    ['1 gün', 'walk', 'miles', [20, 30, 50, 60, 80, 90]],
  ])('%s, %s', (time, pace, metric, table) => {
    expect(row(time, pace, metric)).toEqual(table);
  });

  test('its overland rows multiply a rounded figure, so they stray from its own dakika', () => {
    const unrounded = { whole_miles: false };
    expect(row('1 saat', 'walk', 'miles', unrounded)).toEqual([2.27, 3.03, 4.55, 6.06, 7.58, 9.09]);
    expect(row('1 saat', 'hustle', 'miles', unrounded).map(Math.round)).toEqual([5, 6, 9, 12, 15, 18]);
    expect(row('1 gün', 'walk', 'miles', unrounded).map(Math.round)).toEqual([23, 30, 45, 61, 76, 91]);
    expect(planOf(trip({ time: '1 saat' })).notes.join()).toContain('walks 5 miles in a saat');
  });

  test('its run rows leave out the checks, with which Con 10 runs farther', () => {
    const pushed = go({ pace: 'run', time: '1 dakika', push_on: true }, { Check: [10, 10] });
    expect(pushed.feet).toBe(11 * 120 + 9 * 30);
  });

  test('the rows follow the settings', () => {
    expect(go({ time: '1 dakika', rules: { rounds_per_dakika: 10 } }).feet).toBe(300);
    expect(go({ time: '1 day', rules: { saat_per_day: 8 } }).miles).toBe(40);
  });
});

describe('travel.pace: running', () => {
  test.each([
    ['Con 14 runs 14 rounds', { con: 14 }, 14 * 120 + 6 * 30],
    ['Con 6 starts a second run', { con: 6 }, 10 * 120 + 10 * 30],
    ['Endurance runs 4 more', { feats: ['endurance'] }, 14 * 120 + 6 * 30],
    ['no Con score never stops', { con: 'none' }, 20 * 120],
    ['the fatigued can only hustle', { conditions: ['fatigued'] }, 20 * 60],
    ['the exhausted hustle at half speed', { conditions: ['exhausted'] }, 20 * 30],
  ])('in a dakika, %s', (_, creature, feet) => {
    expect(go({ pace: 'run', time: '1 dakika', creature }).feet).toBe(feet);
  });

  test('Run, Endurance or a high Con makes cycles of running beat a hustle over a saat', () => {
    const miles = (pace, creature) => go({ pace, time: '1 saat', encumbered: pace === 'run', creature }).miles;
    expect([miles('hustle'), miles('run')]).toEqual([10, 10]);
    const gifted = [{ feats: ['run'] }, { feats: ['endurance'] }, { con: 18 }];
    expect(gifted.map((creature) => miles('run', creature))).toEqual([12.5, 10.88, 11.5]);
  });

  test('each check to run on is 1 harder, with Con and Endurance added, and a failure costs 10 rounds of walking', () => {
    const keys = { pace: 'run', time: 25, push_on: true, creature: { con: 12, feats: ['endurance'] } };
    const { events, metrics } = playScripted(trip(keys), { Check: [5, 6, 6] });
    expect(events.flatMap(({ roll }) => (roll ? [[roll.total, roll.against]] : []))).toEqual([
      [10, 10],
      [11, 11],
      [11, 12],
    ]);
    expect(metrics.feet).toBe(14 * 120 + 10 * 30 + 120);
  });
});

describe('travel.pace: tiring', () => {
  test('one saat of hustling is free, and then the damage doubles', () => {
    const damage = [1, 2, 3, 4].map((saat) => go({ pace: 'hustle', time: `${saat} saat` }).damage);
    expect(damage).toEqual([0, 1, 3, 7]);
  });

  test('cycles of running tire as hustling does, and the fatigued drop to a hustle', () => {
    expect(go({ pace: 'run', time: '3 saat' })).toMatchObject({ miles: 35, damage: 3, fatigued: 1, slowed: 1 });
  });

  test('nobody hustles for a whole gün: it walks before the damage would drop it', () => {
    expect(go({ pace: 'hustle', time: '1 gün' })).toMatchObject({ miles: 75, damage: 15, slowed: 1, collapsed: 0 });
  });

  test('a forced march takes a harder check each saat, and can drop the marcher', () => {
    const { events, metrics } = playScripted(trip({ time: '15 saat', creature: { hp: 8 } }), { Check: 13, Hazard: 6 });
    expect(events.flatMap(({ roll }) => roll?.against ?? [])).toEqual([12, 14, 16]);
    expect(metrics).toMatchObject({ miles: 65, damage: 12, collapsed: 1 });
  });

  test('under the injury rules, the reserve converts on a walk', () => {
    const keys = { base: ['3.5e', 'injury'], time: '13 saat', creature: { hp: 8 } };
    const { lines, metrics } = playScripted(trip(keys), { Check: 1, Hazard: 5 });
    expect(lines).toContain('the traveller turns 5 reserve points into hit points');
    expect(metrics).toMatchObject({ miles: 65, damage: 15, collapsed: 0 });
  });

  test('a ridden mount goes at its own speed, fails every check and takes lethal damage', () => {
    const { lines, metrics } = playScripted(trip({ time: '11 saat', creature: { mount: { use: 'warhorse' } } }), {
      Hazard: 4,
    });
    expect(metrics.miles).toBe(88);
    expect(lines).toContain("the traveller's mount is at 26 of 30 hit points");
  });

  test('a night heals the damage and starts the count of hustling again', () => {
    const metrics = go({ pace: 'hustle', time: '3 days', march: '3 saat' });
    expect(metrics).toMatchObject({ miles: 90, damage: 9, slowed: 0 });
  });
});

describe('a chase', () => {
  test('ends in the first round that leaves no gap', () => {
    const keys = chase({ pace: 'walk', time: 10, head_start: '35 ft' }, { creature: { speed: '40 ft' } });
    expect(go(keys)).toMatchObject({ caught: 1, rounds_to_catch: 4, caught_by_30_percent: 0, caught_by_40_percent: 1 });
    expect(go({ ...keys, time: 3 })).toMatchObject({ caught: 0, rounds_to_catch: null, lead_feet: 5 });
  });

  test('counts a catch during a breather, though the quarry would end ahead', () => {
    const keys = { pace: 'run', push_on: false, time: 30, head_start: '300 ft' };
    const metrics = go(chase(keys, { pace: 'hustle', creature: { speed: '40 ft' } }));
    expect(metrics).toMatchObject({ caught: 0, feet: 2700, pursuer_feet: 2400 });
    expect(go(chase({ ...keys, head_start: '50 ft' }, { pace: 'hustle', creature: { speed: '40 ft' } }))).toMatchObject(
      {
        caught: 1,
        rounds_to_catch: 19,
      },
    );
  });

  test('goes on over days, while the quarry sleeps', () => {
    const keys = chase({ pace: 'walk', time: '3 days', head_start: '12 miles' }, { march: '12 saat' });
    expect(go(keys, { Check: 20 })).toMatchObject({ caught: 1, rounds_to_catch: (12 + 10.4) * 800 });
  });

  test('agrees with the exact chance', () => {
    const keys = chase({ time: 45, head_start: '300 ft', runs: 40_000 }, { creature: { con: 12 } });
    const variants = { enduring: { 'pursuer.creature.feats': ['endurance'] } };
    const { cells } = resultOfScenario({ ...trip(keys), variants }, ['--workers', '1']);
    const runner = (con, bonus) => ({ feet: 30, speeds: 4, con, bonus });
    expectExact(cells[0], exactChase(runner(10, 0), runner(12, 1), 300, 45));
    expectExact(cells[1], exactChase(runner(10, 0), runner(12, 5), 300, 45));
  });

  test('is reported with the chance to have been caught over time', async () => {
    const { findings, figures } = await reportOf(trip(chase({ time: '2 dakika', head_start: '300 ft', runs: 200 })));
    expect(findings).toMatch(/closes a head start of 300 ft within 2 dakika in [\d.]+%/);
    expect(figures[0].panels[0].points.map(({ at }) => at)).toEqual([4, 8, 12, 16, 20, 24, 28, 32, 36, 40]);
  });
});

test('a journey is reported in the unit of its scale', async () => {
  expect((await reportOf(trip({ pace: 'hustle', time: '2 saat', runs: 500 }))).findings).toContain(
    'Hustling for 2 saat at a speed of 30 ft, the traveller covers 20 miles.',
  );
});

test.each([
  [{ ...trip({ time: 1 }), rules: '3.5e' }, 'rules: must switch on the rule travel.pace'],
  [trip({}), 'time: is missing'],
  [trip({ time: '3 fortnights' }), 'time: must be a time'],
  [trip({ time: '25 saat' }), 'time: must be within the limit of 1 round to 24 saat'],
  [trip({ time: '1.5 days' }), 'time: must be a whole number of days'],
  [trip({ time: '100 days', creature: { speed: '120 ft' } }), 'limit of 10000 miles'],
  [trip(chase({ time: 5 })), 'head_start: is missing'],
  [trip(chase({ time: 5, head_start: 60 })), 'head_start: needs a unit'],
  [trip({ time: 5, pace: 'run', creature: { con: undefined } }), 'creature.con: is missing'],
])('bad input is refused: %#', (scenario, cause) => {
  expect(refusalOf(scenario)).toContain(cause);
});

test('keys that do nothing are noted', () => {
  const { notes } = planOf(trip({ time: 5, march: '2 saat', head_start: '5 ft', encumbered: true }));
  expect(notes.map((note) => note.split(' does nothing')[0]).sort()).toEqual(['encumbered', 'head_start', 'march']);
});
