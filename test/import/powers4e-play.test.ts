import { describe, expect, test } from 'vitest';
import { importTexts } from '../../src/import/import.js';
import { playScripted } from '../support/table.js';

const HEAD = `Cave Ogre Level 3 Brute
Initiative +10
HP 50; Bloodied 25
AC 15; Fortitude 17, Reflex 13, Will 13
Speed 6
m Club (standard; at-will)
+6 vs. AC; 10 damage.
`;

function ogreWith(power, head = HEAD) {
  const { creatures, skipped } = importTexts([{ file: 'ogre', text: head + power }]);
  expect(skipped).toEqual([]);
  return creatures[0].creature;
}

const HERO = { hp: 45, ac: 10, fort: 10, ref: 10, will: 10 };
const DICE = { Initiative: 10, Attack: 12, Save: 1, Recharge: 1, Damage: 1, ExtraDamage: 1 };

/** The ogre acts first, and every attack hits: its own for 10, and the hero's by 2. */
function fight(power, sword = {}, hero = {}, more = {}) {
  const ogre = ogreWith(power);
  expect(ogre.unmodelled).toBeUndefined();
  const heroes = { hero: { ...HERO, attacks: { sword: { bonus: 5, damage: 20, ...sword } }, ...hero } };
  const sides = {
    party: { creatures: heroes, ...(more.map && { start: 'A' }) },
    foes: { creatures: { ogre }, ...(more.map && { start: 'B' }) },
  };
  const { lines, events } = playScripted({ rules: '4e', sides, ...more }, DICE);
  const count = (pattern) => lines.filter((line) => pattern.test(line)).length;
  // A roll that an interrupt changes is shown twice.
  const swings = new Set(events.filter(({ text }) => text.endsWith('with sword')).map(({ when }) => when)).size;
  return { lines, count, swings, clubs: count(/^ogre .* with club/) };
}

test('a plain ogre falls to the third swing', () => expect(fight('')).toMatchObject({ swings: 3, clubs: 3 }));

