import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { INLINE_RUNNER } from '../../src/runner/runner.js';
import { runStudy } from '../../src/study/study.js';
import { nudgesOf } from '../../src/study/workbench/nudges.js';
import { weighPlan } from '../../src/study/workbench/weights.js';
import { exactDuel } from '../exact/duel.js';
import { exactInjury } from '../exact/injury.js';
import { armOf, planOf } from '../support/scenario.js';
import { answerTo, ask, DROPPED, FIGHTER, FORD, isNear, MOUNT_STUDY, ORC, unwrapped } from './support.js';

const find = ({ weights }, id, side = null) => weights.find((one) => one.id === id && one.side === side);

describe('against exact answers', () => {
  test('the statistics of a duel, in points and in +1 to hit', () => {
    const result = answerTo('weights duel --runs 30000');
    const base = exactDuel('4e', FIGHTER, ORC).win;
    const gain = (fighter, orc) => exactDuel('4e', { ...FIGHTER, ...fighter }, { ...ORC, ...orc }).win - base;
    const exact = [
      ['to_hit', 'party', gain({ bonus: 7 })],
      ['damage', 'party', gain({ flat: 5 })],
      ['ac', 'party', gain({ ac: 18 })],
      ['hp', 'party', gain({ hp: 33 })],
      ['initiative', 'party', gain({ initiative: 2 })],
      ['to_hit', 'orcs', gain({}, { bonus: 6 })],
      ['hp', 'orcs', gain({}, { hp: 31 })],
    ];
    const misses = exact.filter(([id, side, effect]) => {
      const weight = find(result, id, side);
      return !isNear(weight.effect, effect) || !isNear(weight.in_to_hit, effect / exact[0][2]);
    });
    expect(misses).toEqual([]);
    const sizes = result.weights.map(({ effect }) => Math.abs(effect.value));
    expect(sizes).toEqual(sizes.toSorted((one, other) => other - one));
    expect([find(result, 'attack.flanking'), find(result, 'turn.initiative')]).toEqual([undefined, undefined]);
  });

  test('the rules of a tended recovery, where there is no attack to measure by', () => {
    const result = answerTo('weights critical --variant tended --runs 20000');
    const deaths = (more) => exactInjury({ ...DROPPED, heal: 6, ...more }).dead;
    expect(result.metric_name).toBe('dead');
    expect(isNear(find(result, 'injury.tending').effect, deaths({ heal: undefined }) - deaths())).toBe(true);
    expect(isNear(find(result, 'fort', 'the creature').effect, deaths({ fort: 5 }) - deaths())).toBe(true);
    expect(isNear(find(result, 'con', 'the creature').effect, deaths({ con: 16 }) - deaths())).toBe(true);
    expect(result.weights.filter((one) => one.in_to_hit !== null)).toEqual([]);
  });
});

test('each weight is what the same change gives when a file makes it', () => {
  const hero = { hero: true, hp: 30, ac: 16, fort: 3, ref: 1, will: 1, con: 12, initiative: 1, speed: '6 squares' };
  const attacks = (bonus = 5, damage = '1d8+2', dc = 12) => ({
    sword: { bonus, damage, hit: [{ attack: 'kick' }] },
    kick: { bonus, damage, action: 'follow_up' },
    breath: { save_dc: dc, vs: 'fort', damage, use: 'recharge', recharge: 5, range: '30 ft' },
  });
  const at = 'sides.party.creatures.hero';
  const changes = {
    to_hit: { [`${at}.attacks`]: attacks(6) },
    damage: { [`${at}.attacks`]: attacks(5, '1d8+3') },
    save_dc: { [`${at}.attacks`]: attacks(5, '1d8+2', 13) },
    ...Object.fromEntries(['ac', 'fort', 'initiative'].map((key) => [key, { [`${at}.${key}`]: hero[key] + 1 }])),
    hp: { [`${at}.hp`]: 33 },
    con: { [`${at}.con`]: 14 },
    speed: { [`${at}.speed`]: '7 squares' },
  };
  const sides = { ...FORD.sides, party: { creatures: { hero: { ...hero, count: 2, attacks: attacks() } } } };
  const variants = { ...changes, off: { 'rules.attack.critical': false } };
  const files = { 'fight.yaml': { ...FORD, sides, distance: '65 ft', runs: 300, variants } };
  const result = answerTo('weights fight.yaml --metric cost', files);
  const [, ...cells] = answerTo('run fight.yaml', files).cells;
  const weighed = [...Object.keys(changes).map((id) => find(result, id, 'party')), find(result, 'attack.critical')];
  expect(weighed.map(({ effect }) => effect)).toEqual(cells.map(({ differences }) => differences.cost));
});

