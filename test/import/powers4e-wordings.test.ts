import { describe, expect, test } from 'vitest';
import { arena, OPEN } from '../support/arena.js';
import { aura, gapsOf, hit, read, stance, trait, use, whole } from './powers4e-support.js';

// Abilities as the official books would word them.

const later = (heading, usage, words) => `${heading} Actions\nTrick ✦ ${usage}\n${words}`;
const triggered = (usage, trigger, action, effect) =>
  later('Triggered', usage, `Trigger: ${trigger}\nEffect (${action}): ${effect}`);
const SURGE = { heal: 'each.max_hp / 4', unless_tagged: ['surge_spent'] };
const STATUE =
  'The ogre becomes a boulder and gains resist 20 to all damage, regeneration 4, and tremorsense 5. It loses all other senses and can take no actions in boulder form other than revert to its normal form (as a minor action).';
const RISES =
  "Whenever an attack that doesn't deal cold or radiant damage reduces the ogre to 0 hit points, the ogre does not die and instead falls unconscious until the start of its next turn, when it returns to life with 12 hit points.";
const GUARD = triggered(
  'At-Will',
  'An adjacent ally is hit by a melee attack.',
  'Immediate Interrupt',
  'The ogre swaps places with the ally, and the attack hits the ogre instead.',
);

test.each([
  [
    'Squares within the aura are difficult terrain for enemies.',
    { affects: 'enemies', when: 'always', effects: [{ condition: 'hampered', until: 'leaves_aura' }] },
  ],
  [
    'The area within the aura is difficult terrain for creatures without the earth keyword.',
    { affects: 'all', effects: [{ condition: 'hampered', unless_tagged: ['earth'] }] },
  ],
  [
    'Bloodied enemies within the aura take a -2 penalty to saving throws.',
    { effects: [{ modifier: { saves: -2 }, if_target: ['bloodied'] }] },
  ],
  [
    'Whenever an enemy leaves the aura, it takes 5 cold damage and is slowed (save ends).',
    {
      affects: 'enemies',
      effects: [{ after: [{ all_of: [{ damage: '5', type: ['cold'] }, { condition: 'slowed' }] }] }],
    },
  ],
  [
    'Any enemy in the aura that regains hit points takes 4 necrotic damage.',
    { when: 'healed', effects: [{ damage: '4', type: ['necrotic'] }] },
  ],
  [
    'Whenever an ally in the aura dies, the ogre gains 6 temporary hit points.',
    { when: 'dies', affects: 'allies', radius: 2, effects: [{ temporary_hp: '6', on: 'self' }] },
  ],
])('an aura: %s', (words, keys) => expect(whole(aura(words)).auras.trick).toMatchObject(keys));

