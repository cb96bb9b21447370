import type { Program } from '../../engine/program/program.js';
import type { Fight } from '../../engine/state/fight.js';
import type { Itinerary } from './itinerary.js';

/** Who rolls in each step, and last in the aftermath. A step's name is in its dice, so it keeps them when others come and go. */
export function diceNamesByStep(camp: Program, { steps }: Itinerary): string[][] {
  const namesIn = (prefix: string, { sheets }: Program): string[] => sheets.map(({ diceName }) => prefix + diceName);
  return [
    ...steps.map((step) => namesIn(`${step.name}.`, step.type === 'fight' ? step.program : camp)),
    namesIn('.', camp),
  ];
}

/** Gives everyone the unrolled dice of a step, whose names start at `first` among those of the whole day. */
export function dealDice({ creatures }: Fight, first: number): void {
  for (const { dice, index } of creatures) {
    dice.creature = first + index;
    dice.counts.fill(0);
  }
}
