import { describe, expect, test } from 'vitest';
import { arena } from '../support/arena.js';
import { aura, gapsOf, head, hit, read, stance, trait, use, whole } from './powers4e-support.js';

const has = (creature, fragment) => expect(JSON.stringify(creature)).toContain(JSON.stringify(fragment).slice(1, -1));

test.each([
  [hit('the target is knocked prone (save ends).'), { condition: 'floored' }],
  [hit('the target is disarmed.'), { lose_action: ['move'] }],
  [hit('the target loses its next standard action.'), { lose_action: ['standard'] }],
  [hit('the target cannot fly (save ends).'), { condition: 'grounded' }],
  [hit('the target cannot heal this damage until the end of the encounter.'), { unhealable: 'damage' }],
  [hit('the target is dazed (save ends, with a -3 penalty).'), { ends_on: { dc: 13 } }],
  [hit('the target falls asleep until woken.'), { or_until: ['damaged'] }],
  [hit('the target is slowed until it uses a minor action to scrape off the mud.'), { lose_action: ['minor'] }],
  [hit('a random creature adjacent to the ogre takes 3 damage.'), { on: 'anyone' }],
  [
    hit('the target is placed under doom (save ends). If a creature under doom heals, it is dazed (save ends).'),
    { when: 'healed' },
  ],
  [
    hit(
      'the target takes ongoing 2 damage until the end of the encounter. This damage is cumulative with further hits.',
    ),
    { grows: 2 },
  ],
  [
    hit(
      'the target is dazed (save ends). While the target is dazed, if it is knocked prone, it is stunned (save ends) instead of dazed.',
    ),
    { when: 'enemy_prone' },
  ],
  [
    hit(
      'the ogre can make another trick attack. The ogre can repeat this until it misses, or it has hit a total of two times.',
    ),
    { attack: 'trick_2', on: 'self' },
  ],
  [
    hit(
      "the target has 1d4 eggs implanted in it. At the end of each of the target's turns, roll a saving throw. On a success, an egg is expelled. On a failure, an egg hatches. Place a marsh grub in an adjacent square.",
    ),
    { summon: 'marsh_grub', from: 'target' },
  ],
  [hit('the target is swallowed. When the ogre is bloodied, the swallowed creature escapes.'), { release: true }],
  [
    `${hit('the ogre makes a bellow attack, if available.')}\nC Bellow (standard; encounter)\nClose burst 1; +4 vs. Will; 5 damage.`,
    { attack: 'bellow', spend: true },
  ],
  [
    use(
      'standard; at-will',
      'Ranged 5; +4 vs. Will; the ogre chooses one: the target falls prone, or the target is pushed 2 squares.',
    ),
    { one_of: [{ condition: 'prone' }, { push: 2 }] },
  ],
  [
    use(
      'standard; at-will',
      'Ranged 5; +4 vs. Will; the ogre names a deed that the target may not do. A rune glows on it (save ends). If the target disobeys, the target takes 9 damage.',
    ),
    { when: 'struck', if_tagged: ['ban'], effects: [{ damage: '9' }] },
  ],
  [
    use('standard; at-will', 'Area burst 1 within 5; +4 vs. Reflex (one random target in range); 5 damage.'),
    { attack: 'trick_each', on: 'anyone' },
  ],
  [
    use('standard; at-will', 'Ranged 5; +4 vs. Reflex (two adjacent creatures); 5 damage.'),
    { attack: 'trick_each', on: 'enemy' },
  ],
  [
    use(
      'standard; at-will',
      'Close burst 2; +4 vs. Will; 5 damage, and one grub within the burst regains 4 hit points.',
    ),
    { if_tagged: ['grub'], on: 'self_or_ally' },
  ],
  [
    use('standard; at-will', 'Ranged 9; +4 vs. AC; 20 damage; must be adjacent to another cave ogre to use.'),
    { if_self_tagged: ['beside_cave_ogre'] },
  ],
  [use('standard; at-will', 'Reach 3 (directly below the ogre only); +4 vs. Reflex; 5 damage.'), { if: ['overhead'] }],
  [
    use('standard; at-will', 'Reach 2; 3 damage. Secondary Attack: +4 vs. Reflex; the target is slowed (save ends).'),
    { bonus: 6, damage: '3' },
  ],
  [
    use(
      'standard; recharge 6',
      'The ogre makes a stone attack. If it hits, the ogre makes another. This continues until the ogre misses or has made three attacks.',
    ),
    { attack: 'trick_3', on: 'self' },
  ],
  [
    use(
      'standard; recharge 6',
      'The ogre shifts 5 squares. The ogre makes a club attack against each enemy in reach during the shift.',
    ),
    { attack: 'each_in_reach' },
  ],
  [
    use('standard; at-will', 'The ogre makes two club attacks. The ogre can shift 1 square between each attack.'),
    { on_miss: [{ shift: 1 }] },
  ],
  [
    use('minor; at-will', 'When the ogre hits with its club: The ogre makes a stone attack.'),
    { if_self_tagged: ['trick_open'] },
  ],
  [
    use('free; encounter', 'For the rest of its turn, the ogre deals 5 extra damage.'),
    { if: ['enemy_in_reach', 'standard_left'] },
  ],
  [
    use(
      'standard; at-will',
      'The ogre turns invisible. After it is hit, or after it attacks or completes a move, it becomes visible.',
    ),
    { when: 'moved' },
  ],
  [
    use(
      'move; at-will',
      'The ogre jumps 3 squares. The ogre trails a tether of rope. It can jump back as a minor action. Its jumping never provokes opportunity attacks.',
    ),
    { shift: 3, away: true },
  ],
  [use('immediate interrupt; encounter', 'The ogre shifts 3 squares.'), { shift: 3, away: true }],
  [use('immediate interrupt; encounter', 'The ogre takes a move action.'), { extra_action: 'move' }],
  [
    use(
      'immediate interrupt; encounter',
      "When the ogre is the target of a melee attack; the ogre grabs the attacker and jumps 3 squares. The attacker's attack fails.",
    ),
    { grab: true, drags: true },
  ],
  [
    use(
      'immediate interrupt; at-will',
      'When the ogre is hit by a melee attack: One adjacent ally changes places with the ogre and takes the hit instead.',
    ),
    { swap: true },
  ],
  [
    use('immediate reaction; at-will', 'When an ally becomes bloodied: All allies within 3 squares shift 1 square.'),
    { when: 'ally_struck' },
  ],
  [
    use(
      'immediate reaction; encounter',
      'When first bloodied: The ogre splits into two, each with half its current hit points.',
    ),
    { copies: 3 },
  ],
  [
    use('free; encounter', 'When first bloodied: The ogre regains all its hit points and loses all its resistances.'),
    { vulnerable: 5 },
  ],
  [use('free; encounter', 'When the ogre drops to 0 hit points: Close burst 2; 8 fire damage.'), { automatic: true }],
  [
    use(
      'free; encounter',
      'When the ogre drops to 0 hit points: The ogre regains 20 hit points and its powers that took standard actions now take move actions.',
    ),
    { tag: 'quickened' },
  ],
  [
    use('standard; encounter', 'Allies within 3 squares can make a saving throw or a basic attack.'),
    { one_of: [{ grant_save: 0 }, { ally_attacks: 'any' }] },
  ],
  [
    use('standard; encounter', 'One ally spends a healing surge and regains hit points equal to its surge value.'),
    { heal: 'each.max_hp / 4' },
  ],
  [
    use(
      'minor; encounter',
      'One ally can make a basic attack. If the attack misses, another ally can make a basic attack.',
    ),
    { when: 'miss' },
  ],
  [
    use(
      'minor; at-will',
      'Move each grabbed creature to a square within reach. If three or more creatures are grabbed, they are all slowed (save ends).',
    ),
    { while: 'held >= 3' },
  ],
  [
    use(
      'minor; at-will',
      'Close burst 1; those taking ongoing fire damage stop burning. All lasting effects that have the Fire keyword end at once. Any nonmagical fires in the burst are extinguished.',
    ),
    { end: ['ongoing'], type: ['fire'], on: 'enemies', range: 1 },
  ],
  [use('move; at-will', "The ogre ignores cover until the end of the ogre's next turn."), { if: ['sheltered'] }],
  [
    `${use('standard; at-will', 'The ogre gains resist 15 to all damage. The ogre can leave this form as a minor action; otherwise it cannot act.')}\nLunge (free; at-will)\nWhen the ogre leaves trick, it makes a melee basic attack against each adjacent enemy.`,
    { effects: [{ untag: 'trick_due' }, { attack: 'club_around' }] },
  ],
  [
    trait('The ogre gains a +1 bonus to attack rolls per ogre ally adjacent to the target.'),
    { attack: '1 * allies_at_target' },
  ],
  [
    trait("The ogre deals 5 extra damage against an enemy that has two or more of the ogre's allies adjacent to it."),
    { while: 'allies_at_target >= 2' },
  ],
  [trait('The ogre gains a +2 bonus to all defenses against fear or charm effects.'), { against: ['fear', 'charm'] }],
  [trait('The ogre does not have a minor action.'), { lose_action: ['minor'] }],
  [trait("Enemies can't gain combat advantage by flanking the ogre."), { feats: ['unflankable'] }],
  [trait('The ogre ignores difficult terrain.'), { feats: ['sure_footed'] }],
  [trait("The ogre's speed when it charges is doubled."), { feats: ['long_charge'] }],
  [
    trait('The ogre provokes no opportunity attacks by moving to a square next to an ally.'),
    { feats: ['slips_to_allies'] },
  ],
  [trait('The ogre can occupy the same space as another creature.'), { conditions: ['formless'] }],
  [trait('The ogre cannot be pushed, pulled, or slid.'), { conditions: ['rooted'] }],
  [trait('The ogre is immune to forced movement.'), { conditions: ['rooted'] }],
  [trait('While charging, the ogre moves at twice its speed.'), { feats: ['long_charge'] }],
  [trait("The ogre's opportunity attacks extend to its full reach."), { feats: ['threatening_reach'] }],
  [trait("The ogre's ranged attacks never provoke opportunity attacks."), { provokes: false }],
  [trait('The ogre can run over water.'), { feats: ['water_walk'] }],
  [trait("The ogre doesn't count as bloodied against harmful effects."), { immune: ['bloodied'] }],
  [trait('While the ogre is riderless, it takes no actions.'), { unless_target: ['ridden'] }],
  [trait('Whenever the ogre uses stone, each enemy within 3 squares takes 2 damage.'), { on: 'enemies', range: 3 }],
  [trait('Until the ogre hits with club, it gains a +2 bonus to AC.'), { unless_self_tagged: ['trick_spent'] }],
  [trait('When the ogre dies, it is replaced with a marsh grub.'), { become: 'marsh_grub' }],
  [
    trait(
      "Add up the damage the ogre deals. Once the sum passes 9, the ogre is replaced by a marsh grub. Add 5 to the ogre's current hit points.",
    ),
    { become: 'marsh_grub', on: 'self', hp: 'hp + 5' },
  ],
  [
    trait('The ogre starts each encounter with resist 20 to all damage. If the ogre takes any damage, it loses trick.'),
    { resist: 20, on: 'self' },
  ],
  [
    trait('When the ogre is marked, it ignores that condition as long as it is next to an enemy that is bloodied.'),
    { end: ['marked'] },
  ],
  [trait('While the ogre is bloodied, it loses its resist 5 all.'), { vulnerable: 5 }],
  [
    trait('When its rider is killed or dismounts, the ogre cannot act until it has a new rider.'),
    { unless_target: ['ridden'] },
  ],
  [
    trait(
      'Whenever the ogre takes damage, the ogre creates a close burst 2 zone of difficult terrain. The zone lasts until the end of the encounter.',
    ),
    { condition: 'hampered' },
  ],
  [stance('While in this stance, when the ogre moves, the ogre can shift 1 square.'), { when: 'moved' }],
  [
    stance('While in this stance, the ogre can make two stone attacks as a standard action.'),
    { in_stance: 'trick_stance' },
  ],
  [
    stance(
      'When the ogre is hit, it makes a Bluff check against passive Insight. On a success, it appears dead until it next acts.',
    ),
    { condition: 'out_of_reach' },
  ],
  [
    stance(
      'If an ally of the ogre is the target of an attack, the ogre can shift up to 2 squares and switch places with it. The ogre becomes a target of the attack instead.',
    ),
    { when: 'ally_would_be_hit', within: 3 },
  ],
  [
    stance(
      'The ogre cannot move or be moved until it gets up. Its AC increases to 18 but its Reflex defense decreases to 12.',
    ),
    [{ modifier: { ac: 3 } }, { modifier: { ref: -1 } }],
  ],
  [
    stance(
      'When the ogre starts a turn in this stance, it can make a ranged basic attack and charge the same enemy. Doing so ends this stance and its turn.',
    ),
    { attack: 'stone' },
  ],
  [aura('enemies treat the area within the aura as difficult terrain.'), { condition: 'hampered' }],
  [aura('the ogre sheds bright light.'), { light: 2 }],
  [aura('the aura is brightly lit.'), { light: 2 }],
  [aura('marsh grubs in the aura act as though ridden.'), { tag: 'as_if_ridden' }],
  [
    aura(
      'when an enemy tries to enter the aura, the ogre attacks it: +6 vs. Will; on a hit, the target ends its move.',
    ),
    { when: 'enemy_leaves', while: 'distance == 3' },
  ],
  [aura('any enemy that leaves the aura takes 4 damage.'), { if_target: ['acting'] }],
  [aura('the aura is heavily obscured.'), { defences: 3 }],
  [aura('enemies in the aura when the ogre uses its stone attack take 2 damage.'), { on: 'enemies', range: 2 }],
  [
    aura('the ogre has a +1 bonus to all defenses against attacks from enemies in the aura.'),
    { defences: 1, within: 2 },
  ],
  [aura('enemies in the aura take a -1 penalty to skill checks.'), { modifier: { checks: -1 } }],
  [
    aura(
      'each time an ally in the aura takes damage that causes it to become bloodied or be reduced to 0 hit points, the ally can immediately make a basic attack.',
    ),
    { when: 'ally_would_take' },
  ],
])('%s', (power, fragment) => has(whole(power), fragment));

