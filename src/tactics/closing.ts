import type { Footing } from '../grid/footing.js';
import { distance, spanOf, Zones, zonesOpposite } from '../grid/place.js';
import { UNSURE } from '../grid/ranks.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Kin } from '../model/nearby.js';
import { Action, Mode, Operation, Situation } from '../model/power.js';
import { Style } from '../model/program.js';
import { coverFrom } from '../rules/cover.js';
import { stepAction } from '../rules/movement.js';
import { hasRoomAt, outnumbers } from '../rules/numbers.js';
import { canFlank, helpsFlank } from '../rules/position.js';
import { bestMeleeWorth, FLANKING, flanksAt, listFootholds } from './footholds.js';
import type { Mind } from './mind.js';
import { canStepBefore, offerBestCandidate, squaresBefore } from './routes.js';
import { zonesWithRoom } from './survey.js';
import { provocationPrice } from './swipes.js';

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
  mind.vantage.leaving = provocationPrice(mind, attacker);
  const reach = mind.profileOf(attacker).meleeReach;
  const count = mind.atHand.find(mind, attacker, reach, Math.max(squares, 1));
  for (let index = 0; index < count; index++) {
    const target = mind.atHand.at(index);
    const run = distance(attacker.place, target.place) - reach;
    if (!mind.isQuarry(target) || run > Math.max(squares, 1)) continue;
    if (mind.fight.rules.size.crowding.enabled && !hasRoomAt(mind.fight, attacker, target)) continue;
    listSquaresAround(mind, footing, attacker, target, run, Math.max(squares, 1));
  }
  offerBestCandidate(mind, attacker, footing, squares, mayStep);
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

/** The zones round a target that it might move into. */
function openZones(mind: Mind, footing: Footing, body: Creature, target: Creature, reach: number): Zones {
  const { stops } = mind.atHand;
  const isRing = reach === 1 && footing.isPlain && spanOf(target.place) === 1;
  return stops !== null && isRing
    ? stops.stopsRound(target.place)
    : zonesWithRoom(mind.fight, footing, body, target, reach);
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
  squares: number,
): void {
  const { body } = attacker;
  const { leaving } = mind.vantage;
  // What a push achieves depends on the square that it is made from.
  const { longestShove, meleeReach: reach } = mind.profileOf(attacker);
  const shoves =
    longestShove > 0 && mind.dangers.mayBeShovedIn(target.body, target.place, Operation.Slide, longestShove);
  const nearAction = run > 1 ? Action.Move : stepAction(mind.fight);
  const open = openZones(mind, footing, body, target, reach);
  if (open === Zones.None) return;
  const flanking = flankingZones(mind, attacker, target);
  const zones = flanking === Zones.All ? flanking : flanking & open;
  const mayFlank = zones !== Zones.None;
  if (!shoves && run <= 0 && isWellPlaced(mind, attacker, target, zones)) return;
  const nearFlank = bestMeleeWorth(mind, attacker, target, nearAction, mayFlank ? FLANKING : Situation.Melee);
  if (nearFlank - (run > 1 ? leaving : 0) <= mind.worth && !shoves) return;
  const near = mayFlank ? bestMeleeWorth(mind, attacker, target, nearAction, Situation.Melee) : nearFlank;
  const far = nearAction === Action.Move ? near : bestMeleeWorth(mind, attacker, target, Action.Move, Situation.Melee);
  const farFlank = near <= 0 ? far : far === near ? nearFlank : ((far * nearFlank) / near) | 0;
  const { vantage } = mind;
  vantage.near = near;
  vantage.nearFlank = nearFlank;
  vantage.far = far;
  vantage.farFlank = farFlank;
  vantage.nearAction = nearAction;
  vantage.open = open;
  vantage.flanks = zones;
  // Under threat, a longer move is often too dear for any square.
  vantage.squares = shoves || Math.max(far, farFlank) - leaving > mind.worth ? squares : 1;
  listFootholds(mind, footing, attacker, target, shoves);
}
