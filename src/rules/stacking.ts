import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Defence, Operation, Stat } from '../model/power.js';
import { Feat } from '../model/program.js';
import { MODIFIER_TYPES } from '../model/types.js';
import { effectIn } from './lasting.js';

export function statOf(defence: Defence): Stat {
  return defence === Defence.Ac ? Stat.Ac : Stat.Saves + defence;
}

/**
 * The sum of the lasting modifiers to one number, and to a `wider` one that takes it in.
 * A replay shows each times `shown`: 1, -1 for a rival's, or 0 for not at all.
 */
export function lastingModifier(fight: Fight, creature: Creature, stat: Stat, shown: number, wider = stat): number {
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
    total += effect.amount;
    fight.log?.modifier(
      effect.rule === 'turn.actions' ? 'condition.duration' : effect.rule,
      shown * effect.amount,
      shown < 0 ? `target's ${effect.label}` : effect.label,
    );
  }
  return total;
}

const MORALE = 1 + MODIFIER_TYPES.indexOf('morale');

/** Whether a modifier is idle beside a greater one of its type, or beside itself from another source. */
function isOutdone(fight: Fight, creature: Creature, slot: number, overlap: Stat): boolean {
  const { kind, amount, stat, label } = effectIn(fight, creature, slot);
  if (kind === MORALE && amount > 0 && (creature.sheet.feats & Feat.Mindless) !== 0) return true;
  const isTyped = kind !== 0 && (amount > 0 || fight.rules.modifier.stacking.worst_penalty_only);
  for (let other = 0; other < creature.effectCount; other++) {
    const rival = effectIn(fight, creature, other);
    if (other === slot || rival.operation !== Operation.Modifier || rival.amount * amount <= 0) continue;
    if (rival.stat !== stat && !(isTyped && rival.stat === overlap)) continue;
    if (rival.kind !== kind || (!isTyped && rival.label !== label)) continue;
    if (Math.abs(rival.amount) > Math.abs(amount) || (rival.amount === amount && other < slot)) return true;
  }
  return false;
}
