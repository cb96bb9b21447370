import { describe, expect, test } from 'vitest';
import { importTexts } from '../../src/import/import.js';
import { POWERS_4E } from '../../src/import/powers4e/reader.js';

import { ungrouped } from './ungrouped.js';

const HEAD = `Cave Ogre Level 3 Brute
Initiative +1
HP 50; Bloodied 25
AC 15; Fortitude 17, Reflex 13, Will 13
Speed 6, fly 8
m Club (standard; at-will)
+6 vs. AC; 1d10 + 4 damage.
`;

/** The ogre with one more power, and how much of that power is played. */
function ogreWith(power, head = HEAD) {
  const { creatures, skipped } = importTexts([{ file: 'ogre', text: head + power }], [POWERS_4E]);
  expect(skipped).toEqual([]);
  const [{ creature, abilities }] = creatures;
  const { played } = abilities.at(-1);
  // Whatever is not played in full must be listed.
  expect((creature.unmodelled ?? []).join().includes(abilities.at(-1).name)).toBe(played !== 'in_full');
  return { ...ungrouped(creature), played };
}

function smash(hit) {
  const { attacks, played } = ogreWith(`M Smash (standard; at-will)\n+6 vs. AC; ${hit}`);
  return { ...attacks.smash, played };
}

const lasting = (condition, more = {}) => ({ condition, until: 'save_ends', ...more });

describe('a hit', () => {
  test.each([
    ['the target is dazed until the end of its next turn.', [{ condition: 'dazed', until: 'end_of_target_turn' }]],
    [
      "the target is dazed until the start of the ogre's next turn.",
      [{ condition: 'dazed', until: 'start_of_next_turn' }],
    ],
    [
      'the ogre gains a +2 bonus to AC and Reflex until the end of its next turn.',
      [{ modifier: { ac: 2, ref: 2 }, on: 'self', until: 'end_of_next_turn' }],
    ],
    ['the target is slowed and weakened (save ends each).', [lasting('slowed'), lasting('weakened')]],
    ['the target is knocked prone and stunned (save ends).', [{ condition: 'prone' }, lasting('stunned')]],
    ['the target is weakened (save ends) and grabbed.', [lasting('weakened'), { grab: true }]],
    [
      'the target is grabbed and takes ongoing 5 damage until it escapes.',
      [{ grab: true }, { ongoing: 5, until: 'escape' }],
    ],
    ['if the target is Small or smaller, it falls prone.', [{ condition: 'prone', up_to_size: 'small' }]],
    [
      'the target is pushed 1 square and slowed (save ends) if it is bloodied.',
      [{ push: 1, if_target: ['bloodied'] }, lasting('slowed', { if_target: ['bloodied'] })],
    ],
    [
      'the target loses a healing surge, and the ogre regains 5 hit points.',
      [{ lose_surge: 1 }, { heal: '5', on: 'self' }],
    ],
    [
      'the target takes ongoing 5 poison damage and is slowed (save ends both). First Failed Saving Throw: The target is stunned instead of slowed (save ends).',
      [
        {
          ...{ ongoing: 5, type: ['poison'], until: 'save_ends', with: [{ condition: 'slowed' }] },
          worsens_to: [lasting('stunned', { with: [{ ongoing: 5, type: ['poison'] }] })],
        },
      ],
    ],
  ])('is played in full: %s', (words, hit) => {
    expect(smash(`1d6 + 2 damage, and ${words}`)).toEqual({ bonus: 6, damage: '1d6+2', hit, played: 'in_full' });
  });

  test.each([
    'the target is stunned (save ends) if it is wearing metal.',
    'the target is stunned (save ends), if it is wearing metal.',
    'the target is knocked prone and stunned (save ends) unless it drops its shield.',
    'if the target is wearing metal, it is stunned (save ends) and knocked prone.',
    'if the target is wearing metal, the armour rusts. The target is also stunned (save ends).',
    'the target is stunned (save ends) or pushed 3 squares.',
    'the target is stunned. That passes at dawn.',
    'the target is petrified.',
    'the target is stunned until it is slapped.',
    'the target takes ongoing 5 damage until it is washed.',
    'the target takes ongoing 5 damage and cannot speak until it is washed.',
    'the target is pushed 2 squares (save ends).',
    'one creature behind the target is slowed and dazed (save ends).',
    'the target is unconscious (save ends). If it hears a bell, it is no longer unconscious.',
    'at dawn the ogre makes a secondary attack. Secondary Attack: +4 vs. Will; 2d6 damage.',
    'the target is cursed (save ends). Aftereffect: The target is stunned (save ends).',
  ])('keeps only its damage: %s', (words) => {
    expect(smash(`1d6 + 2 damage, and ${words}`)).toEqual({ bonus: 6, damage: '1d6+2', played: 'in_part' });
  });

  test('keeps a clause whose duration stands after one that is not understood', () => {
    const { hit, played } = smash('5 damage, and the target is slowed and cannot speak (save ends both).');
    expect([hit, played]).toEqual([[lasting('slowed')], 'in_part']);
  });

  test.each([
    '2d6 damage if the moon is full.',
    '2d6 damage, if the moon is full.',
    '2dB + 3 damage, and the target falls prone.',
  ])('is not played if its damage is in doubt: %s', (words) => expect(smash(words)).toEqual({ played: 'unmodelled' }));

  test.each([
    ['1d6 + 2 damage, or 2d6 + 2 damage against a bloodied target.', '2d6+2'],
    ['1d6 + 2 damage (+1d6 damage if the target is bloodied).', '1d6+2+1d6'],
    ['1d6 + 2 damage. If the target is bloodied, the attack deals 3 extra damage.', '1d6+2+3'],
  ])('has other damage against some targets: %s', (words, damage) => {
    const damage_if = { damage, if_target: ['bloodied'] };
    expect(smash(words)).toEqual({ bonus: 6, damage: '1d6+2', damage_if, played: 'in_full' });
  });
});

