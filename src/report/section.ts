import type { Estimate } from '../study/result.js';
import type { Outcome } from '../study/study.js';
import type { Unit, Written } from './numbers.js';

/** One question and its answer, as plain data that the terminal and the page both draw. */
export interface Section {
  readonly title: string;
  /** Whole sentences, the most important first. */
  readonly findings: readonly string[];
  readonly figures: readonly Figure[];
}

export type Figure = Table | HeatMaps | Chart;

interface Captioned {
  readonly title: string;
  readonly caption?: string;
}

export interface Grid {
  readonly head: readonly string[];
  readonly rows: readonly (readonly (string | Written)[])[];
}

export interface Table extends Captioned, Grid {
  readonly kind: 'table';
  /** Short and central enough to print in the terminal too. */
  readonly isHeadline?: boolean;
}

/** Chances by two axes. The reader picks one option of each choice, and sees the maps that have them all. */
export interface HeatMaps extends Captioned {
  readonly kind: 'heat maps';
  readonly choices: readonly { readonly label: string; readonly options: readonly string[] }[];
  readonly columnLabel: string;
  readonly rowLabel: string;
  readonly panels: readonly HeatPanel[];
}

export interface HeatPanel {
  readonly title: string;
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  readonly layers: readonly HeatLayer[];
}

export interface HeatLayer {
  /** The index of its option in each choice. */
  readonly picks: readonly number[];
  /** Row by row. */
  readonly chances: readonly (number | null)[];
}

/** As many as there are colours and shapes to tell apart. */
export const MOST_SERIES = 6;

export interface Point {
  readonly series: string;
  /** A number lies along a line; a name gets a row to itself. */
  readonly at: number | string;
  readonly estimate: Estimate;
  /** Explains the name of a row. */
  readonly note?: string;
}

export interface ChartPanel {
  readonly title: string;
  readonly points: readonly Point[];
}

/** Estimates with their intervals, in panels that share their scales. */
export interface Chart extends Captioned {
  readonly kind: 'chart';
  readonly atLabel: string;
  readonly valueLabel: string;
  /** `points` is a difference of percentages. */
  readonly unit: Unit | 'points';
  readonly panels: readonly ChartPanel[];
  /** The series that is a yardstick rather than a measurement. */
  readonly reference?: string;
  /** The same numbers, to read. */
  readonly table?: Grid;
}

/** What one line of inquiry made of a study, and which of its cells that accounts for. */
export interface Reading {
  readonly sections: readonly Section[];
  readonly covered: readonly Outcome[];
}

/** What a page and a summary are made from, whether or not a Result lies behind it. */
export interface Answer {
  readonly name: string;
  /** "10,000 runs, seed 1". */
  readonly extent: string;
  readonly sections: readonly Section[];
  readonly notes: readonly string[];
  /** The cells that it rests on. */
  readonly outcomes: readonly Outcome[];
}
