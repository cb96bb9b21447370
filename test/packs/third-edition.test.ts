import { describe, expect, test } from 'vitest';
import { endTimedEffects } from '../../src/engine/rules/effects/lasting.js';
import { playDay } from '../kinds/support.js';
import { arena, scenarioOf } from '../support/arena.js';

/** How many of its own turns, from the one in which it uses the power, begin or go on under it. */
function turnsUnder({ begin, end, use, who }, name, power, isOn) {
  begin(name);
  use(name, power);
  let turns = 0;
  for (; turns < 50 && isOn(who[name]); turns++) {
    end(name);
    begin(name);
  }
  return turns;
}

describe('what lasts some rounds', () => {
  test.each([
    [1, 16, 8, ['fatigued']],
    [1, 10, 5, ['fatigued']],
    [11, 16, 9, ['fatigued']],
    [17, 16, 9, []],
  ])('the rage of a barbarian of level %i and Con %i lasts %i rounds, and leaves %j', (level, con, rounds, left) => {
    const set = arena('3.5e', { ann: { use: 'barbarian', level, con } }, { orc: {} });
    const { ann } = set.who;
    expect(turnsUnder(set, 'ann', 'rage', () => ann.con > ann.sheet.con)).toBe(rounds);
    expect([set.conditions('ann').filter((name) => name !== 'flat-footed'), ann.hp]).toEqual([left, ann.sheet.hp]);
  });

  test.each(['haste', 'rage_spell'])('%s lasts a round for each caster level, and tires nobody', (spell) => {
    const set = arena('3.5e', { ann: { level: 9, caster_level: 6, abilities: [spell] } }, { orc: {} });
    expect(turnsUnder(set, 'ann', spell, ({ effectCount }) => effectCount > 0)).toBe(6);
    expect(set.conditions('ann')).not.toContain('fatigued');
  });

  const caster = (spell) => arena('3.5e', { ann: { level: 9, caster_level: 6, abilities: [spell] } }, { orc: {} });

  test.each([
    ['prayer', 6],
    ['divine_power', 6],
    ['righteous_might', 6],
    ['dispel_evil', 6],
    ['holy_aura', 6],
    ['cloak_of_chaos', 6],
    ['divine_favor', 10],
  ])('every part of %s is gone after %i rounds at caster level 6', (spell, rounds) => {
    expect(turnsUnder(caster(spell), 'ann', spell, ({ effectCount }) => effectCount > 0)).toBe(rounds);
  });

  test.each(['bless', 'protection_from_evil', 'magic_circle_against_evil'])('%s outlasts a fight', (spell) => {
    expect(turnsUnder(caster(spell), 'ann', spell, ({ effectCount }) => effectCount > 0)).toBe(50);
  });

  test('a blow that holy_aura turns aside in its last round lands in the next', () => {
    const { begin, end, use, turn, wound } = caster('holy_aura');
    begin('ann');
    use('ann', 'holy_aura');
    end('ann');
    for (let round = 2; round <= 6; round++) turn('ann');
    expect(wound('orc', 'ann')).toBe(0);
    turn('ann');
    expect(wound('orc', 'ann')).toBe(6);
  });
});

/** Ann casts it on an orc who fails every save, unless the script changes. */
function hexed(spell, orc = {}) {
  const ann = { level: 9, caster_level: 3, abilities: [spell] };
  const set = arena('3.5e', { ann }, { orc: { hp: 1000, tags: spell.includes('animal') ? 'animal' : [], ...orc } });
  set.script({ Save: 1, 'ann.Check': 20, 'orc.Check': 1, Recharge: 2 });
  set.begin('ann');
  set.use('ann', spell, 'orc');
  /** How many of the orc's turns begin with something left of it. */
  const turnsLeft = () => {
    let turns = 0;
    for (; turns < 120 && set.fight.lastingEffects > 0; turns++) {
      set.end('ann');
      set.turn('orc');
      set.begin('ann');
    }
    return turns;
  };
  return { ...set, turnsLeft };
}

describe('a spell that a save ends', () => {
  test.each([
    ['hold_person', 3],
    ['hold_animal', 3],
    ['mass_hold_monster', 3],
    ['greater_command', 3],
    ['dominate_animal', 3],
    ['black_tentacles', 3],
    ['flaming_sphere', 2],
    ['entangle', 30],
    ['maze', 100],
    ['charm_person', 120],
  ])('%s lasts %i rounds at caster level 3, if every save fails', (spell, rounds) => {
    expect(hexed(spell).turnsLeft()).toBe(rounds);
  });

  test('ends at a save that comes first', () => {
    const { script, turnsLeft, events } = hexed('hold_person');
    script({ Save: 20 });
    expect(turnsLeft()).toBe(1);
    expect(events.map(({ text }) => text)).toContain('gains paralysed (hold_person), for 3 rounds or until it saves');
  });

  test('outlasts the fight only by the rounds that it has left', () => {
    const { fight, who, turn, end } = hexed('hold_person');
    end('ann');
    endTimedEffects(fight, who.orc);
    const held = [1, 2, 3].map(() => {
      turn('orc');
      return who.orc.effectCount;
    });
    expect(held).toEqual([1, 1, 0]);
  });
});

