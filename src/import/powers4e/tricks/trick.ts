import type { Outcome } from '../kit.js';
import { type Kit, plainKey, played } from '../kit.js';
import type { Power } from '../power.js';
import type { Attack, Effect, Trait } from '../written.js';
import { trimmed } from '../written.js';
// A trick is an ability whose sentences make sense only together, so it is known by its whole text.

export interface Reading {
  /** What the brackets of its pattern caught. */
  readonly parts: readonly string[];
  readonly power: Power;
  readonly kit: Kit;
}

/** Undefined if this creature cannot play it. */
export type Trick = readonly [pattern: string, read: (reading: Reading) => Outcome | undefined];

export const IT = '(?:@|it|they)';
export const NAME = "([\\w' &-]+?)";
/** The rest of a sentence. */
export const SO_ON = '[^.]*';

/** The keys that limit a trait as its power is limited. */
export function limitOf({ use: { use, recharge, cooldown }, action }: Power): Trait {
  return trimmed<Trait>({
    limit: (use ?? recharge) ? 'encounter' : cooldown ? 'round' : undefined,
    recharge,
    immediate: action === 'reaction' || action === 'interrupt' || undefined,
  });
}

export function addToHit(attack: Attack, ...effects: Effect[]): void {
  attack.hit = [...(attack.hit ?? []), ...effects];
}

/** Played, with a note of what stands in for a choice that the block leaves open. */
export function playedAs(kit: Kit, assumed: string): Outcome {
  kit.assumed.add(assumed);
  return played();
}

/** Adds a trait for the start of its next turn, and returns the effect that arms it. A power cannot itself attack. */
export function nextTurn(name: string, effects: readonly Effect[], kit: Kit): Effect {
  const tag = `${plainKey(name)}_due`;
  kit.addTrait(`${name} due`, { when: 'turn_start', if_self_tagged: [tag], effects: [{ untag: tag }, ...effects] });
  return { tag, until: 'encounter' };
}

/** Reads the power again with other words. */
export function withText(power: Power, text: string): Power {
  return { ...power, sections: [{ label: '', text }] };
}
