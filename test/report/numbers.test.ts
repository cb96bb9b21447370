import { expect, test } from 'vitest';
import { meanOf, minus } from '../../src/report/findings/arithmetic.js';
import { change } from '../../src/report/findings/phrases.js';
import { exact, fixed, inline, writeEstimate } from '../../src/report/numbers.js';

const estimate = (value, half) => ({ value, low: value - half, high: value + half, n: 100 });

test.each([
  [estimate(0.65331, 0.003), 'percent', '65.3% (65.0 to 65.6)'],
  [estimate(0.65331, 0.06), 'percent', '65% (59 to 71)'],
  [estimate(5.21789, 0.04), 'plain', '5.22 (5.18 to 5.26)'],
  [estimate(12345.6, 700), 'plain', '12,300 (11,600 to 13,000)'],
  [estimate(150, 0), 'plain', '150'],
  [{ value: 4, low: null, high: null, n: 1 }, 'plain', '4'],
  [{ value: 0, low: 0, high: 0.0019, n: 2000 }, 'percent', '0% (0.00 to 0.19)'],
  [null, 'plain', '–'],
])('an estimate has only the digits that its interval supports: %#', (given, unit, text) => {
  expect(inline(writeEstimate(given, unit))).toBe(text);
});

test('no number is minus zero, or loses the zeros before its point', () => {
  expect([fixed(-0.001, 1), exact(0), exact(100), exact(1000), exact(-0.5)]).toEqual([
    '0.0',
    '0',
    '100',
    '1,000',
    '-0.5',
  ]);
});

test('a difference is within noise exactly when its interval takes in 0', () => {
  expect(change(estimate(0.02, 0.03), 'percent')).toBe('+2 points (-1 to +5), within noise');
  expect(change(estimate(-0.08, 0.03), 'percent')).toBe('-8 points');
  expect(change(estimate(-0.0223, 0.021), 'percent')).toBe('-2.2 points');
  expect(change({ value: 1, low: null, high: null, n: 1 }, 'plain')).toContain('within noise');
});

test('a mean of cells that share dice is no surer than they are, and a difference is less sure', () => {
  expect(meanOf([estimate(10, 2), estimate(20, 4), null])).toMatchObject({ value: 15, low: 12, high: 18 });
  expect(minus(estimate(20, 3), estimate(10, 4))).toMatchObject({ value: 10, low: 5, high: 15 });
});