test.each([
  [
    aura('Enemies treat the aura as difficult terrain. Any enemy that ends its turn in the aura takes 3 acid damage.'),
    { auras: { trick: { when: 'always' }, trick_2: { when: 'end_of_turn', effects: [{ damage: '3' }] } } },
  ],
  [
    aura('Whenever an ally in the aura drops to 0 hit points, that ally can make a melee basic attack.'),
    { traits: { trick: { when: 'ally_would_take', within: 2, effects: [{ ally_attacks: true, on: 'target' }] } } },
  ],
  [
    aura('The ogre gains a +2 bonus to AC and Reflex against enemies within the aura.'),
    { traits: { trick: { ac: 2, ref: 2, within: 2 } } },
  ],
  [
    aura('Whenever the ogre uses its club attack, each enemy in the aura takes 2 thunder damage.'),
    { attacks: { club: { effects: [{ all_of: [{ on: 'enemies', range: 2 }] }] } } },
  ],
  [trait('The ogre sheds bright light out to 4 squares.'), { light: 4 }],
  [trait("The ogre's ranged attacks ignore cover."), { traits: { trick: { if: ['ranged', 'sheltered'] } } }],
  [
    trait('The ogre ignores the slowed condition while it is adjacent to a dazed enemy.'),
    { traits: { trick_trigger: { if_target: ['dazed'], effects: [{ end: ['slowed'] }] } } },
  ],
  [
    trait('The ogre deals 1d6 extra damage until it hits with its stone.'),
    { traits: { trick: { damage: '1d6' } }, attacks: { stone: { hit: [{ tag: 'trick_spent' }] } } },
  ],
  [
    trait("The ogre's rider gains a +1 bonus to AC and resist 5 fire."),
    {
      auras: {
        trick: { effects: [{ modifier: { ac: 1 } }, { resist: 5, type: ['fire'], if_target: ['my_partner'] }] },
      },
    },
  ],
  [
    trait('While bloodied, the ogre loses its resist 5 all.'),
    { traits: { trick: { when: 'bloodied', effects: [{ vulnerable: 5, until: 'encounter' }] } } },
  ],
  [
    trait('The ogre starts each encounter with a +3 bonus to all defenses. When it attacks, the effect ends.'),
    { traits: { trick: { when: 'fight_start', effects: [{ modifier: { defences: 3 }, or_until: ['attacks'] }] } } },
  ],
  [
    later(
      'Minor',
      'Encounter',
      'Effect: The ogre deals 2d6 extra damage against prone targets until the end of its next turn.',
    ),
    {
      powers: { trick: { effects: [{ tag: 'trick_on', until: 'end_of_next_turn' }] } },
      traits: { trick_boon: { damage: '2d6', if_target: ['prone'], if_self_tagged: ['trick_on'] } },
    },
  ],
  [
    later(
      'Minor',
      'Encounter',
      "Effect: Until the end of the encounter, the ogre's melee attacks score critical hits on a roll of 18-20.",
    ),
    { traits: { trick_boon: { while: 'natural >= 18', if: ['melee'] } } },
  ],
  [
    later('Standard', 'At-Will', 'Effect: The ogre becomes invisible until it attacks or is hit by an attack.'),
    {
      powers: { trick: { effects: [{ condition: 'invisible', until: 'encounter', or_until: ['attacks'] }] } },
      traits: { invisible_struck: { when: 'struck' } },
    },
  ],
  [
    later(
      'Minor',
      'Encounter',
      'Effect: The ogre gains concealment until the end of its next turn or until it moves or takes damage.',
    ),
    { powers: { trick: { effects: [{ until: 'end_of_next_turn', or_until: ['moves', 'damaged'] }] } } },
  ],
  [
    use('standard; at-will', STATUE),
    { powers: { trick: { cooldown: 2, effects: [{ resist: 20, after: [{ heal: '4' }, {}, {}] }] } } },
  ],
  [
    later(
      'Minor',
      'Encounter',
      'Effect: The ogre gains resist 8 against ranged attacks and vulnerable 3 fire until it ends the effect as a minor action.',
    ),
    { traits: { resist_ranged: { if: ['ranged'], effects: [{ set_damage: 'damage - 8' }] } } },
  ],
  [
    later('Minor', 'Encounter', 'Effect: One ally within 5 squares can spend a healing surge.'),
    { powers: { trick: { effects: [{ ...SURGE, on: 'ally', range: 5 }] } } },
  ],
  [
    later(
      'Minor',
      'Encounter',
      'Effect: Close burst 3; one nonminion ally in the burst can spend a healing surge and regain 1d6 additional hit points.',
    ),
    {
      powers: {
        trick: { effects: [{ heal: 'each.max_hp / 4 + 1d6', range: 3, if_rank: ['standard', 'elite', 'solo'] }] },
      },
    },
  ],
  [
    later(
      'Standard',
      'At-Will',
      'Effect: One ally within 4 squares makes a basic attack. If the attack misses, another ally within 4 squares can shift 2 squares.',
    ),
    { auras: { second_order: { when: 'miss', effects: [{ all_of: [{ shift: 2, range: 4 }] }] } } },
  ],
  [
    later('Minor', 'At-Will', 'Effect: Each creature grabbed by the ogre takes 5 poison damage.'),
    {
      traits: {
        trick: { effects: [{ damage: '5', on: 'enemies', if_target: ['grabbed_by_me'] }, { lose_action: ['minor'] }] },
      },
    },
  ],
  [
    later(
      'Standard',
      'Encounter',
      'Attack: Melee 1 (one creature); +6 vs. AC\nHit: 7 damage, and the ogre can repeat the attack, up to a maximum of three attacks.',
    ),
    {
      attacks: {
        trick: { hit: [{ attack: 'trick_2' }] },
        trick_2: { hit: [{ attack: 'trick_3' }] },
        trick_3: { damage: '7' },
      },
    },
  ],
  [
    later(
      'Minor',
      'At-Will',
      'Requirement: The ogre must have hit with its club this turn.\nAttack: Melee 1 (one creature); +4 vs. Fortitude\nHit: The target falls prone.',
    ),
    { attacks: { club: { hit: [{ tag: 'trick_open' }] }, trick: { action: 'minor', if_self_tagged: ['trick_open'] } } },
  ],
  [
    later(
      'Standard',
      'Encounter',
      'Attack: Area burst 1 within 10 (creatures in the burst); +4 vs. Reflex\nHit: 5 damage.\nEffect: The burst creates a zone of difficult terrain that lasts until the end of the encounter.',
    ),
    {
      attacks: {
        trick: { effects: [{ zone: { radius: 1, effects: [{ condition: 'hampered' }] }, until: 'encounter' }] },
      },
    },
  ],
  [
    triggered(
      'At-Will',
      'An adjacent ally is hit.',
      'Immediate Reaction',
      'The ogre makes a club attack against the triggering enemy.',
    ),
    { traits: { trick: { when: 'ally_struck', within: 1, effects: [{ attack: 'club', on: 'attacker' }] } } },
  ],
  [GUARD, { traits: { trick: { when: 'ally_would_be_hit', within: 1, if: ['melee'], effects: [{ swap: true }] } } }],
  [
    triggered(
      'Encounter',
      'An ally within 5 squares is first bloodied.',
      'Immediate Reaction',
      'The triggering ally gains 8 temporary hit points.',
    ),
    { traits: { trick: { when: 'ally_struck', within: 5, effects: [{ temporary_hp: '8', on: 'target' }] } } },
  ],
  [
    triggered(
      'At-Will',
      'An enemy within 4 squares of the ogre dies.',
      'Free Action',
      'The ogre regains 9 hit points.',
    ),
    { auras: { trick: { when: 'dies', radius: 4, affects: 'enemies', effects: [{ heal: '9', on: 'self' }] } } },
  ],
  [
    triggered(
      'Encounter',
      'The ogre is first bloodied.',
      'Free Action',
      'The ogre makes a club attack against each adjacent enemy.',
    ),
    {
      attacks: { club_around: { burst: 1, spares_allies: true } },
      traits: { trick: { effects: [{ attack: 'club_around' }] } },
    },
  ],
  [
    triggered(
      'Encounter',
      'The ogre is targeted by a melee attack.',
      'Immediate Reaction',
      'The ogre shifts 1 square.',
    ),
    {
      traits: {
        trick: { when: 'struck', unless_self_tagged: ['trick_spent'] },
        trick_trigger: { when: 'missed', effects: [{ shift: 1 }, { tag: 'trick_spent' }] },
      },
    },
  ],
  [
    triggered(
      'Encounter',
      "The ogre's mount drops to 0 hit points.",
      'No Action',
      'The ogre gains 5 temporary hit points.',
    ),
    {
      auras: {
        trick: { when: 'dies', effects: [{ temporary_hp: '5', if_target: ['my_partner'] }, { tag: 'trick_spent' }] },
      },
    },
  ],
  [
    triggered(
      'Encounter',
      'The ogre drops to 0 hit points.',
      'No Action',
      'On its next turn, the ogre rises (as a move action) with 20 hit points.',
    ),
    { traits: { trick: { limit: 'encounter', effects: [{}, { after: [{ heal: '19' }] }] } } },
  ],
  [
    stance('If the ogre starts its turn in this stance, it makes a stone attack.'),
    { traits: { trick_due: { when: 'turn_start', effects: [{ untag: 'trick_due' }, { attack: 'stone' }] } } },
  ],
])('%s', (power, keys) => expect(whole(power)).toMatchObject(keys));

