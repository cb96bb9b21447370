import { describe, expect, test } from 'vitest';
import { importTexts } from '../../src/import/import.js';
import { arena, OPEN } from '../support/arena.js';

const HEAD = `Cave Ogre Level 3 Brute
Medium natural humanoid
Initiative +1
HP 50; Bloodied 25
AC 15; Fortitude 17, Reflex 13, Will 13
Speed 6, fly 8
m Club (standard; at-will)
+6 vs. AC; 10 damage.
`;

function read(power, head = HEAD) {
  const { creatures, skipped, notes } = importTexts([{ file: 'ogre', text: head + power }]);
  expect(skipped).toEqual([]);
  return { ...creatures[0].creature, notes: [notes, creatures[0].notes].flat().join() };
}

function whole(power, head) {
  const ogre = read(power, head);
  expect(ogre.unmodelled).toBeUndefined();
  return ogre;
}

const standard = (words) => `M Trick (standard; recharge 6)\n${words}`;
const hit = (words) => standard(`+6 vs. AC; 5 damage, and ${words}`);

describe('a move', () => {
  test.each([
    ['The ogre shifts 4 squares and makes a club attack.', { up_to: 4, by: 'shift' }],
    ['The ogre moves up to half its speed and then makes two club attacks.', { up_to: 3 }],
    [
      'The ogre shifts up to its speed and makes a club attack at any point during the move.',
      { up_to: 6, by: 'shift', attack: 'in_passing' },
    ],
    ['The ogre flies 5 squares and makes the following attack: +6 vs. Reflex; 5 damage.', { up_to: 5, by: 'fly' }],
    ['+6 vs. AC; 5 damage. Effect: Before the attack, the ogre shifts 2 squares.', { up_to: 2, by: 'shift' }],
    [
      "The ogre can move up to its speed and enter enemies' spaces. When it enters an enemy's space, the ogre makes a trample attack: +4 vs. Reflex; 5 damage.",
      { up_to: 6, attack: 'trampling' },
    ],
  ])('is read from: %s', (words, move) => expect(whole(standard(words)).attacks.trick.move).toEqual(move));

  test('tramples only the smaller where it says so, and lets a rider strike', () => {
    const ogre = whole(`Stomp
The ogre can move up to its speed, over the spaces of smaller enemies. Each time it enters an enemy's space, the ogre makes a club attack. On a hit, the target falls prone.
Ride Along ✦ Mount
When the ogre tramples, its rider can make a melee basic attack in place of one of the ogre's melee basic attacks.`);
    expect(ogre).toMatchObject({
      feats: ['rider_strikes'],
      attacks: { stomp: { while: 'target.size < size', hit: [{ condition: 'prone' }], move: { attack: 'trampling' } } },
    });
  });

  test.each([
    ['The ogre teleports 4 squares and makes a club attack.', 'its move (teleports 4 squares)'],
    ['The ogre moves 4 squares and makes a club attack at any point during the move.', 'moving on after the attack'],
    ['The ogre shifts 2 squares and makes the following attack: Close burst 1; +6 vs. AC; 5 damage.', 'its move'],
  ])('is listed as far as it is not played: %s', (words, part) =>
    expect(read(standard(words)).unmodelled).toEqual([`part of Trick (${part})`]),
  );

  test.each([
    ['6 (ice walk), phasing', 'Medium', { feats: ['ice_walk', 'phasing'] }, undefined],
    [
      '6, burrow 3',
      'Medium',
      { burrow: 3, powers: { go_under: { effects: [{ condition: 'out_of_reach' }] } } },
      undefined,
    ],
    ['6 (forest walk)', 'Medium', {}, ['forest walk (harmless)']],
    ['6 (swamp walk)', 'Medium', {}, ['swamp walk']],
    ['6 (compress Tiny)', 'Medium', {}, ['compress tiny (harmless)']],
    ['6 (compress Tiny)', 'Large', {}, ['compress tiny']],
    ["6; can't shift", 'Medium', { traits: { cannot_shift: { effects: [{ condition: 'cannot_shift' }] } } }, undefined],
  ])('Speed %s, when %s', (speed, size, keys, unmodelled) => {
    const ogre = read('', HEAD.replace('6, fly 8', speed).replace('Medium', size));
    expect(ogre).toMatchObject(keys);
    expect(ogre.unmodelled).toEqual(unmodelled);
  });
});

