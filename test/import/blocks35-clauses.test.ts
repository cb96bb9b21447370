import { describe, expect, test } from 'vitest';
import { Trigger } from '../../src/engine/program/power.js';
import { markTimeForAll } from '../../src/engine/rules/effects/events.js';
import { heal } from '../../src/engine/rules/health/healing.js';
import { bout } from '../support/bout.js';
import { block, creaturesIn, grue } from './blocks35-support.js';

const HERO = { hp: 200, fort: 0, ref: 0, will: 0, tags: 'humanoid', attacks: { sword: { bonus: 20, damage: 6 } } };
const WOUND = { unhealable: 'damage', until: 'encounter' };
const GRAB = 'Improved Grab (Ex): It must hit a foe of any size with its bite.';

const attacker = (special, text, rows) => grue({ 'Special Attacks': special, ...rows }, text);
const having = (quality, text, rows) => grue({ 'Special Qualities': quality, ...rows }, text);
const caster = (list) => attacker('Spell-like abilities', `Spell-Like Abilities: ${list}`);

/** An imported creature against heroes who fail every save. */
function facing(rows, text, heroes = { hero: {} }, script = {}) {
  const monster = { ...creaturesIn(block(rows, text)).grue, hp: 100 };
  const party = Object.fromEntries(Object.entries(heroes).map(([name, own]) => [name, { ...HERO, ...own }]));
  return bout('3.5e', party, { grue: monster }, {}, { Save: 2, Damage: 1, ...script });
}

describe('holds', () => {
  const swallower = { type: 'Huge Animal', 'Special Attacks': 'Improved grab, swallow whole' };
  const gullet = `${GRAB}\n\nSwallow Whole (Ex): A meal takes 7 points of acid damage per round. There is room for 4 Medium meals.`;

  test('a roomy gullet takes a second meal, and frees the mouth', () => {
    const set = facing(swallower, gullet, { one: {}, two: {}, three: {} });
    const turns = Array.from({ length: 5 }, () => set.turn('grue'));
    expect(turns[1]).toMatch(/gains swallowed[^;]*the encounter/);
    expect(turns[3]).toMatch(/gains swallowed[^;]*the encounter.*gains ongoing 7/);
    expect(turns[4]).toMatch(/with bite.*gains grappled/);
  });

  test('what happens inside may be another special', () => {
    const text = `${gullet}\n\nEnergy Drain (Su): Those inside it gain one negative level each round.`;
    const worm = attacker('Energy drain, improved grab, swallow whole', text, { type: 'Huge Animal' });
    expect(worm.unmodelled).toEqual([]);
    expect(JSON.stringify(worm.attacks.swallow_whole)).toContain('"lose":{"levels":1}');
  });

  test('what attaches has no limit of size', () => {
    const leech = attacker('Attach', 'Attach (Ex): When it hits with its bite, it hangs on.');
    expect([leech.attacks.bite.hit, leech.grapple]).toEqual([{ grab: true }, 16]);
  });

  test('a squeeze may call for a save', () => {
    const text = `${GRAB}\n\nConstrict (Ex): Its prey must make a DC 15 Fortitude save or lose consciousness for 3 rounds.`;
    const set = facing({ 'Special Attacks': 'Improved grab, constrict 1d4' }, text);
    expect(set.turn('grue')).toMatch(/gains grappled.*gains unconscious/);
  });

  test('what comes in the next round waits for it', () => {
    const text = `${GRAB} It chews in the next round.\n\nChew (Ex): Anyone held in its jaws takes 1d6 points of damage.`;
    expect(attacker('Improved grab, chew', text).attacks.bite.hit[1]).toMatchObject({ delay: 1 });
  });

  test('a second limb may feed the mouth', () => {
    const text = `${GRAB} It may use this ability on a vine attack. That fills its mouth, automatically dealing bite damage.`;
    const plant = attacker('Improved grab', text, { attacks: 'Bite +6 melee (2d8) and vine +1 melee (1d4)' });
    expect(plant.attacks.vine.hit.at(-1)).toEqual({ damage: '2d8', if_target: 'grabbed_by_me' });
  });

  test('a crush in a hold is no attack on an area', () => {
    const chest = attacker('Adhesive, crush', 'Crush (Ex): Each grapple check deals 1d6 points of damage.');
    expect(chest.abilities).toBe('adhesive');
    expect(chest.attacks.bite.hit).toMatchObject([{ damage: '1d6', if_target: 'grappled' }]);
  });

  test('an ability that only the text names is played', () => {
    expect(grue({}, GRAB).attacks.bite.hit).toEqual({ grab: true });
  });

  test('limbs that can be cut off are listed', () => {
    const text = 'Foes may make sunder attempts on its arms as if they were weapons.';
    expect(grue({}, text).unmodelled).toEqual(['severing its limbs']);
  });

  test('it bites better at whoever it draws in', () => {
    const rows = {
      Attack: 'Line +5 ranged touch (1d4)',
      'Full Attack': '2 lines +5 ranged touch (1d4) and bite +6 melee (1d8)',
      'Space/Reach': '5 ft./5 ft. (30 ft. with line)',
    };
    const angler = attacker('Reel', 'Reel (Ex): It can draw in its catch and bite with a +3 attack bonus.', rows);
    expect(angler.attacks[angler.traits['bite after line'].effects.attack].bonus).toBe(9);
  });
});

