import { expect, test } from 'vitest';
import { BASES } from '../../src/packs/packs.js';
import { wilson } from '../../src/study/statistics/intervals.js';
import { blocksOf, writeOut } from '../../src/ui/edits/blocks.js';
import { switchEdition } from '../../src/ui/edits/edition.js';
import { catalogueFor, givenTo, setPart } from '../../src/ui/edits/kit.js';
import { layered, layersOf } from '../../src/ui/edits/layers.js';
import { leversOf } from '../../src/ui/edits/levers.js';
import { inTurn, withValue } from '../../src/ui/edits/paths.js';
import { bestFirst, isWorthListing, standingOf } from '../../src/ui/edits/shortlist.js';
import { setLevel, setRank, setSideLevel, setStat, shiftLevel } from '../../src/ui/edits/troops.js';
import { stageOf } from '../../src/ui/engine/stage.js';
import { caseOf } from '../../src/ui/engine/subject.js';
import { readData } from '../../src/ui/file/read.js';
import { BLANK, STARTER } from '../../src/ui/starter.js';
import { inPlainWords } from '../../src/ui/wording.js';

const [FOURTH] = BASES;
const START = withValue(readData(STARTER), ['map'], undefined);
delete START.sides.foes.creatures.archer;
const [FIGHTER, ORC, TROLL] = [
  { side: 'party', name: 'fighter' },
  { side: 'foes', name: 'orc' },
  { side: 'foes', name: 'troll' },
];
const subjectOf = (scenario) => ({ text: JSON.stringify(scenario), pick: 0 });
const playedHp = (scenario, name) =>
  caseOf(subjectOf(scenario))
    .cell.compile(0)
    .arm.program.sheets.find((sheet) => sheet.name === name).hp;
const TYPED = {
  level: 5,
  hp: 63,
  ac: 16,
  fort: 11,
  ref: 14,
  will: 13,
  attacks: { claw: { bonus: 9, damage: '1d6+6' } },
};
const withTroll = (keys) => withValue(START, ['sides', 'foes', 'creatures', 'troll'], { ...TYPED, ...keys });

test('a hero has a card before there is any foe, and beside a creature that is refused', () => {
  const alone = withValue(readData(BLANK), ['sides', 'party', 'creatures', 'fighter'], { use: 'fighter' });
  const atThree = setSideLevel(FOURTH, 'party', 3)(alone);
  expect(blocksOf(atThree)['party.fighter']).toEqual(stageOf(subjectOf(START)).blocks['party.fighter']);
  expect(Object.keys(blocksOf(setStat(ORC, ['hp'], 'many')(START)))).toEqual(
    Object.keys(blocksOf(START)).filter((key) => key !== 'foes.orc'),
  );
});

test.each([
  ['rescaled', { level_offset: -2 }],
  ['converted', { edition: '3.5e', convert: true }],
  ['converted and rescaled', { edition: '3.5e', convert: true, level_offset: 2 }],
])('the card of a %s creature has the hit points that are played, and a typed 40 plays as 40', (_, keys) => {
  const scenario = withTroll(keys);
  const { hp, ac } = blocksOf(scenario)['foes.troll'];
  expect(hp).not.toBe(TYPED.hp);
  expect(hp).toBe(playedHp(scenario, 'troll'));
  const typed = inTurn(writeOut(TROLL), setStat(TROLL, ['hp'], 40))(scenario);
  expect(playedHp(typed, 'troll')).toBe(40);
  expect(stageOf(subjectOf(typed)).blocks['foes.troll'].ac).toBe(ac);
});

test('the card of a creature whose size changes its hit points has them', () => {
  const hdd = switchEdition(
    START,
    BASES.find(({ name }) => name === 'hdd'),
  ).edit(START);
  const huge = setStat({ side: 'foes', name: 'ogre' }, ['size'], 'huge')(hdd);
  expect(playedHp(huge, 'ogre')).toBeGreaterThan(playedHp(hdd, 'ogre'));
  expect(blocksOf(huge)['foes.ogre'].hp).toBe(playedHp(huge, 'ogre'));
});

test('a typed creature goes down a level and back without a trace', () => {
  const lower = shiftLevel(TROLL, -1)(withTroll());
  expect(blocksOf(lower)['foes.troll'].level).toBe(4);
  expect(shiftLevel(TROLL, 1)(lower)).toEqual(withTroll());
});

test('suggested hit points keep their share through a change of rank or level, and a minion has 1', () => {
  const settings = leversOf(START, blocksOf(START)).flatMap((lever) => lever.settings);
  const halved = settings.find(({ words }) => words === 'Give every foe 50% fewer hit points').edit(START);
  const hp = (scenario) => blocksOf(scenario)['foes.orc'].hp;
  for (const change of [setRank(ORC, 'elite'), setRank(ORC, 'solo'), setLevel(ORC, 9)])
    expect(hp(change(halved)) / hp(change(START))).toBeCloseTo(0.5, 1);
  expect(hp(setRank(ORC, 'minion')(halved))).toBe(1);
  expect(hp(setRank(ORC, 'standard')(setRank(ORC, 'minion')(halved)))).toBe(hp(START));
});

