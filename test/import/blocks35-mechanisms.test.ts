import { describe, expect, test } from 'vitest';
import { Trigger } from '../../src/engine/program/power.js';
import { markTimeForAll } from '../../src/engine/rules/effects/events.js';
import { bout } from '../support/bout.js';
import { block, creaturesIn, grue } from './blocks35-support.js';

const SWORD = { bonus: 20, damage: 6, type: 'slashing' };
const HERO = { hp: 200, fort: 0, ref: 0, will: 0, tags: 'humanoid', attacks: { sword: SWORD } };

const attacker = (special, text, rows) => grue({ 'Special Attacks': special, ...rows }, text);
const having = (quality, text, rows) => grue({ 'Special Qualities': quality, ...rows }, text);
const facing = (rows, text, hero = {}, script = {}) =>
  bout('3.5e', { hero: { ...HERO, ...hero } }, creaturesIn(block(rows, text)), {}, { Save: 2, Damage: 1, ...script });

describe('how long a harm lasts', () => {
  test.each([
    ['be blinded permanently', { condition: 'blinded', until: 'cured' }],
    ['be dazed for two days', { condition: 'dazed', until: 'days' }],
    ['be dazed for 1 hour', { condition: 'dazed', hours: 1 }],
    ['fall asleep for 4 rounds', { condition: 'asleep', rounds: 4, or_until: 'damaged' }],
  ])('%s', (outcome, hit) => {
    const text = `Leer (Su): At will it may look at one creature within 20 feet, which makes a DC 12 Will save or ${outcome}.`;
    expect(attacker('Leer', text).attacks.leer).toMatchObject({ hit, provokes: false });
  });

  test('no wound ends the sleep of a poison', () => {
    const text = 'Poison (Ex): Injury, Fortitude DC 12 or sink into sleep for 3 rounds.';
    const { hit } = attacker('Poison', text, { attacks: 'Bite +6 melee (1d4 plus poison)' }).attacks.bite;
    expect(hit).toEqual({ condition: 'unconscious', rounds: 3, type: 'poison', save: { vs: 'fort', dc: 12 } });
  });

  test('a score that is drained to 0 stays there', () => {
    const set = facing({ attacks: 'Touch +6 melee (1d4 Wisdom drain)' }, '', { wis: 1 });
    set.attack('grue', 'hero');
    expect(set.story()).toMatch(/gains helpless[^;]*for good/);
  });

  test('the fascinated save again in each round', () => {
    const text = 'Babble (Su): All within 30 feet make a DC 13 Will save or stand as under hypnotism for 2d4 rounds.';
    expect(attacker('Babble', text).auras.babble.effects).toMatchObject({ ends_on: { vs: 'will', dc: 13 } });
  });

  test.each([
    ['Rage 2/day', '', 'max(1, 5 + con_mod)', 'fatigued'],
    ['Rage 2/day', 'Rage (Ex): Its fits last for 7 rounds, and leave it fatigued.', 7, 'fatigued'],
    ['Rage 2/day', 'Rage (Ex): It lasts for 7 rounds.', 7, undefined],
  ])('"%s" with "%s" lasts %s rounds, and leaves it %s', (special, text, rounds, condition) => {
    const [, boost] = attacker(special, text).traits.rage.effects;
    expect([boost.rounds, boost.after?.condition]).toEqual([rounds, condition]);
  });

  test('a frenzy may run out, and adds more to a weapon in both hands', () => {
    const rows = { attacks: 'Greataxe +6 melee (1d12+4)' };
    const { effects } = attacker('Battle frenzy', 'Battle Frenzy (Ex): It lasts for 3 rounds.', rows).traits.rage;
    expect(effects[0]).toMatchObject({ modifier: { attack: 2, damage: 3 }, rounds: 3 });
  });
});