describe('wounds', () => {
  const biting = (name, text) => attacker(name, text, { attacks: `Bite +6 melee (1d8+4 plus ${name})` });
  const CHECK = 'A healer must pass a DC 20 caster level check, or the spell has no effect.';

  test('that bleed and resist healing', () => {
    expect(biting('gash', `Gash (Su): The victim loses 3 hit points each round. ${CHECK}`).attacks.bite.hit).toEqual([
      { ongoing: 3, until: 'encounter', or_until: 'healed' },
      { ...WOUND, save: { dc: '20 - target.level' } },
    ]);
  });

  test('that cannot heal stay open', () => {
    const rows = { attacks: 'Bite +6 melee (1d8+4 plus poison)', 'Special Attacks': 'Poison' };
    const set = facing(rows, 'Poison (Ex): Injury, Fortitude DC 12 or be unable to heal the wound.');
    set.attack('grue', 'hero');
    heal(set.fight, set.who.hero, 50, true, 'heal.magic');
    expect([set.who.hero.hp, set.who.hero.maxHp]).toEqual([195, 200]);
  });

  test('that fester within a minute', () => {
    const { hit } = biting('blight', 'Blight (Su): Fortitude DC 14, incubation period 1 minute; damage 1d4 Con.')
      .attacks.bite;
    expect(hit).toEqual({ delay: 10, after: { con_damage: '1d4' }, save: { vs: 'fort', dc: 14 } });
  });

  test('to gear have the chance to ruin it that is their share of it', () => {
    const slime = having('Ichor', 'Ichor (Su): Each weapon that touches it takes 2d6 points of acid damage.');
    expect(slime.traits.ichor.effects).toMatchObject({ condition: 'disarmed', check: { dc: 12 } });
    const text = "Shred (Ex): Hitting with both claw attacks, it deals 4d6+16 points of damage to the foe's armor.";
    const { hit } = attacker('Shred', text, { attacks: '2 claws +6 melee (1d4)' }).attacks.claw;
    expect(hit[0]).toMatchObject({ if_self_tagged: 'one_limb_in', check: { dc: 11 } });
  });
});

