import { lasts } from '../clauses/durations.js';
import { bothGuards } from '../clauses/guards.js';
import { FAR } from '../text/wording.js';
import { type Effect, type Guard, trimmed } from '../written.js';
import type { Trigger } from './triggers.js';

// A block names the event, and says "interrupt". The engine has a trigger of its own for the moment before each.

export interface Timed {
  readonly trigger: Trigger;
  readonly effects: Effect[];
  /** It acts before its event counts. */
  readonly isEarly: boolean;
}

export const LETHAL: Guard = { while: 'damage >= hp + temporary_hp' };
const FROM_AN_ATTACK: Guard = { if_cause: ['weapon', 'spell'] };
/** Events that a trait can answer only before they count. */
const ONLY_EARLY = ['targeted', 'ally_targeted', 'would_fail_save'];

const changesRoll = (effect: Effect): boolean =>
  (effect.reroll ?? effect.add_to_roll ?? effect.cancel ?? effect.swap) !== undefined;
const changesDamage = (effect: Effect): boolean => effect.set_damage !== undefined;
export const moves = ({ shift, teleport, push, pull, slide }: Effect): boolean =>
  (shift ?? teleport ?? push ?? pull ?? slide) !== undefined;

export function changesTheMoment(effect: Effect): boolean {
  return changesRoll(effect) || changesDamage(effect) || effect.critical !== undefined;
}

/** Undefined if the effects change something that their trigger does not offer. */
export function timed(trigger: Trigger, effects: Effect[], isInterrupt: boolean, isLone: boolean): Timed | undefined {
  const early = (when: string, more: Guard = {}, own = effects): Timed | undefined => {
    const guard = bothGuards(trigger.guard, more);
    const isMet = when === 'would_be_hit' || when === 'would_take';
    const aimed = own.map((one): Effect => (isMet && !changesTheMoment(one) ? withRecipient(one) : one));
    return guard && { trigger: { ...trigger, when, guard }, effects: aimed, isEarly: true };
  };
  const { when } = trigger;
  const onRoll = effects.some(changesRoll);
  const onDamage = effects.some(changesDamage);
  const added = Number(effects.find((one) => one.add_to_roll)?.add_to_roll ?? 0);
  if (effects.some((one) => one.critical))
    return when === 'hit' && !onRoll && !onDamage ? early('would_hit') : undefined;
  if (onRoll && onDamage) return undefined;
  const { heal, on } = effects.find((one) => one.heal) ?? {};
  // It gets up again with this many, so the last blow is made to leave it those.
  if (when === 'dropped' && effects.every((one) => one.on === 'self') && /^\d+$/.test(heal ?? ''))
    return early('would_take', LETHAL, [
      { heal: `${heal} - hp`, on },
      { set_damage: `hp + temporary_hp - ${heal}` },
      ...effects.filter((one) => !one.heal),
    ]);
  if (when === 'dropped' && !onRoll && (onDamage || isLone))
    return early('would_take', LETHAL, isLone ? effects.map((one) => ({ ...one, on: 'self' })) : effects);
  if ((when === 'ally_struck' || when === 'ally_targeted') && onRoll) {
    // Whoever changes places must be near enough, before its action is spent.
    const { range: within = trigger.guard.within } = effects.find(({ swap }) => swap) ?? { range: FAR };
    if (within === undefined || trigger.guard.while || added > 0 || !effects.every(changesRoll)) return undefined;
    const guard = { ...trigger.guard, within: Math.min(within, trigger.guard.within ?? FAR) };
    const own = effects.map((one) => trimmed({ ...one, range: undefined }));
    return { trigger: { when: 'ally_would_be_hit', guard }, effects: own, isEarly: true };
  }
  if (when === 'struck' || when === 'targeted') {
    const isTyped = trigger.guard.if_type !== undefined;
    if (onDamage || (isTyped && effects.every((one) => one.cancel))) return early('would_take', FROM_AN_ATTACK);
    if (isTyped) return onRoll || when === 'targeted' ? undefined : { trigger, effects, isEarly: false };
    // A bonus to a defence is kept for a hit that it would turn.
    if (onRoll) return added > 0 ? undefined : early('would_be_hit', added < 0 ? { while: `margin < ${-added}` } : {});
    const isGuarding = effects.every((one) => lasts(one) && one.on === 'self');
    // A move before the roll would not stop the attack, so it comes after.
    if (when === 'targeted' && effects.some(moves))
      return { trigger: { ...trigger, when: 'struck' }, effects, isEarly: effects.some(({ drags }) => drags) };
    if (when === 'targeted' ? isGuarding : isInterrupt && !effects.some(moves)) return early('would_be_hit');
  }
  if (when === 'damaged' && onDamage) return early('would_take');
  if ((when === 'miss' || when === 'would_fail_save') && onRoll && added >= 0 && !effects.some((one) => one.cancel))
    return early(when === 'miss' ? 'would_miss' : when, added > 0 ? { while: `margin + ${added} >= 0` } : {});
  return onRoll || onDamage || ONLY_EARLY.includes(when) ? undefined : { trigger, effects, isEarly: false };
}

/** Before a hit or a blow counts, each effect must say whom it falls on. */
function withRecipient(effect: Effect): Effect {
  const on = effect.on ?? ((effect.shift ?? effect.recharge) === undefined ? 'attacker' : 'self');
  const theirs = on === 'self' || on === 'attacker' ? on : 'target';
  return trimmed({ ...effect, on, with: effect.with?.map((one): Effect => ({ ...one, on: theirs })) });
}
