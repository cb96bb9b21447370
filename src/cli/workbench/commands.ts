import type { Command } from 'commander';
import { wholeNumber } from '../options.js';
import { scenarioCommand } from '../scenario-command.js';
import { rangeOption, repeated, targetOption } from './flags.js';

export function addWorkbenchCommands(program: Command): void {
  question(program, 'compare', 'play one scenario on the same dice under each of several rule sets')
    .requiredOption('--rules <layers>', 'packs and rule files, joined with commas; give the base first', repeated)
    .action(async (path, options) => (await import('./answers.js')).compareCommand(path, options));

  aboutOneCell(question(program, 'tune', 'find the value of a numeric path that meets a target'))
    .requiredOption('--vary <path=low..high>', 'the path, and the range to search', rangeOption)
    .requiredOption('--target <metric=value>', 'such as any_death=10%, or dead=rules:3.5e to match those', targetOption)
    .option('--write <file>', 'write the rules, with the tuned setting, as a rule file')
    .option('--force', 'let --write replace a file')
    .action(async (path, options) => (await import('./answers.js')).tuneCommand(path, options));

  aboutOneCell(question(program, 'weights', 'rank what each rule and statistic is worth'))
    .option('--metric <name>', 'what to weigh them by (default: win, for a fight)')
    .action(async (path, options) => (await import('./answers.js')).weightsCommand(path, options));
}

function question(program: Command, name: string, description: string): Command {
  return scenarioCommand(program, name, description)
    .argument('<file>', 'a scenario file, or a shipped scenario by name')
    .option('--out <dir>', 'where reports go (default: reports, or nowhere with --json)');
}

function aboutOneCell(command: Command): Command {
  return command
    .option('--part <name>', 'which part')
    .option('--cell <n>', 'which combination of the sweep, from 0', wholeNumber)
    .option('--variant <name>', 'which variant');
}
