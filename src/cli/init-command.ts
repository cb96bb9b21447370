import { lstatSync } from 'node:fs';
import { gateText } from '../report/gate/terminal.js';
import { planScenario } from '../scenario/plan.js';
import { refuse } from '../scenario/problem.js';
import { Source } from '../scenario/source.js';
import { baselineText } from '../study/gate/baseline.js';
import { REACH } from '../study/gate/check.js';
import { measureBaseline } from '../study/gate/update.js';
import { DEFAULT_BASELINE } from './check-files.js';
import { loadSubjects, withGate } from './gate.js';
import { type InitOptions, SCENARIO } from './init.js';
import { type Answers, outlineOf } from './init-plan.js';
import { askAll } from './init-questions.js';
import { scenarioText } from './init-text.js';
import { STARTER_SCENARIO } from './starter.js';
import { plainWorkflow, SCENARIO_FOLDER, shardedWorkflow } from './workflow.js';
import { requireWritable, writeWhole } from './write.js';

const WORKFLOW = '.github/workflows/balance.yml';
/** GitHub's limit on the jobs of a matrix. */
const MOST_JOBS = 256;

export async function initCommand({ ci, shards, out, yes, ...answers }: InitOptions): Promise<void> {
  if (shards !== undefined && !ci) refuse({ file: '--shards' }, 'needs --ci');
  if (shards !== undefined && (shards < 1 || shards > MOST_JOBS))
    refuse({ file: '--shards' }, `must be from 1 to ${MOST_JOBS}`);
  if (out !== undefined && ci)
    refuse({ file: '--out' }, `cannot go with --ci, whose workflow checks ${SCENARIO_FOLDER}/`);
  if (out !== undefined && !/\.ya?ml$/i.test(out)) refuse({ file: '--out' }, 'must name a file that ends in .yaml');
  const scenario = out ?? SCENARIO;
  const isTold = Object.keys(answers).length > 0;
  for (const file of [...(ci ? [DEFAULT_BASELINE, WORKFLOW] : []), ...(isTold || !ci ? [scenario] : [])]) {
    if (isTaken(file)) refuse({ file }, 'already exists, and init overwrites nothing');
    requireWritable(file);
  }
  const asks = !isTold && !ci && !yes && process.stdin.isTTY && process.stdout.isTTY;
  if (isTaken(scenario)) console.log(`Kept ${scenario}`);
  else if (asks) create([scenario, checkedText(await askAll(process.stdin, process.stdout), scenario)]);
  else create([scenario, isTold ? checkedText(answers, scenario) : STARTER_SCENARIO]);
  if (ci) await addGate(shards);
  else console.log(`Next: perilous run ${scenario}`);
}

/** Refuses, before anything is written, a fight that could not be run, such as a crowd too big for its map. */
function checkedText(answers: Answers, file: string): string {
  const text = scenarioText(outlineOf(answers), file);
  planScenario({ ...new Source(file, text), locate: () => ({ file: 'init' }) }, file, [], () => null);
  return text;
}

async function addGate(shards: number | undefined): Promise<void> {
  const subjects = loadSubjects([SCENARIO_FOLDER], {});
  const { baseline, verdicts } = await withGate(subjects, {}, (gate) => measureBaseline(subjects, gate));
  const cells = Object.values(baseline.scenarios).flatMap((scenario) => Object.values(scenario.cells));
  const runs = REACH * cells.reduce((most, cell) => Math.max(most, cell.runs), 0);
  create(
    [DEFAULT_BASELINE, baselineText(baseline)],
    [WORKFLOW, shards === undefined ? plainWorkflow() : shardedWorkflow(shards, runs)],
  );
  console.log(gateText(verdicts, ['Next: add perilous to package.json, and commit these files with the lock file.']));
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
