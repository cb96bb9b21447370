import { Duration, type Effect, Operation } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Planner } from '../planner.js';

// How long things will last, in tenths of a round.

const USUAL_TENTHS = 30;
export const UNTIL_SAVED = 18;

/** In a fight with this long to go. */
export function expectedDuration(effect: Effect, left: number = USUAL_TENTHS): number {
  if (effect.duration === Duration.Attack) return 10;
  // A stance goes where its user does, and is kept up until a turn has no action to spare.
  if (effect.duration === Duration.Sustained && effect.operation === Operation.Stance) return (0.6 * left) | 0;
  if (effect.duration === Duration.SaveEnds || effect.duration >= Duration.Escape) return UNTIL_SAVED;
  if (effect.duration === Duration.Encounter) return left;
  const tenths = (effect.turns.meanHundredths / 10) | 0;
  if (effect.endsOn !== null) return Math.max(10, Math.min(UNTIL_SAVED, tenths));
  return Math.max(10, tenths < USUAL_TENTHS ? tenths : Math.min(left, tenths));
}

/** As `expectedDuration`, for a bearer who may be good at shaking things off. */
export function durationOn(planner: Planner, source: Creature, bearer: Creature, effect: Effect): number {
  if (effect.duration !== Duration.SaveEnds) return expectedDuration(effect, tenthsLeft(planner, source));
  // A plain save succeeds 11 times in 20.
  return (200 / Math.max(4, Math.min(20, 11 + bearer.sheet.saveBonus))) | 0;
}

/** Players judge how long a fight has to go, and so whether what lasts is worth a turn. */
export function tenthsLeft(planner: Planner, creature: Creature): number {
  if (!creature.sheet.hero) return USUAL_TENTHS;
  return Math.max(15, Math.min(100, planner.profileOf(creature).fightTenths - 10 * planner.fight.round));
}

/** A boon lasts no longer than a hero's enemies will, or than a monster's own hit points. @rare */
export function tenthsOfUse(planner: Planner, creature: Creature): number {
  if (!creature.sheet.hero) return Math.max(10, ((USUAL_TENTHS / creature.maxHp) * creature.hp) | 0);
  let hp = 0;
  for (const enemy of creature.enemies) if (enemy.isUp) hp += enemy.hp;
  return Math.min(100, (1000 / Math.max(1, planner.profileOf(creature).sideThreat)) * hp) | 0;
}
