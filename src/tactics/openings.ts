import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Defence, type Power, Resolution, Situation } from '../model/power.js';
import { markIgnored } from '../rules/attack.js';
import { attackModifier } from '../rules/odds.js';
import { withCircumstances } from '../rules/situation.js';
import { timesOf, traitApplies } from '../rules/traits.js';

/** What bears on one creature's attacks on another, whichever of its like powers it uses. */
export class Opening {
  situation = 0;
  /** Added to the attack roll. */
  modifier = 0;
  /** Sneak dice and the like, in hundredths. */
  extraDamage = 0;
  /** The power last weighed here, the target's hit points then, and its worth. */
  power: Power | null = null;
  hp = 0;
  worth = 0;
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

enum Decision {
  None = 0,
  /** The opening holds in every decision in which its two creatures are plain. */
  Any = -1,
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
  /** Flanking in melee, or anything but a clean shot at range. */
  Special = 1,
  Charging = 2,
  NotAtArmour = 4,
  Count = 8,
}

/** A decision weighs many powers on each target from much the same places, so each opening is looked at once. */
export class Openings {
  /** For an attack that shares nothing. */
  readonly spare = new Opening();
  private readonly fight: Fight;
  private readonly known: readonly Opening[];
  private decision = 1;

  constructor(fight: Fight) {
    this.fight = fight;
    this.known = Array.from({ length: Way.Count * fight.creatures.length }, () => new Opening());
  }

  forget(): void {
    if (++this.decision < 1 << 30) return;
    this.decision = 1;
    for (const opening of this.known) opening.decision = Decision.None;
  }

  of(attacker: Creature, power: Power, target: Creature, placed: number): Opening {
    const way =
      ((placed & ~(Situation.Unremarkable | Situation.Charge)) !== 0 ? Way.Special : 0) |
      ((placed & Situation.Charge) !== 0 ? Way.Charging : 0) |
      (power.defence !== Defence.Ac ? Way.NotAtArmour : 0);
    const opening = this.known[(Math.imul(Way.Count, target.index) + way) | 0];
    if (opening.placed === placed && this.stillHolds(opening, attacker, power, target)) return opening;
    return this.lookAt(opening, attacker, power, target, placed);
  }

  private stillHolds(opening: Opening, attacker: Creature, power: Power, target: Creature): boolean {
    if (opening.decision === Decision.Any) return opening.power === power && arePlain(this.fight, attacker, target);
    return (
      opening.decision === this.decision && opening.rollKind === power.rollKind && opening.attacker === attacker.index
    );
  }

  /** @rare */
  private lookAt(opening: Opening, attacker: Creature, power: Power, target: Creature, placed: number): Opening {
    const { fight } = this;
    const lasts =
      !power.hasEffects && power.heavier === null && !attacker.sheet.subdues && arePlain(fight, attacker, target);
    opening.decision = power.rollKind === 0 ? Decision.None : lasts ? Decision.Any : this.decision;
    opening.placed = placed;
    opening.rollKind = power.rollKind;
    opening.attacker = attacker.index;
    const situation = withCircumstances(fight, attacker, power, target, placed | markIgnored(fight, attacker, target));
    return opening.look(fight, attacker, power, target, situation);
  }
}

function extraDamage(fight: Fight, attacker: Creature, target: Creature, situation: number): number {
  const { sneak, passives } = attacker.sheet;
  let total = sneak !== null && (situation & Situation.Sneak) !== 0 ? sneak.meanHundredths : 0;
  for (const trait of passives)
    if (traitApplies(fight, attacker, trait, target, situation))
      total += trait.damage.meanHundredths * timesOf(fight, attacker, trait);
  return Math.max(-1e9, Math.min(total, 1e9));
}
