/** What one import may hold. */
export const IMPORT_LIMITS = {
  files: 2000,
  /** A map carries its picture. */
  fileBytes: 200_000_000,
  /** Of any text but a map's. */
  characters: 10_000_000,
  creatures: 5000,
  /** Of a 3.5e stat block. */
  columns: 20,
  rowCharacters: 2000,
} as const;
