import { Condition, Limit, lowestBit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Defence, type Power, Resolution, Situation, Stat } from '../model/power.js';
import { facesReaching, saveBonus } from './checks.js';
import { has, isLimited } from './conditions.js';
import { lastingModifier } from './lasting.js';
import { hasLostDex, ownFacts } from './situation.js';
import { traitApplies } from './traits.js';
import { waterModifier } from './water.js';

/** Everything added to an attack roll beyond the power's own bonus. What helps the defence counts against it. */
export function attackModifier(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
): number {
  const burdens = attacker.conditions | target.conditions | fight.lastingEffects;
  if ((burdens | (situation & ~Situation.Unremarkable)) === 0 && !attacker.hasTraits && !target.hasTraits) return 0;
  return sumOfModifiers(fight, attacker, power, target, situation);
}

function sumOfModifiers(fight: Fight, attacker: Creature, power: Power, target: Creature, situation: number): number {
  let total = 0;
  if ((situation & ~Situation.Unremarkable) !== 0) total += fromSituation(fight, situation);
  if (attacker.conditions !== 0) total += fromOwnConditions(fight, attacker, power, situation);
  if (has(attacker, Condition.InWater)) total += waterModifier(fight, attacker, power, target);
  if (target.conditions !== 0) total += fromTargetConditions(fight, target, power, situation);
  if (attacker.effectCount + target.effectCount !== 0) total += fromEffects(fight, attacker, power, target);
  if (attacker.hasTraits || target.hasTraits) {
    total += fromTraits(fight, attacker, target, situation);
  }
  return total;
}

function counted(fight: Fight, rule: string, value: number, reason: string): number {
  fight.log?.modifier(rule, value, reason);
  return value;
}

function fromSituation(fight: Fight, situation: number): number {
  const { advantage, flanking, charge, range } = fight.rules.attack;
  const cover = fight.rules.cover.effects;
  let total = 0;
  if ((situation & Situation.Advantage) !== 0 && advantage.enabled) {
    total += counted(fight, 'attack.advantage', advantage.bonus, 'combat advantage');
  }
  if ((situation & Situation.Flanking) !== 0) total += counted(fight, 'attack.flanking', flanking.bonus, 'flanking');
  if ((situation & Situation.Flanking) !== 0 && flanking.bonus === 0) fight.log?.mention('attack.flanking');
  if ((situation & Situation.Charge) !== 0) total += counted(fight, 'attack.charge', charge.attack, 'charging');
  if ((situation & (Situation.Cover | Situation.SuperiorCover)) !== 0) {
    const superior = (situation & Situation.SuperiorCover) !== 0;
    fight.log?.mention(coverRule(situation));
    total += counted(
      fight,
      'cover.effects',
      superior ? cover.superior_attack : cover.attack,
      superior ? 'superior cover' : 'cover',
    );
  }
  const { attack, total_attack } = fight.rules.concealment.effects;
  if ((situation & Situation.Concealed) !== 0) total += counted(fight, 'concealment.effects', attack, 'concealment');
  if ((situation & Situation.Unseen) !== 0)
    total += counted(fight, 'concealment.effects', total_attack, 'total concealment');
  const band = situation >> Situation.BandShift;
  return band > 0 && range.enabled ? total + counted(fight, 'attack.range', band * range.penalty, 'range') : total;
}

function coverRule(situation: number): string {
  if ((situation & Situation.BehindFeature) !== 0) return 'cover.features';
  return (situation & Situation.Melee) !== 0
    ? 'cover.melee'
    : (situation & Situation.Area) !== 0
      ? 'cover.area'
      : 'cover.ranged';
}

/** The chance that concealment turns a hit into a miss. */
export function missPercent(fight: Fight, situation: number): number {
  const rule = fight.rules.concealment.effects;
  if ((situation & Situation.Unseen) !== 0) return rule.total_miss_percent;
  return (situation & Situation.Concealed) !== 0 ? rule.miss_percent : 0;
}

function fromOwnConditions(fight: Fight, attacker: Creature, power: Power, situation: number): number {
  const ignoresMark = (situation & Situation.IgnoresMark) !== 0;
  let total = 0;
  for (let bits = attacker.conditions & (ignoresMark ? -1 : ~Condition.Marked); bits !== 0; bits &= bits - 1) {
    const row = fight.program.conditions[lowestBit(bits)];
    total += counted(fight, row.rule, row.attack[power.mode], row.name);
  }
  return total;
}

