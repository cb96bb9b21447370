import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PACKS } from '../../src/packs/packs.js';
import { loadRules } from '../../src/scenario/load/files.js';
import { effectsOf } from '../../src/study/impact/effects.js';
import { pairedRates } from '../../src/study/statistics/intervals.js';
import { levelsOf, oppositionDrafts } from '../../src/study/suite/fights.js';
import { levelsAt, monstersAt, topRung } from '../../src/study/suite/opposition.js';
import { crossingOf, setupOf } from '../../src/study/suite/search.js';
import { perilous } from '../support/cli.js';
import { answerTo, ask, unwrapped } from '../workbench/support.js';

const effectIn = ({ effects }, of, metric, name?) =>
  effects.find((one) => one.of === of && one.metric === metric && (name === undefined || one.name === name));
const directionOf = (effect) => (effect.clear ? Math.sign(effect.difference.value) : 0);

const body = { ac: 16, fort: 14, ref: 14, will: 14, attacks: { sword: { bonus: 6, damage: '1d8+3' } } };
const hero = { ...body, hero: true, hp: 30, level: 3 };
const sides = {
  party: { creatures: { hero: { ...hero, count: 3 } } },
  foes: { creatures: { orc: { ...body, hp: 38, count: 4 } } },
};
const OWN = {
  'suite/fight.yaml': { rules: '4e', sides },
  'suite/fall.yaml': { kind: 'fall', rules: '4e', creature: { hero: true, hp: 45 }, feet: 60 },
};

describe('on a suite of your own', () => {
  test.each([
    ['escalation-die', 'fight', 'win', 1],
    ['damage-on-a-miss', 'fight', 'win', 1],
    ['morale', 'fight', 'win', 1],
    ['quick-fights', 'fight', 'rounds', -1],
    ['steep-falls', 'fall', 'dead', 1],
  ])('%s moves the %s in the known direction', (rule, scenario, metric, direction) => {
    const result = answerTo(`impact ${rule} --suite suite --runs 300`, OWN);
    expect(directionOf(effectIn(result, 'opposition', metric, scenario))).toBe(direction);
    expect(
      result.effects.filter(({ name, clear }) => clear && name === (scenario === 'fall' ? 'fight' : 'fall')),
    ).toEqual([]);
    expect(Object.values(result.fired).every((count) => count > 0)).toBe(true);
  });

  test('a rule that only shuffles the dice reports nothing', () => {
    const house = {
      again: { when: 'would_deal', effects: { roll_on: 'idle' } },
      idle: { table: { roll: '1d2', rows: { 1: [], 2: [] } } },
    };
    const flipped = { house, 'check.d20': { enabled: true, dice: '21 - 1d20' } };
    const result = answerTo('impact flip.yaml --suite suite --runs 300', { ...OWN, 'flip.yaml': flipped });
    expect(effectIn(result, 'all', 'rounds').difference.value).not.toBe(0);
    expect([result.effects.filter(({ clear }) => clear), result.most]).toEqual([[], null]);
  });

  test('a fault in a rule is blamed on its own line', () => {
    const files = { ...OWN, 'bad.yaml': 'house:\n  zeal:\n    attack: 1\n    per: nothing\n' };
    expect(ask('impact bad.yaml --suite suite', files)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^bad.yaml:4: /),
    });
  });
});

