import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { loadRules } from '../../src/scenario/load/files.js';
import { wilson } from '../../src/study/statistics/intervals.js';
import { ruleFileOf } from '../../src/study/workbench/rule-file.js';
import { crossingsOf, search, shapeOf } from '../../src/study/workbench/search.js';
import { exactDuel } from '../exact/duel.js';
import { bleedsOut, exactFall4e } from '../exact/fall.js';
import { exactInjury } from '../exact/injury.js';
import { folderWith, perilous, ROOT, resultOf } from '../support/cli.js';
import { answerTo, ask, covers, DROPPED, FIGHTER, isNear, ORC, unwrapped } from './support.js';

const DC = 'rules.injury.critical.base_dc';
const upTo = (low, high, step = 1) => Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);
const nearest = (values, answer, target) =>
  values.map((value) => [value, Math.abs(answer(value) - target)]).sort((one, other) => one[1] - other[1])[0][0];

describe('against exact answers', () => {
  const deathsAt = (baseDc, more) => exactInjury({ ...DROPPED, baseDc, ...more }).dead;

  test.each([0.03, 0.12, 0.25])('the Critical DC at which %d die', (target) => {
    const { value, metric, shape, confirmed } = answerTo(
      `tune critical --vary ${DC}=0..30 --target dead=${target} --runs 10000`,
    );
    expect(value).toBe(nearest(upTo(1, 9), deathsAt, target));
    expect([isNear(metric, deathsAt(value)), shape, confirmed]).toEqual([true, 'rising', true]);
  });

  test("the Critical DC that matches 3.5e's death rate", () => {
    const dropped = {
      kind: 'recovery',
      rules: ['3.5e', 'injury'],
      overflow: 1,
      creature: { hero: true, hp: 9, con: 14, fort: -3 },
    };
    const found = answerTo(`tune dropped.yaml --vary ${DC}=-10..10 --target dead=rules:3.5e --runs 20000`, {
      'dropped.yaml': dropped,
    });
    expect(isNear(found.target, bleedsOut(-1))).toBe(true);
    expect(found.value).toBe(nearest(upTo(-3, 4), (dc) => deathsAt(dc, { fort: -3, overflow: 1 }), bleedsOut(-1)));
  });

  test('a falling response: the hit points of an orc that wins half its duels', () => {
    const wins = (hp) => exactDuel('4e', FIGHTER, { ...ORC, hp }).win;
    const found = answerTo('tune duel --vary sides.orcs.creatures.orc.hp=1..200 --target win=50% --runs 30000');
    expect(found).toMatchObject({ value: nearest(upTo(33, 38), wins, 0.5), shape: 'falling' });
  });

  test.each(['feet=10..300', 'feet=10..300 by 10 ft'])('the least of the heights that play alike: %s', (range) => {
    const killed = (feet) => exactFall4e({ hp: 31, feet }).killed;
    const { value, params, notes } = answerTo([
      'tune',
      'fall',
      '--vary',
      range,
      '--target',
      'killed=0.45',
      '--runs',
      '5000',
    ]);
    expect([value, params, notes]).toEqual([nearest(upTo(10, 300, 10), killed, 0.45), {}, []]);
  });

  test('a mean', () => {
    expect(answerTo('tune fall --vary feet=10..400 --target damage=110 --runs 2000')).toMatchObject({
      value: 200,
      status: 'met',
    });
  });
});

test('a setting that takes fractions is tuned in fractions', () => {
  // The fall leaves 30 of 40 hit points, so the party turns back only if it wants more than three quarters.
  const creature = { hp: 40, ac: 15, attacks: { club: { bonus: 5, damage: 5 } } };
  const day = {
    kind: 'day',
    rules: ['3.5e', { 'fall.damage.dice': 10, 'rest.short': false }],
    sides: { party: { creatures: { walker: creature } } },
    steps: { pit: { fall: { feet: 10 } }, fight: { sides: { foes: { creatures: { rat: { ...creature, hp: 1 } } } } } },
  };
  const found = answerTo('tune day.yaml --vary turn_back.hp_left=0.1..1 --target turned_back=0.9 --runs 20', {
    'day.yaml': day,
  });
  expect(found).toMatchObject({ vary: { step: 0.001 }, bracket: [0.75, 0.751], value: 0.751 });
});

