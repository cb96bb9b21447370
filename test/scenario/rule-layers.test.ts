import { expect, test } from 'vitest';
import { planOf } from '../support/scenario.js';
import { FALL, messageOf, planIn, refusalOf } from './support.js';

const under = (rules) => FALL.replace('4e', rules);
const rulesOf = (plan) => plan.cells[0].compile(0).rules;

test('later layers win, whether their keys are nested or dotted, and a path wins over all', () => {
  const text = under(
    '[4e, { fall: { damage: { cap: 5, per_feet: 5 } } }, { fall.damage.cap: 7, fall.acrobatics: false }]',
  );
  const { damage, acrobatics } = rulesOf(planOf(text)).settings.fall;
  expect([damage.cap, damage.per_feet, acrobatics.enabled]).toEqual([7, 5, false]);
  expect(rulesOf(planOf(text, ['rules.fall.damage.cap=9'])).settings.fall.damage.cap).toBe(9);
});

test('a switch and a setting of one rule can share a layer, and a share may be quoted', () => {
  const text = under('[4e, { damage.massive: true, damage.massive.dc: 20, fall.severity.might: "0.1" }]');
  const { damage, fall } = rulesOf(planOf(text)).settings;
  expect([damage.massive.enabled, damage.massive.dc, fall.severity.might]).toEqual([true, 20, 0.1]);
});

test('rule files are found beside the file that names them, and naming one base twice undoes nothing', () => {
  const plan = planIn({
    'test.yaml': under('[house/a.yaml, b.json]'),
    'house/a.yaml': 'rules: [4e, c.yaml]\nfall.acrobatics: false',
    'house/c.yaml': 'fall.damage.cap: 3',
    'b.json': { rules: '4e', fall: { damage: { per_feet: 20 } } },
  });
  const { damage, acrobatics } = rulesOf(plan).settings.fall;
  expect([damage.cap, damage.per_feet, acrobatics.enabled]).toEqual([3, 20, false]);
});

test.each([
  ['injury', /needs a base/],
  ['[4e, 3.5e]', /two bases/],
  ['[injury, 3.5e]', /before the overlay/],
  ['3.5', /did you mean "3.5e"/],
  ['[4e, { dying.countdown: true, dying.death_saves: true }]', /both decide what happens at 0/],
  ['[4e, { fall: { damage: { cap: 1 } }, fall.damage.cap: 2 }]', /is given twice/],
  ['[4e, { fall.damgae: {} }]', /did you mean "damage"/],
  ['[4e, { condition.effects.table.dazed.supersedes: [slowd] }]', /did you mean "slowed"/],
  ['[4e, { condition.effects.table.dazd: null }]', /did you mean "dazed"/],
  ['[4e, { condition.effects.table.Dazed.ac: 1 }]', /write "Dazed" as "dazed"/],
  ['[4e, { fall.acrobatics.skills: [Tumble] }]', /write "Tumble" as "tumble"/],
])('rules: %s is refused on its line', (rules, cause) => {
  const message = refusalOf(under(rules));
  expect(message).toMatch(/^test.yaml:2: rules/);
  expect(message).toMatch(cause);
});

const chain = (length, width) =>
  Object.fromEntries(
    Array.from({ length }, (_, at) => [
      `r${at}.yaml`,
      { rules: at === length - 1 ? '4e' : Array(width).fill(`r${at + 1}.yaml`) },
    ]),
  );

test.each([
  [{ 'r0.yaml': 'rules: 4e\nfall:\n  damage:\n    capp: 3' }, /r0.yaml:4: .*did you mean "cap"/],
  [{ 'r0.yaml': 'format: 2' }, /r0.yaml:1: .*reads format 1/],
  [{ 'r0.yaml': 'rules: r1.yaml', 'r1.yaml': '\nrules: ./r0.yaml' }, /r1.yaml:2: .*includes itself/],
  [chain(12, 1), /limit of 8 deep/],
  [chain(7, 50), /limit of 100 layers/],
])('a fault in a rule file is refused: %#', (files, cause) => {
  expect(messageOf(() => planIn({ 'test.yaml': under('r0.yaml'), ...files }))).toMatch(cause);
});
