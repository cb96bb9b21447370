import { expect, test } from 'vitest';
import { findScenarios } from '../../src/scenario/load/files.js';
import { coverageOf } from '../../src/study/rules/coverage.js';
import { sampleCells } from '../../src/study/sample-cells.js';
import { DUEL } from '../report/support.js';
import { folderWith, perilous } from '../support/cli.js';
import { planOf } from '../support/scenario.js';

test('each setting names the pack or the file that set it', () => {
  const folder = folderWith({
    'house.yaml': 'attack.charge.attack: 3',
    'a.json': { ...DUEL, rules: ['4e', 'house.yaml'] },
  });
  const { rules } = JSON.parse(perilous(['rules', 'a.json', '--json'], folder).stdout);
  const { settings } = rules.find(({ id }) => id === 'attack.charge');
  expect(settings).toContainEqual({ in: 'a.json', key: 'attack', value: 3, set_by: 'house.yaml' });
  expect(settings).toContainEqual({ in: 'a.json', key: 'enabled', value: true, set_by: '4e' });
});

test('coverage counts what acted, and not what was merely switched on', () => {
  const fired = coverageOf([planOf(DUEL)]);
  expect(fired.get('turn.initiative')).toBe(400);
  for (const id of ['move.elevation', 'mount.targeting', 'fall.severity', 'attack.flanking'])
    expect(fired.get(id), id).toBe(0);
});

test('a sample of a large sweep is small, and has both ends', () => {
  const sample = sampleCells(50_000);
  expect(new Set(sample).size).toBe(12);
  expect([sample[0], sample.at(-1)]).toEqual([0, 49_999]);
});

test('a folder skips results, and includes its subfolders only when asked', () => {
  const folder = folderWith({ 'a.json': DUEL, 'b.json': { kind: 'encounter', cells: [] }, 'deep/c.json': DUEL });
  const stems = (recursive) => findScenarios(folder, () => {}, recursive).map(({ stem }) => stem);
  expect(stems(false)).toEqual(['a']);
  expect(stems(true)).toEqual(['a', 'c']);
});
