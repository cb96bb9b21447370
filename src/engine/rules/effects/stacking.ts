import { Defence, type Effect, Operation, Stat } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import { MODIFIER_TYPES } from '../../rulebook/types.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { amountIn, effectIn } from './lasting.js';

export function statOf(defence: Defence): Stat {
  return defence === Defence.Ac ? Stat.Ac : Stat.Saves + defence;
}

/**
 * The sum of the lasting modifiers to one number, and to a `wider` one that takes it in.
 * A replay shows each times `shown`: 1, -1 for a rival's, or 0 for not at all.
 */
export function lastingModifier(fight: Fight, creature: Creature, stat: Stat, shown: number, wider = stat): number {
  let total =
    creature.losses.length === 0 ? 0 : 0 - creature.losses[stat] - (wider === stat ? 0 : creature.losses[wider]);
  fight.log?.modifier('condition.effects', shown * total, shown < 0 ? "target's lasting loss" : 'lasting loss');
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
  return total;
}

/** What a new modifier of this amount would add, beyond any that it renews or does not stack with. */
export function gainFrom(fight: Fight, creature: Creature, effect: Effect, amount: number): number {
  const { enabled, worst_penalty_only } = fight.rules.modifier.stacking;
  const isTyped = effect.bonusType !== 0 && (amount > 0 || worst_penalty_only);
  const sign = Math.sign(amount);
  if (enabled && isLostOnTheMindless(creature, effect.bonusType, amount)) return 0;
  let held = 0;
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const rival = effectIn(fight, creature, slot);
    if (rival.operation !== Operation.Modifier || rival.stat !== effect.stat || rival.bonusType !== effect.bonusType)
      continue;
    if (rival === effect || (enabled && (isTyped || rival.label === effect.label)))
      held = Math.max(held, sign * amountIn(creature, slot));
  }
  return sign * Math.max(0, sign * amount - held);
}

const MORALE = 1 + MODIFIER_TYPES.indexOf('morale');

function isLostOnTheMindless({ sheet }: Creature, bonusType: number, amount: number): boolean {
  return bonusType === MORALE && amount > 0 && (sheet.feats & Feat.Mindless) !== 0;
}

/** Whether a modifier is idle beside a greater one of its type, or beside itself from another source. */
function isOutdone(fight: Fight, creature: Creature, slot: number, overlap: Stat): boolean {
  const { bonusType, stat, label } = effectIn(fight, creature, slot);
  const amount = amountIn(creature, slot);
  if (isLostOnTheMindless(creature, bonusType, amount)) return true;
  const isTyped = bonusType !== 0 && (amount > 0 || fight.rules.modifier.stacking.worst_penalty_only);
  for (let other = 0; other < creature.effectCount; other++) {
    const rival = effectIn(fight, creature, other);
    const its = amountIn(creature, other);
    if (other === slot || rival.operation !== Operation.Modifier || Math.sign(its) !== Math.sign(amount)) continue;
    if (rival.stat !== stat && !(isTyped && rival.stat === overlap)) continue;
    if (rival.bonusType !== bonusType || (!isTyped && rival.label !== label)) continue;
    if (Math.abs(its) > Math.abs(amount) || (its === amount && other < slot)) return true;
  }
  return false;
}
