import './zod-settings.js';
import { Command, CommanderError } from 'commander';
import { printable } from '../report/text.js';
import { Interruption } from '../runner/interruption.js';
import { isInputError } from '../scenario/problem.js';
import { Exit } from './exit.js';
import { addImportCommand } from './import.js';
import { addInitCommand } from './init.js';
import { wholeNumber } from './options.js';
import { addPreviewCommand } from './preview.js';
import { runCommand } from './run.js';
import { scenarioCommand, withPlugins } from './scenario-command.js';
import { shardOption } from './shard.js';
import { addUiCommand } from './ui.js';
import { validateCommand } from './validate.js';
import { VERSION } from './version.js';
import { addWorkbenchCommands } from './workbench/commands.js';

const program = new Command('perilous')
  .description('A Monte Carlo balance simulator for d20 tabletop combat')
  .version(VERSION)
  .exitOverride();

scenarioCommand(program, 'run', 'run scenarios, print a summary and write reports')
  .argument('<path...>', 'scenario files, folders, or shipped scenarios by name')
  .option('--out <dir>', 'where reports go (default: reports, or nowhere with --json)')
  .option('--shard <i/n>', 'play only share I of N, and write it for merge', shardOption)
  .action(runCommand);

withPlugins(program.command('merge'))
  .description('join the shards of a run, and write its reports')
  .argument('<file...>', 'every file that run --shard wrote, or a folder of them')
  .option('--out <dir>', 'where reports go (default: reports, or nowhere with --json)')
  .option('--json', 'print only JSON, one line for each scenario')
  .action(async (files, options) => (await import('./merge.js')).mergeCommand(files, options));

scenarioCommand(program, 'check', 'hold scenarios against their bands and a baseline; here --runs caps the trials')
  .argument('<path...>', 'scenario files, folders, or shipped scenarios by name')
  .option('--baseline <file>', 'the baseline (default: perilous-baseline.json)')
  .option('--update', 'measure the scenarios and write the baseline')
  .option('--results <file>', 'judge the JSON of a finished or merged run, and play nothing')
  .option('--out <dir>', 'also write the verdict there as JSON, JUnit XML and Markdown')
  .action(async (paths, options) => (await import('./check.js')).checkCommand(paths, options));

addWorkbenchCommands(program);
addImportCommand(program);
addUiCommand(program);
addPreviewCommand(program);
addInitCommand(program);

scenarioCommand(program, 'validate', 'check scenarios without running them')
  .argument('<path...>', 'scenario files, folders, or shipped scenarios by name')
  .action(validateCommand);

scenarioCommand(program, 'replay', 'show one trial, roll by roll')
  .argument('<file>', 'a scenario file, or a shipped scenario by name')
  .requiredOption('--trial <n>', 'which trial, from 0', wholeNumber)
  .option('--part <name>', 'which part')
  .option('--cell <n>', 'which combination of the sweep, from 0', wholeNumber)
  .option('--variant <name>', 'which variant')
  .option('--map', 'draw the map at the start and after each round')
  .action(async (file, options) => (await import('./replay.js')).replayCommand(file, options));

scenarioCommand(program, 'odds', "one attack's exact chance to hit and mean damage")
  .argument('<file>', 'a scenario file, or a shipped scenario by name')
  .requiredOption('--attacker <name>', 'who attacks')
  .requiredOption('--target <name>', 'who is attacked')
  .option('--attack <name>', "which attack (default: the attacker's first)")
  .action(async (file, options) => (await import('./odds.js')).oddsCommand(file, options));

scenarioCommand(program, 'rules', 'list each rule with its settings and what set them, or how often each fired')
  .argument('[path...]', 'scenarios, folders, rule files or packs (default: the packs)')
  .option('--coverage', 'count how often each rule fires in a few trials of these scenarios')
  .action(async (paths, options) => (await import('./rules.js')).rulesCommand(paths, options));

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', ({ code }: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. The reports and the exit code are still wanted.
    if (code === 'EPIPE' || stream === process.stderr) return;
    console.error(`The run failed: standard output cannot be written (${code})`);
    process.exit(Exit.RunFailed);
  });
}

function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? Exit.Done : Exit.BadInput;
  } else if (error instanceof Interruption) {
    console.error('Interrupted.');
    process.exitCode = Exit.Interrupted;
  } else {
    const isInput = isInputError(error);
    console.error(
      printable(isInput ? error.message : `The run failed: ${error instanceof Error ? error.message : error}`),
    );
    process.exitCode = isInput ? Exit.BadInput : Exit.RunFailed;
  }
}

/** The launcher waits for this, since a script has no top-level await. */
export const finished: Promise<unknown> = program.parseAsync().catch(reportFailure);