describe('a power', () => {
  test.each([
    'M Smash (standard; at-will)\nOnly by moonlight; +6 vs. AC; 3d6 damage.',
    'M Smash (standard; usable only by moonlight; at-will)\n+6 vs. AC; 3d6 damage.',
    'M Smash (standard; at-will)\n+6 vs. AC (the target must be asleep); 3d6 damage.',
    'M Smash (standard; at-will)\n+6 vs. AC against a sleeping target; 3d6 damage.',
    'M Smash (standard; at-will)\n+6 vs. AC; 3d6 damage. Special: Only usable by moonlight.',
    'M Smash ✦ At-Will\nRequirement: The ogre must be in bear form.\nAttack: Melee 1; +6 vs. AC\nHit: 3d6 damage.',
    'M Smash (immediate reaction; at-will)\n+6 vs. AC; 3d6 damage.',
    'C Smash (standard; at-will)\nClose burst 2; 3d6 damage.',
    'M Smash (standard; at-will)\nThe ogre makes two club attacks, each against a different prone target.',
    'M Smash (standard; at-will)\nThe ogre makes two club attacks. They cannot target the same creature as last turn.',
    'Fury\nThe ogre gains a +2 bonus to attack rolls against dwarves.',
    'Fury\nThe ogre gains a +2 bonus to attack rolls. It loses this if it takes cold damage.',
    'Stench aura 1; any dwarf that starts its turn in the aura takes 5 damage.',
  ])('is not played if it hangs on what the engine cannot test: %s', (power) => {
    const { attacks, traits, auras, played } = ogreWith(power);
    expect([Object.keys(attacks), traits, auras, played]).toEqual([['club'], undefined, undefined, 'unmodelled']);
  });

  test.each([
    ['standard; recharge 5 6', { recharge: 5 }, 'in_full'],
    ['standard; Recharge 4, 5, or 6', { recharge: 4 }, 'in_full'],
    ['standard; recharge ⚅', { recharge: 6 }, 'in_full'],
    ['standard; recharge', { use: 'encounter' }, 'in_part'],
    ['standard; recharges when an ally dies', { use: 'encounter' }, 'in_part'],
    ['minor 1/round; at-will', { action: 'minor', cooldown: 1 }, 'in_full'],
    ['standard; usable only while bloodied; daily', { use: 'daily', if: ['bloodied'] }, 'in_full'],
    ['standard; requires greatclub; at-will', {}, 'in_full'],
  ])('has its use: %s', (usage, keys, played) => {
    const ogre = ogreWith(`M Smash (${usage})\n+6 vs. AC; 5 damage.`);
    expect([ogre.attacks.smash, ogre.played]).toEqual([{ bonus: 6, damage: '5', ...keys }, played]);
  });

  test.each([
    ['Ranged 20 (minimum range 4)', { range: 20, min_range: 4 }],
    ['Ranged 20 (cannot target creatures within 4 squares)', { range: 20, min_range: 5 }],
    ['Area burst 1 within 5 and 20', { burst: 1, range: 20, min_range: 5 }],
  ])('has a least range: %s', (range, keys) => {
    const { attacks } = ogreWith(`R Rock (standard; at-will)\n${range}; +6 vs. AC; 5 damage.`);
    expect(attacks.rock).toEqual({ bonus: 6, damage: '5', ...keys });
  });

  test('that spends a surge heals only what it prints', () => {
    const { powers } = ogreWith(
      'Rally (standard; encounter)\nThe ogre spends a healing surge and regains 12 hit points.',
    );
    expect(powers.rally.effects).toEqual([{ heal: '12' }]);
  });

  test('with only a trigger in its brackets is a power of its own', () => {
    const { traits, played } = ogreWith(
      'C Pop (when reduced to 0 hit points) ✦ Acid\nClose burst 1; +4 vs. Reflex; 5 damage.',
    );
    expect([traits.pop_trigger, played]).toEqual([{ when: 'dropped', effects: [{ attack: 'pop' }] }, 'in_full']);
  });

  test('does not take what it does to its target for a requirement', () => {
    const { attacks } = ogreWith(
      'R Glare ✦ At-Will\nEffect: Ranged 5. The target is prone. The target takes 5 damage.',
    );
    expect(attacks.glare).toEqual({ automatic: true, range: 5, hit: [{ condition: 'prone' }, { damage: '5' }] });
  });

  test('that is close and gives no size is a blast of the usual size', () => {
    const { attacks, played } = ogreWith('C Rock (standard; at-will)\n+6 vs. AC; 5 damage.');
    expect([attacks.rock, played]).toEqual([{ bonus: 6, damage: '5', blast: 3 }, 'in_full']);
  });

  test("is the engine's flyby only if it is at will", () => {
    const words = 'The ogre flies up to 8 squares and makes one melee basic attack at any point during that movement.';
    const free = 'Moving away from the target does not provoke opportunity attacks.';
    expect(ogreWith(`M Swoop (standard; at-will)\n${words} ${free}`).flight).toEqual({ flyby: true });
    const limited = ogreWith(`M Swoop (standard; encounter)\n${words} ${free}`);
    expect([limited.flight, limited.attacks.swoop.use, limited.played]).toEqual([undefined, 'encounter', 'in_full']);
    expect(limited.attacks.swoop.move).toEqual({ up_to: 8, by: 'fly', attack: 'in_passing' });
  });

  test('over the limit of length is listed', () => {
    expect(smash(`5 damage${', and the target is pushed 1 square'.repeat(200)}.`)).toEqual({ played: 'unmodelled' });
  });
});

