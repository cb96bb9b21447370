import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import type { ScenarioFile } from '../../scenario/load/files.js';
import { refuse } from '../../scenario/problem.js';
import type { Slot } from '../../study/shards/slot.js';
import { requireReplaceable } from './own-files.js';
import { makeFolder, probe } from './write.js';

export interface OutputOptions {
  readonly json?: boolean;
  readonly out?: string;
  readonly verbose?: boolean;
}

const DEFAULT_FOLDER = 'reports';
export const INDEX_PAGE = 'index.html';
const EXTENSIONS = ['csv', 'json', 'html'];

export function folderFor({ out, json }: OutputOptions): string | null {
  return out ?? (json ? null : DEFAULT_FOLDER);
}

/** A folder given by its absolute path is not echoed, so that a summary is the same on every machine. */
export function shownPath(folder: string, name: string): string {
  return isAbsolute(folder) ? name : relative('.', join(folder, name));
}

export function partialNames({ stem }: ScenarioFile): string[] {
  return [`${stem}.partial.json`, `${stem}.partial.csv`];
}

export function reportNames({ stem }: ScenarioFile): string[] {
  return EXTENSIONS.map((extension) => `${stem}.${extension}`);
}

/** Makes the folder, and refuses now whatever would go wrong once the run is over. */
export function prepareFolder(
  folder: string,
  files: readonly ScenarioFile[],
  namesOf = (file: ScenarioFile): string[] => [...reportNames(file), ...partialNames(file), INDEX_PAGE],
): void {
  if (folder === '') refuse({ file: '--out' }, 'must name a folder');
  refuseCollisions(files);
  try {
    makeFolder(folder);
    probe(folder);
    for (const name of new Set(files.flatMap(namesOf))) requireReplaceable(join(folder, name));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    refuse({ file: folder }, `cannot be written to as a folder of reports (${code}); choose another with --out`);
  }
}

/** Some file systems ignore case and the way that accents are composed, so every system is held to that. */
function refuseCollisions(files: readonly ScenarioFile[]): void {
  const owners = new Map([['index', `the folder's own ${INDEX_PAGE}`]]);
  for (const { path, stem, reference } of files) {
    const key = stem.normalize('NFC').toLowerCase();
    const owner = owners.get(key);
    if (owner !== undefined) refuse({ file: path }, `its report ${stem}.html would collide with ${owner}; rename it`);
    owners.set(key, `that of ${reference}`);
  }
  for (const { path, stem } of files) {
    const owner = owners.get(`${stem}.partial`.normalize('NFC').toLowerCase());
    if (owner !== undefined)
      refuse({ file: path }, `its report, if interrupted, would collide with ${owner}; rename one`);
  }
}

/** Empty for a file that is missing or unreadable: somebody else's file is no reason to lose a report. */
export function textOf(path: string): string {
  try {
    return statSync(path).isFile() ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}

export function shardName({ stem }: ScenarioFile, { shard }: Slot): string {
  return `${stem}.shard-${shard}.json`;
}
