import { expect, test } from 'vitest';
import { importTexts } from '../../src/import/import.js';
import { POWERS_4E } from '../../src/import/powers4e/reader.js';
import { ungrouped } from './ungrouped.js';

const HEAD = `Cave Ogre Level 3 Brute
Initiative +1
HP 50; Bloodied 25
AC 15; Fortitude 17, Reflex 13, Will 13
Speed 6, swim 4
m Club (standard; at-will)
+6 vs. AC; 1d10 + 4 damage.
`;
const BLOW = '+5 vs. Reflex; 2d6 damage.';
const FOLLOWS = { bonus: 5, vs: 'ref', damage: '2d6', action: 'follow_up' };

function ogreWith(use, text) {
  const { creatures, skipped } = importTexts([{ file: 'ogre', text: `${HEAD}M Trick ${use}\n${text}` }], [POWERS_4E]);
  expect(skipped).toEqual([]);
  return { ...ungrouped(creatures[0].creature), played: creatures[0].abilities.at(-1).played };
}

test.each([
  ['when an adjacent enemy stands up', '', { when: 'enemy_stands', within: 1 }],
  ['when an enemy is knocked prone', 'Reach 2; ', { when: 'enemy_prone', within: 2 }],
  ['when an enemy does not move on its turn', 'Ranged 5/10; ', { when: 'enemy_stays', within: 10 }],
  ['when an enemy leaves an adjacent square', 'Reach 3; ', { when: 'enemy_leaves', within: 1 }],
])('a reaction %s waits for one that it can reach', (trigger, range, trait) => {
  const { traits, played } = ogreWith(`(immediate reaction, ${trigger}; at-will)`, range + BLOW);
  expect([traits.trick_trigger, played]).toEqual([
    { ...trait, immediate: true, effects: [{ attack: 'trick' }] },
    'in_full',
  ]);
});

test('only an answer to a move can end one', () => {
  const text = "+5 vs. Reflex; the target's move ends.";
  const trigger = '(immediate interrupt, when an enemy leaves an adjacent square; at-will)';
  expect(ogreWith(trigger, text).attacks.trick.hit).toEqual([{ halt: true }]);
  expect(ogreWith('(standard; at-will)', text).played).toBe('unmodelled');
});

test.each([
  [`Close burst 2; targets enemies in water; ${BLOW}`, { if_target: ['in_water'], spares_allies: true }],
  [`The ogre must be slowed or prone; ${BLOW}`, { if_self: ['slowed', 'prone'] }],
  [`The ogre must not be mounted; ${BLOW}`, { unless: ['mounted'] }],
  [`The ogre must not be in bright light; ${BLOW}`, { if: ['dim_light'] }],
  [`Ranged 6, one enemy 2 to 6 squares away; ${BLOW}`, { range: 6, min_range: 2 }],
  [`The ogre makes a charge attack while swimming; ${BLOW}`, { charge: true, if_self: ['in_water'] }],
  ['The ogre makes two club attacks, each against a different enemy.', { routine: ['club', 'club'], spread: true }],
  [
    '+5 vs. Reflex; the target is immobilized until it takes a move action to escape.',
    { hit: [{ condition: 'immobilised', until: 'move_action' }] },
  ],
])('"%s" keeps its condition', (text, keys) => {
  const { attacks, played } = ogreWith('(standard; encounter)', text);
  expect([attacks.trick, played]).toMatchObject([{ ...keys, use: 'encounter' }, 'in_full']);
});

test.each([
  ['+5 vs. Will; the ogre chooses one: the target sneezes, or the target is pushed 2 squares.', [{ push: 2 }]],
  ['+5 vs. AC; 1d6 damage, and the target is either grabbed or pushed 1 square.', [{ grab: true }]],
])('"%s", for one use, is played as one choice, and says so', (text, hit) => {
  const { attacks, played } = ogreWith('(standard; encounter)', text);
  expect([attacks.trick.hit, played]).toEqual([hit, 'in_part']);
});

test('numbered choices are attacks of their own, all or none', () => {
  const text = 'Ranged 5; the ogre chooses one. 1. Burn: +5 vs. Reflex; 1d6 fire damage. 2. Chill: +4 vs. Fortitude; ';
  const { attacks } = ogreWith('(standard; at-will)', `${text}1d8 cold damage.`);
  expect([attacks.trick_burn, attacks.trick_chill]).toEqual([
    { bonus: 5, vs: 'ref', damage: '1d6', type: ['fire'], range: 5 },
    { bonus: 4, vs: 'fort', damage: '1d8', type: ['cold'], range: 5 },
  ]);
  expect(Object.keys(ogreWith('(standard; at-will)', `${text}the target sneezes.`).attacks)).toEqual(['club']);
  expect(ogreWith('(standard; encounter)', `${text}1d8 cold damage.`).played).toBe('unmodelled');
});

test('a stance is a power to enter it, and a trait that holds only then', () => {
  const { attacks, powers, traits } = ogreWith(
    '(minor; at-will) ✦ Stance',
    `When an adjacent enemy hits the ogre, make an attack. ${BLOW}`,
  );
  expect([attacks.trick, powers.trick_stance, traits.trick_trigger]).toEqual([
    FOLLOWS,
    { action: 'minor', effects: [{ stance: 'trick_stance', until: 'start_of_next_turn' }] },
    { when: 'struck', within: 1, in_stance: 'trick_stance', effects: [{ attack: 'trick' }] },
  ]);
});

test('an attack that needs a grab is not counted as played unless some grab is', () => {
  const { unmodelled } = ogreWith('(standard; at-will)', `Targets a creature grabbed by the ogre; ${BLOW}`);
  expect(unmodelled).toEqual(['Trick (it needs a grab, which is not played)']);
});

test("a terminal's colour codes change nothing", () => {
  const use = '(standard; at-will)';
  expect(ogreWith(use, `\u001b[1;31m${BLOW}\u001b[0m`)).toEqual(ogreWith(use, BLOW));
});
