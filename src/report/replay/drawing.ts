import { FEET_PER_SQUARE } from '../../grid/place.js';
import { barredSide, Ground, STEP_HEIGHT, type Terrain } from '../../grid/terrain.js';
import { wallRuns } from '../../grid/walls.js';
import { Concealment, type SquareKind } from '../../model/field.js';
import type { Program } from '../../model/program.js';
import { ascending, groupsOf, highest } from '../collections.js';
import { type Content, html, type Markup } from '../html/markup.js';
import { fixed, signed } from '../numbers.js';

/** A map as escaped markup, one unit to a square, which a page and the player both show. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** What goes inside an `<svg>`. */
  readonly ground: string;
  readonly legend: string;
}

interface Feature {
  readonly name: string;
  readonly style: string;
  /** Drawn on each of its squares, so that it does not rest on colour. */
  readonly glyph: string;
  covers(ground: number, kind: SquareKind | undefined): boolean;
}

const plain = (name: string, style: string, glyph: string, wanted: Ground): Feature => ({
  name,
  style,
  glyph,
  covers: (ground) => ground === wanted,
});

const FEATURES: readonly Feature[] = [
  plain('open air', 'air', '', Ground.Air),
  plain('difficult', 'rough', 'M.2 .45l.12-.2.12.2M.55 .8l.12-.2.12.2', Ground.Difficult),
  plain('ice', 'ice', 'M.25 .6l.35-.35M.45 .75l.3-.3', Ground.Ice),
  plain('mud', 'mud', 'M.2 .35h.25M.55 .5h.25M.3 .7h.25', Ground.Mud),
  plain('water', 'water', 'M.15 .5q.17-.25.35 0t.35 0', Ground.Water),
  {
    name: 'concealment',
    style: 'fog',
    glyph: 'M.3 .3h.01M.7 .3h.01M.5 .5h.01M.3 .7h.01M.7 .7h.01',
    covers: (_, kind) => kind !== undefined && kind.concealment !== Concealment.None,
  },
  {
    name: 'current or wind',
    style: 'flow',
    glyph: 'M.3 .5a.2 .2 0 1 1 .2 .2',
    covers: (_, kind) => Boolean(kind?.flow),
  },
  { name: 'cover', style: 'cover', glyph: 'M.3 .3h.4v.4h-.4z', covers: (_, kind) => Boolean(kind?.cover) },
  {
    name: 'grate or arrow slit',
    style: 'cover',
    glyph: 'M.3 .1v.8M.5 .1v.8M.7 .1v.8',
    covers: (ground) => barredSide(ground) >= 0,
  },
  {
    name: 'hazard or trap',
    style: 'hazard',
    glyph: 'M.5 .22v.36M.5 .76v.02',
    covers: (_, kind) => Boolean(kind?.hazard ?? kind?.trap),
  },
  plain('wall', 'wall', '', Ground.Wall),
];

const WALL_KINDS = [
  { kind: 'wall', name: 'thin wall', style: 'partition' },
  { kind: 'door', name: 'closed door', style: 'door' },
  { kind: 'open_door', name: 'open door', style: 'door ajar' },
] as const;

const MOST_LABELS = 16;

