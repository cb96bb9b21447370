import { FEET_PER_SQUARE } from '../../engine/grid/geometry/place.js';
import { Ground, STEP_HEIGHT, type Terrain } from '../../engine/grid/terrain.js';
import { groupsOf, highest } from '../collections.js';
import { html, type Markup } from '../html/markup.js';
import { fixed, signed } from '../numbers.js';

const MOST_LABELS = 20;

interface Run {
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

/** Squares that follow each other along a row. They must come in order. */
function runsOf(squares: readonly number[], width: number): Run[] {
  const starts = [...squares.keys()].filter((at) => squares[at] % width === 0 || squares[at - 1] !== squares[at] - 1);
  return starts.map((at, nth) => ({
    x: squares[at] % width,
    y: Math.floor(squares[at] / width),
    length: (starts[nth + 1] ?? squares.length) - at,
  }));
}

/** The path that fills these squares, which must come in order. */
export function areaOf(squares: readonly number[], width: number): string {
  return runsOf(squares, width)
    .map(({ x, y, length }) => `M${x} ${y}h${length}v1H${x}z`)
    .join('');
}

/** Ground above or below the commonest level is tinted, the more the further, and its largest stretches are named. */
export function reliefOf(terrain: Terrain): { shades: Markup[]; labels: Markup[] } {
  const { width, ground, elevation } = terrain;
  const floor = [...ground.keys()].filter((square) => ground[square] !== Ground.Wall);
  const levels = groupsOf(floor, (square) => elevation[square]);
  const usual = levels.length === 0 ? 0 : elevation[highest(levels, (squares) => squares.length)[0]];
  const shades = levels
    .filter(([square]) => elevation[square] !== usual)
    .map((squares) => {
      const rise = elevation[squares[0]] - usual;
      const depth = Math.min(0.75, 0.1 + 0.13 * Math.log2(1 + Math.abs(rise)));
      return html`<path class="${rise < 0 ? 'low' : 'high'}" opacity="${fixed(depth, 2)}" d="${areaOf(squares, width)}"/>`;
    });
  const labels = levels
    .filter(([square]) => elevation[square] !== 0 || usual !== 0)
    .flatMap((squares) => stretchesOf(squares, width))
    .sort((one, other) => other.length - one.length)
    .slice(0, MOST_LABELS)
    .map((squares) => {
      const { x, y, length } = highest(runsOf(squares, width), (run) => run.length);
      const feet = signed(fixed(elevation[squares[0]] * FEET_PER_SQUARE));
      return html`<text class="level" x="${x + length / 2}" y="${y + 0.5}">${feet}${length > 1 && ' ft'}</text>`;
    });
  return { shades, labels };
}

/** Splits squares into those that touch along a side. */
function stretchesOf(squares: readonly number[], width: number): number[][] {
  const left = new Set(squares);
  const stretches: number[][] = [];
  for (const first of squares) {
    if (!left.delete(first)) continue;
    const stretch = [first];
    for (const square of stretch) {
      const x = square % width;
      const around = [square - width, square + width, x > 0 ? square - 1 : -1, x + 1 < width ? square + 1 : -1];
      stretch.push(...around.filter((next) => left.delete(next)));
    }
    stretches.push(stretch.sort((one, other) => one - other));
  }
  return stretches;
}

/** The edges that are too tall to step over. */
export function cliffsOf({ width, height, ground, elevation }: Terrain): string {
  const isCliff = (one: number, other: number): boolean =>
    ground[one] !== Ground.Wall &&
    ground[other] !== Ground.Wall &&
    Math.abs(elevation[one] - elevation[other]) > STEP_HEIGHT;
  return [...ground.keys()]
    .map((square) => {
      const [x, y] = [square % width, Math.floor(square / width)];
      const east = x + 1 < width && isCliff(square, square + 1) ? `M${x + 1} ${y}v1` : '';
      return y + 1 < height && isCliff(square, square + width) ? `${east}M${x} ${y + 1}h1` : east;
    })
    .join('');
}
