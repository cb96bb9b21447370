import { lowestBit } from '../../grid/geometry/whole.js';
import { Condition, Limit } from '../../program/condition.js';
import { Defence, Mode, type Power, Quirk, Resolution, Situation, Stat } from '../../program/power.js';
import { Chance } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { meanOf } from '../amounts.js';
import { saveBonus } from '../checks.js';
import { chanceOf, chanceWithNaturals } from '../d20.js';
import { has, isLimited } from '../effects/conditions.js';
import { chanceToWin } from '../effects/contests.js';
import { lastingModifier, statOf } from '../effects/stacking.js';
import { keepForAttack, keepForSave, traitApplies, traitBonus } from '../effects/traits.js';
import { dexterityShift, strengthShift } from '../health/ability-damage.js';
import { waterModifier } from '../terrain/water.js';
import { isWrestling } from './grab.js';
import { hasLostDex } from './situation.js';
import { wearOf, wearPenalty } from './sunder.js';
import { invisibleModifier, visionModifier } from './vision.js';

/** Everything added to an attack roll beyond the power's own bonus. What helps the defence counts against it. @inline */
export function attackModifier(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
): number {
  const burdens = attacker.conditions | target.conditions | fight.lastingEffects | fight.impaired | power.quirks;
  if ((burdens | (situation & ~Situation.Unremarkable) | attacker.traitStats | target.traitStats) === 0) return 0;
  return sumOfModifiers(fight, attacker, power, target, situation);
}

function sumOfModifiers(fight: Fight, attacker: Creature, power: Power, target: Creature, situation: number): number {
  const { defence, keywords } = power;
  return (
    (fromSituation(fight, power, situation) +
      ((fight.impaired | power.quirks) === 0 ? 0 : fromRarities(fight, attacker, power, target, situation)) +
      fromOwnConditions(fight, attacker, power, situation) +
      (has(attacker, Condition.InWater) ? waterModifier(fight, attacker, power, target) : 0) +
      fromTargetConditions(fight, target, power, situation) +
      lastingModifier(fight, attacker, Stat.Attack, 1) -
      lastingModifier(fight, target, statOf(defence), -1, Stat.Defences) +
      traitBonus(fight, attacker, target, situation, Stat.Attack, Stat.Attack, 1) -
      traitBonus(fight, target, attacker, situation & MODES, statOf(defence), Stat.Defences, -1, keywords)) |
    0
  );
}

function counted(fight: Fight, rule: string, value: number, reason: string): number {
  fight.log?.modifier(rule, value, reason);
  return value;
}

function fromRarities(fight: Fight, attacker: Creature, power: Power, target: Creature, situation: number): number {
  const { gloom } = fight.program;
  let total =
    gloom === null || power.mode === Mode.Area ? 0 : visionModifier(fight, gloom, attacker, power, target, situation);
  if (power.wielded)
    total += counted(fight, 'sunder.damage', wearPenalty(fight, attacker, wearOf(fight, attacker)), 'damaged weapon');
  if ((power.quirks & Quirk.Touch) !== 0) total += counted(fight, 'attack.touch', target.sheet.armourBonus, 'touch');
  if ((power.quirks & Quirk.Swapped) !== 0)
    total += counted(
      fight,
      'attack.nonlethal',
      fight.rules.attack.nonlethal.penalty,
      power.nonlethal ? 'to subdue' : 'to kill',
    );
  if ((power.quirks & Quirk.Secondary) !== 0)
    total += counted(fight, 'attack.secondary', attacker.sheet.secondaryShift, 'secondary');
  total += counted(fight, 'concealment.effects', invisibleModifier(fight, attacker, power, target), 'invisible');
  const lost =
    power.mode === Mode.Melee ? strengthShift(attacker) : power.mode === Mode.Ranged ? dexterityShift(attacker) : 0;
  const dodges = power.defence === Defence.Ac || power.defence === Defence.Reflex;
  total += counted(fight, 'condition.effects', lost, 'ability damage');
  return (
    total + counted(fight, 'condition.effects', dodges ? 0 - dexterityShift(target) : 0, "target's lost Dexterity")
  );
}

/** What conditions and effects add to a creature's melee attack rolls, whoever it faces. */
export function ownAttackModifier(fight: Fight, creature: Creature): number {
  const { basic } = creature.sheet;
  return (
    (basic === null ? 0 : fromOwnConditions(fight, creature, basic, 0)) +
    lastingModifier(fight, creature, Stat.Attack, 0) +
    strengthShift(creature)
  );
}

