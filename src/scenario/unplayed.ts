/** Follows an entry of `unmodelled` that could not change a fight. */
export const HARMLESS = '(harmless)';

export function isHarmless(ability: string): boolean {
  return ability.trimEnd().toLowerCase().endsWith(HARMLESS);
}

export function withoutMark(ability: string): string {
  return isHarmless(ability) ? ability.trimEnd().slice(0, -HARMLESS.length).trimEnd() : ability;
}
