import { describe, expect, test } from 'vitest';
import { importTexts } from '../../src/import/import.js';
import { ROSTER_READER } from '../../src/import/roster/reader.js';
import { readRoster } from '../../src/scenario/roster/roster.js';
import { messageOf, planIn, sheetsOf } from '../scenario/support.js';

const CLEAN = `Name,Hero,Level,HP,AC,Init,Speed,Weapon,To Hit,Damage
Zoë,yes,3,38,19,2,30,Longsword,7,1d8+4
Cave Rat,no,1,9,13,-1,40,Bite,3,1d4-1
`;
const SCENARIO = `rules: 4e
include: party.csv
sides:
  party: { creatures: { zoe: { use: Zoe } } }
  rats: { creatures: { rat: { use: cave rat, count: 2 } } }
`;
const planWith = (roster) => planIn({ 'test.yaml': SCENARIO, 'party.csv': roster });
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const rowOf = (header, row) => readRoster(`${header}\n${row}\n`, 'r.csv');
const creatureOf = (header, row) => {
  const { entries, skipped } = rowOf(`Name,${header}`, `One,${row}`);
  expect(skipped).toEqual([]);
  return entries[0].creature;
};

test('a scenario includes a roster as it is', () => {
  const [zoe, rat] = sheetsOf(planWith(CLEAN));
  expect(zoe).toMatchObject({ hero: true, level: 3, hp: 38, initiative: 2, speed: 6 });
  expect(zoe.attacks).toMatchObject([{ name: 'longsword', bonus: 7, damage: { text: '1d8+4' } }]);
  expect([rat.hero, rat.defences[0], rat.initiative, rat.speed]).toEqual([false, 13, -1, 8]);
});

