import { Purpose } from '../dice/keyed.js';
import { lowestBit } from '../grid/whole.js';
import { Limit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Skill } from '../model/field.js';
import type { Fight } from '../model/fight.js';
import { Defence, type Save, Stat } from '../model/power.js';
import type { RuleId } from '../model/rulebook/rule-set.js';
import { dexterityShift } from './abilities.js';
import { constitutionShift } from './constitution.js';
import { ownFacts } from './situation.js';
import { lastingModifier, statOf } from './stacking.js';
import { timesOf, traitApplies } from './traits.js';

/** What conditions and effects add to every save, and to the one that `stat` names. */
export function saveModifier(fight: Fight, creature: Creature, stat = Stat.Saves): number {
  let total = lastingModifier(fight, creature, stat, 1, Stat.Saves);
  for (let index = 0; creature.hasTraits && index < creature.sheet.passives.length; index++) {
    const trait = creature.sheet.passives[index];
    if (trait.saves === 0 || !traitApplies(fight, creature, trait, creature, ownFacts(creature))) continue;
    total += trait.saves * timesOf(fight, creature, trait);
    fight.log?.modifier(trait.rule, trait.saves * timesOf(fight, creature, trait), trait.name);
  }
  for (let bits = creature.conditions; bits !== 0; bits &= bits - 1) {
    total += fight.program.conditions[lowestBit(bits)].saves;
    fight.log?.saveModifier(fight.program.conditions[lowestBit(bits)]);
  }
  return total;
}

/** A plain saving throw: a d20 with none of the three save bonuses. */
export function savingThrow(fight: Fight, creature: Creature, purpose: Purpose, rule: RuleId, dc: number): boolean {
  return plainMargin(fight, creature, purpose, rule, dc) >= 0;
}

function plainMargin(fight: Fight, creature: Creature, purpose: Purpose, rule: string, dc: number): number {
  const natural = fight.die(creature, purpose, 20);
  fight.log?.beginRoll();
  const total = natural + creature.sheet.saveBonus + saveModifier(fight, creature);
  fight.log?.roll(rule, creature, total >= dc ? 'saves' : 'fails a saving throw', natural, total, dc);
  return total - dc;
}

/** The bonus of a Fortitude, Reflex or Will save, even where the rules give a defence instead. */
export function saveBonus(fight: Fight, creature: Creature, defence: Defence): number {
  const { saves } = fight.rules.injury;
  let bonus = creature.sheet.defences[defence] + saveModifier(fight, creature, statOf(defence));
  const { helpless } = fight.rules.attack;
  if (defence === Defence.Reflex && helpless.enabled && (creature.limits & Limit.Helpless) !== 0) {
    const lost = helpless.dex_modifier - creature.sheet.dexModifier;
    fight.log?.modifier('attack.helpless', lost, 'helpless');
    bonus += lost;
  } else if (defence === Defence.Reflex) bonus += dexterityShift(creature);
  if (fight.rules.check.defences.enabled) bonus -= saves.defence_less;
  if (fight.rules.check.defences.enabled) fight.log?.mention('check.defences');
  if (defence !== Defence.Fortitude) return bonus;
  const shift = constitutionShift(creature);
  if (shift > 0 || !saves.enabled) fight.log?.modifier('injury.constitution', shift, 'changed Constitution');
  else if (saves.con_lowers_fort) fight.log?.modifier('injury.saves', shift, 'lost Constitution');
  return bonus + (shift > 0 || !saves.enabled || saves.con_lowers_fort ? shift : 0);
}

export function skillCheck(fight: Fight, creature: Creature, bonus: number): number {
  return fight.die(creature, Purpose.Check, 20) + bonus;
}

export function checkBonus(creature: Creature, skill: Skill): number {
  return (creature.rider === null ? creature.sheet.checks : creature.sheet.riddenChecks)[skill];
}

/** By how much a check passes; negative if it fails. */
export function checkMargin(
  fight: Fight,
  creature: Creature,
  skill: Skill,
  dc: number,
  rule: RuleId,
  deed: string,
): number {
  const natural = fight.die(creature, Purpose.Check, 20);
  const total = natural + checkBonus(creature, skill);
  fight.log?.beginRoll();
  fight.log?.credit('check.skills', fight.rules.check.skills.enabled);
  fight.log?.roll(rule, creature, `${deed}, and ${total >= dc ? 'succeeds' : 'fails'}`, natural, total, dc);
  return total - dc;
}

/** How many faces of a d20 reach a target number, when a natural 1 fails and a natural 20 succeeds. */
export function facesReaching(needed: number): number {
  return Math.max(1, Math.min(19, 21 - needed));
}

/** By how much a save passes; negative if it fails. On a Fortitude, Reflex or Will save, a natural 1 fails and a 20 passes. */
export function saveMargin(
  fight: Fight,
  creature: Creature,
  { defence, dc }: Save,
  rule: string,
  peril = rule,
): number {
  return defence === null
    ? plainMargin(fight, creature, Purpose.Save, rule, dc)
    : defenceMargin(fight, creature, defence, dc, rule, peril);
}

export function resists(
  fight: Fight,
  creature: Creature,
  defence: Defence,
  dc: number,
  rule: RuleId,
  peril: string,
): boolean {
  return defenceMargin(fight, creature, defence, dc, rule, peril) >= 0;
}

function defenceMargin(
  fight: Fight,
  creature: Creature,
  defence: Defence,
  dc: number,
  rule: string,
  peril: string,
): number {
  const natural = fight.die(creature, Purpose.Save, 20);
  fight.log?.beginRoll();
  const total = natural + saveBonus(fight, creature, defence);
  const margin = natural === 1 ? Math.min(total - dc, -1) : natural === 20 ? Math.max(total - dc, 0) : total - dc;
  fight.log?.roll(rule, creature, `${margin >= 0 ? 'survives' : 'succumbs to'} ${peril}`, natural, total, dc);
  return margin;
}