/** One that counts only in some situation. It takes no branch, since no processor could predict that. */
function countedIn(
  fight: Fight,
  situation: number,
  wanted: Situation,
  rule: string,
  value: number,
  reason: string,
): number {
  return counted(fight, rule, (situation & wanted) === 0 ? 0 : value, reason);
}

function fromSituation(fight: Fight, power: Power, situation: number): number {
  const { advantage, flanking, charge, high_ground: height } = fight.rules.attack;
  if (flanking.bonus === 0 && (situation & Situation.Flanking) !== 0) fight.log?.mention('attack.flanking');
  const edge = advantage.enabled ? advantage.bonus : 0;
  return (
    (countedIn(fight, situation, Situation.Advantage, 'attack.advantage', edge, 'combat advantage') +
      countedIn(fight, situation, Situation.Flanking, 'attack.flanking', flanking.bonus, 'flanking') +
      countedIn(fight, situation, Situation.Charge, 'attack.charge', charge.attack, 'charging') +
      countedIn(fight, situation, Situation.HighGround, 'attack.high_ground', height.bonus, 'from above') +
      ((situation & HINDRANCES) === 0 ? 0 : fromHindrances(fight, power, situation))) |
    0
  );
}

const HINDRANCES =
  Situation.Cover | Situation.SuperiorCover | Situation.Hidden | Situation.IntoMelee | (-1 << Situation.BandShift);

function fromHindrances(fight: Fight, power: Power, all: number): number {
  const situation = power.defence === Defence.Reflex ? all : all & ~reflexOnly(fight);
  const { range } = fight.rules.attack;
  const cover = fight.rules.cover.effects;
  let total = 0;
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
  if ((situation & Situation.Hidden) === Situation.Concealed)
    total += counted(fight, 'concealment.effects', attack, 'concealment');
  if ((situation & Situation.Unseen) !== 0)
    total += counted(fight, 'concealment.effects', total_attack, 'total concealment');
  if ((situation & Situation.IntoMelee) !== 0 && range.enabled)
    total += counted(fight, 'attack.range', range.into_melee, 'into a melee');
  const band = situation >>> Situation.BandShift;
  if (band === 0 || !range.enabled) return total;
  const listed = range.penalties.length;
  return (
    total +
    counted(
      fight,
      'attack.range',
      listed === 0 ? band * range.penalty : range.penalties[Math.min(band, listed) - 1],
      'range',
    )
  );
}

function reflexOnly({ rules }: Fight): number {
  return (
    (rules.cover.effects.only_reflex ? Situation.Cover | Situation.SuperiorCover : 0) |
    (rules.concealment.effects.only_reflex ? Situation.Hidden : 0)
  );
}

function coverRule(situation: number): string {
  if ((situation & Situation.BehindFeature) !== 0) return 'cover.features';
  return (situation & Situation.Melee) !== 0
    ? 'cover.melee'
    : (situation & Situation.Area) !== 0
      ? 'cover.area'
      : 'cover.ranged';
}

/** The chance that concealment turns a hit into a miss, counting a shot at the wrong square. */
export function missPercent(fight: Fight, situation: number): number {
  const once = percentLost(fight, situation);
  return (situation & Situation.BlindFight) === 0 ? once : ((once * once) / 100) | 0;
}

function percentLost(fight: Fight, situation: number): number {
  const rule = fight.rules.concealment.effects;
  if ((situation & Situation.Unseen) === 0) return (situation & Situation.Concealed) !== 0 ? rule.miss_percent : 0;
  const rightSquare = (situation & Situation.Distant) !== 0 ? rule.distant_guess_percent : 100;
  return 100 - (((rightSquare * (100 - rule.total_miss_percent) + 50) / 100) | 0);
}

function fromOwnConditions(fight: Fight, attacker: Creature, power: Power, situation: number): number {
  const ignoresMark = (situation & Situation.IgnoresMark) !== 0;
  const conditions = attacker.conditions & fight.conditionsOnAttack & (ignoresMark ? -1 : ~Condition.Marked);
  let total = 0;
  for (let bits = conditions; bits !== 0; bits &= bits - 1) {
    const row = fight.program.conditions[lowestBit(bits)];
    total += counted(fight, row.rule, row.attack[power.mode], row.name);
  }
  return total;
}

