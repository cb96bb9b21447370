import type { Check, Effect } from '../../program/power.js';
import { Chance } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { numberOf } from '../amounts.js';
import { byChance, chanceOf, rollCheck, rollOpposingDc } from '../d20.js';

export function winsOpposed(
  fight: Fight,
  rule: string,
  attempt: string,
  actor: Creature,
  bonus: number,
  rival: Creature,
  rivalBonus: number,
): boolean {
  const against = rollOpposingDc(fight, rival, rivalBonus);
  return passesDc(fight, rule, fight.log === null ? '' : `${attempt} ${rival.sheet.name}`, actor, bonus, against);
}

/** A d20 and a bonus against a DC. */
export function passesDc(
  fight: Fight,
  rule: string,
  attempt: string,
  actor: Creature,
  bonus: number,
  dc: number,
): boolean {
  const natural = rollCheck(fight, actor);
  const passes = natural + bonus >= dc;
  fight.log?.beginRoll();
  fight.log?.roll(
    rule,
    actor,
    `tries to ${attempt}, and ${passes ? 'succeeds' : 'fails'}`,
    natural,
    natural + bonus,
    dc,
  );
  return passes;
}

/** @rare */
export function passesCheck(fight: Fight, source: Creature, target: Creature, effect: Effect, check: Check): boolean {
  const bonus = numberOf(fight, source, target, check.bonus);
  const mark = numberOf(fight, source, target, check.mark);
  const dc = check.isOpposed ? rollOpposingDc(fight, target, mark) : mark;
  return passesDc(
    fight,
    effect.rule,
    fight.log === null ? '' : `use ${effect.label}${target === source ? '' : ` on ${target.sheet.name}`}`,
    source,
    bonus,
    dc,
  );
}

export function chanceToPass(fight: Fight, source: Creature, target: Creature, check: Check): number {
  const needed = numberOf(fight, source, target, check.mark) - numberOf(fight, source, target, check.bonus);
  return check.isOpposed ? chanceToWin(fight, -needed) : chanceOf(fight.program.checkDie, needed);
}

/** Of an opposed check, for whoever has this much more than the rival. Unlike `opposedPercent`, it rounds each term. */
export function chanceToWin({ program: { checkDie: die } }: Fight, edge: number): number {
  let chance = 0;
  for (let roll = die.lowest; roll <= die.highest; roll++)
    chance += byChance(chanceOf(die, roll + 1 - edge), chanceOf(die, roll) - chanceOf(die, roll + 1));
  return Math.min(Chance.Sure, chance);
}
