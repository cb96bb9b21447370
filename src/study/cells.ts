import { sum } from 'simple-statistics';
import type { Override } from '../scenario/load/overrides.js';
import type { Cell } from '../scenario/plan.js';

/** A cell with only one of its variants. */
export function narrowed(cell: Cell, variant: number, name: string = cell.variants[variant]): Cell {
  return {
    ...cell,
    variants: [name],
    effort: cell.effort / cell.variants.length,
    written: () => cell.written(variant),
    compile: () => cell.compile(variant),
    changed: (more) => narrowed(cell.changed(more), variant, name),
  };
}

/** Cells of one variant each, as the variants of one cell, and so on the dice of the first. */
export function joined(cells: readonly Cell[]): Cell {
  return {
    ...cells[0],
    variants: cells.map(({ variants }) => variants[0]),
    effort: sum(cells.map(({ effort }) => effort)),
    written: (variant) => cells[variant].written(0),
    compile: (variant) => cells[variant].compile(0),
    changed: (more) => joined(cells.map((cell) => cell.changed(more))),
  };
}

/** A change of our own making. `flag` is blamed for its faults. */
export function changeAt(path: readonly string[], value: unknown, flag: string): Override {
  return { path, value, locate: () => ({ file: flag }) };
}
