import {
  distance,
  isGroundSquare,
  Sectors,
  sectorsHeld,
  sectorsOpposite,
  spanOf,
} from '../../../grid/geometry/place.js';
import type { Footing } from '../../../grid/paths/footing.js';
import { Action, Mode, Operation, Situation } from '../../../program/power.js';
import { Style, Targeting } from '../../../program/program.js';
import { coverFrom } from '../../../rules/attack/cover.js';
import { hasRoomAt, outnumbers } from '../../../rules/attack/outnumbering.js';
import { canFlank, helpsFlank } from '../../../rules/attack/position.js';
import { stepAction } from '../../../rules/movement/movement.js';
import type { Creature } from '../../../state/creature.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { mayGainByPlace, priceOfCompanyHere } from '../../value/exposure.js';
import { leastPathPrice, provocationPrice } from '../../value/provoking.js';
import { bestMeleeWorth, flanksAt, listFootholds } from './footholds.js';
import { canStepBefore, offerBestCandidate, safeSectors, squaresBefore } from './routes.js';
import { survey } from './survey.js';
import type { Vantage } from './vantage.js';

/** The rounds that a sneak attacker gives its friends to make contact. */
const ROUNDS_OF_PATIENCE = 1;

/** A sneak attacker who can shoot lets someone sturdier reach the enemy first. */
export function waitsForAnOpening(planner: Planner, actor: Creature): boolean {
  const { board, round } = planner.fight;
  if (actor.sheet.sneak === null || board === null || round > ROUNDS_OF_PATIENCE) return false;
  if (planner.profileOf(actor).longestShot === 0) return false;
  let hasVanguard = false;
  for (const ally of actor.allies) {
    if (!ally.isUp) continue;
    for (const enemy of actor.enemies) if (enemy.isUp && distance(ally.place, enemy.place) <= 1) return false;
    if (ally.sheet.sneak === null && !ally.isMount && !planner.profileOf(ally).prefersRange) hasVanguard = true;
  }
  return hasVanguard;
}

/** Whether a monster has someone to hit, and leaving would draw more blows than another target is likely to make up for. */
export function isPinnedDown(planner: Planner, attacker: Creature): boolean {
  const { targeting, tumble } = attacker.sheet;
  if (!planner.decided || targeting !== Targeting.Wits || tumble !== null || planner.dangers.matter) return false;
  const leaving = provocationPrice(planner, attacker);
  return leaving > 0 && leaving + planner.worth > 2 * planner.profileOf(attacker).threat;
}

/** Moving, or stepping, to a square from which to make a melee attack, and into a flank where one is open. */
export function considerClosing(planner: Planner, attacker: Creature, mayLeave: boolean): void {
  const { footing } = attacker.body;
  const squares = mayLeave ? squaresBefore(planner, attacker, Action.Standard) : 0;
  const mayStep = canStepBefore(planner, attacker, Action.Standard);
  if (footing === null || (squares === 0 && !mayStep)) return;
  const { prospects, vantages } = planner;
  const leaving = provocationPrice(planner, attacker);
  const reach = planner.profileOf(attacker).meleeReach;
  const longest = Math.max(squares, 1);
  const count = planner.atHand.find(planner, attacker, reach, longest);
  for (let index = 0; index < count; index++) {
    const target = planner.atHand.at(index);
    const run = distance(attacker.place, target.place) - reach;
    if (!planner.isTarget(target) || run > longest) continue;
    if (planner.fight.rules.size.crowding.enabled && !hasRoomAt(planner.fight, attacker, target)) continue;
    const vantage = vantages[target.index];
    if (!beginVantage(planner, footing, attacker, target, run, vantage)) continue;
    const most = vantage.nearFlank - (run > 1 ? leaving : 0);
    if (most > planner.worth || vantage.shoves) prospects.add(target.index, most);
  }
  // The best first, since a way to it rules out most of the others.
  for (let index = 0, least = planner.worth; index < prospects.count; index++) {
    const target = planner.fight.creatures[prospects.choices[index]];
    const vantage = vantages[target.index];
    if (prospects.worths[index] <= least && !vantage.shoves) continue;
    const before = planner.worth;
    vantage.least = least;
    vantage.leaving = leaving;
    listSquaresAround(planner, footing, attacker, target, vantage, longest);
    offerBestCandidate(planner, attacker, footing, squares, mayStep);
    if (planner.worth > before) least = Math.max(least, leastToRival(planner, attacker));
  }
  prospects.count = 0;
}

/** The least that an attack must be worth to beat the best so far, once a better place to stand has been counted. */
function leastToRival(planner: Planner, { body, sheet }: Creature): number {
  const { worth } = planner;
  return worth - Math.max(0, priceOfCompanyHere(planner, body.rider ?? body)) - (sheet.hero ? worth >> 2 : 0);
}

