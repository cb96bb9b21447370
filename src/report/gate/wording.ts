import type { CellMove } from '../../study/gate/finding.js';
import { type CellVerdict, type Finding, type ScenarioVerdict, worstOf } from '../../study/gate/finding.js';
import type { SettingChange } from '../../study/gate/settings.js';
import { severityOf } from '../../study/gate/tolerance.js';
import { distinct } from '../collections.js';
import { unitOf } from '../numbers.js';
import { oneLine } from '../text.js';
import { counted, listedUpTo } from '../words.js';

export const VERDICT_WORDS: Readonly<Record<Finding['verdict'], string>> = {
  pass: 'pass',
  fail: 'FAIL',
  undecided: "CAN'T DECIDE",
  unwatched: 'not watched',
};

const MOST_CHANGES = 20;
const LONGEST_VALUE = 80;

/** A chance or a share is a percentage. */
export function figure(metric: string, value: number | null | undefined): string {
  if (value === null || value === undefined) return 'none';
  if (unitOf(metric) !== 'percent') return String(Number(value.toPrecision(4)));
  return `${Number(Math.abs(value) < 0.01 ? (100 * value).toPrecision(2) : (100 * value).toFixed(1))}%`;
}

/** The size of a difference. That of two percentages is in points. */
export function gapText(metric: string, gap: number): string {
  return figure(metric, Number(gap.toPrecision(3))).replace('%', ' points');
}

export function limitsOf({ metric, tolerance, min, max }: Finding): string[] {
  return [
    ...(min === undefined ? [] : [`min ${figure(metric ?? '', min)}`]),
    ...(max === undefined ? [] : [`max ${figure(metric ?? '', max)}`]),
    ...(tolerance === undefined ? [] : [`tolerance ${gapText(metric ?? '', tolerance)}`]),
  ];
}

export function findingText(finding: Finding): string {
  const { metric, old, runs, note } = finding;
  if (metric === null) return note ?? '';
  const limits = [...limitsOf(finding), ...(runs === undefined ? [] : [counted(runs, 'trial')])];
  const values = `${old === undefined ? '' : `was ${figure(metric, old)}, `}is ${figure(metric, finding.new)}`;
  return `${metric} ${values}${limits.length > 0 ? ` (${limits.join(', ')})` : ''}${note ? `: ${note}` : ''}`;
}

function changeText(change: SettingChange): string {
  const shown = (value: unknown): string => {
    const text = value === null ? 'not set' : JSON.stringify(value);
    return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text;
  };
  return `changed: ${change.setting} was ${shown(change.old)}, is ${shown(change.new)}`;
}

export function changeLines(changes: readonly SettingChange[]): string[] {
  // A later release has many settings that the baseline lacks, and they would bury what the user changed.
  const added = changes.filter(({ setting, old }) => old === null && setting.startsWith('rules.'));
  const isFlood = added.length > MOST_CHANGES;
  const listed = isFlood ? changes.filter((change) => !added.includes(change)) : changes;
  return [
    ...listed.slice(0, MOST_CHANGES).map(changeText),
    ...(listed.length > MOST_CHANGES ? [`and ${counted(listed.length - MOST_CHANGES, 'more change')}`] : []),
    ...(isFlood ? [`${counted(added.length, 'rule setting')} that the baseline lacks; --json lists them`] : []),
  ];
}

/** All that a reader should hear of a cell. A plain pass has no lines. */
export function cellLines({ findings, changes, replay }: CellVerdict): string[] {
  const told = findings.filter(({ verdict, note }) => verdict !== 'pass' || note !== undefined);
  return [
    ...told.map((finding) => `${VERDICT_WORDS[finding.verdict]}: ${findingText(finding)}`),
    ...changeLines(changes),
    ...(replay === undefined ? [] : [`replay: ${replay}`]),
  ].map(oneLine);
}

/** All that a reader should hear of how a cell differs between two baselines, the worst first. */
export function moveLines({ note, shifts, changes }: CellMove): string[] {
  const moves = shifts
    .toSorted((one, other) => severityOf(other) - severityOf(one))
    .map(({ metric, old, new: now }) => `moved: ${metric} was ${figure(metric, old)}, is ${figure(metric, now)}`);
  return [...(note ? [note] : []), ...moves, ...changeLines(changes)].map(oneLine);
}

export function unexercisedLines(verdicts: readonly ScenarioVerdict[]): string[] {
  const ids = distinct(verdicts.flatMap(({ unexercised = [] }) => unexercised));
  const line = `Warning: ${listedUpTo(MOST_CHANGES, ids)} changed, but no scenario exercises ${ids.length > 1 ? 'them' : 'it'}. This check cannot vouch for that change.`;
  return ids.length === 0 ? [] : [oneLine(line)];
}

export function engineLines(verdicts: readonly ScenarioVerdict[]): string[] {
  const moved = verdicts.filter(({ engine }) => engine.old !== null && engine.old !== engine.new);
  return distinct(
    moved.map(({ engine }) => oneLine(`The engine version changed from ${engine.old} to ${engine.new}.`)),
  );
}

export function tallyLine(verdicts: readonly ScenarioVerdict[]): string {
  const findings = verdicts.flatMap(({ cells }) => cells).flatMap((cell) => cell.findings);
  const count = (wanted: Finding['verdict']): number => findings.filter(({ verdict }) => verdict === wanted).length;
  const counts = `${count('pass')} passed, ${count('fail')} failed, ${count('undecided')} undecided, ${count('unwatched')} not watched`;
  const moved = verdicts.flatMap((verdict) => verdict.moved ?? []).flatMap(({ shifts }) => shifts).length;
  const moves = verdicts.some((verdict) => verdict.moved) ? ` ${counted(moved, 'metric')} moved in the baseline.` : '';
  return `${VERDICT_WORDS[worstOf(verdicts)].toUpperCase()}: ${counts}.${moves}`;
}