describe('how long a spell lasts at caster level 3', () => {
  test.each([
    ['wall_of_force', 3],
    ['sleep', 30],
    ['obscuring_mist', 30],
    ['wall_of_ice', 30],
    ['fog_cloud', 120],
    ['wall_of_stone', 120],
    ['illusory_wall', 120],
    ['silence', 120],
  ])('%s: %i of 120 rounds', (spell, rounds) => {
    expect(hexed(spell, { speed: 0 }).turnsLeft()).toBe(rounds);
  });

  test.each(['solid_fog', 'freezing_fog', 'cloudkill', 'insect_plague'])('%s: 30 rounds', (spell) => {
    const set = hexed(spell);
    set.end('ann');
    for (let round = 2; round <= 30; round++) set.turn('ann');
    expect(set.fight.zoneCount).toBe(1);
    set.turn('ann');
    expect(set.fight.zoneCount).toBe(0);
  });

  test.each([
    [50, 'for good'],
    [100, 'for 3 minutes'],
    [101, 'for 3 rounds'],
  ])('power_word_blind, on %i hit points: %s', (hp, length) => {
    const gains = hexed('power_word_blind', { hp }).events.filter(({ text }) => text.startsWith('gains'));
    expect(gains.map(({ text }) => text)).toEqual([`gains blinded (power_word_blind), ${length}`]);
  });

  /** What Ann loses to each of these blows, under her spell. */
  function warded(spell, ...blows) {
    const attacks = Object.fromEntries(blows.map((blow, nth) => [`blow${nth}`, { bonus: 20, ...blow }]));
    const set = arena('3.5e', { ann: { caster_level: 3, abilities: [spell] } }, { orc: { attacks } });
    set.begin('ann');
    set.use('ann', spell);
    return Object.keys(attacks).map((name) => set.wound('orc', 'ann', name));
  }

  test('stoneskin: until it has stopped 30 damage, from weapons that are not adamantine', () => {
    const [cut, plain] = [{ damage: 12, type: 'slashing' }, { damage: 12 }];
    const through = [
      { ...cut, counts_as: 'adamantine' },
      { damage: 12, type: 'fire' },
    ];
    expect(warded('stoneskin', ...through, cut, plain, { damage: 4 }, cut, cut)).toEqual([12, 12, 2, 2, 0, 6, 12]);
  });

  test('righteous_might: 3 off each blow of a weapon that is not evil', () => {
    const blows = [{ damage: 12 }, { damage: 12, type: 'slashing' }, { damage: 12, counts_as: 'evil' }];
    expect(warded('righteous_might', ...blows, { damage: 12, type: 'fire' })).toEqual([9, 9, 12, 12]);
  });

  test('protection_from_arrows: not against a magic one', () => {
    const arrow = { damage: 12, range: '100 ft' };
    expect(warded('protection_from_arrows', { ...arrow, counts_as: 'magic' }, arrow)).toEqual([12, 2]);
  });

  test('protection_from_energy: until it has stopped 36 fire damage', () => {
    const fire = (damage) => ({ damage, type: 'fire' });
    const blows = [{ damage: 9, type: 'cold' }, fire(32), fire(10), fire(10)];
    expect(warded('protection_from_energy', ...blows)).toEqual([9, 0, 6, 10]);
  });

  test('protection_from_arrows: until it has stopped 30 damage', () => {
    const ann = { caster_level: 3, abilities: ['protection_from_arrows'] };
    const set = arena('3.5e', { ann }, { orc: { attacks: { bow: { bonus: 20, damage: 12, range: '100 ft' } } } });
    set.begin('ann');
    set.use('ann', 'protection_from_arrows');
    for (let round = 0; round < 20; round++) set.turn('ann');
    expect([1, 2, 3, 4].map(() => set.wound('orc', 'ann'))).toEqual([2, 2, 2, 12]);
  });
});

