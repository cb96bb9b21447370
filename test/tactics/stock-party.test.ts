import { beforeAll, expect, test } from 'vitest';
import { resultOf } from '../support/cli.js';

let cells: unknown[];
beforeAll(() => {
  cells = resultOf(['stock-party', '--runs', '300']).cells;
});

const cell = (level, variant) => cells.find((one) => one.params.level === level && one.variant === variant);

test.each([1, 11, 21])(
  'at level %i it wins a standard encounter at least 95%% of the time, in 3 to 9 rounds',
  (level) => {
    const { win, rounds } = cell(level, 'base').metrics;
    expect(win.low).toBeGreaterThan(0.95);
    expect(rounds.value).toBeGreaterThan(3);
    expect(rounds.value).toBeLessThan(9);
  },
);

test.each([1, 11, 21])('at level %i it pays at least twice as much against monsters four levels above', (level) => {
  expect(cell(level, 'four levels above').differences.cost.low).toBeGreaterThan(cell(level, 'base').metrics.cost.high);
});