function fromTargetConditions(fight: Fight, target: Creature, power: Power, situation: number): number {
  let total = 0;
  for (let bits = target.conditions; bits !== 0; bits &= bits - 1) {
    const row = fight.program.conditions[lowestBit(bits)];
    const distant = (situation & Situation.Distant) !== 0 ? row.distantDefence : 0;
    const value = 0 - row.defence[power.mode * Defence.Count + power.defence] - distant;
    fight.log?.modifier(row.rule, value, `target ${row.name}`);
    total += value;
  }
  if (power.defence !== Defence.Ac) return total;
  const { helpless } = fight.rules.attack;
  if (helpless.enabled && isLimited(target, Limit.Helpless)) {
    const melee = (situation & Situation.Melee) !== 0 ? helpless.melee_ac : 0;
    const value = target.sheet.dexModifier - helpless.dex_modifier - melee;
    return total + counted(fight, 'attack.helpless', value, 'target helpless');
  }
  if (!hasLostDex(target)) return total;
  const rule = isLimited(target, Limit.LosesDex) ? 'condition.effects' : 'turn.flat_footed';
  return total + counted(fight, rule, Math.max(0, target.sheet.dexModifier), 'target without Dexterity');
}

function fromEffects(fight: Fight, attacker: Creature, power: Power, target: Creature): number {
  const armour = power.defence === Defence.Ac ? lastingModifier(fight, target, Stat.Ac) : 0;
  const defence = lastingModifier(fight, target, Stat.Defences) + armour;
  return (
    counted(fight, 'condition.duration', lastingModifier(fight, attacker, Stat.Attack), 'effects on the attacker') +
    counted(fight, 'condition.duration', 0 - defence, 'effects on the target')
  );
}

function fromTraits(fight: Fight, attacker: Creature, target: Creature, situation: number): number {
  let total = 0;
  for (const trait of attacker.sheet.passives) {
    if (trait.attack === 0 || !traitApplies(attacker, trait, situation)) continue;
    total += counted(fight, trait.rule, trait.attack, trait.name);
  }
  for (const trait of target.sheet.passives) {
    if (trait.defences === 0 || !traitApplies(target, trait, ownFacts(target))) continue;
    total += counted(fight, trait.rule, -trait.defences, trait.name);
  }
  return total;
}

/** The target's bonus when it saves against a power. */
export function resistingBonus(fight: Fight, power: Power, target: Creature, situation: number): number {
  const covered =
    power.defence === Defence.Reflex &&
    (situation & Situation.BehindCreature) === 0 &&
    (situation & (Situation.Cover | Situation.SuperiorCover)) !== 0;
  if (covered) fight.log?.mention(coverRule(situation));
  if (covered) fight.log?.modifier('cover.effects', fight.rules.cover.effects.reflex_save, 'cover');
  return saveBonus(fight, target, power.defence) + (covered ? fight.rules.cover.effects.reflex_save : 0);
}

/** On how many faces of a d20 a power's strikes take hold, added over the strikes: 20 is one sure hit. */
export function hittingFaces(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
): number {
  if (power.resolution === Resolution.Automatic) return 20 * power.strikes.length;
  if (power.resolution === Resolution.TargetSaves) {
    return (20 - facesReaching(power.bonus - resistingBonus(fight, power, target, situation))) * power.strikes.length;
  }
  const modifier = attackModifier(fight, attacker, power, target, situation);
  const needed = target.sheet.defences[power.defence] - power.bonus - modifier;
  let faces = 0;
  for (const strike of power.strikes) {
    if (fight.rules.attack.roll.enabled) faces += facesReaching(needed - strike);
    else faces += Math.max(0, Math.min(20, 21 - needed + strike));
  }
  return (situation & Situation.Hidden) === 0
    ? faces
    : Math.ceil((faces * (100 - missPercent(fight, situation))) / 100);
}

/** What conditions and effects add to the damage of every hit. */
export function damageModifier(fight: Fight, attacker: Creature): number {
  let total = attacker.effectCount === 0 ? 0 : lastingModifier(fight, attacker, Stat.Damage);
  for (let bits = attacker.conditions; bits !== 0; bits &= bits - 1) {
    total += fight.program.conditions[lowestBit(bits)].damage;
  }
  return total;
}
