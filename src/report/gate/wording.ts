import { type CellVerdict, type Finding, type ScenarioVerdict, worstOf } from '../../study/gate/finding.js';
import type { SettingChange } from '../../study/gate/settings.js';
import { distinct } from '../collections.js';
import { oneLine } from '../text.js';
import { counted } from '../words.js';

export const VERDICT_WORDS: Readonly<Record<Finding['verdict'], string>> = {
  pass: 'pass',
  fail: 'FAIL',
  undecided: "CAN'T DECIDE",
  unwatched: 'not watched',
};

const MOST_CHANGES = 20;
const LONGEST_VALUE = 80;

function figure(value: number | null | undefined): string {
  return value === null || value === undefined ? 'none' : String(Number(value.toPrecision(4)));
}

export function findingText(finding: Finding): string {
  const { metric, old, tolerance, min, max, runs, note } = finding;
  if (metric === null) return note ?? '';
  const limits = [
    ...(min === undefined ? [] : [`min ${min}`]),
    ...(max === undefined ? [] : [`max ${max}`]),
    ...(tolerance === undefined ? [] : [`tolerance ${figure(tolerance)}`]),
    ...(runs === undefined ? [] : [counted(runs, 'trial')]),
  ];
  const values = `${old === undefined ? '' : `was ${figure(old)}, `}is ${figure(finding.new)}`;
  return `${metric} ${values}${limits.length > 0 ? ` (${limits.join(', ')})` : ''}${note ? `: ${note}` : ''}`;
}

function changeText(change: SettingChange): string {
  const shown = (value: unknown): string => {
    const text = value === null ? 'not set' : JSON.stringify(value);
    return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text;
  };
  return `changed: ${change.setting} was ${shown(change.old)}, is ${shown(change.new)}`;
}

function changeLines(changes: readonly SettingChange[]): string[] {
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
  return `${VERDICT_WORDS[worstOf(verdicts)].toUpperCase()}: ${counts}.`;
}
