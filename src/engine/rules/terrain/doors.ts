import { flatDistance, type Place, place, spanOf, zOf } from '../../grid/geometry/place.js';
import type { Door } from '../../grid/walls.js';
import { Action } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { isWalledFrom } from '../attack/position.js';
import { isFree, moveAside, settleAt } from '../movement/space.js';
import { pay } from '../turn/actions.js';
import { triggerReadied } from '../turn/ready.js';
import { heightOf } from './squares.js';

export function doorAction({ rules }: Fight): Action {
  const { action } = rules.move.doors;
  return action === 'minor' ? Action.Minor : action === 'move' ? Action.Move : Action.Standard;
}

/** Whether it stands at a door, on either side. A creature too big for the doorway reaches it from a square away. */
export function isAtDoor(fight: Fight, at: Place, { x, y, upright, length }: Door): boolean {
  for (let nth = 0; nth < length; nth++) {
    const after = place(upright ? x : x + nth, upright ? y + nth : y, zOf(at), 1);
    const before = place(upright ? x - 1 : x + nth, upright ? y + nth : y - 1, zOf(at), 1);
    const near = flatDistance(at, before) <= flatDistance(at, after) ? before : after;
    const isClose = flatDistance(at, spanOf(at) > 1 ? near : near === before ? after : before) <= 1;
    if (isClose && !isWalledFrom(fight, at, near)) return true;
  }
  return false;
}

export function openDoor(fight: Fight, actor: Creature, index: number): void {
  const door = fight.program.terrain?.walls?.doors[index];
  if (!door || fight.opened[index] !== 0 || !fight.rules.move.doors.enabled || !isAtDoor(fight, actor.place, door))
    throw new Error(`${actor.sheet.name} cannot open that door`);
  pay(actor, doorAction(fight));
  fight.opened[index] = 1;
  fight.swingDoors();
  fight.log?.note('move.doors', actor, `opens the door "${door.name}"`);
  // Whoever was squeezed against it may now have room.
  for (const creature of fight.creatures) {
    const { footing } = creature;
    if (footing === null || footing.span === 1 || creature.isGone || heightOf(creature, creature.place) > 0) continue;
    const roomier = footing.places[footing.squareOf(creature.place)];
    if (roomier === creature.place || creature.mount !== null) continue;
    settleAt(fight, creature, roomier);
    if (!isFree(fight, creature, roomier)) moveAside(fight, creature, roomier);
  }
  if (fight.readiedAttacks > 0) triggerReadied(fight, actor.body);
}
