import { describe, expect, test } from 'vitest';
import { Trigger } from '../../src/engine/program/power.js';
import { markTimeForAll } from '../../src/engine/rules/effects/events.js';
import { SPELLS } from '../../src/packs/3.5e/abilities.js';
import { MONSTER_ABILITIES } from '../../src/packs/3.5e/monster-abilities.js';
import { bout } from '../support/bout.js';
import { block, creaturesIn } from './blocks35-support.js';

const SWORD = { bonus: 20, damage: 6 };
const HERO = { hp: 200, fort: 0, ref: 0, will: 0, tags: 'humanoid', attacks: { sword: SWORD } };

/** An imported creature against one who hits it, and fails every save. */
function facing(rows, text, hero = {}, script = {}, friends = {}) {
  const grue = { ...creaturesIn(block(rows, text)).grue, hp: 100 };
  return bout('3.5e', { hero: { ...HERO, ...hero } }, { grue, ...friends }, {}, { Save: 2, Damage: 1, ...script });
}
const attacking = (special, text, hero, script) => facing({ 'Special Attacks': special }, text, hero, script);
const times = (story, words) => story.split(words).length - 1;

test('no spell takes the name of a monster ability', () => {
  expect(Object.keys(SPELLS).filter((name) => name in MONSTER_ABILITIES)).toEqual([]);
});

describe('a hit', () => {
  test.each([
    ['Corporeal instability', /hero gains dazed.*Wis damage/],
    ['Adhesive', /hero gains grappled \(adhesive\), for the encounter/],
    ['Magic drain', /hero succumbs to magic_drain/],
  ])('with %s', (special, story) => {
    expect(attacking(special, '').turn('grue')).toMatch(story);
  });

  test('with two energies has each in turn, and what follows it', () => {
    const rows = {
      attacks: 'Slam +6 melee (1d4 plus 1d6 sonic or 1d6 electricity)',
      'Special Attacks': 'Fists of thunder and lightning',
    };
    const set = facing(rows, '', { immune: 'sonic' });
    set.attack('grue', 'hero');
    expect([set.who.hero.hp, set.story().includes('blinded')]).toEqual([199, false]);
    set.fight.round = 2;
    set.attack('grue', 'hero');
    expect([set.who.hero.hp, set.story().includes('gains blinded')]).toEqual([197, true]);
  });

  test.each([
    [[12, 12], true],
    [[1, 12], false],
  ])('that needs both claws, on rolls of %j, grabs: %s', (Attack, grabs) => {
    const rows = { attacks: '2 claws +6 melee (1d4)', 'Special Attacks': 'Improved grab' };
    const set = facing(rows, 'Improved Grab (Ex): It must hit a foe of any size with both claws.', {}, { Attack });
    set.attack('grue', 'hero', 'claw volley');
    expect(set.story().includes('gains grappled')).toBe(grabs);
  });

  test('brings what it does to whoever it holds', () => {
    const text =
      'Improved Grab (Ex): It must hit a foe of any size with its bite.\n\nVenom (Ex): Anyone held in its jaws must succeed on a DC 15 Fortitude save each round or be paralyzed for 3 rounds.';
    expect(attacking('Improved grab, venom', text).turn('grue')).toMatch(/gains grappled.*gains paralysed/);
  });

  test.each([
    [20, 4],
    [1, 1],
  ])('of 1d4 quills, with checks of %i, is %i', (Check, count) => {
    const set = facing({ attacks: '1d4 quills +6 melee (1)' }, '', {}, { Check });
    set.attack('grue', 'hero', 'quill');
    expect(200 - set.who.hero.hp).toBe(count);
  });
});

