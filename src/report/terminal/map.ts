import { FEET_PER_SQUARE, spanOf, xOf, yOf, zOf } from '../../engine/grid/geometry/place.js';
import { barredSide, Ground, type Terrain } from '../../engine/grid/terrain.js';
import { wallKey, withWalls } from '../../engine/grid/walls-text.js';
import { Concealment } from '../../engine/program/field.js';
import type { Program } from '../../engine/program/program.js';
import type { Scene, Token } from '../../study/replay/scene.js';
import { groupsOf, highest } from '../collections.js';

/** None is a letter, as a file's own legend may be, since letters stand for creatures. */
const MARKS = {
  open: '.',
  wall: '#',
  difficult: ',',
  ice: '_',
  mud: '%',
  water: '~',
  'open air': ':',
  'grate or arrow slit': '=',
  'hazard or trap': '!',
  cover: '+',
  concealment: '*',
  'higher ground': '^',
  'lower ground': '-',
} as const;
type Feature = keyof typeof MARKS;

const GROUNDS: Readonly<Partial<Record<Ground, Feature>>> = {
  [Ground.Wall]: 'wall',
  [Ground.Difficult]: 'difficult',
  [Ground.Ice]: 'ice',
  [Ground.Mud]: 'mud',
  [Ground.Water]: 'water',
  [Ground.Air]: 'open air',
};
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

type Surroundings = Pick<Program, 'terrain' | 'field'>;

/** The maps of one replay, and what their marks mean. */
export interface Atlas {
  readonly legend: string;
  readonly maps: readonly (Omit<Scene, 'tokens'> & { readonly lines: readonly string[] })[];
}

export function atlasOf(surroundings: Surroundings, scenes: readonly Scene[]): Atlas {
  const maps = scenes.map((scene) => ({ when: scene.when, after: scene.after, lines: mapLines(surroundings, scene) }));
  return { legend: legendLine(surroundings), maps };
}

function legendLine(surroundings: Surroundings): string {
  if (surroundings.terrain === null) return 'This scenario has no map to draw.';
  const features = [...new Set(featuresOf(surroundings.terrain, surroundings))];
  const key = features.map((feature) => `${MARKS[feature]} ${feature}`);
  return `Map: ${[...key, ...(surroundings.terrain.walls ? [wallKey(surroundings.terrain.walls)] : [])].join('  ')}`;
}

/** The map with the living on it, then a line for each creature but the summons that are not there. */
function mapLines(surroundings: Surroundings, { tokens, opened }: Scene): string[] {
  const { terrain } = surroundings;
  const letters = lettersOf(tokens);
  const key = tokens.flatMap((token, index) =>
    token.isUnsummoned ? [] : [`${letters[index]}  ${keyText(token, terrain !== null && !token.isAway)}`],
  );
  if (terrain === null) return key;
  const marks: string[] = featuresOf(terrain, surroundings).map((feature) => MARKS[feature]);
  for (const token of tokens.filter(({ isDead, hasFled }) => !isDead && !hasFled).sort(lowestFirst)) {
    // A rider takes one square of its mount's, so that both show.
    const span = token.isRiding ? 1 : spanOf(token.place);
    for (let y = yOf(token.place); y < yOf(token.place) + span; y++) {
      const start = y * terrain.width + xOf(token.place);
      marks.fill(letters[tokens.indexOf(token)], start, start + span);
    }
  }
  const rows = Array.from({ length: terrain.height }, (_, y) =>
    marks.slice(y * terrain.width, (y + 1) * terrain.width),
  );
  return [...(terrain.walls ? withWalls(rows, terrain.walls, opened) : rows.map((row) => row.join(''))), ...key];
}

function lowestFirst(one: Token, other: Token): number {
  return (
    Number(one.isUp) - Number(other.isUp) ||
    zOf(one.place) - zOf(other.place) ||
    Number(one.isRiding) - Number(other.isRiding)
  );
}

/** Capitals for the first side. */
function lettersOf(tokens: readonly Token[]): string[] {
  let [first, others] = [0, 0];
  return tokens.map(({ side }) => (side === 0 ? (LETTERS[first++]?.toUpperCase() ?? '@') : (LETTERS[others++] ?? '&')));
}

function keyText({ name, hp, maxHp, place, aloft, conditions }: Token, isPlaced: boolean): string {
  const height = zOf(place) * FEET_PER_SQUARE;
  const above = aloft > 0 && aloft !== zOf(place) ? ` (${aloft * FEET_PER_SQUARE} ft above the ground)` : '';
  const where = isPlaced ? [`at [${xOf(place)}, ${yOf(place)}]`, `height ${height} ft${above}`] : [];
  return `${name}: ${[`${hp}/${maxHp} hp`, ...where, ...conditions].join(', ')}`;
}

function featuresOf({ ground, elevation }: Terrain, { field }: Surroundings): Feature[] {
  const floors = groupsOf(
    [...elevation].filter((_, square) => ground[square] !== Ground.Wall),
    (level) => level,
  );
  const [usual] = highest(floors, (same) => same.length);
  return [...ground].map((kindOfGround, square): Feature => {
    const kind = field?.kinds[field.squares[square]];
    if (kind?.hazard || kind?.trap) return 'hazard or trap';
    if (barredSide(kindOfGround) >= 0) return 'grate or arrow slit';
    if (kind?.cover) return 'cover';
    const plain = GROUNDS[kindOfGround as Ground];
    if (plain) return plain;
    if (kind && kind.concealment !== Concealment.None) return 'concealment';
    if (elevation[square] === usual) return 'open';
    return elevation[square] > usual ? 'higher ground' : 'lower ground';
  });
}
