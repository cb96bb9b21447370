import { describe, expect, test } from 'vitest';
import { Health } from '../../src/engine/program/condition.js';
import { Action } from '../../src/engine/program/power.js';
import { chargeSquares } from '../../src/engine/rules/attack/charge.js';
import { flanksFrom } from '../../src/engine/rules/attack/position.js';
import { applyEffects } from '../../src/engine/rules/effects/effects.js';
import { heal } from '../../src/engine/rules/health/healing.js';
import { mayPassTo } from '../../src/engine/rules/movement/passing-through.js';
import { ActionKind } from '../../src/engine/state/intent.js';
import { arena, OPEN, SWORD, scenarioOf, squareOf } from '../support/arena.js';
import { playScripted } from '../support/table.js';

const MAP = { grid: OPEN };
const sword = (keys) => ({ attacks: { sword: { ...SWORD, ...keys } } });
const hitting = (hit) => sword({ hit });
const names = ({ fight }, creature) =>
  fight.program.conditions.filter((_, bit) => (creature.conditions & (1 << bit)) !== 0).map(({ name }) => name);

describe('a tag', () => {
  test('lets guards hold while it lasts, on the target and on the owner', () => {
    const { who, attack } = arena(
      '4e',
      {
        ann: {
          ...hitting([
            { tag: 'cursed', until: 'encounter' },
            { tag: 'warm', on: 'self', until: 'encounter' },
          ]),
          traits: {
            hex: { damage: 10, if_tagged: 'cursed', if_self_tagged: 'warm' },
            cold: { damage: 1, unless_self_tagged: 'warm' },
          },
        },
      },
      { orc: {} },
    );
    attack('ann', 'orc');
    expect(who.orc.hp).toBe(93);
    attack('ann', 'orc');
    expect(who.orc.hp).toBe(77);
  });

  test('with a count adds up, and ends when that has all been taken off', () => {
    const { who, attack } = arena(
      '4e',
      {
        ann: {
          attacks: {
            lay: { automatic: true, hit: { tag: 'fuse', by: 2, until: 'encounter', after: { damage: 30 } } },
            burn: { automatic: true, hit: { untag: 'fuse', by: 3 } },
          },
        },
      },
      { orc: {} },
    );
    for (const name of ['lay', 'lay', 'burn']) attack('ann', 'orc', name);
    expect(who.orc.hp).toBe(100);
    attack('ann', 'orc', 'burn');
    expect(who.orc.hp).toBe(70);
  });
});

describe('dice choose', () => {
  test.each([
    [1, 93],
    [2, 91],
  ])('among the parts whose guards hold and that would help: a %i', (roll, hp) => {
    const one_of = [{ damage: 1 }, { damage: 50, if_target: 'prone' }, { heal: 5 }, { damage: 3 }];
    const { who, script, attack } = arena('4e', { ann: hitting({ one_of }) }, { orc: {} });
    script({ Hazard: roll });
    attack('ann', 'orc');
    expect(who.orc.hp).toBe(hp);
  });

  test.each([
    [30, 84],
    [31, 94],
  ])('whether an effect with a chance happens, and all that it groups: a %i', (roll, hp) => {
    const { who, script, attack } = arena(
      '4e',
      { ann: hitting({ all_of: [{ damage: 4 }, { damage: 6 }], chance: 30 }) },
      { orc: {} },
    );
    script({ Hazard: roll });
    attack('ann', 'orc');
    expect(who.orc.hp).toBe(hp);
  });

  test('anyone in range, even a friend', () => {
    const wild = { automatic: true, effects: { attack: 'sword', on: 'anyone' } };
    const { who, script, attack } = arena(
      '4e',
      { ann: { at: [1, 1], attacks: { wild, sword: SWORD } }, bob: { at: [1, 2] }, far: { at: [9, 1] } },
      { orc: { at: [2, 1] } },
      MAP,
    );
    script({ Hazard: [1, 2] });
    attack('ann', 'orc');
    expect([who.bob.hp, who.orc.hp]).toEqual([94, 100]);
    attack('ann', 'orc');
    expect([who.bob.hp, who.far.hp, who.orc.hp]).toEqual([94, 100, 94]);
  });
});

