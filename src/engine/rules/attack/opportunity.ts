import { distance, type Place } from '../../grid/geometry/place.js';
import { Condition, Limit } from '../../program/condition.js';
import { Mode, type Power, Situation } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { Kin } from '../../state/nearby.js';
import { canReact, has, isLimited } from '../effects/conditions.js';
import { passesDc } from '../effects/contests.js';
import { hovers } from '../movement/flight.js';
import { makeAttack } from './attack.js';
import { coverFrom } from './cover.js';
import { reachTo } from './position.js';
import { haze } from './vision.js';

/** How far this creature could make an opportunity attack right now; 0 if it cannot make one. */
export function threatRange(fight: Fight, creature: Creature): number {
  const rule = fight.rules.attack.opportunity;
  const { basic, sharesActions, opportunities } = creature.sheet;
  if (
    !rule.enabled ||
    basic === null ||
    !canReact(creature) ||
    isLimited(creature, Limit.NoOpportunities) ||
    has(creature, Condition.FlatFooted | Condition.Climbing)
  )
    return 0;
  if (sharesActions && creature.rider !== null && !fight.rules.mount.shared_actions.mount_takes_opportunities) return 0;
  if (has(creature.body, Condition.Airborne) && !hovers(fight, creature.body)) return 0;
  const spent =
    rule.once_per === 'round'
      ? creature.opportunitiesTaken >= opportunities
      : creature.lastProvocation === fight.provocation;
  if (spent) return 0;
  return rule.uses_reach || (creature.sheet.feats & Feat.ThreateningReach) !== 0 ? basic.range : 1;
}

export function threatens(fight: Fight, creature: Creature, at: Place): boolean {
  const { basic } = creature.sheet;
  if (basic === null || !creature.isUp) return false;
  const apart = distance(creature.place, at);
  if (apart > basic.range || fight.board?.lines.isOutOfReach(creature.place, at, basic.range)) return false;
  const range = threatRange(fight, creature);
  return range > 0 && apart <= range;
}

export function isThreatened(fight: Fight, creature: Creature, except: Creature | null = null): boolean {
  for (const enemy of creature.enemies) if (enemy !== except && threatens(fight, enemy, creature.place)) return true;
  return false;
}

/** Starts one occasion, such as a whole move, in which each enemy attacks at most once. */
export function beginProvocation(fight: Fight): void {
  if (fight.rules.attack.opportunity.once_per === 'round') fight.provocation++;
}

/** For shooting, casting and the like. Only the one who acts can be attacked. With no map, nothing provokes. */
export function provokeByAction(fight: Fight, creature: Creature): void {
  if (fight.board === null) return;
  beginProvocation(fight);
  provoke(fight, creature, null, 0);
}

/** For what opens a creature to one enemy only, with or without a map. */
export function provokeFrom(fight: Fight, enemy: Creature, creature: Creature): void {
  const { basic } = enemy.sheet;
  beginProvocation(fight);
  if (basic === null || reachTo(fight, enemy.place, creature) > threatRange(fight, enemy)) return;
  if (!isShielded(fight, coverFrom(fight, enemy.place, creature, Mode.Melee)))
    seizeOpportunity(fight, enemy, basic, creature);
}

function seizeOpportunity(fight: Fight, enemy: Creature, basic: Power, target: Creature): void {
  enemy.lastProvocation = fight.provocation;
  enemy.opportunitiesTaken++;

  fight.log?.note('attack.opportunity', enemy, `gets an opportunity attack on ${target.sheet.name}`);
  makeAttack(fight, enemy, basic, target, Situation.Opportunity);
}

/** For leaving a square. The attacker chooses between a mount and its rider. */
export function provokeByMoving(fight: Fight, body: Creature, tumbleDc = 0): void {
  if ((body.turnFlags & TurnFlag.Slipping) === 0) provoke(fight, body, body.rider, tumbleDc);
}

/** Whether its step to this place provokes nothing. */
export function isGuardedStep(fight: Fight, body: Creature, to: Place): boolean {
  if (!fight.hasOddFeats || (body.sheet.feats & Feat.SlipsToAllies) === 0) return false;
  for (const ally of body.allies) if (ally.body !== body && ally.isUp && distance(ally.place, to) <= 1) return true;
  return false;
}

/** For a move of this many steps, or 0 if it cannot tumble. Past half its speed that is 10 harder. */
export function tumbleDcOf({ sheet, rider }: Creature, steps: number): number {
  return sheet.tumble === null || rider !== null ? 0 : 2 * steps > sheet.speed ? 25 : 15;
}

function isShielded({ rules }: Fight, cover: number): boolean {
  const covers = rules.cover.effects.stops_opportunity ? Situation.Cover | Situation.SuperiorCover : 0;
  const hides = rules.concealment.effects.total_stops_opportunity ? Situation.Unseen : 0;
  return (cover & (Situation.Impossible | covers | hides)) !== 0;
}

function nextBeside({ nearby, longestThreat }: Fight, creature: Creature, last: Creature | null): Creature | null {
  return nearby.nextAfter(last, creature, Kin.Enemies, creature.place, longestThreat);
}

function provoke(fight: Fight, creature: Creature, rider: Creature | null, tumbleDc: number): void {
  // An attack may move anyone, so no list would stay true.
  for (let enemy = nextBeside(fight, creature, null); enemy !== null; enemy = nextBeside(fight, creature, enemy)) {
    const { basic } = enemy.sheet;
    if (basic === null || !creature.isUp || !threatens(fight, enemy, creature.place)) continue;
    if (enemy.lastProvocation === fight.provocation) continue;
    const hidden = fight.isHazy ? haze(fight, enemy, creature) : 0;
    if (isShielded(fight, hidden | coverFrom(fight, enemy.place, creature, Mode.Melee))) continue;
    if (
      tumbleDc > 0 &&
      passesDc(fight, 'attack.opportunity', 'tumble past', creature, creature.sheet.tumble ?? 0, tumbleDc)
    ) {
      enemy.lastProvocation = fight.provocation;
      continue;
    }
    const target = rider?.mount ? (fight.choices?.opportunityTarget(enemy, basic, rider, creature) ?? rider) : creature;
    seizeOpportunity(fight, enemy, basic, target);
  }
}
