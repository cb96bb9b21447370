/** Follows an entry of `unmodelled` that could not change a fight. */
export const HARMLESS = '(harmless)';

export function isHarmless(ability: string): boolean {
  return ability.trimEnd().toLowerCase().endsWith(HARMLESS);
}
