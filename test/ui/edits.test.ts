import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIGHTS } from '../../src/engine/rulebook/surroundings.js';
import { BASES } from '../../src/packs/packs.js';
import { loadRules } from '../../src/scenario/load/files.js';
import { isRuleOn } from '../../src/scenario/load/rule-layers.js';
import { MAP_PRESETS } from '../../src/scenario/map-presets.js';
import { isStockEntry, stockTools } from '../../src/ui/edits/brushes.js';
import { RULES } from '../../src/ui/edits/choices.js';
import { switchEdition } from '../../src/ui/edits/edition.js';
import { paint, resize, setMap, setSurrounding } from '../../src/ui/edits/ground.js';
import { layered, layersOf, setLayer, setRule } from '../../src/ui/edits/layers.js';
import { leversOf } from '../../src/ui/edits/levers.js';
import { groundsFor, offersFor, setGround } from '../../src/ui/edits/offers.js';
import { withValue } from '../../src/ui/edits/paths.js';
import { movePiece } from '../../src/ui/edits/placing.js';
import { setCount, setSideLevel, setStat, setStock } from '../../src/ui/edits/troops.js';
import { cycleDoor, toggleWalls } from '../../src/ui/edits/walls.js';
import { stageOf } from '../../src/ui/engine/stage.js';
import { readData } from '../../src/ui/file/read.js';
import { STARTER } from '../../src/ui/starter.js';
import { ROOT } from '../support/cli.js';

const START = readData(STARTER);
const [FOURTH] = BASES;
const ORC = { side: 'foes', name: 'orc' };
const staged = (scenario) => stageOf({ text: JSON.stringify(scenario), pick: 0 });
const squares = (scenario) => staged(scenario).pieces.map(({ label, x, y }) => `${label} ${x},${y}`);
const TOOLS = stockTools({ feet: 20, damage: '2d6', facing: 'north' });
const tool = (name) => TOOLS.find((one) => one.name === name);
const withGrid = (grid, legend) => setMap({ grid, ...(legend && { legend }) })(START);

test('the first encounter has no notes', () => {
  expect(staged(START).notes).toEqual([]);
});

test.each(BASES)('the first encounter plays in $name, on every map, and comes back to 4e', (base) => {
  const moved = switchEdition(START, base).edit(START);
  expect(staged(moved).pieces).toHaveLength(8);
  for (const { map } of Object.values(MAP_PRESETS)) expect(staged(setMap(map)(moved)).pieces).toHaveLength(8);
  expect(staged(switchEdition(moved, FOURTH).edit(moved)).pieces).toHaveLength(8);
});

test('a change of edition says what it could not keep', () => {
  const epic = setSideLevel(FOURTH, 'party', 30)(START);
  const { edit, changes } = switchEdition(epic, BASES[1]);
  expect(changes).toContain('fighter is now level 20, the highest in 3.5e.');
  expect(staged(edit(epic)).blocks['party.fighter'].level).toBe(20);
});

test.each(TOOLS)('the brush $name paints ground that plays, and leaves no trace when painted over', (brush) => {
  const painted = paint([[4, 0]], brush, isStockEntry)(START);
  expect(staged(painted).pieces).toHaveLength(8);
  expect(painted.map.grid === START.map.grid).toBe(brush.name === 'Floor');
  expect(paint([[4, 0]], tool('Floor'), isStockEntry)(painted)).toEqual(START);
});

test("a brush never takes over a symbol of the file's own, nor drops its entry", () => {
  const vines = { terrain: 'difficult', concealment: 'partial' };
  const { map } = paint([[1, 0]], tool('Pit'), isStockEntry)(withGrid('Av.B', { v: vines }));
  expect(map).toEqual({ grid: 'Aa.B\n', legend: { v: vines, a: { elevation: '-20 ft' } } });
});

test("a side's last starting square cannot be painted over", () => {
  const stroke = [0, 1, 2, 3].map((x) => [x, 0]);
  expect(paint(stroke, tool('Wall'), isStockEntry)(withGrid('AA.B')).map.grid).toBe('#A#B\n');
});

test('moving a creature places it and its copies, and nobody else', () => {
  const { pieces } = staged(START);
  const [orc, other] = pieces.filter(({ name }) => name === 'orc');
  const moved = movePiece(pieces, other, [4, 4])(START);
  expect(moved).toEqual(
    setStat(
      ORC,
      ['at'],
      [
        [orc.x, orc.y],
        [4, 4],
      ],
    )(START),
  );
  expect(squares(moved)).toContain('orc 2 4,4');
  expect(movePiece(pieces, pieces[0], [4, 4])(START)).toEqual(
    setStat({ side: 'party', name: 'fighter' }, ['at'], [4, 4])(START),
  );
  expect(staged(setCount(ORC, 1)(moved)).pieces).toHaveLength(7);
  expect(staged(setCount(ORC, 4)(moved))).toMatchObject({ pieces: { length: 10 }, notes: [] });
});

test('a smaller map brings back the start, the creatures and the walls that it cuts off', () => {
  const wall = [4, 5, 6, 7, 8, 9].map((x) => ({ x, y: 3, upright: false }));
  const built = cycleDoor({ x: 12, y: 3, upright: true })(toggleWalls(wall)(START));
  const small = resize(6, 10)(built);
  expect(small.map.walls.flat(2)).toEqual([4, 3, 6, 3]);
  expect(small.map.doors).toBeUndefined();
  expect(staged(small).pieces.filter(({ x }) => x < 6)).toHaveLength(8);
});

