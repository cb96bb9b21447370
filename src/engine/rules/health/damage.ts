import { type Cause, Health } from '../../program/condition.js';
import type { Counter } from '../../program/house.js';
import { Break, Defence, MostDamage, Trigger } from '../../program/power.js';
import { Feat, Nobody } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { numberOf } from '../amounts.js';
import { cutOut } from '../attack/swallow.js';
import { resists } from '../checks.js';
import { addToCount, countOf } from '../effects/counters.js';
import { raise } from '../effects/events.js';
import { interrupt, interruptForAlly } from '../effects/interrupts.js';
import { breakEffects } from '../effects/lasting.js';
import { settleHitPoints } from './dying.js';
import { setHealth } from './health.js';
import { followsInjuryRules, injure, injureNonlethally } from './injury.js';
import { isRegrown } from './regrowth.js';
import { afterResistance, armourOf, wearWard } from './resistance.js';

export enum Blow {
  Plain = 0,
  Nonlethal = 1,
  /** Damage reduction applies. */
  Physical = 2,
  /** Large enough, it calls for a save against massive damage. */
  Single = 4,
  Aimed = 8,
  Area = 16,
  /** It goes straight to the pool behind the hit points. */
  PastHp = 32,
  /** The qualities of the attack are kept in the bits from here up. */
  QualityShift = 6,
}

/** In place of the damage of a blow that an interrupt has cancelled. */
export const CANCELLED = -1;

/** Returns the damage that got through, which is 0 or less if none did. */
export function dealDamage(
  fight: Fight,
  target: Creature,
  rolled: number,
  types: number,
  blow: Blow,
  cause: Cause,
  source: Creature | null = null,
): number {
  if (target.isGone) return 0;
  if (fight.hasInterrupts && rolled > 0) return dealOpenly(fight, target, rolled, types, blow, cause, source);
  return takeDamage(fight, target, resist(fight, target, rolled, types, blow, cause), types, blow, cause, source);
}

/** Its source may change the damage before resistances, and the target and its allies after them. @rare */
function dealOpenly(
  fight: Fight,
  target: Creature,
  rolled: number,
  types: number,
  blow: Blow,
  cause: Cause,
  source: Creature | null,
): number {
  const { natural, margin } = fight.moment;
  const outer = fight.strikeFacts;
  const moment = fight.openMoment();
  const blame = fight.log?.takeBlame(target);
  const isStrike = (blow & (Blow.Aimed | Blow.Area)) !== 0;
  fight.strikeFacts = isStrike ? outer : 0;
  moment.natural = isStrike ? natural : 0;
  moment.margin = isStrike ? margin : 0;
  moment.damage = rolled;
  moment.types = types;
  moment.cause = cause;
  moment.attacker = source === null || source === target ? Nobody.Index : source.index;
  if (source !== null && source !== target) interrupt(fight, source, Trigger.WouldDeal, target, fight.strikeFacts);
  const dealt = moment.damage;
  moment.damage = afterResistance(target, dealt, types, blow);
  noteResistance(fight, target, moment.damage, dealt, blow);
  if (fight.program.hasWards) wearWard(fight, target, dealt, types, blow);
  interrupt(fight, target, Trigger.WouldTake, source ?? target, fight.strikeFacts);
  interruptForAlly(fight, target, Trigger.AllyWouldTake, fight.strikeFacts);
  const { damage, isCancelled, bypassesHp } = moment;
  fight.closeMoment();
  fight.strikeFacts = outer;
  if (isCancelled || target.isGone) return CANCELLED;
  fight.log?.damage(target, damage, cause, blame);
  return takeDamage(fight, target, damage, types, bypassesHp ? blow | Blow.PastHp : blow, cause, source);
}

export function resist(
  fight: Fight,
  target: Creature,
  rolled: number,
  types: number,
  blow: Blow,
  cause: Cause,
): number {
  const amount = afterResistance(target, rolled, types, blow);
  fight.log?.damage(target, amount, cause);
  noteResistance(fight, target, amount, rolled, blow);
  if (fight.program.hasWards) wearWard(fight, target, rolled, types, blow);
  return amount;
}

function noteResistance(fight: Fight, target: Creature, amount: number, rolled: number, blow: Blow): void {
  if (amount !== rolled)
    fight.log?.note(
      armourOf(target, blow) > 0 && fight.rules.damage.armour.enabled ? 'damage.armour' : 'damage.resistance',
      target,
      `takes ${amount} of ${rolled} damage`,
    );
}