function fromTargetConditions(fight: Fight, target: Creature, power: Power, situation: number): number {
  let total = 0;
  for (let bits = target.conditions & fight.conditionsOnDefence; bits !== 0; bits &= bits - 1) {
    const row = fight.program.conditions[lowestBit(bits)];
    const distant = (situation & Situation.Distant) !== 0 ? row.distantDefence : 0;
    const value = 0 - row.defence[power.mode * Defence.Count + power.defence] - distant;
    fight.log?.modifier(row.rule, value, `target ${row.name}`);
    total += value;
  }
  const { helpless } = fight.rules.attack;
  const isHelpless = helpless.enabled && isLimited(target, Limit.Helpless);
  if (!(isHelpless || hasLostDex(target)) || power.defence !== Defence.Ac) return total;
  if (isHelpless) {
    const melee = (situation & Situation.Melee) !== 0 ? helpless.melee_ac : 0;
    const value = target.sheet.dexModifier - helpless.dex_modifier - melee;
    return total + counted(fight, 'attack.helpless', value, 'target helpless');
  }
  const rule = isLimited(target, Limit.LosesDex) ? 'condition.effects' : 'turn.flat_footed';
  return total + counted(fight, rule, Math.max(0, target.sheet.dexModifier), 'target without Dexterity');
}

/** All that a trait's bonus to a defence can know of the attack. */
export const MODES: number =
  Situation.Melee | Situation.Ranged | Situation.Area | Situation.Charge | Situation.Opportunity;

/** The target's bonus when it saves against a power. */
export function resistingBonus(fight: Fight, power: Power, target: Creature, situation: number): number {
  const covered =
    power.defence === Defence.Reflex &&
    (situation & Situation.BehindCreature) === 0 &&
    (situation & (Situation.Cover | Situation.SuperiorCover)) !== 0;
  if (covered) fight.log?.mention(coverRule(situation));
  if (covered) fight.log?.modifier('cover.effects', fight.rules.cover.effects.reflex_save, 'cover');
  return (
    saveBonus(fight, target, power.defence, power.keywords) + (covered ? fight.rules.cover.effects.reflex_save : 0)
  );
}

/** As `attackModifier`, with each die that a trait adds at its mean. */
export function foreseenModifier(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
): number {
  const modifier = attackModifier(fight, attacker, power, target, situation);
  if (!fight.addsAttackDice) return modifier;
  let hundredths = 0;
  for (const trait of attacker.sheet.passives)
    if (trait.attackDice !== null && traitApplies(fight, attacker, trait, target, situation))
      hundredths += meanOf(fight, attacker, target, trait.attackDice);
  return modifier + (Math.round(hundredths / 100) | 0);
}

/** Whether an attack on this target takes a roll to hit. */
export function needsRoll({ rules }: Fight, power: Power, target: Creature): boolean {
  const { enabled, always_hit: alwaysHit } = rules.attack.helpless;
  return power.resolution === Resolution.AttackRoll && !(enabled && alwaysHit && isLimited(target, Limit.Helpless));
}

/** The chance that a power's strikes take hold, added over the strikes. */
export function hitChance(fight: Fight, attacker: Creature, power: Power, target: Creature, situation: number): number {
  const { attackDie, saveDie } = fight.program;
  if (isWrestling(fight, attacker, power, target))
    return chanceToWin(fight, attacker.sheet.grapple - target.sheet.grapple) * power.strikes.length;
  if (power.resolution === Resolution.TargetSaves) {
    const needed = power.bonus - resistingBonus(fight, power, target, situation);
    return (Chance.Sure - chanceWithNaturals(saveDie, needed, keepForSave(fight, target))) * power.strikes.length;
  }
  if (!needsRoll(fight, power, target)) return Chance.Sure * power.strikes.length;
  const modifier = foreseenModifier(fight, attacker, power, target, situation);
  const needed = (target.sheet.defences[power.defence] - power.bonus - modifier) | 0;
  const keep = keepForAttack(fight, attacker, target, situation);
  let chance = 0;
  for (const adjustment of power.strikes) {
    const least = (needed - adjustment) | 0;
    const once = fight.rules.attack.roll.enabled
      ? chanceWithNaturals(attackDie, least, keep)
      : chanceOf(attackDie, least, keep);
    chance = (chance + once) | 0;
  }
  return (situation & Situation.Hidden) === 0
    ? chance
    : Math.ceil((chance * (100 - missPercent(fight, situation))) / 100) | 0;
}

/** What levels, conditions and effects add to the damage of every hit. */
export function damageModifier(fight: Fight, attacker: Creature, power: Power): number {
  let total = (power.levelDamage + lastingModifier(fight, attacker, Stat.Damage, 0)) | 0;
  if (fight.impaired !== 0 && power.mode === Mode.Melee && power.physical) total += strengthShift(attacker);
  for (let bits = attacker.conditions & fight.conditionsOnDamage; bits !== 0; bits &= bits - 1)
    total += fight.program.conditions[lowestBit(bits)].damage;
  return total;
}
