import { describe, expect, test } from 'vitest';
import { exactDuel } from '../exact/duel.js';
import { exactFall4e } from '../exact/fall.js';
import { exactInjury } from '../exact/injury.js';
import { answerTo, covers, DROPPED, FIGHTER, ORC } from './support.js';

const SEEDS = 600;
/** Over this many seeds a true 95% has a standard error of 0.9 points. */
const [LEAST, MOST] = [0.92, 0.98];

const fall = (feet) => exactFall4e({ hp: 31, feet });
const CASES = {
  fall: {
    flags: ['sweep.feet=[60]', 'variants={higher: {feet: 70}}'],
    exact: [fall(60), fall(70)],
    metrics: ['damage', 'down', 'killed', 'dead'],
  },
  critical: {
    flags: ['variants={gentler: {rules.injury.critical.base_dc: 6}}'],
    exact: [exactInjury(DROPPED), exactInjury({ ...DROPPED, baseDc: 6 })],
    metrics: ['dead', 'dead_if_critical', 'con_lost'],
  },
  duel: {
    flags: ['variants={keen: {sides.party.creatures.fighter.attacks.longsword.bonus: 7}}'],
    exact: [exactDuel('4e', FIGHTER, ORC), exactDuel('4e', { ...FIGHTER, bonus: 7 }, ORC)],
    metrics: ['win'],
  },
};

describe.each([
  ['a fixed number of runs', ['--runs', '400']],
  ['--precision', ['--precision', '0.04']],
])('over many seeds, with %s', (_, length) => {
  test.each(Object.keys(CASES))('the intervals of %s cover the exact answers about 95 times in 100', (name) => {
    const { flags, exact, metrics } = CASES[name];
    const sets = [...flags, `sweep.seed=1..${SEEDS}`].flatMap((flag) => ['--set', flag]);
    const { cells } = answerTo(['run', name, ...sets, ...length]);
    const [bases, variants] = [0, 1].map((odd) => cells.filter((_, index) => index % 2 === odd));
    expect(bases).toHaveLength(SEEDS);
    const shareOf = (some, read, truth) => some.filter((cell) => covers(read(cell), truth)).length / SEEDS;
    const shares = metrics.flatMap((metric) => [
      [metric, shareOf(bases, (cell) => cell.metrics[metric], exact[0][metric])],
      [`${metric} diff`, shareOf(variants, (cell) => cell.differences[metric], exact[1][metric] - exact[0][metric])],
    ]);
    expect(shares.filter(([, share]) => share < LEAST || share > MOST)).toEqual([]);
  });
});

test('a difference too rare for most runs to see is still covered', () => {
  const truth = fall(50).killed - fall(40).killed;
  const sets = ['sweep={feet: [40], seed: 1..300}', 'variants={higher: {feet: 50}}'].flatMap((flag) => ['--set', flag]);
  const gaps = answerTo(['run', 'fall', ...sets, '--runs', '500']).cells.flatMap(
    ({ differences }) => differences.killed ?? [],
  );
  expect(gaps.filter(({ value }) => value === 0).length).toBeGreaterThan(100);
  expect(gaps.filter((gap) => covers(gap, truth)).length / gaps.length).toBeGreaterThan(LEAST);
});
