import { Surface } from '../grid/footing.js';
import { describePlace, distance, type Place, Places, spanOf, xOf, yOf, zOf } from '../grid/place.js';
import { STEP_HEIGHT } from '../grid/terrain.js';
import { Condition } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { setStance } from './conditions.js';

/** Whether another creature keeps this one from ending a move there. The unconscious do not. */
export function isFree(fight: Fight, body: Creature, at: Place): boolean {
  for (const other of fight.creatures) {
    if (other.isUp && other.body !== body && distance(at, other.place) === 0) return false;
  }
  return true;
}

export function holdsEnemy(body: Creature, at: Place): boolean {
  for (const enemy of body.enemies) if (enemy.isUp && distance(at, enemy.place) === 0) return true;
  return false;
}

/** Puts a creature and its rider in a place, with whatever that place does to them. */
export function settleAt(fight: Fight, body: Creature, at: Place): void {
  const { rider, footing } = body;
  body.place = at;
  if (rider !== null) rider.place = at;
  if (footing === null || footing.span === 1) return;
  const square = footing.squareOf(at);
  const tight = (footing.surfaces[square] & Surface.Tight) !== 0;
  setStance(fight, body, Condition.Squeezing, tight);
  if (rider !== null && fight.rules.mount.confined.enabled) setStance(fight, rider, Condition.Squeezing, tight);
  if (body.sheet.dislikesRooms && fight.roomy !== null) {
    setStance(fight, body, Condition.Confined, fight.roomy[square] === 0);
  }
}

/** Moves a creature to the nearest free place that it can see, on much the same level. */
export function moveAside(fight: Fight, body: Creature, from: Place): void {
  const { footing } = body;
  if (footing === null || fight.board === null) return;
  for (let radius = 1; radius <= Math.max(footing.width, footing.height); radius++) {
    for (let y = yOf(from) - radius - footing.span + 1; y < yOf(from) + spanOf(from) + radius; y++) {
      for (let x = xOf(from) - radius - footing.span + 1; x < xOf(from) + spanOf(from) + radius; x++) {
        const at = footing.placeAt(x, y);
        if (at === Places.Nowhere || Math.abs(zOf(at) - zOf(from)) > STEP_HEIGHT) continue;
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
  if (shared !== Places.Nowhere) settleAt(fight, body, shared);
}
