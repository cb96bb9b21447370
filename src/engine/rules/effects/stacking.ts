import { Defence, type Effect, Operation, Stat } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import { MODIFIER_TYPES } from '../../rulebook/types.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { amountIn, effectIn } from './lasting.js';

export function statOf(defence: Defence): Stat {
  const save = (Stat.Saves + defence) | 0;
  return defence === Defence.Ac ? Stat.Ac : save;
}

/**
 * The sum of the lasting modifiers to one number, and to a `wider` one that takes it in.
 * A replay shows each times `shown`: 1, -1 for a rival's, or 0 for not at all.
 */
export function lastingModifier(fight: Fight, creature: Creature, stat: Stat, shown: number, wider = stat): number {
  const total =
    creature.losses.length === 0 ? 0 : 0 - creature.losses[stat] - (wider === stat ? 0 : creature.losses[wider]);
  fight.log?.modifier('condition.effects', shown * total, shown < 0 ? "target's lasting loss" : 'lasting loss');
  const both = (1 << stat) | (1 << wider);
  // A replay lists each, and one may outdo a wider one of its type.
  if (fight.log !== null || (wider !== stat && (creature.borne & both) === both))
    return total + sumOfEffects(fight, creature, stat, shown, wider);
  return (total + creature.modifierTo(stat) + (wider === stat ? 0 : creature.modifierTo(wider))) | 0;
}

/** For when a modifier has come, gone or changed. */
export function refreshModifier(fight: Fight, creature: Creature, { operation, stat }: Effect): void {
  if (operation === Operation.Modifier) creature.setModifierTo(stat, sumOfEffects(fight, creature, stat, 0, stat));
}

/** @rare */
function sumOfEffects(fight: Fight, creature: Creature, stat: Stat, shown: number, wider: Stat): number {
  let total = 0;
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const effect = effectIn(fight, creature, slot);
    if (effect.operation !== Operation.Modifier || (effect.stat !== stat && effect.stat !== wider)) continue;
    if (
      fight.rules.modifier.stacking.enabled &&
      isOutdone(fight, creature, slot, effect.stat === stat ? wider : stat)
    ) {
      if (shown !== 0) fight.log?.mention('modifier.stacking');
      continue;
    }
    total += amountIn(creature, slot);
    fight.log?.modifier(
      effect.rule === 'turn.actions' ? 'condition.duration' : effect.rule,
      shown * amountIn(creature, slot),
      shown < 0 ? `target's ${effect.label}` : effect.label,
    );
  }
  return Math.max(-1e8, Math.min(total, 1e8));
}

/**
 * What a new modifier of this amount would add to one number, beyond any that it renews or does not stack with.
 * Unless a defence is named, a modifier to all of them is judged by the one that most attacks aim at.
 */
export function gainFrom(
  fight: Fight,
  creature: Creature,
  effect: Effect,
  amount: number,
  stat: Stat = effect.stat === Stat.Defences ? usualDefence(fight) : effect.stat,
): number {
  const { enabled } = fight.rules.modifier.stacking;
  if (enabled && isLostOnTheMindless(creature, effect.bonusType, amount)) return 0;
  const isDefence = stat === Stat.Ac || (stat >= Stat.Fortitude && stat <= Stat.Will);
  const overlap = isDefence && effect.stat === stat ? Stat.Defences : stat;
  const sign = Math.sign(amount);
  let held = 0;
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const other = effectIn(fight, creature, slot);
    if (other === effect || (enabled && areRivals(fight, effect, amount, other, overlap)))
      held = Math.max(held, sign * amountIn(creature, slot));
  }
  return sign * Math.max(0, sign * amount - held);
}

function usualDefence({ rules }: Fight): Stat {
  return rules.attack.roll.usual_defence === 'ac' ? Stat.Ac : Stat.Reflex;
}

const MORALE = 1 + MODIFIER_TYPES.indexOf('morale');

function isLostOnTheMindless({ sheet }: Creature, bonusType: number, amount: number): boolean {
  return bonusType === MORALE && amount > 0 && (sheet.feats & Feat.Mindless) !== 0;
}

/**
 * Whether only the greater of a modifier and another counts: they are of one type, or one is the other from a second source.
 * `overlap` is the wider or narrower stat that adds to the same number.
 */
function areRivals(fight: Fight, effect: Effect, amount: number, other: Effect, overlap: Stat): boolean {
  if (other.operation !== Operation.Modifier || other.bonusType !== effect.bonusType) return false;
  const isTyped = effect.bonusType !== 0 && (amount > 0 || fight.rules.modifier.stacking.worst_penalty_only);
  if (isTyped) return other.stat === effect.stat || other.stat === overlap;
  return other.stat === effect.stat && other.label === effect.label;
}

/** Whether a modifier is idle beside a greater rival, or an equal one that came first. */
function isOutdone(fight: Fight, creature: Creature, slot: number, overlap: Stat): boolean {
  const effect = effectIn(fight, creature, slot);
  const amount = amountIn(creature, slot);
  if (isLostOnTheMindless(creature, effect.bonusType, amount)) return true;
  for (let other = 0; other < creature.effectCount; other++) {
    const its = amountIn(creature, other);
    if (other === slot || Math.sign(its) !== Math.sign(amount)) continue;
    if (!areRivals(fight, effect, amount, effectIn(fight, creature, other), overlap)) continue;
    if (Math.abs(its) > Math.abs(amount) || (its === amount && other < slot)) return true;
  }
  return false;
}
