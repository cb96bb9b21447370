import { Limit } from '../../../program/condition.js';
import { Action, type Power, Situation } from '../../../program/power.js';
import { Sundering, Wits } from '../../../program/program.js';
import { damageModifier } from '../../../rules/attack/odds.js';
import { threatRange } from '../../../rules/attack/opportunity.js';
import { placement } from '../../../rules/attack/situation.js';
import {
  canBeSundered,
  damageToReach,
  hardnessOf,
  sunderBonus,
  sunderingAttack,
  sunderProvokes,
  Wear,
  wearOf,
  wearPenalty,
} from '../../../rules/attack/sunder.js';
import { opposedPercent } from '../../../rules/d20.js';
import { isLimited } from '../../../rules/effects/conditions.js';
import { canAfford } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import type { Fight } from '../../../state/fight.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';

/** A broken weapon is counted against no more of its owner's rounds than this. */
const LONGEST_OUTLOOK = 6;

export function considerSundering(planner: Planner, attacker: Creature): void {
  const { fight } = planner;
  const power = sunderingAttack(attacker);
  const { sundering, wits } = attacker.sheet;
  if (power === null || sundering === Sundering.Never || !canAfford(attacker, Action.Standard)) return;
  // No beast thinks of it, and nobody has a hand free for it in a grapple.
  if (sundering === Sundering.WhenItPays && (wits === Wits.Instinct || isLimited(attacker, Limit.Immobile))) return;
  for (const target of attacker.enemies) {
    if (!planner.isTarget(target) || !canBeSundered(fight, target)) continue;
    if ((placement(fight, attacker, attacker.place, power, target) & Situation.Impossible) !== 0) continue;
    if (sundering === Sundering.WhenItPays && power.damage.meanHundredths >= 100 * target.hp) continue;
    const gain = sunderWorth(planner, attacker, power, target);
    if (gain === 0) continue;
    const odds = winningPercent(fight, attacker, target);
    const opportunityDamage =
      sunderProvokes(fight, attacker) && threatRange(fight, target) > 0
        ? planner.profileOf(target).opportunityDamage
        : 0;
    const riposte = fight.rules.sunder.attempt.counter ? sunderingAttack(target) : null;
    const risk = riposte === null ? 0 : ((100 - odds) * sunderWorth(planner, target, riposte, attacker)) / 100;
    const worth =
      attacker.sheet.sundering === Sundering.Always ? planner.worth + 1 : (gain - opportunityDamage - risk) | 0;
    planner.offer(worth, ActionKind.Sunder, attacker, null, target);
  }
}

/** The share of the way to the weapon's next state that one attempt can expect, times what that state costs its owner. */
export function sunderWorth(planner: Planner, attacker: Creature, power: Power, target: Creature): number {
  const { fight } = planner;
  const { weapon, basic } = target.sheet;
  if (weapon === null || !basic?.wielded || !canBeSundered(fight, target)) return 0;
  const wear = wearOf(fight, target);
  const next = wear === Wear.Whole && fight.rules.sunder.damage.at_zero !== 'destroyed' ? Wear.Broken : Wear.Destroyed;
  const needed = damageToReach(fight, weapon, next) - target.weaponDamage;
  const progress = Math.min(
    100,
    (hundredthsPast(power, damageModifier(fight, attacker, power), hardnessOf(target, weapon)) / needed) | 0,
  );
  const loss = keptPercent(fight, target, wear) - keptPercent(fight, target, next);
  const stake = (planner.profileOf(target).threat * loss * tenthsOfLife(planner, attacker, target)) / 1000;
  return Math.min(1e9, Math.ceil((stake * progress * winningPercent(fight, attacker, target)) / 10_000)) | 0;
}

/** The mean damage past a hardness, taking every total from the least to the most as equally likely. */
function hundredthsPast({ damage }: Power, modifier: number, hardness: number): number {
  const most = damage.max + modifier - hardness;
  const totals = (((damage.max * 100 - damage.meanHundredths) / 50) | 0) + 1;
  if (most <= 0) return 0;
  return most >= totals ? damage.meanHundredths + 100 * (modifier - hardness) : ((50 * most * (most + 1)) / totals) | 0;
}

/** What is left of a creature's damage with its weapon in this state, if it hit about half the time before. */
function keptPercent(fight: Fight, owner: Creature, wear: Wear): number {
  const hits = Math.max(10, 100 + 9 * wearPenalty(fight, owner, wear));
  return wear === Wear.Destroyed ? ((hits * fight.rules.sunder.damage.destroyed_damage_percent) / 100) | 0 : hits;
}

/** How long the target will last, in tenths of a round, if its enemies share out their blows evenly. */
function tenthsOfLife(planner: Planner, attacker: Creature, target: Creature): number {
  let threat = 1;
  let targets = 0;
  for (const ally of attacker.allies) if (ally.isUp) threat += planner.profileOf(ally).threat;
  for (const other of target.allies) if (other.isUp) targets++;
  return Math.min(10 * LONGEST_OUTLOOK, (500 * (targets + 1) * target.hp) / threat) | 0;
}

function winningPercent(fight: Fight, attacker: Creature, target: Creature): number {
  return opposedPercent(
    fight.program.checkDie,
    sunderBonus(fight, attacker, target, true) - sunderBonus(fight, target, attacker, false),
  );
}
