import {
  asNumber,
  between,
  computed,
  constant,
  constantIn,
  FRACTION,
  isFraction,
  LEAST,
  MOST,
  trapIf,
  type Value,
  widened,
  wrapped,
} from './value.js';

// JavaScript's numbers, in 32 bits where they are whole. A sum or a product that would not fit traps.

type Operator = (left: Value, right: Value) => Value;

function fits(least: number, most: number): boolean {
  return least >= LEAST && most <= MOST;
}

function sizeOf({ size, least, most }: Value): number {
  return size ?? Math.max(-least, most);
}

function inDoubles(instruction: string, left: Value, right: Value): Value {
  return computed(FRACTION, `${widened(left)} ${widened(right)} f64.${instruction}`);
}

function sum(instruction: 'add' | 'sub', left: Value, right: Value): Value {
  if (isFraction(left) || isFraction(right)) return inDoubles(instruction, left, right);
  const [lowest, highest] = instruction === 'add' ? [right.least, right.most] : [-right.most, -right.least];
  const [least, most] = [left.least + lowest, left.most + highest];
  const code = fits(least, most)
    ? `${left.code} ${right.code} i32.${instruction}`
    : `${left.code} ${right.code} local.set $b local.tee $a local.get $b i32.${instruction} local.tee $c
      ${trapIf(overflowOf(instruction, lowest, highest))}`;
  const isUnchecked = fits(least, most) && !left.wrapped && !right.wrapped;
  const size = sizeOf(left) + sizeOf(right);
  return {
    ...between(least, most, code),
    size,
    // Beyond the safe integers JavaScript would round before it wrapped.
    wrapped:
      isUnchecked || size > Number.MAX_SAFE_INTEGER
        ? undefined
        : `${wrapped(left)} ${wrapped(right)} i32.${instruction}`,
    widened: left.widened || right.widened ? inDoubles(instruction, left, right).code : undefined,
  };
}

/** Whether $a and $b gave the wrong $c. Where it is known which way $b moves $a, one comparison tells. */
function overflowOf(instruction: 'add' | 'sub', leastChange: number, mostChange: number): string {
  if (leastChange >= 0) return 'local.get $c local.get $a i32.lt_s';
  if (mostChange <= 0) return 'local.get $c local.get $a i32.gt_s';
  const other = instruction === 'add' ? '$c' : '$a';
  return `local.get $a local.get $c i32.xor local.get $b local.get ${other} i32.xor i32.and i32.const 0 i32.lt_s`;
}

const product: Operator = (left, right) => {
  if (isFraction(left) || isFraction(right)) return inDoubles('mul', left, right);
  const corners = [left.least, left.most].flatMap((one) => [one * right.least, one * right.most]);
  const [least, most] = [Math.min(...corners), Math.max(...corners)];
  const unchecked = `${left.code} ${right.code} i32.mul`;
  if (fits(least, most)) return between(least, most, unchecked);
  const code = `${left.code} i64.extend_i32_s ${right.code} i64.extend_i32_s i64.mul local.tee $wide i32.wrap_i64
    ${trapIf('local.get $wide local.get $wide i64.extend32_s i64.ne')}`;
  const size = Math.max(-least, most);
  const doubles = inDoubles('mul', left, right).code;
  return {
    ...between(least, most, code),
    size,
    wrapped: size <= Number.MAX_SAFE_INTEGER ? unchecked : undefined,
    widened: doubles,
  };
};

const quotient: Operator = (left, right) => {
  const isWhole = [left, right].every((value) => !isFraction(value) && value.widened === undefined);
  return { ...inDoubles('div', left, right), wrapped: isWhole ? `${left.code} ${right.code} i32.div_s` : undefined };
};

const remainder: Operator = (left, right) => {
  const size = Math.max(-right.least, right.most) - 1;
  return between(left.least < 0 ? -size : 0, size, `${exactly(left)} ${exactly(right)} i32.rem_s`);
};