function takeDamage(
  fight: Fight,
  target: Creature,
  amount: number,
  types: number,
  blow: Blow,
  cause: Cause,
  source: Creature | null,
): number {
  if (amount <= 0) return 0;
  const wound = target.temporaryHp > 0 ? spendTemporaryHp(fight, target, amount) : amount;
  const wasBloodied = target.triggers !== 0 && target.isBloodied;
  target.cause = cause;
  target.hurtBy = source === null || source === target ? Nobody.Index : source.index;
  if (fight.hasEvents) rememberHarm(target, amount, types);
  if ((fight.breaks & Break.Damage) !== 0) breakEffects(fight, target, Break.Damage);
  const regrows = isRegrown(target, types, blow);
  if (wound > 0) {
    if (regrows) subdue(fight, target, wound);
    else if ((blow & Blow.Nonlethal) !== 0) hurtNonlethally(fight, target, wound, types);
    else loseHitPoints(fight, target, wound, (blow & Blow.PastHp) !== 0);
  }
  if (source !== null && source.inside === target.index + 1) cutOut(fight, source, amount);
  if (fight.rules.damage.massive.enabled && !regrows && (blow & (Blow.Single | Blow.Nonlethal)) === Blow.Single) {
    saveAgainstMassiveDamage(fight, target, amount);
  }
  if (target.triggers !== 0) {
    raise(fight, target, Trigger.Damaged);
    if (!wasBloodied && target.isBloodied) raise(fight, target, Trigger.Bloodied);
  }
  return amount;
}

/** For the traits that answer it. The parts of one blow add up. */
function rememberHarm(target: Creature, amount: number, types: number): void {
  target.lastDamage = Math.min((target.pending === 0 ? 0 : target.lastDamage) + amount, MostDamage.Taken);
  target.damageTaken = Math.min(target.damageTaken + amount, MostDamage.Rolled);
  target.lastTypes = types;
}

function spendTemporaryHp(fight: Fight, target: Creature, amount: number): number {
  const absorbed = Math.min(amount, target.temporaryHp);
  target.temporaryHp -= absorbed;
  fight.log?.note('damage.temporary_hp', target, `loses ${absorbed} temporary hit points`);
  return amount - absorbed;
}

/** Returns what is left for the rules of dying. Once the pool is empty, so are the hit points. */
function drainPool(fight: Fight, target: Creature, pool: Counter, wound: number, isPastHp: boolean): number {
  const held = countOf(fight, target, pool);
  const absorbed = isPastHp ? 0 : Math.max(0, target.hp);
  if (wound < absorbed || (held <= 0 && !isPastHp)) return wound;
  addToCount(fight, target, pool, absorbed - wound);
  if (wound - absorbed < held) {
    target.hp -= absorbed;
    return 0;
  }
  // One point is lent, so that those rules see the creature drop.
  const lent = target.isUp && target.hp === 0 ? 1 : 0;
  target.hp += lent;
  return Math.max(0, target.hp) + wound - absorbed - held;
}

export function loseHitPoints(fight: Fight, target: Creature, wound: number, isPastHp = false): void {
  const { lastPool } = fight.program.house;
  const amount = lastPool === null ? wound : drainPool(fight, target, lastPool, wound, isPastHp);
  if (amount === 0 && lastPool !== null) return;
  if (amount >= target.hp && fight.firstDropped === Nobody.Index && target.sheet.side === 0 && target.sheet.hero) {
    fight.firstDropped = target.index;
    fight.firstExcess = amount - target.hp;
  }
  if (followsInjuryRules(fight, target)) {
    injure(fight, target, amount);
    return;
  }
  target.hp = Math.max(target.hp - amount, -MostDamage.Rolled);
  fight.log?.note('attack.roll', target, `is at ${target.hp} of ${target.maxHp} hit points`);
  if (target.hp <= target.subdual) settleHitPoints(fight, target);
}

function subdue(fight: Fight, target: Creature, amount: number): void {
  target.subdual = Math.min(target.subdual + amount, MostDamage.Rolled);
  fight.log?.note('damage.subdual', target, `has ${target.subdual} subdual damage and ${target.hp} hit points`);
  if (target.hp > 0 || target.isUp) settleHitPoints(fight, target);
}

function hurtNonlethally(fight: Fight, target: Creature, amount: number, types: number): void {
  if (followsInjuryRules(fight, target) && fight.rules.injury.nonlethal.enabled) {
    injureNonlethally(fight, target, amount, types);
  } else if (fight.rules.damage.subdual.enabled) {
    subdue(fight, target, amount);
  } else if (amount < target.hp) {
    loseHitPoints(fight, target, amount);
  } else if (target.isUp) {
    target.hp = 0;
    setHealth(fight, target, Health.KnockedOut, 'attack.roll');
  }
}

function saveAgainstMassiveDamage(fight: Fight, target: Creature, amount: number): void {
  const { massiveThreshold, massiveDc } = fight.program.personal;
  if (
    amount < numberOf(fight, target, target, massiveThreshold) ||
    target.isGone ||
    (target.sheet.feats & Feat.ImmuneToCriticals) !== 0
  )
    return;
  if (
    !resists(
      fight,
      target,
      Defence.Fortitude,
      numberOf(fight, target, target, massiveDc),
      'damage.massive',
      'massive damage',
    )
  )
    setHealth(fight, target, Health.Dead, 'damage.massive');
}
