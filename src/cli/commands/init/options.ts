import type { Command } from 'commander';
import { BASES } from '../../../packs/packs.js';
import { fraction, repeated, wholeNumber } from '../../options.js';
import { onDemand } from '../../scenario-command.js';
import { MAPS } from './plan.js';
import { SCENARIO } from './workflow.js';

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
    .option('--rules <layers>', 'with --ci, gate these on the standard suite (default: each rule file found)', repeated)
    .option(
      '--widen <times>',
      'with --ci, multiply every tolerance (default: 5 on the standard suite, else 1)',
      fraction,
    )
    .option('--shards <n>', 'with --ci, spread the run over this many jobs', wholeNumber)
    .action(onDemand('initCommand'));
}
