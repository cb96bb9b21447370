import ts from 'typescript';
import type { Form } from '../../src/runner/wasm/forms.js';
import { keyOfAddress, siteOf } from '../../src/runner/wasm/sites.js';
import { expression } from './expressions.js';
import { Frame, localNamed } from './frame.js';
import { branchIf, flagOf, truthOf } from './logic.js';
import { at, type Callable, isTagged, unsupported } from './source.js';
import { declare, isDeadEnd, sequence } from './statements.js';
import type { Compiled, Scope, Unit } from './unit.js';
import { after, computed, NOTHING, resultOf, SCRATCH, slotsOf, type Value, withTrap } from './value.js';

/** V8 inlines nothing in WebAssembly, so a function of up to this many instructions is inlined here. */
enum Largest {
  Anywhere = 120,
  /** For one with a single caller, which adds no code, and one tagged `@inline`. */
  Favoured = 1000,
  /** A slow path is tagged `@rare`, so that it stays a call and the quick path round it is small enough to inline. */
  Rare = -1,
}

function largestInlined({ source }: Unit, callable: Callable): number {
  if (isTagged(callable, 'rare')) return Largest.Rare;
  return source.callsTo(callable) === 1 || isTagged(callable, 'inline') ? Largest.Favoured : Largest.Anywhere;
}

/** Each argument is compiled when it is asked for, so that it cannot disturb the locals of those before it. */
export function invoke(caller: Scope, callable: Callable, owner: Value | null, given: readonly (() => Value)[]): Value {
  const { unit, frame } = caller;
  const result = unit.shapes.declaredForm(callable);
  if (unit.options.foreign.some((file) => callable.getSourceFile().fileName.endsWith(file)))
    return computed(result, `block ${resultOf(result)} unreachable end`);
  const { name, text, size } = standalone(unit, callable, owner?.form ?? null);
  // Inlining whoever closes a circle of calls would never end.
  if (text === null) standalone(unit, caller.callable, null).size = Number.POSITIVE_INFINITY;
  return frame.scoped(() => {
    const self = owner && frame.keep(owner);
    const scope = scopeFor(unit, frame, callable, self?.kept ?? null);
    const isInlined = text !== null && size <= largestInlined(unit, callable);
    const setups = [self?.setup ?? ''];
    const passed = self ? [self.kept.code] : [];
    for (const [index, parameter] of callable.parameters.entries()) {
      const value = given[index]?.() ?? (parameter.initializer ? expression(scope, parameter.initializer) : NOTHING);
      if (isInlined) {
        setups.push(declare(scope, parameter, value));
        continue;
      }
      const { setup, kept } = frame.keep(unit.convert(value, unit.shapes.declaredForm(parameter), parameter));
      // A later parameter's default may name this one.
      scope.variables.set(parameter, { value: kept, store: '' });
      setups.push(setup);
      passed.push(kept.code);
    }
    return after(setups.join(' '), isInlined ? bodyOf(scope) : computed(result, `${passed.join(' ')} call ${name}`));
  });
}

function scopeFor(unit: Unit, frame: Frame, callable: Callable, self: Value | null): Scope {
  return { unit, frame, callable, self, variables: new Map(), leave: () => unsupported(callable) };
}

/** What a function returns, once its parameters have their values. */
function bodyOf(scope: Scope): Value {
  const { unit, frame, callable } = scope;
  const { statements } = callable.body ?? unsupported(callable);
  const returns = unit.source.returnsIn(callable);
  const [last] = returns;
  if (returns.length === 1 && last === statements.at(-1) && last.expression) {
    const setup = sequence(scope, statements.slice(0, -1));
    return after(setup, expression(scope, last.expression));
  }
  const form = unit.shapes.declaredForm(callable);
  if (form.kind === 'flag') {
    const [yes, no] = [frame.label(), frame.label()];
    const code = sequence({ ...scope, leave: (value) => `${branchIf(truthOf(value), yes)} br ${no}` }, statements);
    return flagOf(frame, { code: `${code} unreachable`, yes, no });
  }
  const done = frame.label();
  const returned: Value[] = [];
  const leave = (value: Value): string => {
    returned.push(unit.convert(value, form, callable));
    return `${returned[returned.length - 1].code} br ${done}`;
  };
  const code = sequence({ ...scope, leave }, statements);
  const end = form.kind === 'nothing' || isDeadEnd(code) ? '' : 'unreachable';
  const [least, most] = [
    Math.min(...returned.map(({ least }) => least)),
    Math.max(...returned.map(({ most }) => most)),
  ];
  const value = computed(form, `block ${done} ${resultOf(form)} ${code} ${end} end`);
  return returned.length === 0 ? value : { ...value, least, most };
}

export function standalone(unit: Unit, callable: Callable, owner: Form | null): Compiled {
  const known = unit.functions.get(callable);
  if (known) return known;
  const compiled: Compiled = { name: `$${callable.name?.getText()}.${unit.functions.size}`, text: null, size: 0 };
  unit.functions.set(callable, compiled);
  at(callable, () => {
    const parameters: string[] = [];
    const pins: string[] = [];
    const receive = (form: Form, mayBeNull: boolean): Value => {
      const names = slotsOf(form).map((type) => `$p${parameters.push(`(param $p${parameters.length + 1} ${type})`)}`);
      const { value, store } = localNamed(form, names);
      // The only object of its type need not take up a register.
      if (form.kind === 'record' && !mayBeNull) pins.push(`${siteOf(keyOfAddress(form.shape), value.code)} ${store}`);
      return { ...value, isStable: true };
    };
    const scope = scopeFor(unit, new Frame(), callable, owner && receive(owner, false));
    if (callable.parameters.some(ts.isRestParameter)) unsupported(callable);
    const setups = callable.parameters.map((node) => {
      const mayBeNull = unit.source.checker.getTypeAtLocation(node).isUnion();
      return declare(scope, node, receive(unit.shapes.declaredForm(node), mayBeNull));
    });
    const result = unit.shapes.declaredForm(callable);
    const code = `${setups.join(' ')} ${unit.convert(bodyOf(scope), result, callable).code}`;
    compiled.size += code.match(/\b(i32|i64|f64)\.(?!const)|\b(br_if(?! \$trap)|call|select)\b/g)?.length ?? 0;
    compiled.text = `(func ${compiled.name} ${parameters.join(' ')} ${resultOf(result)} ${SCRATCH} ${scope.frame.declarations()}\n${withTrap(`${pins.join(' ')} ${code}`)})`;
  });
  return compiled;
}
