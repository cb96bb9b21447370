import { describe, expect, test } from 'vitest';
import { parseDice } from '../../src/engine/dice/expression.js';
import { PACKS } from '../../src/packs/packs.js';
import { rerolled } from '../../src/scenario/rescale/numbers.js';
import { planOf } from '../support/scenario.js';
import { messageOf, planIn, refusalOf, sheetsOf } from './support.js';

const BASES = [...PACKS.values()].filter((pack) => pack.stock).map(({ name }) => name);
const fight = (rules, foe) => ({
  rules,
  sides: { party: { creatures: { hero: { use: 'fighter' } } }, foes: { creatures: { foe } } },
});
const writtenOf = (plan) => plan.cells[0].written(0).sides.foes.creatures.foe;
const included = (rules, block, foe) =>
  planIn({
    'test.yaml': { ...fight(rules, { use: 'beast', ...foe }), include: 'b.json' },
    'b.json': { creatures: { beast: block } },
  });
const stockOf = (base, use, level) => ({ ...PACKS.get(base).stock[use].make(level, 'standard'), edition: base });

const BOAR = {
  edition: '4e',
  level: 3,
  rank: 'elite',
  role: 'brute',
  xp: 300,
  hp: 106,
  ac: 15,
  fort: 17,
  ref: 13,
  will: 12,
  speed: 7,
  attacks: {
    gore: { bonus: 6, damage: '2d6+3', hit: [{ ongoing: 5 }] },
    bellow: { bonus: 4, vs: 'will', damage: '1d6', burst: 2, hit: [{ condition: 'dazed', until: 'save_ends' }] },
    glare: { bonus: 4, vs: 'will', range: 5, hit: [{ condition: 'marked', until: 'save_ends' }] },
  },
};

describe('rescaling', () => {
  test('in 4e adds 1 a level to attacks and defences, and 1 to damage every two', () => {
    const plan = included('4e', BOAR, { level: 8, will: 30 });
    // A stock brute has 53 hit points at level 3 and 106 at level 8; a standard monster is worth 150 and 350 XP.
    expect(writtenOf(plan)).toMatchObject({ level: 8, hp: 212, xp: 700, ac: 20, fort: 22, ref: 18, will: 30 });
    expect(writtenOf(plan).attacks).toMatchObject({
      gore: { bonus: 11, damage: '2d6+5', hit: [{ ongoing: 5 }] },
      bellow: { bonus: 9, damage: '1d6+2' },
    });
    expect(plan.notes[0]).toBe(
      'beast is rescaled from level 3 to 8: 106 to 212 hit points, attacks +5, AC +5, damage +2. It gains and loses no abilities.',
    );
  });

  test('leaves a minion its hit point, and a typed level its meaning', () => {
    const minion = { level: 2, rank: 'minion', hp: 1, ac: 15, attacks: { jab: { bonus: 6, damage: 4 } } };
    expect(writtenOf(planOf(fight('4e', minion)))).toEqual(minion);
    expect(writtenOf(planOf(fight('4e', { ...minion, level_offset: 0 })))).toEqual(minion);
    const raised = writtenOf(planOf(fight('4e', { ...minion, level_offset: 4 })));
    expect(raised).toMatchObject({ level: 6, hp: 1, ac: 19, attacks: { jab: { bonus: 10, damage: 6 } } });
  });

  test.each(
    BASES.flatMap((base) => [
      [base, 2, 11],
      [base, 12, 5],
    ]),
  )("turns %s's stock monster of level %i into that of level %i", (base, from, to) => {
    const block = stockOf(base, 'skirmisher', from);
    const [moved, stock] = [
      { ...block, level_offset: to - from },
      { use: 'skirmisher', level: to },
    ].map((foe) => sheetsOf(planOf(fight(base, foe)))[1]);
    const numbers = ({ level, hp, xp, defences, initiative, attacks }) => [
      level,
      hp,
      xp,
      defences,
      initiative,
      attacks[0].bonus,
    ];
    expect(numbers(moved)).toEqual(numbers(stock));
  });

  test('in 3.5e multiplies damage and raises DCs', () => {
    const ghoul = {
      level: 1,
      hp: 13,
      ac: 14,
      attacks: { bite: { bonus: 2, damage: '1d6+1', hit: { condition: 'shaken', rounds: 2, save: { dc: 12 } } } },
    };
    // A stock monster deals 7.5 a round at level 1, and twice 11 at level 5.
    const { bite } = writtenOf(included('3.5e', ghoul, { level: 5 })).attacks;
    expect(bite).toMatchObject({ bonus: 8, damage: '3d6+3', hit: { rounds: 2, save: { dc: 15 } } });
  });

  test.each(['1d4', '2d6+3', '1d12-1', '4d8+1d6+2', '3d4min3', '7'])('keeps the mean of %s in proportion', (dice) => {
    const meanOf = (text) => parseDice(text).meanHundredths / 100;
    for (const [ratio, more] of [
      [0.1, 0],
      [0.4, 0],
      [1.3, 0],
      [6, 0],
      [1, 3],
      [1, -4],
    ]) {
      const wanted = Math.max(1, ratio * meanOf(dice) + more);
      expect(Math.abs(meanOf(rerolled(dice, ratio, more)) - wanted), `${ratio} ${more}`).toBeLessThanOrEqual(0.5);
    }
  });

  test.each([
    [{ level: 41 }, BOAR, /test.yaml:\d+: .*level: takes beast from level 3 to 41/],
    [{ level_offset: -3 }, BOAR, /from level 3 to 0/],
    [{ level: 5 }, { ...BOAR, hero: true }, /beast is a hero of level 3/],
    [{ level_offset: 1 }, { hp: 9, ac: 9 }, /a "level" to start from/],
    [{ rank: 'solo' }, BOAR, /rank: rescales only a stock monster/],
  ])('is refused for %j', (foe, block, cause) => {
    expect(messageOf(() => included('4e', block, foe))).toMatch(cause);
  });
});

