import { describe, expect, test } from 'vitest';
import { dealDamage } from '../../src/engine/rules/health/damage.js';
import { refusalOf } from '../scenario/support.js';
import { BLADE, bout, scene } from '../support/bout.js';
import { playScripted } from '../support/table.js';

const FIELD = { map: { grid: Array.from({ length: 5 }, () => '.'.repeat(12)).join('\n') } };
const blade = (more) => ({ attacks: { blade: { ...BLADE, ...more } } });
const struck = (rules, a, b, script) => {
  const t = bout(rules, { a }, { b }, {}, script);
  t.attack('a', 'b');
  return t;
};
const conditionsOf = ({ fight, who }, name = 'b') =>
  fight.program.conditions.filter((_, bit) => who[name].conditions & (1 << bit)).map((row) => row.name);

describe('a routine', () => {
  const troll = {
    attacks: {
      maul: { routine: ['claw', 'claw', 'bite'], rend: { hits: 'claw', damage: 10 }, all_hit: { condition: 'prone' } },
      claw: BLADE,
      bite: { ...BLADE, damage: 1 },
    },
  };
  test.each([
    [[12, 12, 12], 17, ['prone']],
    [[12, 12, 2], 18, []],
    [[12, 2, 12], 33, []],
  ])('rolling %j leaves %i hit points and %j', (Attack, hp, conditions) => {
    const t = struck('3.5e', troll, {}, { Attack });
    expect([t.who.b.hp, conditionsOf(t)]).toEqual([hp, conditions]);
  });

  test.each([
    ['pounce', 3],
    [[], 1],
  ])('with feats %j a charge makes %i attacks', (feats, count) => {
    const t = bout('3.5e', { a: { ...troll, feats, at: [0, 0] } }, { b: { at: [9, 0] } }, FIELD);
    expect([t.turn('a').includes('charges'), t.totals().length]).toEqual([true, count]);
  });

  test.each([
    [{ routine: ['nail'] }, 'there is no single attack "nail"'],
    [{ routine: ['claw'], damage: 3 }, 'belongs to the attacks that the routine lists'],
    [{ routine: ['claw'], rend: { hits: 'claw', damage: 3 } }, 'at least twice'],
  ])('%j is refused', (maul, message) =>
    expect(refusalOf(scene('3.5e', { a: { attacks: { claw: BLADE, maul } } }, { b: {} }))).toContain(message),
  );
});

describe('guards', () => {
  const hit = [
    { condition: 'slowed', until: 'save_ends' },
    { condition: 'dazed', until: 'save_ends', if_target: 'slowed' },
  ];
  test('an effect sees the conditions as they were before the hit', () => {
    const t = struck('4e', blade({ hit }), {});
    expect(conditionsOf(t)).toEqual(['slowed']);
    t.attack('a', 'b');
    expect(conditionsOf(t)).toEqual(['slowed', 'dazed']);
  });

  test.each([
    [{ up_to_size: 'medium' }, { size: 'large' }, {}],
    [{ unless_tagged: 'undead' }, { tags: 'Undead' }, { tags: 'spider' }],
    [{ if_tagged: 'undead' }, {}, { tags: 'undead' }],
    [{ if_target: 'bloodied' }, {}, { start_hp: 20 }],
    [{ unless: 'target_prone' }, { conditions: 'prone' }, {}],
  ])('an attack with %j cannot be made on %j, but can on %j', (guard, spared, open) =>
    expect([spared, open].map((b) => struck('4e', blade(guard), b).totals().length)).toEqual([0, 1]),
  );

  test('damage_if replaces the dice', () =>
    expect(
      [{}, { conditions: 'slowed' }].map(
        (b) => struck('4e', blade({ damage_if: { damage: 15, if_target: 'slowed' } }), b).who.b.hp,
      ),
    ).toEqual([34, 25]));

  test('a least range leaves no shot nearer', () =>
    expect(
      [2, 5].map(
        (x) =>
          bout('4e', { a: { at: [0, 0], ...blade({ range: 10, min_range: 5 }) } }, { b: { at: [x, 0] } }, FIELD).odds(
            'a',
            'b',
          ).hit,
      ),
    ).toEqual([0, 0.55]));
});

