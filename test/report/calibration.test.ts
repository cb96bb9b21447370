import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { calibrationSections } from '../../src/report/findings/calibration/calibration.js';
import { ROOT } from '../support/cli.js';
import { reportOn, studyOf } from './support.js';

let study: Awaited<ReturnType<typeof studyOf>>;
beforeAll(async () => {
  study = await studyOf(readFileSync(join(ROOT, 'scenarios/calibration.yaml'), 'utf8'), ['runs=2']);
});

const about = (value) => ({ value, low: value - 0.001, high: value + 0.001, n: 1000 });
const KEPT = { base: 0.995, 'two levels up': 0.9 };

/** The 4e part, with figures that keep every promise but for those given. */
function sectionsWith(wins = {}) {
  const part = study.outcomes
    .filter(({ facts }) => facts.rules.base.name === '4e')
    .map(({ cell, facts }) => {
      const win = about(wins[`${facts.partyLevel} ${cell.variant}`] ?? KEPT[cell.variant] ?? 0.7);
      return { facts, cell: { ...cell, metrics: { ...cell.metrics, win, rounds: about(5) } } };
    });
  return calibrationSections([part]);
}

test('the study leads with the promises, and has a row for each at each level', () => {
  const { sections } = reportOn(study);
  expect(sections[0].title).toBe('Does the party fare as the books promise?');
  expect(sections.slice(1, 3).map(({ figures }) => figures[0].rows.length)).toEqual([20, 15]);
});

test('promises that are all kept need no more words', () => {
  expect(sectionsWith()[0]).toMatchObject({ findings: ['Under 4e the party keeps 20 of 20 promises.'], figures: [] });
});

test('a band follows the level, and an interval across its edge decides nothing', () => {
  const [lead] = sectionsWith({ '5 four levels up': 0.5, '11 four levels up': 0.5, '1 two levels up': 0.85 });
  expect(lead.figures[0].rows.map((row) => [row[1], row[3], row[5]])).toEqual([
    ['1', 'at least 85% wins', 'within noise'],
    ['11', '60% to 99% wins', 'missed'],
  ]);
  expect(lead.findings[1]).toMatch(/^At level 11 of 4e it does worse than promised/);
});

test('a miss gets its control, and a cause only where that points the same way', () => {
  const [, { findings }] = sectionsWith({ '21 four levels up': 0.998, '30 four levels up': 0.1 });
  expect(findings[1]).toMatch(
    /plain hit takes 16% .* against 37% at level 1\. In "four up with later damage" it is 70.*keeps/,
  );
  expect(findings[2]).not.toMatch(/plain hit/);
});

test('a study without one of the promised fights is no calibration', () => {
  const part = study.outcomes.filter(
    ({ cell, facts }) => facts.rules.base.name === '4e' && cell.variant !== 'two levels up',
  );
  expect(calibrationSections([part])).toEqual([]);
});
