import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { includedSource } from '../../src/scenario/include/document.js';
import { changesBetween, settingsOf } from '../../src/study/gate/settings.js';
import { folderWith, perilous } from '../support/cli.js';
import { messageOf, planAt, planIn, sheetsOf } from './support.js';

const BESTIARY = `# Two beasts
creatures:
  dire_badger:
    edition: 4e
    level: 2
    hp: 40
    ac: 15
    attacks:
      claw: { bonus: 5, damage: 1d8+3 }
      bite: { bonus: 5, damage: 1d6+3, use: encounter }
    unmodelled: [burrowing]

  # A second
  pony:
    hp: 20
    ac: 12
    attacks: { kick: { bonus: 2, damage: 1d4 } }
`;
const CAVE = 'map:\n  grid: |\n    A.o\n    ..B\n  legend:\n    o: { cover: true }\n';

function fight(foe, rest = {}) {
  const sides = { party: { creatures: { hero: { use: 'ranger' } } }, foes: { creatures: { foe } } };
  return stringify({ rules: '4e', include: 'beasts.yaml', sides, ...rest });
}
const plan = (foe, rest = {}, files = {}) =>
  planIn({ 'test.yaml': fight(foe, rest), 'beasts.yaml': BESTIARY, ...files });
const refusal = (...args) => messageOf(() => plan(...args)).replace(/^\S*\//gm, '');

describe('an included creature', () => {
  test.each(['dire_badger', 'Dire Badger', 'beasts/dire-badger'])('is used as %s', (use) => {
    const used = plan({ use, ac: 19, attacks: { bite: null, claw: { damage: '2d8' } } }, { level: 7 });
    const sheet = sheetsOf(used)[1];
    expect(sheet).toMatchObject({ level: 2, hp: 40, attacks: [{ name: 'claw', bonus: 5, damage: { text: '2d8' } }] });
    expect(sheet.defences[0]).toBe(19);
    expect(used.notes).toEqual(['Not played for foe: burrowing.']);
  });

  test('serves as a mount, and in a fall, where its unmodelled abilities are still listed', () => {
    expect(sheetsOf(plan({ use: 'brute', mount: { use: 'pony' } }))[2]).toMatchObject({ isMount: true, hp: 20 });
    const text = 'kind: fall\nrules: 4e\nfeet: 20\ninclude: beasts.yaml\ncreature: { use: dire_badger, hero: true }';
    const fall = planIn({ 'test.yaml': text, 'beasts.yaml': BESTIARY });
    expect([sheetsOf(fall)[0].hp, fall.notes]).toEqual([40, ['Not played for the creature: burrowing.']]);
  });

  test('can be swept', () => {
    const swept = plan({ use: 'pony' }, { sweep: { 'sides.foes.creatures.foe.use': ['pony', 'dire_badger'] } });
    expect([0, 1].map((cell) => sheetsOf(swept, cell)[1].hp)).toEqual([20, 40]);
  });

  test('may use another, or a stock creature of its own name', () => {
    const more = 'include: beasts.yaml\ncreatures:\n  old: { use: pony, hp: 9 }\n  brute: { use: brute, level: 5 }';
    const sheetOf = (foe) => sheetsOf(plan(foe, { include: 'more.yaml' }, { 'more.yaml': more }))[1];
    expect(sheetOf({ use: 'old' })).toMatchObject({ hp: 9, attacks: [{ name: 'kick' }] });
    expect(sheetOf({ use: 'brute', attacks: { maul: null } })).toMatchObject({
      level: 5,
      attacks: [{ name: 'crushing_blow' }],
    });
    expect(sheetOf({ use: 'stock/brute' }).level).toBe(1);
  });

  test('says when it hides a stock creature, and when a null removes nothing', () => {
    const files = { 'beasts.yaml': BESTIARY.replace('pony', 'brute') };
    expect(plan({ use: 'brute', attacks: { kik: null } }, {}, files).notes).toEqual([
      '"brute" is the included creature; the stock one is stock/brute.',
      'Nothing is removed by sides.foes.creatures.foe.attacks.kik: null; did you mean "kick"?',
    ]);
  });
});

describe('a fault', () => {
  const broken = (from, to) => ({ 'beasts.yaml': BESTIARY.replace(from, to) });
  const json = { 'b.json': parse(BESTIARY.replace('1d4', 'lots')) };
  const loop = { 'beasts.yaml': 'creatures:\n  a: { use: b }\n  b: { use: a }' };

  test.each([
    [[{ use: 'pony' }, {}, broken('1d4', 'lots')], /^beasts.yaml:17: .*kick.damage: "lots" is not dice/],
    [[{ use: 'pony' }, {}, broken('    ac: 12\n', '')], /^beasts.yaml:14: .*ac: is missing/],
    [[{ use: 'pony' }, {}, broken('hp: 20', 'hp: [20')], /^beasts.yaml:1[56]: is not valid YAML/],
    [[{ use: 'pony' }, {}, broken('pony', 'dire_badger')], /^beasts.yaml:14: the key "dire_badger" is given twice/],
    [[{ use: 'pony' }, {}, broken('# Two beasts', 'mapp: 1')], /^beasts.yaml:1: mapp: unknown key; did you mean "map"/],
    [[{ use: 'pony' }, { include: 'b.json' }, json], /^b.json:29: .*"lots" is not dice/],
    [[{ use: 'brute', mount: { use: 'pony' } }, {}, broken('hp: 20', 'hp: x')], /^beasts.yaml:15: .*mount.hp/],
    [[{ use: 'pony' }, {}, { 'beasts.yaml': `${BESTIARY}\nmapp: 1` }], /^beasts.yaml:19: mapp: unknown key/],
    [[{ use: 'pony', hp: 0 }], /^test.yaml:12: .*hp: must be/],
    [[{ use: 'badger' }], /^test.yaml:11: .*did you mean "dire_badger"/],
    [[{ use: 'pony' }, { include: 'nothing.yaml' }], /^test.yaml:2: include: "nothing.yaml" is not a file/],
    [[{ use: 'pony' }, {}, { 'beasts.yaml': 'include: test.yaml' }], /^beasts.yaml:1: .*includes itself/],
    [[{ use: 'pony' }, {}, { 'beasts.yaml': 'hp: 3' }], /^beasts.yaml:1: has no "creatures" or "map"/],
    [[{ use: 'a' }, {}, loop], /^beasts.yaml:3: .*uses itself: a, then b, then a/],
    [
      [{ use: 'dire_badger' }, { rules: '3.5e', sides: { a: { creatures: { b: { use: 'dire_badger' } } } } }],
      /^test.yaml:6: .*is a creature of 4e/,
    ],
  ])('is found where it was written: %#', (args, message) => {
    expect(refusal(...args)).toMatch(message);
  });

  test('of two creatures with one name is raised only if that name is used', () => {
    const args = [{ include: ['beasts.yaml', 'zoo.yaml'] }, { 'zoo.yaml': 'creatures: { pony: { hp: 7, ac: 1 } }' }];
    expect(refusal({ use: 'pony' }, ...args)).toMatch(/write beasts\/pony or zoo\/pony/);
    expect(sheetsOf(plan({ use: 'zoo/pony' }, ...args))[1].hp).toBe(7);
  });
});

describe('an included map', () => {
  const onMap = (rest, cave = CAVE) => [{ use: 'brute' }, { include: 'cave.yaml', ...rest }, { 'cave.yaml': cave }];

  test("lies under the scenario's own keys, its paths and its parts", () => {
    const rest = {
      map: { legend: { o: { elevation: 1 } } },
      parts: { in: { variants: { higher: { 'map.legend.o.elevation': 3 } } }, out: { map: null } },
    };
    const { cells } = plan(...onMap(rest));
    const terrainOf = (cell, variant) => cells[cell].compile(variant).arm.program.terrain;
    expect([terrainOf(0, 0).elevation[2], terrainOf(0, 1).elevation[2], terrainOf(1, 0)]).toEqual([1, 3, null]);
    expect(cells.map(({ runs }) => runs)).toEqual([10_000, 100_000]);
  });

  test('is blamed for its own rows, and refused beside another', () => {
    expect(refusal(...onMap({}, CAVE.replace('..B', '.?B')))).toMatch(/^cave.yaml:4: map.grid: row 2 has "\?"/);
    expect(refusal({ use: 'brute' }, { include: ['a', 'b'] }, { a: CAVE, b: CAVE })).toMatch(/each have a map/);
  });
});

test.each([
  BESTIARY,
  `${BESTIARY}name: after\n`,
  BESTIARY.replaceAll('\n', '\r\n'),
  BESTIARY.replace('hp: 40', 'hp: &hp 40').replace('hp: 20', 'hp: *hp'),
  BESTIARY.replace('  pony:', '  "a pony":'),
  BESTIARY.replace('[burrowing]', '|\n      digs\n\n      # fast'),
])('a bestiary read a creature at a time holds what the whole parser reads: %#', (text) => {
  expect(structuredClone(includedSource('b.yaml', text).data)).toEqual(parse(text));
});

test('a bestiary far over the limit of a scenario is included, and only what is used is kept', () => {
  const pony = BESTIARY.slice(BESTIARY.indexOf('    hp: 20'));
  const herd = Array.from(
    { length: 4000 },
    (_, at) => `  pony_${at}:\n${pony}    unmodelled: ${'neigh '.repeat(30)}\n`,
  );
  const { inputs } = plan({ use: 'pony_3999' }, {}, { 'beasts.yaml': `creatures:\n${herd.join('')}` });
  expect(Object.keys(inputs.documents[1].creatures)).toEqual(['pony_3999']);
});

test('a baseline sees a change in an included creature', () => {
  const settings = (text) => settingsOf(plan({ use: 'pony' }, {}, { 'beasts.yaml': text }).cells[0], 0);
  expect(changesBetween(settings(BESTIARY), settings(BESTIARY.replace('hp: 20', 'hp: 25')))).toEqual([
    { setting: 'sides.foes.creatures.foe.hp', old: 20, new: 25 },
  ]);
});

test('shards carry what they include, and differ when it does', () => {
  const scenario = fight({ use: 'pony' }, { include: ['beasts.yaml', 'cave.yaml'], runs: 20 });
  const folder = folderWith({ 'a.yaml': scenario, 'beasts.yaml': BESTIARY, 'cave.yaml': CAVE });
  const run = (...flags) => perilous(['run', 'a.yaml', '--workers', '1', ...flags], folder);
  const whole = run('--json').stdout;
  for (const shard of ['1/2', '2/2']) run('--shard', shard);
  writeFileSync(join(folder, 'beasts.yaml'), BESTIARY.replace('hp: 20', 'hp: 25'));
  run('--shard', '2/2', '--out', 'late');
  rmSync(join(folder, 'beasts.yaml'));
  const merge = (from) => perilous(['merge', 'reports/a.shard-1.json', `${from}/a.shard-2.json`, '--json'], folder);
  expect(merge('reports')).toMatchObject({ status: 0, stdout: whole });
  expect(merge('late').stderr).toMatch(/from another run/);
}, 60_000);

test('a flag names a file from the working folder', () => {
  const other = join(folderWith({ 'b.yaml': BESTIARY.replace('hp: 20', 'hp: 25') }), 'b.yaml');
  const scenario = join(folderWith({ 'a.yaml': fight({ use: 'pony' }) }), 'a.yaml');
  expect(sheetsOf(planAt(scenario, [`include=${other}`]))[1].hp).toBe(25);
});

test('in a day, a step whose map has no grid gets the included one', () => {
  const foes = { sides: { foes: { creatures: { pony: { use: 'pony' } } } } };
  const day = {
    kind: 'day',
    rules: '4e',
    include: ['beasts.yaml', 'cave.yaml'],
    sides: { party: { creatures: { hero: { use: 'fighter' } } } },
    steps: { outside: foes, inside: { ...foes, map: {} } },
  };
  const [cell] = planIn({ 'test.yaml': day, 'beasts.yaml': BESTIARY, 'cave.yaml': CAVE }).cells;
  const widths = cell.compile(0).arm.itinerary.steps.map(({ program }) => program?.terrain?.width);
  expect([widths, cell.runs]).toEqual([[undefined, 3], 1000]);
});

test('a sweep through a bestiary lists what is unmodelled of every creature', () => {
  const names = Array.from({ length: 130 }, (_, at) => `beast_${at}`);
  const creatures = Object.fromEntries(names.map((name) => [name, { hp: 5, ac: 9, unmodelled: `${name}'s howl` }]));
  const sweep = { 'sides.foes.creatures.foe.use': names };
  const { notes } = plan({ use: names[0] }, { include: 'b.json', sweep }, { 'b.json': { creatures } });
  expect(notes.filter((note) => note.includes('howl'))).toHaveLength(130);
});
