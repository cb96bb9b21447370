import { Purpose } from '../../dice/keyed.js';
import { bitsIn, lowestBit } from '../../grid/geometry/whole.js';
import { Cause, Condition, Health, Limit } from '../../program/condition.js';
import { Status } from '../../program/guard.js';
import type { Effect } from '../../program/power.js';
import { Action, Operation } from '../../program/power.js';
import { Borne, type Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { savingThrow } from '../checks.js';
import { cureAbilityDamage } from '../health/ability-damage.js';
import { cureDiseases } from '../health/disease.js';
import { limitsOf, rejoin } from '../health/health.js';
import { actionsAfter, canAfford, pay } from '../turn/actions.js';
import { setCondition } from './conditions.js';
import { amountIn, cancelEffect, effectIn, endEffect, isEndedBySave, isEnemySpell, sourceIn } from './lasting.js';
import { endZone, zoneToEnd } from './zones.js';

// Ways for a lasting effect to end before its time.

/** The slot of whatever a saving throw would end that hampers most, or -1. A condition counts before damage. */
export function slotToSaveAgainst(fight: Fight, creature: Creature): number {
  let worst = -1;
  let most = -1;
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const effect = effectIn(fight, creature, slot);
    if (!isEndedBySave(effect)) continue;
    const limits = limitsOf(fight, effect);
    const weight = (limits & Limit.NoActions) !== 0 ? 1000 : 5 * bitsIn(limits) + Math.abs(amountIn(creature, slot));
    if (weight <= most) continue;
    worst = slot;
    most = weight;
  }
  return worst;
}

/** Failing it makes nothing worse. */
export function saveAtOnce(fight: Fight, creature: Creature, bonus: number): void {
  const slot = slotToSaveAgainst(fight, creature);
  if (slot < 0) return;
  const effect = effectIn(fight, creature, slot);
  const dc = fight.rules.condition.duration.save_dc;
  const saves = savingThrow(fight, creature, Purpose.Save, 'condition.duration', dc, bonus, effect.keywords);
  if (saves && slot < creature.effectCount && effectIn(fight, creature, slot) === effect)
    endEffect(fight, creature, slot);
}

/** Whether an effect that `source` uses would end what is in this slot. */
export function isEndedBy(
  fight: Fight,
  source: Creature,
  { ends, types }: Effect,
  bearer: Creature,
  slot: number,
): boolean {
  if (ends === null || (types !== 0 && (types & effectIn(fight, bearer, slot).types) === 0)) return false;
  if ((ends.statuses & Status.Spells) !== 0 && isEnemySpell(fight, source, bearer, slot)) return true;
  if (curesPoison(ends.statuses, effectIn(fight, bearer, slot))) return true;
  const { condition, operation, rule } = effectIn(fight, bearer, slot);
  if ((ends.statuses & Status.Disease) !== 0 && rule === 'disease.track') return true;
  return (
    (condition & ends.conditions) !== 0 || (operation === Operation.Ongoing && (ends.statuses & Status.Ongoing) !== 0)
  );
}

/** A resistance to poison has its type too. */
function curesPoison(statuses: number, { cause, operation }: Effect): boolean {
  return (statuses & Status.Poison) !== 0 && cause === Cause.Poison && operation !== Operation.Resist;
}

export function endMatching(fight: Fight, source: Creature, creature: Creature, effect: Effect): void {
  const statuses = effect.ends?.statuses ?? 0;
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    if (slot >= creature.effectCount || !isEndedBy(fight, source, effect, creature, slot)) continue;
    // What a poison would do next is cured with it.
    if (curesPoison(statuses, effectIn(fight, creature, slot))) cancelEffect(fight, creature, slot);
    else endEffect(fight, creature, slot);
  }
  if ((statuses & Status.AbilityDamage) !== 0) cureAbilityDamage(fight, creature, effect);
  if ((statuses & Status.Disease) !== 0) cureDiseases(fight, creature, effect);
  for (let zone = zoneToEnd(fight, creature, effect); zone >= 0; zone = zoneToEnd(fight, creature, effect))
    endZone(fight, zone);
  const borne = (effect.ends?.conditions ?? 0) & creature.baseConditions & ~Condition.Unconscious;
  if (borne !== 0 && creature.isUp) {
    setCondition(fight, creature, borne, false);
    fight.log?.note(
      effect.rule,
      creature,
      `is no longer ${fight.program.conditions[lowestBit(borne)].name} (${effect.label})`,
    );
  }
  if (creature.health === Health.Helpless) rejoin(fight, creature);
}

/** As its turn begins, a creature pays for each effect that it keeps up, or lets it end. */
export function keepUpSustained(fight: Fight, source: Creature): void {
  let borne = 0;
  for (const bearer of fight.creatures) borne |= bearer.borne;
  if ((borne & Borne.Sustained) === 0) return;
  for (const effect of fight.sustained) {
    let isPaid = false;
    for (const bearer of fight.creatures) {
      if (!bearer.bears(Borne.Sustained)) continue;
      for (let slot = bearer.effectCount - 1; slot >= 0; slot--) {
        if (
          slot >= bearer.effectCount ||
          effectIn(fight, bearer, slot) !== effect ||
          sourceIn(fight, bearer, slot) !== source
        )
          continue;
        if (!isPaid && canAfford(source, effect.action) && isWorthKeeping(fight, source, effect)) {
          pay(source, effect.action);
          fight.log?.note(effect.rule, source, `sustains ${effect.label}`);
          isPaid = true;
        }
        if (!isPaid) endEffect(fight, bearer, slot);
      }
    }
  }
}

/** Its standard action goes only on what asks for that, and only while a friend is there to do the fighting. */
function isWorthKeeping(fight: Fight, source: Creature, { action }: Effect): boolean {
  if (action < Action.Standard) return (actionsAfter(source, action) & Action.Standard) !== 0;
  return fight.standing[source.sheet.side] > 1 || source.sheet.attacks.length <= 1;
}
