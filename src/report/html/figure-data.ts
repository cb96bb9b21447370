import { ascending, distinct, groupsOf } from '../collections.js';
import { MISSING } from '../numbers.js';
import type { Chart, Grid, HeatMaps, Places } from '../section.js';
import { writtenOf } from './bars.js';

const MOST_SPOTS = 10;
const MOST_SPOT_ROWS = 1000;

/** A row for each place along a chart, and a column for each series. */
export function chartTable(chart: Chart): Grid {
  if (chart.table) return chart.table;
  const series = distinct(chart.panels.flatMap(({ points }) => points.map((point) => point.series)));
  const isTitled = chart.panels.some(({ title }) => title !== '');
  const rows = chart.panels.flatMap(({ title, points }) =>
    groupsOf(points, ({ at }) => at).map((same) => [
      ...(isTitled ? [title] : []),
      String(same[0].at),
      ...series.map((name) => {
        const point = same.find((one) => one.series === name);
        return point ? writtenOf(point, chart) : MISSING;
      }),
    ]),
  );
  return { head: [...(isTitled ? [''] : []), chart.atLabel, ...series.map((name) => name || chart.valueLabel)], rows };
}

/** The commonest squares of each map. */
export function placesTable({ panels }: Places): Grid {
  return {
    head: ['', 'square', 'times'],
    rows: panels.flatMap(({ title, spots }) =>
      spots.slice(0, MOST_SPOTS).map(({ x, y, count }) => [title, `[${x}, ${y}]`, String(count)]),
    ),
  };
}

/** The numbers that a figure draws, as the rows of a CSV. */
export function rowsOf(figure: Chart | HeatMaps | Places): (string | number | null)[][] {
  if (figure.kind === 'heat maps') return heatRows(figure);
  if (figure.kind === 'places') {
    const rows = figure.panels.flatMap(({ title, spots }) =>
      spots.slice(0, MOST_SPOT_ROWS).map(({ x, y, count }) => [title.split(' ')[0].toLowerCase(), x, y, count]),
    );
    return [['map', 'x', 'y', 'times'], ...rows];
  }

  const short = (value: number | null): number | null => (value === null ? null : Number(value.toPrecision(4)));
  const rows = figure.panels.flatMap(({ title, points }) =>
    points.map(({ series, at, estimate: { value, low, high } }) => [
      title,
      at,
      series,
      ...[value, low, high].map(short),
    ]),
  );
  return [['panel', figure.atLabel, 'series', 'value', 'low', 'high'], ...rows];
}

/** In percent, as the maps show them, with a column for each of theirs. */
function heatRows({ choices, panels, rowLabel, columnLabel }: HeatMaps): (string | number | null)[][] {
  const all = ascending(panels.flatMap(({ columns }) => columns));
  const body = panels.flatMap(({ title, columns, rows, layers }) =>
    layers.flatMap(({ picks, chances }) =>
      rows.map((name, row) => {
        const percents = all.map((column) => {
          const chance = columns.includes(column) ? chances[row * columns.length + columns.indexOf(column)] : null;
          return chance === null ? null : Number((100 * chance).toFixed(1));
        });
        return [title, ...picks.map((pick, index) => choices[index].options[pick]), name, ...percents];
      }),
    ),
  );
  return [
    ['panel', ...choices.map(({ label }) => label), rowLabel, ...all.map((one) => `${columnLabel} ${one}`)],
    ...body,
  ];
}
