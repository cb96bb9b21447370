import type { Spot } from '../study/detail/places.js';
import type { Estimate, MaybeEstimate } from '../study/result.js';
import type { Outcome } from '../study/study.js';
import type { Unit, Written } from './numbers.js';
import type { Drawing } from './replay/drawing.js';
import type { Reel } from './replay/reel.js';
import type { VerdictCard } from './verdict/card.js';

/** One question and its answer, as plain data that the terminal and the page both draw. */
export interface Section {
  readonly title: string;
  /** Which of a study's several fights it is about. */
  readonly subject?: string;
  /** Whole sentences, the most important first. */
  readonly findings: readonly string[];
  readonly figures: readonly Figure[];
  /** Sets the findings on a card, with the first as its headline. */
  readonly verdict?: VerdictCard;
  /** On a card, the word or two that stands before each finding. */
  readonly cues?: readonly string[];
  /** Its figures sit side by side where there is room. */
  readonly isPaired?: boolean;
  /** Its first finding is set large. */
  readonly isLead?: boolean;
  /** Its tables print on a sheet of their own. */
  readonly isSheet?: boolean;
  /** Holds for all its figures. */
  readonly footnote?: string;
  /** Its answer for each party level, least first. An index shows the reader's own, with the section's first chart. */
  readonly byLevel?: readonly LevelAnswer[];
}

export interface LevelAnswer {
  readonly level: number;
  readonly sentence: string;
  /** The few figures behind the sentence. */
  readonly grid: Grid;
}

export type Figure = Table | HeatMaps | Chart | Places | Replays;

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
  /** For looking up: a page shows only its title until it is asked for. */
  readonly isFolded?: boolean;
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

/** None where there is no estimate. */
export function pointAt(series: string, at: Point['at'], estimate: MaybeEstimate): Point[] {
  return estimate ? [{ series, at, estimate }] : [];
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
  /** The same numbers, to read. Without it, a page makes a table of the points. */
  readonly table?: Grid;
}

/** Copies of one map, each marked with where something happened. */
export interface Places extends Captioned {
  readonly kind: 'places';
  readonly drawing: Drawing;
  readonly panels: readonly { readonly title: string; readonly spots: readonly Spot[] }[];
}

export interface Replays extends Captioned {
  readonly kind: 'replays';
  readonly reel: Reel;
  readonly commands: readonly { readonly purpose: string; readonly command: string }[];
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
