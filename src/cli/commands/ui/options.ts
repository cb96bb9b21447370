import { type Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../../options.js';
import type { UiOptions } from './command.js';

/** Browsers keep saved work by address, so the port must be the same from one day to the next. */
const DEFAULT_PORT = 20020;
const LAST_PORT = 65535;

function portNumber(text: string): number {
  const port = wholeNumber(text);
  if (port > LAST_PORT) throw new InvalidArgumentError(`It must be at most ${LAST_PORT}.`);
  return port;
}

export function addUiCommand(program: Command): void {
  program
    .command('ui')
    .description('plan an encounter in a browser page')
    .argument('[file]', 'a scenario file, or a shipped scenario by name, to open a copy of')
    .option('--port <n>', 'the port on this machine, or 0 for any free one', portNumber, DEFAULT_PORT)
    .option('--no-open', 'only print the address')
    .addOption(
      new Option('--export <dir>', 'write the page there as a static site, and serve nothing').conflicts('port'),
    )
    .action(async (file: string | undefined, options: UiOptions) => {
      const { uiCommand } = await import('./command.js');
      await uiCommand(file, options);
    });
}