const power: Operator = (left, right) => {
  if (constantIn(right) !== 2) throw new Error('only squares can be compiled');
  const base = { ...left, code: `${exactly(left)} local.tee $c`, isStable: false, isPure: false, widened: undefined };
  const { least, most, code } = product(base, { ...base, code: 'local.get $c' });
  return between(Math.max(0, least), most, code);
};

export function exactly(value: Value): string {
  if (isFraction(value)) throw new Error('a fraction cannot be compiled here');
  return asNumber(value).code;
}

/** The range of `value | 0`. */
function bitsOf(value: Value): Value {
  const known = constantIn(value);
  if (known !== null) return constant(known | 0);
  const mayWrap = isFraction(value) || value.wrapped !== undefined;
  return between(mayWrap ? LEAST : value.least, mayWrap ? MOST : value.most, wrapped(value));
}

function onBits(operator: Operator): Operator {
  return (left, right) => operator(bitsOf(left), bitsOf(right));
}

const and = onBits((left, right) => {
  const masks = [left, right].filter(({ least }) => least >= 0).map(({ most }) => most);
  return between(masks.length > 0 ? 0 : LEAST, Math.min(...masks), `${left.code} ${right.code} i32.and`);
});

function merging(instruction: 'or' | 'xor'): Operator {
  return onBits((left, right) => {
    if (constantIn(right) === 0) return left;
    const code = `${left.code} ${right.code} i32.${instruction}`;
    if (left.least < 0 || right.least < 0) return between(LEAST, MOST, code);
    return between(0, 2 ** (32 - Math.clz32(left.most | right.most)) - 1, code);
  });
}

const shiftLeft = onBits((left, right) => {
  const factor = 2 ** (constantIn(right) ?? 32);
  const isKept = fits(left.least * factor, left.most * factor) && right.least >= 0;
  const code = `${left.code} ${right.code} i32.shl`;
  return isKept ? between(left.least * factor, left.most * factor, code) : between(LEAST, MOST, code);
});

const shiftRight = onBits((left, right) => {
  const places = constantIn(right);
  const code = `${left.code} ${right.code} i32.shr_s`;
  if (places !== null) return between(left.least >> places, left.most >> places, code);
  return between(Math.min(left.least, 0), Math.max(left.most, 0), code);
});

const shiftUnsigned = onBits((left, right) => {
  const places = (constantIn(right) ?? 0) & 31;
  const code = `${left.code} ${right.code} i32.shr_u`;
  return places > 0
    ? between(0, -1 >>> places, code)
    : { ...computed(FRACTION, `${code} f64.convert_i32_u`), wrapped: code };
});

/** Each operator, and what it makes of two constants. */
const OPERATORS: Readonly<Record<string, readonly [Operator, (left: number, right: number) => number]>> = {
  '+': [(left, right) => sum('add', left, right), (left, right) => left + right],
  '-': [(left, right) => sum('sub', left, right), (left, right) => left - right],
  '*': [product, (left, right) => left * right],
  '/': [quotient, (left, right) => left / right],
  '%': [remainder, (left, right) => left % right],
  '**': [power, (left, right) => left ** right],
  '&': [and, (left, right) => left & right],
  '|': [merging('or'), (left, right) => left | right],
  '^': [merging('xor'), (left, right) => left ^ right],
  '<<': [shiftLeft, (left, right) => left << right],
  '>>': [shiftRight, (left, right) => left >> right],
  '>>>': [shiftUnsigned, (left, right) => left >>> right],
};

const NUMBERS: readonly string[] = ['whole', 'fraction', 'optional'];

export function calculate(operator: string, left: Value, right: Value): Value {
  if (!(operator in OPERATORS) || !NUMBERS.includes(left.form.kind) || !NUMBERS.includes(right.form.kind))
    throw new Error(`${left.form.kind} ${operator} ${right.form.kind} cannot be compiled`);
  const [compile, fold] = OPERATORS[operator];
  const [one, other] = [constantIn(left), constantIn(right)];
  const folded = one === null || other === null ? Number.NaN : fold(one, other);
  return Number.isNaN(folded) ? compile(asNumber(left), asNumber(right)) : constant(folded);
}
