import { atLevel, distance, zOf } from '../../grid/geometry/place.js';
import { STEP_HEIGHT } from '../../grid/terrain.js';
import { Condition } from '../../program/condition.js';
import { Fact, type Guard, Status, type TargetTest } from '../../program/guard.js';
import { Action, Duration, Operation, Situation } from '../../program/power.js';
import { isPrincipal } from '../../program/program.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { numberOf } from '../amounts.js';
import { countHeld } from '../attack/grab.js';
import { isBeset, isUpon, isWalledFrom, reachTo } from '../attack/position.js';
import { canAfford } from '../turn/actions.js';
import { has } from './conditions.js';
import { effectIn, isEnemySpell, sourceIn, stanceOf } from './lasting.js';
import { hasAnyTag } from './tags.js';

/** `before` holds the target's conditions as they were before the blow whose effects are in question. */
export function guardHolds(
  fight: Fight,
  guard: Guard,
  source: Creature,
  target: Creature,
  situation: number,
  before: number,
): boolean {
  const asked = guard.needs | guard.bars;
  if (asked !== 0 && (factsOf(fight, source, target, situation, asked) & asked) !== guard.needs) return false;
  if (guard.targetIs !== null && !passes(fight, guard.targetIs, source, target, before)) return false;
  if (guard.targetIsNot !== null && passes(fight, guard.targetIsNot, source, target, before)) return false;
  if (guard.selfIs !== null && !passes(fight, guard.selfIs, target, source, source.conditions)) return false;
  if (guard.stance !== 0 && stanceOf(fight, source) !== guard.stance) return false;
  if (guard.within !== 0 && !isWithin(fight, source, target, guard.within)) return false;
  if (target.sheet.size > guard.largestSize || hasAnyTag(fight, target, guard.untagged)) return false;
  if (guard.tagged.length > 0 && !hasAnyTag(fight, target, guard.tagged)) return false;
  if (
    hasAnyTag(fight, source, guard.selfUntagged) ||
    (guard.selfTagged.length > 0 && !hasAnyTag(fight, source, guard.selfTagged))
  )
    return false;
  const { cause, types } = fight.moment;
  if ((guard.ranks & (1 << target.sheet.rank)) === 0 || (guard.causes & (1 << cause)) === 0) return false;
  if ((guard.types !== 0 && (guard.types & types) === 0) || (guard.barredTypes & types) !== 0) return false;
  return guard.test === null || numberOf(fight, source, target, guard.test) !== 0;
}

function isWithin(fight: Fight, source: Creature, target: Creature, squares: number): boolean {
  return reachTo(fight, source.place, target) <= squares && !isWalledFrom(fight, source.place, target.place);
}

function factsOf(fight: Fight, source: Creature, target: Creature, situation: number, asked: number): number {
  let facts = (situation & Fact.FromSituation) | ownFacts(source) | (fight.strikeFacts & Fact.OfTheStrike);
  if (target.seemsBloodied) facts |= Situation.TargetBloodied;
  if (has(target, Condition.Prone)) facts |= Situation.TargetProne;
  if ((source.body.turnFlags & TurnFlag.Passing) !== 0) facts |= Fact.Passing;
  if (fight.program.isDim) facts |= Fact.DimLight;
  if ((fight.round & 1) === 0) facts |= Fact.EvenRound;
  if ((asked & Fact.HalfFallen) !== 0 && isHalfFallen(source)) facts |= Fact.HalfFallen;
  if ((asked & Fact.EnemyInReach) !== 0 && hasEnemyInReach(fight, source)) facts |= Fact.EnemyInReach;
  if ((asked & Fact.StandardLeft) !== 0 && canAfford(source, Action.Standard)) facts |= Fact.StandardLeft;
  if (fight.board === null) return facts;
  if ((asked & Fact.Overhead) !== 0 && isOverhead(source, target)) facts |= Fact.Overhead;
  if ((asked & Situation.TargetBeset) !== 0 && isBeset(fight, source, target)) facts |= Situation.TargetBeset;
  return (asked & Fact.AllyAdjacent) !== 0 && isBeset(fight, source, source) ? facts | Fact.AllyAdjacent : facts;
}

export function ownFacts(creature: Creature): number {
  const facts = (creature.isBloodied ? Fact.Bloodied : 0) | (has(creature.body, Condition.Airborne) ? Fact.Flying : 0);
  const { mount } = creature;
  if (mount === null) return facts;
  return facts | Fact.Mounted | (mount.isBloodied ? Fact.MountBloodied : 0);
}

function isHalfFallen(creature: Creature): boolean {
  let margin = 0;
  for (const ally of creature.allies) if (isPrincipal(ally.sheet)) margin += ally.isUp ? -1 : 1;
  return margin >= 0;
}

function hasEnemyInReach(fight: Fight, creature: Creature): boolean {
  const reach = creature.sheet.basic?.range ?? 1;
  for (const enemy of creature.enemies) if (enemy.isUp && isUpon(fight, creature, enemy, reach)) return true;
  return false;
}

/** One who clings to a cliff, or stands at its edge, is above whoever is at its foot. */
function isOverhead({ place }: Creature, target: Creature): boolean {
  return zOf(place) > zOf(target.place) + STEP_HEIGHT && distance(atLevel(place, zOf(target.place)), target.place) <= 1;
}

function passes(
  fight: Fight,
  { conditions, givenByMe, statuses }: TargetTest,
  source: Creature,
  target: Creature,
  before: number,
): boolean {
  if ((before & conditions) !== 0 || ((statuses & Status.Bloodied) !== 0 && target.seemsBloodied)) return true;
  if ((statuses & Status.Swimmer) !== 0 && target.sheet.swim > 0) return true;
  if ((statuses & Status.WaterBreather) !== 0 && target.sheet.breathesWater) return true;
  if ((statuses & Status.MyTarget) !== 0 && source.lastTarget === target.index) return true;
  if ((statuses & Status.Grabbing) !== 0 && countHeld(fight, target) > 0) return true;
  if ((statuses & Status.Acting) !== 0 && fight.active === target.index) return true;
  if ((statuses & Status.Ridden) !== 0 && target.rider !== null) return true;
  if ((statuses & Status.MyPartner) !== 0 && source.partner === target) return true;
  for (let slot = 0; (statuses | givenByMe) !== 0 && slot < target.effectCount; slot++) {
    if ((statuses & Status.Spells) !== 0 && isEnemySpell(fight, source, target, slot)) return true;
    const { operation, duration, condition } = effectIn(fight, target, slot);
    if ((condition & givenByMe) !== 0 && sourceIn(fight, target, slot) === source) return true;
    if ((statuses & Status.Ongoing) !== 0 && operation === Operation.Ongoing) return true;
    if (
      (statuses & Status.GrabbedByMe) !== 0 &&
      duration === Duration.Escape &&
      sourceIn(fight, target, slot) === source
    )
      return true;
  }
  return false;
}
