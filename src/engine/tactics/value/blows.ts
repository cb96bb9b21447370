import { Fact } from '../../program/guard.js';
import type { Power } from '../../program/power.js';
import { Operation, Pool, Trigger } from '../../program/power.js';
import { meanOf } from '../../rules/amounts.js';
import { blowOf, factsOfPower } from '../../rules/attack/attack.js';
import { guardHolds } from '../../rules/effects/guards.js';
import { traitApplies } from '../../rules/effects/traits.js';
import { afterResistance } from '../../rules/health/resistance.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import type { Planner } from '../planner.js';
import { effectsWorth } from './effect-worth.js';

// What traits will make of a blow, so far as tactics can tell beforehand. Limited ones are left out.

/** The damage, in hundredths, that a hit of this much would come to after interrupts and resistances. */
export function foreseenDamage(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  hit: number,
): number {
  const outer = fight.strikeFacts;
  const moment = fight.openMoment();
  fight.strikeFacts = (situation & Fact.FromSituation) | Fact.Hit | factsOfPower(power);
  moment.damage = Math.ceil(hit / 100) | 0;
  moment.types = power.types;
  moment.cause = power.cause;
  const whole = moment.damage;
  foresee(fight, attacker, Trigger.WouldDeal, target);
  moment.damage = afterResistance(target, moment.damage, power.types, blowOf(power));
  foresee(fight, target, Trigger.WouldTake, attacker);
  fight.closeMoment();
  fight.strikeFacts = outer;
  return whole === 0 ? 0 : Math.min((hit / whole) * moment.damage, 1e9) | 0;
}

function foresee(fight: Fight, owner: Creature, trigger: Trigger, other: Creature): void {
  const { moment, strikeFacts } = fight;
  if (!owner.answers(trigger)) return;
  for (const trait of owner.sheet.reactions) {
    if (
      trait.trigger !== trigger ||
      trait.pool !== Pool.Unlimited ||
      !traitApplies(fight, owner, trait, other, strikeFacts)
    )
      continue;
    for (const { operation, guard, amount } of trait.effects) {
      if (guard !== null && !guardHolds(fight, guard, owner, other, strikeFacts, other.conditions)) continue;
      if (operation === Operation.Cancel) moment.damage = 0;
      if (operation === Operation.SetDamage)
        moment.damage = Math.max(0, Math.round(meanOf(fight, owner, other, amount) / 100)) | 0;
    }
  }
}

/** What a creature's traits would do in answer to something, to `other` or to anyone else. */
export function answersWorth(
  planner: Planner,
  owner: Creature,
  trigger: Trigger,
  other: Creature,
  situation: number,
): number {
  let worth = 0;
  for (const trait of owner.sheet.reactions) {
    if (trait.trigger === trigger && traitApplies(planner.fight, owner, trait, other, situation))
      worth += effectsWorth(planner, owner, other, trait.effects);
  }
  return Math.max(-1e9, Math.min(worth, 1e9)) | 0;
}
