import { programsOf } from '../trials/job.js';
import { compileSetup, type Setup } from './compile/setup.js';
import { type Data, isMap, own } from './data.js';
import { checkExpectations } from './expectations.js';
import { type SuppliedPart, supplyParts } from './include/parts.js';
import { Resolver } from './include/resolver.js';
import { LIMITS } from './limits.js';
import { leftBehindNotes } from './lint/left-behind.js';
import { InputRecorder, type Inputs, type OpenInput, recipeOf } from './load/inputs.js';
import { locatorWith, type Override, outermostFirst, splitPath, startsWith, withOverride } from './load/overrides.js';
import { type Frame, isFramePath, keysOf, type Part, readParts, refuseUnknownKeys } from './load/parts.js';
import { withoutNulls } from './load/removals.js';
import { type InlineLayer, type LayeredRules, RuleLayering } from './load/rule-layers.js';
import type { Source } from './load/source.js';
import { combinationAt, probes, refuseTooManyCells, sweepValues } from './load/sweep.js';
import { located, type Origin, refuse } from './problem.js';
import { parseWith } from './schema/parse.js';
import { EFFORT, frameShape, type Kind } from './schema/scenario.js';

export const BASE_VARIANT = 'base';

/** One combination of a sweep. It compiles on demand, so that a large sweep is never held in memory. */
export interface Cell {
  readonly part: string | undefined;
  readonly kind: Kind;
  readonly params: Data;
  readonly runs: number;
  readonly seed: string;
  /** The base first. */
  readonly variants: readonly string[];
  /** Roughly the microseconds that one trial of all its variants takes. It sizes pools and progress bars. */
  readonly effort: number;
  /** Whether some variant names the style `expert`. */
  readonly hasExpert: boolean;
  readonly expect: Frame['expect'];
  /** The keys of its kind, once every path has been set, with included creatures written out. */
  written(variant: number): Data;
  compile(variant: number): Setup;
  /** The same cell, with more paths set after each variant's own. */
  changed(more: readonly Override[]): Cell;
}

/** A scenario file, expanded and checked whole. */
export interface Plan {
  readonly name: string;
  readonly kind: Kind;
  readonly seed: string;
  readonly cells: readonly Cell[];
  readonly notes: readonly string[];
  readonly inputs: Inputs;
  /** The same for two plans whose files and flags say the same. */
  readonly recipe: string;
}

interface Variant {
  readonly name: string;
  readonly overrides: readonly Override[];
}

/** The only keys of the frame that a sweep may change. */
const SWEEPABLE = ['seed', 'runs'];

const MAP_EFFORT = 15;
const EXPERT_EFFORT = 2000;
const EXPERT_RUNS = 200;
const MOST_NOTES = 100;
/** Up to this many creatures in all, what was compiled to be checked is kept to be played. */
const SHEETS_KEPT = 2000;

/** The positions of the cells to keep, out of a part that has this many. */
export type Sampler = (size: number) => readonly number[];

/** `onCount` hears how many cells there are, before any is checked. */
export function planScenario(
  source: Source,
  defaultName: string,
  sets: readonly Override[],
  open: OpenInput,
  sample?: Sampler,
  onCount?: (count: number) => void,
): Plan {
  const { whole, parts: written, notes: partNotes } = readParts(source, sets);
  checkExpectations(written);
  const recorder = new InputRecorder(source);
  const { parts, notes: includeNotes } = supplyParts(written, source, sets, recorder.watching(open), recorder);
  const layering = new RuleLayering(recorder.watching(open));
  const bodySets = sets.filter(({ path }) => !isFramePath(path));
  const kinds = parts.map((part) => part.frame.kind);
  for (const { path, locate } of bodySets) located(locate, '', () => refuseUnknownKeys({ [path[0]]: true }, [], kinds));

  let total = 0;
  const expansions = parts.map((part) => {
    const axes = axesOf(part, sets);
    const variants = variantsOf(part);
    total += axes.reduce((cells, axis) => cells * axis.length, variants.length);
    if (total > LIMITS.cells) refuseTooManyCells(part.locate(['sweep']));
    return { part, axes, variants };
  });
  const grids = expansions.map(({ part, axes, variants }): Grid => {
    const applicable = bodySets.filter(({ path }) => path[0] === 'rules' || keysOf(part.frame.kind).includes(path[0]));
    const cellAt = (index: number): Cell =>
      cellOf(source, layering, part, applicable, combinationAt(axes, index), variants);
    return {
      cellAt,
      size: axes.reduce((cells, axis) => cells * axis.length, 1),
      ...probes(axes.map((axis) => axis.length)),
    };
  });

  onCount?.(grids.reduce((cells, { size }) => cells + size, 0));
  const checked = checkCells(sample ? grids.map((grid) => thinned(grid, sample(grid.size))) : grids);
  const cells = checked.map(({ cell }) => cell);
  const notes = new Set([...partNotes, ...includeNotes, ...leftBehindNotes(cells), ...notesOf(checked)]);
  if (parts.some(({ frame }) => Object.keys(frame.expect).length > 0))
    notes.add('The bands under "expect" are checked by "perilous check", not by a run.');
  const inputs = recorder.inputs();
  const kind = source.data && own(source.data, 'kind') !== undefined ? whole.kind : kinds[0];
  return {
    name: whole.name ?? defaultName,
    kind,
    seed: whole.seed,
    cells,
    notes: [...notes],
    inputs,
    recipe: recipeOf(inputs, sets),
  };
}