describe('a creature of another base', () => {
  test('is refused, with the ways out', () => {
    expect(refusalOf(fight('3.5e', BOAR))).toMatch(/is a creature of 4e.*"rules: 4e".*"convert: true"/);
    expect(refusalOf(fight('4e', { ...BOAR, edition: '5e' }))).toMatch(/edition: "5e" is not a base/);
    expect(planOf(fight(['3.5e', 'injury'], { ...stockOf('3.5e', 'brute', 2), edition: 3.5 })).cells).toHaveLength(1);
  });

  const pairs = BASES.flatMap((from) => BASES.filter((to) => to !== from).map((to) => [from, to]));

  test.each(pairs)("that is %s's stock monster converts to %s's", (from, to) => {
    const [moved, stock] = [
      { ...stockOf(from, 'skirmisher', 6), convert: true },
      { use: 'skirmisher', level: 6 },
    ].map((foe) => sheetsOf(planOf(fight(to, foe)))[1]);
    const numbers = ({ hp, xp, defences, attacks }) => [hp, xp, defences, attacks[0].bonus];
    expect(numbers(moved)).toEqual(numbers(stock));
  });

  test.each(pairs)('keeps a lead in armour and aim from %s to %s', (from, to) => {
    const block = stockOf(from, 'skirmisher', 6);
    const better =
      from === '2e'
        ? { ac: block.ac - 2, thac0: block.thac0 - 3 }
        : { [from === 'hdd' ? 'ref' : 'ac']: block[from === 'hdd' ? 'ref' : 'ac'] + 2 };
    const attacks = { blow: { damage: 5, bonus: Object.values(block.attacks)[0].bonus + (from === '2e' ? 0 : 3) } };
    const [moved, stock] = [
      { ...block, ...better, attacks, convert: true },
      { use: 'skirmisher', level: 6 },
    ].map((foe) => sheetsOf(planOf(fight(to, foe)))[1]);
    const [{ bonus, defence }] = stock.attacks;
    expect([moved.defences[defence] - stock.defences[defence], moved.attacks[0].bonus - bonus]).toEqual([2, 3]);
  });

  test('is still refused for a slip of its own', () => {
    const slip = { ...BOAR, convert: true, attacks: { gore: { bonus: 6, damage: 'lots' } } };
    expect(refusalOf(fight('3.5e', slip))).toMatch(/"lots" is not dice/);
  });

  test('has its attacks on Will made saves, its squares named, and foreign conditions listed', () => {
    const plan = included('3.5e', BOAR, { convert: true });
    const { speed, attacks } = writtenOf(plan);
    // Its +4 is 3 under the +7 of 4e's level 3 caster, and 3.5e's has DC 14.
    expect([speed, attacks.bellow.save_dc, attacks.bellow.bonus, attacks.glare]).toEqual([
      '7 squares',
      11,
      undefined,
      undefined,
    ]);
    expect(plan.notes.join('\n')).toMatch(
      /converted from 4e to 3.5e.*an estimate.*Not played for foe: what 3.5e has no rule for \(marked from glare, glare\)/s,
    );
  });
});