interface Run {
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

/** Null where there is no map. */
export function drawingOf({ terrain, field }: Pick<Program, 'terrain' | 'field'>): Drawing | null {
  if (terrain === null) return null;
  const { width, height, ground } = terrain;
  const layers = FEATURES.map((feature, id) => ({
    ...feature,
    id,
    d: pathOf(runsOf(terrain, (square) => feature.covers(ground[square], field?.kinds[field.squares[square]]))),
  })).filter(({ d }) => d !== '');
  const features = layers.map(
    ({ style, glyph, id, d }) =>
      html`<path class="${style}" d="${d}"/>${glyph !== '' && tiled(`glyph${id}`, 'glyph', glyph, d)}`,
  );
  const whole = `M0 0h${width}v${height}H0z`;
  const { shades, labels } = reliefOf(terrain);
  const lines = [{ name: 'cliff', style: 'cliff', d: cliffsOf(terrain) }, ...wallsOf(terrain)].filter(
    ({ d }) => d !== '',
  );
  const swatch = (name: string, content: Content): Markup =>
    html`<span><svg viewBox="0 0 1 1" class="map" aria-hidden="true">${content}</svg> ${name}</span>`;
  const legend = [
    ...layers.map(({ name, style, glyph }) =>
      swatch(name, html`<path class="${style}" d="M0 0h1v1H0z"/><path class="glyph" d="${glyph}"/>`),
    ),
    ...lines.map(({ name, style }) => swatch(name, html`<path class="${style}" d="M0 .5h1"/>`)),
  ];
  return {
    width,
    height,
    ground:
      html`<path class="floor" d="${whole}"/>${shades}${features}${tiled('squares', 'squares', 'M0 1V0H1', whole)}${lines.map(({ style, d }) => html`<path class="${style}" d="${d}"/>`)}${labels}`
        .source,
    legend: html`${legend}<span>a square is ${FEET_PER_SQUARE} ft</span>`.source,
  };
}

function tiled(id: string, style: string, tile: string, area: string): Markup {
  return html`<pattern id="${id}" width="1" height="1" patternUnits="userSpaceOnUse"><path class="${style}" d="${tile}"/></pattern><path fill="url(#${id})" d="${area}"/>`;
}

function runsOf({ width, height }: Terrain, holds: (square: number) => boolean): Run[] {
  const runs: Run[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && holds(y * width + x)) x++;
      if (x > start) runs.push({ x: start, y, length: x - start });
    }
  }
  return runs;
}

function pathOf(runs: readonly Run[]): string {
  return runs.map(({ x, y, length }) => `M${x} ${y}h${length}v1H${x}z`).join('');
}

/** Ground above or below the commonest level is tinted, the more the further, and each level is named once. */
function reliefOf(terrain: Terrain): { shades: Markup[]; labels: Markup[] } {
  const { ground, elevation } = terrain;
  const floors = [...elevation].filter((_, square) => ground[square] !== Ground.Wall);
  const [usual] = highest(
    groupsOf(floors, (level) => level),
    (same) => same.length,
  );
  const levels = ascending(floors)
    .filter((level) => level !== 0 || usual !== 0)
    .map((level) => ({
      level,
      runs: runsOf(terrain, (square) => elevation[square] === level && ground[square] !== Ground.Wall),
    }));
  const shades = levels
    .filter(({ level }) => level !== usual)
    .map(({ level, runs }) => {
      const depth = Math.min(0.75, 0.1 + 0.13 * Math.log2(1 + Math.abs(level - usual)));
      return html`<path class="${level < usual ? 'low' : 'high'}" opacity="${fixed(depth, 2)}" d="${pathOf(runs)}"/>`;
    });
  const labels = levels
    .toSorted((one, other) => other.runs.length - one.runs.length)
    .slice(0, MOST_LABELS)
    .map(({ level, runs }) => {
      const { x, y, length } = highest(runs, (run) => run.length);
      const feet = signed(fixed(level * FEET_PER_SQUARE));
      return html`<text class="level" x="${x + length / 2}" y="${y + 0.5}">${feet}${length > 1 && ' ft'}</text>`;
    });
  return { shades, labels };
}

function wallsOf({ walls }: Terrain): { name: string; style: string; d: string }[] {
  return WALL_KINDS.map(({ kind, ...look }) => ({
    ...look,
    d: wallRuns(walls?.sides.filter((side) => side.kind === kind) ?? [])
      .map(([from, to]) => `M${from.join(' ')}L${to.join(' ')}`)
      .join(''),
  }));
}

/** The edges that are too tall to step over. */
function cliffsOf({ width, height, ground, elevation }: Terrain): string {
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
