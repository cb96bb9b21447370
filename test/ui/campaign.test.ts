import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { chain } from '../../src/ui/edits/day.js';
import { bringParty, hasParty, partyOf } from '../../src/ui/edits/party.js';
import { withValue } from '../../src/ui/edits/paths.js';
import { readFile } from '../../src/ui/engine/importing.js';
import { stageOf } from '../../src/ui/engine/stage.js';
import { openScenario } from '../../src/ui/engine/subject.js';
import { readData } from '../../src/ui/file/read.js';
import { textOf } from '../../src/ui/file/rewrite.js';
import { STARTER } from '../../src/ui/starter.js';
import { findEntries, keepBestiary, keptBestiaries } from '../../src/ui/storage/bestiary.js';
import { campaignText, restore } from '../../src/ui/storage/campaign.js';
import { keepDay, keptDays } from '../../src/ui/storage/days.js';
import { keepParty, keptParties, updateParty, usersOf } from '../../src/ui/storage/parties.js';
import { allKept, store, stored } from '../../src/ui/storage/store.js';

const STORAGE = {
  getItem(key) {
    return this[key] ?? null;
  },
  setItem(key, text) {
    this[key] = text;
  },
  removeItem(key) {
    delete this[key];
  },
};
const newBrowser = () => void vi.stubGlobal('localStorage', Object.create(STORAGE));
beforeEach(newBrowser);

const FORD = `# At dawn.
name: The ford
rules: 4e
level: 3
sides:
  party:
    surprised: true
    creatures:
      Mira: { use: fighter, at: [0, 0] }
  foes:
    creatures:
      orc: { use: brute }
map:
  grid: A....B
`;
const [A, B] = ['perilous.scenario.1-a', 'perilous.scenario.2-b'];
const beast = (name, level) => ({ name, key: name, creature: { hp: 5, level }, played: [], notes: [] });

test('a party goes to another encounter with its level and edition, and leaves its squares behind', () => {
  const party = partyOf({ ...readData(FORD), rules: '3.5e' });
  const there = bringParty(readData(STARTER), party).edit(readData(STARTER));
  expect(there.rules).toBe('3.5e');
  expect(there.sides.party).toEqual({ level: 3, creatures: { Mira: { use: 'fighter' } } });
  expect(hasParty(there, party)).toBe(true);
  expect(stageOf({ text: textOf(there), pick: 0 }).pieces).toHaveLength(5);
});

test('an update reaches each encounter that has the party, and spares one in which it was changed', () => {
  const changed = FORD.replace('use: fighter', 'use: fighter, hp: 9');
  store({ key: A, text: FORD });
  store({ key: B, text: changed });
  keepParty({ ...partyOf(readData(FORD)), key: 'perilous.party.1', name: 'Tuesday' });
  updateParty(keptParties()[0], partyOf(readData(FORD.replace('level: 3', 'level: 4'))));
  expect(stored(A)).toBe(FORD.replace('surprised', 'level: 4\n    surprised'));
  expect(stored(B)).toBe(changed);
  expect(keptParties()).toMatchObject([{ name: 'Tuesday', side: { level: 4 } }]);
});

test('a bestiary is searched by the words of a name and by level, and one that is too large is refused', () => {
  keepBestiary({ name: 'woods.txt', creatures: [beast('Bear, Black', 2), beast('Bear, Polar', 4)] });
  keepBestiary({ name: 'woods.txt', creatures: [beast('Bear, Polar', 5), beast('Naïad')] });
  const names = (query) => findEntries(keptBestiaries()[0].creatures, query).map(({ name }) => name);
  expect(names({ words: 'black BEAR' })).toEqual(['Bear, Black']);
  expect(names({ words: 'naiad' })).toEqual(['Naïad']);
  expect(names({ words: '', lowest: 5 })).toEqual(['Bear, Polar']);
  expect(names({ words: '', highest: 4 })).toEqual(['Bear, Black']);
  expect(() => keepBestiary({ name: 'all.txt', creatures: [beast('x'.repeat(2e6))] })).toThrow('over its limit');
});

