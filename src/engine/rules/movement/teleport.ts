import type { Place } from '../../grid/geometry/place.js';
import { describePlace, distance, Places } from '../../grid/geometry/place.js';
import { Condition } from '../../program/condition.js';
import type { Effect } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { grabOn } from '../attack/grab.js';
import { setCondition } from '../effects/conditions.js';
import { endEffect } from '../effects/lasting.js';
import { meetDangers } from '../terrain/ground.js';
import { part } from './mount.js';
import { isFree, settleAt } from './space.js';

/** It provokes nothing, leaves a mount behind, and ends any grab. With no map, that is all that it does. */
export function teleport(fight: Fight, source: Creature, creature: Creature, effect: Effect): void {
  for (let held = grabOn(fight, creature); held >= 0; held = grabOn(fight, creature)) endEffect(fight, creature, held);
  if (fight.board === null || creature.inside !== 0) return;
  const to = fight.choices?.teleportPlace(source, creature, effect.squares) ?? Places.Nowhere;
  if (to === Places.Nowhere) return;
  const { mount } = creature;
  if (mount !== null) part(fight, creature, mount, 'mount.forced');
  setCondition(fight, creature, Condition.Climbing, false);
  creature.fallen = 0;
  settleAt(fight, creature, to);
  fight.log?.note(effect.rule, creature, `teleports to ${describePlace(to)}`);
  meetDangers(fight, creature);
}

/** A free square on the ground, in range and in sight. */
export function mayTeleportTo(fight: Fight, creature: Creature, to: Place, squares: number): boolean {
  if (to === Places.Nowhere || distance(creature.place, to) === 0 || distance(creature.place, to) > squares)
    return false;
  return isFree(fight, creature, to) && fight.board?.lines.fewestBlocked(creature.place, to) !== 4;
}
