import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { exact } from '../numbers.js';
import type { Point } from '../section.js';
import { type Markup, trusted } from './markup.js';

const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross'] as const;
const MOST_TICKS = 9;
const MOST_DOTS = 40;

/** What the panels of one chart share. */
export interface Scales {
  /** Every position along the bottom, least first. */
  readonly positions: readonly number[];
  readonly domain: readonly [number, number];
  readonly isPercent: boolean;
}

export interface Line {
  /** Its place in the legend, or null for the dashed yardstick. */
  readonly style: number | null;
  readonly points: readonly Point[];
}

/** Plot is given numbers only: titles, legends and axis names are set in HTML, where they are escaped and can wrap. */
export function linePlot(lines: readonly Line[], { positions, domain, isPercent }: Scales): Markup {
  const { document } = parseHTML('<!doctype html><html><body></body></html>');
  const [first, last] = [positions[0], positions[positions.length - 1]];
  const isRoomy = positions.slice(1).every((at, index) => at - positions[index] >= (last - first) / 20);
  const svg = Plot.plot({
    document,
    width: 340,
    height: 220,
    marginTop: 10,
    marginRight: 8,
    marginBottom: 24,
    marginLeft: 44,
    x: {
      label: null,
      domain: [first, last],
      inset: 12,
      tickSize: 0,
      tickPadding: 7,
      ticks: positions.length <= MOST_TICKS && isRoomy ? positions : 6,
      tickFormat: exact,
    },
    y: {
      label: null,
      domain,
      nice: true,
      grid: true,
      tickSize: 0,
      tickPadding: 6,
      ticks: 5,
      tickFormat: (value: number) => (isPercent ? `${exact(100 * value)}%` : exact(value)),
    },
    marks: [Plot.ruleY([0], { strokeOpacity: 0.4 }), ...lines.flatMap(marksOf)],
  });
  return trusted(slimmed(svg.outerHTML));
}

/** The page styles its plots, and a tenth of a pixel is close enough. */
function slimmed(svg: string): string {
  return svg
    .replace(/<style>.*?<\/style>| (aria-label|aria-hidden|font-[a-z]+|class)="[^"]*"/gs, '')
    .replace(/ (d|transform|[xy][12]|c[xy])="[^"]*"/g, (geometry) => geometry.replace(/(\.\d)\d+/g, '$1'))
    .replace(/><\/(path|line|circle)>/g, '/>');
}

function marksOf({ style, points }: Line): Plot.Markish[] {
  const data = points.map(({ at, estimate }) => ({ x: Number(at), ...estimate })).sort((one, other) => one.x - other.x);
  const place = { x: 'x', y: 'value' };
  if (style === null)
    return [Plot.line(data, { ...place, strokeDasharray: '4 3' }), Plot.dot(data, { ...place, r: 2.5 })];
  const colour = `var(--s${style})`;
  return [
    Plot.line(data, { ...place, stroke: colour }),
    Plot.ruleX(data, { x: 'x', y1: 'low', y2: 'high', stroke: colour, strokeWidth: 2 }),
    data.length <= MOST_DOTS ? Plot.dot(data, { ...place, fill: colour, symbol: SYMBOLS[style], r: 3.5 }) : null,
  ];
}
