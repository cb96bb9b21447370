import { Limit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Action, Mode, Operation, Pool, type Power } from '../model/power.js';
import { Feat, type Sheet, Style } from '../model/program.js';
import { strike, strikePlainly, UNROLLED } from '../rules/attack.js';
import { situationOf } from '../rules/situation.js';
import type { Tactician } from '../tactics/tactician.js';

/**
 * The attack that is all a creature can ever do with a turn, or null if it has more to it.
 * A replay takes no short cuts, which lets tests hold this one against the whole turn.
 */
export function routineOf(fight: Fight, creature: Creature): Power | null {
  const { attacks, supports, actionPoints } = creature.sheet;
  if (
    fight.log !== null ||
    fight.board !== null ||
    fight.program.underwater ||
    attacks.length !== 1 ||
    supports.length + actionPoints > 0
  )
    return null;
  if (!isPlainFight(fight) || creature.hasTraits || creature.hasUpkeep || creature.partner !== null) return null;
  const [power] = attacks;
  if (fight.rules.attack.coup_de_grace.enabled && mayMeetTheHelpless(fight, creature)) return null;
  const isPlain =
    power.mode !== Mode.Area &&
    power.strikes.length === 1 &&
    !power.hasEffects &&
    power.parts.length + power.quirks + power.levelDamage === 0 &&
    (power.guard ?? power.heavier) === null &&
    !power.spell;
  return isPlain && power.pool === Pool.Unlimited && power.action === Action.Standard ? power : null;
}

function mayMeetTheHelpless({ program }: Fight, creature: Creature): boolean {
  const helpless = program.conditions.reduce(
    (bits, { limits }, bit) => ((limits & Limit.Helpless) !== 0 ? bits | (1 << bit) : bits),
    0,
  );
  const isInflicted = program.effects.some(
    ({ operation, amount }) => operation === Operation.Condition && (amount & helpless) !== 0,
  );
  return (
    isInflicted ||
    creature.sheet.style === Style.Ruthless ||
    creature.enemies.some(({ sheet }) => (sheet.conditions & helpless) !== 0)
  );
}

/** No rule in force adds to an attack, or offers an alternative to one, just because of who is there. */
function isPlainFight({ rules, program, hasEvents, isHazy }: Fight): boolean {
  const countsHeads =
    rules.size.crowding.enabled || rules.cover.ranged.in_melee || rules.attack.flanking.by === 'numbers';
  const isOdd = ({ weapon, subdues, feats }: Sheet): boolean =>
    weapon !== null || subdues || (feats & Feat.ImmuneToCriticals) !== 0;
  return !(hasEvents || isHazy || countsHeads || program.gloom !== null || program.sheets.some(isOdd));
}

/** With no condition on it and no effect running, a turn has nothing to start or end. */
export function isUndisturbed(fight: Fight, creature: Creature): boolean {
  return (creature.conditions | fight.lastingEffects | fight.impaired) === 0 && fight.engaged !== 0;
}

/** Returns whether its target went down. */
export function playRoutineTurn(fight: Fight, tactician: Tactician, creature: Creature, power: Power): boolean {
  const plain = tactician.standingTarget(creature, power);
  if (plain === null || plain.conditions !== 0) return strikeWithCare(fight, tactician, creature, power, plain);
  fight.lastDeedRound = fight.round;
  fight.lastHarmRound = fight.round;
  return strikePlainly(fight, creature, power, plain);
}

function strikeWithCare(
  fight: Fight,
  tactician: Tactician,
  creature: Creature,
  power: Power,
  known: Creature | null,
): boolean {
  const target = known ?? tactician.targetOfOnlyAttack(creature, power);
  if (target === null) return false;
  fight.lastDeedRound = fight.round;
  strike(fight, creature, power, target, situationOf(fight, creature, creature.place, power, target, 0), 0, UNROLLED);
  return !target.isUp;
}
