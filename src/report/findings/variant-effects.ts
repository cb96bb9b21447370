import type { Estimate, ResultCell } from '../../study/result.js';
import { groupsOf, highest } from '../collections.js';
import { isBase, paramsText } from '../estimates.js';
import { inline, sideOf, unitOf, writeDifference, writeEstimate } from '../numbers.js';
import { counted, spaced } from '../words.js';
import { meanOf } from './arithmetic.js';
import { change, sidesTally } from './phrases.js';
import type { Headline } from './trends.js';

const MOST_VARIANTS = 6;

/** What one variant does to one metric, over all the cells of a part. */
export interface VariantEffect {
  /** The mean size of its changes; 0 where every one is within noise. */
  readonly size: number;
  /** A short sentence, and then the figures behind it. */
  readonly sentences: readonly string[];
}

/** For each of the first few variants, its effect on whichever of these metrics it moves the most. */
export function variantEffects(cells: readonly ResultCell[], headlines: readonly Headline[]): VariantEffect[] {
  const bases = cells.filter(isBase);
  const variants = groupsOf(
    cells.filter((cell) => !isBase(cell)),
    ({ variant }) => variant,
  );
  return variants.slice(0, MOST_VARIANTS).map((same) =>
    highest(
      headlines.map((headline) => effectOf(bases, same, headline)),
      ({ size }) => size,
    ),
  );
}

function effectOf(
  bases: readonly ResultCell[],
  cells: readonly ResultCell[],
  { metric, words }: Headline,
): VariantEffect {
  const unit = unitOf(metric);
  const name = `The variant "${spaced(cells[0].variant)}"`;
  const shifted = cells.flatMap((cell) => {
    const shift = cell.differences[metric];
    return shift ? [{ cell, shift }] : [];
  });
  const shifts = shifted.map(({ shift }): Estimate => shift);
  const clear = shifts.filter((shift) => sideOf(shift) !== 0).length;
  const mean = meanOf(shifts);
  if (mean === null || clear === 0) {
    const where = cells.length > 1 ? `in any of ${counted(cells.length, 'cell')}` : mean && `(${change(mean, unit)})`;
    return { size: 0, sentences: [`${name} makes no clear change to ${words}${where ? ` ${where}` : ''}.`] };
  }
  const size = shifts.reduce((sum, { value }) => sum + Math.abs(value), 0) / shifts.length;
  const [from, to] = [bases, cells].map(
    (all) => writeEstimate(meanOf(all.map(({ metrics }) => metrics[metric])), unit).value,
  );
  const move = `${name} ${mean.value > 0 ? 'raises' : 'lowers'} ${words} from ${from} to ${to}`;
  if (cells.length === 1) return { size, sentences: [`${move}.`, `That is a change of ${change(mean, unit)}.`] };
  const widest = highest(shifted, ({ shift }) => Math.abs(shift.value));
  return {
    size,
    sentences: [
      sideOf(mean) === 0
        ? `${name} changes ${words} in ${clear} of ${counted(shifts.length, 'cell')}.`
        : `${move}, on average.`,
      `The mean change over ${counted(shifts.length, 'cell')} is ${inline(writeDifference(mean, unit))}: it is ${sidesTally(shifts, 'higher', 'lower')}. The largest, at ${paramsText(widest.cell)}, is ${change(widest.shift, unit)}.`,
    ],
  };
}
