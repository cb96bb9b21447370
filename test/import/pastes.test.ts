import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importTexts } from '../../src/import/import.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/powers4e/${name}`, import.meta.url), 'utf8');
const imported = (text) => importTexts([{ file: 'paste', text }]);

function only(text) {
  const { creatures, skipped } = imported(text);
  expect(skipped).toEqual([]);
  expect(creatures).toHaveLength(1);
  return [creatures[0].key, creatures[0].creature];
}

const FIRST = `Marsh Hexer Level 3 Artillery
Small natural humanoid XP 150
Initiative +4 Senses Perception +4; darkvision
Foul Air (Poison) aura 1; any enemy that starts its turn in the aura takes 2 poison damage.
HP 36; Bloodied 18
AC 17; Fortitude 13, Reflex 15, Will 15
Resist 5 poison
Speed 6
m Stick (standard; at-will) ✦ Weapon
+7 vs. AC; 1d8 damage.
R Mud Ball (standard; recharge 5 6) ✦ Acid
Ranged 10; +6 vs. Reflex; 1d10 + 3 acid damage, and the target is slowed (save ends).
M Two Sticks (standard; at-will)
The hexer makes two stick attacks.
Sly Blow
The hexer deals an extra 1d6 damage against any target it has combat advantage against.
Alignment Evil Languages Common
Skills Athletics +6
Str 10 (+1) Dex 16 (+4) Wis 16 (+4)
Con 12 (+2) Int 10 (+1) Cha 8 (+0)`;

const LATER = fixture('later-layout.txt');
const UNWRAPPED = LATER.replace(/\n(?=[a-z]{2}|\d|Fortitude)/g, ' ');
const HEADING = /^(?:TRAITS|\w+ ACTIONS)$/gm;

const DAMAGE = {
  'no line breaks': (text) => text.replaceAll('\n', ' '),
  'no line breaks, and no spaces for them': (text) => text.replaceAll('\n', ''),
  'glued fields': (text) =>
    text.replace(/(?<=\d);? (?=Initiative|Perception|Senses|Bloodied)| (?=XP|Level|\+\d+$)/gm, ''),
  'no line breaks, wrapped anew': (text) => text.replaceAll('\n', ' ').replace(/(.{95,}?) /g, '$1\n'),
  'stars for diamonds': (text) => text.replaceAll('✦', '*'),
  'blank lines': (text) => text.replaceAll('\n', '\n\n'),
  bullets: (text) => text.replace(/^/gm, '• '),
  'the borders of a table': (text) => text.replace(/^.+$/gm, '| $& |').replace(/ (?=XP|Initiative)/g, ' | '),
  "a forum's tags": (text) => text.replace(/\b(?:HP|AC|Speed|Stick|Vine)\b/g, '[b]$&[/b]'),
  'a cell on each line': (text) =>
    text.replace(/\b(HP|Bloodied|AC|Fortitude|Reflex|Will|XP|Level \d) (?=\w)/g, '\n$1\n').replace(/[;,] \n/g, '\n'),
  'a use below its name': (text) => text.replace(/ (?=\(standard|✦ (?:At-Will|Encounter|Aura))/g, '\n'),
  'an icon above its name': (text) => text.replace(/^([mMRAC]) /gm, '$1\n'),
  'text beside its name': (text) => text.replace(/(?<=at-will\))\n/g, '-').replace(/(?<=At-Will)\n/g, ' '),
  'bracketed headings': (text) => text.replace(HEADING, '[$&]').replace(/\((standard.*?)\)/g, '[$1]'),
  'ruled headings': (text) => text.replace(HEADING, '== $&: =='),
  'a bracketed level': (text) => text.replace(/Level .*/, '($&)'),
};

describe.each([
  ['the 2008 layout', FIRST],
  ['the later layout', UNWRAPPED],
])('%s is read as its clean form is', (_, clean) => {
  test.each(Object.entries(DAMAGE))('with %s', (_name, spoil) => expect(only(spoil(clean))).toEqual(only(clean)));
});

test('two blocks on one line are two creatures', () => {
  const block = FIRST.split('\nAlignment')[0].replaceAll('\n', ' ');
  const { creatures } = imported(`${block} ${block.replace('Marsh', 'Fen')}`);
  expect(creatures.map(({ key }) => key)).toEqual(['marsh_hexer', 'fen_hexer']);
  expect(creatures[1].creature).toEqual(creatures[0].creature);
});

test('a block that is refused gets its lines, and what was looked for', () => {
  expect(imported(`Notes.\n\n${FIRST.replace('Reflex 15, ', '')}`).skipped).toEqual([
    {
      ...{ file: 'paste', name: 'Marsh Hexer', line: 3 },
      reason: 'gives no number for Reflex; looked for the like of "Reflex 13" in lines 3 to 22',
    },
  ]);
  expect(imported(FIRST.replace('Level 3 Artillery', '')).skipped).toMatchObject([
    { line: 6, reason: expect.stringContaining('no heading such as "Goblin Level 1 Skirmisher"') },
  ]);
});

describe('a 3.5e block', () => {
  const inline =
    'Vell: Human Sor5; CR 5; Medium humanoid; HD 5d4+10; hp 24; Init +7; Spd 20 ft.; AC 14, touch 13, flat-footed 11; Base Atk +1; Grp +1; Atk club +1 melee (1d6-1); Space/Reach 5 ft./10 ft.; AL LE; SV Fort +4, Ref +5, Will +6; Str 8, Dex 16, Con 14, Int 10, Wis 12, Cha 16.';

  test.each([
    ['no colon after its name', inline.replace(': Human Sor5', '')],
    ['no feet', inline.replaceAll(' ft.', '')],
    ['a semicolon in its armour class', inline.replace(', touch', '; touch')],
    ['colons and small letters', inline.replace('Init', 'init').replace(/\b(HD|Grp|Reach|CR) /g, '$1: ')],
    ['commas', inline.replace(/; (?=Medium|HD|hp|Init)/g, ', ')],
  ])('in an adventure is read with %s', (_, text) => expect(only(text)).toEqual(only(inline)));

  const later = `Marsh Stalker CR 4
NE Large magical beast
Init +2; Senses darkvision 60 ft.; Listen +6, Spot +6
AC 17, touch 11, flat-footed 15 (-1 size, +2 Dex, +6 natural)
hp 42 (5 HD); DR 5/magic
Resist cold 10, fire 5
Fort +7, Ref +6, Will +2
Speed 30 ft., fly 40 ft. (poor)
Melee bite +8 (1d8+4 plus 1d6 acid) and 2 claws +3 (1d6+2/19-20)
Space 10 ft.; Reach 5 ft.
Base Atk +5; Grp +13
Abilities Str 19, Dex 15, Con 17, Int 4, Wis 12, Cha 8
Feats Alertness, Improved Initiative`;

  test.each([
    ['on one line', later.replaceAll('\n', ' ')],
    ['with spaces where it wrapped', later.replaceAll('\n', ' ').replace('5/', '5/ ').replace('19-', '19– ')],
    ['with half of its line breaks', later.replace(/\n(?=hp|Resist|Fort|Space|Base)/g, ' ')],
  ])('in the later layout is read %s', (_, text) => expect(only(text)).toEqual(only(later)));
});