describe('the search, on noisy responses whose answers are known', () => {
  const searching = (chanceAt, last, target, seed) => {
    const random = seedrandom(String(seed));
    const probe = async ({ position, isFull }) => {
      const n = isFull ? 2000 : 200;
      let count = 0;
      for (let trial = 0; trial < n; trial++) if (random() < chanceAt(position)) count++;
      return { position, isFull, estimate: wilson(count, n) };
    };
    return search(last, target, probe, () => {});
  };
  const overSeeds = (chanceAt, last, target) =>
    Promise.all(upTo(1, 60).map((seed) => searching(chanceAt, last, target, seed)));

  test('lands within noise of the target on a slope far gentler than the noise, and calls it monotonic', async () => {
    const chanceAt = (position) => 0.2 + position / 2000;
    for (const { nearest, measurements } of await overSeeds(chanceAt, 1000, 0.5)) {
      expect(Math.abs(chanceAt(nearest.position) - 0.5)).toBeLessThan(0.04);
      expect([nearest.isFull, shapeOf(measurements)]).toEqual([true, 'rising']);
    }
  });

  test('finds both crossings of a hill, and answers with the lower', async () => {
    const hill = (position) => 0.9 - Math.abs(position - 12) * 0.07;
    for (const { nearest, measurements } of await overSeeds(hill, 24, 0.41))
      expect([nearest.position, shapeOf(measurements), crossingsOf(measurements, 0.41).length]).toEqual([
        5,
        'not_monotonic',
        2,
      ]);
  });

  test('climbs a peak that lies between the points of its survey', async () => {
    const peak = (position) => Math.max(0.1, 0.9 - Math.abs(position - 45) * 0.08);
    for (const { nearest } of await overSeeds(peak, 120, 0.82)) expect(nearest.position).toBe(44);
  });

  test('seldom sees a shape in noise alone', async () => {
    const shapes = (await overSeeds(() => 0.3, 100, 0.6)).map(({ measurements }) => shapeOf(measurements));
    expect(shapes).not.toContain('not_monotonic');
    expect(shapes.filter((shape) => shape === 'flat').length).toBeGreaterThan(50);
  });
});

describe('what it says', () => {
  test('the answer is confirmed on other dice than those of the search', () => {
    const { value, metric, curve } = answerTo(`tune critical --vary ${DC}=0..20 --target dead=0.2 --runs 3000`);
    const on = (seed) =>
      answerTo(['run', 'critical', '--runs', '3000', '--set', `${DC}=${value}`, '--seed', seed]).cells[0].metrics.dead;
    expect(curve.find((point) => point.value === value).metric).toEqual(on('1'));
    expect(metric).toEqual(on('1 confirm'));
    expect(metric).not.toEqual(on('1'));
  });

  test('a target that lies outside the interval of the answer is not called met', () => {
    const { status, metric } = answerTo(`tune critical --vary ${DC}=0..10 --target dead=0.135 --runs 4000`);
    expect([status, covers(metric, 0.135)]).toEqual(['between', false]);
  });

  test('a target out of reach has no value, and no rule file is written', () => {
    const words = `tune critical --vary ${DC}=0..6 --target dead=0.9 --runs 2000`;
    expect(answerTo(words)).toMatchObject({ value: null, nearest: 6, status: 'out_of_reach', rule_file: null });
    const { stdout, folder } = ask(`${words} --write tuned.yaml`);
    expect(unwrapped(stdout)).toMatch(
      /out of reach: from 0 to 6, the chance to die stays below 90%.*try a wider one.*Did not write/,
    );
    expect(existsSync(join(folder, 'tuned.yaml'))).toBe(false);
  });

  test('a response that rises and falls is warned of', () => {
    const { stdout } = ask('tune skirmish --vary sides.orcs.creatures.orc.count=1..16 --target rounds=5 --runs 400');
    expect(unwrapped(stdout)).toMatch(/not monotonic.*passes the target between \d and \d and between \d+ and \d+/);
  });

  test('so is a path that does not move the metric', () => {
    const { stdout } = ask('tune duel --vary sides.orcs.creatures.orc.will=1..9 --target win=0.2 --runs 400');
    expect(unwrapped(stdout)).toMatch(/out of reach.*win does not clearly move/);
  });

  test('it has the same bytes on any number of workers, also to a precision', () => {
    const [one, three] = ['1', '3'].map(
      (workers) =>
        ask(
          `tune critical --variant tended --vary ${DC}=0..40 --target dead=0.1 --precision 0.02 --json --workers ${workers}`,
        ).stdout,
    );
    expect(three).toBe(one);
    expect(JSON.parse(one)).toMatchObject({ variant: 'tended', notes: [] });
  });

  test('its reports hold the curve and the command', () => {
    const { folder } = ask(`tune critical --vary ${DC}=0..8 --target dead=10% --runs 1000 --out out`);
    const read = (extension) => readFileSync(join(folder, `out/critical.${extension}`), 'utf8');
    const rows = read('csv').trim().split('\n');
    expect(rows[0]).toBe(`style,stage,${DC},n,dead,dead_low,dead_high,target,status`);
    expect(rows).toHaveLength(1 + JSON.parse(read('json')).curve.length + 1);
    expect(read('html')).toContain('<svg');
    expect(read('html')).toContain(`perilous tune critical --runs 1000 --vary ${DC}=0..8 --target dead=0.1`);
  });
});

