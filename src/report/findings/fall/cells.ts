import type { RuleSet } from '../../../engine/rulebook/rule-set.js';
import type { Subject } from '../../../study/facts.js';
import type { Case, OutcomeOf } from '../cases.js';

export type Fall = OutcomeOf<'fall'>;
export type FallCase = Case<Fall>;

export const FULL = 'full health';
export const BLOODIED = 'bloodied';

export function startOf({ hp, startHp }: Subject): string {
  if (startHp === hp) return FULL;
  return startHp === hp >> 1 ? BLOODIED : `${startHp} hit points`;
}

export function fallRules({ items }: FallCase): RuleSet['fall'] {
  return items[0].facts.rules.settings.fall;
}

export function isPlainFall({ facts: { subject } }: Fall): boolean {
  return !subject.acrobatics && startOf(subject) === FULL;
}
