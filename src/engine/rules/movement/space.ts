import {
  atLevel,
  describePlace,
  distance,
  type Place,
  Places,
  spanOf,
  xOf,
  yOf,
  zOf,
} from '../../grid/geometry/place.js';
import { Surface } from '../../grid/paths/footing.js';
import { STEP_HEIGHT } from '../../grid/terrain.js';
import { Condition, Limit } from '../../program/condition.js';
import { Break } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { Kin } from '../../state/nearby.js';
import { isInside } from '../attack/swallow.js';
import { has, setCondition } from '../effects/conditions.js';
import { breakEffects } from '../effects/lasting.js';
import { isSolidAt } from '../effects/zones.js';
import { reformLine } from './formation.js';

/** Whether another creature keeps this one from ending a move there. The unconscious do not. */
export function isFree(fight: Fight, body: Creature, at: Place): boolean {
  const { nearby } = fight;
  if (fight.zoneCount > 0 && isSolidAt(fight, at)) return false;
  for (let index = nearby.gather(body, Kin.Anyone, at, 0) - 1; index >= 0; index--) {
    const other = nearby.at(index);
    if (other.body !== body && other.isUp && distance(at, other.place) === 0 && !mayShare(fight, body, other))
      return false;
  }
  return true;
}

/** Or a solid wall, which bars the way as an enemy does. */
export function holdsEnemy(fight: Fight, body: Creature, at: Place): boolean {
  const { nearby } = fight;
  if (fight.zoneCount > 0 && isSolidAt(fight, at)) return true;
  for (let index = nearby.gather(body, Kin.Enemies, at, 0) - 1; index >= 0; index--) {
    const enemy = nearby.at(index);
    if (enemy.isUp && distance(at, enemy.place) === 0 && !mayShare(fight, body, enemy)) return true;
  }
  return false;
}

function mayShare(fight: Fight, one: Creature, other: Creature): boolean {
  return fight.hasFormless && ((one.limits | other.limits) & Limit.Formless) !== 0;
}

/** Puts a creature and its rider in a place, with whatever that place does to them. */
export function settleAt(fight: Fight, body: Creature, at: Place): void {
  const { rider, footing } = body;
  // It may have been swallowed in the middle of a move.
  if (body.inside !== 0) return;
  if ((fight.breaks & Break.Move) !== 0 && at !== body.place) breakEffects(fight, body, Break.Move);
  fight.relocate(body, at);
  if (rider !== null) fight.relocate(rider, at);
  if (footing === null) return;
  if (fight.canSwallow) carryMeal(fight, body);
  if (rider !== null && fight.canSwallow) carryMeal(fight, rider);
  fight.rearrange();
  const square = footing.squareOf(at);
  const height = zOf(at) - zOf(footing.places[square]);
  if (body.airways !== null || fight.program.field !== null) feelMedium(fight, body, footing.surfaces[square], height);
  if (fight.allowsFormation) reformLine(fight);
  if (footing.span === 1) return;
  const tight = ((height > 0 ? (body.airways ?? footing) : footing).surfaces[square] & Surface.Tight) !== 0;
  setCondition(fight, body, Condition.Squeezing, tight && !mayShare(fight, body, body));
  if (rider !== null && fight.rules.mount.confined.enabled) setCondition(fight, rider, Condition.Squeezing, tight);
  if (body.sheet.dislikesRooms && fight.roomy !== null) {
    setCondition(fight, body, Condition.Confined, fight.roomy[square] === 0);
  }
}

function carryMeal(fight: Fight, swallower: Creature): void {
  for (const meal of swallower.enemies) if (isInside(meal, swallower)) fight.relocate(meal, swallower.place);
}

/** Whether a body is in the air or in the water, and what follows from that. */
function feelMedium(fight: Fight, body: Creature, surface: number, height: number): void {
  const { underwater } = fight.program;
  const { flight } = body.sheet;
  const wet =
    underwater || (height === 0 && (surface & Surface.Water) !== 0 && (body.sheet.feats & Feat.WaterWalk) === 0);
  setCondition(fight, body, Condition.InWater, wet);
  if (body.rider !== null) setCondition(fight, body.rider, Condition.InWater, wet);
  if (flight === null || underwater) return;
  const airborne = height > 0 && !has(body, Condition.Climbing);
  setCondition(fight, body, Condition.Airborne, airborne);
  setCondition(
    fight,
    body,
    Condition.Clumsy,
    fight.rules.flight.clumsy.enabled && (airborne ? flight.clumsyFlying : flight.clumsyGrounded),
  );
  if (height > flight.altitudeLimit && fight.rules.flight.altitude_limit.enabled) body.turnFlags |= TurnFlag.TooHigh;
}

/** Squares to the nearest enemy who is up. */
export function roomAt(creature: Creature, at: Place): number {
  let room = 0x3fffff;
  for (const { isUp, place } of creature.enemies) room = Math.min(room, distance(at, place) | (isUp ? 0 : 0x3fffff));
  return room;
}

/** Moves a creature to the nearest free place that it can see, on much the same level, and away from its enemies. */
export function moveAside(fight: Fight, body: Creature, from: Place): void {
  const { footing } = body;
  if (footing === null || fight.board === null || body.inside !== 0) return;
  const aloft = fight.program.underwater || has(body, Condition.Airborne);
  let best: Place = Places.Nowhere;
  let most = -1;
  for (let radius = 1; radius <= Math.max(footing.width, footing.height) && most < 0; radius++) {
    for (let y = yOf(from) - radius - footing.span + 1; y < yOf(from) + spanOf(from) + radius; y++) {
      for (let x = xOf(from) - radius - footing.span + 1; x < xOf(from) + spanOf(from) + radius; x++) {
        const ground = footing.placeAt(x, y);
        if (ground === Places.Nowhere || zOf(ground) - zOf(from) > STEP_HEIGHT) continue;
        const at = aloft && zOf(ground) < zOf(from) ? atLevel(ground, zOf(from)) : ground;
        if (zOf(from) - zOf(at) > STEP_HEIGHT) continue;
        if (distance(at, from) !== radius || !isFree(fight, body, at)) continue;
        if (fight.board.lines.fewestBlocked(from, at) === 4) continue;
        // The first free square would always lie north-west, which favours the side that starts in the south-east.
        const room = roomAt(body, at);
        if (room <= most) continue;
        best = at;
        most = room;
      }
    }
  }
  if (best !== Places.Nowhere) {
    settleAt(fight, body, best);
    fight.log?.note('move.terrain', body, `ends up at ${describePlace(best)}`);
    return;
  }
  // With no room anywhere it shares the space that it was in.
  const shared = footing.placeAt(xOf(from), yOf(from));
  if (shared !== Places.Nowhere) settleAt(fight, body, aloft ? atLevel(shared, zOf(from)) : shared);
  fight.log?.note('move.terrain', body, 'finds no room, and shares a space');
}
