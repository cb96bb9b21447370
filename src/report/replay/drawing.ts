import { FEET_PER_SQUARE, xOf, yOf } from '../../engine/grid/geometry/place.js';
import { barredSide, Ground, type Terrain } from '../../engine/grid/terrain.js';
import { wallRuns } from '../../engine/grid/walls.js';
import { Concealment, type SquareKind } from '../../engine/program/field.js';
import type { Program } from '../../engine/program/program.js';
import { type Content, html, type Markup } from '../html/markup.js';
import { areaOf, cliffsOf, reliefOf } from './relief.js';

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
  covers(ground: number, kind: SquareKind | undefined, hasStunt: boolean): boolean;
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
    name: 'hazard',
    style: 'hazard',
    glyph: 'M.5 .22v.36M.5 .76v.02',
    covers: (_, kind) => Boolean(kind?.hazard),
  },
  {
    name: 'hidden trap',
    style: 'trap',
    glyph: 'M.28 .28l.44.44m0-.44l-.44.44',
    covers: (_, kind) => Boolean(kind?.trap),
  },
  { name: 'stunt', style: 'stunt', glyph: 'M.5 .2l.3.3-.3.3-.3-.3z', covers: (_, __, hasStunt) => hasStunt },
  plain('wall', 'wall', '', Ground.Wall),
];

const WALL_KINDS = [
  { kind: 'wall', name: 'thin wall', style: 'partition' },
  { kind: 'window', name: 'window', style: 'partition window' },
  { kind: 'screen', name: 'screen', style: 'partition screen' },
  { kind: 'door', name: 'door, closed at first', style: 'door' },
  { kind: 'locked_door', name: 'locked door', style: 'door locked' },
  { kind: 'open_door', name: 'open door', style: 'door ajar' },
] as const;

/** Null where there is no map. */
export function drawingOf({ terrain, field }: Pick<Program, 'terrain' | 'field'>): Drawing | null {
  if (terrain === null) return null;
  const { width, height, ground } = terrain;
  const stunts = new Set(field?.stunts.flatMap(({ places }) => places.map((at) => yOf(at) * width + xOf(at))));
  const layers = FEATURES.map((feature, id) => ({
    ...feature,
    id,
    d: areaOf(
      [...ground.keys()].filter((square) =>
        feature.covers(ground[square], field?.kinds[field.squares[square]], stunts.has(square)),
      ),
      width,
    ),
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

function wallsOf({ walls }: Terrain): { name: string; style: string; d: string }[] {
  return WALL_KINDS.map(({ kind, ...look }) => ({
    ...look,
    d: wallRuns(walls?.sides.filter((side) => side.kind === kind) ?? [])
      .map(([from, to]) => `M${from.join(' ')}L${to.join(' ')}`)
      .join(''),
  }));
}
