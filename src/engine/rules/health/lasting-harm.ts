import { Health, History, Limit } from '../../program/condition.js';
import { Linger, Stat } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { effectIn, sourceIn } from '../effects/lasting.js';
import { scoreOf } from './ability-damage.js';
import { limitsOf, setHealth } from './health.js';
import { lossOf } from './losses.js';

// Harm that a creature takes away from a fight, besides its wounds.

/** As the fight ends, and before its effects do. */
export function noteLastingHarm(fight: Fight, creature: Creature): void {
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const effect = effectIn(fight, creature, slot);
    if (effect.lingers < Linger.Days || (limitsOf(fight, effect) & Limit.Disabling) === 0) continue;
    fight.log?.afflict(sourceIn(fight, creature, slot), effect.label, creature);
    creature.history |= effect.lingers === Linger.ForGood ? History.LaidUp | History.Maimed : History.LaidUp;
  }
}

/** Dead, lost, or disabled for days: it goes on no further adventure. */
export function isOutOfAction(creature: Creature): boolean {
  return creature.isLost || (creature.history & History.LaidUp) !== 0;
}

/** In percent: all of it if it is out of action, or else the greatest share that is gone of a score or of its levels. */
export function percentHarmed(fight: Fight, creature: Creature): number {
  if (isOutOfAction(creature)) return 100;
  if (fight.impaired === 0) return 0;
  const { drained, sheet } = creature;
  let most = ((100 * Math.min(lossOf(creature, Stat.Levels), sheet.hitDice)) / Math.max(1, sheet.hitDice)) | 0;
  for (let ability = 0; ability < drained.length; ability++)
    if (drained[ability] > 0) most = Math.max(most, ((100 * drained[ability]) / scoreOf(creature, ability)) | 0);
  return most;
}

/** This waits for the aftermath, in which it may still help its friends, or die. */
export function retireIfMaimed(fight: Fight, creature: Creature): void {
  noteLastingHarm(fight, creature);
  if ((creature.history & History.Maimed) !== 0 && !creature.isLost)
    setHealth(fight, creature, Health.Lost, 'condition.effects');
}