test('several stances are one power, which chooses among them', () => {
  const { powers } = whole(
    `${stance('The ogre has resist 5 all.')}\n${stance('The ogre gains a +1 bonus to AC.').replace('Trick', 'Crouch')}`,
  );
  expect(Object.values(powers)).toMatchObject([
    { cooldown: 1, effects: [{ one_of: [{ stance: 'trick_stance' }, { stance: 'crouch_stance' }] }] },
  ]);
});

test('a declared answer holds only once it is declared', () => {
  const { traits } = whole(`Plans
As its turn ends, the ogre picks one of these:
Knit (immediate reaction; at-will)
The ogre does not take acid damage before the start of its next turn: The ogre regains 4 hit points.`);
  expect(traits).toMatchObject({ knit: { if_self_tagged: ['knit_declared'] }, declaration: { when: 'turn_end' } });
});

test('each of two forms has its own powers', () => {
  const { attacks, summons } = whole(`m Tusk (standard; at-will)
+6 vs. AC; 12 damage.
${stance('When the ogre starts a turn in this stance, it changes form (from giant to boar). In giant form it can use club and stone. In boar form it can use tusk, and its speed increases to 9.')}`);
  expect([Object.keys(attacks), Object.keys(summons.other_form.attacks), summons.other_form.speed]).toEqual([
    ['club', 'stone'],
    ['tusk'],
    9,
  ]);
});