describe('effects', () => {
  const venom = blade({
    hit: { ability_damage: 4, ability: 'str', type: 'poison', save: { vs: 'fort', dc: 15 }, with: { con_damage: 2 } },
  });
  test.each([
    [{ fort: 4 }, [4, 8]],
    [{ fort: 5 }, [0, 10]],
    [{ fort: 4, immune: 'poison' }, [0, 10]],
    [{ fort: 4, immune: 'ability_damage' }, [0, 10]],
  ])('one save stops a poison and all that comes with it: %j', (b, after) => {
    const { who } = struck('3.5e', venom, b);
    expect([who.b.drained[0], who.b.con]).toEqual(after);
  });

  test('lost Strength spoils attack and damage, and at 0 leaves a creature helpless', () => {
    const t = struck('3.5e', venom, { fort: 0, str: 8, hp: 90 });
    t.attack('b', 'a');
    expect([t.totals()[1], t.who.a.hp]).toEqual([10, 36]);
    t.attack('a', 'b');
    expect([conditionsOf(t).includes('helpless'), t.who.b.isUp]).toEqual([true, false]);
  });

  test('one save ends an effect and what is tied to it', () => {
    const t = struck('4e', blade({ hit: { ongoing: 5, with: { condition: 'slowed' } } }), {}, { Save: [3, 15] });
    expect([1, 2].map(() => t.turn('b') && conditionsOf(t))).toEqual([['slowed'], []]);
  });

  test('a delayed poison comes due after the fight', () => {
    const snake = { hp: 1, ...blade({ hit: { delay: 10, after: { con_damage: 10 } } }) };
    const { metrics } = playScripted(scene('3.5e', { a: { hero: true } }, { snake }), {
      'a.Initiative': 1,
      Initiative: 20,
      Attack: 15,
      Damage: 4,
      Dying: 50,
    });
    expect(metrics).toMatchObject({ win: 1, rounds: 1, any_death: 1 });
  });

  test('a cooldown of 3 brings a power back three turns on', () => {
    const t = bout(
      '3.5e',
      { a: { attacks: { blade: BLADE, breath: { automatic: true, damage: 30, cooldown: '1d4' } } } },
      { b: { hp: 500 } },
      {},
      { Recharge: 3 },
    );
    expect([1, 2, 3, 4, 5].map(() => t.turn('a').includes('with breath'))).toEqual([true, false, false, true, false]);
  });

  test('a power that starts spent is not used', () =>
    expect(
      bout(
        '4e',
        { a: { spent: 'smite', attacks: { blade: BLADE, smite: { ...BLADE, damage: 30, use: 'encounter' } } } },
        { b: {} },
      ).turn('a'),
    ).toContain('with blade'));

  test('a miss has effects of its own', () =>
    expect(conditionsOf(struck('4e', blade({ on_miss: { condition: 'prone' } }), {}, { Attack: 2 }))).toEqual([
      'prone',
    ]));

  test('a shooter shifts away after its attack, without provoking', () =>
    expect(
      bout(
        '4e',
        { a: { at: [3, 2], ...blade({ range: 10, effects: { shift: 2 } }) } },
        { b: { at: [5, 2] } },
        FIELD,
      ).turn('a'),
    ).toMatch(/hits b.*shifts to.*shifts to/));
});

describe('attack.grab', () => {
  const claw = blade({ hit: { grab: true, with: { ongoing: 2 } } });
  test.each([
    [9, ['grabbed']],
    [10, []],
  ])('in 4e an escape roll of %i leaves %j', (Check, left) => {
    const t = struck('4e', claw, {}, { Check });
    t.turn('b');
    expect([conditionsOf(t), t.who.b.effectCount]).toEqual([left, 2 * left.length]);
  });

  test('the hold ends with its holder', () => {
    const t = bout('4e', { a: claw, c: {} }, { b: {} }, {}, { Check: 1 });
    t.attack('a', 'b');
    dealDamage(t.fight, t.who.a, 99, 0, 0, 1);
    t.turn('b');
    expect(conditionsOf(t)).toEqual([]);
  });

  test.each([
    [5, ['grappled']],
    [4, []],
  ])('in 3.5e a grapple bonus of %i against a Large creature leaves %j', (grapple, left) =>
    expect(conditionsOf(struck('3.5e', { ...claw, grapple }, { size: 'large' }))).toEqual(left),
  );

  test.each([
    [{}, ['prone']],
    [{ dex: 12 }, []],
    [{ immune: 'trip' }, []],
  ])('a trip at +1 on %j leaves %j', (b, left) =>
    expect(conditionsOf(struck('3.5e', blade({ hit: { trip: 1 } }), b))).toEqual(left),
  );
});