/** The sectors round a target from which its attacker would flank it. By numbers, any may do. */
function flankingSectors(planner: Planner, attacker: Creature, target: Creature): Sectors {
  const { fight } = planner;
  if (!canFlank(fight, attacker) || attacker.sheet.style === Style.Careless) return Sectors.None;
  if (fight.rules.attack.flanking.by === 'numbers')
    return outnumbers(fight, attacker, target.place, target) ? Sectors.All : Sectors.None;
  const { nearby } = fight;
  let sectors = Sectors.None;
  for (let index = nearby.gather(attacker, Kin.Allies, target.place, fight.longestThreat) - 1; index >= 0; index--) {
    const ally = nearby.at(index);
    if (ally.body !== attacker.body && helpsFlank(fight, ally, target))
      sectors |= sectorsOpposite(ally.place, target.place);
  }
  return sectors;
}

/** The sectors round a target that it might move into. It can tell only where each sector is one square. */
function openSectors(planner: Planner, footing: Footing, body: Creature, target: Creature, reach: number): Sectors {
  const { board } = planner.fight;
  const { stops } = planner.atHand;
  if (board === null || reach !== 1 || !footing.isPlain || spanOf(target.place) !== 1) return Sectors.All;
  if (stops !== null) return stops.stopsRound(target.place);
  if (body.airways !== null || !isGroundSquare(target.place)) return Sectors.All;
  survey(planner, board, body, footing);
  return Sectors.All & ~board.router.marks.heldRound(target.place);
}

/** Weighs its best attack on a target that is `run` squares beyond its reach. Returns whether any move could be of use. */
function beginVantage(
  planner: Planner,
  footing: Footing,
  attacker: Creature,
  target: Creature,
  run: number,
  vantage: Vantage,
): boolean {
  const { fight } = planner;
  const { body, place } = attacker;
  const { longestShove, meleeReach: reach } = planner.profileOf(attacker);
  // What a push achieves depends on the square that it is made from.
  const shoves =
    longestShove > 0 && planner.dangers.mayBeShovedIn(target.body, target.place, Operation.Slide, longestShove);
  const needsFlank = run <= 0 && !shoves && planner.priceHere <= 0 && coverFrom(fight, place, target, Mode.Melee) === 0;
  // In a crowd, most have no room round them. The flood that says so may not outlast the search for a way.
  const own = needsFlank ? sectorsHeld(place, target.place) : Sectors.None;
  vantage.open = planner.atHand.stops === null ? Sectors.All : openSectors(planner, footing, body, target, reach);
  if ((vantage.open & ~own) === Sectors.None) return false;
  const flanks = flankingSectors(planner, attacker, target);
  if (needsFlank) {
    if (flanks === Sectors.None || flanksAt(planner, flanks, attacker, target, place)) return false;
    if ((flanks & openSectors(planner, footing, body, target, reach)) === Sectors.None) return false;
  }
  vantage.shoves = shoves;
  vantage.needsFlank = needsFlank;
  vantage.flanks = flanks;
  vantage.nearAction = run > 1 ? Action.Move : stepAction(fight);
  vantage.nearFlank = bestMeleeWorth(planner, attacker, target, vantage.nearAction, vantage.bestPlacing);
  return true;
}

/** Whether an attack worth this much could make up for a way through any enemy's reach. */
function mayPayToProvoke(planner: Planner, body: Creature, worth: number): boolean {
  if (planner.dangers.areMarked || worth - leastPathPrice(planner, body) > planner.worth) return true;
  return mayGainByPlace(planner, body);
}

/** Finishes its vantage on a target, and lists the squares that are worth going to. */
function listSquaresAround(
  planner: Planner,
  footing: Footing,
  attacker: Creature,
  target: Creature,
  vantage: Vantage,
  squares: number,
): void {
  const { nearAction, nearFlank, flanks, needsFlank } = vantage;
  const { body } = attacker;
  if (planner.atHand.stops === null)
    vantage.open = openSectors(planner, footing, body, target, planner.profileOf(attacker).meleeReach);
  else if (vantage.open !== Sectors.All && !vantage.shoves && !mayPayToProvoke(planner, body, nearFlank))
    vantage.open &= safeSectors(planner, footing, body, target.place, squares);
  if (vantage.open === Sectors.None) return;
  const farFlank =
    nearAction === Action.Move
      ? nearFlank
      : bestMeleeWorth(planner, attacker, target, Action.Move, vantage.bestPlacing);
  vantage.farFlank = farFlank;
  vantage.near = needsFlank ? 0 : nearFlank;
  vantage.far = needsFlank ? 0 : farFlank;
  if (flanks !== Sectors.None && !needsFlank) {
    vantage.near = bestMeleeWorth(planner, attacker, target, nearAction, Situation.Melee);
    vantage.far =
      farFlank === nearFlank ? vantage.near : bestMeleeWorth(planner, attacker, target, Action.Move, Situation.Melee);
  }
  // Under threat, a longer move is often too dear for any square.
  vantage.squares = vantage.shoves || farFlank - vantage.leaving > vantage.least ? squares : 1;
  listFootholds(planner, footing, attacker, target, vantage);
}