test('a kind that a block names is a tag of those who are of it', () =>
  expect(
    whole(
      `C ${use('standard; encounter', 'Close burst 3; +6 vs. Will; 5 damage, and all grubs within the burst regain 4 hit points.')}`,
    ).grub.tags,
  ).toEqual(['grub']));

test('a bloodied value that is not half is a misprint, and noted', () =>
  expect(whole('', head('Cave Ogre').replace('Bloodied 25', 'Bloodied 31')).notes).toContain('not at the 31'));

describe('what falls apart and may reform', () => {
  const { notes, grub, ...bones } = whole(
    trait(
      'The ogre is unconscious when reduced to 0 hit points, but dies only if it falls to its negative bloodied value or its pieces are disturbed. That is done by an adjacent creature. One round after being reduced to 0 hit points, the ogre makes a saving throw. On a success, the ogre is restored to 1 hit point. On a failure, it is destroyed.',
    ),
  );

  test.each([
    ['rises on a save', { range: 10, damage: 60 }, 10, true],
    ['is destroyed without one', { range: 10, damage: 60 }, 9, false],
    ['is destroyed by a great blow', { range: 10, damage: 80 }, 20, false],
    ['is scattered by an enemy beside it', { damage: 60 }, 20, false],
  ])('%s', (_, blow, save, lives) => {
    const { who, script, attack, turn } = arena('4e', { ann: { attacks: { blow: { bonus: 9, ...blow } } } }, { bones });
    script({ Save: save });
    turn('ann');
    attack('ann', 'bones');
    turn('ann');
    expect(who.bones.isUp).toBe(lives);
  });
});

