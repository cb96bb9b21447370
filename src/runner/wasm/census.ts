import { bytesOf, type Manifest, recordOf } from './forms.js';
import { keyOf, keyOfAddress } from './sites.js';

enum Seen {
  Never,
  Alike,
  Varied,
}

/** Which of the words that the code never changes have been alike in every object of their shape. */
export class Census {
  /** How many words that were alike have since been seen to vary. */
  changes = 0;
  /** These two are by shape. */
  private readonly offsets: readonly (readonly number[])[];
  private readonly records: readonly (number | undefined)[];
  private readonly keys: number;
  /** These two are by key: first for the words, and then for their distances from their objects. */
  private readonly seen: Uint8Array;
  private readonly values: Int32Array;

  constructor({ shapes }: Manifest) {
    this.offsets = shapes.map(({ members }) =>
      members.flatMap(({ form, offset, isChanged }) =>
        isChanged ? [] : [offset, offset + 4].slice(0, bytesOf(form) / 4),
      ),
    );
    this.records = shapes.map((shape) => recordOf(shape)?.offset);
    this.keys = keyOf(shapes.length, 0);
    this.seen = new Uint8Array(2 * this.keys);
    this.values = new Int32Array(this.seen.length);
  }

  /** Looks at an object that has been copied to this address. */
  count(shape: number, address: number, words: Int32Array): void {
    this.note(keyOfAddress(shape), address);
    const record = this.records[shape];
    if (record !== undefined) this.note(this.keys + keyOf(shape, record), words[(address + record) >> 2] - address);
    for (const offset of this.offsets[shape]) this.note(keyOf(shape, offset), words[(address + offset) >> 2]);
  }

  private note(key: number, word: number): void {
    const { seen, values } = this;
    if (seen[key] === Seen.Never) {
      seen[key] = Seen.Alike;
      values[key] = word;
    } else if (seen[key] === Seen.Alike && values[key] !== word) {
      seen[key] = Seen.Varied;
      this.changes++;
    }
  }

  constantAt(key: number): number | null {
    return this.seen[key] === Seen.Alike ? this.values[key] : null;
  }

  /** How far a record is beyond each object that has one, if that has been alike. */
  distanceAt(key: number): number | null {
    return this.constantAt(this.keys + key);
  }

  forget(): void {
    this.seen.fill(Seen.Never);
    this.changes++;
  }
}
