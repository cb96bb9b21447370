import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refuse } from '../scenario/problem.js';

/** These are no fault in what the user asked for. */
const DISK_FAULTS = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EIO'];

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

export function probe(folder: string): void {
  writeFileSync(draftIn(folder, 0), '');
  rmSync(draftIn(folder, 0));
}

/**
 * Writes files that belong together, each a path and its content. None is replaced until all are on the disk,
 * so a reader never sees half of one, and a full disk leaves all the old ones.
 */
export function writeWhole(...files: readonly (readonly [string, string | Uint8Array])[]): void {
  const drafts: string[] = [];
  try {
    for (const [index, [file, content]] of files.entries()) {
      writing(file, '', () => {
        mkdirSync(dirname(file), { recursive: true });
        drafts.push(draftIn(dirname(file), index));
        writeFileSync(drafts[index], content, { flush: true });
      });
    }
    for (const [index, [file]] of files.entries()) writing(file, '', () => renameSync(drafts[index], file));
  } finally {
    for (const draft of drafts) if (existsSync(draft)) rmSync(draft);
  }
}

function draftIn(folder: string, index: number): string {
  return join(folder, `.perilous-${process.pid}-${index}.tmp`);
}

/** Words a fault of the file system: as bad input, unless the disk is to blame. */
function writing(file: string, advice: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (DISK_FAULTS.includes(code)) throw new Error(`${file} cannot be written (${code}), and is left as it was`);
    refuse({ file }, `cannot be written (${code})${advice}`);
  }
}