describe('striking it', () => {
  const ACID =
    'Acid (Ex): Any melee hit burns, and armor and clothing dissolve unless they pass a DC 15 Reflex save. A weapon that strikes it will dissolve unless it passes a DC 15 Reflex save.';

  test('ruins a weapon, as its own blows do armour', () => {
    const set = attacking('Acid', ACID, { ac: 16 });
    expect(set.turn('hero')).toContain('hero gains disarmed');
    expect(set.turn('grue')).toContain('hero gains -4 to AC');
  });

  test.each([
    ['animal', 198],
    ['humanoid', 200],
  ])('bare-handed burns: %s', (tags, hp) => {
    const set = attacking('Heat', 'Heat (Ex): Creatures striking it with natural weapons take 2d6 fire damage.', {
      tags,
    });
    set.turn('hero');
    expect(set.who.hero.hp).toBe(hp);
  });

  const GOLEM =
    'Immunity to Magic (Ex): Spells fail against it.\n\nMagic that deals cold damage slows it for 2 rounds.\n\nMagic that deals fire damage heals 1 point for each 3.';
  test.each([
    ['force', 94, false],
    ['cold', 94, true],
    ['fire', 97, false],
  ])('with a spell of %s leaves a golem at %i, slowed: %s', (type, hp, isSlowed) => {
    const attacks = { sword: SWORD, spell: { automatic: true, spell: true, damage: 9, type } };
    const set = facing({ 'Special Qualities': 'Immunity to magic' }, GOLEM, { attacks });
    set.attack('hero', 'grue', 'sword');
    set.attack('hero', 'grue', 'spell');
    expect([set.who.grue.hp, set.story().includes('sluggish')]).toEqual([hp, isSlowed]);
  });

  test('is blunted by hardness', () => {
    const set = attacking('See text', 'Hardness (Ex): It is as hard as it ever was.');
    set.attack('hero', 'grue');
    expect(set.who.grue.hp).toBe(99);
  });

  test('from afar may be lost in its smoke', () => {
    const text = 'Smoke (Su): It has concealment from its smoke.';
    const set = attacking(
      'Smoke',
      text,
      { attacks: { bow: { ...SWORD, range: '60 ft' } } },
      { Check: 14, Concealment: 99 },
    );
    set.attack('hero', 'grue');
    expect(set.story()).toContain('cancels it (smoke_screen)');
  });

  test("is shared by its master's guardian", () => {
    const lord = { ...HERO, tags: 'master' };
    const set = facing({ 'Special Qualities': 'Guard, shield other' }, '', {}, {}, { lord });
    set.attack('hero', 'lord');
    expect([set.who.lord.hp, set.who.grue.hp]).toEqual([197, 97]);
  });
});

describe('tactics', () => {
  const SPELL_LIKE = 'Spell-Like Abilities: At will—magic missile. Caster level 9th.';
  const casting = (Feats) => facing({ 'Special Attacks': 'Spell-like abilities', Feats }, SPELL_LIKE);

  test('use a quickened spell once in each of three rounds', () => {
    const set = casting('Quicken Spell-Like Ability (magic missile)');
    const uses = [1, 2, 3, 4].map((round) => {
      set.fight.round = round;
      return times(set.turn('grue'), 'with quickened_magic_missile');
    });
    expect(uses).toEqual([1, 1, 1, 0]);
  });

  test('prefer an empowered spell, which deals half as much again', () => {
    const set = casting('Empower Spell-Like Ability (magic missile)');
    set.turn('grue');
    expect(set.who.hero.hp).toBe(185);
  });

  test('take a free action beside a blow', () => {
    const text =
      'Slow (Su): As a free action once every 2 rounds it uses slow, as the spell, with a range of 10 feet (DC 17).';
    const story = attacking('Slow', text).turn('grue');
    expect([times(story, 'hero gains slowed'), times(story, 'with bite')]).toEqual([1, 1]);
  });

  test('have animated trees from the start', () => {
    const set = attacking('Animate trees', 'Animate Trees (Sp): It wakes up to two trees within 60 feet.');
    markTimeForAll(set.fight, Trigger.FightStart);
    expect(times(set.story(), 'grue summons')).toBe(2);
  });

  test.each([
    ['silent_image', 'gains dazed'],
    ['hideous_laughter', 'gains dazed'],
    ['ghoul_touch', 'gains paralysed'],
    ['irresistible_dance', 'gains stunned'],
    ['reverse_gravity', 'gains webbed'],
    ['transmute_rock_to_mud', 'gains webbed'],
    ['rusting_grasp', 'rusting_grasp'],
    ['wail_of_the_banshee', 'is dead'],
    ['polar_ray', 'deals 9 damage'],
    ['crush_item', 'gains disarmed'],
  ])('use %s', (abilities, words) => {
    const caster = { level: 9, grapple: 20, attacks: {}, abilities };
    expect(bout('3.5e', { hero: HERO }, { caster }, {}, { Save: 2, Damage: 1 }).turn('caster')).toContain(words);
  });

  test('raise a wind wall, which stops arrows and no sword', () => {
    const attacks = { sword: SWORD, bow: { ...SWORD, range: '60 ft' } };
    const set = bout('3.5e', { hero: { ...HERO, attacks } }, { caster: { attacks: {}, abilities: 'wind_wall' } });
    set.turn('caster');
    for (const weapon of ['bow', 'sword']) set.attack('hero', 'caster', weapon);
    expect(set.who.caster.hp).toBe(34);
  });
});
