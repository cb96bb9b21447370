import type { Finding, ScenarioVerdict } from '../../study/gate/finding.js';
import type { SettingChange } from '../../study/gate/settings.js';
import { severityOf } from '../../study/gate/tolerance.js';
import { distinct } from '../collections.js';
import { MISSING, signed } from '../numbers.js';
import { oneLine } from '../text.js';
import { counted } from '../words.js';
import {
  changeLines,
  engineLines,
  figure,
  findingText,
  gapText,
  limitsOf,
  tallyLine,
  unexercisedLines,
  VERDICT_WORDS,
} from './wording.js';

/** GitHub drops a summary of more than 1 MiB, and a character here takes at most three bytes. */
const MOST_CHARACTERS = 340_000;
/** The rest of a table is folded away. */
const MOST_OPEN_ROWS = 20;

interface Row extends Omit<Finding, 'test' | 'verdict'> {
  readonly metric: string;
  readonly place: string;
  /** More columns, of our own words. */
  readonly more: readonly string[];
}

/** A job summary, the worst first. Whatever a user wrote goes in code, where nothing is markup, a link or a mention. */
export function gateMarkdown(verdicts: readonly ScenarioVerdict[], remarks: readonly string[]): string {
  const preface = [...unexercisedLines(verdicts), ...engineLines(verdicts), ...remarks.map(oneLine)];
  const cells = verdicts.flatMap(({ scenario, cells }) =>
    cells.map((cell) => ({ ...cell, place: `${scenario}: ${cell.cell}` })),
  );
  const moves = verdicts.flatMap(({ scenario, moved = [] }) =>
    moved.map((move) => ({ ...move, place: `${scenario}: ${move.cell}` })),
  );
  const judged = (['fail', 'undecided'] as const).flatMap((wanted) => {
    const own = cells.filter(({ findings }) => findings.some(({ verdict }) => verdict === wanted));
    const found = own.flatMap(({ findings, place }) =>
      findings.filter(({ verdict }) => verdict === wanted).map((finding) => ({ ...finding, place })),
    );
    const rows = found.flatMap(({ metric, ...one }) =>
      metric === null
        ? []
        : { ...one, metric, more: [[...limitsOf({ ...one, metric }), ...(one.note ? [one.note] : [])].join(', ')] },
    );
    const unmatched = found.flatMap(({ metric, place, note }) => (metric === null ? `${place}: ${note}` : []));
    const worst = (place: string): number => Math.max(0, ...rows.filter((row) => row.place === place).map(severityOf));
    const replays = own
      .filter(({ verdict, replay }) => verdict === wanted && replay !== undefined)
      .sort((one, other) => worst(other.place) - worst(one.place))
      .map(({ replay = '' }) => replay);
    return titled(VERDICT_WORDS[wanted].toUpperCase(), [
      ...table(rows, ['Allowed']),
      ...code(unmatched),
      ...(replays.length > 0 ? ['To see a trial that shows it:', ...code(replays.slice(0, MOST_OPEN_ROWS))] : []),
    ]);
  });
  const shifts = moves.flatMap(({ place, shifts }) => shifts.map((shift) => ({ ...shift, place, more: [] })));
  const asides = cells.flatMap(({ findings, place }) =>
    findings
      .filter(({ verdict, note }) => verdict === 'unwatched' || (verdict === 'pass' && note !== undefined))
      .map((finding) => `${place}: ${VERDICT_WORDS[finding.verdict]}: ${findingText(finding)}`),
  );
  const blocks = [
    '## Balance check',
    `**${tallyLine(verdicts)}**`,
    ...code(preface),
    ...judged,
    ...titled('Accepted into the baseline', [
      ...table(shifts, []),
      ...code(moves.flatMap(({ place, note }) => (note ? `${place}: ${note}` : []))),
    ]),
    ...titled(
      'Changed settings',
      code(changeLines(distinctChanges([...cells, ...moves].flatMap(({ changes }) => changes)))),
    ),
    ...(asides.length > 0
      ? folded(`${counted(asides.length, 'metric')} not watched, or watched loosely`, code(asides))
      : []),
  ];
  const whole = `${blocks.join('\n\n')}\n`;
  if (whole.length <= MOST_CHARACTERS) return whole;
  const kept = whole.slice(0, whole.lastIndexOf('\n', MOST_CHARACTERS));
  return `${kept}\n\nThe rest is too long for a job summary. The JSON beside this file has it all.\n`;
}

function distinctChanges(changes: readonly SettingChange[]): SettingChange[] {
  return distinct(changes.map((change) => JSON.stringify(change))).map((text) => JSON.parse(text));
}

function titled(title: string, blocks: readonly string[]): string[] {
  return blocks.length === 0 ? [] : [`### ${title}`, ...blocks];
}

function code(lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [lines.map((line) => `    ${oneLine(line)}`).join('\n')];
}

function folded(summary: string, blocks: readonly string[]): string[] {
  return [`<details><summary>${summary}</summary>`, ...blocks, '</details>'];
}

/** A backtick would end the code, and a bar the column, so each gives way to its like. */
function inlineCode(text: string): string {
  return `\`${oneLine(text).replaceAll('`', "'").replaceAll('|', '¦')}\``;
}

function table(rows: readonly Row[], more: readonly string[]): string[] {
  const head = ['Scenario', 'Metric', 'Old', 'New', 'Difference', ...more];
  const lines = rows
    .toSorted((one, other) => severityOf(other) - severityOf(one))
    .map(({ place, metric, old, new: now, more: rest }) => [
      inlineCode(place),
      inlineCode(metric),
      old === undefined ? MISSING : figure(metric, old),
      figure(metric, now),
      typeof old === 'number' && typeof now === 'number' ? signed(gapText(metric, now - old)) : MISSING,
      ...rest,
    ]);
  const text = (some: readonly string[][]): string =>
    [head, head.map(() => '---'), ...some].map((line) => `| ${line.join(' | ')} |`).join('\n');
  const rest = lines.splice(MOST_OPEN_ROWS);
  return [
    ...(lines.length > 0 ? [text(lines)] : []),
    ...(rest.length > 0 ? folded(counted(rest.length, 'smaller shift'), [text(rest)]) : []),
  ];
}