describe('a wall across a corridor, at caster level 8', () => {
  /** How many of its turns the orc spends before the wall is down, up to 20. */
  function turnsBehind(spell, damage, before = () => {}) {
    const ann = { at: [0, 0], level: 9, caster_level: 8, abilities: [spell] };
    const orc = { at: [6, 0], attacks: { axe: { bonus: 5, damage } } };
    const set = arena('3.5e', { ann }, { orc }, { grid: ['.'.repeat(12)] });
    set.begin('ann');
    set.use('ann', spell, 'orc');
    set.end('ann');
    let turns = 0;
    for (; turns < 20 && set.fight.zoneCount > 0; turns++) {
      set.begin('orc');
      before(set, turns);
      set.end('orc');
    }
    return turns;
  }

  test.each([
    ['wall_of_stone', 14, 5],
    ['wall_of_stone', 8, 20],
    ['wall_of_ice', 8, 3],
    ['wall_of_force', 99, 20],
  ])('%s, under blows of %i, stands for %i turns', (spell, damage, turns) => {
    expect(turnsBehind(spell, damage)).toBe(turns);
  });

  test('is not struck by one who has used its turn, or is out of reach', () => {
    expect(turnsBehind('wall_of_ice', 8, ({ who }) => Object.assign(who.orc, { actions: 0 }))).toBe(20);
    expect(turnsBehind('wall_of_ice', 8, ({ walk }, turn) => turn === 0 && walk('orc', 'e'))).toBe(20);
  });

  test('does not end a fight in a stalemate', () => {
    const mason = { at: [19, 0], hp: 12, level: 9, initiative: 30, abilities: ['wall_of_stone'] };
    const ann = { at: [0, 0], attacks: { axe: { bonus: 20, damage: 12 } } };
    const scenario = scenarioOf('3.5e', { ann }, { mason }, { grid: ['.'.repeat(20)] });
    const steps = {
      hall: {
        map: scenario.map,
        sides: { ours: { creatures: { ann: { at: ann.at } } }, theirs: scenario.sides.theirs },
      },
    };
    const sides = { ours: { creatures: { ann: { ...scenario.sides.ours.creatures.ann, at: undefined } } } };
    const { metrics, lines } = playDay(
      { rules: '3.5e', sides, steps },
      { Initiative: 10, Attack: 10, Damage: 1, Tactics: 1 },
    );
    expect(lines).toContain('mason loses the zone of wall_of_stone');
    expect(metrics.finished).toBe(1);
  });
});

describe('a zone whose user is killed', () => {
  /** Ann lays it on an orc who cannot walk out, and who then kills her. */
  function slain(rules, duration) {
    const cloud = { automatic: true, range: '50 ft', effects: { zone: { effects: { damage: 10 } }, ...duration } };
    const orc = { speed: 0, attacks: { axe: { automatic: true, damage: 400 } } };
    const set = arena(rules, { ann: { attacks: { cloud } }, bob: {} }, { orc });
    set.begin('ann');
    set.use('ann', 'cloud', 'orc');
    set.end('ann');
    set.attack('orc', 'ann');
    expect(set.who.ann.isDead).toBe(true);
    return set;
  }

  test.each([
    ['3.5e', { rounds: 3 }, 30],
    ['3.5e', { minutes: 1 }, 50],
    ['3.5e', { sustain: 'standard' }, 0],
    ['4e', { rounds: 3 }, 0],
  ])('under %s, lasting %j, deals %i more in five rounds', (rules, duration, damage) => {
    const { turn, who } = slain(rules, duration);
    for (let round = 0; round < 5; round++) for (const name of ['orc', 'ann']) turn(name);
    expect(100 - who.orc.hp).toBe(damage);
  });

  test('ends with the fight', () => {
    const { fight, who } = slain('3.5e', { minutes: 1 });
    endTimedEffects(fight, who.ann);
    expect([fight.zoneCount, fight.lastingEffects]).toEqual([0, 0]);
  });
});

describe('the temporary hit points of divine_power', () => {
  /** Ann, whose spell gives 6, takes these steps. Returns what she has in its last round, and after it. */
  function around(...steps) {
    const powers = {
      few: { action: 'free', uses: 2, effects: { temporary_hp: 2 } },
      many: { action: 'free', uses: 1, effects: { temporary_hp: 10 } },
    };
    const ann = { level: 6, abilities: ['divine_power'], powers };
    const { begin, end, use, turn, attack, who } = arena('3.5e', { ann }, { orc: {} });
    begin('ann');
    for (const step of steps) step === 'wound' ? attack('orc', 'ann') : use('ann', step);
    end('ann');
    for (let round = 2; round <= 6; round++) turn('ann');
    const before = who.ann.temporaryHp;
    turn('ann');
    return [before, who.ann.temporaryHp, who.ann.hp];
  }

  test.each([
    [['divine_power'], [6, 0, 100]],
    [
      ['few', 'divine_power', 'few'],
      [6, 0, 100],
    ],
    [
      ['divine_power', 'wound'],
      [0, 0, 100],
    ],
    [
      ['many', 'divine_power', 'wound'],
      [4, 4, 100],
    ],
    [
      ['divine_power', 'many', 'wound'],
      [4, 4, 100],
    ],
    [
      ['divine_power', 'wound', 'few'],
      [2, 2, 100],
    ],
  ])('end with it, and take no others along: %j', (steps, left) => {
    expect(around(...steps)).toEqual(left);
  });
});

