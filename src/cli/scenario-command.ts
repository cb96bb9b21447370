import { type Command, Option } from 'commander';
import { FALLBACKS, usePlugins } from '../runner/pool.js';
import { fraction, repeated, wholeNumber } from './options.js';

/** The commands that play trials for as long as the user likes. */
const MEASURING = ['run', 'compare', 'tune', 'weights'];

/** A command with the options that all who read scenarios share. */
export function scenarioCommand(program: Command, name: string, description: string): Command {
  const measures = MEASURING.includes(name);
  const precision = new Option(
    '--precision <margin>',
    'play until every rate is known this closely; --runs then caps it',
  );
  const command = program
    .command(name)
    .description(description)
    .option('--runs <n>', "trials for each cell, in place of the file's", wholeNumber)
    .addOption(precision.argParser(fraction).hideHelp(!measures))
    .option('--seed <text>', "the seed, in place of the file's")
    .option('--set <path=value>', 'change one key; may be repeated', repeated)
    .option('--workers <n>', 'worker threads for a run (default: one for each core)', wholeNumber)
    .option('--json', 'print only JSON, one line for each scenario');
  withPlugins(command);
  if (measures)
    return command
      .option('--styles', 'play again under the other tactics styles, and warn of any flip')
      .option('--verbose', 'print every finding, table and note, and not only the summary')
      .on('option:verbose', () =>
        FALLBACKS.subscribe((reason) => console.error(`Fell back to JavaScript, which is slower: ${reason}`)),
      );
  return command.hook('preAction', () => {
    if (command.opts().precision !== undefined)
      console.error(`--precision does nothing for ${name}; it is for ${MEASURING.join(', ')}`);
  });
}

/** Code runs only from this flag, and never because a file names it. */
export function withPlugins(command: Command): Command {
  return command
    .option('--plugin <file>', 'run this JavaScript module, for its effects and tactics; may be repeated', repeated)
    .hook('preAction', () => usePlugins(command.opts().plugin));
}

export function withOut(command: Command): Command {
  return command.option('--out <dir>', 'where reports go (default: reports, or nowhere with --json)');
}

export function aboutOneCell(command: Command): Command {
  return command
    .option('--part <name>', 'which part')
    .option('--cell <n>', 'which combination of the sweep, from 0', wholeNumber)
    .option('--variant <name>', 'which variant');
}

type OnDemand = typeof import('./commands/on-demand.js');

/** An action whose code is loaded only when it is run. */
export function onDemand<Name extends keyof OnDemand>(name: Name): (...args: unknown[]) => Promise<void> {
  return async (...args) => Reflect.apply((await import('./commands/on-demand.js'))[name], null, args);
}
