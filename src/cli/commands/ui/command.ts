import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import open from 'open';
import { printable } from '../../../report/text.js';
import { LIMITS } from '../../../scenario/limits.js';
import { readable, readBytes } from '../../../scenario/load/files.js';
import { decode } from '../../../scenario/load/text.js';
import { refuse } from '../../../scenario/problem.js';
import { oneScenario } from '../../../study/task.js';
import { fragmentOf } from '../../../ui/storage/link.js';
import { INDEX_PAGE } from '../../output/folder.js';
import { requireWritable, writeWhole } from '../../output/write.js';
import { addressOf, listen } from './server.js';
import { GENERATOR, PAGE } from './site.js';

export interface UiOptions {
  readonly port: number;
  readonly open: boolean;
  readonly export?: string;
}

const LONGEST_LINK = 2000;

export async function uiCommand(file: string | undefined, options: UiOptions): Promise<void> {
  if (options.export !== undefined) {
    if (file !== undefined) refuse({ file }, 'cannot go into an exported page; open it there, and copy its link');
    exportSite(options.export);
    return;
  }
  const fragment = file === undefined ? '' : await fragmentOf(textOf(file));
  // A long link would not fit on a command line, so a short one leads to it. Other users of the machine cannot guess that.
  const entrance = fragment.length > LONGEST_LINK ? { path: `/open-${randomUUID()}`, fragment } : undefined;
  const address = addressOf(await listen(PAGE, options.port, entrance)) + (entrance?.path.slice(1) ?? fragment);
  console.log(`Plan your encounter at ${address}\nPress Ctrl+C to stop. Your work stays in the browser.`);
  if (options.open && process.stdout.isTTY) await openBrowser(address);
}

function textOf(argument: string): string {
  const { path } = oneScenario(argument);
  return decode(path, readBytes(path, LIMITS.fileBytes));
}

function exportSite(folder: string): void {
  if (folder === '') refuse({ file: '--export' }, 'must name a folder');
  const path = join(folder, INDEX_PAGE);
  requireWritable(path);
  if (existsSync(path) && !readable(path, () => readFileSync(path, 'utf8')).includes(GENERATOR))
    refuse({ file: path }, 'is another page, and would be overwritten; choose another folder');
  writeWhole([path, PAGE]);
  console.log(printable(`Wrote ${path}. Open it in a browser, or put it on any web host.`));
}

async function openBrowser(address: string): Promise<void> {
  const complain = (): void => console.error('No browser could be started, so open that address yourself.');
  const opener = await open(address).catch(complain);
  opener?.on('error', complain).on('exit', (status) => status && complain());
}