describe('a change of form', () => {
  const grub = { hp: 40, ac: 10, fort: 10, ref: 10, will: 10, attacks: { bite: SWORD } };

  test('as it drops keeps its side in the fight, until the new form drops too', () => {
    const shell = {
      hp: 6,
      summons: { grub },
      traits: { hatch: { when: 'dropped', effects: { become: 'grub', hp: 5 } } },
    };
    const { fight, who, attack } = arena('4e', { ann: {} }, { shell });
    attack('ann', 'shell');
    expect([fight.isOver, who["shell's grub"].hp]).toEqual([false, 5]);
    attack('ann', "shell's grub");
    expect(fight.isOver).toBe(true);
  });

  test('keeps its square and what others have laid on it', () => {
    const shell = {
      at: [2, 1],
      summons: { grub },
      traits: { hatch: { when: 'damaged', effects: { become: 'grub', hp: 'hp - 70' } } },
    };
    const table = arena(
      '4e',
      { ann: { at: [1, 1], ...hitting({ condition: 'dazed', until: 'save_ends' }) } },
      { shell },
      MAP,
    );
    table.attack('ann', 'shell');
    const next = table.who["shell's grub"];
    expect([table.who.shell.health, next.hp, squareOf(next), names(table, next)]).toEqual([
      Health.Away,
      24,
      [2, 1],
      ['dazed'],
    ]);
  });

  test('takes over the turn, and has one turn in a round', () => {
    const shell = {
      initiative: 5,
      summons: { grub },
      traits: { hatch: { when: 'turn_start', effects: { become: 'grub' } } },
    };
    const { events } = playScripted(scenarioOf('4e', { ann: {} }, { shell }), { Initiative: 1, Attack: 10, Damage: 4 });
    const first = events.filter(({ when, text }) => when === 'Round 1' && text.startsWith('hits'));
    expect(first.map(({ creature }) => creature)).toEqual(["shell's grub", 'ann']);
  });

  test('a split halves its hit points, and the halves split again while copies last', () => {
    const ooze = { hp: 86, copies: 2, traits: { divide: { when: 'damaged', effects: { split: true } } } };
    const { fight, who, attack } = arena('3.5e', { ann: {} }, { ooze });
    for (const target of ['ooze', "ooze's copy 1", 'ooze']) attack('ann', target);
    expect([who.ooze.hp, who["ooze's copy 1"].hp, who["ooze's copy 2"].hp, fight.standing[1]]).toEqual([34, 17, 17, 3]);
  });
});

test('a lost action is gone from the next turn only', () => {
  const { who, attack, begin, end } = arena('4e', { ann: hitting({ lose_action: ['move', 'minor'] }) }, { orc: {} });
  attack('ann', 'orc');
  begin('orc');
  expect(who.orc.actions).toBe(Action.Standard);
  end('orc');
  begin('orc');
  expect(who.orc.actions).toBe(Action.All);
});

describe('healing', () => {
  test('cannot bring back what is unhealable', () => {
    const { fight, who, attack } = arena('4e', { ann: hitting({ unhealable: 4, until: 'encounter' }) }, { orc: {} });
    attack('ann', 'orc');
    attack('ann', 'orc');
    heal(fight, who.orc, 50, true, 'heal.magic');
    expect(who.orc.hp).toBe(92);
  });

  test('stops a wound that bleeds, and is felt by an aura', () => {
    const ann = {
      ...hitting({ ongoing: 1, grows: 1, until: 'encounter', or_until: 'healed' }),
      auras: { envy: { radius: '25 ft', when: 'healed', effects: { damage: 2 } } },
    };
    const { fight, who, attack, turn } = arena('3.5e', { ann }, { orc: {} });
    attack('ann', 'orc');
    attack('ann', 'orc');
    turn('orc');
    expect(who.orc.hp).toBe(86);
    heal(fight, who.orc, 5, true, 'heal.magic');
    turn('orc');
    expect(who.orc.hp).toBe(89);
  });
});

test('an aura feels a death within it', () => {
  const ann = { start_hp: 50, auras: { feast: { radius: 5, when: 'dies', effects: { heal: 7, on: 'self' } } } };
  const { who, attack } = arena('4e', { ann }, { rat: { hp: 1 }, orc: {} });
  attack('ann', 'rat');
  expect(who.ann.hp).toBe(57);
});

