import { groupsOf } from '../collections.js';
import type { Chart, ChartPanel } from '../section.js';
import { barsOf, type Frame, framed } from './bars.js';
import { linePlot } from './line-plot.js';
import { html, type Markup } from './markup.js';

export function chartOf(chart: Chart): Markup {
  return framed(chart, (panel, frame) => (frame.positions.length > 0 ? linesOf : barsOf)(panel, frame));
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