describe('actions', () => {
  test('a whirlwind lasts some rounds, and leaves its victims able to act', () => {
    const set = facing({ type: 'Large Elemental', 'Special Attacks': 'Whirlwind', attacks: 'Slam -9 melee (1)' }, '');
    expect(set.turn('grue')).toMatch(/hero gains webbed/);
    expect(set.turn('hero')).toMatch(/hero hits grue/);
    expect([set.turn('grue'), set.turn('grue')].map((story) => /with whirlwind/.test(story))).toEqual([true, false]);
    expect(attacker('Vortex', '').attacks.whirlwind.if_self).toBe('in_water');
  });

  test.each([
    ['Petrifying gaze', '', /with petrifying_gaze/],
    ['Dull gaze', 'Dull Gaze (Su): Stunned for 3 rounds, 30 feet, Will DC 15 negates.', /with dull gaze/],
  ])('%s can be aimed', (special, text, story) => {
    expect(facing({ 'Special Attacks': special, attacks: 'Bite -9 melee (1)' }, text).turn('grue')).toMatch(story);
  });

  test('a gaze that charms is a charm', () => {
    const { effects } = attacker('Kind gaze', 'Kind Gaze (Su): As charm monster, 20 feet, Will DC 17 negates.').auras[
      'kind gaze'
    ];
    expect(effects).toMatchObject({ save: { dc: 12 }, ends_on: { vs: 'will', dc: 12 } });
  });

  test('the fearless are spared what fear does, and a blow may end it', () => {
    const text =
      'Wail (Su): As a standard action, all within 30 feet must make a DC 15 Will save or be paralyzed with fear for 3 rounds or until the grue attacks them.';
    const stories = [{}, { immune: 'cowering' }].map((hero) => {
      const set = facing({ 'Special Attacks': 'Wail' }, text, { hero });
      set.attack('grue', 'hero', 'wail');
      return /gains paralysed/.test(set.story());
    });
    expect(stories).toEqual([true, false]);
    expect(attacker('Wail', text).attacks.wail.hit.with).toMatchObject([{ or_until: 'damaged' }]);
  });

  test.each([
    [
      'It smothers by moving on top of a foe, who must make a DC 13 Fortitude save or breathe it in. That deals 2d4 points of damage per round. The foe gets another Fortitude save each round.',
      { reach: '5 ft', hit: { ongoing: '2d4', ends_on: { vs: 'fort', dc: 13 } } },
    ],
    [
      'It spits a stream up to 20 feet, and the foe must make a Reflex save or be blinded for 2 rounds. The save DC is 11 against a pup and 16 against a grue.',
      { range: '20 ft', save_dc: 16 },
    ],
    ['At will, a cloud 20 feet wide, and 40 feet long, damage 2d6 fire, Reflex DC 12 half.', { cone: '40 ft' }],
    ['All metal in a 30-foot cone must make a DC 12 Fortitude save or shatter.', { hit: { condition: 'disarmed' } }],
    [
      'It has a radius of 15 feet, and deals 1d8 points of cold damage for each grue contributing. A Reflex save (DC 11 + number of grues) halves it.',
      { burst: '15 ft', while: 'allies_up > 0', hit: { save: { dc: '11 + 1 + allies_up' } } },
    ],
  ])('%s', (text, keys) => {
    expect(attacker('Trick', `Trick (Ex or Su): ${text}`)).toMatchObject({ attacks: { trick: keys }, unmodelled: [] });
  });

  test.each([
    ['tail', [undefined, '15 ft']],
    ['neck', ['15 ft', undefined]],
  ])('the reach of its %s', (limb, reaches) => {
    const rows = { attacks: 'Bite +6 melee (1d8) and tail slap +1 melee (1d4)' };
    const { attacks } = grue({ ...rows, 'Space/Reach': `5 ft./5 ft. (15 ft. with ${limb})` });
    expect([attacks.bite.reach, attacks['tail slap'].reach]).toEqual(reaches);
  });

  test('its missiles may carry its poison', () => {
    const text =
      'It makes ranged attacks, coated with poison.\n\nPoison (Ex): Injury, Fortitude DC 12, initial and secondary damage 1d4 Dex.';
    const { dart } = attacker('Poison', text, { attacks: 'Dart +4 ranged (1d4)' }).attacks;
    expect(dart.hit[0]).toMatchObject({ ability_damage: '1d4' });
  });

  test('a bare plural is a pair', () => {
    const { attacks } = grue({ Attack: 'Slam +6 melee (1d8)', 'Full Attack': 'Slams +6 melee (1d8)' });
    expect(attacks['full attack'].routine).toEqual(['slam', 'slam']);
  });

  test('Rapid Shot adds an arrow, and Snatch grabs what is smaller', () => {
    const rows = {
      Attack: 'Claw +6 melee (1d4)',
      'Full Attack': 'Longbow +9/+4 ranged (1d8)',
      Feats: 'Rapid Shot, Snatch',
    };
    const { attacks } = grue(rows);
    expect(attacks['rapid shot'].routine.map(({ bonus }) => bonus)).toEqual([7, 7, 2]);
    expect(attacks.claw.hit).toEqual([{ grab: true, up_to_size: 'small' }]);
  });
});

