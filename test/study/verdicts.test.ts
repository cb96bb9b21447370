import { describe, expect, test } from 'vitest';
import { withHarmlessMarked } from '../../src/import/harmless.js';
import { csvTable } from '../../src/report/csv.js';
import { reportOf, studyOf } from '../report/support.js';
import { folderWith, perilous, resultOfScenario } from '../support/cli.js';

const stock = (...names) => Object.fromEntries(names.map((name) => [name, { use: name }]));
const PARTY = { creatures: stock('fighter', 'rogue', 'cleric', 'wizard') };
const YARD = { grid: '..........\nA.........\nA.......B.\nA.........\nA.........' };
const fight = (foes, more = {}) => ({
  rules: '3.5e',
  level: 3,
  runs: 400,
  sides: { party: PARTY, foes: { creatures: foes } },
  ...more,
});
const cellOf = async (scenario) => (await studyOf(scenario)).result.cells[0];
const RAT = { level: 1, xp: 100, hp: 3, ac: 10, fort: 0, ref: 0, will: 0, attacks: { bite: { bonus: 0, damage: 1 } } };
const SPIRIT = {
  ...RAT,
  hp: 19,
  ac: 13,
  con: 'none',
  damage_reduction: 1000,
  reduction_beaten_by: 'magic',
  damage_percent: { all: 50 },
  attacks: { touch: { bonus: 3, touch: true, hit: { ability_damage: '1d6', ability: 'str' } } },
};

describe('a grade', () => {
  test('is given to a fight that was really played', async () => {
    expect((await cellOf(fight({ rat: RAT }))).verdict).toEqual({ grade: 'safe', at_least: false, reasons: [] });
  });

  test('is withheld where a wall parts the sides, and the reason comes first', async () => {
    const map = {
      ...YARD,
      walls: [
        [
          [4, 0],
          [4, 5],
        ],
      ],
    };
    const { study, summary, document } = await reportOf(fight({ ogre: { use: 'brute', level: 15 } }, { map }));
    const { grade, reasons } = study.result.cells[0].verdict;
    expect([grade, reasons[0]]).toEqual([null, expect.stringMatching(/^100% of the fights ended undecided.*Check/)]);
    expect(summary.match(/^- .*/m)[0]).toContain('100% of the fights ended undecided');
    expect(document.querySelector('.verdict').textContent).toContain(reasons[0]);
    expect(summary).not.toMatch(/Safe|disagree|the risk is under/);
  });

  test('is withheld where the heroes are not the first side', async () => {
    const { verdict } = await cellOf(fight({}, { sides: { foes: { creatures: { rat: RAT } }, party: PARTY } }));
    expect(verdict).toMatchObject({ grade: null, reasons: [expect.stringContaining('List "party" first')] });
  });

  test.each([
    ['casts fireball', { grade: null, at_least: true }],
    ['scent', { grade: null, at_least: true }],
    ['scent (harmless)', { grade: 'safe', at_least: false }],
  ])('of a mild fight, where a user typed "%s" as unplayed, is %j', async (ability, verdict) => {
    expect((await cellOf(fight({ rat: { ...RAT, unmodelled: [ability] } }))).verdict).toMatchObject(verdict);
  });

  test('of a hard fight with an unplayed ability is a floor', async () => {
    const { verdict } = await cellOf(fight({ ogre: { use: 'brute', level: 12, unmodelled: ['swallow whole'] } }));
    expect(verdict).toMatchObject({
      grade: 'lethal',
      at_least: true,
      reasons: [expect.stringContaining('swallow whole')],
    });
  });

  test('is not held back by what a hero cannot play', async () => {
    const party = { creatures: { ...PARTY.creatures, rogue: { use: 'rogue', unmodelled: ['hides'] } } };
    expect((await cellOf(fight({}, { sides: { party, foes: { creatures: { rat: RAT } } } }))).verdict.grade).toBe(
      'safe',
    );
  });

  test('an import marks only what could not change a fight', () => {
    const { unmodelled } = withHarmlessMarked({
      unmodelled: ['scent', 'darkvision 60 ft.', 'spells', 'swallow whole', 'scent, web'],
    });
    expect(unmodelled.map((one) => one.endsWith('(harmless)'))).toEqual([true, true, false, false, false]);
  });
});

