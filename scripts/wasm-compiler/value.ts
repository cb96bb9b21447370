import { type Form, NO_NUMBER } from '../../src/runner/wasm/forms.js';

export const LEAST = -0x80000000;
export const MOST = 0x7fffffff;

export const WHOLE: Form = { kind: 'whole' };
export const FLAG: Form = { kind: 'flag' };
export const FRACTION: Form = { kind: 'fraction' };
export const OPTIONAL: Form = { kind: 'optional' };
export const VOID: Form = { kind: 'nothing' };

/** Code that leaves by a branch to one of two labels, which its user declares. */
export interface Fork {
  readonly code: string;
  readonly yes: string;
  readonly no: string;
}

/** A whole number that JavaScript holds exactly, though 32 bits may not. */
export interface Long {
  readonly code: string;
  readonly least: number;
  readonly most: number;
}

/** A compiled expression. All code is in WebAssembly's text format. */
export interface Value {
  readonly form: Form;
  /** Leaves it on the stack. */
  readonly code: string;
  /** What a whole number is known to lie between. */
  readonly least: number;
  readonly most: number;
  /** A constant, or a local that never changes: its code may be repeated, moved or left out. */
  readonly isStable?: boolean;
  /** It only reads properties of something stable: its code may be repeated on the spot, or left out. */
  readonly isPure?: boolean;
  // Each of the rest, where there is one, is cheaper code for one use of the same value.
  /** As `value | 0`. */
  readonly wrapped?: string;
  /** In 64 bits, with no check for overflow on the way. */
  readonly long?: Long;
  /** As a double, with no check for overflow on the way. */
  readonly widened?: string;
  /** Only an array's address, or only its length. */
  readonly address?: string;
  readonly length?: string;
  /** As a condition. */
  readonly fork?: Fork;
}

export function computed(form: Form, code: string): Value {
  // A text that the code put together is -1.
  const least = form.kind === 'flag' || form.kind === 'word' ? 0 : form.kind === 'text' ? -1 : LEAST;
  return { form, code, least, most: form.kind === 'flag' ? 1 : MOST };
}

export const NOTHING: Value = { ...computed(VOID, ''), isStable: true };

export function between(least: number, most: number, code: string): Value {
  return { form: WHOLE, code, least: Math.max(least, LEAST), most: Math.min(most, MOST) };
}

export function constant(number: number, form: Form = WHOLE): Value {
  const known = { least: number, most: number, isStable: true };
  if (form.kind !== 'fraction' && (number | 0) === number) return { ...known, form, code: `i32.const ${number | 0}` };
  const code = `f64.const ${String(number).replace('Infinity', 'inf')}`;
  return { ...known, form: FRACTION, code, wrapped: `i32.const ${number | 0}` };
}

export function truthConstant(isTrue: boolean): Value {
  return constant(isTrue ? 1 : 0, FLAG);
}

export function constantIn({ isStable, least, most }: Value): number | null {
  return isStable && least === most ? least : null;
}

export function isArray({ kind }: Form): boolean {
  return kind === 'list' || kind === 'cells';
}

export function isFraction({ form }: Value): boolean {
  return form.kind === 'fraction';
}

/** What a value of this form puts on the stack. */
export function slotsOf(form: Form): ('i32' | 'f64')[] {
  if (form.kind === 'nothing') return [];
  return isArray(form) ? ['i32', 'i32'] : [form.kind === 'fraction' ? 'f64' : 'i32'];
}

export function resultOf(form: Form): string {
  return form.kind === 'nothing' ? '' : `(result ${slotsOf(form).join(' ')})`;
}

export function nullOf(form: Form): Value {
  if (!isArray(form)) return constant(form.kind === 'optional' ? NO_NUMBER : 0, form);
  return { ...constant(0), form, code: 'i32.const 0 i32.const 0' };
}

/** The same value, once some other code has run. */
export function after(setup: string, value: Value): Value {
  if (setup.trim() === '') return value;
  const then = (code: string | undefined): string | undefined => code && `${setup} ${code}`;
  return {
    ...value,
    isStable: false,
    isPure: false,
    code: `${setup} ${value.code}`,
    wrapped: then(value.wrapped),
    long: value.long && { ...value.long, code: `${setup} ${value.long.code}` },
    widened: then(value.widened),
    address: then(value.address),
    length: then(value.length),
    fork: value.fork && { ...value.fork, code: `${setup} ${value.fork.code}` },
  };
}

/** Code that has a value's side effects, and leaves nothing. */
export function effectsOf(value: Value): string {
  return value.isStable ? '' : `${value.wrapped ?? value.code}${' drop'.repeat(slotsOf(value.form).length)}`;
}

export function wrapped(value: Value): string {
  return value.wrapped ?? (isFraction(value) ? `${value.code} i64.trunc_f64_s i32.wrap_i64` : asNumber(value).code);
}

export function widened(value: Value): string {
  if (isFraction(value)) return value.code;
  const known = constantIn(value);
  return known === null
    ? (value.widened ?? `${asNumber(value).code} f64.convert_i32_s`)
    : constant(known, FRACTION).code;
}

export function lengthened(value: Value): Long {
  const known = constantIn(value);
  const { code, least, most } = asNumber(value);
  return value.long ?? { code: known === null ? `${code} i64.extend_i32_s` : `i64.const ${known}`, least, most };
}

export function fits({ least, most }: Omit<Long, 'code'>): boolean {
  return least >= LEAST && most <= MOST;
}

/** A number from 64 bits. One check, wherever it must at last be held in 32, does for all the steps that led to it. */
export function shortened(long: Long): Value {
  const { code, least, most } = long;
  if (fits(long)) return between(least, most, `${code} i32.wrap_i64`);
  const check = trapIf('local.get $wide local.get $wide i64.extend32_s i64.ne');
  const value = between(least, most, `${code} local.tee $wide i32.wrap_i64 ${check}`);
  // Beyond the safe integers JavaScript would round.
  return Math.max(-least, most) > Number.MAX_SAFE_INTEGER ? value : { ...value, long, wrapped: `${code} i32.wrap_i64` };
}

export function addressOf(array: Value): string {
  return array.address ?? `${array.code} drop`;
}

/** The same number, which must not be the one that stands for null. A type can stay narrowed after a call has changed it. */
export function present(value: Value): Value {
  if (value.least > NO_NUMBER) return value;
  const check = trapIf(`local.get $a i32.const ${NO_NUMBER} i32.eq`);
  return between(NO_NUMBER + 1, value.most, `${value.code} local.tee $a ${check}`);
}

export function asNumber(value: Value): Value {
  return value.form.kind === 'optional' ? present(value) : value;
}

/** Stops the module where it could not go on as JavaScript would. */
export function trapIf(condition: string): string {
  return `${condition} br_if $trap`;
}

/** A function's checks share one trap at its end, so that passing a check takes no jump. */
export function withTrap(body: string): string {
  return `block $trap ${body} return end unreachable`;
}

/** Locals that every function has, for use between two instructions with no other value's code between them. */
export const SCRATCH =
  '(local $a i32) (local $b i32) (local $c i32) (local $wide i64) (local $wider i64) (local $x f64) (local $y f64)';
