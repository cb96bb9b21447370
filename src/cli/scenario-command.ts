import type { Command } from 'commander';
import { wholeNumber } from './options.js';

/** A command with the options that all who read scenarios share. */
export function scenarioCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--runs <n>', "trials for each cell, in place of the file's", wholeNumber)
    .option('--seed <text>', "the seed, in place of the file's")
    .option('--set <path=value>', 'change one key; may be repeated', (text: string, sofar: string[] = []) => [
      ...sofar,
      text,
    ])
    .option('--workers <n>', 'worker threads for a run (default: one for each core)', wholeNumber)
    .option('--json', 'print only JSON, one line for each scenario');
}
