import { expect, test } from 'vitest';
import { reportOn, studyOf } from './support.js';

const study = await studyOf({
  kind: 'mount',
  rules: '4e',
  runs: 10,
  level: 8,
  sides: {
    party: { creatures: { fighter: { use: 'fighter', count: 2 } } },
    monsters: { creatures: { brute: { use: 'brute', count: 2 } } },
  },
  parts: {
    one: { mount: { use: 'warhorse', actions: 'independent' }, sweep: { 'mount.level_offset': [-3, -2, 0] } },
    two: {},
    three: { extra: { friend: { use: 'fighter' } } },
    four: { mount: { use: 'warhorse' }, extra: { friend: { use: 'fighter' } } },
  },
});

/** The study with these worths, in standard monsters, each known to within 0.1. */
function withWorths(worths) {
  const outcomes = study.outcomes.map(({ cell, facts }, index) => {
    const [value, half] = [worths[index] * facts.standardXp, 0.1 * facts.standardXp];
    const worth = worths[index] === null ? null : { value, low: value - half, high: value + half, n: 10 };
    return { facts, cell: { ...cell, metrics: { ...cell.metrics, xp_worth: worth } } };
  });
  return reportOn({ outcomes, result: { ...study.result, cells: outcomes.map(({ cell }) => cell) } });
}

const verdictsIn = ({ figures }) => figures[0].table.rows.map((row) => row.at(-1));

test('the book is judged by the intervals, on each side of its cut-off', () => {
  const report = withWorths([0.5, 0.75, 0.6, 0, 1, 1]);
  expect(verdictsIn(report)).toEqual(['undercharges', 'is within noise', 'overcharges']);
  const [charged, free] = report.sections[0].findings;
  expect(charged).toContain('Of 2 cases, the book overcharges in 1 and is within noise in 1.');
  expect(charged).toContain('overcharges only at a level gap of 0');
  expect(free).toMatch(
    /more than 2 levels below the party is worth 0.50 \(0.40 to 0.60\).* charges nothing. The book undercharges./,
  );
});

test('a free mount that does harm is not called overcharged', () => {
  expect(verdictsIn(withWorths([-0.5, 0.7, 1, 0, 1, 1]))[0]).toBe('ignores a net burden');
});

test('both controls are reported, and one that fails says so', () => {
  expect(reportOn(study).findings).toContain('Having no mounts is worth exactly 0');
  const { findings } = withWorths([0, 0, 0, 0.5, 1.5, 1]);
  expect(findings).toContain('it should be 0, and is clearly not in 1 of 1 case');
  expect(findings).toContain('an extra hero is worth 1.50 (1.40 to 1.60)');
});

test('a worth that mixes mounts and allies is kept out of the verdict on mounts', () => {
  const { findings, sections } = withWorths([0, 0, 0, 0, 1, 1]);
  expect(findings).not.toContain("shares its rider's actions");
  expect(sections.at(-1).title).toBe('four');
});

test('a study in which no worth was found claims none', () => {
  const { findings, page } = withWorths(Array(6).fill(null));
  expect(findings).not.toMatch(/charges/);
  expect(page).not.toMatch(/NaN|undefined/);
});
