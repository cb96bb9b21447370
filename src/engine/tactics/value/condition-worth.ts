import { lowestBit } from '../../grid/geometry/whole.js';
import { Condition, Limit } from '../../program/condition.js';
import { Action, Mode } from '../../program/power.js';
import type { Program } from '../../program/program.js';
import { has, isLimited } from '../../rules/effects/conditions.js';
import { hitPointsLeft } from '../../rules/health/health.js';
import { roomAt } from '../../rules/movement/space.js';
import type { Creature } from '../../state/creature.js';
import type { Planner } from '../planner.js';
import { worthOfDooming } from './helpless.js';
import { isHeldUp } from './interest.js';
import { openingWorth } from './openings.js';
import { groundingWorth } from './place-worth.js';

const IMMOBILE = 25;
const SLOW = 10;
/** Below this many squares a creature is slow. */
const SLOW_SQUARES = 4;

const OFF_GUARD = Limit.GrantsAdvantage | Limit.LosesDex;

const LIMIT_SEVERITY: readonly (readonly [Limit, number])[] = [
  [Limit.NoActions, 100],
  [Limit.AttacksAllies, 150],
  [Limit.Flees, 90],
  [Limit.Confused, 80],
  [Limit.Held, 30],
  [Limit.NoSpells, 10],
  [Limit.HalfDamage, 50],
  [Limit.Blind, 55],
  [Limit.Concealed, -20],
  [Limit.Invisible, -60],
  [Limit.OneAction, 25],
  [Limit.Immobile, IMMOBILE],
  [OFF_GUARD | Limit.GrantsMeleeAdvantage, 15],
];

/** For each condition, the percentage of a creature's threat that a round of it takes away. */
export function severitiesOf(program: Program): number[] {
  return program.conditions.map((row) => {
    const limits = LIMIT_SEVERITY.reduce((sum, [limit, share]) => sum + ((row.limits & limit) !== 0 ? share : 0), 0);
    return limits - 8 * (row.attack[Mode.Melee] + row.defence[0]) + (row.topSpeed < SLOW_SQUARES ? SLOW : 0);
  });
}

/** The rounds that a condition takes from the target, if it lasts this many tenths of one. */
export function conditionWorth(
  planner: Planner,
  source: Creature,
  target: Creature,
  condition: number,
  tenths: number,
): number {
  if (((target.conditions | target.immuneConditions) & condition & ~Condition.Marked) !== 0) return 0;
  const { fight } = planner;
  const { threat } = planner.profileOf(target);
  const row = lowestBit(condition);
  const { limits } = fight.program.conditions[row];
  // It goes out of reach once it has made its attack.
  if ((limits & Limit.OutOfReach) !== 0) return (target.actions & Action.Standard) === 0 ? -threat : 0;
  if ((limits & Limit.NoFlight) !== 0) return has(target.body, Condition.Airborne | Condition.Climbing) ? threat : 0;
  // Time is worth buying only while somebody puts it to use, and only from one who will last that long.
  const isIdle = tenths <= 10 && fight.round - fight.lastHarmRound > 2;
  const lasts =
    source.sheet.hero && !target.sheet.hero ? Math.min(tenths, tenthsToDrop(planner, source, target)) : tenths;
  const use = isIdle ? 0.02 : !source.sheet.hero ? 1 : isHeldUp(fight, target) ? 0.9 : 1.15;
  // Players reckon most of an enemy's dropped guard by their own blows, and not by its.
  const opens =
    source.sheet.hero && (limits & Limit.Helpless) === 0 && (limits & OFF_GUARD) !== 0 && !isLimited(target, OFF_GUARD);
  const severity = severityOn(planner, target, row) - (opens ? 10 : 0);
  const taken = 0.001 * threat * use * severity * lasts + (opens ? openingWorth(planner, source, target, 2, lasts) : 0);
  const isDoomed = (limits & Limit.Helpless) !== 0 && tenths > 10 && (target.limits & Limit.Helpless) === 0;
  const finished = isDoomed ? worthOfDooming(planner, source, target, tenths) : 0;
  const opening = (condition & fight.preyedOn) === 0 ? 0 : Math.max(100, threat >> 3);
  const grounded = condition === Condition.Prone ? groundingWorth(planner, target) : 0;
  return Math.min(1e9, taken + finished + opening + grounded) | 0;
}

/** Once the hit that is being weighed has landed. The dice may well roll low. */
export function hpLeft({ fight, blow }: Planner, target: Creature): number {
  return Math.max(0, hitPointsLeft(fight, target) + target.temporaryHp - blow + (blow >> 2));
}

/** With two thirds of the side's blows on it. One who is barely hurt has to wait its turn for those. */
function tenthsToDrop(planner: Planner, attacker: Creature, target: Creature): number {
  const { sideThreat, fightTenths } = planner.profileOf(attacker);
  const left = hpLeft(planner, target);
  return (
    (Math.min(1000, (1500 / Math.max(1, sideThreat)) * left) | 0) + (left > target.maxHp >> 1 ? fightTenths >> 1 : 0)
  );
}

/** On this creature as it stands: a condition can take only what others have left it. */
function severityOn(planner: Planner, target: Creature, row: number): number {
  const { severities } = planner;
  let lost = 0;
  for (let bits = target.conditions & ~(Condition.Marked | Condition.FlatFooted); bits !== 0; bits &= bits - 1)
    lost = Math.max(lost, severities[lowestBit(bits)]);
  return ((severities[row] + forBeingHeldOff(planner, target, row)) * (1 - 0.01 * Math.min(lost, 90))) | 0;
}

/** Speed is nearly everything to one who has yet to reach its enemy, and nearly nothing to any other. */
function forBeingHeldOff(planner: Planner, target: Creature, row: number): number {
  const { board, program } = planner.fight;
  const { limits, topSpeed } = program.conditions[row];
  const isImmobile = (limits & Limit.Immobile) !== 0;
  if (board === null || (limits & Limit.NoActions) !== 0 || !(isImmobile || topSpeed < SLOW_SQUARES)) return 0;
  const gap = target.sheet.shoots ? 0 : roomAt(target, target.place) - planner.profileOf(target).longestReach;
  if (isImmobile) return (gap > 0 ? 85 : 5) - IMMOBILE;
  return (gap > 2 * topSpeed ? 60 : 2) - SLOW;
}
