import { Health, Limit } from '../../program/condition.js';
import { Action, Mode, Pool, type Power, Situation } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { blowOf, couldHarm } from '../attack/attack.js';
import { isLimited } from '../effects/conditions.js';
import { guardHolds } from '../effects/guards.js';
import { isAwaited } from '../turn/set-piece.js';
import { Blow } from './damage.js';
import { settleHitPoints } from './dying.js';
import { setHealth } from './health.js';
import { afterResistance } from './resistance.js';

// Regeneration that only some damage overcomes. Any other subdues, so its bearer falls and rises again.

/** Whether damage of this sort does it no lasting harm. */
export function isRegrown({ sheet: { regrowth } }: Creature, types: number, blow: Blow): boolean {
  return (
    regrowth !== null && (types & regrowth.types) === 0 && ((blow >> Blow.QualityShift) & regrowth.qualities) === 0
  );
}

/** It is down, and will get up unless it is finished. It keeps its side in the fight. */
export function isRising({ health, sheet }: Creature): boolean {
  return health === Health.KnockedOut && sheet.regrowth !== null;
}

export function regrow(fight: Fight, creature: Creature): void {
  if (creature.subdual === 0 || creature.hp <= 0) return;
  creature.subdual = Math.max(0, creature.subdual - creature.sheet.regeneration);
  fight.log?.note(
    'damage.ongoing',
    creature,
    `regenerates, to ${creature.subdual} subdual damage and ${creature.hp} hit points`,
  );
  settleHitPoints(fight, creature);
  if (isRising(creature) && isKeptDown(fight, creature)) finishOff(fight, creature);
}

/**
 * Whether all that is left of its side lies senseless for another round at least, and the enemy can beat them down
 * faster than they mend. Then the end is only a matter of time. @rare
 */
function isKeptDown(fight: Fight, creature: Creature): boolean {
  if (!fight.rules.attack.coup_de_grace.enabled || fight.sidesStanding !== 2) return false;
  let mending = 0;
  for (const ally of creature.allies) {
    if (ally.isUp || isAwaited(ally)) return false;
    if (!isRising(ally)) continue;
    const { regeneration } = ally.sheet;
    if ((ally !== creature && ally.subdual - regeneration <= ally.hp) || lastingBlowOn(fight, ally) === null)
      return false;
    mending += regeneration;
  }
  let beating = 0;
  for (const enemy of creature.enemies) {
    const { basic } = enemy.sheet;
    if (basic === null || !basic.dealsDamage || !mayFinish(enemy)) continue;
    // Each blow on the helpless can be a coup de grace.
    const critical = ((basic.damage.meanHundredths * basic.multiplier) / 100) | 0;
    beating += afterResistance(creature, critical, basic.types, blowOf(basic));
  }
  return beating > mending;
}

function mayFinish(creature: Creature): boolean {
  return creature.health === Health.Good && !creature.sheet.subdues && !isLimited(creature, Limit.Disabling);
}

/** An enemy's melee attack that never runs out, and does it lasting harm. */
function lastingBlowOn(fight: Fight, target: Creature): Power | null {
  for (const enemy of target.enemies) {
    if (!mayFinish(enemy)) continue;
    for (const power of enemy.sheet.attacks) {
      const { mode, pool, action, nonlethal, guard } = power;
      if (mode !== Mode.Melee || pool !== Pool.Unlimited || action === Action.Never || nonlethal) continue;
      if (guard !== null && !guardHolds(fight, guard, enemy, target, Situation.Melee, target.conditions)) continue;
      if (couldHarm(fight, power, target)) return power;
    }
  }
  return null;
}

/** The rounds that this would take are not played. */
function finishOff(fight: Fight, creature: Creature): void {
  for (const ally of creature.allies) {
    const blow = isRising(ally) ? lastingBlowOn(fight, ally) : null;
    if (blow === null) continue;
    fight.log?.note('attack.coup_de_grace', ally, `is kept down, and finished off with ${blow.name}`);
    ally.cause = blow.cause;
    setHealth(fight, ally, Health.Dead, 'attack.coup_de_grace');
  }
}
