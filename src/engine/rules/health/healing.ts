import { Health, Limit } from '../../program/condition.js';
import { Break, type Effect, Operation, Trigger } from '../../program/power.js';
import type { RuleId } from '../../rulebook/rule-set.js';
import { type Creature, Slot } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { alertAuras } from '../effects/auras.js';
import { isLimited } from '../effects/conditions.js';
import { amountIn, breakEffects, effectIn } from '../effects/lasting.js';
import { settleHitPoints } from './dying.js';
import { setHealth } from './health.js';
import { followsInjuryRules, settleInjury } from './injury.js';
import { overflowToReserve } from './reserve.js';

export function surgeValue(fight: Fight, creature: Creature): number {
  return ((creature.sheet.hp * fight.rules.heal.surge.percent_of_hp) / 100) | 0;
}

/** Returns the hit points that the surge gives. */
export function spendSurge(fight: Fight, creature: Creature): number {
  creature.surges--;
  return Math.max(1, surgeValue(fight, creature));
}

export function heal(fight: Fight, creature: Creature, full: number, magical: boolean, rule: RuleId): void {
  const amount = isLimited(creature, Limit.HalfHealing) ? full >> 1 : full;
  if (creature.isGone || amount <= 0 || isLimited(creature, Limit.NoHealing)) return;
  const before = fight.rules.dying.death_saves.enabled ? Math.max(0, creature.hp) : creature.hp;
  const { countdown } = fight.rules.dying;
  const fromTheBrink = before <= 0 && magical && countdown.enabled && countdown.cure_gives_one;
  creature.hp = fromTheBrink ? 1 : Math.min(Math.max(before, healableTo(fight, creature)), before + amount);
  fight.log?.healing(creature, creature.hp - before);
  if (magical) creature.subdual = Math.max(0, creature.subdual - amount);
  fight.log?.note(rule, creature, `is healed by ${amount}, to ${creature.hp} of ${creature.maxHp} hit points`);
  if (!fromTheBrink) overflowToReserve(fight, creature, before + amount - creature.hp);

  if (followsInjuryRules(fight, creature)) {
    settleInjury(fight, creature, magical);
  } else if (creature.hp > 0 || (creature.hp === 0 && fight.rules.dying.disabled.enabled)) {
    settleHitPoints(fight, creature, rule);
  } else if (magical && fight.rules.dying.first_aid.enabled) {
    setHealth(fight, creature, Health.Stable, 'dying.first_aid');
  }
  if ((fight.breaks & Break.Healing) !== 0) breakEffects(fight, creature, Break.Healing);
  if (fight.auraBearers.length > 0) alertAuras(fight, creature, Trigger.Healed);
}

/** The most hit points that healing can bring it to. */
function healableTo(fight: Fight, creature: Creature): number {
  let most = creature.maxHp;
  for (let slot = 0; slot < creature.effectCount; slot++)
    if (effectIn(fight, creature, slot).operation === Operation.Unhealable) most -= amountIn(creature, slot);
  return Math.max(1, most);
}

/** `slot` holds the lasting effect that gives them, or is -1. Only that one keeps an amount, and takes them as it ends. */
export function gainTemporaryHp(fight: Fight, creature: Creature, amount: number, slot: number): void {
  if (!fight.rules.damage.temporary_hp.enabled || amount <= creature.temporaryHp) return;
  for (let other = 0; other < creature.effectCount; other++)
    if (effectIn(fight, creature, other).operation === Operation.TemporaryHp)
      creature.slots[other * Slot.Stride + Slot.Amount] = other === slot ? amount : 0;
  creature.temporaryHp = amount;
  fight.log?.note('damage.temporary_hp', creature, `has ${amount} temporary hit points`);
}

/** For a rest. Those that have a duration of their own stay. */
export function restOffTemporaryHp(fight: Fight, creature: Creature): void {
  for (let slot = 0; slot < creature.effectCount; slot++)
    if (isSourceOfTemporaryHp(effectIn(fight, creature, slot), amountIn(creature, slot))) return;
  creature.temporaryHp = 0;
}

export function isSourceOfTemporaryHp({ operation }: Effect, amount: number): boolean {
  return operation === Operation.TemporaryHp && amount > 0;
}
