import { lstatSync, readdirSync } from 'node:fs';
import { gateText } from '../../../report/gate/terminal.js';
import type { Runner } from '../../../runner/runner.js';
import { isScenario, readable } from '../../../scenario/load/files.js';
import { Source } from '../../../scenario/load/source.js';
import { planScenario } from '../../../scenario/plan.js';
import { refuse } from '../../../scenario/problem.js';
import { baselineText } from '../../../study/gate/baseline.js';
import { REACH } from '../../../study/gate/check.js';
import { measureBaseline } from '../../../study/gate/update.js';
import { perform } from '../../../study/task.js';
import { interruptSignal } from '../../interrupt.js';
import { requireWritable, writeWhole } from '../../output/write.js';
import { DEFAULT_BASELINE } from '../check/files.js';
import { loadSubjects, requireWidening, withGate } from '../check/gate.js';
import { RULE_FOLDERS, ruleFilesIn } from '../check/rule-files.js';
import { type Answers, outlineOf } from './plan.js';
import { askAll } from './questions.js';
import { STARTER_SCENARIO } from './starter.js';
import { gatedSets, gatedText, SUITE_WIDENING } from './suites.js';
import { scenarioText } from './text.js';
import { HOW_TO_INSTALL, plainWorkflow, SCENARIO, SCENARIO_FOLDER, shardedWorkflow } from './workflow.js';

export interface InitOptions extends Answers {
  readonly out?: string;
  readonly yes?: boolean;
  readonly ci?: boolean;
  readonly shards?: number;
  readonly rules?: readonly string[];
  readonly widen?: number;
}

const WORKFLOW = '.github/workflows/balance.yml';
/** GitHub's limit on the jobs of a matrix. */
const MOST_JOBS = 256;

export async function initCommand({ ci, shards, out, yes, rules, widen, ...answers }: InitOptions): Promise<void> {
  for (const [flag, value] of Object.entries({ shards, rules, widen }))
    if (value !== undefined && !ci) refuse({ file: `--${flag}` }, 'needs --ci');
  requireWidening(widen);
  if (shards !== undefined && (shards < 1 || shards > MOST_JOBS))
    refuse({ file: '--shards' }, `must be from 1 to ${MOST_JOBS}`);
  if (out !== undefined && ci)
    refuse({ file: '--out' }, `cannot go with --ci, whose workflow checks ${SCENARIO_FOLDER}/`);
  if (out !== undefined && !/\.ya?ml$/i.test(out)) refuse({ file: '--out' }, 'must name a file that ends in .yaml');
  const scenario = out ?? SCENARIO;
  const isTold = Object.keys(answers).length > 0;
  if (rules && isTold)
    refuse({ file: '--rules' }, 'gates the standard suite, and cannot go with flags that choose a fight');
  const gated = gatedSets(
    rules ?? (ci && !isTold && !hasScenarios() ? ruleFilesIn([...RULE_FOLDERS, SCENARIO_FOLDER]) : []),
  );
  const wanted = [...(ci ? [DEFAULT_BASELINE, WORKFLOW] : []), ...(isTold || !ci ? [scenario] : [])];
  for (const file of [...wanted, ...gated.map((one) => one.file)]) {
    if (isTaken(file)) refuse({ file }, 'already exists, and init overwrites nothing');
    requireWritable(file);
  }
  if (gated.length > 0) {
    const play = async (runner: Runner): Promise<void> => {
      for (const one of gated) create([one.file, await gatedText(one, runner)]);
    };
    await perform({ play }, {}, interruptSignal());
    return addGate(shards, widen ?? SUITE_WIDENING);
  }
  const asks = !isTold && !ci && !yes && process.stdin.isTTY && process.stdout.isTTY;
  if (isTaken(scenario)) console.log(`Kept ${scenario}`);
  else if (asks) create([scenario, checkedText(await askAll(process.stdin, process.stdout), scenario)]);
  else create([scenario, isTold ? checkedText(answers, scenario) : STARTER_SCENARIO]);
  if (ci) await addGate(shards, widen);
  else console.log(`Next: perilous run ${scenario}`);
}

/** Refuses, before anything is written, a fight that could not be run, such as a crowd too big for its map. */
function checkedText(answers: Answers, file: string): string {
  const text = scenarioText(outlineOf(answers), file);
  planScenario({ ...new Source(file, text), locate: () => ({ file: 'init' }) }, file, [], () => null);
  return text;
}

function hasScenarios(): boolean {
  const names = isTaken(SCENARIO_FOLDER) ? readable(SCENARIO_FOLDER, () => readdirSync(SCENARIO_FOLDER)) : [];
  return names.some((name) => /\.(ya?ml|json)$/i.test(name) && isScenario(`${SCENARIO_FOLDER}/${name}`));
}

async function addGate(shards: number | undefined, widen: number | undefined): Promise<void> {
  const subjects = loadSubjects([SCENARIO_FOLDER], {});
  const { baseline, verdicts } = await withGate(subjects, { widen }, (gate) => measureBaseline(subjects, gate));
  const cells = Object.values(baseline.scenarios).flatMap((scenario) => Object.values(scenario.cells));
  const runs = REACH * cells.reduce((most, cell) => Math.max(most, cell.runs), 0);
  create(
    [DEFAULT_BASELINE, baselineText(baseline)],
    [WORKFLOW, shards === undefined ? plainWorkflow() : shardedWorkflow(shards, runs)],
  );
  console.log(gateText(verdicts, [`Next: ${HOW_TO_INSTALL}; and commit all these files with the lock file.`]));
}

/** A link that leads nowhere counts too. */
function isTaken(file: string): boolean {
  try {
    return lstatSync(file) !== undefined;
  } catch {
    return false;
  }
}

function create(...files: readonly (readonly [string, string])[]): void {
  writeWhole(...files);
  for (const [file] of files) console.log(`Wrote ${file}`);
}
