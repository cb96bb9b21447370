import type { Formula } from './formula.js';
import { formula, partsOf, Step } from './formula.js';

export const MAX_DICE = 1000;
export const MAX_SIDES = 1000;
export const MAX_TOTAL = 100_000;
export const MAX_TEXT = 200;
const COMMON_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 100];

export interface DiceTerm {
  readonly sign: number;
  readonly count: number;
  readonly sides: number;
  /** Each die counts at least this much. */
  readonly atLeast: number;
  /** Faces up to this one are rolled again until they stop. */
  readonly rerollUpTo: number;
  readonly explodes: boolean;
}

export interface Dice {
  /** Where there is one term with no options, its count and sides; otherwise 0. */
  readonly plainCount: number;
  readonly plainSides: number;
  readonly flat: number;
  readonly text: string;
  readonly terms: readonly DiceTerm[];
  /** The mean in hundredths, so that tactics can stay in whole numbers. */
  readonly meanHundredths: number;
  /** The highest total, leaving explosions out. */
  readonly max: number;
  /** What stands in for `terms` and `flat` where play decides the amount. The mean and the highest are then guesses. */
  readonly formula: Formula | null;
}

export class DiceError extends Error {}

const TERM = /^([+-])(?:(\d*)d(\d+|%)((?:min\d+|r\d+|!)*)|(\d+))/;

/** Reads `2d6+3`, `1d6+1d4-1`, `2-9`, `3d4min3`, `2d6r2`, `1d6!` or a plain number. */
export function parseDice(source: string | number): Dice {
  const written = String(source).trim();
  if (written.length > MAX_TEXT) throw new DiceError(`dice may take at most ${MAX_TEXT} characters`);
  const text = written
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s*([+-])\s*/g, '$1');
  const range = /^(\d+)-(\d+)$/.exec(text);
  if (range) return parseDice(rangeAsDice(Number(range[1]), Number(range[2]), written));

  const terms: DiceTerm[] = [];
  let flat = 0;
  let rest = /^[+-]/.test(text) ? text : `+${text}`;
  while (rest !== '') {
    const match = TERM.exec(rest);
    if (!match) throw new DiceError(`"${written}" is not dice; write something like 2d6+3`);
    const sign = match[1] === '-' ? -1 : 1;
    if (match[5] === undefined) terms.push(readTerm(sign, match[2], match[3], match[4], written));
    else flat += sign * Number(match[5]);
    rest = rest.slice(match[0].length);
  }
  const size = terms.reduce((sum, term) => sum + term.count * term.sides, Math.abs(flat));
  if (terms.reduce((sum, term) => sum + term.count, 0) > MAX_DICE || size > MAX_TOTAL) {
    throw new DiceError(`"${written}" is over the limit of ${MAX_DICE} dice and a total of ${MAX_TOTAL}`);
  }
  return diceOf(terms, flat, text);
}

export function diceOf(terms: readonly DiceTerm[], flat: number, text: string): Dice {
  const plain = terms.length === 1 && isPlain(terms[0]) ? terms[0] : { count: 0, sides: 0 };
  return {
    plainCount: plain.count,
    plainSides: plain.sides,
    flat: flat | 0,
    text,
    terms,
    meanHundredths:
      Math.round(100 * terms.reduce((sum, term) => sum + term.sign * term.count * dieMean(term), flat)) | 0,
    max: terms.reduce((sum, term) => sum + term.count * (term.sign > 0 ? term.sides : -lowestFace(term)), flat) | 0,
    formula: null,
  };
}

export function fixed(amount: number): Dice {
  return diceOf([], amount, String(amount));
}

/** One amount multiplied by another. */
export function product(one: Dice, other: Dice): Dice {
  if (!rollsDice(one) && !rollsDice(other) && one.formula === null && other.formula === null)
    return fixed(one.flat * other.flat);
  const both = formula(Step.Multiply, { left: asFormula(one), right: asFormula(other) });
  const meanHundredths = Math.round((one.meanHundredths * other.meanHundredths) / 100) | 0;
  return { ...fixed(0), text: one.text, meanHundredths, max: Math.max(1, one.max * other.max) | 0, formula: both };
}

function asFormula(dice: Dice): Formula {
  if (dice.terms.length === 0) return dice.formula ?? formula(Step.Number, { value: dice.flat });
  return formula(Step.Roll, { dice, left: formula(Step.Number, { value: 1 }) });
}

