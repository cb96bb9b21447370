import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PACKS } from '../../src/packs/packs.js';
import { INLINE_RUNNER } from '../../src/runner/runner.js';
import { replayTrial } from '../../src/study/replay/replay.js';
import { runStudy } from '../../src/study/study.js';
import { exactDay } from '../exact/day.js';
import { reportOf, studyOf } from '../report/support.js';
import { planAt, planIn, refusalOf } from '../scenario/support.js';
import { folderWith, perilous, ROOT, resultOf, resultOfScenario } from '../support/cli.js';
import { planOf } from '../support/scenario.js';
import { expectExact } from './support.js';

const KNIGHT = { hp: 32, ac: 17, bonus: 6, sides: 8, flat: 4 };
const ORC = { hp: 16, ac: 15, bonus: 5, sides: 12, flat: 3 };
const WOLF = { hp: 20, ac: 13, bonus: 7, sides: 6, flat: 2 };

const block = ({ hp, ac, bonus, sides, flat }) => ({
  hp,
  ac,
  attacks: { blow: { bonus, damage: `1d${sides}+${flat}` } },
});
const against = (creature) => ({ sides: { foes: { creatures: { foe: creature } } } });
const dayOf = (steps, rest = {}, knight = {}) => ({
  kind: 'day',
  rules: '4e',
  runs: 200,
  sides: { party: { creatures: { knight: { ...block(KNIGHT), con: 10, ...knight } } } },
  steps,
  ...rest,
});
const [orc, wolf] = [against(block(ORC)), against(block(WOLF))];
const STOCK = {
  party: { creatures: { fighter: { use: 'fighter' }, cleric: { use: 'cleric' }, wizard: { use: 'wizard' } } },
};

test('a chain of fights, a fall and rests gives the exact answers, with surges, with a reserve and with neither', () => {
  const steps = { orc, lunch: { rest: 6 }, pit: { fall: { feet: 20 } }, tea: { rest: 10 }, wolf };
  const variants = {
    surges: { 'sides.party.creatures.knight.surges': 2 },
    reserve: { 'rules.reserve.convert': { enabled: true, percent_of_hp: 50 } },
  };
  const { cells } = resultOfScenario(dayOf(steps, { variants, runs: 30_000 }), ['--workers', '1']);
  const chain = [{ foe: ORC }, { minutes: 6 }, { feet: 20 }, { minutes: 10 }, { foe: WOLF }];
  const pools = [
    { reserve: 0, surges: 0 },
    { reserve: 0, surges: 2 },
    { reserve: 16, surges: 0 },
  ];
  for (const [index, cell] of cells.entries()) expectExact(cell, exactDay({ ...KNIGHT, ...pools[index] }, chain));
  expect(cells[0].killed_by.knight.fall.value).toBeGreaterThan(0);
});

test.each([['4e'], ['3.5e'], [['3.5e', 'injury']]])(
  'under %s, a day of one fight ends as the encounter does',
  (rules) => {
    const foes = { creatures: { foe: { use: 'brute', count: rules === '4e' ? 5 : 2 } } };
    const party = { ...STOCK.party, tactics: { dailies: 1 } };
    const parts = {
      fight: { kind: 'encounter', sides: { party, foes } },
      day: { kind: 'day', sides: { party }, steps: { only: { sides: { foes } } } },
    };
    const [fight, day] = resultOfScenario({ rules, level: 3, runs: 3000, parts }, ['--workers', '1']).cells;
    for (const [one, other] of [
      ['win', 'finished'],
      ['deaths', 'deaths'],
      ['rounds', 'rounds'],
    ]) {
      const [a, b] = [fight.metrics[one], day.metrics[other]];
      expect(Math.abs(a.value - b.value), one).toBeLessThan(Math.hypot(a.high - a.low, b.high - b.low));
    }
  },
);

