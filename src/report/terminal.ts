import type { Result, ResultCell } from '../study/result.js';
import { byPart, estimatesGrid, extentOf, metricsOf } from './estimates.js';
import { fixed, inline } from './numbers.js';
import type { Answer, Grid, Section } from './section.js';
import { oneLine } from './text.js';

/** Fixed, so that a summary is the same in every terminal and in a file. */
const WIDTH = 110;
/** Beyond this many cells, estimates are better read in the CSV. */
const MOST_CELLS = 24;
const GAP = '  ';

/** What a run prints. `files` are the names of its reports. */
export function summaryOf(result: Result, sections: readonly Section[], files: readonly string[]): string {
  const { name, cells, notes } = result;
  const estimates =
    cells.length <= MOST_CELLS
      ? byPart(cells).flatMap(estimateLines)
      : [[`The estimates for all ${fixed(cells.length)} cells are in the CSV.`]];
  return answerSummary({ name, extent: extentOf(result), sections, notes }, files, estimates);
}

export function answerSummary(
  { name, extent, sections, notes }: Omit<Answer, 'outcomes'>,
  files: readonly string[],
  appendix: readonly string[][] = [],
): string {
  const paragraphs = [
    [oneLine(name), oneLine(`${extent}; brackets hold 95% intervals`)],
    // Of several fights, the verdicts are enough here.
    ...sections.filter(({ subject, verdict }) => !subject || verdict).flatMap(sectionLines),
    ...appendix,
    notes.map((note) => oneLine(`Note: ${note}`)),
    [oneLine(`Wrote ${files.join(', ')}`)],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function sectionLines({ title, subject, findings, figures, verdict, footnote }: Section): string[][] {
  const tables = figures.flatMap((figure) =>
    figure.kind === 'table' && figure.isHeadline
      ? [[oneLine(figure.title), ...gridLines(figure), ...(figure.caption ? wrapped(figure.caption, GAP) : [])]]
      : [],
  );
  const heading = oneLine(`${title}${subject ? ` (${subject})` : ''}${verdict ? `: ${verdict.label}` : ''}`);
  return [
    findings.length === 0 ? [] : [heading, ...findings.flatMap((text) => wrapped(text, '- '))],
    ...tables,
    footnote && tables.length > 0 ? wrapped(footnote, GAP) : [],
  ];
}

function wrapped(text: string, bullet: string): string[] {
  const lines: string[] = [];
  for (const word of oneLine(text).split(' ')) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < WIDTH) lines[last] += ` ${word}`;
    else lines.push((last < 0 ? bullet : GAP) + word);
  }
  return lines;
}

/** Metrics that do not fit across the page go on in another table below. */
function estimateLines(cells: readonly ResultCell[]): string[][] {
  const fits = (metrics: readonly string[]): boolean =>
    gridLines(estimatesGrid(cells, metrics)).every((line) => line.length <= WIDTH);
  const batches: string[][] = [];
  for (const metric of metricsOf(cells)) {
    const batch = batches.at(-1);
    if (batch && (cells.length === 1 || fits([...batch, metric]))) batch.push(metric);
    else batches.push([metric]);
  }
  const [{ part }] = cells;
  return batches.map((metrics, index) => [
    ...(part === undefined || index > 0 ? [] : [oneLine(part)]),
    ...gridLines(estimatesGrid(cells, metrics)),
  ]);
}

function gridLines({ head, rows }: Grid): string[] {
  const texts = [head, ...rows].map((row) => row.map((one) => oneLine(typeof one === 'string' ? one : inline(one))));
  const widths = head.map((_, column) => Math.max(...texts.map((row) => row[column].length)));
  return texts.map((row) => (GAP + row.map((text, column) => text.padEnd(widths[column])).join(GAP)).trimEnd());
}
