import type { Outcome } from '../kit.js';
import { type Kit, unplayed } from '../kit.js';
import type { Power } from '../power.js';
import { COMPANY } from './company.js';
import { HABITS } from './habits.js';
import { HIDING, HIDING_STANCES } from './hiding.js';
import { SEQUEL_STANCES, SEQUELS } from './sequels.js';
import { SHAPE_STANCES, SHAPES } from './shapes.js';
import type { Trick } from './trick.js';

function readerOf(tricks: readonly Trick[]): (power: Power, kit: Kit) => Outcome | undefined {
  const compiled = tricks.map(([pattern, read]) => [new RegExp(`^(?:${pattern})\\.?$`), read] as const);
  return (power, kit) => {
    if (power.sections.length !== 1 || power.sections[0].text.length > LONGEST_TRICK) return undefined;
    for (const [pattern, read] of compiled) {
      const parts = pattern.exec(power.sections[0].text)?.slice(1);
      const outcome = parts && kit.attempt(() => read({ parts, power, kit }) ?? unplayed());
      if (outcome?.isPlayed) return outcome;
    }
    return undefined;
  };
}

/** The patterns are slow on long texts. */
const LONGEST_TRICK = 700;

export const readTrick = readerOf([...HIDING, ...SHAPES, ...SEQUELS, ...COMPANY, ...HABITS]);
export const readStanceTrick = readerOf([...HIDING_STANCES, ...SHAPE_STANCES, ...SEQUEL_STANCES]);
