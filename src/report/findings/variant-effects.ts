import type { ResultCell } from '../../study/result.js';
import { sideOf } from '../../study/statistics/intervals.js';
import { groupsOf, highest } from '../collections.js';
import { isBase, paramsText } from '../estimates.js';
import { unitOf, writeEstimate } from '../numbers.js';
import { counted, spaced } from '../words.js';
import { sidesTally } from './phrases.js';
import type { Headline } from './trends.js';

const MOST_VARIANTS = 6;

/** What one variant does to one metric, over all the cells of a part. */
export interface VariantEffect {
  /** The size of its largest clear change; 0 where every one is within noise. */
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
  const name = `"${spaced(cells[0].variant)}"`;
  const shifted = cells.flatMap((cell, index) => {
    const shift = cell.differences[metric];
    return shift ? [{ cell, base: bases[index], shift }] : [];
  });
  const clear = shifted.filter(({ shift }) => sideOf(shift) !== 0);
  if (clear.length === 0) {
    const where = cells.length > 1 ? ` in any of ${counted(cells.length, 'cell')}` : '';
    return { size: 0, sentences: [`${name} makes no clear change to ${words}${where}.`] };
  }
  const { cell, base, shift } = highest(clear, (one) => Math.abs(one.shift.value));
  const [from, to] = [base, cell].map(({ metrics }) => writeEstimate(metrics[metric], unit).value);
  const move = `${name} ${shift.value > 0 ? 'raises' : 'lowers'} ${words} from ${from} to ${to}`;
  const size = Math.abs(shift.value);
  if (cells.length === 1) return { size, sentences: [`${move}.`] };
  const tally = sidesTally(
    shifted.map((one) => one.shift),
    'higher',
    'lower',
  );
  return {
    size,
    sentences: [
      `${move} at ${paramsText(cell)}, where it matters most.`,
      `Of ${counted(shifted.length, 'cell')}, that is ${tally}.`,
    ],
  };
}
