import { NO_NUMBER } from '../../src/runner/wasm/forms.js';
import type { Frame } from './frame.js';
import {
  addressOf,
  after,
  asNumber,
  computed,
  constantIn,
  effectsOf,
  FLAG,
  type Fork,
  isArray,
  isFraction,
  lengthened,
  MOST,
  trapIf,
  truthConstant,
  type Value,
  widened,
} from './value.js';

// Conditions are compiled to branches, so that no flag is worked out only to be tested.

export function flagOf(frame: Frame, fork: Fork): Value {
  const done = frame.label();
  const code = `block ${done} (result i32) block ${fork.no} block ${fork.yes} ${fork.code} end
    i32.const 1 br ${done} end i32.const 0 end`;
  return { ...computed(FLAG, code), fork };
}

export function truthOf(value: Value): Value {
  const { kind } = value.form;
  if (kind === 'flag') return value;
  if (kind === 'whole') return compare('!==', value, truthConstant(false));
  if (kind === 'optional') return computed(FLAG, `${value.code} i32.const ${MOST} i32.and i32.const 0 i32.ne`);
  if (kind === 'nothing' || kind === 'record' || isArray(value.form)) return not(isNull(value));
  throw new Error(`the truth of a ${kind} cannot be compiled`);
}

export function not(flag: Value): Value {
  const known = constantIn(flag);
  if (known !== null) return truthConstant(known === 0);
  const { fork } = flag;
  return { ...computed(FLAG, `${flag.code} i32.eqz`), fork: fork && { code: fork.code, yes: fork.no, no: fork.yes } };
}

/** Goes to a label if a flag is true, and otherwise on. */
export function branchIf(flag: Value, label: string): string {
  const { fork } = flag;
  if (fork === undefined) return `${flag.code} br_if ${label}`;
  return `block ${fork.no} block ${fork.yes} ${fork.code} end br ${label} end`;
}

/** `left || right`. The right is not compiled if the left is known to be true. */
export function either(frame: Frame, left: Value, right: () => Value): Value {
  const known = constantIn(left);
  if (known !== null) return known === 0 ? right() : left;
  const [yes, no] = [frame.label(), frame.label()];
  return flagOf(frame, { yes, no, code: `${branchIf(left, yes)} ${branchIf(right(), yes)} br ${no}` });
}

export function both(frame: Frame, left: Value, right: () => Value): Value {
  return not(either(frame, not(left), () => not(right())));
}

export function isNull(value: Value): Value {
  const { kind } = value.form;
  if (kind === 'nothing') return after(value.code, truthConstant(true));
  if (kind === 'whole' || kind === 'flag' || kind === 'fraction') return after(effectsOf(value), truthConstant(false));
  const none = kind === 'optional' ? NO_NUMBER : 0;
  const known = constantIn(value);
  if (known !== null) return truthConstant(known === none);
  return computed(FLAG, `${isArray(value.form) ? addressOf(value) : value.code} i32.const ${none} i32.eq`);
}

/** Each comparison's instruction, and what it makes of two constants. */
const COMPARISONS: Readonly<Record<string, readonly [string, (left: number, right: number) => boolean]>> = {
  '===': ['eq', (left, right) => left === right],
  '!==': ['ne', (left, right) => left !== right],
  '<': ['lt', (left, right) => left < right],
  '<=': ['le', (left, right) => left <= right],
  '>': ['gt', (left, right) => left > right],
  '>=': ['ge', (left, right) => left >= right],
};

export function isComparison(operator: string): boolean {
  return operator in COMPARISONS;
}

export function compare(operator: string, left: Value, right: Value): Value {
  if (right.form.kind === 'nothing') return operator === '===' ? isNull(left) : not(isNull(left));
  const [instruction, fold] = COMPARISONS[operator];
  const isOrder = !operator.endsWith('==');
  const isText = [left, right].some(({ form }) => form.kind === 'text' || form.kind === 'word');
  const areTwoTypes =
    left.form.kind === 'record' && right.form.kind === 'record' && left.form.shape !== right.form.shape;
  if (isArray(left.form) || left.form.kind === 'nothing' || (isText && isOrder) || areTwoTypes)
    throw new Error(`${left.form.kind} ${operator} ${right.form.kind} cannot be compiled`);
  const [one, other] = [constantIn(left), constantIn(right)];
  if (one !== null && other !== null) return truthConstant(fold(one, other));
  if (isFraction(left) || isFraction(right))
    return computed(FLAG, `${widened(left)} ${widened(right)} f64.${instruction}`);
  if ((left.long || right.long) && left.form.kind === 'whole' && right.form.kind === 'whole')
    return computed(
      FLAG,
      `${lengthened(left).code} ${lengthened(right).code} i64.${instruction}${isOrder ? '_s' : ''}`,
    );
  const operands = [left, right]
    .map((value) => (isText ? readable(value) : isOrder ? asNumber(value).code : value.code))
    .join(' ');
  return computed(FLAG, `${operands} i32.${instruction}${isOrder ? '_s' : ''}`);
}

/** A text that the code put together is only good for a log, and has no number of its own. */
function readable({ code, least }: Value): string {
  return least >= 0 ? code : `${code} local.tee $a ${trapIf('local.get $a i32.const 0 i32.lt_s')}`;
}
