import type { Runner } from '../../runner/runner.js';
import { isMap, own, valueAt } from '../../scenario/data.js';
import type { Cell, Plan } from '../../scenario/plan.js';
import { changeAt, joined, narrowed } from '../cells.js';
import { keeping } from '../partial.js';
import type { Flip, MaybeEstimate, ResultCell, TacticsStyle } from '../result.js';
import { isSame } from '../sameness.js';
import { sideOf } from '../statistics/intervals.js';
import { runStudy, type Study } from '../study.js';
import { riskOf } from '../verdict.js';
import { type PlayOptions, stageOf } from './focus.js';
import { differClearly } from './search.js';

const STYLES: readonly TacticsStyle[] = ['careless', 'steady', 'ruthless'];
const NO_TACTICS = 'Nobody here makes tactical choices, so there are no other styles to try.';

/** The same cell with every side playing in one style. A style that a variant itself sets is left alone. */
export function restyled(cell: Cell, style: TacticsStyle): Cell {
  const base = cell.written(0);
  return joined(
    cell.variants.map((_, variant) => {
      const written = cell.written(variant);
      const paths = stylePaths(written, []).filter((path) => valueAt(written, path) === valueAt(base, path));
      return narrowed(cell, variant).changed(paths.map((path) => changeAt(path, style, '--styles')));
    }),
  );
}

/** That of every side, and of every creature that has a style of its own. */
function stylePaths(node: unknown, at: readonly string[]): string[][] {
  if (!isMap(node) && !Array.isArray(node)) return [];
  const isSide = at.at(-2) === 'sides' && own(node, 'creatures') !== undefined;
  const here = isSide || own(own(node, 'tactics'), 'style') !== undefined ? [[...at, 'tactics', 'style']] : [];
  return [...here, ...Object.entries(node).flatMap(([key, inner]) => stylePaths(inner, [...at, key]))];
}

/** The styles to try, which leaves out the one that the cells are written in. The note says when there are none. */
export function otherStyles(
  cells: readonly Cell[],
  { styles: isAsked }: PlayOptions,
): { styles: TacticsStyle[]; notes: string[] } {
  if (!isAsked) return { styles: [], notes: [] };
  const differs = (cell: Cell, style: TacticsStyle): boolean => {
    const other = restyled(cell, style);
    return cell.variants.some((_, variant) => !isSame(cell.compile(variant).arm, other.compile(variant).arm));
  };
  const styles = STYLES.filter((style) => cells.some((cell) => differs(cell, style)));
  return { styles, notes: styles.length === 0 ? [NO_TACTICS] : [] };
}

/** Plays a plan as written, and under the other styles if asked. */
export async function runWithStyles(plan: Plan, runner: Runner, options: PlayOptions): Promise<Study> {
  const { styles, notes } = otherStyles(plan.cells, options);
  const play = (cells: readonly Cell[], stage: number): Promise<Study> =>
    runStudy({ ...plan, cells }, runner, stageOf(options, stage, styles.length + 1), options.precision);
  const study = await play(plan.cells, 0);
  if (!options.styles) return study;
  const { result } = study;
  const reruns = [];
  for (const [index, style] of styles.entries()) {
    const rerun = await play(
      plan.cells.map((cell) => restyled(cell, style)),
      index + 1,
    ).catch(keeping(result));
    reruns.push({ style, cells: rerun.result.cells });
    notes.push(...notesUnder(style, rerun.result.notes, result.notes));
  }
  const flips = reruns.flatMap(({ style, cells }) =>
    cells.flatMap((cell, at) => flipsOf(style, at, result.cells[at], cell)),
  );
  return { ...study, result: { ...result, notes: [...result.notes, ...notes], styles: reruns, flips } };
}

/** What a rerun has to say that the first run did not. */
export function notesUnder(style: TacticsStyle, notes: readonly string[], known: readonly string[]): string[] {
  return notes.filter((note) => !known.includes(note)).map((note) => `Under ${style} tactics: ${note}`);
}

export function areOpposed(one: MaybeEstimate, other: MaybeEstimate, mark = 0): boolean {
  return Boolean(one && other && sideOf(one, mark) * sideOf(other, mark) < 0);
}

function flipsOf(style: TacticsStyle, cell: number, written: ResultCell, rerun: ResultCell): Flip[] {
  const turned = Object.keys(written.differences).filter((metric) =>
    areOpposed(written.differences[metric], rerun.differences[metric]),
  );
  const isUpset = areOpposed(written.metrics.win, rerun.metrics.win, 0.5);
  const [before, after] = [written, rerun].map(({ metrics }) => riskOf(metrics));
  const grades = [written, rerun].map(({ verdict }) => verdict?.grade);
  // A risk that only wavers across a threshold is no change of grade.
  const isRegraded =
    grades[0] !== grades[1] && (grades.includes(null) || (before && after && differClearly(before, after)));
  return [
    ...(isRegraded ? [{ style, cell, metric: 'risk', of: 'grade' } as const] : []),
    ...(isUpset ? [{ style, cell, metric: 'win', of: 'favourite' } as const] : []),
    ...turned.map((metric): Flip => ({ style, cell, metric, of: 'difference' })),
  ];
}
