import { type Footing, Surface } from '../grid/footing.js';
import { Mark } from '../grid/marks.js';
import {
  distance,
  type Place,
  Places,
  spanOf,
  straightness,
  xOf,
  yOf,
  Zones,
  zOf,
  zonesHeld,
  zonesOpposite,
} from '../grid/place.js';
import { UNSURE } from '../grid/ranks.js';
import { larger, magnitude } from '../grid/whole.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Kin } from '../model/nearby.js';
import { Action, Mode, Operation, Situation } from '../model/power.js';
import { Style } from '../model/program.js';
import { perchAt } from '../rules/airways.js';
import { coverFrom } from '../rules/cover.js';
import { stepAction } from '../rules/movement.js';
import { hasRoomAt, outnumbers } from '../rules/numbers.js';
import { canFlank, helpsFlank } from '../rules/position.js';
import type { Mind } from './mind.js';
import {
  canAffordAfter,
  canStepBefore,
  fightingFlight,
  offerBestCandidate,
  provocationPrice,
  squaresBefore,
} from './routes.js';
import { discounted, strikeWorth } from './strikes.js';
import { survey, zonesWithRoom } from './survey.js';
import { isWilling } from './worth.js';

const FLANKING = Situation.Melee | Situation.Flanking;

/** The rounds that a sneak attacker gives its friends to make contact. */
const ROUNDS_OF_PATIENCE = 3;

/** A sneak attacker who can shoot lets someone sturdier reach the enemy first. */
export function waitsForAnOpening(mind: Mind, actor: Creature): boolean {
  const { board, round } = mind.fight;
  if (actor.sheet.sneak === null || board === null || round > ROUNDS_OF_PATIENCE) return false;
  if (mind.profileOf(actor).longestShot === 0) return false;
  let hasVanguard = false;
  for (const ally of actor.allies) {
    if (!ally.isUp) continue;
    for (const enemy of actor.enemies) if (enemy.isUp && distance(ally.place, enemy.place) <= 1) return false;
    if (ally.sheet.sneak === null && !ally.isMount && !mind.profileOf(ally).prefersRange) hasVanguard = true;
  }
  return hasVanguard;
}

/** Moving, or stepping, to a square from which to make a melee attack, and into a flank where one is open. */
export function considerClosing(mind: Mind, attacker: Creature): void {
  const { footing } = attacker.body;
  const squares = squaresBefore(mind, attacker, Action.Standard);
  const mayStep = canStepBefore(mind, attacker, Action.Standard);
  if (footing === null || (squares === 0 && !mayStep)) return;
  const leaving = provocationPrice(mind, attacker);
  const reach = mind.profileOf(attacker).meleeReach;
  const count = mind.atHand.find(mind, attacker, reach, Math.max(squares, 1));
  for (let index = 0; index < count; index++) {
    const target = mind.atHand.at(index);
    const run = distance(attacker.place, target.place) - reach;
    if (!mind.isQuarry(target) || run > Math.max(squares, 1)) continue;
    if (mind.fight.rules.size.crowding.enabled && !hasRoomAt(mind.fight, attacker, target)) continue;
    listSquaresAround(mind, footing, attacker, target, run, leaving);
  }
  offerBestCandidate(mind, attacker, footing, squares, mayStep);
}

function bestMeleeWorth(mind: Mind, attacker: Creature, target: Creature, first: Action, placed: number): number {
  const { melee, meleeReach } = mind.profileOf(attacker);
  let best = 0;
  for (const power of melee) {
    if (power.range < meleeReach || !isWilling(attacker, power) || !canAffordAfter(attacker, first, power.action))
      continue;
    best = Math.max(best, strikeWorth(mind, attacker, power, target, placed));
  }
  return best;
}

/** The zones round a target from which its attacker would flank it. By numbers, any may do. */
function flankingZones(mind: Mind, attacker: Creature, target: Creature): Zones {
  const { fight } = mind;
  if (!canFlank(fight, attacker) || attacker.sheet.style === Style.Careless) return Zones.None;
  if (fight.rules.attack.flanking.by === 'numbers')
    return outnumbers(fight, attacker, target.place, target) ? Zones.All : Zones.None;
  const ranks = fight.ranksBesides(attacker);
  const zones = ranks === null ? UNSURE : ranks.flanksOn(target.place, attacker.sheet.side);
  return zones === UNSURE ? zonesOppositeAllies(fight, attacker, target) : zones;
}

/** @rare */
function zonesOppositeAllies(fight: Fight, attacker: Creature, target: Creature): Zones {
  const { nearby } = fight;
  let zones = Zones.None;
  for (let index = nearby.gather(attacker, Kin.Allies, target.place, fight.longestThreat) - 1; index >= 0; index--) {
    const ally = nearby.at(index);
    if (ally.body !== attacker.body && helpsFlank(fight, ally, target))
      zones |= zonesOpposite(ally.place, target.place);
  }
  return zones;
}

function flanksAt({ fight }: Mind, zones: Zones, attacker: Creature, target: Creature, at: Place): boolean {
  return zones === Zones.All ? outnumbers(fight, attacker, at, target) : (zones & zonesHeld(at, target.place)) !== 0;
}

/** The zones round a target that it might move into. */
function openZones(mind: Mind, footing: Footing, body: Creature, target: Creature, reach: number): Zones {
  const { stops } = mind.atHand;
  const isRing = reach === 1 && footing.isPlain && spanOf(target.place) === 1;
  return stops !== null && isRing
    ? stops.stopsRound(target.place)
    : zonesWithRoom(mind.fight, footing, body, target, reach);
}