test.each(
  Object.entries({
    semicolons: CLEAN.replaceAll(',', ';'),
    'a line that names the separator': `sep=;\n${CLEAN.replaceAll(',', ';')}`,
    'tabs in UTF-16': utf16(CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n')),
    'big-endian UTF-16': utf16(CLEAN).swap16(),
    'a byte-order mark': `\uFEFF${CLEAN}`,
    'Windows-1252 with dashes': Buffer.from(CLEAN.replaceAll('-', '\x96'), 'latin1'),
    'old Macintosh line ends': CLEAN.replaceAll('\n', '\r'),
    'a title': `Tuesday's "party", level 3,,,\n,,,\n${CLEAN}`,
    'empty rows and columns': CLEAN.replaceAll('\n', ',,\n\n,,,,\n').replace(/^(?=\w)/gm, ','),
    capitals: CLEAN.toUpperCase(),
    'plus signs': CLEAN.replace(',7,', ',+7,').replace(',2,', ",'+2,").replace('Bite,3', 'Bite,"=""+3"""'),
    'other headings': CLEAN.replace('HP,AC,Init', 'Hit Points,Armor Class (AC),Initiative').replace(
      'To Hit',
      'attack_bonus',
    ),
    'a wrapped heading': CLEAN.replace('HP', '"Hit\nPoints"'),
    'quotes and padding': CLEAN.replace(/[^,\n]+/g, ' "$&"'),
    'spaces, units and decimals': CLEAN.replace('1d8+4', '1d8 + 4').replace(',30,', ',30 ft.,').replace('38', '38.0'),
    'the header again': CLEAN.replace('Cave', `${CLEAN.split('\n')[0]}\nCave`),
    'wide digits and exponents': CLEAN.replace('38', '3.8E+01').replace('19', '１９'),
    'a row twice': CLEAN + CLEAN.split('\n')[2],
  }),
)('%s change nothing', (_, roster) => {
  const [plan, clean] = [roster, CLEAN].map(planWith);
  expect([sheetsOf(plan), plan.notes]).toEqual([sheetsOf(clean), clean.notes]);
});

describe('columns', () => {
  test.each([
    ['HP,Current HP', '45 (6d10+12),20', { hp: 45, start_hp: 20 }],
    ['HP,XP', '"1,111","1,750"', { hp: 1111, xp: 1750 }],
    ['Hit Dice,CR,XP', '4d8+11 (29 hp),1/2,"1,200"', { hp: 29, level: 1, xp: 1200 }],
    [
      'HP,Fort,Ref,Will,Size,Str',
      '5,+4,0,-1,L,16 (+3)',
      { edition: '3.5e', fort: 4, will: -1, size: 'large', str: 16 },
    ],
    ['HP,Speed', '5,6', { speed: '6 squares' }],
    ['HP,Speed (ft)', '5,10', { speed: '10 ft' }],
    ['HP,Speed', '5,5', { speed: 5 }],
    ['HP,Type', '5,PC', { hero: true }],
    [
      'HP,AC,Special,Mood',
      '5,15 (18 with shield),Regrows,grim',
      { ac: 15, unmodelled: ['ac: 18 with shield', 'special: Regrows', 'mood: grim'] },
    ],
  ])('%s', (header, row, creature) => expect(creatureOf(header, row)).toMatchObject(creature));

  test.each([
    ['Attack,Damage', '+7,1d8+4 slashing', { attack: { bonus: 7, damage: '1d8+4', type: 'slashing' } }],
    ['Attack', 'Great Axe +9 (1d12+4/x3)', { great_axe: { bonus: 9, damage: '1d12+4', multiplier: 3 } }],
    ['Attack', 'Bolt +6 vs Reflex; 7 (2d4+2)', { bolt: { bonus: 6, vs: 'ref', damage: '2d4+2' } }],
    [
      'Weapon,To Hit,Damage,Crit',
      'Sword +1,5,1d8,19-20/x2',
      { sword_1: { bonus: 5, damage: '1d8', threat: 19, multiplier: 2 } },
    ],
    [
      'To Hit,Damage,Range,# Attacks',
      '5,1d6,80/320 ft,2',
      { attack: { bonus: 5, damage: '1d6', range: ['80 ft', '320 ft'], strikes: 2 } },
    ],
    ['To Hit,Damage,Range', '5,3,5 ft', { attack: { bonus: 5, damage: '3' } }],
    [
      'To Hit,Damage,To Hit,Damage',
      '1,2,3,4',
      { attack: { bonus: 1, damage: '2' }, attack_2: { bonus: 3, damage: '4' } },
    ],
    [
      'Melee,Melee Damage,Ranged Attack,Ranged Damage,Range',
      '4,1d8,6,1d6,60',
      { melee: { bonus: 4, damage: '1d8' }, ranged: { bonus: 6, damage: '1d6', range: '60 ft' } },
    ],
  ])('%s: %s', (header, row, attacks) => {
    const creature = creatureOf(`HP,${header}`, `5,${row}`);
    expect([creature.attacks, creature.unmodelled]).toEqual([attacks, undefined]);
  });

  test('iterative attacks come from the base attack, and a rider is kept as unmodelled', () => {
    expect(creatureOf('HP,To Hit,Damage', '5,+12/+7/+2,1d6+2 plus poison')).toMatchObject({
      base_attack: 11,
      attacks: { attack: { bonus: 12, damage: '1d6+2' } },
      unmodelled: ['damage: plus poison'],
    });
  });
});

describe('an AD&D roster', () => {
  const text = `id,name,hit_dice,hit_points,armor_class,attack1_thaco,attack1_damage,attack2_thac0,attack2_damage,vision
,,,,,,,,,
1,bugbear,3+1,,5,17,2-8,19,1-4,Infra-6
2,paladin,,70,-2,12,6-13,,,standard
3,troll,6+6,,4,13,5-8/5-8/2-12,,,
4,,,,,,,,,`;
  const { entries, skipped } = readRoster(text, 'old.csv');

  test('has descending armour, THAC0, spans of damage and hit dice', () => {
    expect(skipped).toEqual([]);
    expect(entries[0]).toMatchObject({
      creature: { edition: '2e', level: 3, hp: 14, ac: 5, thac0: 17, senses: ['infravision'] },
      notes: ['Its 14 hit points are the average of 3d8+1, rounded down.'],
    });
    expect(entries[0].creature.attacks).toEqual({ attack: { damage: '2d4' }, attack_2: { bonus: -2, damage: '1d4' } });
    expect(entries[1].creature).toEqual({
      edition: '2e',
      hp: 70,
      ac: -2,
      thac0: 12,
      attacks: { attack: { damage: '1d8+5' } },
    });
  });

  test('has routines of unlike blows', () => {
    expect(entries[2].creature.attacks).toEqual({
      attack: { damage: '1d4+4', effects: [{ attack: 'attack_blow_2' }] },
      attack_blow_2: { damage: '1d4+4', action: 'follow_up', effects: [{ attack: 'attack_blow_3' }] },
      attack_blow_3: { damage: '2d6', action: 'follow_up' },
    });
  });
});

test.each([
  ['HP', '22/30', /"22\/30" under HP is two numbers/],
  ['HP', 'lots', /"lots" under HP is not one whole number/],
  ['HP,AC', ',12', /has no hit points/],
  ['HP,Hit Points', '5,6', /"5" under HP disagrees with "6" under Hit Points/],
  ['HD', '4', /names no die/],
  ['HP,AC', '5,15/12', /not one whole number/],
  ['HP,AC', '5,1,200', /has 4 cells under 3 headings/],
  ['HP,To Hit', '5,7', /has no damage/],
  ['HP,Damage', '5,1d8', /has no attack bonus or THAC0/],
  ['HP,To Hit,Damage', '5,7,9-Feb', /made a date of it/],
  ['HP,To Hit,Damage', '5,7,2/9/2024', /made a date of it/],
  ['HP,To Hit,Damage', '5,7,1d8 or 1d10', /is not one roll/],
  ['HP,To Hit,Damage', '5,7,1d8/1d12', /several attacks or one against several sizes/],
  ['HP,To Hit,Damage', '5,+7/+5,1d8', /not a run of iterative attacks/],
  ['HP,Dex', '5,+2', /looks like a modifier/],
  ['HP,Hero', '5,maybe', /neither yes nor no/],
])('what is ambiguous names its row and cause: %s: %s', (header, row, cause) => {
  const { entries, skipped } = rowOf(`A title\n\nName,${header}`, `One,${row}`);
  expect([entries, skipped]).toEqual([[], [{ name: 'One', line: 4, reason: expect.stringMatching(/^row 4: /) }]]);
  expect(skipped[0].reason).toMatch(cause);
});

test.each([
  [CLEAN.replace('38', 'many'), /party.csv:2: Zoë: row 2: "many" under HP/],
  [CLEAN.replace('38', '0'), /party.csv:2: .*hp: must be a whole number from 1/],
  [CLEAN.replace('Cave Rat', 'zoë'), /party.csv:3: .*has the same name as row 2/],
  [CLEAN.replace('Bite', '"Bite'), /party.csv:3: has a quotation mark that is never closed/],
  [CLEAN.replace('HP', 'Luck'), /party.csv: has no header/],
  [CLEAN.replace('Damage', `Damage${',x'.repeat(100)}`), /party.csv:1: .*limit of 100/],
])('a scenario that needs a bad row is refused: %#', (roster, message) => {
  expect(messageOf(() => planWith(roster))).toMatch(message);
});

test('a row of totals is no creature', () => {
  expect(readRoster(`${CLEAN}Total,,4,47\n`, 'r.csv').skipped).toMatchObject([{ name: 'Total', line: 4 }]);
});

test('a bad row that nobody uses is noted, and an import counts every row', () => {
  const roster = `${CLEAN}Ogre,no,4,?,15\n`;
  expect(planWith(roster).notes[0]).toMatch(/"Ogre" of the included party cannot be used: row 4/);
  const { creatures, skipped } = importTexts([{ file: 'pasted', text: roster }], [ROSTER_READER]);
  expect([creatures.map(({ key }) => key), skipped.map(({ name }) => name)]).toEqual([['zoe', 'cave_rat'], ['Ogre']]);
});

test('a vast table is refused with only its opening searched for other formats', () => {
  const searched = [];
  const other = { format: 'other', recognises: (text) => searched.push(text.length) === 0 };
  const text = `Name,HP,AC\n${'a,1,1\n'.repeat(1e5)}`;
  const { skipped } = importTexts([{ file: 'rows.csv', text }], [other, ROSTER_READER]);
  expect([skipped.map(({ reason }) => reason), searched]).toEqual([['is over the limit of 5000 rows'], [50_000]]);
});
