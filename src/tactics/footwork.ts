import { distance, type Place, Places } from '../grid/place.js';
import { Condition } from '../model/condition.js';
import { type Creature, TurnFlag } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Deed } from '../model/intent.js';
import { Action, Situation } from '../model/power.js';
import { Style } from '../model/program.js';
import { canAfford } from '../rules/actions.js';
import { facesReaching } from '../rules/checks.js';
import { has } from '../rules/conditions.js';
import { mayCloseUpWith } from '../rules/formation.js';
import { escapeAction, grabOn } from '../rules/grab.js';
import { slotToShakeOff } from '../rules/lasting.js';
import { stepTarget } from '../rules/movement.js';
import { attackModifier } from '../rules/odds.js';
import { flanksFrom } from '../rules/position.js';
import type { Mind } from './mind.js';
import { roomAt } from './withdrawing.js';

/** A shooter opens the range, and anyone else closes it and looks for a flank. Returns -1 where staying is best. */
export function shiftDirection(mind: Mind, mover: Creature): number {
  let best = -1;
  let bestAppeal = appealOf(mind, mover, mover.place);
  for (let direction = 0; direction < 8; direction++) {
    const to = stepTarget(mind.fight, mover, direction);
    const appeal = to === Places.Nowhere ? bestAppeal : appealOf(mind, mover, to);
    if (appeal <= bestAppeal) continue;
    best = direction;
    bestAppeal = appeal;
  }
  return best;
}

function appealOf(mind: Mind, mover: Creature, at: Place): number {
  const room = roomAt(mover, at);
  const price = mind.dangers.priceAt(mover, at);
  if (mover.sheet.shoots) return 100 * Math.min(room, mind.profileOf(mover).longestShot >> 1) - price;
  for (const enemy of mover.enemies)
    if (enemy.isUp && distance(at, enemy.place) <= 1 && flanksFrom(mind.fight, mover, at, enemy)) return -price;
  return -100 * room - price;
}

/** With no other way to the enemy, it squeezes in beside a friend, if two hampered blows beat one free one. */
export function considerClosingRanks(mind: Mind, actor: Creature): void {
  const { fight } = mind;
  const { basic, style } = actor.sheet;
  if (basic === null || !canAfford(actor, Action.Move) || has(actor, Condition.Squeezing)) return;
  const { attack, ac } = fight.rules.move.squeeze;
  for (const ally of actor.allies) {
    if (!mayCloseUpWith(fight, actor, ally) || ally.isBloodied) continue;
    for (const target of actor.enemies) {
      if (
        !target.isUp ||
        distance(ally.place, target.place) > basic.range ||
        distance(actor.place, target.place) <= basic.range
      )
        continue;
      const own = hitsLeft(fight, actor, target, attack) * mind.profileOf(actor).threat;
      const lost = (100 - hitsLeft(fight, ally, target, attack)) * mind.profileOf(ally).threat;
      const taken = (hitsLeft(fight, target, ally, -ac) - 100) * mind.profileOf(target).threat;
      const gain = style === Style.Careless ? own : own - lost - taken;
      mind.offer(Math.min(1e9, gain / 100) | 0, Deed.CloseRanks, actor, null, ally);
    }
  }
}

/** The percentage of its hits that an attacker keeps with this added to its rolls. */
function hitsLeft(fight: Fight, attacker: Creature, target: Creature, shift: number): number {
  const { basic } = attacker.sheet;
  if (basic === null) return 100;
  const needed =
    target.sheet.defences[basic.defence] -
    basic.bonus -
    attackModifier(fight, attacker, basic, target, Situation.Melee);
  return ((100 * facesReaching(needed - shift)) / facesReaching(needed)) | 0;
}

/** It struggles with an action that it has no better use for. */
export function considerEscaping(mind: Mind, actor: Creature): void {
  const { fight } = mind;
  if (
    grabOn(fight, actor) >= 0 &&
    canAfford(actor, escapeAction(fight)) &&
    (actor.turnFlags & TurnFlag.TriedEscape) === 0
  )
    mind.insist(Deed.Escape, actor);
  else if (slotToShakeOff(fight, actor) >= 0 && canAfford(actor, Action.Move)) mind.insist(Deed.ShakeOff, actor);
}
