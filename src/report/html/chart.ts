import { ascending, distinct, groupsOf } from '../collections.js';
import { fixed, inline, type Written, writeDifference, writeEstimate } from '../numbers.js';
import type { Chart, ChartPanel, Point } from '../section.js';
import { GLYPHS, linePlot } from './line-plot.js';
import { type Content, html, type Markup } from './markup.js';

/** What the panels of a chart have in common. */
interface Frame {
  readonly chart: Chart;
  /** In the order of their colours. */
  readonly series: readonly string[];
  readonly positions: readonly number[];
  readonly domain: readonly [number, number];
}

/** Rows with names longer than this get the page's whole width. */
const SHORT_NAME = 12;

export function chartOf(chart: Chart): Markup {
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
  const draw = frame.positions.length > 0 ? linesOf : rowsOf;
  const drawn = panels.map(
    (panel) => html`<div>${panel.title !== '' && html`<h4>${panel.title}</h4>`}${draw(panel, frame)}</div>\n`,
  );
  return html`${legendOf(frame)}<div class="panels${isWide && ' wide'}">${drawn}</div>`;
}

function legendOf({ chart: { reference }, series }: Frame): Content {
  if (series.length < 2 && reference === undefined) return false;
  const entries = series.map(
    (name, index) => html`<span><span class="s${index}">${GLYPHS[index]}</span> ${name}</span>`,
  );
  return html`<div class="legend">${entries}${reference !== undefined && html`<span>- - - ${reference}</span>`}</div>`;
}

function linesOf({ points }: ChartPanel, { chart, series, positions, domain }: Frame): Markup {
  const lines = groupsOf(points, (point) => point.series).map((own) => ({
    style: own[0].series === chart.reference ? null : series.indexOf(own[0].series),
    points: own,
  }));
  const plot = linePlot(lines, { positions, domain, isPercent: chart.unit !== 'plain' });
  return html`<div class="plot"><div class="axis">↑ ${chart.valueLabel}</div>
<div role="img" aria-label="${chart.valueLabel} by ${chart.atLabel}">${plot}</div>
<div class="axis across">${chart.atLabel} →</div></div>`;
}

/** A bar and an interval for each name. The label is HTML, so that a long one wraps on a phone. */
function rowsOf({ points }: ChartPanel, frame: Frame): Content {
  return points.map((point, index) => {
    const style = frame.series.indexOf(point.series);
    const continues = style > 0 && points[index - 1]?.at === point.at;
    const glyph = frame.series.length > 1 && html` <span class="s${style}">${GLYPHS[style]}</span>`;
    const note = point.note && html`<br><small>${point.note}</small>`;
    const written = writtenOf(point, frame.chart);
    return html`<div class="row" title="${inline(written)}"><span>${!continues && point.at}${note}</span>${barOf(point, style, frame)}<span>${written.value}${glyph}</span></div>\n`;
  });
}

function writtenOf({ estimate }: Point, { unit }: Chart): Written {
  return unit === 'points' ? writeDifference(estimate, 'percent') : writeEstimate(estimate, unit);
}

function barOf({ estimate: { value, low, high } }: Point, style: number, { domain: [least, most] }: Frame): Markup {
  const x = (at: number): string => `${fixed((100 * (at - least)) / (most - least), 1)}%`;
  return html`<svg aria-hidden="true"><line x1="${x(0)}" x2="${x(0)}" y1="0" y2="100%" stroke="var(--faint)"/>
<line x1="${x(0)}" x2="${x(value)}" y1="50%" y2="50%" stroke="var(--s${style})" stroke-width="14"/>
<line x1="${x(low ?? value)}" x2="${x(high ?? value)}" y1="50%" y2="50%" stroke="currentColor" stroke-width="2"/></svg>`;
}