describe('dice', () => {
  const rollsIn = (scenario, step, variant = 0) =>
    replayTrial(planOf(scenario).cells[0], variant, 3)
      .events.filter(({ when, roll }) => when.startsWith(`${step}: `) && roll)
      .map(({ creature, roll }) => `${creature} ${roll.natural}`);
  const tough = { hp: 999 };

  test('two steps that are alike roll differently', () => {
    const scenario = dayOf({ one: orc, two: orc }, {}, tough);
    expect(rollsIn(scenario, 'one')).not.toEqual(rollsIn(scenario, 'two'));
  });

  test('a step keeps its dice when another is removed, and only steps of one name are compared', async () => {
    const scenario = dayOf({ one: orc, two: wolf, three: orc }, { variants: { short: { 'steps.two': null } } }, tough);
    expect(rollsIn(scenario, 'three', 1)).toEqual(rollsIn(scenario, 'three', 0));
    const { differences } = (await studyOf(scenario)).result.cells[1];
    expect(differences.step_1_hp_left.value).toBe(0);
    expect(Object.keys(differences)).not.toContain('step_2_hp_left');
  });

  test('a trial leaves nothing behind: replays add up to the run', async () => {
    const plan = planAt('delve', ['runs=12']);
    const [{ metrics }] = (await runStudy(plan, INLINE_RUNNER)).result.cells;
    const replays = Array.from({ length: 12 }, (_, trial) => replayTrial(plan.cells[0], 0, trial).metrics);
    for (const [name, { value }] of Object.entries(metrics))
      expect(replays.reduce((sum, one) => sum + one[name], 0) / 12, name).toBeCloseTo(value, 4);
  });
});

describe('every base, alone and under the injury rules', () => {
  const bases = [...PACKS.values()].filter(({ stock }) => stock).map(({ name }) => name);

  test.each(bases.flatMap((base) => [[[base]], [[base, 'injury']]]))('%s wears a party down', async (rules) => {
    const fight = against({ use: 'brute' });
    const steps = { one: fight, pit: { fall: { feet: 20 } }, two: fight, night: { rest: 'extended' }, three: fight };
    const scenario = { kind: 'day', rules, runs: 40, level: 3, sides: STOCK, rest_between: 'short', steps };
    const [{ metrics }] = (await studyOf(scenario)).result.cells;
    expect(metrics.step_2_hp_left.value).toBeLessThan(metrics.step_1_hp_left.value);
    expect(metrics.step_4_hp_left.value).toBeGreaterThan(metrics.step_3_hp_left.value);
    expect(metrics.unresolved.value).toBe(0);
  });
});

describe('a fight step', () => {
  test('has a map, places for the party, allies and a level of its own', () => {
    const step = {
      level: 5,
      map: { grid: 'P...F\nP...F' },
      sides: {
        foes: { start: 'F', creatures: { foe: { use: 'brute' } } },
        party: { surprised: true, creatures: { cleric: { at: [2, 1] }, guide: { use: 'rogue', at: [1, 1] } } },
      },
    };
    const sides = { party: { ...STOCK.party, start: 'P' } };
    const plan = planOf({
      kind: 'day',
      rules: '4e',
      level: 2,
      sides,
      steps: { step, plain: against({ use: 'brute' }) },
    });
    const { program } = plan.cells[0].compile(0).arm.itinerary.steps[0];
    expect(program.sheets.map(({ name, level }) => `${name} ${level}`).join()).toBe(
      'fighter 2,cleric 2,wizard 2,guide 5,foe 5',
    );
    expect(program.sides[0]).toEqual({ name: 'party', surprised: true, givesUp: 0, surrenders: false });
  });

  test('uses included creatures, and null removes from them', () => {
    const herd = {
      creatures: { boar: { ...block(ORC), attacks: { ...block(ORC).attacks, tusk: { bonus: 1, damage: 1 } } } },
    };
    const step = against({ use: 'boar', attacks: { blow: null } });
    const plan = planIn({ 'test.yaml': dayOf({ step }, { include: 'herd.yaml' }), 'herd.yaml': herd });
    const { program } = plan.cells[0].compile(0).arm.itinerary.steps[0];
    expect(program.sheets[1].attacks.map(({ name }) => name)).toEqual(['tusk']);
  });
});