/** The cells of one part, with the positions to check first. */
interface Grid extends ReturnType<typeof probes> {
  readonly size: number;
  cellAt(index: number): Cell;
}

function thinned({ cellAt }: Grid, kept: readonly number[]): Grid {
  return { size: kept.length, cellAt: (index) => cellAt(kept[index]), ...probes([kept.length]) };
}

interface Checked {
  readonly cell: Cell;
  readonly notes: readonly string[];
}

/** Compiles every cell, the likeliest to fail first. Returns them in file order. */
function checkCells(grids: readonly Grid[]): Checked[] {
  const done = grids.map(({ size }) => new Array<Checked>(size));
  let sheets = 0;
  const check = (part: number, index: number): void => {
    if (done[part][index]) return;
    const cell = grids[part].cellAt(index);
    const kept = new Map<number, Setup>();
    const notes = cell.variants.flatMap((_, variant) => {
      const setup = cell.compile(variant);
      for (const program of programsOf(setup.arm)) sheets += program.sheets.length;
      if (sheets <= SHEETS_KEPT) kept.set(variant, setup);
      return setup.notes;
    });
    done[part][index] = { cell: kept.size === 0 ? cell : handingOver(kept, cell), notes };
  };
  for (const [part, { extremes }] of grids.entries()) for (const index of extremes) check(part, index);
  for (const [part, { others }] of grids.entries()) for (const index of others) check(part, index);
  for (const [part, { size }] of grids.entries()) for (let index = 0; index < size; index++) check(part, index);
  return done.flat();
}

/** Each setup goes to the first who asks, so that none is shared, or held once it is played. */
function handingOver(kept: Map<number, Setup>, cell: Cell): Cell {
  const compile = (variant: number): Setup => {
    const setup = kept.get(variant) ?? cell.compile(variant);
    kept.delete(variant);
    return setup;
  };
  return { ...cell, compile };
}

function notesOf(checked: readonly Checked[]): string[] {
  const notes = [...new Set(checked.flatMap((one) => one.notes))];
  // However many creatures a sweep goes through, what is not played of each is listed.
  const kept = notes.filter((note, index) => index < MOST_NOTES || note.startsWith('Not played for '));
  return kept.length < notes.length ? [...kept, `${notes.length - kept.length} more notes are left out.`] : kept;
}

/** A path that a flag sets is no longer swept. */
function axesOf(part: Part, sets: readonly Override[]): Override[][] {
  const sweeps = Object.entries(part.frame.sweep);
  if (sweeps.length > LIMITS.sweptPaths)
    refuse(part.locate(['sweep']), `sweep: is over the limit of ${LIMITS.sweptPaths} paths`);
  let cells = 1;
  return sweeps.flatMap(([key, written]) => {
    const origin = (): Origin => part.locate(['sweep', key]);
    const path = checkedPath(part, key, origin, SWEEPABLE);
    if (written === null || sets.some((set) => startsWith(set.path, path) && set.path.length === path.length))
      return [];
    const values = sweepValues(written, origin);
    cells *= values.length;
    if (cells > LIMITS.cells) refuseTooManyCells(part.locate(['sweep']));
    return [
      values.map(({ value, entry }): Override => {
        return { path, value, locate: (inner, row) => part.locate(['sweep', key, ...entry, ...inner], row) };
      }),
    ];
  });
}

function variantsOf(part: Part): Variant[] {
  const variants = Object.entries(part.frame.variants).flatMap(([name, changes]) => {
    if (name === BASE_VARIANT)
      refuse(part.locate(['variants', name]), `variants: "${name}" is the name of the unchanged scenario`);
    if (changes === null) return [];
    if (Object.keys(changes).length > LIMITS.changesInAVariant)
      refuse(
        part.locate(['variants', name]),
        `variants.${name}: is over the limit of ${LIMITS.changesInAVariant} paths`,
      );
    const overrides = Object.entries(changes).map(([key, value]): Override => {
      const locate: Override['locate'] = (inner, row) => part.locate(['variants', name, key, ...inner], row);
      return { path: checkedPath(part, key, () => locate([]), []), value, locate };
    });
    return [{ name, overrides: outermostFirst(overrides) }];
  });
  return [{ name: BASE_VARIANT, overrides: [] }, ...variants];
}

function checkedPath(part: Part, key: string, origin: () => Origin, allowed: readonly string[]): string[] {
  const path = splitPath(key, origin);
  if (isFramePath(path) && !allowed.includes(key))
    refuse(origin(), `${key}: cannot be changed here; use parts for that`);
  located(origin, '', () => refuseUnknownKeys({ [path[0]]: true }, [], [part.frame.kind]));
  return path;
}