test.each([
  ['Regeneration 5', { regeneration: 5 }, undefined],
  ['Regeneration 5 (while bloodied)', {}, ['regeneration 5 (while bloodied)']],
  ['Resist 5 fire, 10 cold', { resist: { fire: 5, cold: 10 } }, undefined],
  ['Resist 10 variable (1/encounter)', {}, ['resist 10 variable (1/encounter)']],
  ['Resist attacks made at night 5', {}, ['resist attacks made at night 5']],
  [
    'Resist half damage from melee and ranged attacks; Vulnerable 10 against close and area attacks',
    { damage_percent: { aimed: 50 }, vulnerable: { area: 10 } },
    undefined,
  ],
  ['Saving Throws +2 against charm effects', { traits: { saves: { saves: 2, against: ['charm'] } } }, undefined],
  ['Saving Throws +2 against ongoing damage', {}, ['saves +2 against ongoing damage']],
  ['Saving Throws +2 (+4 against poison)', { saves: 2 }, ['saves +2 (+4 against poison)']],
])('a line of statistics is played only as far as it always holds: %s', (line, keys, unmodelled) => {
  expect(ogreWith('', HEAD.replace('Speed', `${line}\nSpeed`))).toEqual({ ...ogreWith(''), ...keys, unmodelled });
});