describe('the rule file', () => {
  const files = {
    'house.yaml': {
      rules: ['3.5e', 'injury'],
      injury: { critical: { dc_per_round: 2, base_dc: 12 }, tending: false },
      'condition.effects.table.dazzled': null,
    },
    'dropped.yaml': {
      kind: 'recovery',
      rules: 'house.yaml',
      overflow: 6,
      creature: { hero: true, hp: 19, con: 14, fort: 4 },
    },
  };
  const words = `tune dropped.yaml --vary ${DC}=0..20 --target dead=0.2 --runs 2000 --set rules.injury.serious.improve_by=3 --json`;

  test.each(['tuned.yaml', 'tuned.json'])('%s alone plays as the tuned rules did', (name) => {
    const { stdout, folder } = ask(`${words} --write ${name}`, files);
    const { metric } = JSON.parse(stdout);
    const { cells } = resultOf(
      ['dropped.yaml', '--set', `rules=${name}`, '--runs', '2000', '--seed', '1 confirm'],
      folder,
    );
    expect(cells[0].metrics.dead).toEqual(metric);
    expect(readFileSync(join(folder, name), 'utf8')).not.toContain('house.yaml');
  });

  const HOUSE_RULES = readdirSync(join(ROOT, 'house-rules')).filter((name) => name.endsWith('.yaml'));
  test.each([
    ['2e'],
    ['hdd'],
    ['3.5e', 'dunya'],
    ...HOUSE_RULES.map((name) => join(ROOT, 'house-rules', name)).map((path) => [
      /^rules: (\S+)$/m.exec(readFileSync(path, 'utf8'))?.[1] ?? '4e',
      path,
    ]),
  ])('keeps every setting of %s %s', (...layers) => {
    const rules = loadRules(layers);
    const tuned = join(folderWith({ 'tuned.yaml': ruleFileOf(rules) }), 'tuned.yaml');
    expect(JSON.stringify(loadRules([tuned]).settings)).toBe(JSON.stringify(rules.settings));
  });

  test('replaces a file only when forced, and never the scenario', () => {
    const { status, stderr, folder } = ask(`${words} --write house.yaml`, files);
    expect([status, stderr]).toEqual([2, expect.stringContaining('already exists')]);
    const forced = (name) => perilous([...words.split(' '), '--write', name, '--force', '--workers', '1'], folder);
    expect(forced('dropped.yaml')).toMatchObject({ status: 2, stderr: expect.stringContaining('the scenario itself') });
    expect(forced('house.yaml').status).toBe(0);
    expect(readFileSync(join(folder, 'house.yaml'), 'utf8')).toMatch(/^# Tuned by: perilous tune/);
  });
});

test.each([
  ['duel --vary hp --target win=0.5', /PATH=LOW..HIGH/],
  ['fall --vary feet=90..10 --target dead=0.5', /must run upwards/],
  ['fall --vary feet=10..90 --target dead', /METRIC=VALUE/],
  ['fall --vary feet=10..90 --target ded=0.5', /did you mean "dead"/],
  ['fall --vary feet=10..90 --target dead=50', /is a rate, from 0 to 1/],
  ['fall --vary feat=10..90 --target dead=0.5', /did you mean "feet"/],
  ['fall --vary runs=10..90 --target dead=0.5', /cannot be tuned/],
  ['fall --vary feet=10..90 --target dead=rules:3.5e', /only stock creatures/],
  ['fall --vary feet=10..90 --target dead=0.5 --write x.yaml', /not a setting under "rules"/],
  [`critical --vary ${DC}=0..9 --target dead=0.1 --write lost/x.yaml`, /cannot be written/],
  [`critical --vary ${DC}=0..9 --target dead=0.1 --variant lost`, /no variant "lost"/],
  [
    'duel --vary sides.orcs.creatures.orc.hp=0..9 --target win=0.5',
    /--vary, at 0: .*hp: must be a whole number from 1/,
  ],
  ['duel --vary sides.orcs.creatures.ogre.hp=1..9 --target win=0.5', /has no "ogre"/],
  ['duel --vary sides.orcs.creatures.orc.hp=1..9 --target any_critical=0.5', /needs injury/],
])('refuses tune %s', (words, cause) => {
  expect(ask(`tune ${words}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});