test('under a house rule that halves hit points, 20% fewer are still 20% fewer', () => {
  const quick = { ...START, rules: ['4e', 'quick-fights'] };
  const settings = leversOf(quick, blocksOf(quick)).flatMap((lever) => lever.settings);
  const fewer = settings.find(({ words }) => words === 'Give every foe 20% fewer hit points').edit(quick);
  expect(playedHp(fewer, 'ogre') / playedHp(quick, 'ogre')).toBeCloseTo(0.8, 1);
});

test("raising the party's level raises everyone as far", () => {
  const levels = (scenario) => ['fighter', 'cleric', 'rogue'].map((name) => blocksOf(scenario)[`party.${name}`].level);
  const mixed = inTurn(
    setLevel({ side: 'party', name: 'cleric' }, 7),
    setLevel({ side: 'party', name: 'rogue' }, 30),
  )(START);
  expect(levels(setSideLevel(FOURTH, 'party', 4)(mixed))).toEqual([4, 8, 30]);
  expect(levels(setSideLevel(FOURTH, 'party', 3)(setLevel(FIGHTER, 1)(START)))).toEqual([3, 5, 5]);
});

test('a change that makes a deadly fight safe is listed first, and one that does little is not listed', () => {
  const [now, safe, useless, near] = [240, 0, 225, 100].map((deaths) => wilson(deaths, 400));
  expect([safe, useless, near].map((risk) => isWorthListing(risk, now, 0.05))).toEqual([true, false, true]);
  expect(bestFirst([{ risk: near }, { risk: safe }], 0.05)[0].risk).toBe(safe);
  expect([safe, near].map((risk) => standingOf(risk, now, 0.05))).toEqual([
    'Safer than you asked',
    'As near as it gets',
  ]);
  expect(isWorthListing(now, wilson(40, 4000), 0.05)).toBe(false);
});

test.each(BASES)('in $name, whatever the catalogue offers can be played by a typed creature', (base) => {
  const duel = {
    rules: base.name,
    sides: { party: { creatures: { fighter: { use: 'fighter' } } }, foes: { creatures: {} } },
  };
  const scenario = withValue(duel, ['sides', 'foes', 'creatures', 'troll'], {
    ...TYPED,
    ...(base.name === '2e' && { thac0: 15 }),
  });
  const listings = catalogueFor(layered(layersOf(scenario)), TROLL, blocksOf(scenario)['foes.troll']);
  expect(listings.length).toBeGreaterThan(8);
  for (const { title, add } of listings) expect(add(scenario), title).not.toEqual(scenario);
  for (let first = 0; first < listings.length; first += 12) {
    const armed = inTurn(...listings.slice(first, first + 12).map(({ add }) => add))(scenario);
    expect(stageOf(subjectOf(armed)).blocks['foes.troll']).toBeDefined();
  }
});

test('an edit to a stock attack writes only what differs, and a stock attack can be taken away', () => {
  const block = blocksOf(START)['party.fighter'];
  const given = givenTo(START, FIGHTER, block);
  const [name, attack] = Object.entries(given.attacks).at(-1);
  const path = ['attacks', name];
  const pushing = setPart(FIGHTER, given, path, { ...attack, push: '35 ft' })(START);
  expect(pushing.sides.party.creatures.fighter.attacks).toEqual({ [name]: { push: '35 ft' } });
  expect(setPart(FIGHTER, given, path, attack)(pushing)).toEqual(START);
  expect(blocksOf(setPart(FIGHTER, given, path, undefined)(pushing))['party.fighter'].attacks[name]).toBeUndefined();
});

test.each([
  ['sides.party.creatures: has nobody in it', 'Add someone to the party.'],
  ['sides.foes.creatures.cave troll.at: [9, 9] is off the map', 'Cave troll, starting square: [9, 9] is off the map'],
  ['sides.foes.creatures.orc.attacks.great_axe.bonus: is missing', 'Orc, great axe, to hit: is missing'],
  [
    'sides.party.creatures.Zoë.mount.fly does nothing: there is no map.',
    'Zoë, mount, fly speed does nothing: there is no map.',
  ],
  ['map.legend.v.elevation: is too low', 'The map, squares marked "v", height: is too low'],
  [
    'sides.foes.surprised does nothing: the rule turn.surprise is off.',
    'Foes, surprised does nothing: the rule "Turn: surprise" is off.',
  ],
  ['Not played for troll: rend.', 'Not played for troll: rend.'],
])("%s is put in a DM's words", (text, plain) => {
  expect(inPlainWords(text)).toBe(plain);
});
