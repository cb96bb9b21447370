import { describe, expect, test } from 'vitest';
import { WEAPONS } from '../../src/packs/4e/heroes/weapons.js';
import { FOURTH } from '../../src/packs/4e/pack.js';
import { studyOf } from '../report/support.js';
import { planOf } from '../support/scenario.js';
import { refusalOf, sheetsOf } from './support.js';

const fight = (creatures, rules = '4e', foes = { foe: { use: 'brute' } }) => ({
  rules,
  sides: { party: { creatures }, foes: { creatures: foes } },
});
const sheetOf = (hero, rules = '4e') => sheetsOf(planOf(fight({ hero }, rules)))[0];
const attackOf = (sheet, name) => sheet.attacks.find((attack) => attack.name === name);
const lines = (sheet, ...names) =>
  names.map((name) => `${attackOf(sheet, name).bonus} ${attackOf(sheet, name).damage.text}`);
const CLASSES = Object.keys(FOURTH.stock).filter((use) => FOURTH.stock[use].kind === 'hero');

describe('typed scores', () => {
  test('move hit points, surges, defences, initiative and every power', () => {
    const sheet = sheetOf({ use: 'fighter', str: 20, con: 12, dex: 16 });
    expect(sheet).toMatchObject({ hp: 27, surges: 10, initiative: 3, defences: [20, 18, 16, 12] });
    expect(lines(sheet, 'longsword', 'felling_blow')).toEqual(['9 1d8+5', '9 2d8+5']);
  });
  test('are those of the level, with no raise on top', () => {
    expect(sheetOf({ use: 'wizard', level: 21, con: 10 })).toMatchObject({ con: 10, hp: 100 });
  });
  test('may be formulas, and give way to typed totals', () => {
    expect(sheetOf({ use: 'wizard', level: 2, con: '10 + level * 4' }).hp).toBe(32);
    expect(sheetOf({ use: 'wizard', con: 18, hp: 9 }).hp).toBe(9);
  });
  test("reach through a rule file's class", () => {
    const rules = ['4e', { classes: { knight: { use: 'fighter' } } }];
    expect(lines(sheetOf({ use: 'knight', str: 14, weapon: 'maul' }, rules), 'felling_blow')).toEqual(['5 4d6+2']);
  });
  test.each([3, 30])('of %i suit every class', (score) => {
    const scores = { str: score, con: score, dex: score, int: score, wis: score, cha: score };
    for (const level of [1, 30]) {
      const party = Object.fromEntries(CLASSES.map((use) => [use, { use, level, ...scores }]));
      expect(
        sheetsOf(planOf(fight(party)))
          .map(({ str }) => str)
          .slice(0, CLASSES.length),
      ).toEqual(CLASSES.map(() => score));
    }
  });
});

describe('a weapon by name', () => {
  test('gives its dice and proficiency to the powers, and in two hands costs the shield', () => {
    const sheet = sheetOf({ use: 'fighter', weapon: 'Greataxe' });
    expect(lines(sheet, 'greataxe', 'felling_blow', 'javelin')).toEqual(['7 1d12+4', '7 2d12+4', '6 1d6+4']);
    expect([sheet.basic.criticalDice.text, sheet.defences[0]]).toEqual(['1d12', 18]);
  });
  test("makes a ranger's powers melee ones", () => {
    expect(attackOf(sheetOf({ use: 'ranger', weapon: 'longsword' }), 'volley').range).toBe(1);
  });
  test.each(CLASSES)('of any kind suits a %s, with no idle key', (use) => {
    const party = Object.fromEntries(Object.keys(WEAPONS).map((weapon) => [weapon, { use, level: 21, weapon }]));
    const plan = planOf(fight(party));
    expect(plan.notes.filter((note) => /does nothing/.test(note))).toEqual([]);
    for (const sheet of sheetsOf(plan).slice(0, -1)) expect(attackOf(sheet, sheet.name)).toBeDefined();
  });
});

