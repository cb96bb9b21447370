import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gateJunit } from '../../../report/gate/junit.js';
import { gateMarkdown } from '../../../report/gate/markdown.js';
import { gateText } from '../../../report/gate/terminal.js';
import { unexercisedLines } from '../../../report/gate/wording.js';
import { oneLine } from '../../../report/text.js';
import { listedUpTo } from '../../../report/words.js';
import { refuse } from '../../../scenario/problem.js';
import { type Baseline, baselineText, parseBaseline } from '../../../study/gate/baseline.js';
import { checkSuite, type Gate, hasBands } from '../../../study/gate/check.js';
import { type ScenarioVerdict, type Verdict, worstOf } from '../../../study/gate/finding.js';
import { withMoves } from '../../../study/gate/moves.js';
import type { Subject } from '../../../study/gate/subject.js';
import { withUnexercised } from '../../../study/gate/unexercised.js';
import { measureBaseline } from '../../../study/gate/update.js';
import { Exit } from '../../exit.js';
import { requireReplaceable } from '../../output/own-files.js';
import { requireWritable, writeResults, writeWhole } from '../../output/write.js';
import { readDocuments } from '../../stored-files.js';
import { DEFAULT_BASELINE, VERDICT_STEM } from './files.js';
import { type GateOptions, loadSubjects, requireWidening, withGate } from './gate.js';
import { RULE_FOLDERS, unusedRuleFiles } from './rule-files.js';

const EXITS: Readonly<Record<Verdict, Exit>> = { pass: Exit.Done, fail: Exit.CheckFailed, undecided: Exit.Undecided };

interface CheckOptions extends GateOptions {
  readonly baseline?: string;
  readonly against?: string;
  readonly update?: boolean;
  readonly out?: string;
}

interface Outcome {
  readonly verdicts: readonly ScenarioVerdict[];
  readonly remarks: readonly string[];
  /** The one that is now in the file. */
  readonly baseline: Baseline | null;
}

const MOST_NAMED = 5;

export async function checkCommand(paths: string[], options: CheckOptions): Promise<void> {
  for (const flag of ['out', 'baseline', 'against'] as const)
    if (options[flag] === '') refuse({ file: `--${flag}` }, 'cannot be empty');
  requireWidening(options.widen);
  const subjects = loadSubjects(paths, options);
  const file = options.baseline ?? DEFAULT_BASELINE;
  const { out } = options;
  const outputs = out === undefined ? [] : ['json', 'xml', 'md'].map((end) => join(out, `${VERDICT_STEM}.${end}`));
  for (const output of outputs) requireWritable(output, '; choose another folder with --out');
  for (const output of outputs) requireReplaceable(output);
  if (options.update) requireWritable(file);
  // An update reads the old file too, so that it never overwrites one that is no baseline.
  const isRequired = options.baseline !== undefined && !options.update;
  const read = (path: string): Baseline => parseBaseline(readDocuments(path)[0], path);
  const baseline = isRequired || existsSync(file) ? read(file) : null;
  const isUpdate = options.update && !subjects.some(({ doubt }) => doubt);
  const earlier = options.against === undefined ? (isUpdate ? baseline : null) : read(options.against);
  const widen = options.widen ?? baseline?.widen ?? 1;
  const outcome = await withGate(subjects, { ...options, widen }, (gate) =>
    isUpdate ? update(subjects, file, gate) : check(subjects, baseline, file, gate),
  );
  const moved = earlier
    ? withMoves(outcome.verdicts, earlier, outcome.baseline ?? { ...earlier, scenarios: {} })
    : outcome.verdicts;
  const verdicts = withUnexercised(moved, subjects);
  const remarks = [
    ...outcome.remarks,
    ...wideningRemarks(widen, earlier ?? baseline),
    ...unusedRemarks(paths, subjects),
  ];
  const json = verdicts.map((verdict) => JSON.stringify(verdict)).join('\n');
  console.log(options.json ? json : gateText(verdicts, remarks));
  if (options.json) for (const remark of [...unexercisedLines(verdicts), ...remarks]) console.error(oneLine(remark));
  const texts = [`${json}\n`, gateJunit(verdicts), gateMarkdown(verdicts, remarks)];
  writeResults(...outputs.map((output, index) => [output, texts[index]] as const));
  process.exitCode = EXITS[worstOf(verdicts)];
}

function wideningRemarks(widen: number, earlier: Baseline | null): string[] {
  const before = earlier ? (earlier.widen ?? 1) : widen;
  const change = before === widen ? '' : `, where it was ${before}`;
  return widen === 1 && before === 1 ? [] : [`Every tolerance is multiplied by ${widen}${change}.`];
}

function unusedRemarks(paths: readonly string[], subjects: readonly Subject[]): string[] {
  const unused = unusedRuleFiles(
    [...RULE_FOLDERS, ...paths],
    subjects.map(({ plan }) => plan),
  );
  const names = listedUpTo(MOST_NAMED, unused);
  return unused.length === 0 ? [] : [`No scenario uses ${names}, so no change there is checked.`];
}

async function check(
  subjects: readonly Subject[],
  baseline: Baseline | null,
  file: string,
  gate: Gate,
): Promise<Outcome> {
  if (baseline === null && !subjects.some(({ plan }) => plan.cells.some(hasBands)))
    refuse({ file }, 'does not exist, and no scenario has a band under "expect"; write a baseline with --update');
  const verdicts = await checkSuite(subjects, baseline, gate);
  const findings = verdicts.flatMap(({ cells }) => cells).flatMap((cell) => cell.findings);
  const hasMoved = findings.some(({ test, verdict }) => test === 'baseline' && verdict === 'fail');
  const remarks = [
    ...(baseline === null ? [`There is no ${file}, so only the bands were checked.`] : []),
    ...(hasMoved ? ['If the change is meant, run this again with --update and commit the baseline.'] : []),
    ...(worstOf(verdicts) === 'undecided' && !subjects.some(({ doubt }) => doubt)
      ? ['A value is too near its limit for these trials. More (--runs) may settle it.']
      : []),
  ];
  return { verdicts, remarks, baseline };
}

async function update(subjects: readonly Subject[], file: string, gate: Gate): Promise<Outcome> {
  const { baseline, verdicts } = await measureBaseline(subjects, gate);
  writeWhole([file, baselineText(baseline)]);
  const remarks = [
    `Wrote ${file}. An update does not check the bands.`,

    ...(worstOf(verdicts) === 'undecided'
      ? ['Raise the cap with --runs, or widen the tolerances, under "expect" or with --widen.']
      : []),
  ];
  return { verdicts, remarks, baseline };
}
