import type { Estimate } from '../../study/result.js';
import { fixed } from '../numbers.js';
import { counted } from '../words.js';

/** An interval whose ends are this many times apart makes "about" too strong a word. */
const ROUGH = 2.5;

/** "about 1 fight in 9", "about 7 fights in 10", "none of 500 fights". */
export function howOften({ value, low, high, n }: Estimate): string {
  if (value === 0) return n === 1 ? 'no fight' : `none of ${counted(n, 'fight')}`;
  if (value === 1) return n === 1 ? 'the one fight played' : `every one of ${counted(n, 'fight')}`;
  const about = (high ?? 1) > ROUGH * (low ?? 0) ? 'very roughly' : 'about';
  if (value >= 0.95) return 'nearly every fight';
  if (value < 0.365) return `${about} 1 fight in ${fixed(roundOdds(1 / value, Math.round))}`;
  const tenths = Math.round(10 * value);
  return tenths === 5 ? `${about} half of all fights` : `${about} ${tenths} fights in 10`;
}

/** "someone dies in about 1 fight in 9", "nobody dies in 500 fights". */
export function deathText(chance: Estimate | null): string {
  return chance?.value ? `someone dies in ${howOften(chance)}` : `nobody dies in ${counted(chance?.n ?? 0, 'fight')}`;
}

/** "under 1 in 250", for what was never seen. Null where the trials are too few to rule much out. */
export function atMost({ high }: Estimate): string | null {
  return high && high <= 0.5 ? `under 1 in ${fixed(roundOdds(1 / high, Math.floor))}` : null;
}

/** Whole numbers up to 15, and then the steps that people say: 20, 25, 30, ... 60, 70, ... 100, 150, 200. */
function roundOdds(odds: number, round: (value: number) => number): number {
  if (odds < 15) return round(odds);
  const unit = 10 ** Math.floor(Math.log10(odds));
  const step = odds < 5 * unit ? unit / 2 : unit;
  return round(odds / step) * step;
}
