import { describe, expect, test } from 'vitest';
import { importTexts } from '../../src/import/import.js';
import { playScripted } from '../support/table.js';

const block = (powers = '', { role = 'Brute', senses = 'Perception +1', speed = 6 } = {}) => `Bog Troll Level 3 ${role}
Medium natural humanoid
Initiative +10 Senses ${senses}
HP 50; Bloodied 25
AC 15; Fortitude 17, Reflex 13, Will 13
Speed ${speed}
m Club (standard; at-will)
+6 vs. AC; 10 damage.
${powers}`;

const SLING = 'r Sling (standard; at-will)\nRanged 10; +6 vs. AC; 9 damage.';
const read = (text) => importTexts([{ file: 'troll', text }]);
const troll = (...parts) => read(block(...parts)).creatures[0].creature;
const notesOf = ({ notes, creatures }) => JSON.stringify([notes, creatures[0].notes]);

const DICE = { Initiative: 10, Attack: 12, Save: 1, Recharge: 1, Damage: 1, ExtraDamage: 1 };
const HERO = { hp: 45, ac: 10, fort: 10, ref: 10, will: 10, attacks: { sword: { bonus: 5, damage: 20 } } };

/** What the foes do before the hero first acts. The troll starts this many squares from it. */
function opening(creature, squares, others = {}) {
  const sides = {
    party: { creatures: { hero: { ...HERO, at: [0, 1] } } },
    foes: { creatures: { troll: { ...creature, at: [squares, 1] }, ...others } },
  };
  const map = { grid: Array(3).fill('.'.repeat(16)).join('\n') };
  const { events } = playScripted({ rules: '4e', sides, map }, DICE);
  return events
    .filter(({ when, creature }) => when === 'Round 1' && creature !== 'hero')
    .map(({ creature, text }) => `${creature} ${text}`)
    .join('\n');
}

describe('it does not give up its attack', () => {
  const hop = (squares) =>
    `Hop (move; at-will)\nThe troll jumps ${squares} squares without provoking opportunity attacks.`;

  test.each([
    ['for a second leap', hop(4), 4, 8],
    ['for a leap that is shorter than its stride', hop(2), 6, 12],
    ['for a boon that takes its move', 'Crust (move; at-will)\nThe troll gains 8 temporary hit points.', 6, 12],
    [
      'for one that takes its standard action',
      'Crust (standard; at-will)\nThe troll gains 9 temporary hit points.',
      6,
      12,
    ],
  ])('%s', (_, power, speed, squares) => {
    expect(opening(troll(power, { speed }), squares)).toMatch(/troll hits hero with club/);
  });

  test('for a second boon', () => {
    const boon = (name, stat) =>
      `${name} (minor; at-will)\nThe troll gains a +2 bonus to ${stat} until the start of its next turn.\n`;
    expect(opening(troll(boon('Squat', 'AC') + boon('Glare', 'attack rolls')), 12)).toMatch(/with club/);
  });

  test('but leaps into reach', () => expect(opening(troll(hop(3)), 4)).toMatch(/uses hop.*with club/s));

  test('and spends a spare move on a boon', () => {
    const crusty = troll('Crust (move; at-will)\nThe troll gains 8 temporary hit points.');
    expect(opening(crusty, 1)).toMatch(/with club.*uses crust/s);
  });
});

test('a flier with a breath swoops without keeping its distance', () => {
  const swoop = `Swoop (standard; at-will)
The troll flies up to 8 squares and makes one melee basic attack at any point during that movement. Moving away from the target does not provoke opportunity attacks.`;
  const breath = 'C Reek (standard; recharge 5 6)\nClose blast 3; +4 vs. Fortitude; 9 damage.\n';
  const speed = '6, fly 8';
  expect(troll(swoop, { speed }).flight).toEqual({ flyby: true });
  expect(troll(breath + swoop, { speed }).attacks.swoop.move).toEqual({ up_to: 8, by: 'fly', attack: 'in_passing' });
});

test('a slinger comes close for a burst that does more', () => {
  const powers = `${SLING.replace('9 damage', '11 damage')}\nC Stamp (standard; recharge 5 6)\nClose burst 4; +4 vs. Reflex; 15 damage.`;
  expect(opening(troll(powers), 10)).toMatch(/with stamp/);
});

test('artillery shoots, though its club hits harder', () => {
  expect(opening(troll(SLING, { role: 'Artillery' }), 6)).toMatch(/with sling/);
  expect(opening(troll(SLING), 6)).toMatch(/with club/);
});

test.each([
  ['basic', true],
  ['basic melee', false],
])('an order to make a %s attack, for an ally who is out of reach', (kind, shoots) => {
  const leader = troll(`Bellow (minor; encounter)\nOne ally within 5 squares makes a ${kind} attack.`);
  const slinger = { ...troll(SLING), initiative: -10, at: [8, 2] };
  expect(/uses bellow\n(?:.*\n)?slinger hits hero with sling/.test(opening(leader, 8, { slinger }))).toBe(shoots);
});

test.each([
  ['blind, scent 6', true],
  ['blindsight 10', true],
  ['tremorsense 5', true],
  ['tremorsense 5 (in mud)', false],
  ['darkvision', false],
])('with %s, it is immune to blinding: %s', (senses, isImmune) => {
  expect([troll('', { senses }).immune].flat().includes('blinded')).toBe(isImmune);
});

test('a power that hangs on the light says what the light is', () => {
  const text = block('Squint\nWhile in bright light, the troll grants combat advantage.');
  expect(notesOf(read(text))).toMatch(/Squint depends on the light/);
});

test('two forms share the use of an encounter attack', () => {
  const shifter = troll(`M Heave (standard; encounter)
+6 vs. AC; 14 damage.
M Gore (standard; at-will)
+6 vs. AC; 11 damage.
Turn (minor; at-will) ✦ Stance
When the troll starts a turn in this stance, it changes form (from troll to hog). In troll form it can use club. In hog form it can use gore.`);
  const sides = { party: { creatures: { hero: { ...HERO, hp: 500 } } }, foes: { creatures: { shifter } } };
  const { lines } = playScripted({ rules: '4e', sides }, DICE);
  expect(lines.filter((line) => /with heave/.test(line))).toHaveLength(1);
  expect(lines.join()).toMatch(/with gore/);
});

describe('a block with varieties', () => {
  const attack = (name) => `M ${name} (standard; at-will)\n+6 vs. AC; 5 damage.\n`;
  const book = (lists) =>
    read(
      `## Trolls\n\nNo troll has all these powers.\n\n${lists}\n\n### ${block(['Kick', 'Butt', 'Shove'].map(attack).join(''))}`,
    );

  test('is the first that its book lists', () => {
    const imported = book('Reed Troll: Club and butt. It smells of peat.\nMoss Troll: Club and kick.');
    const { attacks, unmodelled } = imported.creatures[0].creature;
    expect(Object.keys(attacks)).toEqual(['club', 'butt', 'shove']);
    expect([unmodelled].flat()).toEqual(['Reed Troll']);
    expect(notesOf(imported)).toMatch(/the first, the reed troll/);
  });

  test('says so if it cannot tell them apart', () => {
    expect([book('Choose two.').creatures[0].creature.unmodelled].flat()).toEqual(['Varieties']);
  });

  test('is the first that its powers name', () => {
    const { attacks } = troll(attack('Kick (Reed Troll)') + attack('Butt (Moss Troll)'));
    expect(Object.keys(attacks)).toEqual(['club', 'kick_reed_troll']);
  });
});
