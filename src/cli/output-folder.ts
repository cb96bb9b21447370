import { mkdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { ruleSetSchema } from '../model/rulebook/rule-set.js';
import { isMap } from '../scenario/data.js';
import { isIncludable, type ScenarioFile } from '../scenario/files.js';
import { LIMITS } from '../scenario/limits.js';
import { refuse } from '../scenario/problem.js';
import { probe } from './write.js';

export interface OutputOptions {
  readonly json?: boolean;
  readonly out?: string;
}

const DEFAULT_FOLDER = 'reports';
export const INDEX_PAGE = 'index.html';
const EXTENSIONS = ['csv', 'json', 'html'];
const INPUT_KEYS = ['rules', 'sides', 'creature', 'parts', ...Object.keys(ruleSetSchema.shape)];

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
    mkdirSync(folder, { recursive: true });
    probe(folder);
    const inputs = files.map(({ path }) => statSync(path));
    for (const name of new Set(files.flatMap(namesOf))) refuseOverwriting(join(folder, name), inputs);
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

function refuseOverwriting(path: string, inputs: readonly Stats[]): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return;
  if (!stats.isFile()) refuse({ file: path }, 'is in the way of a report, and is not an ordinary file');
  if (
    inputs.some(({ dev, ino }) => dev === stats.dev && ino === stats.ino) ||
    looksLikeInput(path, stats) ||
    isIncludable(path)
  )
    refuse({ file: path }, 'is an input file, and a report would overwrite it; choose another folder with --out');
}

/** A JSON scenario or rule file, as against an earlier result. */
function looksLikeInput(path: string, { size }: Stats): boolean {
  if (!path.endsWith('.json') || size > LIMITS.fileBytes) return false;
  try {
    const data: unknown = JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
    const isInputKey = (key: string): boolean => INPUT_KEYS.includes(key.split('.')[0]);
    return isMap(data) && !Object.hasOwn(data, 'cells') && Object.keys(data).some(isInputKey);
  } catch {
    return false;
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
