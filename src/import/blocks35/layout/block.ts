import type { Skipped } from '../../reader.js';
import type { Fields } from './labels.js';

/** One creature of a stat block, in the words of the source. */
export interface Column {
  readonly name: string;
  readonly fields: Fields;
  /** What the source says that has no field, or could not be given to one column. */
  readonly remarks: readonly string[];
  /** Descriptions that a table implies and no text gives, by ability. */
  readonly implied?: ReadonlyMap<string, string>;
}

/** Creatures side by side, and the span of the text's lines that they take. */
export interface Block {
  readonly start: number;
  readonly end: number;
  readonly columns: readonly Column[];
  readonly skipped: readonly Omit<Skipped, 'line'>[];
}