describe('a statistic is what typing it gives', () => {
  const beast = (bonus = 4, flat = 1) => ({
    claw: { bonus, damage: `1d4+${flat}` },
    gore: { bonus, damage: `1d8+${flat}`, charge: true },
    maul: { routine: ['claw', 'claw', 'gore'], action: 'full_round' },
  });
  const duel = (rules, one, other, more) => ({
    rules,
    sides: { party: { creatures: { one: { hp: 25, ...one } } }, foes: { creatures: { other: { hp: 25, ...other } } } },
    ...more,
  });
  const clawed = { ac: 14, attacks: beast() };
  const toucher = {
    ac: 14,
    attacks: { grasp: { bonus: 2, damage: '1d6', touch: true }, club: { bonus: 5, damage: '1d6' } },
  };
  const oldSchool = { ac: 5, thac0: 18, attacks: { sword: { damage: '1d8' } } };
  const armoured = { ac: 2, ref: 12, attacks: { sword: { bonus: 4, damage: '1d8+2' } } };
  const steps = {
    first: { sides: { foes: { creatures: { other: { hp: 9, ...clawed } } } } },
    pit: { fall: { feet: 10 } },
  };
  const day = {
    kind: 'day',
    rules: '3.5e',
    sides: { party: { creatures: { one: { hp: 25, hero: true, ...clawed } } } },
    steps,
  };

  test.each([
    ['to_hit', 'in a routine and a charge', duel('3.5e', clawed, clawed, { distance: '30 ft' }), 'attacks', beast(5)],
    [
      'damage',
      'in a routine and a charge',
      duel('3.5e', clawed, clawed, { distance: '30 ft' }),
      'attacks',
      beast(4, 2),
    ],
    ['ac', 'against a touch', duel('3.5e', clawed, toucher), 'ac', 15],
    ['ac', 'where it counts down', duel('2e', oldSchool, oldSchool), 'ac', 4],
    ['ac', 'where it cuts damage', duel('hdd', armoured, armoured), 'ac', 3],
    ['to_hit', 'over a day', day, 'attacks', beast(5)],
    ['hp', 'over a day', day, 'hp', 28],
  ])('%s %s', async (id, _, scenario, key, value) => {
    const plan = planOf({
      ...scenario,
      runs: 200,
      variants: { typed: { [`sides.party.creatures.one.${key}`]: value } },
    });
    const { result } = await weighPlan(plan, INLINE_RUNNER, { metric: 'cost' });
    const { cost } = (await runStudy(plan, INLINE_RUNNER)).result.cells[1].differences;
    expect(find(result, id, 'party').effect).toEqual(cost);
  });
});

test('a house rule is weighed like any other', () => {
  const house = { rules: '4e', house: { zeal: { for: 'everyone', attack: 2 } } };
  expect(
    find(answerTo('weights duel --set rules=house.yaml --runs 500', { 'house.yaml': house }), 'house.zeal').effect
      .value,
  ).not.toBe(0);
});

test('a counter is weighed with its rule, as one switch', () => {
  const { weights } = answerTo('weights duel --set rules=[4e,escalation-die] --runs 500');
  expect(weights.filter(({ id }) => id.startsWith('house.'))).toMatchObject([
    { id: 'house.escalation', with: ['house.escalation_die'] },
  ]);
});

test('a nudge leaves no stale copy of an attack on the sheet', () => {
  const { program } = armOf({ ...FORD, rules: '4e', level: 11 });
  const { arm } = nudgesOf({ kind: 'encounter', program }).find(({ id, side }) => id === 'damage' && side === 'party');
  const within = (node) =>
    typeof node === 'object' && node !== null ? [node, ...Object.values(node).flatMap(within)] : [];
  const replaced = program.sheets[0].attacks.filter(({ dealsDamage }) => dealsDamage);
  expect(replaced.length).toBeGreaterThan(2);
  expect(within(arm.program.sheets[0]).filter((part) => replaced.includes(part))).toEqual([]);
});

test('it names the rule that matters most, and writes each report', () => {
  const { stdout, folder } = ask('weights duel --runs 5000');
  expect(unwrapped(stdout)).toMatch(/matters most is "[a-z ]+": .* as much as [+-][\d.]+ \(.*\) to hit for party/);
  const read = (extension) => readFileSync(join(folder, `reports/duel.${extension}`), 'utf8');
  const { weights } = JSON.parse(read('json'));
  const rows = parse(read('csv'), { columns: true });
  expect(rows.map((row) => [row.id, Number(row.win_diff)])).toEqual(
    weights.map(({ id, effect }) => [id, effect.value]),
  );
  expect(read('html')).toContain('Rules, switched off');
});

test('a rule that the scenario cannot do without is named, and not weighed', () => {
  const result = answerTo('weights disease --runs 50');
  expect(find(result, 'disease.track')).toBeUndefined();
  expect(result.notes.join()).toContain('disease.track is not weighed');
});

test('to a precision, every effect is that close, with the same bytes on any number of workers', () => {
  const [one, two] = ['1', '2'].map(
    (workers) => ask(`weights duel --precision 0.02 --json --workers ${workers}`).stdout,
  );
  expect(two).toBe(one);
  for (const { effect } of JSON.parse(one).weights) expect(effect.high - effect.low).toBeLessThanOrEqual(0.04);
});

test.each([
  ['duel --metric wins', /did you mean "win"/],
  ['study.yaml --metric xp_worth', /ladder of fights/],
  ['fall --cell 2', /the last is 1/],
])('refuses weights %s', (words, cause) => {
  expect(ask(`weights ${words}`, { 'study.yaml': MOUNT_STUDY })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});
