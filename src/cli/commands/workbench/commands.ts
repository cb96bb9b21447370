import type { Command } from 'commander';
import { fraction, repeated, wholeNumber } from '../../options.js';
import { aboutOneCell, onDemand, scenarioCommand, withOut, withPlugins } from '../../scenario-command.js';
import { rangeOption, targetOption } from './flags.js';

export function addWorkbenchCommands(program: Command): void {
  question(program, 'compare', 'play one scenario on the same dice under each of several rule sets')
    .requiredOption('--rules <layers>', 'packs and rule files, joined with commas; give the base first', repeated)
    .action(onDemand('compareCommand'));

  aboutOneCell(question(program, 'tune', 'find the value of a numeric path that meets a target'))
    .requiredOption('--vary <path=low..high>', 'the path, and the range to search', rangeOption)
    .requiredOption('--target <metric=value>', 'such as any_death=10%, or dead=rules:3.5e to match those', targetOption)
    .option('--write <file>', 'write the rules, with the tuned setting, as a rule file')
    .option('--force', 'let --write replace a file')
    .action(onDemand('tuneCommand'));

  aboutOneCell(question(program, 'weights', 'rank what each rule and statistic is worth'))
    .option('--metric <name>', 'what to weigh them by (default: win, for a fight)')
    .action(onDemand('weightsCommand'));

  wholeGame(program, 'impact', 'what house rules do to the whole game, on a standard suite of fights')
    .argument('<rules...>', 'rule files, shipped house rules, overlays or settings')
    .option('--base <layers>', 'what they are laid over (default: the base that they name or fit, 4e first)')
    .option('--levels <list>', 'party levels, such as 1,5,9 (default: six, across the whole range)', (text) =>
      text.split(',').map((one) => wholeNumber(one.trim())),
    )
    .option('--suite <folder>', 'play these scenarios in place of the standard suite')
    .option(
      '--precision <margin>',
      'play until every rate of a cell is known this closely; --runs then caps it',
      fraction,
    )
    .action(onDemand('impactCommand'));

  wholeGame(program, 'rate', "a monster's real level, or the most overrated and underrated of a bestiary")
    .argument('<file>', 'a scenario, or a file of creatures')
    .option('--creature <name>', 'which monster (default: all of them)')
    .option('--base <layers>', "the rules (default: the scenario's, or the monster's edition, or 4e)")
    .option('--role <name>', 'the stock monster to measure by (default: the one that it is most like)')
    .option('--rank <name>', 'minion, standard, elite or solo (default: its own)')
    .action(onDemand('rateCommand'));
}

/** These make their own fights, so no path can be set. */
function wholeGame(program: Command, name: string, description: string): Command {
  return withOut(withPlugins(program.command(name)))
    .description(description)
    .option('--runs <n>', 'trials for each fight', wholeNumber)
    .option('--seed <text>', 'the seed (default: 1)')
    .option('--workers <n>', 'worker threads (default: one for each core)', wholeNumber)
    .option('--json', 'print only JSON')
    .option('--verbose', 'print every finding, table and note, and not only the summary');
}

function question(program: Command, name: string, description: string): Command {
  return withOut(scenarioCommand(program, name, description)).argument(
    '<file>',
    'a scenario file, or a shipped scenario by name',
  );
}
