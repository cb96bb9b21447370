import { expect, test } from 'vitest';
import { DUEL, reportOf, reportOn, studyOf } from './support.js';

test('the summary and the page say what killed each creature', async () => {
  const { summary, page, study } = await reportOf(DUEL);
  const percent = Math.round(100 * study.result.cells[0].killed_by.orc.weapon.value);
  expect(summary).toMatch(/All \d+ deaths in the party came from weapons/);
  expect(summary).toMatch(new RegExp(`orc +${percent}%`));
  expect(page).toContain('The chance to die of each cause');
});

test('a cell without a creature does not count as one that it survived', async () => {
  const rat = { hp: 1, ac: 1, attacks: { bite: { bonus: 0, damage: '1' } } };
  const { summary } = await reportOf({
    ...DUEL,
    sides: { party: DUEL.sides.party, rats: { creatures: { rat } } },
    sweep: { 'sides.rats.creatures.rat.count': [2, 3, 4] },
  });
  expect(summary).toMatch(/rat 3 +100%\n/);
});

test('a disease gets a plain finding', async () => {
  const disease = { maintain: -100, improve: -100, stages: 3 };
  const { findings } = await reportOf({ kind: 'disease', rules: '4e', runs: 50, creature: { hp: 20 }, disease });
  expect(findings).toMatch(/is cured in 100%.*reaches the final state in 0%/);
});

test('mounts sent in alone, and different mounts, are judged apart and compared', async () => {
  const study = await studyOf({
    kind: 'mount',
    rules: '4e',
    runs: 2,
    level: 8,
    sides: { party: { creatures: { fighter: { use: 'fighter' } } }, foes: { creatures: { brute: { use: 'brute' } } } },
    mount: { use: 'warhorse', actions: 'independent', level_offset: 0 },
    variants: { alone: { 'sides.party.tactics.riding': 'send_in' }, wings: { 'mount.use': 'hippogriff' } },
  });
  const outcomes = study.outcomes.map(({ cell, facts }, index) => {
    const value = [0.5, 1.5, 1][index] * facts.standardXp;
    const worth = { value, low: 0.9 * value, high: 1.1 * value, n: 2 };
    return { facts, cell: { ...cell, metrics: { ...cell.metrics, xp_worth: worth } } };
  });
  const { findings, sections } = reportOn({ ...study, outcomes });
  expect(findings).toContain('averages 1.50 against 0.50 when ridden, or 3.0 times as much');
  expect(findings).toContain('the hippogriff averages 1.00 against 0.50 for the warhorse: higher in 1');
  expect(sections[0].figures[0].table.rows).toHaveLength(1);
  expect(sections[0].findings[0]).toContain('is worth 0.50');
});
