import { Purpose } from '../dice/keyed.js';
import { Keep } from '../program/power.js';
import type { D20 } from '../program/program.js';
import { Chance } from '../program/program.js';
import type { Creature } from '../state/creature.js';
import type { Fight } from '../state/fight.js';

// Every d20 in the rules is rolled here, and tactics take their odds from here, in parts of `Chance.Sure`.

/** Returns the natural roll. */
export function rollD20(fight: Fight, creature: Creature, purpose: Purpose, die: D20, keep: Keep = Keep.Only): number {
  const first = rollOnce(fight, creature, purpose, die);
  return keep === Keep.Only ? first : rollAgain(fight, creature, purpose, die, keep, first);
}

export function rollCheck(fight: Fight, creature: Creature, purpose: Purpose = Purpose.Check): number {
  return rollOnce(fight, creature, purpose, fight.program.checkDie);
}

/** Rolls the rival's side of an opposed check, as a DC. A tie leaves things as they are. */
export function rollOpposingDc(fight: Fight, rival: Creature, bonus: number): number {
  return rollCheck(fight, rival) + bonus + 1;
}

function rollOnce(fight: Fight, creature: Creature, purpose: Purpose, die: D20): number {
  fight.log?.credit('check.d20', !die.isPlain);
  return die.isPlain ? fight.die(creature, purpose, 20) : fight.roll(creature, purpose, die.dice);
}

/** @rare */
function rollAgain(fight: Fight, creature: Creature, purpose: Purpose, die: D20, keep: Keep, first: number): number {
  const second = rollOnce(fight, creature, purpose, die);
  fight.log?.note(
    'attack.roll',
    creature,
    `rolls ${first} and ${second}, and keeps the ${keep === Keep.Better ? 'higher' : 'lower'}`,
  );
  return keep === Keep.Better ? Math.max(first, second) : Math.min(first, second);
}

/** The roll as the rules about natural rolls see it: the lowest is a 1, and the highest a 20. */
export function asNatural(die: D20, roll: number): number {
  if (roll <= die.lowest) return 1;
  return roll >= die.highest ? 20 : Math.max(2, Math.min(19, roll));
}

/** A threat range keeps its width, at the top of whatever is rolled. */
export function isThreat(die: D20, roll: number, threat: number): boolean {
  return roll - die.highest >= threat - 20;
}

/** By how much a roll passes, when a natural 1 fails and a natural 20 succeeds. It is negative for a failure. */
export function marginWithNaturals(die: D20, natural: number, total: number, dc: number): number {
  if (natural <= die.lowest) return Math.min(total - dc, -1);
  return natural >= die.highest ? Math.max(total - dc, 0) : total - dc;
}

/** The chance of a roll of at least this. */
export function chanceOf(die: D20, needed: number, keep: Keep = Keep.Only): number {
  const index = Math.max(0, (needed - die.lowest) | 0);
  const once = index < die.atLeast.length ? die.atLeast[index] : 0;
  if (keep === Keep.Only) return once;
  const both = ((once * once) / Chance.Sure) | 0;
  return keep === Keep.Better ? 2 * once - both : both;
}

/** The same, when a natural 1 fails and a natural 20 succeeds. */
export function chanceWithNaturals(die: D20, needed: number, keep: Keep = Keep.Only): number {
  return chanceOf(die, Math.max((die.lowest + 1) | 0, Math.min(die.highest, needed)), keep);
}

/** What is left of a worth that has only this chance of coming. */
export function byChance(worth: number, chance: number): number {
  return (((chance / Chance.PerFace) * worth) / 20) | 0;
}

/** The percentage of opposed rolls that one wins with this much more bonus, when a tie loses. */
export function opposedPercent(die: D20, advantage: number): number {
  let chance = 0;
  for (let against = die.lowest; against <= die.highest; against++)
    chance += (chanceOf(die, against) - chanceOf(die, against + 1)) * chanceOf(die, against + 1 - advantage);
  return (chance / ((Chance.Sure * Chance.Sure) / 100)) | 0;
}
