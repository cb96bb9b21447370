import { distance, type Place, Places, straightness, xOf, yOf } from '../../../grid/geometry/place.js';
import { Condition } from '../../../program/condition.js';
import { Action, Situation } from '../../../program/power.js';
import { Style } from '../../../program/program.js';
import { escapeAction, grabOn } from '../../../rules/attack/grab.js';
import { attackModifier } from '../../../rules/attack/odds.js';
import { flanksFrom } from '../../../rules/attack/position.js';
import { chanceWithNaturals } from '../../../rules/d20.js';
import { has } from '../../../rules/effects/conditions.js';
import { slotToShakeOff } from '../../../rules/effects/lasting.js';
import { mayCloseUpWith } from '../../../rules/movement/formation.js';
import { canStep, stepTarget } from '../../../rules/movement/movement.js';
import { roomAt } from '../../../rules/movement/space.js';
import { mayTeleportTo } from '../../../rules/movement/teleport.js';
import { canAfford } from '../../../rules/turn/actions.js';
import { type Creature, TurnFlag } from '../../../state/creature.js';
import type { Fight } from '../../../state/fight.js';
import { ActionKind } from '../../../state/intent.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { guardingAt } from '../../value/guarding.js';
import { isWary } from './holding.js';
import { offerStep } from './routes.js';

/** A shooter opens the range, and anyone else closes it and looks for a flank, or to guard a friend. Returns -1 where staying is best. */
export function shiftDirection(planner: Planner, mover: Creature): number {
  let best = -1;
  let bestAppeal = appealOf(planner, mover, mover.place);
  // A safe flank is good enough.
  if (bestAppeal >= 0 && !mover.sheet.shoots) return best;
  for (let direction = 0; direction < 8; direction++) {
    const to = stepTarget(planner.fight, mover, direction);
    const appeal = to === Places.Nowhere ? bestAppeal : appealOf(planner, mover, to);
    if (appeal <= bestAppeal) continue;
    best = direction;
    bestAppeal = appeal;
  }
  return best;
}

/** A friend goes where it would like to be, and an enemy where it would least. */
export function teleportPlace(planner: Planner, source: Creature, creature: Creature, squares: number): Place {
  const { footing, place: from } = creature;
  const sign = source.sheet.side === creature.sheet.side ? 1 : -1;
  let best: Place = Places.Nowhere;
  let bestAppeal = sign * appealOf(planner, creature, from);
  if (footing === null) return best;
  for (let y = Math.max(0, yOf(from) - squares); y <= Math.min(footing.height - 1, yOf(from) + squares); y++) {
    for (let x = Math.max(0, xOf(from) - squares); x <= Math.min(footing.width - 1, xOf(from) + squares); x++) {
      const to = footing.placeAt(x, y);
      const appeal = to === Places.Nowhere ? bestAppeal : sign * appealOf(planner, creature, to);
      if (appeal <= bestAppeal || !mayTeleportTo(planner.fight, creature, to, squares)) continue;
      best = to;
      bestAppeal = appeal;
    }
  }
  return best;
}

/** The appeal of taking a round's worth of its own damage off a friend. A square of distance is 100. */
const GUARDING = 330;

function appealOf(planner: Planner, mover: Creature, at: Place): number {
  const room = roomAt(mover, at);
  const price = planner.dangers.priceAt(mover, at);
  if (mover.sheet.shoots) return 100 * Math.min(room, planner.profileOf(mover).longestShot >> 1) - price;
  const { threat } = planner.profileOf(mover);
  const guarding = mover.sheet.hero
    ? Math.min(1e6, (GUARDING * guardingAt(planner, mover, at)) / Math.max(100, threat)) | 0
    : 0;
  let apart = 0;
  for (const enemy of mover.enemies) {
    if (room > 1 || !enemy.isUp || distance(at, enemy.place) > 1) continue;
    if (flanksFrom(planner.fight, mover, at, enemy)) return guarding - price;
    // The farther round an enemy from a friend, the sooner a flank.
    for (const ally of mover.allies)
      if (ally !== mover && isInMeleeWith(ally, enemy)) apart = Math.max(apart, straightness(at, ally.place));
  }
  return Math.min(50, apart) - 100 * room + guarding - price;
}

function isInMeleeWith(ally: Creature, enemy: Creature): boolean {
  return ally.isUp && !ally.sheet.shoots && distance(ally.place, enemy.place) <= 1;
}

/** A hero in melee spends a spare step on working round the enemy. */
export function considerSidestep(planner: Planner, actor: Creature): void {
  const { fight } = planner;
  if (!isWary(planner, actor) || planner.stepsToLine >= 0 || !canStep(fight, actor.body) || !hasPartner(planner, actor))
    return;
  const direction = shiftDirection(planner, actor.body);
  if (direction >= 0) offerStep(planner, 1, actor.body, direction);
}

/** Whether a friend who fights hand to hand is on the same enemy. */
function hasPartner({ fight, targets }: Planner, hero: Creature): boolean {
  for (let index = targets.gather(hero, Kin.Enemies, hero.place, 1) - 1; index >= 0; index--) {
    const enemy = targets.at(index);
    if (!enemy.isUp || distance(hero.place, enemy.place) > 1) continue;
    for (let nth = fight.nearby.gather(hero, Kin.Allies, enemy.place, 1) - 1; nth >= 0; nth--) {
      const ally = fight.nearby.at(nth);
      if (ally.body !== hero.body && isInMeleeWith(ally, enemy)) return true;
    }
  }
  return false;
}

/** With no other way to the enemy, it squeezes in beside a friend, if two hampered blows beat one free one. */
export function considerSqueezingIn(planner: Planner, actor: Creature): void {
  const { fight } = planner;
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
      const own = hitsLeft(fight, actor, target, attack) * planner.profileOf(actor).threat;
      const lost = (100 - hitsLeft(fight, ally, target, attack)) * planner.profileOf(ally).threat;
      const taken = (hitsLeft(fight, target, ally, -ac) - 100) * planner.profileOf(target).threat;
      const gain = style === Style.Careless ? own : own - lost - taken;
      planner.offer(Math.min(1e9, gain / 100) | 0, ActionKind.SqueezeIn, actor, null, ally);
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
  const die = fight.program.attackDie;
  return ((100 * chanceWithNaturals(die, needed - shift)) / Math.max(1, chanceWithNaturals(die, needed))) | 0;
}

/** It struggles with an action that it has no better use for. */
export function considerEscaping(planner: Planner, actor: Creature): void {
  const { fight } = planner;
  if (
    grabOn(fight, actor) >= 0 &&
    canAfford(actor, escapeAction(fight)) &&
    (actor.turnFlags & TurnFlag.TriedEscape) === 0
  )
    planner.insist(ActionKind.Escape, actor);
  else if (slotToShakeOff(fight, actor) >= 0 && canAfford(actor, Action.Move))
    planner.insist(ActionKind.ShakeOff, actor);
}
