import { expect, test } from 'vitest';
import { DUEL, reportOf, reportOn, studyOf } from './support.js';

const killersIn = (figures) => figures.find(({ title }) => title === 'The chance to die of each cause').rows;
const rowOf = (figures, name) => killersIn(figures).find(([victim]) => victim === name)[1];

test('the summary and the page say what killed each creature', async () => {
  const { summary, page, study, figures } = await reportOf(DUEL);
  const percent = Math.round(100 * study.result.cells[0].killed_by.orc.weapon.value);
  expect(summary).toMatch(/All \d+ deaths in the party came from weapons/);
  expect(rowOf(figures, 'orc').value).toBe(`${percent}%`);
  expect(page).toContain('The chance to die of each cause');
});

test('a cell without a creature does not count as one that it survived', async () => {
  const rat = { hp: 1, ac: 1, attacks: { bite: { bonus: 0, damage: '1' } } };
  const { figures } = await reportOf({
    ...DUEL,
    sides: { party: DUEL.sides.party, rats: { creatures: { rat } } },
    sweep: { 'sides.rats.creatures.rat.count': [2, 3, 4] },
  });
  expect(rowOf(figures, 'rat 3').value).toBe('100%');
});

test('a disease gets a plain finding', async () => {
  const disease = { maintain: -100, improve: -100, stages: 3 };
  const { findings } = await reportOf({ kind: 'disease', rules: '4e', runs: 50, creature: { hp: 20 }, disease });
  expect(findings).toMatch(/is cured in 100%.*reaches the final state in 0%/);
});

test('mounts sent in alone, and different mounts, are judged apart', async () => {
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
  const { sections } = reportOn({ ...study, outcomes });
  const advice = ({ findings }) => findings.map((text) => /add about (.*) that acts/.exec(text)[1]);
  expect(sections.slice(0, 2).map(advice)).toEqual([
    ['180 XP for each level 8 warhorse', '350 XP for each level 8 hippogriff'],
    ['530 XP for each level 8 warhorse'],
  ]);
  expect(sections[1].title).toContain('sent in alone');
});
