import { expect, test } from 'vitest';
import { spotsOf } from '../../src/report/replay/frames.js';
import { isStockEntry } from '../../src/ui/edits/brushes.js';
import { paint, rowsOf, setElevation } from '../../src/ui/edits/ground.js';
import { inTurn } from '../../src/ui/edits/paths.js';
import { setAloft, withRoom } from '../../src/ui/edits/placing.js';
import { setMount, setStat } from '../../src/ui/edits/troops.js';
import { cycleDoor, setDoor, toggleWalls } from '../../src/ui/edits/walls.js';
import { stageOf } from '../../src/ui/engine/stage.js';

const [KNIGHT, SQUIRE] = ['knight', 'squire'].map((name) => ({ side: 'party', name }));
const staged = (scenario) => stageOf({ text: JSON.stringify(scenario), pick: 0 });
const fightOn = (map, knight = [0, 0]) => ({
  rules: ['4e', { 'move.squeeze': false }],
  sides: {
    party: { creatures: { knight: { use: 'fighter', at: knight }, squire: { use: 'cleric', at: [1, 1] } } },
    foes: { creatures: { orc: { use: 'brute' } } },
  },
  map: { grid: 'A.....B\n.......\n.......\n#......\n', ...map },
});

test.each([
  ['beside a friend', [0, 0]],
  ['at the edge', [6, 3]],
  ['beside a wall', [0, 2]],
])('a hero who mounts %s takes the nearest room, and the friend stays', (_, [x, y]) => {
  const mounted = setMount(KNIGHT, 'warhorse')(fightOn({}, [x, y]));
  expect(() => staged(mounted)).toThrow();
  const [knight, squire] = staged(withRoom(mounted, KNIGHT)).pieces;
  expect(knight).toMatchObject({ span: 2, mount: 'warhorse' });
  expect(Math.max(Math.abs(knight.x - x), Math.abs(knight.y - y))).toBeLessThanOrEqual(2);
  expect([squire.x, squire.y]).toEqual([1, 1]);
});

test('a flier starts as high as it is asked to, and comes down when it can no longer fly', () => {
  const winged = setStat(
    SQUIRE,
    ['fly'],
    '30 ft',
  )(fightOn({ legend: { v: { elevation: '-10 ft' } }, paint: { v: [1, 1] } }));
  const aloft = setAloft(staged(winged).pieces, SQUIRE, 20)(winged);
  expect(withRoom(aloft)).toBe(aloft);
  expect(staged(aloft).pieces[1].aloft).toBe(20);
  expect(withRoom(setStat(SQUIRE, ['fly'], undefined)(aloft)).sides.party.creatures.squire.at).toEqual([1, 1]);
});

test('a brush works on a square that "paint" has set, and the rest of the paint stays', () => {
  const painted = fightOn({ legend: { v: { elevation: '-10 ft' } }, paint: { v: [3, 0, 3, 2], B: [6, 2] } });
  const brushed = paint([[3, 1]], { symbol: '.' }, isStockEntry)(painted);
  expect(rowsOf(brushed).map((row) => row.join(''))).toEqual(['A..v...', '.......', '...v..B', '#......']);
  expect(staged(brushed).pieces).toEqual(staged(painted).pieces);
  expect(setElevation('v', -40)(brushed).map.legend).toEqual({ v: { elevation: '-40 ft' } });
});

test('a stroke that starts on a thin wall extends it, and one that is all on it cuts it', () => {
  const along = (...ys) => toggleWalls(ys.map((y) => ({ x: 3, y, upright: true })));
  const longer = inTurn(along(0, 1), along(1, 2))(fightOn());
  expect(longer.map.walls.flat(2)).toEqual([3, 0, 3, 3]);
  expect(along(0)(longer).map.walls.flat(2)).toEqual([3, 1, 3, 3]);
});

test('a door is locked, opened and removed by its name', () => {
  const locked = inTurn(cycleDoor({ x: 3, y: 0, upright: true }), setDoor('door 1', 'locked'))(fightOn());
  expect(locked.map.doors['door 1']).toEqual({ from: [3, 0], to: [3, 1], locked: true });
  expect(setDoor('door 1', 'open')(locked).map.doors['door 1']).toEqual({ from: [3, 0], to: [3, 1], open: true });
  expect(setDoor('door 1', 'removed')(locked)).toEqual(fightOn());
});

test.each([2, 3, 5])('in a replay, the middle of each of %i tokens on one square is clear of the others', (count) => {
  const spots = spotsOf(Array.from({ length: count }, () => ({ x: 4, y: 2, span: 1, state: 'up', isRiding: false })));
  for (const spot of spots) {
    const [x, y] = [spot.x + spot.size / 2, spot.y + spot.size / 2];
    expect([Math.floor(x), Math.floor(y)]).toEqual([4, 2]);
    expect(spots.filter((one) => x > one.x && x < one.x + one.size && y > one.y && y < one.y + one.size)).toEqual([
      spot,
    ]);
  }
});
