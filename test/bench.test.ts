import { expect, test } from 'vitest';
import { CASES } from '../bench/speed/cases.mjs';
import { regressions, summarise, tableOf } from '../bench/speed/verdict.mjs';

const measured = (id, ...figures) =>
  summarise(
    CASES.find((one) => one.id === id),
    figures.map((figure) => ({ figure, detail: '' })),
  );

test.each([
  ['skirmish', 0.5, 0.4, false],
  ['skirmish', 0.5, 0.37, true],
  ['skirmish', 0.5, 2, false],
  ['skirmish', 0.5, Number.NaN, true],
  ['skirmish', undefined, 0.5, true],
  ['start', 5, 6, false],
  ['start', 5, 7, true],
  ['allocation', 0, 1, false],
  ['allocation', 0, 16, true],
  ['peer', 0.05, 0.01, false],
])('--check of %s, from %s to %s, fails: %s', (id, before, now, fails) => {
  expect(regressions([measured(id, now)], { [id]: before })).toHaveLength(Number(fails));
});

test('a row gives the median, the range, and whether the target is missed', () => {
  expect(tableOf([measured('skirmish', 0.25, 0.1, 0.2)])).toContain('| 1/5 | 1/10 to 1/4 | at least 1/3: **missed** |');
  expect(tableOf([measured('start', 5)])).toContain('| 5 | one pass | at most 9 |');
});