describe('on the standard suite', () => {
  test('a summary, a page and a replay that shows what was measured', () => {
    const { stdout, folder } = ask('impact quick-fights --base 2e --levels 5 --runs 100');
    const read = (end) => readFileSync(join(folder, `reports/impact-quick-fights.${end}`), 'utf8');
    const result = JSON.parse(read('json'));
    expect(stdout.trim().split('\n').length).toBeLessThanOrEqual(25);
    expect(directionOf(effectIn(result, 'all', 'rounds'))).toBe(-1);
    expect(Math.abs(effectIn(result, 'all', 'risk').before - 0.5)).toBeLessThan(0.25);
    expect(result.fired['house.fierce_monsters']).toBeGreaterThan(0);
    expect(result.duels.filter(({ exploit }) => exploit)).toEqual([]);
    expect(read('html')).toContain('The change at each level');

    const { name, metric, trial } = result.most;
    const file = 'reports/impact-quick-fights.suite.yaml';
    expect(unwrapped(stdout)).toContain(`perilous replay ${file} --part '${name}' --variant with --trial ${trial}`);
    const [before, after] = ['base', 'with'].map((variant) => {
      const words = ['replay', file, '--part', name, '--variant', variant, '--trial', String(trial), '--json'];
      return JSON.parse(perilous(words, folder).stdout).metrics[metric];
    });
    expect(Math.sign(after - before)).toBe(directionOf(effectIn(result, 'cell', metric, name)));
    expect(JSON.parse(perilous(['run', file, '--json', '--workers', '1'], folder).stdout).cells).toEqual(result.cells);
  });

  test('a rule that never acts reports nothing, and says so', () => {
    const house = { zeal: { for: { tag: 'nobody' }, attack: 5 } };
    const { stdout, folder } = ask('impact idle.yaml --base hdd --levels 2 --runs 10', { 'idle.yaml': { house } });
    const result = JSON.parse(readFileSync(join(folder, 'reports/impact-idle.json'), 'utf8'));
    expect(result).toMatchObject({ fired: { 'house.zeal': 0 }, most: null, budget: null });
    expect(result.effects.filter(({ clear }) => clear)).toEqual([]);
    expect(stdout).toMatch(/Nothing clearly changes.*house.zeal never acted/s);
  });

  test('a planted exploit is flagged, and a boon buys more monsters', () => {
    const house = {
      dart: { for: 'heroes', creature: { attacks: { dart: { bonus: 20, damage: 1, range: '25 ft' } } } },
      darts: { for: 'heroes', when: 'hit', if: 'ranged', effects: { roll_on: 'woe' } },
      woe: { table: { roll: '1d2', rows: { 1: { damage: 1 }, 2: { die: true } } } },
      zeal: { for: 'heroes', creature: { hp: 'hp * 3 / 2' } },
    };
    const { duels, budget } = answerTo('impact darts.yaml --base hdd --levels 4 --runs 100', {
      'darts.yaml': { house },
    });
    expect(duels[0]).toMatchObject({ exploit: true, how: expect.stringContaining('the dart') });
    expect(budget.levels[0].change.low).toBeGreaterThan(0);
  });

  test('homebrew is set beside the stock classes and abilities', () => {
    const classes = {
      titan: { use: 'fighter', hp: 300, attacks: { doom: { automatic: true, damage: 99 } } },
      twin: { use: 'rogue' },
    };
    const files = { 'brew.yaml': { rules: '3.5e', classes, abilities: { frail: { hp: 'hp / 4' } } } };
    const { seats } = answerTo('impact brew.yaml --levels 3 --runs 150', files);
    const judged = seats.flatMap(({ rivals }) => rivals).filter(({ standing }) => standing !== null);
    expect(judged.map(({ name, standing }) => `${name} ${standing}`)).toEqual([
      'titan above',
      'twin among',
      'frail below',
    ]);
  });
});

test.each([...PACKS.values()].filter(({ stock }) => stock))(
  'every fight of $name compiles at both ends of its ladder',
  (base) => {
    const rules = loadRules([base.name]);
    for (const { opposition, bodyOf } of oppositionDrafts(base, levelsOf(base, 2), false)) {
      const top = topRung(opposition);
      for (const rung of [1, top]) setupOf(bodyOf(monstersAt(opposition, rung)), rules);
      const totals = Array.from({ length: top }, (_, nth) =>
        levelsAt(opposition, nth + 1).reduce((sum, one) => sum + one),
      );
      expect(totals).toEqual(totals.toSorted((one, other) => one - other));
    }
  },
);

test('a crossing is found between rungs, with its interval, or is off the ladder', async () => {
  const line = (zero) => async (rung) => ({ value: rung - zero, low: rung - zero - 2, high: rung - zero + 2, n: 1 });
  const guess = { rung: 3, stride: 1 };
  expect(await crossingOf(50, guess, 9, line(20.25))).toMatchObject({ value: 20.25, low: 18.25, high: 22.25 });
  expect(await crossingOf(50, guess, 9, line(2))).toMatchObject({ value: 2, low: null, high: 4 });
  expect(await crossingOf(50, guess, 9, line(60))).toMatchObject({ value: null, last: 50 });
});

test('a change that would be clear alone is noise among a hundred cells', () => {
  const cell = (nth, gains, losses) => ({
    ...{ name: `cell ${nth}`, subject: `kind ${nth}`, level: 1, about: 'opposition' },
    without: { metrics: { win: { value: 0.5 } } },
    with: { differences: { win: pairedRates((gains - losses) / 1000, gains, losses, 1000) } },
  });
  const quiet = Array.from({ length: 99 }, (_, nth) => cell(nth, 100, 100));
  const isClear = (cells) => effectsOf(cells).some(({ clear }) => clear);
  expect([isClear([cell(99, 124, 76)]), isClear([...quiet, cell(99, 124, 76)])]).toEqual([true, false]);
});

test.each([
  ['impact morael', /did you mean "morale"/],
  ['impact morale --levels 31', /--levels: .* from 1 to 30/],
  ['impact morale --runs 0', /--runs: must be from 1/],
  ['impact fall-save-or-die --base 4e', /two bases/],
])('refuses %s', (words, cause) => {
  expect(ask(words)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});
