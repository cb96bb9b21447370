import { Condition } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Fact, type Guard, Plight, type TargetTest } from '../model/guard.js';
import { Duration, Operation, Situation } from '../model/power.js';
import { has } from './conditions.js';
import { countOf } from './counters.js';
import { effectIn, sourceIn, stanceOf } from './lasting.js';
import { isBeset, isWalledFrom, reachTo } from './position.js';
import { ownFacts } from './situation.js';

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
  if (target.sheet.size > guard.largestSize || hasAnyTag(target, guard.untagged)) return false;
  if (guard.tagged.length > 0 && !hasAnyTag(target, guard.tagged)) return false;
  if (guard.counter === null) return true;
  const value = countOf(fight, source, guard.counter);
  return value >= guard.least && value <= guard.most;
}

function isWithin(fight: Fight, source: Creature, target: Creature, squares: number): boolean {
  return reachTo(fight, source.place, target) <= squares && !isWalledFrom(fight, source.place, target.place);
}

function factsOf(fight: Fight, source: Creature, target: Creature, situation: number, asked: number): number {
  let facts = (situation & Fact.FromSituation) | ownFacts(source) | (fight.strikeFacts & Fact.Critical);
  if (target.isBloodied) facts |= Situation.TargetBloodied;
  if (has(target, Condition.Prone)) facts |= Situation.TargetProne;
  if (fight.program.isDim) facts |= Fact.DimLight;
  if ((fight.round & 1) === 0) facts |= Fact.EvenRound;
  if ((asked & Fact.HalfFallen) !== 0 && isHalfFallen(source)) facts |= Fact.HalfFallen;
  if (fight.board === null) return facts;
  if ((asked & Situation.TargetBeset) !== 0 && isBeset(fight, source, target)) facts |= Situation.TargetBeset;
  return (asked & Fact.AllyAdjacent) !== 0 && isBeset(fight, source, source) ? facts | Fact.AllyAdjacent : facts;
}

function isHalfFallen(creature: Creature): boolean {
  let margin = 0;
  for (const ally of creature.allies) if (!ally.isMount) margin += ally.isUp ? -1 : 1;
  return margin >= 0;
}

function hasAnyTag(creature: Creature, tags: readonly string[]): boolean {
  for (let index = 0; index < tags.length; index++) if (creature.sheet.tags.includes(tags[index])) return true;
  return false;
}

function passes(
  fight: Fight,
  { conditions, plights }: TargetTest,
  source: Creature,
  target: Creature,
  before: number,
): boolean {
  if ((before & conditions) !== 0 || ((plights & Plight.Bloodied) !== 0 && target.isBloodied)) return true;
  if ((plights & Plight.Swimmer) !== 0 && target.sheet.swim > 0) return true;
  if ((plights & Plight.WaterBreather) !== 0 && target.sheet.breathesWater) return true;
  for (let slot = 0; plights !== 0 && slot < target.effectCount; slot++) {
    const { operation, duration } = effectIn(fight, target, slot);
    if ((plights & Plight.Ongoing) !== 0 && operation === Operation.Ongoing) return true;
    if (
      (plights & Plight.GrabbedByMe) !== 0 &&
      duration === Duration.Escape &&
      sourceIn(fight, target, slot) === source
    )
      return true;
  }
  return false;
}