test('a wall comes and goes, and a door is closed, then open, then gone', () => {
  const side = { x: 4, y: 4, upright: true };
  expect(toggleWalls([side])(toggleWalls([side])(START))).toEqual(START);
  const [door, closed] = [{ from: [4, 4], to: [4, 5] }, cycleDoor(side)(START)];
  expect(closed.map.doors).toEqual({ 'door 1': door });
  expect(cycleDoor(side)(closed).map.doors).toEqual({ 'door 1': { ...door, open: true } });
  expect(cycleDoor(side)(cycleDoor(side)(closed))).toEqual(START);
});

test('every rule has words, and a switch that is put back leaves nothing in the file', () => {
  expect(RULES.length).toBeGreaterThan(80);
  expect(RULES.filter(({ summary }) => summary === '')).toEqual([]);
  const off = setRule('attack.flanking', false)(START);
  expect(isRuleOn(layered(layersOf(off)).settings, 'attack.flanking')).toBe(false);
  expect(setLayer('injury', true)(off).rules).toEqual(['4e', 'injury', { 'attack.flanking': false }]);
  expect(setRule('attack.flanking', true)(off)).toEqual(START);
});

test("another stock creature keeps typed numbers, and an attack of the old one's that has any", () => {
  const typed = setStat(ORC, ['attacks', 'sword', 'bonus'], 12)(setStat(ORC, ['hp'], 50)(START));
  const { orc } = setStock(ORC, FOURTH, FOURTH, 'brute')(typed).sides.foes.creatures;
  const sword = { bonus: 12, damage: expect.stringMatching(/d/) };
  expect(orc).toEqual({ use: 'brute', level: 3, count: 2, hp: 50, attacks: { sword } });
  expect(staged(setStock(ORC, FOURTH, FOURTH, 'brute')(typed)).blocks['foes.orc'].attacks.sword.bonus).toBe(12);
});

test('a suggestion does what its words say', () => {
  const { blocks } = staged(START);
  const settings = leversOf(START, blocks).flatMap((lever) => lever.settings);
  const after = (words) => staged(settings.find((one) => one.words === words).edit(START)).blocks;
  expect(after('Use 4 × orc, not 2')['foes.orc'].count).toBe(4);
  expect(Object.values(after('Lower every foe by 2 levels')).map(({ level }) => level)).toEqual([3, 3, 3, 3, 1, 1, 3]);
  expect(after('Give every foe 100% more hit points')['foes.ogre'].hp).toBe(2 * blocks['foes.ogre'].hp);
});

test.each([
  ['rules', { rules: ['4e', 'house.yaml'] }, 'house.yaml'],
  ['include', { include: ['../monsters.json'] }, '../monsters.json'],
  ['a plugin', { rules: ['4e', './code.mjs'] }, './code.mjs'],
])('a file named by %s is not opened, and the message says so', (_, keys, file) => {
  expect(() => staged({ ...START, ...keys })).toThrow(`names another file, "${file}", and the page cannot open`);
});

test.each(BASES)('in $name, every house rule, light and ground that is offered plays', (base) => {
  const start = switchEdition(START, base).edit(START);
  const offers = offersFor(start).filter(({ toggle }) => toggle !== null);
  expect(offers.length).toBeGreaterThan(readdirSync(join(ROOT, 'house-rules')).length / 2);
  for (const { title, toggle } of offers) {
    expect(staged(toggle(start)).pieces, title).toHaveLength(8);
    const offer = offersFor(toggle(start)).find((one) => one.title === title);
    expect([offer.isOn, offer.toggle(toggle(start))]).toEqual([true, start]);
  }
  const places = [...groundsFor(start).map(setGround), ...LIGHTS.map((light) => setSurrounding('light', light))];
  expect(places.length).toBeGreaterThan(LIGHTS.length);
  for (const place of places) expect(staged(place(start)).pieces).toHaveLength(8);
});

const toggled = (scenario, title) =>
  offersFor(scenario)
    .find((one) => one.title === title)
    .toggle(scenario);

test('a house rule in the scenario sets what its file sets', () => {
  const rulesOf = (rules) => JSON.stringify(rules.settings);
  const inline = layered(layersOf(toggled(START, 'Wound track')));
  expect(rulesOf(inline)).toBe(rulesOf(loadRules(['4e', join(ROOT, 'house-rules/wound-track.yaml')])));
});

test('two house rules for falls are never on together, and ground goes with its overlay', () => {
  expect(toggled(toggled(START, 'Steep falls'), 'Proportional falls')).toEqual(toggled(START, 'Proportional falls'));
  expect(toggled(setGround(groundsFor(START)[0])(START), 'Unstable ground')).toEqual(START);
});

test.each(BASES)('in $name, a level lower is a level lower, whatever a rank adds to the rating', (base) => {
  const start = switchEdition(START, base).edit(START);
  const settings = leversOf(start, staged(start).blocks).flatMap((lever) => lever.settings);
  const lowered = settings.find(({ words }) => words === 'Lower every foe by 1 level').edit(start);
  expect(lowered.sides.foes.creatures.ogre).toMatchObject({ rank: 'elite', level: 2 });
});

test('numbers in quotes and names in capitals are read as the engine reads them', () => {
  const loose = withValue(setStat(ORC, ['use'], 'Soldier')(START), ['sides', 'party', 'level'], '3');
  expect(staged(loose).blocks).toEqual(staged(START).blocks);
  expect(switchEdition(loose, BASES[1]).changes).toEqual([]);
});