test.each([
  'The ogre doubles its speed.',
  'The ogre ignores that condition while next to a prone enemy.',
  'The ogre ignores the slowed condition while next to an undead enemy.',
  'Each creature slain by the ogre returns as a marsh grub after three nights.',
])('"%s" is not taken for a quality that it resembles', (words) => expect(gapsOf(read(trait(words)))).toHaveLength(1));

describe('a wording is known by its telling words', () => {
  test.each([
    [trait('A critical hit against the ogre drops it to 0 hit points.'), { die: true }],
    [trait('The ogre ignores attacks from 12 or more squares away.'), { while: 'distance >= 12' }],
    [
      trait('While the ogre has combat advantage over an enemy, its allies within 3 squares share it.'),
      { lends_advantage: 3 },
    ],
    [
      use(
        'standard; at-will',
        'Ranged 5; +4 vs. Will; the target drifts down to the floor and cannot fly (save ends).',
      ),
      { condition: 'grounded' },
    ],
  ])('%s', (power, fragment) => has(whole(power), fragment));

  test.each(['and stuns all who watch', 'for 9 damage'])('but "%s" is not passed over', (more) => {
    const leap = `The ogre jumps 3 squares. The ogre trails a tether ${more}.`;
    expect(gapsOf(read(use('move; at-will', leap)))).toHaveLength(1);
  });
});