test.each([
  trait(RISES),
  aura(
    'Any enemy that starts its turn in the aura takes 5 damage. While the ogre is bloodied, any enemy that starts its turn in the aura takes 9 damage.',
  ),
  trait(RISES.replace('12 hit points', '12 hit points and explodes')),
  trait("While bloodied, the ogre can't shift."),
  trait('The ogre is instantly aware of all creatures in its lair and stuns them, making it impossible to surprise.'),
  trait("The ogre's rider gains a +1 bonus to AC and can speak with the dead."),
  stance("The ogre can't shift."),
  stance(
    'When the ogre starts a turn in this stance, it changes form (from giant to boar). In giant form it can use club. In boar form it can use stone, and its enemies are stunned.',
  ),
  use('standard; at-will', STATUE.replace('and tremorsense 5', 'and a horn that calls the dead')),
  use('standard; at-will', 'The ogre turns invisible. After it sneezes, it becomes visible.'),
  use('minor; encounter', 'The ogre gains resist 5 fire until it is hit by an attack.'),
  use(
    'minor; encounter',
    'Until the end of its next turn, the ogre deals 5 extra damage and can walk through mirrors.',
  ),
  use('immediate reaction; at-will', 'When an enemy within 3 squares dies: The ogre regains 5 hit points.'),
  use('immediate reaction; recharge 6', 'When the ogre is the target of a melee attack: The ogre shifts 1 square.'),
  use('immediate interrupt; at-will', 'When an ally is hit: The ogre swaps places with the ally and takes the hit.'),
  use('free; at-will', 'When the ogre leaves its lair: The ogre regains 5 hit points.'),
  hit('the target is slowed until the ogre moves.'),
  hit('the ogre can make another stone attack, up to a total of three attacks.'),
  aura('Enemies treat the aura as difficult terrain. While the moon is full, they sink.'),
])('what is dropped is listed: %s', (power) => expect(gapsOf(read(power)).join()).toContain('Trick'));

