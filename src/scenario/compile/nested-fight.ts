import { KeyFaults, type KeyPath } from '../problem.js';

/** The first key of a note that begins with a path in an encounter. */
const PATH_NOTE = /^(sides|map|environment|distance|level)[. :]/;
/** True of a lone encounter, and not of one inside a longer trial. */
const LATE_DISEASE = 'the disease sets in after the fight.';

/**
 * Compiles a fight that is written under a key, and puts its faults and notes back where they were written.
 * `isInherited` tells the paths that come from outside that key.
 */
export function nestedFight<Result>(
  at: KeyPath,
  notes: Set<string>,
  work: (notes: Set<string>) => Result,
  isInherited: (path: KeyPath) => boolean = () => false,
): Result {
  const isOutside = (path: KeyPath): boolean => path[0] === 'rules' || isInherited(path);
  const moved = (note: string): string =>
    !PATH_NOTE.test(note) || isOutside(note.split(/ does nothing: |: /)[0].split('.'))
      ? note
      : `${at.join('.')}.${note}`;
  const found = new Set<string>();
  try {
    const result = work(found);
    for (const note of found) if (!note.endsWith(LATE_DISEASE)) notes.add(moved(note));
    return result;
  } catch (error) {
    if (!(error instanceof KeyFaults)) throw error;
    const where = at[0] === 'steps' ? ` (in the step "${at[1]}")` : '';
    throw new KeyFaults(
      error.faults.map((one) =>
        isOutside(one.path) ? { ...one, cause: one.cause + where } : { ...one, path: [...at, ...one.path] },
      ),
    );
  }
}
