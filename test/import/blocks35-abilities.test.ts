import { describe, expect, test } from 'vitest';
import { block, grue, importText } from './blocks35-support.js';

const fort = (dc) => ({ vs: 'fort', dc });
const full = (line) => grue({ Attack: '—', 'Full Attack': line });

describe('an attack line', () => {
  test.each([
    ['Rapier +3 melee(1d6–1/18–20)', { rapier: { bonus: 3, damage: '1d6-1', threat: 18 } }],
    ['Hoof –1 melee* (1d4+2*)', { hoof: { bonus: -1, damage: '1d4+2' } }],
    ['Battleaxe + 4 melee (1d8+3/3)', { battleaxe: { bonus: 4, multiplier: 3 } }],
    ['Longbow +5 ranged (1d6–2)/x3', { longbow: { range: '100 ft', multiplier: 3 } }],
    ['Composite longbow (+2 Str bonus) +5 ranged (1d8+2/×3)', { 'composite longbow': { range: '110 ft' } }],
    ['Glaive +5 melee (1d10+4)', { glaive: { reach: '10 ft' } }],
    ['Slam +5 melee (1d6 plus 2d4 cold)', { slam: { damage: '1d6', hit: { damage: '2d4', type: 'cold' } } }],
    ['Touch +5 melee (1d6 Str)', { touch: { touch: true, hit: { ability_damage: '1d6', ability: 'str' } } }],
    ['Bite +6 melee (1d4 Wisdom drain)', { bite: { hit: { ability_damage: '1d4', ability: 'wis' } } }],
    ['+1 vorpal sword +6 melee (1d8)', { 'vorpal sword +1': { hit: { die: true, while: 'natural == 20' } } }],
    ['Swarm (2d6)', { swarm: { automatic: true, damage: '2d6' } }],
    [
      'Spear +4 melee (1d8) or spear +2 ranged (1d8)',
      { spear: { bonus: 4 }, 'thrown spear': { bonus: 2, thrown: true } },
    ],
  ])('%s', (line, attacks) => {
    expect(full(line).attacks).toMatchObject(attacks);
  });

  const club = (bonus) => ({ attack: 'club', bonus });
  test.each([
    ['2 hooves +4 melee (1d4); bite –1 melee (1d3)', ['hoof', 'hoof', 'bite']],
    ['Club +11/+6/+1 melee (1d6)', ['club', club(6), club(1)]],
    ['2 clubs +11/+6 melee (1d6)', ['club', club(6), 'club', club(6)]],
    ['2 clubs +3 melee (1d6+2, 1d6+1)', ['club', { attack: 'club', damage: '1d6+1' }]],
  ])('%s is a routine', (line, routine) => {
    expect(full(line).attacks['full attack'].routine).toEqual(routine);
  });

  test('of several blows in the Attack row takes a standard action', () => {
    expect(grue({ attacks: '3 bites +6 melee (1d10+3)' }).attacks['bite volley']).toEqual({
      routine: ['bite', 'bite', 'bite'],
      action: 'standard',
    });
  });

  test.each([
    ['Bite +6 melee (1d8 plus ennui)', 'in_part', 'bite (ennui)'],
    ['+1 dancing sword +6 melee (1d8)', 'in_part', '+1 dancing sword (dancing quality)'],
    ['Spit +6 ranged touch (1d8 acid)', 'in_part', 'spit (no range is given, so it has 30 ft)'],
    ['Something awful', 'unmodelled', 'the attack "Something awful", which could not be read'],
  ])('%s is counted as %s', (line, played, words) => {
    const creature = full(line);
    expect(Object.values(creature.played)).toEqual([played]);
    expect(creature.unmodelled).toEqual([words]);
  });

  test('keeps a ranged blow out of a melee routine, and says so', () => {
    const { attacks, unmodelled } = full('2 claws +6 melee (1d4) and javelin +4 ranged (1d6)');
    expect(attacks['full attack'].routine).toEqual(['claw', 'claw']);
    expect(unmodelled).toEqual(['javelin as part of a full attack']);
  });
});

