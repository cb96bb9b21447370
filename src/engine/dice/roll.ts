import { type Dice, type DiceTerm, MAX_TOTAL } from './expression.js';
import type { DiceCup, Purpose } from './keyed.js';

export function rollDice(cup: DiceCup, purpose: Purpose, dice: Dice): number {
  if (dice.plainCount === 0) return rollTerms(cup, purpose, dice);
  let total = dice.flat;
  for (let die = 0; die < dice.plainCount; die++) total += cup.roll(purpose, dice.plainSides);
  return total;
}

function rollTerms(cup: DiceCup, purpose: Purpose, dice: Dice): number {
  let total = dice.flat;
  for (let index = 0; index < dice.terms.length; index++) {
    const term = dice.terms[index];
    for (let die = 0; die < term.count; die++) total += term.sign * rollDie(cup, purpose, term);
  }
  return total;
}

function rollDie(cup: DiceCup, purpose: Purpose, term: DiceTerm): number {
  let total = 0;
  let face: number;
  do {
    // Rerolling the low faces until they stop is the same as never having them.
    face = term.rerollUpTo + cup.roll(purpose, term.sides - term.rerollUpTo);
    total += Math.max(face, term.atLeast);
  } while (term.explodes && face === term.sides && total < MAX_TOTAL);
  return total;
}
