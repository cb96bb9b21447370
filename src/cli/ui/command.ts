import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../report/text.js';
import { findScenarios, readable, readBytes, soleScenario } from '../../scenario/files.js';
import { LIMITS } from '../../scenario/limits.js';
import { refuse } from '../../scenario/problem.js';
import { decode } from '../../scenario/text.js';
import { fragmentOf } from '../../ui/keeping/link.js';
import { INDEX_PAGE } from '../output-folder.js';
import type { UiOptions } from '../ui.js';
import { requireWritable, writeWhole } from '../write.js';
import { addressOf, listen } from './server.js';
import { GENERATOR, PAGE } from './site.js';

export async function uiCommand(file: string | undefined, options: UiOptions): Promise<void> {
  if (options.export !== undefined) {
    if (file !== undefined) refuse({ file }, 'cannot go into an exported page; open it there, and copy its link');
    exportSite(options.export);
    return;
  }
  const fragment = file === undefined ? '' : await fragmentOf(textOf(file));
  const address = addressOf(await listen(PAGE, options.port)) + fragment;
  console.log(`Plan your encounter at ${address}\nPress Ctrl+C to stop. Your work stays in the browser.`);
  if (options.open && process.stdout.isTTY) openBrowser(address);
}

function textOf(argument: string): string {
  const found = findScenarios(argument, () => {});
  const { path } = soleScenario(found, argument);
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

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    darwin: ['open'],
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
  };
  const [program, ...flags] = openers[process.platform] ?? ['xdg-open'];
  spawn(program, [...flags, address], { detached: true, stdio: 'ignore' })
    .on('error', () => console.error('No browser could be started, so open that address yourself.'))
    .unref();
}