test('a bonus to saves counts only against its keywords', () => {
  const spell = (keys) => ({ save_dc: 12, vs: 'will', damage: 5, ...keys });
  const attacks = {
    plain: spell(),
    dread: spell({ keywords: 'fear' }),
    sting: { ...SWORD, hit: { damage: 20, type: 'poison', save: { vs: 'fort', dc: 12 } } },
  };
  const { who, script, attack } = arena(
    '3.5e',
    { ann: { attacks } },
    { orc: { traits: { stout: { saves: 4, against: ['fear', 'poison'] } } } },
  );
  script({ Save: 10 });
  const after = ['dread', 'plain', 'sting'].map((name) => attack('ann', 'orc', name) ?? who.orc.hp);
  expect(after).toEqual([100, 95, 89]);
});

test('a swallower has the room that it says, and can let all go', () => {
  const worm = {
    attacks: {
      gulp: { automatic: true, hit: { swallow: 50, room: 2 } },
      retch: { automatic: true, effects: { release: true } },
    },
  };
  const { who, attack } = arena('4e', { ann: {}, bob: {}, cat: {} }, { worm });
  const inside = () => [who.ann, who.bob, who.cat].map((one) => one.inside !== 0);
  for (const name of ['ann', 'bob', 'cat']) attack('worm', name);
  expect(inside()).toEqual([true, true, false]);
  attack('worm', 'cat', 'retch');
  expect(inside()).toEqual([false, false, false]);
});

test('a hold that drags brings its victim along', () => {
  const { who, attack, begin, act } = arena(
    '4e',
    { ann: { at: [1, 1], attacks: {} } },
    { toad: { at: [2, 1], ...hitting({ grab: true, drags: true }) } },
    MAP,
  );
  begin('toad');
  attack('toad', 'ann');
  act('toad', ActionKind.Move, {}, ['e', 'e', 'e', 'e']);
  expect([squareOf(who.toad), Math.abs(squareOf(who.ann)[0] - 6) <= 1]).toEqual([[6, 1], true]);
});

describe('a swap', () => {
  test('puts an ally in the way of a hit', () => {
    const lord = {
      at: [2, 1],
      traits: { duck: { when: 'would_be_hit', effects: { swap: true, on: 'ally', range: 2 } } },
    };
    const { who, attack } = arena('4e', { ann: { at: [1, 1] } }, { lord, page: { at: [4, 1] } }, MAP);
    attack('ann', 'lord');
    expect([who.lord.hp, who.page.hp, squareOf(who.lord), squareOf(who.page)]).toEqual([100, 94, [4, 1], [2, 1]]);
  });

  test.each([
    [15, 94],
    [16, 100],
  ])('lets a guardian meet the roll with its own AC of %i', (ac, hp) => {
    const guard = { ac, traits: { step_in: { when: 'ally_would_be_hit', effects: { swap: true } } } };
    const { who, attack } = arena('4e', { ann: {} }, { lord: {}, guard });
    attack('ann', 'lord');
    expect([who.lord.hp, who.guard.hp]).toEqual([100, hp]);
  });
});

test('nothing reaches one who is out of reach', () => {
  const ann = {
    attacks: { sword: SWORD, blast: { automatic: true, burst: 2, damage: 5 } },
    auras: { heat: { radius: 5, effects: { damage: 3 } } },
  };
  const { who, attack, turn } = arena('4e', { ann }, { mole: { conditions: 'out_of_reach' } });
  attack('ann', 'mole');
  attack('ann', 'mole', 'blast');
  turn('mole');
  expect(who.mole.hp).toBe(100);
});

test("the formless flow into an enemy's square, and not through a wall", () => {
  const grid = ['...#....', '...#....', '...#....'];
  const { fight, who } = arena(
    '4e',
    { ann: { at: [2, 1] } },
    { rats: { at: [0, 1], conditions: 'formless' }, orc: { at: [5, 1] } },
    { grid },
  );
  expect([who.ann, who.orc].map(({ place }) => mayPassTo(fight, who.rats, place))).toEqual([true, false]);
});

test('an attack that is set off may need a use, and spend it', () => {
  const attacks = {
    sword: { ...SWORD, hit: { attack: 'spit', spend: true } },
    spit: { automatic: true, damage: 10, use: 'encounter' },
  };
  const { who, attack } = arena('4e', { ann: { attacks } }, { orc: {} });
  attack('ann', 'orc');
  attack('ann', 'orc');
  expect(who.orc.hp).toBe(78);
});