test('what rises only sometimes is not played as if it always did', () =>
  expect(read(trait(`${RISES} This works only at night.`))).toMatchObject({ unmodelled: ['Trick'] }));

describe('in a fight', () => {
  const creature = (power) => {
    const { notes: _, grub: __, ...ogre } = read(power);
    return ogre;
  };

  test('it rises once with what it prints, but not from the damage that it names', () => {
    const after = (type) => {
      const ann = { attacks: { blow: { bonus: 9, range: 10, damage: 70, type } } };
      const { who, attack, turn } = arena('4e', { ann }, { ogre: creature(trait(RISES)) });
      return [1, 2].map(() => {
        turn('ann');
        attack('ann', 'ogre');
        turn('ann');
        return who.ogre.isUp && who.ogre.hp;
      });
    };
    expect([after('fire'), after('cold')[0]]).toEqual([[12, false], false]);
  });

  test('a guard takes the blow that was meant for its neighbour', () => {
    const foes = { grub: { at: [6, 3] }, ogre: { ...creature(GUARD), resist: {}, at: [7, 3] } };
    const { who, attack } = arena('4e', { ann: { at: [5, 3], attacks: { blow: { bonus: 19, damage: 9 } } } }, foes, {
      grid: OPEN,
    });
    const { hp } = who.grub;
    attack('ann', 'grub');
    expect([who.grub.hp, who.ogre.hp]).toEqual([hp, 41]);
  });

  test("a surge heals a quarter of the ally's own hit points, once", () => {
    const ogre = creature(use('minor; at-will', 'Ranged 5; self or one ally; the target can spend a healing surge.'));
    const table = arena('4e', { ann: {} }, { ogre, grub: { hp: 80, start_hp: 10 } });
    const healed = [1, 2].map(() => {
      table.begin('ogre');
      table.use('ogre', 'trick', 'grub');
      return table.who.grub.hp;
    });
    expect(healed).toEqual([30, 30]);
  });

  test('a trait for a time holds only once the power is used', () => {
    const ogre = creature(use('minor; encounter', 'The ogre deals 4 extra damage until the end of its next turn.'));
    const table = arena('4e', { ann: {} }, { ogre });
    table.begin('ogre');
    const before = table.wound('ogre', 'ann');
    table.use('ogre', 'trick');
    expect([before, table.wound('ogre', 'ann')]).toEqual([10, 14]);
  });
});