describe('spells', () => {
  test('have the stated DC throughout, and their own caster level', () => {
    const { attacks, caster_level } = caster(
      'At will—hold person (DC 19), fireball (caster level 5th), magic missile (caster level 9th).',
    );
    expect([attacks.hold_person.hit.ends_on.dc, caster_level]).toEqual([19, 5]);
    expect(attacks.magic_missile.damage).toContain('ceil(9 / 2)');
  });

  test('that ward for minutes are cast beforehand, from their slots', () => {
    const text =
      'Spells: It casts as a 7th-level sorcerer.\n\nTypical Sorcerer Spells Known (5/6/5/4; save DC 12 + spell level): 0—read magic; 1st—mage armor, magic missile, protection from evil; 3rd—freedom of movement.';
    const rows = { 'Special Attacks': 'Spells', Feats: 'Empower Spell' };
    expect(grue(rows, text)).toMatchObject({
      slots: [5, 5, 4],
      abilities: ['freedom_of_movement', 'magic_missile'],
      attacks: { empowered_magic_missile: { slot: 3 } },
      unmodelled: ['spells (read magic, protection from evil) (harmless)'],
    });
    const set = facing(rows, text);
    markTimeForAll(set.fight, Trigger.FightStart);
    expect(set.story()).toMatch(/grue gains \+4 to AC/);
  });

  test('that are prepared empowered keep the DC of their own level', () => {
    const text = 'Typical Wizard Spells Prepared (4/4; save DC 14 + spell level): 5th—empowered fireball.';
    expect(attacker('Spells', text).attacks.empowered_fireball).toMatchObject({ save_dc: 17, uses: 1 });
  });

  test.each([
    [[], 2],
    [['evil'], 4],
  ])('that smite an alignment deal those tagged %j %i', (tags, damage) => {
    const text = 'Spell-Like Abilities: At will—holy smite (DC 30). Caster level 8th.';
    const set = facing({ 'Special Attacks': 'Spell-like abilities' }, text, { hero: { tags } });
    set.attack('grue', 'hero', 'holy_smite');
    expect([200 - set.who.hero.hp, /blinded/.test(set.story())]).toEqual([damage, tags.length > 0]);
  });

  test('any form at all is a brute', () => {
    const rows = {
      'Special Qualities': 'Alternate form',
      'Hit Dice': '15d8+30 (97 hp)',
      attacks: 'Slam +9 melee (1d8+9)',
    };
    const set = facing(rows, 'Alternate Form (Su): It may assume any form (caster level 15th).');
    expect(set.turn('grue')).toMatch(/gains \+9 to attacks \(polymorph/);
  });

  test('may be potions, or be listed as unplayed', () => {
    expect(grue({}, 'Possessions: A rope, potion of cure light wounds.').powers).toEqual({
      cure_light_wounds: { uses: 1 },
    });
    expect(caster('1/week—symbol of pain.').unmodelled).toEqual(['spell-like abilities (symbol of pain)']);
  });
});

describe('summons', () => {
  test('of its own kind come at the odds for that, and call no more', () => {
    const text =
      'Summon Demon (Sp): Twice per day it calls 2d4 mites with a 60% chance, or another grue with a 25% chance.';
    const { powers, summons } = attacker('Summon demon', text);
    expect(powers['summon demon']).toMatchObject({ uses: 2, effects: { chance: 25 } });
    expect(summons.kin).toMatchObject({ hp: 26, count: 2, attacks: { bite: { bonus: 6 } } });
    expect(summons.kin).not.toHaveProperty('powers');
  });

  test('spawn rise from those whom it kills, if that takes only rounds', () => {
    const rows = { attacks: 'Touch +6 melee (9d6 Str)', 'Special Attacks': 'Create spawn, strength damage' };
    const text =
      'Strength Damage (Su): Whoever is reduced to Strength 0 by it dies.\n\nCreate Spawn (Su): Its victim becomes a grue in 1d4 rounds.';
    const set = facing(rows, text, { hero: { str: 3 }, friend: {} }, { Check: 15 });
    set.attack('grue', 'hero');
    set.fight.round = 2;
    expect(set.turn('grue')).toMatch(/grue summons/);
    expect(attacker('Create spawn', 'Create Spawn (Su): Its victim rises in a week.').unmodelled).toEqual([
      'create spawn (harmless)',
    ]);
  });
});

describe('defences', () => {
  test('the undead can be turned', () => {
    const set = facing({ type: 'Medium Undead' }, '', { hero: { level: 5, abilities: 'turn_undead' } }, { Check: 15 });
    set.attack('hero', 'grue', 'turn_undead');
    expect(set.story()).toMatch(/grue gains panicked/);
  });

  test.each([
    [{ type: 'Fine Vermin (Swarm)' }, '', ['fireball']],
    [
      { 'Special Qualities': 'Immunity to magic' },
      'Immunity to Magic (Ex): No spell harms it except magic missile.',
      ['magic_missile'],
    ],
  ])('%j feels only some spells', (rows, text, felt) => {
    const spells = ['magic_missile', 'fireball'];
    const hurts = (spell) => {
      const set = facing(rows, text, { hero: { level: 9, abilities: spells } });
      set.attack('hero', 'grue', spell);
      return set.who.grue.hp < 100;
    };
    expect(spells.filter(hurts)).toEqual(felt);
  });

  test('come from its size, from its text, and from a number', () => {
    expect(grue({ type: 'Fine Vermin (Swarm)' }).immune).toContain('slashing');
    expect(having('Amorphous', 'Amorphous (Ex): It has immunity to poison and stunning.').immune).toEqual([
      ...['critical', 'poison', 'stunned'],
    ]);
    expect(having('Immunity to acid, fire 5')).toMatchObject({ immune: 'acid', resist: { fire: 5 } });
  });

  test('against one kind of thing are played, where the engine knows that kind', () => {
    const rows = { Saves: 'Fort +6 (+10 against poison), Ref +5 (+7 against fire), Will +2' };
    const text = 'Resistance to Charm: A +2 bonus on saves against it.';
    const { unmodelled, traits } = having('Resistance to charm', text, rows);
    expect(unmodelled).toEqual(['a save of +7 against fire']);
    expect(Object.values(traits)).toEqual([
      { saves: 2, against: 'charm' },
      { fort: 4, against: 'poison' },
    ]);
  });

  test('and smites that are against evil leave a hero alone', () => {
    const text = 'Smite Evil (Su): Twice per day it has a +2 bonus, and deals 7 points of extra damage.';
    const rows = { 'Special Attacks': 'Smite evil', 'Special Qualities': 'Magic circle against evil' };
    expect(grue(rows, text).traits.smite).toEqual({ if_tagged: 'evil', attack: 2, damage: 7, uses: 2 });
    const warded = (tags) =>
      JSON.stringify(facing(rows, text, { hero: { tags } }).odds('hero', 'grue')).includes('circle');
    expect([warded('humanoid'), warded('evil')]).toEqual([false, true]);
  });

  test("a barbarian's rage does not wait for a wound", () => {
    expect(facing({ 'Special Attacks': 'Rage 2/day' }, '').turn('grue')).toMatch(/gains \+2 to attacks \(rage/);
  });
});