describe('bad input', () => {
  const many = Object.fromEntries(Array.from({ length: 31 }, (_, nth) => [`rest ${nth}`, { rest: 1 }]));

  test.each([
    [dayOf({}), 'steps: has no step in it'],
    [dayOf(many), 'steps: is over the limit of 30'],
    [dayOf({ a: { reest: 5 } }), 'steps.a.reest: unknown key; did you mean "rest"?'],
    [dayOf({ a: { victims: 1 } }), 'steps.a: needs one of sides, rest, fall'],
    [dayOf({ a: { ...orc, rest: 5 } }), 'steps.a.rest: cannot share a step with "sides"'],
    [dayOf({ a: { rest: 'long' } }), 'steps.a.rest: must be short, extended or a time'],
    [dayOf({ a: { rest: '31 days' } }), 'limit of 30 days'],
    [dayOf({ a: { fall: { feet: 10 }, who: 'night' } }), 'the party has no "night"; did you mean "knight"?'],
    [dayOf({ a: against({ ac: 3 }) }), 'steps.a.sides.foes.creatures.foe.hp: is missing'],
    [dayOf({ a: { sides: {} } }), 'steps.a.sides: needs a side for the party to fight'],
    [dayOf({ a: { hazard: { bonus: 1, damage: 3 } } }), 'sides.party.creatures.knight.ref: is missing'],
    [
      dayOf({ a: orc }, {}, { ac: undefined }),
      `knight.ac: is missing, and foe's blow is aimed at it (in the step "a")`,
    ],
    [
      dayOf({ a: { sides: { ...orc.sides, party: { creatures: { knight: { hp: 3 } } } } } }),
      'cannot change for one step',
    ],
    [dayOf({ a: orc }, { sides: { ...STOCK, ...orc.sides } }), 'sides.foes: must go in a step'],
  ])('is refused: %#', (scenario, cause) => {
    expect(refusalOf(scenario)).toContain(cause);
  });

  test('in a step is blamed on its own line', () => {
    const text =
      'kind: day\nrules: 4e\nsides: { party: { creatures: { a: { use: fighter } } } }\nsteps:\n  one:\n    sides:\n      foes:\n        creatures:\n          b: { use: brute, speeed: 3 }\n';
    expect(refusalOf(text)).toMatch(/^test.yaml:9: steps.one.sides.foes.creatures.b.speeed: unknown key/);
  });

  test('that does nothing is noted where it stands', () => {
    const { notes } = planOf(dayOf({ a: { ...orc, level: 3 } }, { level: 2, rest_between: 5 }, { hero: true }));
    expect(notes.map((note) => note.split(' does nothing')[0]).sort()).toEqual([
      'level',
      'rest_between',
      'steps.a.level',
    ]);
  });
});

describe('reports', () => {
  test('say how far the party gets, step by step', async () => {
    const { findings, figures, summary } = await reportOf(dayOf({ orc, wolf }));
    expect(findings).toMatch(/^The party finishes [\d.]+% .* of its 2 fights/);
    expect(findings).toContain('stopped most often at "wolf"');
    expect(figures.map(({ title }) => title)).toEqual([
      'Step by step',
      'The chance to be still going',
      'What the party has left',
    ]);
    expect(summary).not.toContain('step_1');
  });

  test('lead with the worth of reserve points, whichever side the base is', async () => {
    const lead = async (base, variant) => {
      const rules = ['4e', { 'reserve.convert': base }];
      const variants = { other: { 'rules.reserve.convert': variant } };
      return (await reportOf(dayOf({ orc, wolf }, { rules, variants, rest_between: 30 }))).sections[0].findings[0];
    };
    expect(await lead(true, false)).toMatch(/^With reserve points .* and without them .*: [+-]\d/);
    expect(await lead(false, true)).toBe(await lead(true, false));
  });

  test('do not credit reserve points with what the rest of the injury rules do', async () => {
    const variants = { injury: { rules: ['4e', 'injury'] } };
    const { findings } = await reportOf(dayOf({ orc, wolf }, { variants }, { fort: 14 }));
    expect(findings).not.toContain('reserve points');
  });
});

test.each(['day', 'travel'])('the %s fixture gives the same bytes from shards, and passes its own bands', (kind) => {
  const folder = folderWith({ 'a.yaml': readFileSync(join(ROOT, 'test/fixtures/format-1', `${kind}.yaml`), 'utf8') });
  const options = ['--workers', '1'];
  for (const shard of ['1/2', '2/2']) perilous(['run', 'a.yaml', '--shard', shard, '--out', '.', ...options], folder);
  const merged = perilous(['merge', 'a.shard-1.json', 'a.shard-2.json', '--json'], folder);
  const whole = resultOf(['a.yaml', ...options], folder);
  expect([whole.kind, JSON.parse(merged.stdout)]).toEqual([kind, whole]);
  expect(perilous(['check', 'a.yaml', ...options], folder).status).toBe(0);
  const metric = kind === 'day' ? 'step_1_passed' : 'caught';
  expect(perilous(['check', 'a.yaml', '--set', `expect.${metric}={ max: 0.02 }`, ...options], folder).status).toBe(1);
});
