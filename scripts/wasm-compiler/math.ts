import { calculate } from './arithmetic.js';
import {
  between,
  computed,
  constant,
  FRACTION,
  isFraction,
  LEAST,
  lengthened,
  MOST,
  shortened,
  trapIf,
  type Value,
  widened,
  wrapped,
} from './value.js';

type Extreme = 'max' | 'min';

function extreme(name: Extreme): (...values: Value[]) => Value {
  return (...values) =>
    values.reduce((one, other) => {
      if (isFraction(one) || isFraction(other)) return computed(FRACTION, extremeOfDoubles(name, one, other));
      const test = name === 'max' ? 'gt_s' : 'lt_s';
      if (one.long || other.long) {
        const [first, second] = [lengthened(one), lengthened(other)];
        const code = `${first.code} ${second.code} local.set $wider local.tee $wide local.get $wider
          local.get $wide local.get $wider i64.${test} select`;
        return shortened({
          code,
          least: Math[name](first.least, second.least),
          most: Math[name](first.most, second.most),
        });
      }
      const code = `${one.code} ${other.code} local.set $b local.tee $a local.get $b
        local.get $a local.get $b i32.${test} select`;
      return between(Math[name](one.least, other.least), Math[name](one.most, other.most), code);
    });
}

/** `f64.max` and `f64.min` branch three ways, for NaN and minus zero. Against a limit that is neither, SIMD needs no branch. */
function extremeOfDoubles(name: Extreme, one: Value, other: Value): string {
  const [first, second] = [widened(one), widened(other)];
  const limit = [other, one].find((value) => !isFraction(value) && value.widened === undefined);
  if (limit === undefined || (name === 'max' && limit.least < 0 && limit.most >= 0))
    return `${first} ${second} f64.${name}`;
  const operands =
    limit === other
      ? `${first} f64x2.splat ${second} f64x2.splat`
      : `${first} ${second} local.set $x local.set $y local.get $x f64x2.splat local.get $y f64x2.splat`;
  // Adding zero turns minus zero into zero, which is the greater.
  return `${operands} f64x2.p${name} f64x2.extract_lane 0${name === 'max' && limit.least === 0 ? ' f64.const 0 f64.add' : ''}`;
}

/** The result is a whole number, so one beyond 32 bits traps. */
function rounding(instructions: string): (value: Value) => Value {
  return (value) => (isFraction(value) ? between(LEAST, MOST, `${value.code} ${instructions} i32.trunc_f64_s`) : value);
}

function abs(value: Value): Value {
  if (isFraction(value)) return computed(FRACTION, `${value.code} f64.abs`);
  const check = value.least === LEAST ? trapIf(`local.get $a i32.const ${LEAST} i32.eq`) : '';
  const code = `${value.code} local.tee $a ${check} i32.const 0 local.get $a i32.sub local.get $a i32.const 0 i32.gt_s select`;
  return between(0, Math.max(-value.least, value.most), code);
}

/** The functions of `Math` that the rules may call. */
export const MATH: Readonly<Record<string, (...values: Value[]) => Value>> = {
  max: extreme('max'),
  min: extreme('min'),
  abs,
  ceil: rounding('f64.ceil'),
  floor: rounding('f64.floor'),
  // A half goes up, where `f64.nearest` would take it to an even number.
  round: rounding(`local.tee $x f64.ceil f64.const 1 f64.const 0
    local.get $x f64.ceil f64.const 0.5 f64.sub local.get $x f64.gt select f64.sub`),
  sign: (value) =>
    isFraction(value)
      ? between(-1, 1, `${value.code} local.tee $x f64.const 0 f64.gt local.get $x f64.const 0 f64.lt i32.sub`)
      : between(-1, 1, `${value.code} local.tee $a i32.const 0 i32.gt_s local.get $a i32.const 0 i32.lt_s i32.sub`),
  imul: (one, other) => between(LEAST, MOST, `${wrapped(one)} ${wrapped(other)} i32.mul`),
  clz32: (value) => between(0, 32, `${calculate('|', value, constant(0)).code} i32.clz`),
};
