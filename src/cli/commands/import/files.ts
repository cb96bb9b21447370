import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceText } from '../../../import/import.js';
import { IMPORT_LIMITS } from '../../../import/limits.js';
import { XML_FILE } from '../../../import/xml/reader.js';
import { readable, readBytes } from '../../../scenario/load/files.js';
import { decode } from '../../../scenario/load/text.js';
import { refuse } from '../../../scenario/problem.js';
import { requireWritable, writeWhole } from '../../output/write.js';

/** The files that the arguments name, each once. A folder stands for the files directly in it, but for the output. */
export function filesNamed(paths: readonly string[], out: string): string[] {
  if (out.trim() === '' || /[\\/]$/.test(out) || (existsSync(out) && !statSync(out).isFile()))
    refuse({ file: out || '--out' }, 'must name an ordinary file to write, such as monsters.yaml');
  requireWritable(existsSync(out) ? identityOf(out) : out);
  const output = existsSync(out) ? identityOf(out) : undefined;
  const files = new Map<string, string>();
  for (const path of paths) {
    if (!existsSync(path)) refuse({ file: path }, 'is not a file or a folder');
    if (identityOf(path) === output) refuse({ file: out }, 'is one of the inputs; choose another file with --out');
    for (const file of statSync(path).isDirectory() ? filesIn(path) : [path]) {
      const identity = identityOf(file);
      if (identity !== output && !files.has(identity)) files.set(identity, file);
    }
  }
  if (files.size > IMPORT_LIMITS.files)
    refuse({ file: paths[0] }, `${files.size} files are over the limit of ${IMPORT_LIMITS.files} in one import`);
  return [...files.values()];
}

function identityOf(path: string): string {
  return readable(path, () => realpathSync.native(path));
}

function filesIn(folder: string): string[] {
  const files = readable(folder, () => readdirSync(folder))
    .filter((name) => !name.startsWith('.') && !name.endsWith('.bak'))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => existsSync(path) && statSync(path).isFile());
  if (files.length === 0) refuse({ file: folder }, 'has no files in it');
  return files;
}

/** Read only when its turn comes, so that one file at a time is in memory and one that cannot be read is skipped. */
export function sourceAt(file: string): SourceText {
  return {
    file,
    get text(): string {
      return decode(file, readBytes(file, XML_FILE.test(file) ? IMPORT_LIMITS.xmlBytes : IMPORT_LIMITS.fileBytes));
    },
  };
}

/** Returns the name that the file's former content is kept under, if it had another. */
export function writeKeepingOld(file: string, content: string): string | undefined {
  if (!existsSync(file)) return void writeWhole([file, content]);
  const old = readable(file, () => readFileSync(file));
  if (old.equals(Buffer.from(content))) return undefined;
  const backup = old.length > 0 ? freeBackupName(file) : undefined;
  writeWhole(...(backup ? [[backup, old] as const] : []), [identityOf(file), content]);
  return backup;
}

function freeBackupName(file: string): string {
  for (let number = 1; ; number++) {
    const backup = `${file}${number > 1 ? `.${number}` : ''}.bak`;
    if (readable(backup, () => lstatSync(backup, { throwIfNoEntry: false })) === undefined) return backup;
  }
}
