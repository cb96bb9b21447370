import { splitPath } from '../../scenario/load/overrides.js';
import { isFramePath, refuseUnknownKeys } from '../../scenario/load/parts.js';
import type { Cell } from '../../scenario/plan.js';
import { located, refuse } from '../../scenario/problem.js';
import { changeAt } from '../cells.js';
import { unlessRefused } from '../refusal.js';

/** A numeric path, and the values that it may take. */
export interface Range {
  readonly path: string;
  readonly low: number;
  readonly high: number;
  /** By default 1, or about a hundredth of the range where the setting takes fractions and the range is short. */
  readonly step?: number;
  /** For a distance: `ft`, `yd` or `squares`. */
  readonly unit?: string;
}

const FLAG = '--vary';
const MOST_STEPS = 1_000_000;
/** A range of whole numbers at least this long is walked in whole numbers, even if the setting takes fractions. */
const LONG_RANGE = 20;

/** The values of a range by position, from 0 to `last`, and the cell that each makes. */
export class ValueRange {
  readonly last: number;
  readonly step: number;
  readonly path: readonly string[];
  private readonly range: Range;

  constructor(cell: Cell, range: Range) {
    const { low, high, step } = range;
    const origin = (): { file: string } => ({ file: FLAG });
    this.range = range;
    this.path = splitPath(range.path, origin);
    if (isFramePath(this.path)) refuse(origin(), `${range.path}: says how the file is run, and cannot be tuned`);
    located(origin, '', () => refuseUnknownKeys({ [this.path[0]]: true }, [], [cell.kind]));
    if (!(Number.isFinite(low) && Number.isFinite(high) && low < high)) refuse(origin(), 'the range must run upwards');
    if (step !== undefined && !(step > 0 && step <= high - low))
      refuse(origin(), 'the step must be above 0, and no longer than the range');
    for (const end of [low, high]) this.turned(cell, end).compile(0);
    this.step = step ?? this.naturalStep(cell);
    this.last = Math.floor((high - low) / this.step + 1e-9);
    if (this.last > MOST_STEPS) refuse(origin(), `the range is over the limit of ${MOST_STEPS} steps`);
  }

  valueAt(position: number): number {
    return Number((this.range.low + position * this.step).toPrecision(12));
  }

  /** As a file would write it. */
  written(value: number): number | string {
    return this.range.unit === undefined ? value : `${value} ${this.range.unit}`;
  }

  turned(cell: Cell, value: number): Cell {
    return cell.changed([changeAt(this.path, this.written(value), `${FLAG}, at ${this.written(value)}`)]);
  }

  private naturalStep(cell: Cell): number {
    const { low, high } = this.range;
    const fine = Number(`1e${Math.floor(Math.log10((high - low) / 100))}`);
    if (!Number.isInteger(low) || !Number.isInteger(high)) return fine;
    return high - low < LONG_RANGE && unlessRefused(() => this.turned(cell, low + fine).compile(0)) ? fine : 1;
  }
}
