import {
  asNumber,
  between,
  computed,
  constant,
  constantIn,
  FRACTION,
  fits,
  isFraction,
  LEAST,
  type Long,
  lengthened,
  MOST,
  shortened,
  trapIf,
  type Value,
  widened,
  wrapped,
} from './value.js';

// JavaScript's numbers, in 32 bits where they are whole. A result that would not fit traps.

type Operator = (left: Value, right: Value) => Value;

function inDoubles(instruction: string, left: Value, right: Value): Value {
  return computed(FRACTION, `${widened(left)} ${widened(right)} f64.${instruction}`);
}

type Instruction = 'add' | 'sub' | 'mul';

function inLongs(instruction: Instruction, one: Long, other: Long): Long {
  const corners = [one.least, one.most].flatMap((left) =>
    [other.least, other.most].map((right) =>
      instruction === 'mul' ? left * right : instruction === 'add' ? left + right : left - right,
    ),
  );
  return {
    code: `${one.code} ${other.code} i64.${instruction}`,
    least: Math.min(...corners),
    most: Math.max(...corners),
  };
}

function arithmetic(instruction: Instruction, left: Value, right: Value): Value {
  if (isFraction(left) || isFraction(right)) return inDoubles(instruction, left, right);
  const inWords = `${wrapped(left)} ${wrapped(right)} i32.${instruction}`;
  const isWidened = instruction === 'mul' || left.widened || right.widened;
  const doubles = isWidened ? inDoubles(instruction, left, right).code : undefined;
  const long = inLongs(instruction, lengthened(left), lengthened(right));
  if (fits(long)) return between(long.least, long.most, inWords);
  const value = shortened(long);
  if (value.long === undefined) {
    // Even 64 bits may not hold it, unless both sides are checked first.
    const [one, other] = [left, right].map((side) => lengthened({ ...side, long: undefined }));
    return { ...shortened(inLongs(instruction, one, other)), widened: doubles };
  }
  const isStep = instruction !== 'mul' && !left.long && !right.long && (right.least >= 0 || right.most <= 0);
  const code = isStep ? checkedStep(instruction, left, right) : value.code;
  return { ...value, code, wrapped: inWords, widened: doubles };
}

/** Where it is known which way the right moves the left, one comparison tells of an overflow. */
function checkedStep(instruction: Instruction, left: Value, right: Value): string {
  const rises = right.least >= 0 === (instruction === 'add');
  return `${left.code} ${right.code} local.set $b local.tee $a local.get $b i32.${instruction} local.tee $c
    ${trapIf(`local.get $c local.get $a i32.${rises ? 'lt_s' : 'gt_s'}`)}`;
}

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
  const base = between(left.least, left.most, `${exactly(left)} local.tee $c`);
  const { least, most, code } = arithmetic('mul', base, { ...base, code: 'local.get $c' });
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
  const isKept = fits({ least: left.least * factor, most: left.most * factor }) && right.least >= 0;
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
  '+': [(left, right) => arithmetic('add', left, right), (left, right) => left + right],
  '-': [(left, right) => arithmetic('sub', left, right), (left, right) => left - right],
  '*': [(left, right) => arithmetic('mul', left, right), (left, right) => left * right],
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
