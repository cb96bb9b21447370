import { beforeAll, describe, expect, test } from 'vitest';
import { verdictOf } from '../../src/report/verdict/card.js';
import { atMost, howOften } from '../../src/report/verdict/odds.js';
import { wilson } from '../../src/study/statistics/intervals.js';
import { judge } from '../../src/study/verdict.js';
import { armOf } from '../support/scenario.js';
import { DUEL, reportOf, studyOf } from './support.js';

test.each([
  [1111, 10_000, 'about 1 fight in 9'],
  [3400, 10_000, 'about 1 fight in 3'],
  [4000, 10_000, 'about 4 fights in 10'],
  [5200, 10_000, 'about half of all fights'],
  [9400, 10_000, 'about 9 fights in 10'],
  [9990, 10_000, 'nearly every fight'],
  [370, 10_000, 'about 1 fight in 25'],
  [137, 10_000, 'about 1 fight in 70'],
  [70, 100_000, 'about 1 fight in 1,500'],
  [2, 1000, 'very roughly 1 fight in 500'],
  [500, 500, 'every one of 500 fights'],
])('%i of %i is %s', (count, runs, words) => {
  expect(howOften(wilson(count, runs))).toBe(words);
});

test('the bound on what was never seen is never rounded in its favour', () => {
  // With no event, Wilson's upper bound is 3.84 / (n + 3.84): 1 in 261.3, 1 in 27.0 and 1 in 1.3.
  expect([1000, 100, 1].map((runs) => atMost(wilson(0, runs)))).toEqual(['under 1 in 250', 'under 1 in 25', null]);
});

describe('a verdict', () => {
  const RUNS = 900;
  const fights = {};
  const against = (count, offset) => ({
    rules: '4e',
    runs: 1,
    level: 5,
    sides: {
      party: { creatures: { wizard: { use: 'wizard' }, Mira: { use: 'cleric' } } },
      foes: { level_offset: offset, creatures: { brute: { use: 'brute', count } } },
    },
  });
  beforeAll(async () => {
    for (const [name, scenario] of Object.entries({ standard: against(2, 0), hard: against(2, 3), typed: DUEL }))
      fights[name] = { ...(await studyOf(scenario)).outcomes[0], program: armOf(scenario).program };
  });

  /** The verdict on a fight, had its tallies been these. */
  function verdictIf(fight, counts, deaths = {}, runs = RUNS) {
    const rates = (of) => Object.fromEntries(Object.entries(of).map(([name, count]) => [name, wilson(count, runs)]));
    const { cell, facts, program } = fights[fight];
    const risk = Math.max(counts.any_death ?? 0, counts.loss ?? 0);
    const metrics = {
      ...cell.metrics,
      ...rates({ any_death: 0, any_down: 0, all_dead: 0, loss: 0, draw: 0, any_lost: 0, risk, ...counts }),
    };
    const killed_by = Object.fromEntries(Object.entries(deaths).map(([name, causes]) => [name, rates(causes)]));
    return verdictOf({ facts, cell: { ...cell, runs, metrics, killed_by, verdict: judge(metrics, program) } });
  }

  test.each([
    [
      { any_death: 100 },
      { wizard: { fall: 80, weapon: 5 }, Mira: { weapon: 15 }, 'brute 1': { spell: 900 } },
      'Someone dies in about 1 fight in 9, usually the wizard, usually from a fall.',
    ],
    [
      { any_death: 100 },
      { wizard: { fall: 26, weapon: 26 }, Mira: { fall: 22, weapon: 26 } },
      'Someone dies in about 1 fight in 9.',
    ],
    [
      { any_death: 200 },
      { Mira: { drowning: 90, weapon: 55, fall: 55 } },
      'Someone dies in about 1 fight in 5, usually Mira, most often by drowning.',
    ],
    [
      { any_death: 100, all_dead: 90, loss: 90 },
      { wizard: { spell: 100 }, Mira: { spell: 90 } },
      'Someone dies in about 1 fight in 9, usually the whole party, usually from spells. The party is defeated in about 1 fight in 10.',
    ],
    [{ any_death: 3 }, { wizard: { fall: 3 } }, 'Someone dies in very roughly 1 fight in 300.'],
    [{}, {}, 'Nobody dies in any of 900 fights, so the risk is under 1 in 200.'],
    [
      { draw: 900 },
      {},
      'Nobody dies in any of 900 fights, so the risk is under 1 in 200. Nobody wins any of 900 fights.',
    ],
  ])('names a victim and a cause only where one clearly leads: %j', (counts, deaths, headline) => {
    expect(verdictIf('standard', counts, deaths).headline).toBe(headline);
  });

  test('does not call a lost fight safe, nor grade a handful of fights', () => {
    expect(verdictIf('standard', {}).label).toBe('Safe');
    expect(verdictIf('standard', { loss: 800 }).label).toBe('Lethal');
    expect(verdictIf('standard', {}, {}, 10)).toMatchObject({
      grade: null,
      headline: expect.stringMatching(/^Too few fights/),
    });
  });

  test.each([
    ['standard', { any_death: 10 }, RUNS, /calls it standard \(400 XP.*The dice agree/],
    ['standard', { any_death: 200 }, RUNS, /more dangerous/],
    ['standard', { any_death: 50 }, RUNS, /too close to say/],
    ['standard', {}, 10, /party of 2\)\.$/],
    ['hard', { any_down: 20 }, RUNS, /calls it hard \(700 XP.*gentler/],
    ['hard', { any_down: 500 }, RUNS, /The dice agree/],
    ['typed', {}, RUNS, /no rating, as not every enemy has XP/],
  ])('holds the book against the dice: %s, %j', (fight, counts, runs, words) => {
    expect(verdictIf(fight, counts, {}, runs).book).toMatch(words);
  });
});

test('the verdict leads the page and the terminal', async () => {
  const { document, summary } = await reportOf(DUEL);
  const headline = document.querySelector('main > section:first-child .headline').textContent;
  expect(headline).toMatch(/^The party is defeated in about 1 fight in \d\. The knight dies in .* from weapons/);
  expect(summary.split('\n').slice(3, 5)).toEqual(['The verdict: Deadly', `- ${headline}`]);
});

test('a sweep with variants says what matters most, and what does not matter', async () => {
  const orc = 'sides.orcs.creatures.orc';
  const { findings, sections } = await reportOf({
    ...DUEL,
    sweep: { [`${orc}.will`]: [10, 20], [`${orc}.count`]: [1, 3] },
    variants: { feeble: { [`${orc}.attacks.axe.damage`]: '1' } },
  });
  expect(sections[0].findings[0]).toMatch(
    /^"feeble" raises the party's chance to win from \d+% to [\d.]+% at .*orc count 3, where it matters most\.$/,
  );
  expect(findings).toMatch(
    /^As written: at best someone dies in about 1 fight in \d; at worst someone dies in [^.]*\.$/m,
  );
  expect(findings).toMatch(/orc count moves the chance that someone dies the most: .* at 1 to .* at 3\./);
  expect(findings).toContain('What orc will does to the chance that someone dies is within noise.');
  expect(findings).toContain('Of 4 cells, that is higher in 4.');
});
