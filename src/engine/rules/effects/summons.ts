import { Condition, Health, History } from '../../program/condition.js';
import type { Effect } from '../../program/power.js';
import { Mode, Situation } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { coverFrom } from '../attack/cover.js';
import { rangeTo } from '../attack/position.js';
import { setHealth } from '../health/health.js';
import { moveAside, settleAt } from '../movement/space.js';
import { actNext } from '../turn/initiative.js';
import { refit } from '../turn/set-up.js';
import { setCondition } from './conditions.js';
import { startEffect } from './lasting.js';

/** The first of a creature's summons of this kind that is not on the field. */
export function nextSummons(summoner: Creature, effect: Effect): Creature | null {
  for (const ally of summoner.allies)
    if (ally.sheet.summoner === summoner.index && ally.sheet.summonsKind === effect.summons && ally.isGone) return ally;
  return null;
}

/** It appears whole, beside the target, or the nearest enemy in range, or else its summoner, and acts next. */
export function summon(fight: Fight, summoner: Creature, target: Creature, effect: Effect): void {
  if (!effect.rises) {
    bringIn(
      fight,
      summoner,
      effect,
      effect.fromTarget ? target : (nearestEnemy(fight, summoner, effect.range) ?? summoner),
    );
    return;
  }
  for (const enemy of summoner.enemies) {
    if (!mayRise(summoner, enemy)) continue;
    enemy.history |= History.Raised;
    bringIn(fight, summoner, effect, enemy);
  }
}

function mayRise(summoner: Creature, { health, hurtBy, isMount, history }: Creature): boolean {
  return health === Health.Dead && hurtBy === summoner.index && !isMount && (history & History.Raised) === 0;
}

/** Whether it has killed anyone who has yet to rise. @rare */
export function hasSlain(summoner: Creature): boolean {
  for (const enemy of summoner.enemies) if (mayRise(summoner, enemy)) return true;
  return false;
}

function bringIn(fight: Fight, summoner: Creature, effect: Effect, beside: Creature): void {
  const creature = nextSummons(summoner, effect);
  if (creature === null) return;
  fight.log?.note(effect.rule, summoner, `summons ${creature.sheet.name}`);
  refit(fight, creature);
  setCondition(fight, creature, Condition.FlatFooted | Condition.Surprised, false);
  if (fight.board === null) settleAt(fight, creature, summoner.place);
  else moveAside(fight, creature, beside.place);
  setHealth(fight, creature, Health.Good, effect.rule);
  actNext(fight, creature);
  startEffect(fight, summoner, creature, effect);
}

function nearestEnemy(fight: Fight, summoner: Creature, range: number): Creature | null {
  let nearest: Creature | null = null;
  let least = range + 1;
  for (const enemy of summoner.enemies) {
    const apart = rangeTo(fight, summoner.place, enemy);
    if (!enemy.isUp || apart >= least || coverFrom(fight, summoner.place, enemy, Mode.Area) === Situation.Impossible)
      continue;
    nearest = enemy;
    least = apart;
  }
  return nearest;
}
