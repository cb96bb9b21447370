import { Purpose } from '../dice/keyed.js';
import { lowestBit } from '../grid/geometry/whole.js';
import { Limit } from '../program/condition.js';
import type { Skill } from '../program/field.js';
import { Ability, Defence, Keep, Stat, Trigger } from '../program/power.js';
import type { RuleId } from '../rulebook/rule-set.js';
import type { Creature } from '../state/creature.js';
import type { Fight } from '../state/fight.js';
import { asNatural, marginWithNaturals, rollCheck, rollD20 } from './d20.js';
import { interrupt } from './effects/interrupts.js';
import { lastingModifier, statOf } from './effects/stacking.js';
import { keepForSave, traitBonus } from './effects/traits.js';
import { dexterityShift, shiftOf } from './health/ability-damage.js';
import { constitutionShift } from './health/constitution.js';

/** What conditions and effects add to every save, and to the one that `stat` names. */
export function saveModifier(fight: Fight, creature: Creature, keywords = 0, stat = Stat.Saves): number {
  let total = lastingModifier(fight, creature, stat, 1, Stat.Saves);
  if (creature.hasTraits) total += traitBonus(fight, creature, creature, 0, stat, Stat.Saves, 1, keywords);
  for (let bits = creature.conditions; bits !== 0; bits &= bits - 1) {
    total += fight.program.conditions[lowestBit(bits)].saves;
    fight.log?.saveModifier(fight.program.conditions[lowestBit(bits)]);
  }
  return total;
}

/**
 * By how much a save passes, once the creature's traits have answered a failure; negative if it fails.
 * The roll is left in `fight.saveNatural` and `fight.saveTotal`.
 */
export function rollSave(
  fight: Fight,
  creature: Creature,
  purpose: Purpose,
  bonus: number,
  dc: number,
  hasNaturals: boolean,
): number {
  const die = fight.program.saveDie;
  const keep = creature.hasTraits ? keepForSave(fight, creature) : Keep.Only;
  const natural = rollD20(fight, creature, purpose, die, keep);
  const margin = judgeSave(fight, natural, bonus, dc, hasNaturals);
  if (margin >= 0 || !creature.answers(Trigger.WouldFailSave)) return margin;
  const moment = fight.openMoment();
  moment.natural = asNatural(die, natural);
  moment.margin = margin;
  moment.isBeyondNumbers = hasNaturals && moment.natural === 1;
  fight.log?.note('turn.actions', creature, `rolls ${natural} on a save, which would fail`);
  interrupt(fight, creature, Trigger.WouldFailSave, creature, 0);
  fight.closeMoment();
  if (moment.isCancelled) {
    // It counts as the least roll that passes.
    const passing = Math.max(die.lowest + 1, Math.min(dc - bonus, die.highest - 1));
    return judgeSave(fight, passing, Math.max(bonus, dc - passing), dc, hasNaturals);
  }
  const last = moment.isRerolled ? rollD20(fight, creature, purpose, die, keep) : natural;
  return judgeSave(fight, last, bonus + moment.addedToRoll, dc, hasNaturals);
}

function judgeSave(fight: Fight, natural: number, bonus: number, dc: number, hasNaturals: boolean): number {
  const total = natural + bonus;
  fight.saveNatural = natural;
  fight.saveTotal = total;
  return hasNaturals ? marginWithNaturals(fight.program.saveDie, natural, total, dc) : total - dc;
}

/** A plain saving throw: a d20 with none of the three save bonuses. */
export function savingThrow(
  fight: Fight,
  creature: Creature,
  purpose: Purpose,
  rule: RuleId,
  dc: number,
  extra = 0,
  keywords = 0,
): boolean {
  return plainMargin(fight, creature, purpose, rule, dc, extra, keywords) >= 0;
}

function plainMargin(
  fight: Fight,
  creature: Creature,
  purpose: Purpose,
  rule: string,
  dc: number,
  extra: number,
  keywords: number,
): number {
  fight.log?.beginRoll();
  const bonus = extra + creature.sheet.saveBonus + saveModifier(fight, creature, keywords);
  const margin = rollSave(fight, creature, purpose, bonus, dc, false);
  fight.log?.roll(
    rule,
    creature,
    margin >= 0 ? 'saves' : 'fails a saving throw',
    fight.saveNatural,
    fight.saveTotal,
    dc,
  );
  return margin;
}

/** The bonus of a Fortitude, Reflex or Will save, even where the rules give a defence instead. */
export function saveBonus(fight: Fight, creature: Creature, defence: Defence, keywords = 0): number {
  const { saves } = fight.rules.injury;
  let bonus = creature.sheet.defences[defence] + saveModifier(fight, creature, keywords, statOf(defence));
  const { helpless } = fight.rules.attack;
  if (defence === Defence.Reflex && helpless.enabled && (creature.limits & Limit.Helpless) !== 0) {
    const lost = helpless.dex_modifier - creature.sheet.dexModifier;
    fight.log?.modifier('attack.helpless', lost, 'helpless');
    bonus += lost;
  } else if (defence === Defence.Reflex) bonus += dexterityShift(creature);
  else if (defence === Defence.Will) bonus += shiftOf(creature, Ability.Wisdom);
  if (fight.rules.check.defences.enabled) bonus -= saves.defence_less;
  if (fight.rules.check.defences.enabled) fight.log?.mention('check.defences');
  if (defence !== Defence.Fortitude) return bonus;
  const shift = constitutionShift(creature);
  if (shift > 0 || !saves.enabled) fight.log?.modifier('injury.constitution', shift, 'changed Constitution');
  else if (saves.con_lowers_fort) fight.log?.modifier('injury.saves', shift, 'lost Constitution');
  return bonus + (shift > 0 || !saves.enabled || saves.con_lowers_fort ? shift : 0);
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
  attempt: string,
): number {
  const natural = rollCheck(fight, creature);
  fight.log?.beginRoll();
  const total = natural + checkBonus(creature, skill) + lastingModifier(fight, creature, Stat.Checks, 1);
  fight.log?.credit('check.skills', fight.rules.check.skills.enabled);
  fight.log?.roll(rule, creature, `${attempt}, and ${total >= dc ? 'succeeds' : 'fails'}`, natural, total, dc);
  return total - dc;
}

/** By how much a save passes; negative if it fails. On a Fortitude, Reflex or Will save, a natural 1 fails and a 20 passes. */
export function saveMargin(
  fight: Fight,
  creature: Creature,
  defence: Defence | null,
  dc: number,
  rule: string,
  peril = rule,
  keywords = 0,
): number {
  return defence === null
    ? plainMargin(fight, creature, Purpose.Save, rule, dc, 0, keywords)
    : defenceMargin(fight, creature, defence, dc, rule, peril, keywords);
}

export function resists(
  fight: Fight,
  creature: Creature,
  defence: Defence,
  dc: number,
  rule: RuleId,
  peril: string,
): boolean {
  return defenceMargin(fight, creature, defence, dc, rule, peril, 0) >= 0;
}

function defenceMargin(
  fight: Fight,
  creature: Creature,
  defence: Defence,
  dc: number,
  rule: string,
  peril: string,
  keywords: number,
): number {
  fight.log?.beginRoll();
  const bonus = saveBonus(fight, creature, defence, keywords);
  const margin = rollSave(fight, creature, Purpose.Save, bonus, dc, true);
  const { saveNatural, saveTotal } = fight;
  fight.log?.roll(rule, creature, `${margin >= 0 ? 'withstands' : 'succumbs to'} ${peril}`, saveNatural, saveTotal, dc);
  return margin;
}
