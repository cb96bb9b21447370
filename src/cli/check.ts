import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gateJunit } from '../report/gate/junit.js';
import { gateMarkdown } from '../report/gate/markdown.js';
import { gateText } from '../report/gate/terminal.js';
import { oneLine } from '../report/text.js';
import { refuse } from '../scenario/problem.js';
import { type Baseline, baselineText, parseBaseline } from '../study/gate/baseline.js';
import { checkSuite, type Gate, hasBands } from '../study/gate/check.js';
import { type ScenarioVerdict, type Verdict, worstOf } from '../study/gate/finding.js';
import type { Subject } from '../study/gate/sampler.js';
import { measureBaseline } from '../study/gate/update.js';
import { DEFAULT_BASELINE, VERDICT_STEM } from './check-files.js';
import { Exit } from './exit.js';
import { type GateOptions, loadSubjects, withGate } from './gate.js';
import { readDocuments } from './stored-files.js';
import { requireWritable, writeWhole } from './write.js';

const EXITS: Readonly<Record<Verdict, Exit>> = { pass: Exit.Done, fail: Exit.CheckFailed, undecided: Exit.Undecided };

interface CheckOptions extends GateOptions {
  readonly baseline?: string;
  readonly update?: boolean;
  readonly out?: string;
}

interface Outcome {
  readonly verdicts: readonly ScenarioVerdict[];
  readonly remarks: readonly string[];
}

export async function checkCommand(paths: string[], options: CheckOptions): Promise<void> {
  for (const flag of ['out', 'baseline'] as const)
    if (options[flag] === '') refuse({ file: `--${flag}` }, 'cannot be empty');
  const subjects = loadSubjects(paths, options);
  const file = options.baseline ?? DEFAULT_BASELINE;
  const { out } = options;
  const outputs = out === undefined ? [] : ['json', 'xml', 'md'].map((end) => join(out, `${VERDICT_STEM}.${end}`));
  for (const output of outputs) requireWritable(output, '; choose another folder with --out');
  if (options.update) requireWritable(file);
  // An update reads the old file too, so that it never overwrites one that is no baseline.
  const isRequired = options.baseline !== undefined && !options.update;
  const baseline = isRequired || existsSync(file) ? parseBaseline(readDocuments(file)[0], file) : null;
  const { verdicts, remarks } = await withGate(subjects, options, (gate) =>
    (options.update ? update : check)(subjects, baseline, file, gate),
  );
  const json = verdicts.map((verdict) => JSON.stringify(verdict)).join('\n');
  console.log(options.json ? json : gateText(verdicts, remarks));
  if (options.json) for (const remark of remarks) console.error(oneLine(remark));
  const texts = [`${json}\n`, gateJunit(verdicts), gateMarkdown(verdicts, remarks)];
  writeWhole(...outputs.map((output, index) => [output, texts[index]] as const));
  process.exitCode = EXITS[worstOf(verdicts)];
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
    ...(worstOf(verdicts) === 'undecided'
      ? ['A value is too near its limit for these trials. More (--runs) may settle it.']
      : []),
  ];
  return { verdicts, remarks };
}

async function update(subjects: readonly Subject[], old: Baseline | null, file: string, gate: Gate): Promise<Outcome> {
  const { baseline, verdicts } = await measureBaseline(subjects, gate);
  writeWhole([file, baselineText(baseline)]);
  const dropped = Object.keys(old?.scenarios ?? {}).filter((id) => !Object.hasOwn(baseline.scenarios, id));
  const remarks = [
    `Wrote ${file}. An update does not check the bands.`,
    ...dropped.map((id) => `Dropped the scenario ${id} from the baseline.`),
    ...(worstOf(verdicts) === 'undecided'
      ? ['Raise the cap with --runs, or widen the tolerances under "expect".']
      : []),
  ];
  return { verdicts, remarks };
}
