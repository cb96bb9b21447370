import { distance, isGroundSquare, Sectors, sectorsOpposite, spanOf } from '../../../grid/geometry/place.js';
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
import { provocationPrice } from '../../value/provoking.js';
import { bestMeleeWorth, FLANKING, flanksAt, listFootholds } from './footholds.js';
import { canStepBefore, offerBestCandidate, squaresBefore } from './routes.js';
import { survey } from './survey.js';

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
  planner.vantage.leaving = provocationPrice(planner, attacker);
  const reach = planner.profileOf(attacker).meleeReach;
  const count = planner.atHand.find(planner, attacker, reach, Math.max(squares, 1));
  for (let index = 0; index < count; index++) {
    const target = planner.atHand.at(index);
    const run = distance(attacker.place, target.place) - reach;
    if (!planner.isTarget(target) || run > Math.max(squares, 1)) continue;
    if (planner.fight.rules.size.crowding.enabled && !hasRoomAt(planner.fight, attacker, target)) continue;
    listSquaresAround(planner, footing, attacker, target, run, Math.max(squares, 1));
    // The squares round an enemy beyond a doorway must not crowd out those that it can get to.
    if (planner.doorway !== null && attacker.sheet.hero)
      offerBestCandidate(planner, attacker, footing, squares, mayStep);
  }
  offerBestCandidate(planner, attacker, footing, squares, mayStep);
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

/** Whether no other square could better the attack that it has weighed from this one. */
function isWellPlaced(planner: Planner, attacker: Creature, target: Creature, sectors: Sectors): boolean {
  if (
    planner.priceHere > 0 ||
    (sectors !== Sectors.None && !flanksAt(planner, sectors, attacker, target, attacker.place))
  )
    return false;
  return coverFrom(planner.fight, attacker.place, target, Mode.Melee) === 0;
}

/** `run` is how far the target is beyond the attacker's reach. */
function listSquaresAround(
  planner: Planner,
  footing: Footing,
  attacker: Creature,
  target: Creature,
  run: number,
  squares: number,
): void {
  const { leaving } = planner.vantage;
  // What a push achieves depends on the square that it is made from.
  const { longestShove, meleeReach: reach } = planner.profileOf(attacker);
  const shoves =
    longestShove > 0 && planner.dangers.mayBeShovedIn(target.body, target.place, Operation.Slide, longestShove);
  const nearAction = run > 1 ? Action.Move : stepAction(planner.fight);
  const flanking = flankingSectors(planner, attacker, target);
  if (!shoves && run <= 0 && isWellPlaced(planner, attacker, target, flanking)) return;
  const best = bestMeleeWorth(
    planner,
    attacker,
    target,
    nearAction,
    flanking === Sectors.None ? Situation.Melee : FLANKING,
  );
  if (best - (run > 1 ? leaving : 0) <= planner.worth && !shoves) return;
  const open = openSectors(planner, footing, attacker.body, target, reach);
  if (open === Sectors.None) return;
  const sectors = flanking === Sectors.All ? flanking : flanking & open;
  const mayFlank = sectors !== Sectors.None;
  if (!shoves && run <= 0 && sectors !== flanking && isWellPlaced(planner, attacker, target, sectors)) return;
  const near =
    flanking === Sectors.None ? best : bestMeleeWorth(planner, attacker, target, nearAction, Situation.Melee);
  const nearFlank = mayFlank ? best : near;
  if (nearFlank - (run > 1 ? leaving : 0) <= planner.worth && !shoves) return;
  const far =
    nearAction === Action.Move ? near : bestMeleeWorth(planner, attacker, target, Action.Move, Situation.Melee);
  const farFlank = near <= 0 ? far : far === near ? nearFlank : ((far * nearFlank) / near) | 0;
  const { vantage } = planner;
  vantage.near = near;
  vantage.nearFlank = nearFlank;
  vantage.far = far;
  vantage.farFlank = farFlank;
  vantage.nearAction = nearAction;
  vantage.open = open;
  vantage.flanks = sectors;
  // Under threat, a longer move is often too dear for any square.
  vantage.squares = shoves || Math.max(far, farFlank) - leaving > planner.worth ? squares : 1;
  listFootholds(planner, footing, attacker, target, shoves);
}