describe('a typed attack', () => {
  const typed = (attacks, more = {}) => sheetOf({ use: 'fighter', attacks, ...more });
  test('gives its dice to the powers of its weapon, and its changes to the other weapons', () => {
    const sheet = typed({ longsword: { bonus: 3, damage: '2d4+1' } });
    expect(lines(sheet, 'grazing_cut', 'felling_blow', 'javelin')).toEqual(['3 2d4+1', '3 4d4+1', '1 1d6+1']);
  });
  test('that is a sidearm changes nothing else', () => {
    const sheet = typed({ javelin: { bonus: 1, damage: '1d4' } });
    expect(lines(sheet, 'javelin', 'felling_blow')).toEqual(['1 1d4', '8 2d8+4']);
  });
  test("gives way to a power's own typed numbers, which carry nowhere", () => {
    const sheet = typed({ longsword: { bonus: 3 }, felling_blow: { bonus: 11, damage: 50 } });
    expect(lines(sheet, 'felling_blow', 'grazing_cut')).toEqual(['11 50', '3 1d8+4']);
  });
  test('carries from a new basic attack, with its group', () => {
    const sheet = typed({ trident: { bonus: 5, damage: '1d10 + str_mod', group: 'spear', basic: true } });
    expect(lines(sheet, 'longsword', 'felling_blow')).toEqual(['5 1d10+4', '5 2d10+4']);
    expect(attackOf(sheet, 'felling_blow').waterPenalty).toBe(0);
  });
  test('carries a formula of play', () => {
    expect(attackOf(typed({ longsword: { damage: '1d8 + round' } }), 'felling_blow').damage.formula).not.toBeNull();
  });
  test('with its stock dice leaves the other spells theirs', () => {
    const sheet = sheetOf({ use: 'wizard', attacks: { force_dart: { bonus: 6, damage: '2d4+7' } } });
    expect(lines(sheet, 'spark_burst', 'staff')).toEqual(['6 1d6+7', '3 1d8+2']);
  });
  test('carries under another base', () => {
    const sheet = sheetOf({ use: 'fighter', level: 13, attacks: { long_sword: { damage: '1d2' } } }, '2e');
    expect(attackOf(sheet, 'two_blows').damage.text).toBe('1d2');
  });
});

describe("a weapon's numbers", () => {
  test('stand beside what sundering reads', () => {
    const sheet = sheetOf({ use: 'fighter', weapon: { bonus: 2, damage: '1d4', hardness: 3 } }, '3.5e');
    expect([sheet.attacks[0].bonus, sheet.attacks[0].damage.text, sheet.weapon.hardness]).toEqual([2, '1d4', 3]);
  });
  test('of +0 for 1d2 lose a fight that the stock party wins', async () => {
    const wins = async (more) => {
      const of = (names, keys = {}) => Object.fromEntries(names.map((use) => [use, { use, level: 7, ...keys }]));
      const party = of(['wizard', 'fighter', 'ranger', 'rogue', 'cleric'], more);
      const foes = of(['soldier', 'artillery', 'brute', 'controller', 'skirmisher']);
      return (await studyOf({ ...fight(party, '4e', foes), runs: 20 })).result.cells[0].metrics.win.value;
    };
    expect([await wins({}), await wins({ weapon: { bonus: 0, damage: '1d2' } })]).toEqual([1, 0]);
  });
  test.each([
    [{ weapon: 'greatax' }, '4e', /hero\.weapon: there is no weapon "greatax".*greataxe/],
    [{ weapon: 'constructor' }, '4e', /there is no weapon/],
    [{ weapon: 'maul' }, 'hdd', /takes no weapon by name/],
    [{ weapon: { damage: 'lots' } }, '4e', /hero\.weapon\.damage/],
    [{ weapon: { bonus: 1, colour: 'red' } }, '4e', /hero\.weapon\.colour/],
    [{ weapon: { bonus: 1 }, attacks: { longsword: { bonus: 2 } } }, '4e', /is also given under attacks\.longsword/],
    [{ attacks: { longsword: { damage: 'lots' } } }, '4e', /longsword\.damage/],
    [{ str: 'lots' }, '4e', /hero\.str/],
  ])('refuses %j', (keys, rules, message) => {
    expect(refusalOf(fight({ hero: { use: 'fighter', ...keys } }, rules))).toMatch(message);
  });
});
