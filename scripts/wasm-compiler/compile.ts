import type ts from 'typescript';
import type { Manifest } from '../../src/runner/wasm/forms.js';
import { standalone } from './calls.js';
import { Source } from './source.js';
import { type Compiled, type Options, Unit } from './unit.js';

export interface Output {
  /** In WebAssembly's text format. It imports `engine.memory`, and exports the entry as `run`. */
  readonly text: string;
  readonly manifest: Manifest;
}

/** Compiles one method, and all that it can reach, to WebAssembly. docs/webassembly.md says what such code may use. */
export function compile(program: ts.Program, options: Options): Output {
  const source = new Source(program);
  const fractions = new Set<ts.Node>();
  for (;;) {
    const known = fractions.size;
    const unit = new Unit(source, options, fractions);
    const entry = compileEntry(unit);
    if (fractions.size > known) continue;
    const { shapes, words, heapStart, segments } = unit;
    const functions = [...calledFrom(entry, [...unit.functions.values()])].map(({ text }) => text);
    const header = `(import "engine" "memory" (memory 1)) (export "run" (func ${entry.name}))`;
    return {
      text: `(module ${[header, ...segments, ...functions].join('\n')})`,
      manifest: { shapes: shapes.all, words, heapStart },
    };
  }
}

function compileEntry(unit: Unit): Compiled {
  const { owner, method } = unit.options.entry;
  const form = unit.shapes.formOf(unit.source.classNamed(owner));
  const entry = form.kind === 'record' ? unit.shapes.property(form.shape, method).method : undefined;
  if (entry === undefined) throw new Error(`${owner} has no method ${method}`);
  return standalone(unit, entry, form);
}

/** Most functions are only ever inlined. */
function calledFrom(entry: Compiled, all: readonly Compiled[]): Set<Compiled> {
  const byName = new Map(all.map((compiled) => [compiled.name, compiled]));
  const reached = new Set([entry]);
  for (const { text } of reached) {
    for (const [, name] of text?.matchAll(/\bcall (\$[\w.]+)/g) ?? []) reached.add(byName.get(name) ?? entry);
  }
  return reached;
}
