import { Purpose } from '../dice/keyed.js';
import { lowestBit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Skill } from '../model/field.js';
import type { Fight } from '../model/fight.js';
import { Defence, Stat } from '../model/power.js';
import type { RuleId } from '../model/rulebook/rule-set.js';
import { constitutionShift } from './constitution.js';
import { lastingModifier } from './lasting.js';

/** What conditions and effects add to every save. */
export function saveModifier(fight: Fight, creature: Creature): number {
  let total = lastingModifier(fight, creature, Stat.Saves);
  fight.log?.modifier('condition.duration', total, 'effects');
  for (let bits = creature.conditions; bits !== 0; bits &= bits - 1) {
    total += fight.program.conditions[lowestBit(bits)].saves;
    fight.log?.saveModifier(fight.program.conditions[lowestBit(bits)]);
  }
  return total;
}

/** A plain saving throw: a d20 with none of the three save bonuses. */
export function savingThrow(fight: Fight, creature: Creature, purpose: Purpose, rule: RuleId, dc: number): boolean {
  const natural = fight.die(creature, purpose, 20);
  fight.log?.beginRoll();
  const total = natural + creature.sheet.saveBonus + saveModifier(fight, creature);
  fight.log?.roll(rule, creature, total >= dc ? 'saves' : 'fails a saving throw', natural, total, dc);
  return total >= dc;
}

/** The bonus of a Fortitude, Reflex or Will save, even where the rules give a defence instead. */
export function saveBonus(fight: Fight, creature: Creature, defence: Defence): number {
  const { saves } = fight.rules.injury;
  let bonus = creature.sheet.defences[defence] + saveModifier(fight, creature);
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
