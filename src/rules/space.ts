import { Surface } from '../grid/footing.js';
import {
  atLevel,
  describePlace,
  distance,
  isGroundSquare,
  type Place,
  Places,
  spanOf,
  xOf,
  yOf,
  zOf,
} from '../grid/place.js';
import { STEP_HEIGHT } from '../grid/terrain.js';
import { Condition } from '../model/condition.js';
import { type Creature, TurnFlag } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Kin } from '../model/nearby.js';
import { has, setStance } from './conditions.js';
import { dressRanks } from './formation.js';

/** Whether another creature keeps this one from ending a move there. The unconscious do not. */
export function isFree(fight: Fight, body: Creature, at: Place): boolean {
  const ranks = fight.ranksBesides(body);
  if (ranks !== null && isGroundSquare(at)) return !ranks.isTaken(at);
  const { nearby } = fight;
  for (let index = nearby.gather(body, Kin.Anyone, at, 0) - 1; index >= 0; index--) {
    const other = nearby.at(index);
    if (other.body !== body && other.isUp && distance(at, other.place) === 0) return false;
  }
  return true;
}

export function holdsEnemy(fight: Fight, body: Creature, at: Place): boolean {
  const ranks = fight.ranksBesides(body);
  if (ranks !== null && isGroundSquare(at)) return ranks.isTaken(at) && !ranks.isHeldBy(body.sheet.side, at);
  const { nearby } = fight;
  for (let index = nearby.gather(body, Kin.Enemies, at, 0) - 1; index >= 0; index--) {
    if (nearby.at(index).isUp && distance(at, nearby.at(index).place) === 0) return true;
  }
  return false;
}

/** Puts a creature and its rider in a place, with whatever that place does to them. */
export function settleAt(fight: Fight, body: Creature, at: Place): void {
  const { rider, footing } = body;
  fight.relocate(body, at);
  if (rider !== null) fight.relocate(rider, at);
  if (footing === null) return;
  fight.rearrange();
  const square = footing.squareOf(at);
  const height = zOf(at) - zOf(footing.places[square]);
  if (body.airways !== null || fight.program.field !== null) feelMedium(fight, body, footing.surfaces[square], height);
  if (fight.allowsFormation) dressRanks(fight);
  if (footing.span === 1) return;
  const tight = ((height > 0 ? (body.airways ?? footing) : footing).surfaces[square] & Surface.Tight) !== 0;
  setStance(fight, body, Condition.Squeezing, tight);
  if (rider !== null && fight.rules.mount.confined.enabled) setStance(fight, rider, Condition.Squeezing, tight);
  if (body.sheet.dislikesRooms && fight.roomy !== null) {
    setStance(fight, body, Condition.Confined, fight.roomy[square] === 0);
  }
}

/** Whether a body is in the air or in the water, and what follows from that. */
function feelMedium(fight: Fight, body: Creature, surface: number, height: number): void {
  const { underwater } = fight.program;
  const { flight } = body.sheet;
  const wet = underwater || (height === 0 && (surface & Surface.Water) !== 0);
  setStance(fight, body, Condition.InWater, wet);
  if (body.rider !== null) setStance(fight, body.rider, Condition.InWater, wet);
  if (flight === null || underwater) return;
  const airborne = height > 0 && !has(body, Condition.Climbing);
  setStance(fight, body, Condition.Airborne, airborne);
  setStance(
    fight,
    body,
    Condition.Clumsy,
    fight.rules.flight.clumsy.enabled && (airborne ? flight.clumsyFlying : flight.clumsyGrounded),
  );
  if (height > flight.altitudeLimit && fight.rules.flight.altitude_limit.enabled) body.turnFlags |= TurnFlag.TooHigh;
}

/** Moves a creature to the nearest free place that it can see, on much the same level. */
export function moveAside(fight: Fight, body: Creature, from: Place): void {
  const { footing } = body;
  if (footing === null || fight.board === null) return;
  const aloft = fight.program.underwater || has(body, Condition.Airborne);
  for (let radius = 1; radius <= Math.max(footing.width, footing.height); radius++) {
    for (let y = yOf(from) - radius - footing.span + 1; y < yOf(from) + spanOf(from) + radius; y++) {
      for (let x = xOf(from) - radius - footing.span + 1; x < xOf(from) + spanOf(from) + radius; x++) {
        const ground = footing.placeAt(x, y);
        if (ground === Places.Nowhere || zOf(ground) - zOf(from) > STEP_HEIGHT) continue;
        const at = aloft && zOf(ground) < zOf(from) ? atLevel(ground, zOf(from)) : ground;
        if (zOf(from) - zOf(at) > STEP_HEIGHT) continue;
        if (distance(at, from) !== radius || !isFree(fight, body, at)) continue;
        if (fight.board.lines.fewestBlocked(from, at) === 4) continue;
        settleAt(fight, body, at);
        fight.log?.note('move.terrain', body, `ends up at ${describePlace(at)}`);
        return;
      }
    }
  }
  // With no room anywhere it shares the space that it was in.
  const shared = footing.placeAt(xOf(from), yOf(from));
  if (shared !== Places.Nowhere) settleAt(fight, body, aloft ? atLevel(shared, zOf(from)) : shared);
  fight.log?.note('move.terrain', body, 'finds no room, and shares a space');
}