describe('damage.resistance', () => {
  const hide = { damage_reduction: 5, reduction_beaten_by: ['magic', 'silver'] };
  test.each([
    [hide, {}, 1],
    [hide, { counts_as: 'silver' }, 6],
    [{ ...hide, reduction_needs_all: true }, { counts_as: 'silver' }, 1],
    [{ ...hide, reduction_beaten_by: 'slashing' }, { type: 'slashing' }, 6],
    [{ damage_percent: { cold: 150 } }, { type: 'cold' }, 9],
    [{ damage_percent: { aimed: 50 } }, {}, 3],
    [{ spell_resistance: 12 }, { spell: true }, 0],
    [{ spell_resistance: 11 }, { spell: true }, 6],
  ])('%j takes from a 6 with %j: %i', (b, blow, taken) =>
    expect(40 - struck('3.5e', blade(blow), b).who.b.hp).toBe(taken),
  );

  test('the odds allow for spell resistance, even on a miss', () =>
    expect(
      bout(
        '3.5e',
        { a: { attacks: { hex: { save_dc: 21, vs: 'ref', damage: 8, miss: 'half', spell: true } } } },
        { b: { spell_resistance: 12 } },
      ).odds('a', 'b'),
    ).toMatchObject({ hit: 0.25, damage: 3 }));

  test('evasion takes nothing on a Reflex save', () =>
    expect(
      [[], 'evasion'].map(
        (feats) =>
          struck('3.5e', { attacks: { fire: { save_dc: 5, vs: 'ref', damage: 8, miss: 'half' } } }, { feats }).who.b.hp,
      ),
    ).toEqual([36, 40]));

  test('immunity stops conditions, critical hits and sneak attacks', () => {
    const t = struck(
      '4e',
      { sneak: 9, ...blade({ hit: [{ condition: 'prone' }, { condition: 'dazed', until: 'encounter' }] }) },
      { immune: ['prone', 'dazed', 'critical'], conditions: 'exposed' },
      { Attack: 20 },
    );
    expect([t.who.b.hp, conditionsOf(t)]).toEqual([34, ['exposed']]);
  });

  test('an unknown immunity is refused', () =>
    expect(refusalOf(scene('4e', { a: { immune: 'frie' } }, { b: {} }))).toContain('did you mean "fire"'));
});

describe('triggers', () => {
  const thorns = (when) => ({ traits: { thorns: { when, if: 'melee', effects: { damage: 3 } } } });
  test.each([
    ['struck', 12, 37],
    ['struck', 2, 40],
    ['missed', 2, 37],
  ])('%s, on a roll of %i, leaves the attacker at %i', (when, Attack, hp) =>
    expect(struck('4e', {}, thorns(when), { Attack }).who.a.hp).toBe(hp),
  );

  test('two who riposte for ever stop after one each', () => {
    const fencer = { traits: { riposte: { when: 'struck', effects: { attack: 'blade' } } } };
    expect(struck('4e', fencer, fencer).totals()).toHaveLength(3);
  });

  const burst = { automatic: true, damage: 7, burst: 1 };
  test('the fallen burst', () =>
    expect(
      struck(
        '4e',
        {},
        {
          hp: 1,
          attacks: { burst: { ...burst, action: 'follow_up' } },
          traits: { last: { when: 'dropped', effects: { attack: 'burst' } } },
        },
      ).who.a.hp,
    ).toBe(33));

  test('being bloodied recharges a breath, and only on crossing the line', () => {
    const dragon = {
      hp: 14,
      spent: 'burst',
      attacks: { burst: { ...burst, recharge: 6 } },
      traits: { fury: { when: 'bloodied', effects: { recharge: 'burst' } } },
    };
    const t = struck('4e', {}, dragon);
    expect(t.who.b.uses[0]).toBe(0);
    t.attack('a', 'b');
    expect(t.who.b.uses[0]).toBe(1);
  });

  test.each([
    [{}, [2, 0], 34],
    [{}, [3, 0], 40],
    [{ once: true }, [2, 0], 37],
    [{ affects: 'allies' }, [2, 0], 40],
  ])('an aura with %j leaves someone at %j on %i after two turns', (more, at, hp) => {
    const imp = { auras: { heat: { radius: 2, effects: { damage: 3 }, ...more } } };
    const t = bout('4e', { a: { at, attacks: {} } }, { b: { ...imp, at: [0, 0] }, c: { ...imp, at: [0, 1] } }, FIELD);
    t.turn('a');
    t.turn('a');
    expect(t.who.a.hp).toBe(hp);
  });
});