describe('who is down and who is lost', () => {
  test('a hero who is drained helpless has lost all that it had, though it has no wound', () => {
    const drain = { bonus: 30, hit: { ability_damage: 30, ability: 'wis' } };
    const { cells } = resultOfScenario({
      rules: '3.5e',
      runs: 20,
      sides: {
        party: { creatures: { guard: { hp: 10, ac: 10, hero: true } } },
        foes: { creatures: { spirit: { hp: 10, ac: 10, attacks: { drain } } } },
      },
    });
    expect(cells[0].metrics.cost.value).toBe(1);
  });

  test('a drained hero is down, and the spirit moves on until the party is beaten', async () => {
    const { study, summary } = await reportOf(fight({ spirit: { ...SPIRIT, count: 3 } }, { map: YARD }));
    const [{ metrics, verdict }] = study.result.cells;
    expect(metrics.draw.value).toBeLessThan(0.05);
    expect(metrics.loss.value).toBeGreaterThan(0.5);
    expect(metrics.any_down.value).toBeGreaterThanOrEqual(metrics.loss.value);
    expect(verdict.grade).toBe('lethal');
    expect(summary.match(/^- .*/m)[0]).toContain('The party is defeated');
    expect(summary).toContain("the spirit's touch");
  });

  // The gaze reaches each hero as its first turn starts, before the fourth can kill the gazer with its one sure blow.
  test('a hero turned to stone is down and lost, as often as the saves say', async () => {
    const gaze = {
      radius: '100 ft',
      effects: { condition: 'petrified', until: 'encounter', save: { vs: 'fort', dc: 11 } },
    };
    const hero = {
      hero: true,
      hp: 50,
      ac: 30,
      fort: 0,
      ref: 0,
      will: 0,
      attacks: { jab: { automatic: true, damage: 1 } },
    };
    const sides = {
      party: { creatures: { hero: { ...hero, count: 4 } } },
      foes: { creatures: { gazer: { ...RAT, hp: 1, con: 'none', initiative: -100, auras: { gaze } } } },
    };
    const { study, summary } = await reportOf({ rules: '3.5e', runs: 4000, map: { grid: 'AAA\nABA' }, sides });
    const { any_down, any_lost, any_death, risk, loss } = study.result.cells[0].metrics;
    expect(Math.abs(any_lost.value - 0.5)).toBeLessThan(0.03);
    expect(Math.abs(loss.value - 1 / 16)).toBeLessThan(0.015);
    expect([any_down, risk, any_death.value]).toEqual([any_lost, any_lost, 0]);
    expect(summary).toMatch(/lost for good.*Every loss of a hero.*gazer's\s+gaze/s);
  });

  test("a dog's death is no hero's", async () => {
    const party = { creatures: { knight: { ...RAT, hero: true, hp: 500 }, dog: { ...RAT, hp: 1, con: 'none' } } };
    const ogre = { ...RAT, hp: 6, tactics: { target: 'weakest' }, attacks: { club: { automatic: true, damage: 1 } } };
    const { metrics, killed_by } = await cellOf(fight({}, { sides: { party, foes: { creatures: { ogre } } } }));
    expect(killed_by.dog.weapon.value).toBeGreaterThan(0.9);
    expect([metrics.any_death.value, metrics.deaths.value, metrics.any_down.value]).toEqual([0, 0, 0]);
  });

  test('a mean that was always 0 has an upper bound above 0', async () => {
    const { deaths, any_death } = (await cellOf(fight({ rat: RAT }))).metrics;
    expect([deaths.value, deaths.low]).toEqual([0, 0]);
    expect(deaths.high).toBeGreaterThanOrEqual(any_death.high / 2);
  });
});

describe('beside the answer', () => {
  const said = (scenario, ...flags) =>
    perilous(['run', 'a.yaml', '--out', 'out', ...flags], folderWith({ 'a.yaml': scenario })).stdout.replace(
      /\s+/g,
      ' ',
    );

  test('stand a house rule that never acted, and a power that was never used', () => {
    const rat = { ...RAT, attacks: { ...RAT.attacks, nibble: { bonus: -20, damage: 1 } } };
    const house = { last_stand: { when: 'dropped', for: 'heroes', effects: { heal: 5 } } };
    const text = said(fight({ rat }, { rules: ['3.5e', { house }] }));
    expect(text).toMatch(/house rules never acted[^.]*: last stand\./);
    expect(text).toMatch(/powers were never used[^.]*: rat's nibble\./);
  });

  test('stands a typed creature that a sweep of levels leaves behind', () => {
    expect(said(fight({ rat: RAT }, { runs: 20, sweep: { level: [1, 9] } }))).toContain('leaves rat behind');
  });

  test('stands a warning where another style changes the grade', () => {
    const { cells, styles, flips } = resultOfScenario(
      fight({ orc: { use: 'brute', level: 2, count: 2 } }, { runs: 3000 }),
      ['--styles'],
    );
    const changed = styles
      .filter((one) => one.cells[0].verdict.grade !== cells[0].verdict.grade)
      .map(({ style }) => style);
    expect(changed).not.toEqual([]);
    expect(flips.filter(({ of }) => of === 'grade').map(({ style }) => style)).toEqual(changed);
  });
});

test('a CSV keeps accents and spans of dice in a spreadsheet', () => {
  expect(csvTable([['Éowyn', '2-9', '1/2', 'Mar 3', '007', '2d6', 9, '-2']])).toBe(
    "\uFEFFÉowyn,'2-9,'1/2,'Mar 3,'007,2d6,9,-2\n",
  );
  expect(csvTable([['part']])).toBe('part\n');
});
