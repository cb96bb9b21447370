import { Purpose, type Stream } from '../dice/keyed.js';
import { Limit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Action, Mode, Operation, Pool, type Power, Resolution } from '../model/power.js';
import { Feat, type Sheet, Style, Targeting } from '../model/program.js';
import { blowOf, rollPlainDamage, strike, UNROLLED } from '../rules/attack.js';
import { facesReaching } from '../rules/checks.js';
import { type Blow, dealDamage, plainWoundLimit, woundPlainly } from '../rules/damage.js';
import { situationOf } from '../rules/situation.js';
import type { Tactician } from '../tactics/tactician.js';
import { chooseFocus } from '../tactics/targeting.js';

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

/** Whether the attack is sure to be worth making, and is one plain roll to hit and one for damage. */
function isPlainTarget(fight: Fight, power: Power, target: Creature): boolean {
  const isOpen = target.partner === null && target.sheet.resistances === null && !target.hasTraits;
  const isRolled = power.resolution === Resolution.AttackRoll && !power.halfOnMiss && fight.rules.attack.roll.enabled;
  return isOpen && isRolled && power.damage.max > 0;
}

/** Whether the turn of a creature with no conditions has nothing to start or end. */
export function isCalm(fight: Fight): boolean {
  return (fight.lastingEffects | fight.impaired) === 0 && fight.engaged !== 0;
}

/** The turns of a creature that has one plain attack. */
export class Routine {
  readonly creature: Creature;
  private readonly fight: Fight;
  private readonly tactician: Tactician;
  private readonly power: Power;
  private readonly blow: Blow;
  private readonly attackDice: Stream;
  /** Whether its target depends on nothing but who is up. */
  private readonly isSettled: boolean;
  /** For each creature, the least natural roll that hits it, or 0 if it cannot be attacked plainly. */
  private readonly rollsToHit: Uint8Array;
  private readonly woundLimits: Int32Array;
  private target: Creature | null = null;
  private rollToHit = 0;
  /** The layout in which that target was chosen. */
  private chosenIn = 0;

  constructor(fight: Fight, tactician: Tactician, creature: Creature, power: Power) {
    const { targeting, style } = creature.sheet;
    this.fight = fight;
    this.tactician = tactician;
    this.creature = creature;
    this.power = power;
    this.blow = blowOf(power);
    this.attackDice = creature.dice[Purpose.Attack];
    this.isSettled = (targeting === Targeting.First || targeting === Targeting.Spread) && style !== Style.Ruthless;
    this.woundLimits = Int32Array.from(fight.creatures, (target) => plainWoundLimit(fight, target, this.blow));
    this.rollsToHit = Uint8Array.from(fight.creatures, (target) =>
      isPlainTarget(fight, power, target) ? 21 - facesReaching(target.sheet.defences[power.defence] - power.bonus) : 0,
    );
  }

  /** Returns whether its target went down. */
  play(): boolean {
    const { fight, creature } = this;
    if (this.chosenIn !== fight.layout) this.chooseTarget();
    const { target } = this;
    if (target === null) return this.strikeWithCare(this.tactician.targetOfOnlyAttack(creature, this.power));
    if (target.conditions !== 0) return this.strikeWithCare(target);
    fight.noteHarm();
    const natural = this.attackDice.roll(20);
    return natural >= this.rollToHit && this.hit(target, natural);
  }

  private hit(target: Creature, natural: number): boolean {
    const { fight, power } = this;
    const damage = rollPlainDamage(fight, this.creature, power, target, natural);
    if (damage < this.woundLimits[target.index] && woundPlainly(target, damage, power.cause)) return false;
    dealDamage(fight, target, damage, power.types, this.blow, power.cause);
    return !target.isUp;
  }

  private chooseTarget(): void {
    const focus = this.isSettled ? chooseFocus(this.tactician.mind, this.creature) : this.loneEnemy();
    this.rollToHit = focus === null ? 0 : this.rollsToHit[focus.index];
    this.target = this.rollToHit > 0 ? focus : null;
    this.chosenIn = this.fight.layout;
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

  private strikeWithCare(target: Creature | null): boolean {
    const { fight, creature, power } = this;
    if (target === null) return false;
    fight.lastDeedRound = fight.round;
    strike(fight, creature, power, target, situationOf(fight, creature, creature.place, power, target, 0), 0, UNROLLED);
    return !target.isUp;
  }
}
