import type { Data } from '../scenario/data.js';
import { refuseManyLines } from '../scenario/load/bulk.js';
import { plainLines } from '../scenario/load/text.js';
import { InputError, refuse } from '../scenario/problem.js';
import { TABLE_FILE } from '../scenario/roster/roster.js';
import { withHarmlessMarked } from './harmless.js';
import { keyOf } from './key.js';
import { IMPORT_LIMITS } from './limits.js';
import type { ReadCreature, Reader, Reading, Skipped } from './reader.js';
import { READERS } from './readers.js';
import { UVTT_READER } from './uvtt/reader.js';
import { faultInCreature } from './vet.js';

export interface SourceText {
  /** Names the text in messages. Its extension, if it has one, is a hint of the format. */
  readonly file: string;
  readonly text: string;
}

export interface ImportedCreature extends ReadCreature {
  /** What a scenario calls it by, in `use`. */
  readonly key: string;
  readonly file: string;
}

export interface Imported {
  readonly creatures: readonly ImportedCreature[];
  readonly map?: Data;
  readonly skipped: readonly (Skipped & { readonly file: string })[];
  readonly notes: readonly string[];
  /** The format of each file that had one. */
  readonly formats: readonly { readonly file: string; readonly format: string }[];
}

/** What a copy from a terminal leaves in a text. */
const COLOUR_CODES = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]{0,20}m`, 'g');
const TABLE_OPENING = 50_000;

/** Works out the format of each text and reads it. Bad input is never thrown: it is among the skipped. */
export function importTexts(sources: Iterable<SourceText>, readers: readonly Reader[] = READERS): Imported {
  const results = new Results();
  for (const source of sources) {
    const { file } = source;
    try {
      const tidy = plainLines(source.text).replace(COLOUR_CODES, '');
      const reader = readerOf(tidy, file, readers);
      results.add(file, reader.format, reader.read(tidy, file));
      if (reader.excludesOthers) continue;
      // The last reader claims too much for its word to mean anything.
      for (const other of readers.slice(readers.indexOf(reader) + 1, -1))
        if (tidy.length <= IMPORT_LIMITS.characters && other.recognises(tidy, file))
          results.skipped.push({
            name: file,
            reason: `also holds ${other.format}; give them a file of their own`,
            file,
          });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const { line, cause } of error.problems) results.skipped.push({ name: file, reason: cause, file, line });
    }
  }
  const { creatures, map, skipped, notes, formats } = results;
  return { creatures, map, skipped, notes, formats };
}

function readerOf(text: string, file: string, readers: readonly Reader[]): Reader {
  if (text.trim() === '') refuse({ file }, 'is empty');
  if (!UVTT_READER.recognises(text, file) || !/^\s*\{/.test(text)) {
    if (text.length > IMPORT_LIMITS.characters)
      refuse({ file }, `is over the limit of ${IMPORT_LIMITS.characters} characters`);
    refuseManyLines(file, text);
  }
  const formats = readers.map(({ format }) => format).join('; ');
  // A table shows what it is in its first rows, and looking for stat blocks in all of a vast one is slow.
  const shown = TABLE_FILE.test(file) ? text.slice(0, TABLE_OPENING) : text;
  return (
    readers.find((reader) => reader.recognises(shown, file)) ??
    refuse({ file }, `holds nothing in a format that can be imported (${formats})`)
  );
}

/** What the texts so far have given. */
class Results {
  readonly creatures: ImportedCreature[] = [];
  readonly skipped: Imported['skipped'][number][] = [];
  readonly notes: string[] = [];
  readonly formats: Imported['formats'][number][] = [];
  map: Data | undefined;
  private readonly keys = new Map<string, ImportedCreature>();

  add(file: string, format: string, { creatures, skipped, map, notes = [] }: Reading): void {
    if (map && this.map) refuse({ file }, 'is a second map, and a file holds one; import it by itself');
    if (!map && creatures.length + skipped.length === 0) refuse({ file }, `looks like ${format}, but holds none`);
    this.map ??= map;
    this.formats.push({ file, format });
    for (const note of notes) this.notes.push(`${file}: ${note}`);
    for (const one of skipped) this.skipped.push({ ...one, file });
    for (const one of creatures) {
      const reason = this.admit({ ...one, creature: withHarmlessMarked(one.creature) }, file);
      if (reason !== undefined) this.skipped.push({ name: one.name, reason, file, line: one.line });
    }
  }

  /** Returns why it cannot be admitted, if it cannot. */
  private admit(read: ReadCreature, file: string): string | undefined {
    if (this.creatures.length >= IMPORT_LIMITS.creatures)
      return `is over the limit of ${IMPORT_LIMITS.creatures} creatures in one import`;
    const cause = faultInCreature(read.creature);
    if (cause !== undefined) return cause;
    const plain = keyOf(read.name);
    const first = this.keys.get(plain);
    if (first && JSON.stringify(first.creature) === JSON.stringify(read.creature))
      return `is the same as ${plain}, from ${first.file}`;
    let key = plain;
    for (let number = 2; this.keys.has(key); number++) key = `${plain}_${number}`;
    if (first) this.notes.push(`${file}: "${read.name}" is named ${key}, since ${plain} is taken`);
    const admitted = { ...read, key, file };
    this.keys.set(key, admitted);
    this.creatures.push(admitted);
    return undefined;
  }
}