describe('a special that follows a hit', () => {
  const bitten = (special, text, rider = '') =>
    grue({ attacks: `Bite +6 melee (1d8+4${rider && ` plus ${rider}`})`, 'Special Attacks': special }, text);

  test('poison is one save for all of its damage, and another a minute later', () => {
    const { attacks, played } = bitten(
      'Poison',
      'Poison (Ex): Injury, Fortitude DC 14, initial and secondary damage 1d4 Str and 1 Con.',
      'poison',
    );
    const dose = { ability_damage: '1d4', ability: 'str', type: 'poison', save: fort(14), with: { con_damage: 1 } };
    expect(attacks.bite.hit).toEqual([dose, { delay: 10, type: 'poison', after: dose }]);
    expect(played).toEqual({ poison: 'in_full', bite: 'in_full' });
  });

  test('poison may be in a table by size', () => {
    const text =
      'Poison (Ex): See the table. The indicated damage is initial and secondary.\nSize\tFort DC\tDamage\nSmall\t10\t1 Dex\nMedium\t13\t1d3 Dex';
    const { creatures } = importText(
      block({ attacks: 'Bite +6 melee (1d8 plus poison)' }, text).replace('Grue', 'Grue, Medium'),
    );
    expect(creatures[0].creature.attacks.bite.hit[0]).toMatchObject({ ability_damage: '1d3', save: fort(13) });
  });

  test('poison with no text, or of no known effect, is not played, and nor is its attack in full', () => {
    for (const text of ['', 'Poison (Ex): Injury, Fortitude DC 14, initial and secondary damage ennui.'])
      expect(bitten('Poison', text, 'poison')).toMatchObject({
        played: { poison: 'unmodelled', bite: 'in_part' },
        unmodelled: ['poison'],
      });
  });

  test('a condition has its save and its length', () => {
    const text =
      'Numbness (Su): Anyone hit by its bite must succeed on a DC 13 Will save or be stunned for 1d4+1 rounds.';
    expect(bitten('Numbness', text).attacks.bite.hit).toEqual({
      condition: 'stunned',
      rounds: '1d4+1',
      save: { vs: 'will', dc: 13 },
    });
    expect(bitten('Numbness', `${text} Elves have a +2 bonus on the save.`).played).toEqual({
      numbness: 'in_part',
      bite: 'in_part',
    });
  });

  test('one that is not understood keeps its attack from counting in full', () => {
    const text = 'Hex (Su): Anyone hit by its bite must succeed on a DC 13 Will save or grow a beard.';
    expect(bitten('Hex', text).played).toEqual({ hex: 'unmodelled', bite: 'in_part' });
  });

  test('disease is carried, and listed as rough', () => {
    const { attacks, played } = bitten(
      'Disease',
      'Disease (Ex): Marsh fever—bite, Fortitude DC 12, incubation period 1 day, damage 1d3 Con.',
      'disease',
    );
    expect(attacks.bite.disease).toMatchObject({ name: 'marsh fever', maintain: 12 });
    expect(played.disease).toBe('in_part');
  });

  test('trip has its modifier, or else that of its Strength and size', () => {
    expect(grue({ type: 'Large Animal', 'Special Attacks': 'Trip' }).attacks.bite.hit).toEqual({ trip: 7 });
    expect(
      bitten('Trip', 'Trip (Ex): When it hits with a bite, it may trip (+3 check modifier).').attacks.bite.hit,
    ).toEqual({ trip: 3 });
  });

  test.each([
    ['', 'small'],
    ['a Large or smaller foe ', 'large'],
    ['a foe up to one size larger ', 'large'],
    ['a foe of any size ', undefined],
  ])('a grab of "%s" holds up to %s, and constricts', (whom, size) => {
    const { attacks } = bitten(
      'Constrict 1d6+4, improved grab',
      `Improved Grab (Ex): It must hit ${whom}with its bite.`,
    );
    expect(attacks.bite.hit).toEqual([
      { grab: true, up_to_size: size },
      { damage: '1d6+4', if_target: 'grabbed_by_me' },
    ]);
  });
});

