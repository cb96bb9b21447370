import type { Command } from 'commander';

import type { ImportOptions } from './command.js';

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('turn stat blocks, rosters and maps into a file that scenarios can include')
    .argument(
      '<file...>',
      'files or folders: 3.5e or 4e stat blocks, .dnd4e or .monster files, CSV or TSV rosters, a Universal VTT map',
    )
    .requiredOption('--out <file>', 'the file to write: YAML, or JSON if its name ends in .json')
    .option('--json', 'print only JSON')
    // The readers and their parsers would slow every other command's start.
    .action(async (paths: string[], options: ImportOptions) =>
      (await import('./command.js')).importCommand(paths, options),
    );
}