describe('heal', () => {
  /** The hag does this to Bob, and then Ann casts a spell on him. */
  function cured(hit, spell = 'heal') {
    const ours = { ann: { level: 11, abilities: [spell] }, bob: { level: 4, str: 12, dex: 12, con: 14 } };
    const hag = { level: 9, abilities: ['feeblemind'], attacks: { touch: { automatic: true, hit } } };
    const set = arena('3.5e', ours, { hag });
    set.attack('hag', 'bob', 'touch');
    const cast = () => {
      set.begin('ann');
      set.use('ann', spell, 'bob');
    };
    return { ...set, bob: set.who.bob, cast };
  }

  test.each(['heal', 'mass_heal', 'restoration'])('%s gives back every score', (spell) => {
    const { bob, cast } = cured([{ ability_damage: 5, ability: 'dex' }, { con_damage: 6 }], spell);
    expect([bob.drained[1], bob.con, bob.maxHp]).toEqual([5, 8, 88]);
    cast();
    expect([bob.drained[1], bob.con, bob.maxHp, bob.hp]).toEqual([0, 14, 100, 100]);
  });

  test('brings round one whose Strength is gone', () => {
    const { bob, cast, conditions } = cured({ ability_damage: 20, ability: 'str' });
    expect(bob.isUp).toBe(false);
    cast();
    expect([bob.isUp, conditions('bob').includes('helpless')]).toEqual([true, false]);
  });

  test('cures Constitution damage that a boost hides', () => {
    const { bob, cast } = cured([{ con_boost: 4, until: 'encounter' }, { con_damage: 3 }]);
    cast();
    expect(bob.con).toBe(18);
  });

  test('leaves lost levels', () => {
    const { bob, cast } = cured({ lose: { levels: 1 } });
    cast();
    expect(bob.maxHp).toBe(95);
  });

  test('stops the second dose of a poison, and leaves a ward against it', () => {
    const dose = { delay: 2, type: 'poison', after: { con_damage: 4 } };
    const { bob, cast, turn } = cured([dose, { resist: 5, type: 'poison', until: 'encounter' }]);
    cast();
    for (let round = 0; round < 3; round++) turn('bob');
    expect([bob.conLost, bob.effectCount]).toEqual([0, 1]);
  });

  const FEVER = { name: 'fever', maintain: 30, improve: 30, stages: [{ attack: -3, conditions: 'Entangled' }, {}] };

  test.each([
    ['heal', 0, []],
    ['mass_heal', 0, []],
    ['restoration', -5, ['entangled']],
  ])('%s leaves one who has a disease at %i to hit, and %j', (spell, penalty, left) => {
    const ours = { ann: { level: 17, abilities: [spell] }, bob: { disease: FEVER } };
    const { begin, use, edge, conditions, who } = arena('3.5e', ours, { orc: {} });
    expect(edge('bob', 'orc')).toBe(-5);
    begin('ann');
    use('ann', spell, 'bob');
    expect([edge('bob', 'orc'), conditions('bob').filter((name) => name !== 'flat-footed')]).toEqual([penalty, left]);
    expect(who.bob.infected).toBe(left.length);
  });

  test('finds the symptoms among the bits of the fight, in which a stage that nobody bears has none', () => {
    const disease = { ...FEVER, stages: [{ conditions: ['Entangled', 'prone'] }, { conditions: 'dazzled' }] };
    const { diseases, conditions } = arena('3.5e', { bob: { disease } }, { orc: {} }).fight.program;
    const symptoms = conditions.filter((_, bit) => diseases[0].symptoms & (1 << bit));
    expect(symptoms.map(({ name }) => name)).toEqual(['prone', 'entangled']);
  });

  test('cures the bite of a carrier', () => {
    const rat = { attacks: { bite: { automatic: true, damage: 1, disease: FEVER } } };
    const { attack, begin, use, who } = arena('3.5e', { ann: { level: 11, abilities: ['heal'] } }, { rat });
    attack('rat', 'ann');
    expect(who.ann.exposed).toBe(1);
    begin('ann');
    use('ann', 'heal');
    expect(who.ann.exposed).toBe(0);
  });

  test('ends feeblemind, but not a silence', () => {
    const { attack, cast, conditions, script } = cured({ condition: 'silenced', until: 'encounter' });
    script({ Save: 1 });
    attack('hag', 'bob', 'feeblemind');
    expect(conditions('bob')).toContain('feebleminded');
    cast();
    expect(conditions('bob').filter((name) => name !== 'flat-footed')).toEqual(['silenced']);
  });
});
