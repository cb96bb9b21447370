import { Interruption, interruptionIn } from '../runner/interruption.js';

/** The JSON of an answer, as far as it got. */
export interface PartialDocument {
  readonly partial: true;
  readonly name: string;
  readonly notes: readonly string[];
}

/** What was finished travels in an error, so that no caller can take it for the whole. */
export class Unfinished extends Interruption {
  readonly document: PartialDocument;

  /** `extent` says how far it got. */
  constructor(sofar: Omit<PartialDocument, 'partial'>, extent: string) {
    super();
    const notes = [`This is partial: it was interrupted ${extent}.`, ...sofar.notes];
    this.document = { partial: true, ...sofar, notes };
  }
}

/** For the `catch` of a rerun under another style, once the answer as written is whole. */
export function keeping(written: Omit<PartialDocument, 'partial'>): (error: unknown) => never {
  return (error) => {
    interruptionIn(error);
    throw new Unfinished(written, 'while other tactics styles were tried, so only the tactics as written are given');
  };
}
