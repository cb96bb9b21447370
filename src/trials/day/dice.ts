import type { Purpose, Roller } from '../../engine/dice/keyed.js';
import type { Program } from '../../engine/program/program.js';
import type { Itinerary } from './itinerary.js';

/** Who rolls in each step, and last in the aftermath. A step's name is in its dice, so it keeps them when others come and go. */
export function diceNamesByStep(camp: Program, { steps }: Itinerary): string[][] {
  const namesIn = (prefix: string, { sheets }: Program): string[] => sheets.map(({ diceName }) => prefix + diceName);
  return [
    ...steps.map((step) => namesIn(`${step.name}.`, step.type === 'fight' ? step.program : camp)),
    namesIn('.', camp),
  ];
}

/** Hands the camp and each fight the dice of the step under way. */
export class StepRoller implements Roller {
  private readonly dice: Roller;
  private readonly starts: readonly number[];
  private start = 0;

  /** `dice` has a creature for each of the names, in their order. */
  constructor(dice: Roller, namesByStep: readonly (readonly string[])[]) {
    this.dice = dice;
    this.starts = namesByStep.map((_, step) => namesByStep.slice(0, step).flat().length);
  }

  beginTrial(trial: number, branch: number): void {
    this.dice.beginTrial(trial, branch);
  }

  beginStep(step: number): void {
    this.start = this.starts[step];
  }

  roll(creature: number, purpose: Purpose, sides: number, nth: number): number {
    return this.dice.roll(this.start + creature, purpose, sides, nth);
  }
}
