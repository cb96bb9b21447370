import { BASE_VARIANT, type Cell, type Plan } from '../../scenario/plan.js';
import { refuse, suggest } from '../../scenario/problem.js';
import { FORMAT } from '../../scenario/schema/scenario.js';
import { narrowed } from '../cells.js';
import type { Precision } from '../statistics/precision.js';

/** Which part, combination of the sweep (from 0) and variant a question is about. Each defaults to the first. */
export interface Focus {
  readonly part?: string;
  readonly cell?: number;
  readonly variant?: string;
}

/** How any question is played. */
export interface PlayOptions {
  readonly precision?: Precision;
  /** Asks it again under each tactics style. */
  readonly styles?: boolean;
  /** Hears the share done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** How an answer begins: what it is about. */
export interface Heading {
  readonly format: 1;
  readonly name: string;
  readonly seed: string;
  readonly part?: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly variant: string;
}

export function headingOf({ name }: Plan, { seed, part, params, variants: [variant] }: Cell): Heading {
  return { format: FORMAT, name, seed, ...(part !== undefined && { part }), params, variant };
}

export function chooseCell(cells: readonly Cell[], { part, cell = 0 }: Focus): Cell {
  const inPart = part === undefined ? cells : cells.filter((one) => one.part === part);
  if (inPart.length === 0) {
    const parts = [...new Set(cells.flatMap((one) => one.part ?? []))];
    refuse({ file: '--part' }, `there is no part "${part}"${suggest(part ?? '', parts)}`);
  }
  if (inPart[cell] === undefined)
    refuse({ file: '--cell' }, `cells count from 0, and the last is ${inPart.length - 1}`);
  return inPart[cell];
}

export function chooseVariant({ variants }: Cell, { variant: name = BASE_VARIANT }: Focus): number {
  const variant = variants.indexOf(name);
  if (variant < 0) refuse({ file: '--variant' }, `there is no variant "${name}"${suggest(name, variants)}`);
  return variant;
}

/** The one variant of one cell that a question is about, with a note if the file had others to choose from. */
export function focusOn({ cells }: Plan, focus: Focus): { cell: Cell; notes: string[] } {
  const whole = chooseCell(cells, focus);
  const variant = chooseVariant(whole, focus);
  const unchosen = [
    ...(focus.part === undefined && cells.some(({ part }) => part !== whole.part) ? ['--part'] : []),
    ...(focus.cell === undefined && cells.some((one) => one !== whole && one.part === whole.part) ? ['--cell'] : []),
    ...(focus.variant === undefined && whole.variants.length > 1 ? ['--variant'] : []),
  ];
  const note = `The file has several cells, and this answer is for one of them. Choose another with ${unchosen.join(' or ')}.`;
  return { cell: narrowed(whole, variant), notes: unchosen.length > 0 ? [note] : [] };
}

/** Shares one progress bar between several stages of the same length. */
export function stageOf({ onProgress }: PlayOptions, stage: number, stages: number): (share: number) => void {
  return (share) => onProgress?.((stage + share) / stages);
}
