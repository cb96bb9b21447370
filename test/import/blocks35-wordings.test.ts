import { describe, expect, test } from 'vitest';
import { Action } from '../../src/engine/program/power.js';
import { bout } from '../support/bout.js';
import { block, creaturesIn, grue, importText } from './blocks35-support.js';

const having = (special, text, rows = {}) => grue({ 'Special Attacks': special, ...rows }, text);
const spellLike = (text, rows) => having('Spell-like abilities', `Spell-Like Abilities: ${text}`, rows);
const fort = (dc) => ({ vs: 'fort', dc });

describe('the text of an ability', () => {
  const HISS =
    'Hiss (Su): Once per day, all within 20 feet must succeed on a DC 14 Will save or be stunned for 1 round.';

  test('goes on in further paragraphs, whose unplayed rules are listed, up to other matter', () => {
    expect(having('Hiss', `${HISS}\n\nSnakes take a -4 penalty.`).played.hiss).toBe('in_part');
    expect(having('Hiss', `${HISS}\n\nSkills: It has a +4 bonus to hide.`).played.hiss).toBe('in_full');
  });

  test('may have choices, each an attack', () => {
    const text = [
      'Eye Beams (Su): Each round it fires one ray with a range of 60 feet as a free action. A particular ray is usable only once every 2 rounds. The save DC for all rays is 15.',
      'Frost: Deals 4d6 points of cold damage (Reflex half).',
      'Stone: The target must succeed on a Fortitude save or turn to stone.',
    ].join('\n\n');
    const { attacks, unmodelled } = having('Eye beams', text, { attacks: 'Eye beam +5 ranged touch' });
    expect(attacks).toMatchObject({
      'eye beams: frost': { bonus: 5, damage: '4d6 / 2', action: 'free', while: 'round % 2 == 0' },
      'eye beams: stone': { hit: { condition: 'petrified', save: fort(15) }, while: 'round % 2 == 1' },
    });
    expect(unmodelled).toEqual([]);
  });

  test.each([
    [
      'Twice per day it stares at a single creature within 30 feet. That one must succeed on a DC 13 Will save or be dazed for two days, though remove curse ends this. In addition, it must succeed on a DC 12 Fortitude save or die.',
      { vs: 'will', uses: 2, hit: [{ condition: 'dazed' }, { die: true, save: fort(12) }] },
    ],
    [
      'Every 1d4 rounds, all within 60 feet must succeed on a DC 13 Will save or become fatigued. Those within 10 feet who fail become exhausted.',
      { cooldown: '1d4', hit: [{ condition: 'fatigued' }, { condition: 'exhausted', within: '10 ft' }] },
    ],
    [
      'Once per day, those within 10 feet take 2d4 points of damage. They must also succeed on a DC 13 Fortitude save or be affected for 1 hour as though by an insanity spell.',
      { burst: '10 ft', effects: { damage: '2d4' }, hit: { condition: 'confused' } },
    ],
    [
      'Once every 3 rounds, as a free action, it deals 1d8 points of damage to all creatures adjacent. They take 1d4 points of damage each round for 5 rounds.',
      { automatic: true, action: 'free', cooldown: 3, burst: '5 ft', hit: { ongoing: '1d4', rounds: 5 } },
    ],
    [
      'With a touch attack it saps a foe, who must succeed on a DC 16 Fortitude save or take 1d4 points of Strength damage.',
      { touch: true, hit: { ability_damage: '1d4', save: fort(16) } },
    ],
    [
      'Once per day it fills a 20-foot radius with dread. This is identical with fear from a 6th-level caster (save DC 15).',
      { burst: '20 ft', save_dc: 15, uses: 1, hit: { condition: 'panicked' } },
    ],
  ])('%s', (text, trick) => {
    const { attacks, unmodelled } = having('Trick', `Trick (Su): ${text}`);
    expect(attacks.trick).toMatchObject(trick);
    expect(unmodelled).toEqual([]);
  });

  test('two forms of one spray share a wait', () => {
    const text =
      "Spray (Ex): A 20-foot cone deals 2d8 points of acid damage, and it can't spray again until 1d4 rounds later. It can also aim a jet that deals 4d8 points of acid damage to a single target within 5 feet. In either case, a DC 14 Reflex save halves the damage.";
    expect(having('Spray', text).attacks).toMatchObject({
      spray: { cone: '20 ft', damage: '2d8', cooldown: '1d4', save_dc: 14 },
      'spray 2': { range: '5 ft', damage: '4d8', shares_with: 'spray' },
    });
  });

  test('damage whose cost is not understood is not played for free', () => {
    const text =
      'Rite (Su): Three grues chant. All in a 50-foot radius take 20d6 points of damage (Reflex DC 18 half).';
    expect(having('Rite', text).played.rite).toBe('unmodelled');
  });

  test('what tells only after a fight is harmless', () => {
    const text = 'Gorge (Su): When it has slain someone, it can feed on the corpse.';
    expect(having('Gorge', text).unmodelled).toEqual(['gorge (it does nothing within a fight) (harmless)']);
  });
});

