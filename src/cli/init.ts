import type { Command } from 'commander';
import { type Answers, BASES, MAPS } from './init-plan.js';
import { wholeNumber } from './options.js';
import { SCENARIO_FOLDER } from './workflow.js';

export const SCENARIO = `${SCENARIO_FOLDER}/starter.yaml`;

export interface InitOptions extends Answers {
  readonly out?: string;
  readonly yes?: boolean;
  readonly ci?: boolean;
  readonly shards?: number;
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a commented scenario, from these flags or, on a terminal, from questions')
    .option('--edition <packs>', `${BASES.map(({ name }) => name).join(', ')}; overlays follow, as in 3.5e,injury`)
    .option('--party <heroes>', 'how many, or which: "fighter, 2 rogues" (default: 4)')
    .option('--level <n>', 'of the party and its opposition (default: 1)')
    .option('--opposition <monsters>', 'how many, or which: "2 brutes, elite soldier" (default: a standard fight)')
    .option('--map <preset>', MAPS.join(', '))
    .option('--out <file>', `the file to write (default: ${SCENARIO})`)
    .option('-y, --yes', 'ask nothing')
    .option('--ci', 'also write a baseline and a GitHub Actions workflow')
    .option('--shards <n>', 'with --ci, spread the run over this many jobs', wholeNumber)
    .action(async (options: InitOptions) => (await import('./init-command.js')).initCommand(options));
}