/** Whether a friend, or an enemy who is awake, leaves no room to stop there. */
function isTaken(mind: Mind, body: Creature, footing: Footing, at: Place): boolean {
  const { board } = mind.fight;
  if (board === null) return false;
  survey(mind, board, body, footing);
  return board.router.marks.has(at, Mark.Taken);
}

/** Whether no other square could better the attack that it has weighed from this one. */
function isWellPlaced(mind: Mind, attacker: Creature, target: Creature, zones: Zones): boolean {
  if (mind.priceHere > 0 || (zones !== Zones.None && !flanksAt(mind, zones, attacker, target, attacker.place)))
    return false;
  return coverFrom(mind.fight, attacker.place, target, Mode.Melee) === 0;
}

/** `run` is how far the target is beyond the attacker's reach. */
function listSquaresAround(
  mind: Mind,
  footing: Footing,
  attacker: Creature,
  target: Creature,
  run: number,
  leaving: number,
): void {
  const { body } = attacker;
  // What a push achieves depends on the square that it is made from.
  const { longestShove, shoveWay, meleeReach: reach } = mind.profileOf(attacker);
  const shoves =
    longestShove > 0 && mind.dangers.mayBeShovedIn(target.body, target.place, Operation.Slide, longestShove);
  // What the squares next to the attacker cost to reach. All the others cost a move.
  const nearAction = run > 1 ? Action.Move : stepAction(mind.fight);
  const open = openZones(mind, footing, body, target, reach);
  if (open === Zones.None) return;
  const flanking = flankingZones(mind, attacker, target);
  const zones = flanking === Zones.All ? flanking : flanking & open;
  const mayFlank = zones !== Zones.None;
  if (!shoves && run <= 0 && isWellPlaced(mind, attacker, target, zones)) return;
  const nearFlank = bestMeleeWorth(mind, attacker, target, nearAction, mayFlank ? FLANKING : Situation.Melee);
  if (nearFlank - (run > 1 ? leaving : 0) <= mind.worth && !shoves) return;
  // If so, the worths above count a shove that no other square may have.
  const shovesFromHere = shoves && mind.dangers.mayBeShovedIn(target.body, body.place, shoveWay, longestShove);
  const flies = fightingFlight(mind, body) > 0;
  const near = mayFlank ? bestMeleeWorth(mind, attacker, target, nearAction, Situation.Melee) : nearFlank;
  const far = nearAction === Action.Move ? near : bestMeleeWorth(mind, attacker, target, Action.Move, Situation.Melee);
  const farFlank = near <= 0 ? far : far === near ? nearFlank : ((far * nearFlank) / near) | 0;
  // Under threat, a longer move is often too dear for any square.
  const squares =
    shoves || Math.max(far, farFlank) - leaving > mind.worth
      ? Math.max(1, squaresBefore(mind, attacker, Action.Standard))
      : 1;
  const from = body.place;
  const goal = target.place;
  const { box } = mind;
  const needsFlank = !shoves && Math.max(near, far) <= mind.worth;
  if (needsFlank && !mayFlank) return;
  const wanted = needsFlank ? zones & open : open;
  box.surround(goal, footing.span, reach, wanted);
  box.keepWithin(from, squares);
  for (let y = box.top, { left, right, bottom } = box; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const at = flies ? perchAt(mind.fight, body, x, y, target.place, reach) : footing.placeAt(x, y);
      if (at === Places.Nowhere || at === from) continue;
      if (open !== Zones.All && (wanted & zonesHeld(at, goal)) === 0) continue;
      const steps = larger(
        larger(magnitude(x - xOf(from)), magnitude(y - yOf(from))),
        flies ? magnitude(zOf(at) - zOf(from)) : 0,
      );
      if (steps > squares) continue;
      const flanks = mayFlank && flanksAt(mind, zones, attacker, target, at);
      let worth = steps === 1 ? (flanks ? nearFlank : near) : flanks ? farFlank : far;
      const mayShoveIn =
        shoves && (shovesFromHere || mind.dangers.mayBeShovedIn(target.body, at, shoveWay, longestShove));
      if (!mayShoveIn && worth - (steps > 1 ? leaving : 0) <= mind.worth) continue;
      if (!flies && (isTaken(mind, body, footing, at) || distance(at, goal) > reach)) continue;
      if (mayShoveIn) {
        mind.from = at;
        worth = bestMeleeWorth(
          mind,
          attacker,
          target,
          steps === 1 ? nearAction : Action.Move,
          flanks ? FLANKING : Situation.Melee,
        );
        mind.from = Places.Nowhere;
      }
      if (worth - (steps > 1 ? leaving : 0) <= mind.worth) continue;
      const cover = coverFrom(mind.fight, at, target, Mode.Melee);
      if (cover === Situation.Impossible) continue;
      if (cover !== 0) worth -= worth >> ((cover & Situation.SuperiorCover) !== 0 ? 1 : 2);
      const square = footing.squareOf(at);
      if ((footing.surfaces[square] & Surface.Tight) !== 0 && at === footing.places[square]) worth >>= 1;
      worth = discounted(worth, mind.dangers.priceAt(body, at));
      // Among equals, the nearest square, and never a move that gains nothing.
      mind.candidates.add(at, worth - 1 - (straightness(at, from) >> 4));
    }
  }
}
