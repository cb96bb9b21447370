import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Deed } from '../model/intent.js';
import { Action, type Power, Situation } from '../model/power.js';
import { Sundering } from '../model/program.js';
import { canAfford } from '../rules/actions.js';
import { damageModifier } from '../rules/odds.js';
import { threatRange } from '../rules/opportunity.js';
import { placement } from '../rules/situation.js';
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
} from '../rules/sunder.js';
import type { Mind } from './mind.js';

/** A broken weapon is counted against no more of its owner's rounds than this. */
const LONGEST_OUTLOOK = 6;

export function considerSundering(mind: Mind, attacker: Creature): void {
  const { fight } = mind;
  const power = sunderingAttack(attacker);
  if (power === null || attacker.sheet.sundering === Sundering.Never || !canAfford(attacker, Action.Standard)) return;
  for (const target of attacker.enemies) {
    if (!mind.isQuarry(target) || !canBeSundered(fight, target)) continue;
    if ((placement(fight, attacker, attacker.place, power, target) & Situation.Impossible) !== 0) continue;
    const gain = sunderWorth(mind, attacker, power, target);
    if (gain === 0) continue;
    const odds = winningPercent(fight, attacker, target);
    const swipe = sunderProvokes(fight, attacker) && threatRange(fight, target) > 0 ? mind.profileOf(target).swipe : 0;
    const riposte = fight.rules.sunder.attempt.counter ? sunderingAttack(target) : null;
    const risk = riposte === null ? 0 : ((100 - odds) * sunderWorth(mind, target, riposte, attacker)) / 100;
    const worth = attacker.sheet.sundering === Sundering.Always ? mind.worth + 1 : (gain - swipe - risk) | 0;
    mind.offer(worth, Deed.Sunder, attacker, null, target);
  }
}

/** The share of the way to the weapon's next state that one attempt can expect, times what that state costs its owner. */
export function sunderWorth(mind: Mind, attacker: Creature, power: Power, target: Creature): number {
  const { fight } = mind;
  const { weapon, basic } = target.sheet;
  if (weapon === null || !basic?.wielded || !canBeSundered(fight, target)) return 0;
  const wear = wearOf(fight, target);
  const next = wear === Wear.Whole && fight.rules.sunder.damage.at_zero !== 'destroyed' ? Wear.Broken : Wear.Destroyed;
  const needed = damageToReach(fight, weapon, next) - target.gear;
  const progress = Math.min(
    100,
    (hundredthsPast(power, damageModifier(fight, attacker, power), hardnessOf(target, weapon)) / needed) | 0,
  );
  const loss = keptPercent(fight, target, wear) - keptPercent(fight, target, next);
  const stake = (mind.profileOf(target).threat * loss * tenthsOfLife(mind, attacker, target)) / 1000;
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
function tenthsOfLife(mind: Mind, attacker: Creature, target: Creature): number {
  let threat = 1;
  let targets = 0;
  for (const ally of attacker.allies) if (ally.isUp) threat += mind.profileOf(ally).threat;
  for (const other of target.allies) if (other.isUp) targets++;
  return Math.min(10 * LONGEST_OUTLOOK, (500 * (targets + 1) * target.hp) / threat) | 0;
}

function winningPercent(fight: Fight, attacker: Creature, target: Creature): number {
  const edge = Math.max(
    -19,
    Math.min(20, sunderBonus(fight, attacker, target, true) - sunderBonus(fight, target, attacker, false)),
  );
  const pairs = edge <= 0 ? ((19 + edge) * (20 + edge)) >> 1 : 400 - (((20 - edge) * (21 - edge)) >> 1);
  return pairs >> 2;
}
