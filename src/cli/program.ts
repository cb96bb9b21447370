import { Command, CommanderError } from 'commander';
import { printable } from '../report/text.js';
import { Interruption } from '../runner/interruption.js';
import { InputError } from '../scenario/problem.js';
import { VERSION } from '../study/version.js';
import { addImportCommand } from './commands/import/options.js';
import { addInitCommand } from './commands/init/options.js';
import { runCommand, shardOption } from './commands/run.js';
import { addUiCommand } from './commands/ui/options.js';
import { addWorkbenchCommands } from './commands/workbench/commands.js';
import { Exit } from './exit.js';
import { fraction, wholeNumber } from './options.js';
import { aboutOneCell, onDemand, scenarioCommand, withOut, withPlugins } from './scenario-command.js';

function commands(): Command {
  const program = new Command('perilous')
    .description('A Monte Carlo balance simulator for d20 tabletop combat')
    .version(VERSION)
    .exitOverride();

  withOut(scenarioCommand(program, 'run', 'run scenarios, print a summary and write reports'))
    .argument('<path...>', 'scenario files, folders, or shipped scenarios by name')

    .option('--shard <i/n>', 'play only share I of N, and write it for merge', shardOption)
    .action(runCommand);

  withOut(withPlugins(program.command('merge')))
    .description('join the shards of a run, and write its reports')
    .argument('<file...>', 'every file that run --shard wrote, or a folder of them')

    .option('--json', 'print only JSON, one line for each scenario')
    .option('--verbose', 'print every finding, table and note, and not only the summary')
    .action(onDemand('mergeCommand'));

  scenarioCommand(program, 'check', 'hold scenarios against their bands and a baseline; here --runs caps the trials')
    .argument('<path...>', 'scenario files, folders, or shipped scenarios by name')
    .option('--baseline <file>', 'the baseline (default: perilous-baseline.json)')
    .option('--update', 'measure the scenarios and write the baseline')
    .option('--against <file>', "also show how the baseline differs from this earlier one, such as the base branch's")
    .option(
      '--widen <times>',
      "multiply every tolerance; an update keeps this (default: the baseline's, or 1)",
      fraction,
    )
    .option('--results <file>', 'judge the JSON of a finished or merged run, and play nothing')
    .option('--out <dir>', 'also write the verdict there as JSON, JUnit XML and Markdown')
    .action(onDemand('checkCommand'));

  addWorkbenchCommands(program);
  addImportCommand(program);
  addUiCommand(program);
  program
    .command('preview')
    .description('draw a map, with its squares numbered')
    .argument('<file>', 'a scenario, a shipped scenario by name, or a map that import wrote')
    .action(onDemand('previewCommand'));
  addInitCommand(program);

  scenarioCommand(program, 'validate', 'check scenarios without running them')
    .argument('<path...>', 'scenario files, folders, or shipped scenarios by name')
    .action(onDemand('validateCommand'));

  aboutOneCell(scenarioCommand(program, 'replay', 'show one trial, roll by roll'))
    .argument('<file>', 'a scenario file, or a shipped scenario by name')
    .requiredOption('--trial <n>', 'which trial, from 0', wholeNumber)

    .option('--map', 'draw the map at the start and after each round')
    .action(onDemand('replayCommand'));

  scenarioCommand(program, 'odds', "one attack's exact chance to hit and mean damage")
    .argument('<file>', 'a scenario file, or a shipped scenario by name')
    .requiredOption('--attacker <name>', 'who attacks')
    .requiredOption('--target <name>', 'who is attacked')
    .option('--attack <name>', "which attack (default: the attacker's first)")
    .action(onDemand('oddsCommand'));

  scenarioCommand(program, 'rules', 'show which rules were changed and by what, or how often each fired')
    .argument('[path...]', 'scenarios, folders, rule files or packs (default: the packs)')
    .option('--verbose', 'list every rule with all its settings')
    .option('--coverage', 'count how often each rule fires in a few trials of these scenarios')
    .action(onDemand('rulesCommand'));
  return program;
}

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
    const isInput = error instanceof InputError;
    console.error(
      printable(isInput ? error.message : `The run failed: ${error instanceof Error ? error.message : error}`),
    );
    process.exitCode = isInput ? Exit.BadInput : Exit.RunFailed;
  }
}

/** Runs one command line, and sets the exit code. */
export async function main(words: readonly string[]): Promise<void> {
  await commands().parseAsync(words, { from: 'user' }).catch(reportFailure);
}
