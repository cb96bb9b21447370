import type { Dice, DiceTerm } from './expression.js';

/** The chance of each total. */
export type Chances = ReadonlyMap<number, number>;

/** Working something out exactly would take too long. */
export class TooManyDice extends Error {}

/** An exploding die is followed until the chance of going on is lost in rounding. */
const NEGLIGIBLE = 1e-16;
const MOST_STEPS = 50_000_000;

export function chancesOfDie(sides: number): Chances {
  return new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]));
}

/** The sum of `times` rolls of a whole expression. */
export function chancesOfDice({ flat, terms }: Dice, times: number): Chances {
  let sum: Chances = new Map([[flat * times, 1]]);
  let steps = 0;
  for (const term of terms) {
    const die = chancesOfTerm(term);
    for (let count = 0; count < term.count * times; count++) {
      steps += sum.size * die.size;
      if (steps > MOST_STEPS) throw new TooManyDice();
      sum = added(sum, die);
    }
  }
  return sum;
}

/** One die of a term, with its sign. */
function chancesOfTerm({ sign, sides, atLeast, rerollUpTo, explodes }: DiceTerm): Chances {
  const chances = new Map<number, number>();
  const faces = sides - rerollUpTo;
  for (let sofar = 0, reach = 1; reach > NEGLIGIBLE; sofar += sides, reach = explodes ? reach / faces : 0) {
    for (let face = rerollUpTo + 1; face <= (explodes ? sides - 1 : sides); face++)
      addTo(chances, sign * (sofar + Math.max(face, atLeast)), reach / faces);
  }
  return chances;
}

function added(one: Chances, other: Chances): Chances {
  const sum = new Map<number, number>();
  for (const [first, chance] of one) for (const [second, also] of other) addTo(sum, first + second, chance * also);
  return sum;
}

export function addTo(chances: Map<number, number>, total: number, chance: number): void {
  chances.set(total, (chances.get(total) ?? 0) + chance);
}
