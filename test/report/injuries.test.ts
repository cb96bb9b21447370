import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { RULINGS } from '../../src/packs/rulings.js';
import { chance, change } from '../../src/report/findings/phrases.js';
import { reportOf } from './support.js';

const INJURY = ['3.5e', 'injury'];
const patient = {
  kind: 'recovery',
  runs: 2000,
  creature: { hero: true, level: 2, hp: 19, con: 14, fort: 4 },
  overflow: 6,
};

test.each([
  ['a variant', { rules: '3.5e', variants: { x: { rules: INJURY } } }],
  ['the base', { rules: INJURY, variants: { x: { rules: '3.5e' } } }],
  ['a sweep', { sweep: { rules: ['3.5e', INJURY] } }],
  ['a part', { parts: { x: { rules: INJURY }, y: { rules: '3.5e' } } }],
])('the injury rules are set against ordinary dying when they are %s', async (_, layout) => {
  const { findings, study } = await reportOf({ ...patient, ...layout });
  const dead = (isInjured) =>
    study.outcomes.find(({ facts }) => facts.rules.settings.injury.entry.enabled === isInjured).cell.metrics.dead;
  expect(findings).toContain(
    `dies ${chance(dead(true))} of the time under the injury rules, against ${chance(dead(false))} under ordinary dying: -`,
  );
});

test('two different creatures are never set against each other', async () => {
  const { findings } = await reportOf({
    ...patient,
    rules: '3.5e',
    variants: { x: { rules: INJURY, 'creature.fort': 9 } },
  });
  expect(findings).not.toContain('ordinary dying');
});

test.each([
  ['fighter', 1, 'With Heal checks'],
  ['fighter', 2, 'With healing magic'],
  ['cleric', 1, 'With healing magic'],
])('the help of a party led by a %s of level %i is what it can give, potions included', async (use, level, words) => {
  const sides = { party: { creatures: { hero: { use } } }, foes: { creatures: { foe: { use: 'brute' } } } };
  const { findings } = await reportOf({ rules: '3.5e', level, runs: 50, sides, variants: { x: { rules: INJURY } } });
  expect(findings).toContain(words);
});

test('a ruling is named by its setting, whatever its variant is called', async () => {
  const variants = {
    bed_rest: { 'rules.injury.saves.con_lowers_fort': false },
    other: { 'rules.injury.tending.roll_both': false },
    mixed: { 'rules.injury.serious.relapse_adds_round': true, overflow: 0 },
  };
  const { sections, study } = await reportOf({ ...patient, rules: INJURY, variants });
  const [first, rest] = sections[0].findings;
  expect(first).toContain('"saves con lowers fort" set to off takes deaths from');
  expect(first).toContain(change(study.result.cells[1].differences.dead, 'percent'));
  expect(rest).toBe('In that case deaths move only within noise under "tending roll both" set to off.');
});

test('the shipped study tries every injury ruling, and answers each of its questions', async () => {
  const shipped = parse(readFileSync(new URL('../../scenarios/critical-condition.yaml', import.meta.url), 'utf8'));
  const { sections, page } = await reportOf(shipped, ['runs=20']);
  expect(sections.map(({ title }) => title)).toEqual([
    'How many of those who become Critical die?',
    'Do whole fights cost more lives?',
    'Does a hero who drops die more often?',
    'What does surviving cost?',
    'How far does each ruling move the answer?',
    'What killed them? (as written)',
  ]);
  const tried = sections[4].figures[0].table.rows.map(([name]) => name.split(' set to ')[0]);
  const rulings = Object.keys(RULINGS).filter((id) => id.startsWith('injury.'));
  const inWords = rulings.map((id) => `"${id.slice('injury.'.length).replace(/[._]/g, ' ')}"`);
  expect(tried).toEqual(expect.arrayContaining([...inWords, 'bed rest']));
  expect(page).not.toMatch(/NaN|undefined|Infinity/);
});
