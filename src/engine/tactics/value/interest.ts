import { distance } from '../../grid/geometry/place.js';
import { Limit } from '../../program/condition.js';
import { Break, Operation, type Power } from '../../program/power.js';
import { Targeting, Wits } from '../../program/program.js';
import { isLimited } from '../../rules/effects/conditions.js';
import { amountIn, effectIn } from '../../rules/effects/lasting.js';
import { afterResistance } from '../../rules/health/resistance.js';
import { Borne, type Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { isWary } from '../options/moves/holding.js';
import type { Planner } from '../planner.js';
import { stakeIn } from '../policies/objectives.js';
import { staysHelpless } from './helpless.js';

/** How much it matters to hurt one enemy and not another, in percent. Players go for whoever does most harm for the hit points that it has left. */
export function interestIn(planner: Planner, attacker: Creature, target: Creature): number {
  const isKnown = attacker === planner.agreedBy && target.isUp && target.sheet.side !== attacker.sheet.side;
  return isKnown ? planner.interests[target.index] : workOutInterest(planner, attacker, target);
}

/** @rare */
function workOutInterest(planner: Planner, attacker: Creature, target: Creature): number {
  const usual =
    attacker.sheet.targeting === Targeting.Wits
      ? monstersInterest(planner, attacker, target)
      : playersInterest(planner, attacker, target, urgencyOf(planner, target));
  return withStakes(planner, attacker, target, usual);
}

function withStakes(planner: Planner, attacker: Creature, target: Creature, interest: number): number {
  if (isLimited(target, Limit.NoActions) && letsSleep(planner, attacker, target)) return 0;
  if (planner.fight.program.objective === null) return interest;
  // A captive does no harm, and matters all the same.
  return (target.sheet.isAtStake ? Math.max(100, interest) : interest) * stakeIn(planner.fight, attacker, target);
}

function monstersInterest(planner: Planner, monster: Creature, target: Creature): number {
  const { menace, isFollower } = planner.profileOf(target);
  const urge = urgeToAttack(planner.fight, monster, target);
  return monster.sheet.wits === Wits.Clever || isFollower ? ((urge * menace) / 100) | 0 : urge;
}

function playersInterest(
  { fight, topUrgency }: Planner,
  attacker: Creature,
  target: Creature,
  urgency: number,
): number {
  // Damage spread round takes nobody's attacks away until late.
  const share = urgency < topUrgency ? 0.45 + (0.4 * urgency) / topUrgency : 1;
  return (urgency * share * (attacker.quarry === target.index + 1 ? 3 : 1) * activityOf(fight, target)) | 0;
}

/** The harm that it does, for the hit points that it has left. */
function urgencyOf(planner: Planner, enemy: Creature): number {
  if (enemy.bears(Borne.Ongoing) && isDoomed(planner.fight, enemy)) return LEAST_URGENCY;
  const percentLeft = (100 * Math.max(0, enemy.hp)) / enemy.maxHp;
  return ((planner.profileOf(enemy).menace * 140) / (percentLeft + 40)) | 0;
}

const LEAST_URGENCY = 10;

/** Whether ongoing damage will drop it before it acts. @rare */
function isDoomed(fight: Fight, creature: Creature): boolean {
  const hp = creature.hp + creature.temporaryHp + creature.sheet.regeneration;
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const { operation, types } = effectIn(fight, creature, slot);
    if (operation === Operation.Ongoing && afterResistance(creature, amountIn(creature, slot), types, 0) >= hp)
      return true;
  }
  return false;
}

/** As a hero's decision begins. Players agree on whom to bring down first; monsters agree on nothing. */
export function agreeOnTargets(planner: Planner, attacker: Creature): void {
  if (attacker.sheet.targeting !== Targeting.Best || !attacker.sheet.hero) return;
  const { interests } = planner;
  for (const enemy of attacker.enemies) {
    if (!enemy.isUp) continue;
    interests[enemy.index] = urgencyOf(planner, enemy);
    planner.topUrgency = Math.max(planner.topUrgency, interests[enemy.index]);
  }
  for (const enemy of attacker.enemies) {
    if (!enemy.isUp) continue;
    const usual = playersInterest(planner, attacker, enemy, interests[enemy.index]);
    interests[enemy.index] = withStakes(planner, attacker, enemy, usual);
  }
  planner.agreedBy = attacker;
}

/** As it ends, since the fight moves on. */
export function forgetTargets(planner: Planner): void {
  planner.topUrgency = 0;
  planner.agreedBy = null;
}

/** One who cannot act, or is held up, can wait. */
function activityOf(fight: Fight, enemy: Creature): number {
  if (isLimited(enemy, Limit.NoActions)) return wouldWake(fight, enemy) || staysHelpless(fight, enemy) ? 0.15 : 0.55;
  return isHeldUp(fight, enemy) ? 0.6 : 1;
}

/** As in a queue at a door. */
export function isHeldUp({ board, round }: Fight, creature: Creature): boolean {
  return board !== null && round - creature.attackedRound > 2;
}

/** A follower's blow would only wake one whom a hero could finish. @rare */
export function letsSleep(planner: Planner, attacker: Creature, sleeper: Creature): boolean {
  if (!planner.profileOf(attacker).isFollower || !wouldWake(planner.fight, sleeper)) return false;
  const { allies } = attacker;
  for (let index = 0; index < allies.length; index++) if (allies[index].isUp && allies[index].sheet.hero) return true;
  return false;
}

/** A hero holds back a spare blow, such as a cleave, from a sleeper whom it would not drop. */
export function wouldOnlyWake(planner: Planner, attacker: Creature, { damage }: Power, sleeper: Creature): boolean {
  if (!isLimited(sleeper, Limit.NoActions) || !isWary(planner, attacker)) return false;
  return damage.meanHundredths < 100 * sleeper.hp && wouldWake(planner.fight, sleeper);
}

/** @rare */
function wouldWake(fight: Fight, sleeper: Creature): boolean {
  for (let slot = 0; slot < sleeper.effectCount; slot++) {
    const { breaks, condition } = effectIn(fight, sleeper, slot);
    if (condition !== 0 && (breaks & Break.Damage) !== 0) return true;
  }
  return false;
}

/** A monster minds who is near, who has hurt it and whom it is already fighting, and has a whim of its own in each fight. */
export function urgeToAttack(fight: Fight, monster: Creature, target: Creature): number {
  const isBeast = monster.sheet.wits === Wits.Instinct;
  const whim = 70 + (fight.whim(monster, target) % 61);
  // In tenths. As sums and products, since no processor could predict such branches.
  const grudge = 10 + (isBeast ? 10 : 3) * isSame(monster.hurtBy, target.index);
  const habit = 10 + 3 * isSame(monster.lastTarget, target.index);
  const urge = Math.imul(whim, Math.imul(grudge, habit));
  if (fight.board === null) return (urge * (target.sheet.shoots && !monster.sheet.shoots ? 0.007 : 0.01)) | 0;
  if (monster.sheet.shoots && !isBeast) return (urge / 100) | 0;
  const squares = distance(monster.place, target.place);
  return Math.max(1, ((urge * (isBeast ? 3 : 9)) / (100 * (squares + (isBeast ? 2 : 8)))) | 0);
}

function isSame(one: number, other: number): number {
  return Math.clz32(one ^ other) >> 5;
}
