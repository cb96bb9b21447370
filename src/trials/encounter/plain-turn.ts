import { Limit } from '../../engine/program/condition.js';
import { Action, Mode, Operation, Pool, type Power, Resolution } from '../../engine/program/power.js';
import { hasExpert, type Sheet, Style, Targeting } from '../../engine/program/program.js';
import { strike, UNROLLED } from '../../engine/rules/attack/attack.js';
import { situationOf } from '../../engine/rules/attack/situation.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import type { Tactician } from '../../engine/tactics/policies/tactician.js';
import { chooseFocus } from '../../engine/tactics/policies/targeting.js';

/**
 * The attack that is all a creature can ever do with a turn, or null if it has more to it.
 * A replay takes no short cuts, which lets tests hold this one against the whole turn.
 */
export function onlyAttackOf(fight: Fight, creature: Creature): Power | null {
  const { attacks, supports, actionPoints } = creature.sheet;
  if (
    fight.log !== null ||
    hasExpert(fight.program) ||
    fight.program.hasRegrowth ||
    fight.program.isSetPiece ||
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
    ({ operation, condition }) => operation === Operation.Condition && (condition & helpless) !== 0,
  );
  return (
    isInflicted ||
    creature.sheet.style === Style.Ruthless ||
    creature.enemies.some(({ sheet }) => (sheet.conditions & helpless) !== 0)
  );
}

/** No rule in force adds to an attack, or offers an alternative to one, just because of who is there. */
function isPlainFight({ rules, program, board, hasEvents, isHazy }: Fight): boolean {
  const shoots = ({ attacks }: Sheet): boolean => attacks.some(({ mode }) => mode === Mode.Ranged);
  const countsHeads =
    (rules.attack.range.into_melee !== 0 && program.sheets.some(shoots)) ||
    rules.size.crowding.enabled ||
    rules.cover.ranged.in_melee ||
    rules.attack.flanking.by === 'numbers';
  const hasSurroundings = board !== null || program.underwater || isHazy || program.gloom !== null;
  const isOdd = ({ weapon, subdues }: Sheet): boolean => weapon !== null || subdues;
  return !(hasEvents || hasSurroundings || countsHeads || program.sheets.some(isOdd));
}

/** Whether the turn of a creature with no conditions has nothing to start or end. */
export function isCalm(fight: Fight): boolean {
  return (fight.lastingEffects | fight.impaired) === 0 && fight.engaged !== 0;
}

/** The turns of a creature that has one plain attack, and so has nothing to choose but its target. */
export class PlainTurn {
  readonly creature: Creature;
  private readonly fight: Fight;
  private readonly tactician: Tactician;
  private readonly power: Power;
  /** Whether its target depends on nothing but who is up. */
  private readonly isSettled: boolean;
  private target: Creature | null = null;
  /** That of an attack on it, for as long as it has no conditions. */
  private situation = 0;
  /** The layout in which that target was chosen. */
  private chosenIn = 0;

  constructor(fight: Fight, tactician: Tactician, creature: Creature, power: Power) {
    const { targeting, style } = creature.sheet;
    this.fight = fight;
    this.tactician = tactician;
    this.creature = creature;
    this.power = power;
    this.isSettled = (targeting === Targeting.First || targeting === Targeting.Spread) && style !== Style.Ruthless;
  }

  /** Returns whether its target went down. */
  play(): boolean {
    const { fight, creature, power } = this;
    if (this.chosenIn !== fight.layout) this.chooseTarget();
    const target = this.target ?? this.tactician.targetOfOnlyAttack(creature, power);
    if (target === null) return false;
    fight.lastActionRound = fight.round;
    const isKnown = target === this.target && target.conditions === 0;
    strike(fight, creature, power, target, isKnown ? this.situation : this.situationAgainst(target), 0, UNROLLED);
    return !target.isUp;
  }

  /** @rare */
  private situationAgainst(target: Creature): number {
    return situationOf(this.fight, this.creature, this.creature.place, this.power, target, 0);
  }

  /** @rare */
  private chooseTarget(): void {
    const focus = this.isSettled ? chooseFocus(this.tactician.planner, this.creature) : this.loneEnemy();
    const target = focus !== null && focus.conditions === 0 && this.isSureToPay(focus) ? focus : null;
    if (target !== null && target !== this.target) this.situation = this.situationAgainst(target);
    this.target = target;
    this.chosenIn = this.fight.layout;
  }

  private isSureToPay({ partner, sheet, hasTraits }: Creature): boolean {
    const { resolution, damage } = this.power;
    const mayHit = resolution === Resolution.AttackRoll && this.fight.rules.attack.roll.enabled;
    return mayHit && damage.max > 0 && partner === null && sheet.resistances === null && !hasTraits;
  }

  /** With one enemy left there is nothing to weigh. */
  private loneEnemy(): Creature | null {
    const { targeting, style } = this.creature.sheet;
    if (style === Style.Ruthless || targeting === Targeting.Random || targeting === Targeting.Plugin) return null;
    let lone: Creature | null = null;
    for (const enemy of this.creature.enemies) {
      if (enemy.isUp && lone !== null) return null;
      if (enemy.isUp) lone = enemy;
    }
    return lone;
  }
}
