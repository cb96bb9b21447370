import { distance, type Place, Places, spanOf, straightness, xOf, yOf } from '../../engine/grid/geometry/place.js';
import { Condition } from '../../engine/program/condition.js';
import { Mode, type Power, Situation } from '../../engine/program/power.js';
import { isWithinAreaRange, originOf } from '../../engine/rules/attack/area.js';
import { markIgnored } from '../../engine/rules/attack/attack.js';
import { coverFrom } from '../../engine/rules/attack/cover.js';
import { reachTo } from '../../engine/rules/attack/position.js';
import { placement, situationOf, withCircumstances } from '../../engine/rules/attack/situation.js';
import { setCondition } from '../../engine/rules/effects/conditions.js';
import { isFree, settleAt } from '../../engine/rules/movement/space.js';
import { setUp } from '../../engine/rules/turn/set-up.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';

/** How one attack stands before its dice are rolled. */
export interface Position {
  readonly situation: number;
  /** A melee attacker that began out of reach. */
  readonly closedIn: boolean;
  /** Where it then stands, if the map has such a place. */
  readonly movedTo: Place | null;
}

const UNREADY = Condition.FlatFooted | Condition.Surprised;

/** Sets everyone in their starting places, as if the fight were under way, and keeps that as the start. */
export function takePosition(fight: Fight, attacker: Creature, power: Power, target: Creature): Position {
  setUp(fight);
  for (const creature of fight.creatures) setCondition(fight, creature, UNREADY & ~creature.sheet.conditions, false);
  const position =
    power.mode === Mode.Melee && reachTo(fight, attacker.place, target) > power.range
      ? closeIn(fight, attacker, power, target)
      : { situation: situationFor(fight, attacker, power, target), closedIn: false, movedTo: null };
  fight.keepAsStart();
  return position;
}

/** A burst at range is centred on its target. */
function situationFor(fight: Fight, attacker: Creature, power: Power, target: Creature): number {
  const known = markIgnored(fight, attacker, target);
  if (power.mode !== Mode.Area) return situationOf(fight, attacker, attacker.place, power, target, known);
  const isWalledOff = coverFrom(fight, attacker.place, target, Mode.Area) === Situation.Impossible;
  if (isWalledOff || !isWithinAreaRange(fight, attacker, power, target)) return Situation.Impossible;
  return situationOf(fight, attacker, originOf(attacker.place, power, target.place), power, target, known);
}

function closeIn(fight: Fight, attacker: Creature, power: Power, target: Creature): Position {
  const movedTo = nearestInReach(fight, attacker, power, target);
  if (movedTo === null) {
    const situation = withCircumstances(fight, attacker, power, target, Situation.Melee);
    return { situation, closedIn: true, movedTo };
  }
  settleAt(fight, attacker.body, movedTo);
  return { situation: situationFor(fight, attacker, power, target), closedIn: true, movedTo };
}

function nearestInReach(fight: Fight, attacker: Creature, power: Power, target: Creature): Place | null {
  const { footing, place: from } = attacker.body;
  if (footing === null) return null;
  const [before, after] = [power.range + footing.span - 1, power.range + spanOf(target.place) - 1];
  const places: Place[] = [];
  for (let y = yOf(target.place) - before; y <= yOf(target.place) + after; y++) {
    for (let x = xOf(target.place) - before; x <= xOf(target.place) + after; x++) {
      const at = footing.placeAt(x, y);
      if (at === Places.Nowhere || !isFree(fight, attacker.body, at)) continue;
      if ((placement(fight, attacker, at, power, target) & Situation.Impossible) === 0) places.push(at);
    }
  }
  places.sort(
    (one, other) => distance(from, one) - distance(from, other) || straightness(from, one) - straightness(from, other),
  );
  return places[0] ?? null;
}