describe('other specials', () => {
  test('a pounce is the routine and two rakes, on a charge', () => {
    const rows = { 'Full Attack': '2 claws +6 melee (1d4+3)', 'Special Attacks': 'Pounce, rake 1d4+1' };
    expect(grue(rows, 'Rake (Ex): Attack bonus +5 melee, damage 1d4+1.').attacks).toMatchObject({
      rake: { bonus: 5, damage: '1d4+1', action: 'follow_up' },
      pounce: { routine: ['claw', 'claw', 'rake', 'rake'], charge: true },
    });
  });

  test('a powerful charge and a sneak attack have their dice', () => {
    expect(grue({ 'Special Attacks': 'Powerful charge 3d8+6, sneak attack +2d6' })).toMatchObject({
      sneak: '2d6',
      attacks: { 'powerful charge': { bonus: 6, damage: '3d8+6', charge: true } },
    });
  });

  test.each([
    [
      '60-foot line, 3/day, damage 5d6 electricity, Reflex half DC 15.',
      { line: '60 ft', uses: 3, damage: '5d6', type: 'electricity', save_dc: 15 },
    ],
    [
      '30-foot cone, once every 5 rounds, turn to stone permanently, Fortitude DC 15 negates.',
      { cone: '30 ft', cooldown: 5, vs: 'fort', hit: { condition: 'petrified' } },
    ],
  ])('breath: %s', (text, breath) => {
    const { attacks, unmodelled } = grue({ 'Special Attacks': 'Breath weapon' }, `Breath Weapon (Su): ${text}`);
    expect(attacks.breath).toMatchObject(breath);
    expect(unmodelled).toEqual([]);
  });

  test('a stench is an aura', () => {
    const text =
      'Stench (Ex): Anyone within 20 feet must succeed on a DC 12 Fortitude save or be sickened for 1 minute.';
    expect(grue({ 'Special Attacks': 'Stench' }, text).auras).toEqual({
      stench: { radius: '20 ft', effects: { condition: 'sickened', rounds: 10, type: 'poison', save: fort(12) } },
    });
  });

  test('spell-like abilities come from the catalogue, and those that it lacks are listed', () => {
    const text =
      'Spell-Like Abilities: At will—darkness, magic missile; 2/day—fireball (DC 15), magic jar. Caster level 7th.';
    expect(grue({ 'Special Attacks': 'Spell-like abilities' }, text)).toMatchObject({
      abilities: expect.arrayContaining(['magic_missile', 'fireball']),
      caster_level: 7,
      attacks: { magic_missile: { use: 'at_will' }, fireball: { save_dc: 15, uses: 2 } },
      played: { 'spell-like abilities': 'in_part' },
      unmodelled: ['spell-like abilities (magic jar)'],
    });
  });

  test('a type brings its immunities', () => {
    expect(grue({ type: 'Medium Undead (Incorporeal)' })).toMatchObject({
      immune: expect.arrayContaining(['poison', 'critical', 'ability_damage', 'stunned']),
      abilities: 'incorporeal',
    });
  });

  test('healing that needs something is taken to have it, with a note', () => {
    const rows = { 'Special Qualities': 'Fast healing 2' };
    expect(grue(rows).regeneration).toBe(2);
    expect(grue(rows, 'Fast Healing (Ex): It heals only if it is wet.')).toMatchObject({
      regeneration: 2,
      notes: ['It is taken to be where its fast healing works.'],
    });
  });

  test('whatever else a block names is listed', () => {
    const rows = {
      Speed: '20 ft., burrow 10 ft.',
      'Special Attacks': 'Swallow whole',
      'Special Qualities': 'Warp',
      Feats: 'Spirited Leap, Toughness',
    };
    expect(grue(rows).unmodelled).toEqual(['burrow 10 ft (harmless)', 'swallow whole', 'warp', 'feats: spirited leap']);
  });
});