describe('whom it can catch', () => {
  const GRAB = 'Improved Grab (Ex): It must hit with its bite. It has a +3 bonus on the grapple check for each hit.';

  test('another special may give the size, and the grab its bonus', () => {
    const text = `${GRAB}\n\nSmother (Ex): It can smother a Large or smaller foe held in its jaws.`;
    expect(attacker('Improved grab, smother', text)).toMatchObject({
      grapple: 9,
      attacks: { bite: { hit: { up_to_size: 'large' } } },
    });
    expect(attacker('Improved grab', GRAB).attacks.bite.hit.up_to_size).toBe('small');
  });

  test('a web has its own limit', () => {
    expect(attacker('Web', 'Web (Ex): It snares targets of up to Small size.').attacks.web_net.up_to_size).toBe(
      'small',
    );
  });

  test.each([
    [2, 'hit', 195],
    [20, 'hit', 200],
  ])('whoever rolls %i to spot it, and would be %s, is left with %i', (Save, outcome, hp) => {
    const text = `Transparent (Ex): It takes a DC 14 Spot check. Those who walk into it are automatically ${outcome}.`;
    const set = facing({ 'Special Qualities': 'Transparent' }, text, {}, { Save });
    markTimeForAll(set.fight, Trigger.FightStart);
    expect(set.who.hero.hp).toBe(hp);
  });
});

test('it summons what brings the most, from the blocks beside its own', () => {
  const text =
    'Summon Demon (Sp): Once per day it can summon 1d6 mites with a 60% chance, or another grue with a 25% chance.';
  const mite = block({ 'Hit Dice': '2d8 (9 hp)', 'Challenge Rating': '1' }).replace('Grue', 'Mite');
  const { grue: caller } = creaturesIn(`${block({ 'Special Attacks': 'Summon demon' }, text)}\n\n${mite}`);
  expect(caller).toMatchObject({ summons: { kin: { hp: 9, count: 3 } } });
  const story = bout('3.5e', { hero: HERO }, { caller }, {}, { Hazard: 60 }).turn('caller');
  expect(story.match(/caller summons/g)).toHaveLength(3);
});

describe('defences', () => {
  test('what splits it does no harm, and stops at a size', () => {
    const text = 'Split (Ex): Slashing weapons deal no damage. One with 13 hit points or less stays whole.';
    const { who, attack, fight } = facing({ 'Special Qualities': 'Split' }, text);
    attack('hero', 'grue');
    attack('hero', 'grue');
    expect([who.grue.hp, who["grue's copy"].hp, fight.standing[1]]).toEqual([13, 13, 2]);
  });

  test('eyes on every side cannot be flanked', () => {
    expect(having('All-around vision')).toMatchObject({ feats: 'unflankable', unmodelled: [] });
  });

  test.each([
    ['evil', true],
    ['humanoid', false],
  ])('a ward against evil helps its saves against a foe that is %s: %s', (tags, helps) => {
    const set = facing({ 'Special Qualities': 'Magic circle against evil' }, '', { tags });
    markTimeForAll(set.fight, Trigger.FightStart);
    expect(/grue gains \+2 to sav/.test(set.story())).toBe(helps);
  });

  test.each([
    ['Halfling', 'cause_fear', true],
    ['Halfling', 'command', false],
    ['Elf', 'command', true],
    ['Gnome', 'color_spray', true],
  ])('%s traits help against %s: %s', (race, spell, helps) => {
    const set = facing({ 'Special Qualities': `${race} traits` }, '', { abilities: spell });
    expect(JSON.stringify(set.odds('hero', 'grue', spell)).includes('racial saves')).toBe(helps);
  });
});

test('a form that flies holds no weapons', () => {
  const text = 'Alternate Form (Su): In solid form, it cannot fly, but it can use its weapons.';
  const { attacks } = having('Alternate form', text, { attacks: 'Scimitar +6 melee (1d6) or slam +6 melee (1d4)' });
  expect([attacks.scimitar.unless, attacks.slam.unless]).toEqual(['flying', undefined]);
});

test('feats of turning are played, and spell penetration is listed', () => {
  const priest = attacker('Turn undead', '', { Feats: 'Extra Turning, Improved Turning, Spell Penetration' });
  expect(priest.attacks.turn_undead).toMatchObject({
    uses: 'max(1, 7 + cha_mod)',
    while: 'target.hit_dice <= level + 1 + 4',
  });
  expect(priest.unmodelled).toEqual(['feats: spell penetration']);
});
