import { lstatSync } from 'node:fs';
import type { Command } from 'commander';
import { gateText } from '../report/gate/terminal.js';
import { refuse } from '../scenario/problem.js';
import { baselineText } from '../study/gate/baseline.js';
import { REACH } from '../study/gate/check.js';
import { measureBaseline } from '../study/gate/update.js';
import { DEFAULT_BASELINE } from './check.js';
import { loadSubjects, withGate } from './gate.js';
import { wholeNumber } from './options.js';
import { STARTER_SCENARIO } from './starter.js';
import { writeText } from './stored-files.js';
import { plainWorkflow, SCENARIO_FOLDER, shardedWorkflow } from './workflow.js';

const SCENARIO = `${SCENARIO_FOLDER}/starter.yaml`;
const WORKFLOW = '.github/workflows/balance.yml';
/** GitHub's limit on the jobs of a matrix. */
const MOST_JOBS = 256;

interface InitOptions {
  readonly ci?: boolean;
  readonly shards?: number;
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a starter scenario')
    .option('--ci', 'also write a baseline and a GitHub Actions workflow')
    .option('--shards <n>', 'with --ci, spread the run over this many jobs', wholeNumber)
    .action(initCommand);
}

async function initCommand({ ci, shards }: InitOptions): Promise<void> {
  if (shards !== undefined && !ci) refuse({ file: '--shards' }, 'needs --ci');
  if (shards !== undefined && (shards < 1 || shards > MOST_JOBS))
    refuse({ file: '--shards' }, `must be from 1 to ${MOST_JOBS}`);
  for (const file of ci ? [DEFAULT_BASELINE, WORKFLOW] : [SCENARIO]) {
    if (isTaken(file)) refuse({ file }, 'already exists, and init overwrites nothing');
  }
  if (isTaken(SCENARIO)) console.log(`Kept ${SCENARIO}`);
  else create(SCENARIO, STARTER_SCENARIO);
  if (ci) await addGate(shards);
  else console.log(`Next: perilous run ${SCENARIO}`);
}

async function addGate(shards: number | undefined): Promise<void> {
  const subjects = loadSubjects([SCENARIO_FOLDER], {});
  const { baseline, verdicts } = await withGate(subjects, {}, (gate) => measureBaseline(subjects, gate));
  const cells = Object.values(baseline.scenarios).flatMap((scenario) => Object.values(scenario.cells));
  const runs = REACH * cells.reduce((most, cell) => Math.max(most, cell.runs), 0);
  create(DEFAULT_BASELINE, baselineText(baseline));
  create(WORKFLOW, shards === undefined ? plainWorkflow() : shardedWorkflow(shards, runs));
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

function create(file: string, content: string): void {
  writeText(file, content);
  console.log(`Wrote ${file}`);
}