export function rollsDice(dice: Dice): boolean {
  return dice.terms.length > 0 || partsOf(dice.formula).some(({ step }) => step === Step.Roll);
}

export function lowestOf({ terms, flat }: Dice): number {
  return terms.reduce((sum, term) => sum + term.count * (term.sign > 0 ? lowestFace(term) : -term.sides), flat);
}

/** The same amount, with these options on each die that is large enough for them. */
export function withOptions(dice: Dice, options: Pick<DiceTerm, 'atLeast' | 'rerollUpTo' | 'explodes'>): Dice {
  const within = (part: Formula | null): Formula | null =>
    part &&
    formula(part.step, {
      ...part,
      dice: part.dice && withOptions(part.dice, options),
      left: within(part.left),
      right: within(part.right),
    });
  if (dice.formula !== null) return { ...dice, formula: within(dice.formula) };
  const terms = dice.terms.map((term) => {
    const rerollUpTo = Math.max(term.rerollUpTo, Math.min(options.rerollUpTo, term.sides - 2));
    const atLeast = Math.max(term.atLeast, Math.min(options.atLeast, term.sides));
    return {
      ...term,
      atLeast,
      rerollUpTo,
      explodes: term.explodes || (options.explodes && rerollUpTo + 1 < term.sides),
    };
  });
  return terms.length === 0 ? dice : diceOf(terms, dice.flat, textOf(terms, dice.flat));
}

export function textOf(terms: readonly DiceTerm[], flat: number): string {
  const written = terms.map(
    ({ sign, count, sides, atLeast, rerollUpTo, explodes }) =>
      `${sign < 0 ? '-' : '+'}${count}d${sides}${atLeast > 1 ? `min${atLeast}` : ''}${rerollUpTo > 0 ? `r${rerollUpTo}` : ''}${explodes ? '!' : ''}`,
  );
  const last = flat === 0 && terms.length > 0 ? '' : `${flat < 0 ? '' : '+'}${flat}`;
  return `${written.join('')}${last}`.replace(/^\+/, '');
}

export const NO_DICE: Dice = parseDice(0);

/** Older books print the span of a roll: 2-9 is 1d8+1 and 3-18 is 3d6. */
function rangeAsDice(low: number, high: number, written: string): string {
  if (low >= high) throw new DiceError(`the range "${written}" must run from low to high`);
  const faces = high - low + 1;
  if (!COMMON_SIDES.includes(faces) && COMMON_SIDES.includes(high / low)) return `${low}d${high / low}`;
  return low === 1 ? `1d${faces}` : `1d${faces}${low === 0 ? '-1' : `+${low - 1}`}`;
}

function readTerm(sign: number, count: string, sides: string, options: string, written: string): DiceTerm {
  const term: DiceTerm = {
    sign,
    count: count === '' ? 1 : Number(count),
    sides: sides === '%' ? 100 : Number(sides),
    atLeast: Number(/min(\d+)/.exec(options)?.[1] ?? 1),
    rerollUpTo: Number(/r(\d+)/.exec(options)?.[1] ?? 0),
    explodes: options.includes('!'),
  };
  const fault = faultIn(term, options);
  if (fault) throw new DiceError(`"${written}" ${fault}`);
  return term;
}

function faultIn(term: DiceTerm, options: string): string | undefined {
  if (term.count < 1) return 'rolls no dice';
  if (term.sides < 1 || term.sides > MAX_SIDES) return `needs dice of 1 to ${MAX_SIDES} sides`;
  if (/(min|r|!).*\1/.test(options)) return 'gives one option twice';
  if (term.rerollUpTo >= term.sides) return 'rerolls every face, so it would never stop';
  if (term.atLeast > term.sides) return 'has a minimum above its highest face';
  if (term.explodes && term.rerollUpTo + 1 === term.sides) return 'explodes on every roll, so it would never stop';
  return undefined;
}

function isPlain(term: DiceTerm): boolean {
  return term.sign > 0 && lowestFace(term) === 1 && !term.explodes;
}

function lowestFace(term: DiceTerm): number {
  return Math.max(term.atLeast, term.rerollUpTo + 1);
}

function dieMean(term: DiceTerm): number {
  const faces = term.sides - term.rerollUpTo;
  let sum = 0;
  for (let face = term.rerollUpTo + 1; face <= term.sides; face++) sum += Math.max(face, term.atLeast);
  return sum / (term.explodes ? faces - 1 : faces);
}
