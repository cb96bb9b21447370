import { Source } from '../../scenario/load/source.js';
import { type Cell, type Plan, planScenario } from '../../scenario/plan.js';
import { InputError } from '../../scenario/problem.js';
import { FILE_NAME } from '../file/read.js';

/** One fight to play: a scenario file, and which of its cases. */
export interface Subject {
  readonly text: string;
  readonly pick: number;
}

/** One variant of one cell. */
export interface Case {
  readonly cell: Cell;
  readonly variant: number;
}

export interface Opened {
  readonly plan: Plan;
  readonly cases: readonly Case[];
  /** A sweep had more cells than the page offers. */
  readonly isCutShort: boolean;
}

/** Of each part's sweep. */
export const MOST_CELLS = 30;
const FILE_LIKE = /\.[a-z]{2,6}$|[/\\]/i;

let last: { readonly text: string; readonly opened: Opened } | undefined;

export function openScenario(text: string): Opened {
  if (last?.text !== text) last = { text, opened: planAlone(text) };
  return last.opened;
}

export function caseOf({ text, pick }: Subject): Case {
  const { cases } = openScenario(text);
  return cases[pick] ?? cases[0];
}

/** The case, as a cell with no other variant. */
export function soleCellOf(subject: Subject): Cell {
  const { cell, variant } = caseOf(subject);
  const setup = cell.compile(variant);
  return { ...cell, variants: [cell.variants[variant]], compile: () => setup, written: () => cell.written(variant) };
}

/** No other file is ever opened, so a stranger's scenario can bring in no plugin. */
function planAlone(text: string): Opened {
  const wanted: string[] = [];
  let isCutShort = false;
  const open = (name: string): null => {
    wanted.push(name);
    return null;
  };
  const firstCells = (size: number): number[] => {
    isCutShort ||= size > MOST_CELLS;
    return Array.from({ length: Math.min(size, MOST_CELLS) }, (_, index) => index);
  };
  try {
    const plan = planScenario(new Source(FILE_NAME, text), FILE_NAME, [], open, firstCells);
    const cases = plan.cells.flatMap((cell) => cell.variants.map((_, variant) => ({ cell, variant })));
    return { plan, cases, isCutShort };
  } catch (error) {
    const file = wanted.find((name) => FILE_LIKE.test(name));
    if (!(error instanceof InputError) || file === undefined) throw error;
    const cause = `This scenario names another file, "${file}", and the page cannot open other files. Copy what it needs into this one, or play it with "perilous run".`;
    throw new InputError([{ ...error.problems[0], cause }]);
  }
}
