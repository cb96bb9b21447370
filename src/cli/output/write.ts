import { existsSync, lstatSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { oneLine } from '../../report/text.js';
import { refuse } from '../../scenario/problem.js';

/** These are no fault in what the user asked for. */
const DISK_FAULTS = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EIO'];

const HELD = ['EBUSY', 'EPERM', 'EACCES'];

/** A path and its content. */
type File = readonly [string, string | Uint8Array];

/** Finds out now whether a file could be written later, and leaves nothing behind. `advice` ends the refusal. */
export function requireWritable(file: string, advice = ''): void {
  writing(file, advice, () => {
    if (/[\\/]$/.test(file) || statSync(file, { throwIfNoEntry: false })?.isFile() === false)
      refuse({ file }, `is in the way, and is not an ordinary file${advice}`);
    let folder = dirname(file);
    while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    probe(folder);
  });
}

/** Node's own recursive version never returns where a parent exists but refuses children, as /proc does. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Shards that run side by side make the same folder.
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

export function probe(folder: string): void {
  writeFileSync(draftIn(folder, 0), '');
  rmSync(draftIn(folder, 0));
}

/**
 * Writes files that belong together, each a path and its content. None is replaced until all are on the disk,
 * so a reader never sees half of one, and a full disk leaves all the old ones.
 */
export function writeWhole(...files: readonly File[]): void {
  writeThen(files, (draft, file) => {
    renameSync(draft, file);
    return file;
  });
}

/** The same for results. One whose place is held, as by a spreadsheet on Windows, gets another name. Returns the paths. */
export function writeResults(...files: readonly File[]): string[] {
  return writeThen(files, (draft, file) => {
    try {
      renameSync(draft, file);
      return file;
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!HELD.includes(code)) throw error;
      const spare = freeNameFor(file);
      renameSync(draft, spare);
      console.error(
        oneLine(`${file} could not be replaced (${code}), and may be open elsewhere. The new one is ${spare}.`),
      );
      return spare;
    }
  });
}

function freeNameFor(file: string): string {
  const { dir, name, ext } = parse(file);
  for (let number = 2; ; number++) {
    const spare = join(dir, `${name}-${number}${ext}`);
    if (lstatSync(spare, { throwIfNoEntry: false }) === undefined) return spare;
  }
}

function writeThen(files: readonly File[], place: (draft: string, file: string) => string): string[] {
  const drafts: string[] = [];
  try {
    for (const [index, [file, content]] of files.entries()) {
      writing(file, '', () => {
        makeFolder(dirname(file));
        drafts.push(draftIn(dirname(file), index));
        writeFileSync(drafts[index], content, { flush: true });
      });
    }
    return files.map(([file], index) => writing(file, '', () => place(drafts[index], file)));
  } finally {
    for (const draft of drafts) if (existsSync(draft)) rmSync(draft);
  }
}

function draftIn(folder: string, index: number): string {
  return join(folder, `.perilous-${process.pid}-${index}.tmp`);
}

/** Words a fault of the file system: as bad input, unless the disk is to blame. */
function writing<Result>(file: string, advice: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (DISK_FAULTS.includes(code)) throw new Error(`${file} cannot be written (${code}), and is left as it was`);
    refuse({ file }, `cannot be written (${code})${advice}`);
  }
}