test.each([
  ['the target is dominated (save ends).', { condition: 'dominated', until: 'save_ends' }],
  [
    "the target can't shift until the end of its next turn.",
    { condition: 'cannot_shift', until: 'end_of_target_turn' },
  ],
  ['the target cannot use daily or encounter powers (save ends).', { condition: 'at_will_only', until: 'save_ends' }],
  [
    'the target falls asleep (save ends). If it takes damage, it wakes up.',
    { condition: 'unconscious', until: 'save_ends', or_until: ['damaged'] },
  ],
  [
    'the target takes ongoing 5 acid damage (save ends). If the target is already taking ongoing acid damage, that damage increases by 2.',
    { ongoing: 5, type: ['acid'], until: 'save_ends', grows: 2 },
  ],
  ['the target is pushed 2 squares. If it hits a wall, it takes 3 damage.', { push: 2, if_stopped: [{ damage: '3' }] }],
  ['the target is grabbed. The ogre can grab up to two enemies at once.', { grab: 2 }],
  ['the grab ends.', { end: ['grabbed'] }],
])('a hit: %s', (words, effect) => expect(whole(hit(words)).attacks.trick.hit).toEqual([effect]));

test.each([
  ['R Trick (standard; at-will)\n+6 vs. AC; 5 damage.', { range: 10 }, 'Trick gives no range'],
  [
    hit('the target is dazed.'),
    { hit: [{ condition: 'dazed', until: 'end_of_target_turn' }] },
    'how long the target is dazed',
  ],
])('what is assumed is noted: %s', (power, keys, note) => {
  const ogre = whole(power);
  expect(ogre.attacks.trick).toMatchObject(keys);
  expect(ogre.notes).toContain(note);
});

test.each([
  [
    'A Trick (standard; at-will)\nArea wall 4 within 10; +6 vs. Reflex; 5 damage.',
    { attacks: { trick: { wall: 4, range: 10 } } },
  ],
  [
    'R Trick (standard; at-will)\nRanged 5; +6 vs. AC; 5 damage. This attack does not provoke opportunity attacks.',
    { attacks: { trick: { provokes: false } } },
  ],
  [
    'Reek aura 2; enemies in the aura take a -2 penalty to attack rolls.',
    { auras: { reek: { when: 'always', effects: [{ modifier: { attack: -2 }, until: 'leaves_aura' }] } } },
  ],
  [
    'Reek aura 2; creatures that are not cave ogres take a -1 penalty to saving throws while in the aura.',
    { tags: ['cave_ogre'], auras: { reek: { affects: 'all', effects: [{ unless_tagged: ['cave_ogre'] }] } } },
  ],
  [
    'Jeer aura 2; whenever an enemy in the aura misses with an attack, it takes 3 damage.',
    { auras: { jeer: { when: 'miss', affects: 'enemies' } } },
  ],
  [
    'Jeer aura 2; any enemy in the aura that fails a saving throw takes 3 damage.',
    { auras: { jeer: { when: 'failed_save' } } },
  ],
  [
    'Long Arms\nThe ogre can make opportunity attacks against all enemies within its reach (2 squares).',
    { feats: ['threatening_reach'] },
  ],
  [
    'Bully\nThe ogre deals 5 extra damage against creatures marked by it.',
    { traits: { bully: { if_target: ['marked_by_me'] } } },
  ],
  [
    'Trick (move; at-will)\nThe ogre shifts 3 squares.',
    { powers: { trick: { action: 'move', effects: [{ shift: 3 }] } } },
  ],
  [
    'Trick (move; at-will)\nThe ogre gains a +2 bonus to AC until it moves.',
    { powers: { trick: { effects: [{ or_until: ['moves'] }] } } },
  ],
  [
    'Trick (minor; at-will) ✦ Stance\nIf the ogre starts its turn in this stance, it regains 5 hit points. While in this stance, it cannot make opportunity attacks.',
    { powers: { trick_stance: { effects: [{ with: [{ condition: 'no_opportunities' }], after: [{ heal: '5' }] }] } } },
  ],
  [
    'Trick (immediate reaction, when hit by a melee attack; recharge 5 6)\nThe ogre makes a club attack.',
    { traits: { trick: { when: 'struck', limit: 'encounter', recharge: 5 } } },
  ],
  [
    `Brood\nEach creature slain by the ogre returns as a mud imp on the ogre's next turn.\n${HEAD.replace('Cave Ogre', 'Mud Imp')}`,
    { traits: { brood: { when: 'turn_start', effects: [{ summon: 'mud_imp', from_the_slain: true }] } } },
  ],
])('is written as it says: %s', (power, keys) => expect(whole(power)).toMatchObject(keys));

