import { ascending, distinct } from '../collections.js';
import { fixed, type Written, writeDifference, writeEstimate } from '../numbers.js';
import type { Chart, ChartPanel, Point } from '../section.js';
import { type Content, html, type Markup } from './markup.js';

/** What the panels of a chart have in common. */
export interface Frame {
  readonly chart: Chart;
  /** In the order of their colours. */
  readonly series: readonly string[];
  readonly positions: readonly number[];
  readonly domain: readonly [number, number];
}

/** Rows with names longer than this get the page's whole width. */
const SHORT_NAME = 12;
/** The shapes of a line plot's dots. */
const GLYPHS = ['●', '■', '▲', '◆', '★', '✚'];

/** A chart's legend and panels, on one scale. */
export function framed(chart: Chart, draw: (panel: ChartPanel, frame: Frame) => Content): Markup {
  const panels = chart.panels.filter(({ points }) => points.length > 0);
  const points = panels.flatMap((panel) => panel.points);
  const extremes = ascending([
    0,
    ...points.flatMap(({ estimate: { value, low, high } }) => [low ?? value, high ?? value]),
  ]);
  const frame: Frame = {
    chart,
    series: distinct(points.map(({ series }) => series)).filter((name) => name !== chart.reference),
    positions: ascending(points.flatMap(({ at }) => (typeof at === 'number' ? [at] : []))),
    domain: extremes.length > 1 ? [extremes[0], extremes[extremes.length - 1]] : [0, 1],
  };
  const isWide = points.some(({ at }) => String(at).length > SHORT_NAME);
  const drawn = panels.map(
    (panel) => html`<div>${panel.title !== '' && html`<h4>${panel.title}</h4>`}${draw(panel, frame)}</div>\n`,
  );
  return html`${legendOf(frame)}<div class="panels${isWide && ' wide'}${frame.positions.length === 0 && ' bars'}">${drawn}</div>`;
}

function legendOf({ chart: { reference }, series }: Frame): Content {
  if (series.length < 2 && reference === undefined) return false;
  const entries = series.map(
    (name, index) => html`<span><span class="s${index}">${GLYPHS[index]}</span> ${name}</span>`,
  );
  return html`<div class="legend">${entries}${reference !== undefined && html`<span>- - - ${reference}</span>`}</div>`;
}

/** A bar and an interval for each name. The label is HTML, so that a long one wraps on a phone. */
export function barsOf({ points }: ChartPanel, frame: Frame): Content {
  return points.map((point, index) => {
    const style = frame.series.indexOf(point.series);
    const continues = style > 0 && points[index - 1]?.at === point.at;
    const glyph = frame.series.length > 1 && html`<span class="s${style}">${GLYPHS[style]}</span> `;
    const note = point.note && html`<br><small>${point.note}</small>`;
    const written = writtenOf(point, frame.chart);
    return html`<div class="row${continues && ' more'}"><span>${!continues && point.at}${note}</span>${barOf(point, style, frame)}<span>${glyph}${written.value}${written.interval !== '' && html` <small>(${written.interval})</small>`}</span></div>\n`;
  });
}

export function writtenOf({ estimate }: Point, { unit }: Chart): Written {
  return unit === 'points' ? writeDifference(estimate, 'percent') : writeEstimate(estimate, unit);
}

function barOf({ estimate: { value, low, high } }: Point, style: number, { domain: [least, most] }: Frame): Markup {
  const x = (at: number): string => `${fixed((100 * (at - least)) / (most - least), 1)}%`;
  const line = (from: number, to: number): Markup => html`<line x1="${x(from)}" x2="${x(to)}"/>`;
  return html`<svg class="s${style}" aria-hidden="true">${line(0, value)}${line(low ?? value, high ?? value)}<line x1="${x(0)}" x2="${x(0)}" y1="-9" y2="9"/></svg>`;
}