describe('spell-like abilities', () => {
  test('are read from every sentence, and only where a spell is meant', () => {
    const { abilities, attacks, powers } = spellLike(
      'At will—scorching ray (2 rays only). 1/day—call lightning. Caster level 7th.\n\nIt can use cure light wounds three times per day, and walks through fire without harm.',
    );
    expect(abilities).toEqual(['call_lightning', 'scorching_ray', 'cure_light_wounds']);
    expect([attacks.scorching_ray.strikes, attacks.call_lightning.uses, powers.cure_light_wounds.uses]).toEqual([
      2, 7, 3,
    ]);
  });

  test('list a sentence that is not understood', () => {
    expect(spellLike('1/day—sleep. Once per year it can use wish.').unmodelled).toEqual([
      'spell-like abilities (what its text adds to them)',
    ]);
  });

  test('give their uses to a quality that only names the spell', () => {
    const text = 'Other Spell-Like Abilities: 3/day—fog cloud (adult or older).';
    expect(grue({ 'Special Qualities': 'Fog cloud' }, text).attacks.fog_cloud).toEqual({ uses: 3 });
  });

  test('that lift it give it a speed, with a note', () => {
    expect(spellLike('At will—fly.')).toMatchObject({ fly: '60 ft', notes: [expect.stringContaining('cast fly')] });
  });
});

describe('the rest of a block', () => {
  test.each([
    ['Pipes', 4],
    ['—', 2],
  ])('with the special attack %s has rating %i', (special, level) => {
    expect(having(special, '', { 'Challenge Rating': '2 (without pipes) or 4 (with pipes)' }).level).toBe(level);
  });

  test('a poison may be only named', () => {
    const rows = { attacks: 'Dart +3 ranged (1d4 plus poison)' };
    const { attacks } = having('Poison use', 'Poison Use (Ex): It carries greenblood oil.', rows);
    expect(attacks.dart.hit[0]).toMatchObject({ con_damage: 1, save: fort(13) });
    expect(having('Poison use', '', rows).unmodelled).toContain('dart (poison)');
  });

  test('a supply of shots limits its volleys, and a leap is a routine', () => {
    const text =
      'Barbs (Ex): They have a range of 90 feet. It can loose only twelve barbs in any 24-hour period.\n\nLeap (Ex): It can make four claw attacks, each with a +8 attack bonus.';
    const { attacks } = having('Barbs, leap', text, { attacks: 'Claw +6 melee (1d4) or 4 barbs +4 ranged (1d6)' });
    expect(attacks['barb volley'].uses).toBe(3);
    expect(attacks.leap.routine).toEqual(Array(4).fill({ attack: 'claw', bonus: 8 }));
  });

  test('with an absurd count is skipped, and does not crash the import', () => {
    const text = 'Leap (Ex): It can make 99999999999 bite attacks.';
    expect(importText(block({ 'Special Attacks': 'Leap' }, text)).skipped).toHaveLength(1);
  });

  test('a race has its immunities, and its bonus to some saves', () => {
    expect(grue({ 'Special Qualities': 'Duergar traits' })).toMatchObject({
      immune: ['paralysed', 'poison'],
      abilities: ['racial_hatred', 'dodging_giants'],
      traits: { 'racial saves': { saves: 2, against: 'spell' } },
      unmodelled: [],
    });
  });

  test('a lycanthrope in human form fights as its hybrid, a turn late', () => {
    const rows = { 'Special Qualities': 'Alternate form' };
    const human = block({ ...rows, attacks: 'Club +1 melee (1d6)', 'Armor Class': '11', Feats: 'Dodge' });
    const hybrid = block({ ...rows, Feats: '(same as human form)' }).split('\n');
    const table = human
      .split('\n')
      .slice(1, -2)
      .map((line, index) => `${line.replace(/^(?:(.*?:) )?/, '$1\t')}\t${hybrid[index + 1].replace(/^.*?: /, '')}`);
    const creatures = creaturesIn(['\tWeregrue, Human Form\tWeregrue, Hybrid Form', ...table].join('\n'));
    expect(creaturesIn(human.replace('Grue', 'Grue, Human Form')).grue_human_form.unmodelled).toContainEqual(
      expect.stringContaining('changing to its hybrid form'),
    );
    expect(creatures.weregrue_human_form).toMatchObject({
      ac: 11,
      summons: { hybrid: { attacks: creatures.weregrue_hybrid_form.attacks, abilities: 'dodge' } },
    });
    const set = bout('3.5e', { hero: {} }, { were: creatures.weregrue_human_form });
    set.attack('hero', 'were');
    const story = set.turn('were');
    expect(story).toMatch(/becomes were's hybrid/);
    expect([set.who["were's hybrid"].hp, set.who["were's hybrid"].actions & Action.Standard]).toEqual([20, 0]);
  });
});
