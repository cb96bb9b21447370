import type { Problem } from '../../scenario/problem.js';
import { replaysOf, sectionsOf } from './details.js';
import { readFile, readPasted } from './importing.js';
import { rateTroop } from './rate.js';
import { stageOf } from './stage.js';
import { tryLever } from './suggest.js';
import { playBatch, readDay, readTotals } from './trials.js';

/** All that the page can ask of a worker. Arguments and answers are plain data. */
export const CALLS = {
  stageOf,
  playBatch,
  readTotals,
  replaysOf,
  sectionsOf,
  tryLever,
  readPasted,
  readFile,
  readDay,
  rateTroop,
};

export type Calls = typeof CALLS;

export interface Question {
  readonly name: keyof Calls;
  readonly args: readonly unknown[];
}

export type Answer = { readonly value: unknown } | { readonly problems: readonly Problem[] };
