import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Defence, type Power, Resolution, Situation } from '../model/power.js';
import { markIgnored } from '../rules/attack.js';
import { attackModifier } from '../rules/odds.js';
import { withCircumstances } from '../rules/situation.js';
import { timesOf, traitApplies } from '../rules/traits.js';
import { KnownWorths } from './known-worths.js';

/** What bears on one creature's attacks on another, whichever of its like powers it uses. */
export class Opening {
  situation = 0;
  /** Added to the attack roll. */
  modifier = 0;
  /** Sneak dice and the like, in hundredths. */
  extraDamage = 0;
  /** The power last weighed here, and the stamp under which its worths are known. */
  power: Power | null = null;
  stamp = 0;
  decision = 0;
  attacker = 0;
  placed = 0;
  rollKind = 0;

  look(fight: Fight, attacker: Creature, power: Power, target: Creature, situation: number): Opening {
    const isRolled = power.resolution === Resolution.AttackRoll && power.parts.length === 0;
    this.situation = situation;
    this.modifier = isRolled ? attackModifier(fight, attacker, power, target, situation) : 0;
    this.extraDamage = attacker.hasTraits ? extraDamage(fight, attacker, target, situation) : 0;
    this.power = null;
    return this;
  }
}

/** Whether nothing but the target's hit points tells this pair now from the same pair at any other time. */
function arePlain(fight: Fight, attacker: Creature, target: Creature): boolean {
  if (attacker.hasTraits || target.hasTraits || fight.isHazy) return false;
  const burdens = attacker.conditions | attacker.effectCount | target.conditions | target.effectCount | fight.impaired;
  return (
    (burdens |
      target.health |
      target.subdual |
      target.temporaryHp |
      target.joined |
      (target.maxHp - target.sheet.hp)) ===
    0
  );
}

enum Way {
  NotAtArmour = 1,
  /** Flanking in melee, or anything but a clean shot at range. */
  Special = 2,
  Charging = 4,
  Count = 8,
}

/** There a decision seldom weighs more than one placing, and fewer openings are sooner set up. */
const WAYS_WITH_NO_MAP = 2;

/** Decisions count from 1. */
const NO_DECISION = 0;

/**
 * A decision weighs many powers on each target from much the same places, so each opening is looked at once.
 * One between plain creatures lasts from one decision to the next, and serves for every copy of the target.
 */
export class Openings {
  /** For an attack that shares nothing. */
  readonly spare = new Opening();
  readonly worths = new KnownWorths();
  private readonly fight: Fight;
  /** A set for each creature, and then a lasting set for each kind of creature. */
  private readonly known: readonly Opening[];
  /** How many openings a set has. */
  private readonly ways: number;
  /** By creature, its lasting set. */
  private readonly lastingSets: Int32Array;
  private decision = 1;

  constructor(fight: Fight, kinds: readonly number[]) {
    this.fight = fight;
    this.lastingSets = Int32Array.from(kinds, (kind) => kinds.length + kind);
    this.ways = fight.board === null ? WAYS_WITH_NO_MAP : Way.Count;
    this.known = Array.from({ length: this.ways * (Math.max(...this.lastingSets) + 1) }, () => new Opening());
  }

  forget(): void {
    if (++this.decision >= 1 << 30 || this.worths.isOutOfStamps) this.startAfresh();
  }

  of(attacker: Creature, power: Power, target: Creature, placed: number): Opening {
    const way =
      ((placed & ~(Situation.Unremarkable | Situation.Charge)) !== 0 ? Way.Special : 0) |
      ((placed & Situation.Charge) !== 0 ? Way.Charging : 0) |
      (power.defence !== Defence.Ac ? Way.NotAtArmour : 0);
    const lasts = isSimple(attacker, power) && arePlain(this.fight, attacker, target);
    const set = lasts ? this.lastingSets[target.index] : target.index;
    const opening = this.known[Math.imul(this.ways, set) | (way & (this.ways - 1))];
    const stillHolds = lasts ? opening.power === power : this.isOfThisDecision(opening, attacker, power);
    return opening.placed === placed && stillHolds ? opening : this.lookAt(opening, attacker, power, target, placed);
  }

  private isOfThisDecision(opening: Opening, attacker: Creature, power: Power): boolean {
    return (
      opening.decision === this.decision && opening.rollKind === power.rollKind && opening.attacker === attacker.index
    );
  }

  /** @rare */
  private lookAt(opening: Opening, attacker: Creature, power: Power, target: Creature, placed: number): Opening {
    const { fight } = this;
    opening.decision = power.rollKind === 0 ? NO_DECISION : this.decision;
    opening.placed = placed;
    opening.rollKind = power.rollKind;
    opening.attacker = attacker.index;
    const situation = withCircumstances(fight, attacker, power, target, placed | markIgnored(fight, attacker, target));
    return opening.look(fight, attacker, power, target, situation);
  }

  /** Before a count outgrows 32 bits. @rare */
  private startAfresh(): void {
    this.decision = 1;
    this.worths.clear();
    for (const opening of this.known) {
      opening.decision = NO_DECISION;
      opening.power = null;
    }
  }
}

/** Whether an attack is a plain roll for damage. */
function isSimple(attacker: Creature, power: Power): boolean {
  return !power.hasEffects && power.heavier === null && power.rollKind !== 0 && !attacker.sheet.subdues;
}

function extraDamage(fight: Fight, attacker: Creature, target: Creature, situation: number): number {
  const { sneak, passives } = attacker.sheet;
  let total = sneak !== null && (situation & Situation.Sneak) !== 0 ? sneak.meanHundredths : 0;
  for (const trait of passives)
    if (traitApplies(fight, attacker, trait, target, situation))
      total += trait.damage.meanHundredths * timesOf(fight, attacker, trait);
  return Math.max(-1e9, Math.min(total, 1e9));
}
