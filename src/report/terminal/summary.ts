import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Result, ResultCell } from '../../study/result.js';
import { byPart, estimatesGrid, extentOf, isBase, metricsOf } from '../estimates.js';
import { fixed, inline, type Written } from '../numbers.js';
import type { Answer, Grid, Section, Table } from '../section.js';
import { oneLine } from '../text.js';
import { counted } from '../words.js';

/** Fixed, so that a summary is the same in every terminal and in a file. */
const WIDTH = 110;
const MOST_LINES = 25;
/** In a summary, a longer table keeps only this many rows, evenly spaced. */
const [MOST_ROWS, THINNED_ROWS] = [12, 6];
const MOST_LINES_OF_A_SENTENCE = 4;
/** Beyond this many cells, estimates are better read in the CSV. */
const MOST_CELLS = 24;
const GAP = '  ';

/** Lines that stand or fall together. Those of the lowest rank get room first. */
interface Block {
  readonly lines: readonly string[];
  readonly rank: number;
  /** Printed before the first block that has it. */
  readonly heading?: string;
}

type Spoken = Omit<Answer, 'outcomes'>;

/** What a run prints. `files` are the names of its reports. */
export function summaryOf(
  result: Result,
  sections: readonly Section[],
  files: readonly string[],
  isVerbose: boolean,
): string {
  const { name, cells, notes } = result;
  const answer = { name, extent: extentOf(result), sections, notes };
  const parts = cells.length <= MOST_CELLS ? byPart(cells) : [];
  if (!isVerbose)
    return briefly(answer, files, parts[0]?.some((cell) => !isBase(cell)) ? variantsTable(parts[0]) : undefined);
  const estimates = parts.flatMap(estimateLines);
  return atLength(
    answer,
    files,
    parts.length > 0 ? estimates : [[`The estimates for all ${fixed(cells.length)} cells are in the CSV.`]],
  );
}

export function answerSummary(answer: Spoken, files: readonly string[], isVerbose: boolean): string {
  return isVerbose ? atLength(answer, files, []) : briefly(answer, files);
}

/** Of several fights, the verdicts are enough here. */
function spoken({ sections }: Spoken): Section[] {
  return sections.filter(({ subject, verdict }) => !subject || verdict);
}

function headingOf({ title, subject, verdict }: Section): string {
  return oneLine(`${title}${subject ? ` (${subject})` : ''}${verdict ? `: ${verdict.label}` : ''}`);
}

function tablesOf({ figures }: Section): Table[] {
  return figures.flatMap((figure) => (figure.kind === 'table' && figure.isHeadline ? [figure] : []));
}

