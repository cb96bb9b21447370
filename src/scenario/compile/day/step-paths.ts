import { type Data, own, valueAt } from '../../data.js';
import { KeyFaults, type KeyPath } from '../../problem.js';

/** The first key of a note that begins with a path in an encounter. */
const PATH_NOTE = /^(sides|map|environment|distance|level)[. :]/;
/** True of a lone encounter, and not of a day. */
const LATE_DISEASE = 'the disease sets in after the fight.';

/** A fight is compiled as an encounter that holds the party. This puts its faults and notes back where they were written. */
export class StepPaths {
  private readonly name: string;
  private readonly step: Data;
  private readonly party: string;
  private readonly members: Data;

  constructor(name: string, step: Data, party: string, members: Data) {
    this.name = name;
    this.step = step;
    this.party = party;
    this.members = members;
  }

  run<Result>(notes: Set<string>, work: (notes: Set<string>) => Result): Result {
    const found = new Set<string>();
    try {
      const result = work(found);
      for (const note of found) if (!note.endsWith(LATE_DISEASE)) notes.add(this.moved(note));
      return result;
    } catch (error) {
      if (!(error instanceof KeyFaults)) throw error;
      throw new KeyFaults(
        error.faults.map((one) =>
          this.isOfTheDay(one.path)
            ? { ...one, cause: `${one.cause} (in the step "${this.name}")` }
            : { ...one, path: ['steps', this.name, ...one.path] },
        ),
      );
    }
  }

  private moved(note: string): string {
    if (!PATH_NOTE.test(note)) return note;
    return this.isOfTheDay(note.split(/ does nothing: |: /)[0].split('.')) ? note : `steps.${this.name}.${note}`;
  }

  private isOfTheDay(path: KeyPath): boolean {
    if (path[0] === 'rules') return true;
    if (path[0] !== 'sides' || path[1] !== this.party || valueAt(this.step, path) !== undefined) return false;
    return path[2] !== 'creatures' || own(this.members, String(path[3])) !== undefined;
  }
}
