import { LIMITS } from '../scenario/limits.js';
import { refuse } from '../scenario/problem.js';
import { withoutMark } from '../scenario/unplayed.js';

/** What one import may hold. */
export const IMPORT_LIMITS = {
  files: 2000,
  /** A map carries its picture. */
  fileBytes: 200_000_000,
  /** Of any text but a map's. */
  characters: 10_000_000,
  creatures: 5000,
  /** Of a Universal VTT map. */
  values: 4_000_000,
  /** That its lines run along and its objects span, all together. */
  drawnSquares: 2_000_000,
  /** Of a 3.5e stat block. */
  columns: 20,
  rowCharacters: 2000,
  /** Of a Character Builder or Adventure Tools file. A character of level 20 has some 400,000 characters. */
  xmlBytes: 10_000_000,
  xmlCharacters: 5_000_000,
  xmlElements: 100_000,
  xmlNesting: 100,
  xmlPowers: 200,
  /** A character's equipped items, or one power's weapons or attacks. */
  xmlItems: 50,
} as const;

/** Entries of `unmodelled` past the limit share the last, which must not pass for harmless by how it ends. */
export function withinLimit(entries: readonly string[]): string[] {
  const last = LIMITS.abilities - 1;
  if (entries.length <= LIMITS.abilities) return [...entries];
  return [...entries.slice(0, last), entries.slice(last).map(withoutMark).join('; ')];
}

/** Before any block is read, which is the slow part. */
export function refuseManyBlocks(file: string, count: number): void {
  if (count > IMPORT_LIMITS.creatures)
    refuse({ file }, `has ${count} stat blocks, over the limit of ${IMPORT_LIMITS.creatures} creatures in one import`);
}