function cellOf(
  source: Source,
  layering: RuleLayering,
  part: SuppliedPart,
  sets: readonly Override[],
  swept: readonly Override[],
  variants: readonly Variant[],
): Cell {
  const { kind } = part.frame;
  const params = Object.fromEntries(swept.map(({ path, value }) => [path.join('.'), value]));
  const frameValue = <Key extends 'runs' | 'seed'>(key: Key): Frame[Key] => {
    if (params[key] === undefined) return part.frame[key];
    return located(
      () => part.locate(['sweep', key]),
      '',
      () => parseWith<unknown>(frameShape[key], params[key], [key]),
    ) as Frame[Key];
  };
  // A flag that reaches inside a swept value must land after it.
  const inside = sets.filter((set) => swept.some(({ path }) => startsWith(set.path, path)));
  const shared = [...sets.filter((set) => !inside.includes(set)), ...outermostFirst(swept), ...inside];
  const hasMap =
    [part.data, part.data.dropped_in, ...Object.values(part.data.steps ?? {})].some(
      (stage) => own(stage, 'map') !== undefined,
    ) || shared.some(({ path }) => path[path[0] === 'steps' ? 2 : 0] === 'map');
  const hasExpert =
    namesExpert(part.data) ||
    [...shared, ...variants.flatMap(({ overrides }) => overrides)].some(({ path, value }) =>
      path.at(-1) === 'style' ? value === 'expert' : namesExpert(value),
    );
  const withBody = <Result>(
    index: number,
    work: (body: Data, rules: LayeredRules, notes: Set<string>) => Result,
  ): Result => {
    const overrides = [...shared, ...variants[index].overrides];
    const plain = overrides.filter((override) => !isSetting(override));
    const data = plain.reduce(withOverride, part.data);
    const locate = locatorWith(plain, part.data, part.locate);
    // A file that a flag names is found from the working folder.
    const isFlag = sets.some((set) => set === plain.findLast(({ path }) => path[0] === 'rules'));
    const rules = layering.layer(data.rules, isFlag ? null : source, locate, overrides.filter(isSetting).map(asLayer));
    const notes = new Set(rules.notes);
    const resolver = new Resolver(part.library, rules, kind, locate, notes);
    const context = (): string => describeCell(part.name, params, variants[index].name);
    return located(resolver.locate, context, () => {
      const body = withoutNulls(bodyOf(data, kind), { resolver, original: part.data, notes });
      return work(resolver.expand(body), rules, notes);
    });
  };
  return {
    part: part.name,
    kind,
    params,
    runs: frameValue('runs') ?? (hasExpert ? EXPERT_RUNS : usualRuns(kind, hasMap)),
    seed: frameValue('seed'),
    variants: variants.map(({ name }) => name),
    effort:
      variants.length *
      EFFORT[part.data.dropped_in ? 'encounter' : kind] *
      (hasMap ? MAP_EFFORT : 1) *
      (hasExpert ? EXPERT_EFFORT : 1),
    hasExpert,
    expect: part.frame.expect,
    written: (index) => withBody(index, (body) => body),
    compile: (index) => withBody(index, (body, rules, notes) => compileSetup(kind, body, rules, notes)),
    changed: (more) => {
      const longer = variants.map(({ name, overrides }) => ({ name, overrides: [...overrides, ...more] }));
      return cellOf(source, layering, part, sets, swept, longer);
    },
  };
}

/** The cells of a sweep share their data, which is searched once. */
const searched = new WeakMap<object, boolean>();

function namesExpert(node: unknown): boolean {
  if (typeof node !== 'object' || node === null) return false;
  const found = searched.get(node) ?? (own(node, 'style') === 'expert' || Object.values(node).some(namesExpert));
  searched.set(node, found);
  return found;
}

function usualRuns(kind: Kind, hasMap: boolean): number {
  if (kind === 'mount') return 400;
  return (kind === 'day' ? 10_000 : 100_000) / (hasMap ? 10 : 1);
}

function isSetting({ path }: Override): boolean {
  return path[0] === 'rules' && path.length > 1;
}

function asLayer({ path, value, locate }: Override): InlineLayer {
  return { settings: { [path.slice(1).join('.')]: value }, locate: (at) => locate(at.slice(path.length)) };
}

function bodyOf(data: Data, kind: Kind): Data {
  const body: Record<string, unknown> = {};
  for (const key of keysOf(kind)) if (data[key] !== undefined) body[key] = data[key];
  return body;
}

export function describeCell(part: string | undefined, params: Data, variant: string): string {
  const words = [
    ...(part === undefined ? [] : [`part ${part}`]),
    ...Object.entries(params).map(([path, value]) =>
      isMap(value)
        ? `a swept ${path}`
        : `${path} = ${(typeof value === 'string' ? value : JSON.stringify(value)).slice(0, 40)}`,
    ),
    ...(variant === BASE_VARIANT ? [] : [`variant ${variant}`]),
  ];
  return words.length === 0 ? '' : ` (in ${words.join(', ')})`;
}