function fill() {
  store({ key: A, text: FORD });
  keepParty({ ...partyOf(readData(FORD)), key: 'perilous.party.1', name: 'Tuesday' });
  keepBestiary({ name: 'woods.txt', creatures: [beast('Bear', 2)] });
  keepDay({ key: 'perilous.day.1', name: 'Friday', legs: [{ encounter: A, rest: 'short' }] });
}

test('everything that is kept comes back from one file, with the open encounter that the browser refused', () => {
  fill();
  const [before, text] = [{ ...localStorage }, campaignText({ key: B, text: 'sides: [oops' })];
  newBrowser();
  expect(restore('mine.json', text)).toEqual({ added: 5, same: 0, refused: 0 });
  expect({ ...localStorage }).toEqual({ ...before, [B]: 'sides: [oops' });
});

test('a campaign of format 1 opens whole', () => {
  restore('mine.json', readFileSync(new URL('../fixtures/format-1/page-campaign.txt', import.meta.url), 'utf8'));
  expect(usersOf(keptParties()[0]).map(({ key }) => key)).toEqual([keptDays()[0].legs[0].encounter]);
  expect(keptBestiaries()[0].creatures).toMatchObject([{ name: 'Wolf', creature: { hp: 25 } }]);
});

test('restoring writes over nothing, adds nothing twice, and a day keeps its own encounters', () => {
  fill();
  const text = campaignText({ key: A, text: FORD });
  store({ key: A, text: 'name: Later work' });
  expect(restore('mine.json', text)).toEqual({ added: 2, same: 2, refused: 0 });
  expect(restore('mine.json', text)).toEqual({ added: 0, same: 4, refused: 0 });
  expect(
    keptDays()
      .map(({ legs }) => stored(legs[0].encounter))
      .sort(),
  ).toEqual([FORD, 'name: Later work']);
});

test.each([
  ['{"campaign": 1, "kept": {"perilous.scen', 'is not a whole campaign'],
  ['{"campaign": 2, "kept": {}}', 'this release reads format 1'],
  [`{"campaign": 1, "kept": {"${A}": "a", "other": "b"}}`, 'holds "other"'],
])('the campaign %s is refused, and nothing of it is kept', (text, fault) => {
  expect(() => restore('mine.json', text)).toThrow(fault);
  expect(allKept()).toEqual([]);
});

test.each([
  ['ford.yaml', FORD, { scenario: FORD }],
  ['broken.yaml', 'sides: [oops', { scenario: 'sides: [oops' }],
  ['all.json', '{"campaign": 1, "kept": {}}', { campaign: expect.any(String) }],
  ['beasts.yaml', 'creatures: { cave_bear: { hp: 9 } }', { creatures: [{ name: 'Cave bear', creature: { hp: 9 } }] }],
  ['party.csv', 'name,hp,ac\nMira,30,17\n', { creatures: [{ name: 'Mira' }] }],
  ['list.xml', 'milk', { creatures: [], notes: [expect.stringContaining('list.xml')] }],
])('the file %s is known by what it holds', async (name, text, contents) => {
  expect(await readFile(new File([text], name))).toMatchObject(contents);
});

test('a day has each fight with its map and squares, the rests between, and says what it plays otherwise', () => {
  const ford = readData(FORD);
  const legs = [ford, withValue(ford, ['rules'], ['4e', 'steep-falls']), readData(STARTER)];
  const { day, fights, notes } = chain(
    'Friday',
    legs.map((scenario, at) => ({ scenario, rest: ['short', 'none', 'extended'][at] })),
  );
  expect(Object.keys(day.steps)).toEqual(['1 The ford', '2 The ford', 'rest 2', '3 Ambush at the chasm']);
  expect(fights.map(({ step }) => step)).toEqual([1, 2, 4]);
  expect(day.steps['1 The ford'].sides.party).toEqual({ surprised: true, creatures: { Mira: { at: [0, 0] } } });
  expect(notes).toEqual([expect.stringContaining('other house rules'), expect.stringContaining('another party')]);
  expect(openScenario(textOf(day)).plan.kind).toBe('day');
  const foreign = [ford, { ...ford, rules: '2e' }].map((scenario) => ({ scenario, rest: 'none' }));
  expect(() => chain('Friday', foreign)).toThrow('is in 2e, and the day begins in 4e');
});
