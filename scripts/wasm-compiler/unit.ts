import type ts from 'typescript';
import { alignedTo, CELLS, type Cell, type Form } from '../../src/runner/wasm/forms.js';
import type { Frame, Local } from './frame.js';
import { type Assumptions, Shapes } from './shapes.js';
import type { Callable, Source } from './source.js';
import {
  after,
  computed,
  constant,
  FRACTION,
  isFraction,
  nullOf,
  present,
  type Value,
  widened,
  wrapped,
} from './value.js';

export interface Options extends Assumptions {
  /** The method to export, and its class. */
  readonly entry: { readonly owner: string; readonly method: string };
  /** A call to a function in one of these files traps. */
  readonly foreign: readonly string[];
  /** The value of a constant at the top of a module. */
  constantIn(file: string, name: string): unknown;
}

/** A function, compiled to stand alone. */
export interface Compiled {
  readonly name: string;
  /** Null while it is being compiled. */
  text: string | null;
  size: number;
}

/** One activation of a function of the source, standing alone or inlined. */
export interface Scope {
  readonly unit: Unit;
  readonly frame: Frame;
  readonly callable: Callable;
  readonly self: Value | null;
  readonly variables: Map<ts.Node, Local>;
  /** The code of a `return`. */
  readonly leave: (value: Value) => string;
  /** Where `break` and `continue` go. */
  readonly exit?: string;
  readonly next?: string;
}

/** Null is address 0, so nothing is kept there. */
const FIRST_ADDRESS = 8;

/** One pass over the source. A number is taken to be whole until a fraction is seen to reach it; then the pass is redone. */
export class Unit {
  readonly source: Source;
  readonly options: Options;
  readonly shapes: Shapes;
  readonly functions = new Map<Callable, Compiled>();
  /** The expressions that need not be looked at again for a reason to refuse them. */
  readonly accepted = new Set<ts.Node>();
  readonly words: string[] = [];
  readonly segments: string[] = [];
  heapStart: number = FIRST_ADDRESS;
  private readonly tables = new Map<unknown, Value>();
  private readonly fractions: Set<ts.Node>;

  constructor(source: Source, options: Options, fractions: Set<ts.Node>) {
    this.source = source;
    this.options = options;
    this.fractions = fractions;
    this.shapes = new Shapes(source, options, new Set(fractions));
  }

  /** A value as it is held in a place of this form, which `declaration` declares. */
  convert(value: Value, form: Form, declaration?: ts.Node): Value {
    const from = value.form;
    if (form.kind === 'nothing') return after(value.isStable ? '' : value.code, computed(form, ''));
    if (from.kind === 'nothing' && !['whole', 'flag', 'fraction'].includes(form.kind))
      return after(value.code, nullOf(form));
    if (form.kind === 'fraction' && from.kind === 'whole') return computed(FRACTION, widened(value));
    if (form.kind === 'whole' && isFraction(value) && declaration) {
      this.fractions.add(declaration);
      return computed(form, wrapped(value));
    }
    if (!holds(form, from)) throw new Error(`a ${this.describe(from)} cannot be held as a ${this.describe(form)}`);
    if (from.kind === form.kind) return value;
    return {
      ...(from.kind === 'optional' || form.kind === 'optional' ? present(value) : value),
      form,
      fork: undefined,
    };
  }

  word(text: string): Value {
    if (!this.words.includes(text)) this.words.push(text);
    return constant(this.words.indexOf(text) + 1, { kind: 'word' });
  }

  /** A constant of the source: a number, or a typed array that is stored in the module. */
  constant(known: unknown): Value {
    if (typeof known === 'number') return constant(known);
    const cell = ArrayBuffer.isView(known) ? (Reflect.get(known, Symbol.toStringTag) as Cell) : null;
    if (cell === null || !(cell in CELLS)) throw new Error('only constant numbers and typed arrays can be compiled');
    const table = this.tables.get(known) ?? this.storeTable(known as ArrayBufferView, cell);
    this.tables.set(known, table);
    return table;
  }

  private storeTable({ buffer, byteOffset, byteLength }: ArrayBufferView, cell: Cell): Value {
    const [address, length] = [
      `i32.const ${this.heapStart}`,
      `i32.const ${byteLength / CELLS[cell].BYTES_PER_ELEMENT}`,
    ];
    const bytes = Array.from(new Uint8Array(buffer, byteOffset, byteLength), (byte) =>
      byte.toString(16).padStart(2, '0'),
    );
    this.segments.push(`(data (${address}) "${bytes.map((byte) => `\\${byte}`).join('')}")`);
    this.heapStart = alignedTo(8, this.heapStart + byteLength);
    return { ...computed({ kind: 'cells', cell }, `${address} ${length}`), address, length, isStable: true };
  }

  private describe(form: Form): string {
    if (form.kind === 'list') return `list of ${this.describe(form.of)}`;
    return form.kind === 'record' ? this.shapes.all[form.shape].name : form.kind === 'cells' ? form.cell : form.kind;
  }
}

/** The type checker has already shown where a text is one of some words. */
const ALIKE: readonly (readonly string[])[] = [
  ['whole', 'optional'],
  ['flag', 'optional'],
  ['word', 'text'],
];

function holds(place: Form, value: Form): boolean {
  if (place.kind === 'list') return value.kind === 'list' && holds(place.of, value.of);
  if (place.kind === 'record') return value.kind === 'record' && value.shape === place.shape;
  if (place.kind === 'cells') return value.kind === 'cells' && value.cell === place.cell;
  return place.kind === value.kind || ALIKE.some((kinds) => kinds.includes(place.kind) && kinds.includes(value.kind));
}