test('an attack on each in reach goes from one enemy to the next', () => {
  const ann = { at: [1, 1], ...sword({ move: { up_to: 6, by: 'shift', attack: 'each_in_reach' } }) };
  const { who, begin, act } = arena(
    '4e',
    { ann },
    { one: { at: [2, 1] }, two: { at: [6, 2] }, far: { at: [20, 1] } },
    MAP,
  );
  begin('ann');
  act('ann', ActionKind.UsePower, { power: who.ann.sheet.attacks[0], target: who.one });
  expect([who.one.hp, who.two.hp, who.far.hp]).toEqual([94, 94, 100]);
});

test('a shove is a move that a trait can answer, here by shifting away', () => {
  const orc = { at: [2, 1], traits: { slip: { when: 'moved', effects: { shift: 2, away: true } } } };
  const { who, attack } = arena('4e', { ann: { at: [1, 1], ...hitting({ push: 1 }) } }, { orc }, MAP);
  attack('ann', 'orc');
  expect(squareOf(who.orc)[0]).toBe(5);
});

test('an end with a type takes only the ongoing damage and the zones of that type', () => {
  const hit = [
    { ongoing: 5, type: 'fire' },
    { ongoing: 2, type: 'acid' },
    { zone: { effects: { damage: 9, type: 'fire' } }, until: 'encounter' },
  ];
  const orc = { powers: { douse: { effects: { end: ['ongoing', 'zones'], type: 'fire' } } } };
  const { fight, who, attack, begin } = arena('4e', { ann: hitting(hit) }, { orc });
  attack('ann', 'orc');
  applyEffects(fight, who.orc, who.orc, who.orc.sheet.supports[0].effects);
  begin('orc');
  expect([who.orc.hp, fight.zoneCount]).toEqual([92, 0]);
});

test('formulas count the held, and the allies at the target', () => {
  const ann = { at: [1, 1], ...hitting({ grab: true }), traits: { mob: { damage: '10 * allies_at_target + held' } } };
  const { who, attack } = arena('4e', { ann, bob: { at: [2, 2] }, far: { at: [9, 1] } }, { orc: { at: [2, 1] } }, MAP);
  attack('ann', 'orc');
  attack('ann', 'orc');
  expect(who.orc.hp).toBe(100 - 16 - 17);
});

describe('on the attack roll', () => {
  const total = (ann, orc, surroundings) => {
    const { attack, events } = arena('4e', { ann }, { orc }, surroundings);
    attack('ann', 'orc');
    return events.find(({ roll }) => roll).roll.total;
  };

  test('advantage counts', () => expect(total(sword({ advantage: true }), {})).toBe(17));

  test('truesight sees the invisible', () =>
    expect([[], ['truesight']].map((feats) => total({ feats }, { conditions: 'invisible' }))).toEqual([10, 15]));

  test('a light shows its bearer in the dark', () =>
    expect([{}, { light: 2 }].map((orc) => total({}, orc, { environment: { light: 'total_darkness' } }))).toEqual([
      10, 15,
    ]));
});

test('feats deny a flank, and double a charge', () => {
  const theirs = { orc: { at: [2, 1], feats: ['unflankable', 'long_charge'] } };
  const { fight, who, begin } = arena('4e', { ann: { at: [1, 1] }, bob: { at: [3, 1] } }, theirs, MAP);
  begin('orc');
  expect([flanksFrom(fight, who.ann, who.ann.place, who.orc), chargeSquares(fight, who.orc)]).toEqual([false, 12]);
});

test('a step to an ally provokes nothing from one who slips to allies', () => {
  const theirs = { imp: { at: [2, 1], feats: 'slips_to_allies' }, pal: { at: [4, 1] } };
  const { who, begin, act } = arena('4e', { ann: { at: [1, 1] } }, theirs, MAP);
  begin('imp');
  act('imp', ActionKind.Move, {}, ['e']);
  expect([who.imp.hp, squareOf(who.imp)]).toEqual([100, [3, 1]]);
});

test('the grounded come down safely', () => {
  const ann = { at: [1, 1], ...sword({ range: 10, hit: { condition: 'grounded', until: 'save_ends' } }) };
  const table = arena('4e', { ann }, { bat: { at: [5, 1, 4], fly: 6 } }, MAP);
  table.attack('ann', 'bat');
  expect([table.who.bat.hp, names(table, table.who.bat)]).toEqual([94, ['grounded']]);
});