describe('in a fight', () => {
  const regeneration = `Regeneration
The ogre regains 10 hit points whenever it starts its turn and has at least 1 hit point. When the ogre takes acid or fire damage, its regeneration does not function on its next turn.`;
  const insubstantial = `Insubstantial
The ogre takes half damage from all damage sources, except those that deal force damage. Whenever it takes radiant damage, it loses this trait until the start of its next turn.`;
  const interrupt = (trigger, effect) =>
    `Trick ✦ Encounter\nTrigger: ${trigger}\nEffect (Immediate Interrupt): ${effect}`;
  const hit = 'An enemy hits the ogre with an attack.';
  const tough = { hp: 500 };

  test.each([
    ['it regenerates', regeneration, {}, 4],
    ['fire stops that', regeneration, { type: 'fire' }, 3],
    ['it takes half damage', insubstantial, {}, 5],
    ['force does not count', insubstantial, { type: 'force' }, 3],
    ['a miss is forced', interrupt(hit, 'The attack misses.'), {}, 4],
    ['a bonus turns a hit', interrupt(hit, 'The ogre gains a +4 bonus to all defenses against the attack.'), {}, 4],
    ['a small one does not', interrupt(hit, 'The ogre gains a +2 bonus to all defenses against the attack.'), {}, 3],
    ['a blow is halved', interrupt(hit, 'The ogre takes half damage.'), { damage: 25 }, 3],
    ['it stays up', interrupt('The ogre drops to 0 hit points.', 'The ogre instead drops to 1 hit point.'), {}, 4],
    ['a stance resists', 'Hide (minor; at-will) ✦ Stance\nWhile in this stance, the ogre has resist 10 all.', {}, 5],
    ['it is hard to hit until hurt', 'Awe\nWhile the ogre is bloodied, it has resist 15 all.', {}, 4],
  ])('%s', (_, power, sword, swings) => expect(fight(power, sword, tough).swings).toBe(swings));

  test('it strikes once as it falls', () => {
    expect(fight('Last Blow (when reduced to 0 hit points)\nThe ogre makes a melee basic attack.').clubs).toBe(4);
  });

  test('it burns its neighbours as it falls', () => {
    const { count } = fight('Pop (when reduced to 0 hit points)\nEach creature adjacent to the ogre takes 7 damage.');
    expect(count(/^hero takes 7 damage/)).toBe(1);
  });

  test('it has another action while bloodied', () => {
    expect(fight('Rage\nWhile bloodied, the ogre can take an additional standard action each round.').clubs).toBe(4);
  });

  test('a power for two strikes each of two', () => {
    const { count } = fight(
      'Twin Bolt (standard; encounter)\nRanged 10 (one or two creatures); +6 vs. Reflex; 30 damage.',
      {},
      { count: 2 },
    );
    expect([count(/hero 1 with twin_bolt/), count(/hero 2 with twin_bolt/)]).toEqual([1, 1]);
  });

  test('an aura burns one who walks in, and not its bearer', () => {
    const { lines } = fight(
      'Heat aura 1; any creature that enters or starts its turn in the aura takes 3 fire damage.',
      {},
      { initiative: 20 },
      { map: { grid: 'A....B' } },
    );
    const burn = lines.findIndex((line) => /^hero takes 3 damage \(heat/.test(line));
    expect(burn).toBeGreaterThan(-1);
    expect(burn).toBeLessThan(lines.findIndex((line) => /^hero .* with sword/.test(line)));
    expect(lines.filter((line) => /^ogre takes 3 damage/.test(line))).toEqual([]);
  });

  test('fear spares only the immune', () => {
    const roar =
      'Roar (minor; encounter) ✦ Fear\nClose burst 5; +6 vs. Will; 1 damage, and the target is stunned (save ends).';
    const { tags } = ogreWith('', HEAD.replace('Speed', 'Immune fear\nSpeed'));
    expect([fight(roar).swings, fight(roar, {}, { tags }).swings]).toEqual([0, 3]);
  });
});

describe('is written as', () => {
  const hit = (words) => `M Trick (standard; at-will)\n+6 vs. AC; 5 damage, and ${words}`;
  const saveEnds = { until: 'save_ends' };

  test.each([
    [
      'Trick (move; encounter)\nThe ogre can teleport 5 squares.',
      { powers: { trick: { effects: [{ teleport: 5 }] } } },
    ],
    [
      'Trick (standard; recharge 6)\nThe ogre becomes invisible until it attacks.',
      { powers: { trick: { effects: [{ condition: 'invisible', until: 'next_attack' }] } } },
    ],
    [
      'Trick (minor; encounter)\nEach ally within 5 squares can make a saving throw.',
      { powers: { trick: { effects: [{ grant_save: 0, on: 'allies', range: 5 }] } } },
    ],
    ['Trick (minor; at-will)\nThe ogre shifts 1 square.', { traits: { trick: { effects: [{ shift: 1 }] } } }],
    [
      'Trick (while bloodied) ✦ Healing\nThe ogre gains +1d10 damage. At the end of its turn, it heals 5 hp.',
      {
        traits: {
          trick: { if: ['bloodied'], damage: '1d10' },
          trick_trigger: { if: ['bloodied'], when: 'turn_end', effects: [{ heal: '5', on: 'self' }] },
        },
      },
    ],
    [
      'Trick (immediate reaction, when a melee attack misses the ogre; at-will)\nThe ogre uses its tail to attack the enemy that missed it: reach 2; +8 vs. AC; 4 damage.',
      { attacks: { trick: { bonus: 8, reach: 2 } }, traits: { trick_trigger: { when: 'missed', if: ['melee'] } } },
    ],
    [
      'Trick (standard; at-will)-The ogre makes two club attacks, each with a -2 penalty.',
      { attacks: { trick: { routine: [{ bonus: 4 }, { bonus: 4 }] } } },
    ],
    [
      'Trick (standard; recharge 6)\nThe ogre makes a club attack against each adjacent enemy.',
      { attacks: { trick: { burst: 1, spares_allies: true, recharge: 6 } } },
    ],
    [
      'Trick\nWhenever the ogre ends its turn, any dazing, stunning, or dominating effect on it ends.',
      { traits: { trick: { when: 'turn_end', effects: [{ end: ['dazed', 'stunned', 'dominated'] }] } } },
    ],
    [
      hit('each enemy adjacent to the target takes 2 fire damage.'),
      { attacks: { trick: { hit: [{ damage: '2', on: 'enemies', from: 'target', range: 1 }] } } },
    ],
    [
      hit('the target is weakened or slowed (save ends).'),
      {
        attacks: {
          trick: { hit: [{ condition: 'weakened', ...saveEnds }] },
          trick_other: { hit: [{ condition: 'slowed' }] },
        },
      },
    ],
    [
      hit('the target is slowed (save ends). First Failed Save: The target is petrified (no save).'),
      { attacks: { trick: { hit: [{ worsens_to: [{ condition: 'petrified', until: 'encounter' }] }] } } },
    ],
    [
      hit("the target is swallowed. While swallowed, it takes 10 acid damage at the start of the ogre's turn."),
      { attacks: { trick: { hit: [{ swallow: 9999, with: [{ ongoing: '10', type: ['acid'] }] }] } } },
    ],
    [
      "Trick (standard; encounter)\nAttack: Area burst 2 within 10; +6 vs. Will\nHit: 5 damage.\nEffect: The burst creates a zone that lasts until the end of the ogre's next turn. Any enemy that ends its turn in the zone takes 5 damage.\nSustain Minor: The zone persists.",
      {
        attacks: {
          trick: { effects: [{ zone: { radius: 2, affects: 'enemies', when: ['end_of_turn'] }, sustain: 'minor' }] },
        },
      },
    ],
    [
      `Trick (minor; encounter)\nThe ogre summons a mud imp in an adjacent square.\n\n${HEAD.replace('Cave Ogre', 'Mud Imp')}`,
      { powers: { trick: { effects: [{ summon: 'mud_imp' }] } }, summons: { mud_imp: { hp: 50 } } },
    ],
  ])('%s', (power, keys) => {
    const ogre = ogreWith(power);
    expect(ogre).toMatchObject(keys);
    expect(ogre.unmodelled).toBeUndefined();
  });

  test.each([
    [hit('the target is deafened (save ends).'), ['part of Trick (is deafened) (harmless)']],
    [
      hit('the target contracts swamp fever. The target cannot speak.'),
      ['part of Trick (the target cannot speak)', 'part of Trick (contracts swamp fever) (harmless)'],
    ],
    ['Trick (minor; at-will)\nThe ogre can alter its physical form to appear as any humanoid.', ['Trick (harmless)']],
    [
      'Trick (minor; at-will)\nThe ogre can alter its physical form to appear as any humanoid. It sprouts wings.',
      ['Trick'],
    ],
    ['Trick (move; at-will)\nThe ogre leaps onto the ceiling.', ['Trick']],
    [
      'R Trick (standard; at-will) ✦ see text\nRanged 10; +6 vs. Reflex; 5 damage of a chosen type (based on its patron).',
      ['part of Trick (the type of its damage, which is not given)'],
    ],
  ])('only what could not change a fight is harmless: %s', (power, unmodelled) => {
    expect(ogreWith(power).unmodelled).toEqual(unmodelled);
  });
});

test('no answer to any trigger makes a creature that a scenario would refuse', () => {
  const triggers = [
    ...['is hit', 'is missed by a melee attack', 'takes fire damage', 'is first bloodied', 'drops to 0 hit points'],
    ...['hits', 'misses', 'is the target of a psychic attack', 'fails a saving throw', 'ends its turn'],
  ];
  const answers = [
    ...['The attack misses', 'The ogre takes half damage', 'The ogre rerolls the attack', 'The ogre shifts 1'],
    ...['The target is dazed (save ends)', 'The ogre teleports 3', 'The ogre makes a club attack'],
    ...['Each adjacent creature takes 5 damage', 'The ogre gains temporary hit points equal to the damage dealt'],
    ...['The attack misses, and the ogre teleports the target 2 squares', 'The attack becomes a critical hit'],
  ];
  for (const trigger of triggers)
    ogreWith(
      answers
        .map((answer) => `Trick (immediate interrupt, when the ogre ${trigger}; encounter)\n${answer}.\n`)
        .join(''),
    );
});
