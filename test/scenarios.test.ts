import { expect, test } from 'vitest';
import { perilous } from './support/cli.js';

test('between them, the shipped scenarios fire every rule', () => {
  const { rules } = JSON.parse(perilous(['rules', '--coverage', 'scenarios', '--json']).stdout);
  expect(rules.length).toBeGreaterThan(80);
  expect(rules.filter(({ fired }) => !(fired > 0)).map(({ id }) => id)).toEqual([]);
});

test('the battlefields are fought to a finish', () => {
  const results = perilous(['run', 'scenarios/battlefields', '--runs', '30', '--json']).stdout.trim().split('\n');
  const cells = results.flatMap((line) => JSON.parse(line).cells);
  expect(results).toHaveLength(8);
  expect(cells.map(({ metrics }) => metrics.draw.value)).toEqual(cells.map(() => 0));
});
