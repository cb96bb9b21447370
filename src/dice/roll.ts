import { type Dice, type DiceTerm, MAX_TOTAL } from './expression.js';
import type { Purpose, Roller } from './keyed.js';

export function rollDice(roller: Roller, creature: number, purpose: Purpose, dice: Dice): number {
  if (dice.plainCount === 0) return rollTerms(roller, creature, purpose, dice);
  let total = dice.flat;
  for (let die = 0; die < dice.plainCount; die++) total += roller.roll(creature, purpose, dice.plainSides);
  return total;
}

function rollTerms(roller: Roller, creature: number, purpose: Purpose, dice: Dice): number {
  let total = dice.flat;
  for (let index = 0; index < dice.terms.length; index++) {
    const term = dice.terms[index];
    for (let die = 0; die < term.count; die++) total += term.sign * rollDie(roller, creature, purpose, term);
  }
  return total;
}

function rollDie(roller: Roller, creature: number, purpose: Purpose, term: DiceTerm): number {
  let total = 0;
  let face: number;
  do {
    // Rerolling the low faces until they stop is the same as never having them.
    face = term.rerollUpTo + roller.roll(creature, purpose, term.sides - term.rerollUpTo);
    total += Math.max(face, term.atLeast);
  } while (term.explodes && face === term.sides && total < MAX_TOTAL);
  return total;
}