function atLength(answer: Spoken, files: readonly string[], appendix: readonly string[][]): string {
  const sectionLines = (section: Section): string[][] => {
    const tables = tablesOf(section).map((table) => [
      oneLine(table.title),
      ...gridLines(table),
      ...(table.caption ? wrapped(table.caption, GAP) : []),
    ]);
    const { findings, footnote } = section;
    return [
      findings.length === 0 ? [] : [headingOf(section), ...findings.flatMap((text) => wrapped(text, '- '))],
      ...tables,
      footnote && tables.length > 0 ? wrapped(footnote, GAP) : [],
    ];
  };
  const paragraphs = [
    [oneLine(answer.name), oneLine(`${answer.extent}; brackets hold 95% intervals`)],
    ...answer.sections
      .filter((section) => spoken(answer).includes(section) || isOfTheOnlyFight(answer))
      .flatMap(sectionLines),
    ...appendix,
    answer.notes.map((note) => oneLine(`Note: ${note}`)),
    [oneLine(`Wrote ${files.join(', ')}`)],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function isOfTheOnlyFight({ sections }: Spoken): boolean {
  return (
    sections.filter(({ verdict }) => verdict).length === 1 &&
    sections.every(({ subject, verdict }) => !subject || !verdict)
  );
}

/** The answer, its table, and then whatever else there is room for. */
function briefly(answer: Spoken, files: readonly string[], variants?: Table): string {
  const sections = spoken(answer).filter(({ findings }) => findings.length > 0);
  const table =
    sections.filter(({ verdict, isLead }, index) => verdict || isLead || index === 0).flatMap(tablesOf)[0] ?? variants;
  const [first, ...findings] = sections.flatMap(findingBlocks);
  const notes = answer.notes.map((note, index) => ({
    lines: clipped(`Note: ${note}`, ''),
    rank: index < 2 ? 0.7 : 2.5,
  }));
  const blocks: Block[] = [first, table && { lines: briefTable(table), rank: 0.1 }, ...findings, ...notes].filter(
    Boolean,
  );
  const kept = new Set<Block>();
  const linesOf = (): string[] =>
    blocks
      .filter((block) => kept.has(block))
      .flatMap((block, index, all) => {
        const isHeaded = all.slice(0, index).some(({ heading }) => heading === block.heading);
        return block.heading === undefined || isHeaded ? block.lines : [block.heading, ...block.lines];
      });
  // The title and the last line take two.
  for (const block of blocks.toSorted((one, other) => one.rank - other.rank)) {
    kept.add(block);
    if (linesOf().length > MOST_LINES - 2) kept.delete(block);
  }
  const unsaid = notes.filter((note) => !kept.has(note)).length;
  const rest = unsaid > 0 ? `${counted(unsaid, 'more note')} and the rest` : 'the rest';
  const last = `Wrote ${files.join(', ')}. Add --verbose to print ${rest}.`;
  return [oneLine(`${answer.name} (${answer.extent})`), ...linesOf(), oneLine(last)].join('\n');
}

/** Each leading section gets its first sentence in before any gets a third. A warning goes before them all. */
function findingBlocks(section: Section, position: number): Block[] {
  const { findings, verdict, isLead } = section;
  const start = position === 0 ? 0 : verdict || isLead ? 0.8 : 2.6;
  return findings.map((text, index) => ({
    heading: headingOf(section),
    lines: clipped(text, '- '),
    rank: text.startsWith('Warning') ? 0.5 : start + index * (position === 0 ? 0.75 : 1),
  }));
}

function clipped(text: string, bullet: string): string[] {
  const lines = wrapped(text, bullet);
  const most = MOST_LINES_OF_A_SENTENCE;
  return lines.length <= most ? lines : [...lines.slice(0, most - 1), `${lines[most - 1]} …`];
}

/** Its intervals go where they would not fit. */
function briefTable({ title, head, rows }: Table): string[] {
  const isLong = rows.length > MOST_ROWS;
  // A table that goes by number is sampled along its length. Any other has its chief rows first.
  const isNumbered = rows.every(([entry], index) => /^\d+$/.test(String(entry)) && entry !== rows[index - 1]?.[0]);
  const spaced = Array.from(
    { length: THINNED_ROWS },
    (_, nth) => rows[Math.round((nth * (rows.length - 1)) / (THINNED_ROWS - 1))],
  );
  const shown = !isLong ? rows : isNumbered ? spaced : rows.slice(0, MOST_ROWS);
  const whole = gridLines({ head, rows: shown });
  const bare = shown.map((row) => row.map((entry) => (typeof entry === 'string' ? entry : entry.value)));
  const lines = whole.every((line) => stringWidth(line) <= WIDTH) ? whole : gridLines({ head, rows: bare });
  return [GAP + oneLine(isLong ? `${title} (${shown.length} of ${fixed(rows.length)} rows)` : title), ...lines];
}

/** For a kind whose findings have no table of their own: as many metrics as fit. */
function variantsTable(cells: readonly ResultCell[]): Table {
  const [metrics] = batchesOf(cells);
  return { kind: 'table', title: 'The variants', ...estimatesGrid(cells, metrics, false) };
}

function wrapped(text: string, bullet: string): string[] {
  const lines = wrapAnsi(oneLine(text), WIDTH - GAP.length).split('\n');
  return lines.map((line, index) => (index === 0 ? bullet : GAP) + line);
}

/** Metrics that do not fit across the page go on in another table below. */
function batchesOf(cells: readonly ResultCell[]): string[][] {
  const fits = (metrics: readonly string[]): boolean =>
    gridLines(estimatesGrid(cells, metrics)).every((line) => stringWidth(line) <= WIDTH);
  const batches: string[][] = [];
  for (const metric of metricsOf(cells)) {
    const batch = batches.at(-1);
    if (batch && (cells.length === 1 || fits([...batch, metric]))) batch.push(metric);
    else batches.push([metric]);
  }
  return batches;
}

function estimateLines(cells: readonly ResultCell[]): string[][] {
  const [{ part }] = cells;
  return batchesOf(cells).map((metrics, index) => [
    ...(part === undefined || index > 0 ? [] : [oneLine(part)]),
    ...gridLines(estimatesGrid(cells, metrics)),
  ]);
}

export function gridLines({ head, rows }: Grid): string[] {
  const text = (entry: string | Written): string => oneLine(typeof entry === 'string' ? entry : inline(entry));
  const texts = [head, ...rows].map((row) => row.map(text));
  const widths = head.map((_, column) => Math.max(...texts.map((row) => stringWidth(row[column]))));
  const padded = (one: string, column: number): string => one + ' '.repeat(widths[column] - stringWidth(one));
  return texts.map((row) => (GAP + row.map(padded).join(GAP)).trimEnd());
}
