import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT, resultOfScenario } from '../support/cli.js';

const LEVELS = [1, 5, 11, 21, 30];
const scenario = parse(readFileSync(join(ROOT, 'scenarios/examples/stock-party.yaml'), 'utf8'));

let cells: unknown[];
function cell(level, variant) {
  cells ??= resultOfScenario({ ...scenario, sweep: { level: LEVELS } }, ['--runs', '400']).cells;
  return cells.find((one) => one.params.level === level && one.variant === variant);
}

test.each(LEVELS)('at level %i it wins a standard encounter at least 99%% of the time, in 3 to 8 rounds', (level) => {
  const { win, rounds } = cell(level, 'base').metrics;
  expect(win.value).toBeGreaterThanOrEqual(0.99);
  expect(rounds.value).toBeGreaterThan(3);
  expect(rounds.value).toBeLessThan(8);
});

test.each([1, 11, 21])('at level %i it pays at least twice as much against monsters four levels above', (level) => {
  expect(cell(level, 'four levels above').differences.cost.low).toBeGreaterThan(cell(level, 'base').metrics.cost.high);
});

test.each([
  [5, 0.35],
  [11, 0.6],
])('at level %i it beats those more than %d of the time, but not always', (level, least) => {
  // It takes thousands of fights to tell 98.7% from 99%.
  const { cells } = resultOfScenario({ ...scenario, sweep: { level: [level] } }, ['--runs', '6000']);
  const { win } = cells.find(({ variant }) => variant === 'four levels above').metrics;
  expect(win.low).toBeGreaterThan(least);
  expect(win.value).toBeLessThan(0.99);
});

test.each(LEVELS)('at level %i those cost it more of its daily powers', (level) => {
  expect(cell(level, 'four levels above').differences.powers_spent.low).toBeGreaterThan(0);
});