describe('in a fight', () => {
  function facing(power, hero = {}, surroundings = { grid: OPEN }, head = HEAD) {
    const { notes: _, ...ogre } = whole(power, head);
    return arena('4e', { hero: { at: [5, 3], ...hero } }, { ogre: { ...ogre, at: [6, 3] } }, surroundings);
  }

  test('it gets up once, with the hit points that it prints', () => {
    const power =
      'Trick (immediate reaction, when reduced to 0 hit points; encounter)\nThe ogre regains 20 hit points.';
    const table = facing(power, { attacks: { axe: { bonus: 5, damage: 45 } } });
    const left = [1, 2, 3].map(() => {
      table.attack('hero', 'ogre');
      return table.who.ogre.isUp && table.who.ogre.hp;
    });
    expect(left).toEqual([5, 20, false]);
  });

  test('each miss takes one image', () => {
    const table = facing(
      'Blur (minor; encounter)\nThe ogre gains a +4 bonus to AC. Whenever an attack misses it, the bonus is reduced by 2.',
    );
    table.begin('ogre');
    table.use('ogre', 'blur_power');
    const wounds = [1, 2, 3].map(() => {
      table.begin('hero');
      table.use('hero', 'sword', 'ogre');
      return table.who.ogre.hp;
    });
    expect(wounds).toEqual([50, 50, 44]);
  });

  test('it resists only attacks on its AC', () => {
    const attacks = { axe: { bonus: 5, damage: 8 }, ray: { bonus: 5, vs: 'ref', damage: 8 } };
    const table = facing('', { attacks }, undefined, HEAD.replace('Speed', 'Resist attacks that target AC 5\nSpeed'));
    expect([table.wound('hero', 'ogre', 'axe'), table.wound('hero', 'ogre', 'ray')]).toEqual([3, 8]);
  });

  test('it squeezes only whom it holds', () => {
    const table = facing(
      hit('the target is grabbed. The ogre deals 4 damage at the start of its turn each round it sustains the grab.'),
    );
    table.script({ Recharge: 1 });
    table.turn('ogre');
    table.attack('ogre', 'hero', 'trick');
    table.turn('ogre');
    expect(table.who.hero.hp).toBe(91);
  });

  test('a drain does nothing once the surges are gone', () => {
    const words = 'the target loses a healing surge. If the target has no recoveries, it is immune to this attack.';
    const table = facing(hit(words), { surges: 1 });
    expect([table.wound('ogre', 'hero', 'trick'), table.wound('ogre', 'hero', 'trick')]).toEqual([5, 0]);
  });

  test('a called blow cannot miss, and the next can', () => {
    const table = facing('Aim (move; encounter)\nThe ogre hits with its next club attack this turn.');
    table.script({ Attack: 2 });
    table.begin('ogre');
    table.use('ogre', 'aim');
    expect([table.wound('ogre', 'hero'), table.wound('ogre', 'hero')]).toEqual([10, 0]);
  });
});
