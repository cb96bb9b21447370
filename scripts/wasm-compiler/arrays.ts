import type ts from 'typescript';
import { expression } from './expressions.js';
import { compare } from './logic.js';
import { elementBytes, endOf, lengthOf, loadElement, storeElement } from './memory.js';
import type { Scope } from './unit.js';
import { addressOf, after, between, constant, constantIn, MOST, NOTHING, trapIf, type Value, WHOLE } from './value.js';

/** A loop over a stable array. `visit` is given each element's address, and may leave by a branch. */
export function forEach({ frame }: Scope, array: Value, visit: (address: string) => string): string {
  const [at, end] = [frame.local(WHOLE), frame.local(WHOLE)];
  const [again, done] = [frame.label(), frame.label()];
  const ends = `${at.value.code} ${end.value.code} i32.eq`;
  return `${addressOf(array)} ${at.store} ${endOf(array)} ${end.store}
    block ${done} ${ends} br_if ${done} loop ${again} ${visit(at.value.code)}
    ${at.value.code} i32.const ${elementBytes(array.form)} i32.add ${at.store} ${ends} i32.eqz br_if ${again} end end`;
}

/** The methods of arrays that the rules may call. Each takes one argument, and both values are stable. */
const METHODS: Readonly<Record<string, (scope: Scope, array: Value, argument: Value) => Value>> = {
  fill(scope, array, filler) {
    const each = forEach(scope, array, (address) => storeElement(array.form, address, 0, filler));
    const bytes = `${lengthOf(array).code} i32.const ${elementBytes(array.form)} i32.mul`;
    return after(constantIn(filler) === 0 ? `${addressOf(array)} i32.const 0 ${bytes} memory.fill` : each, NOTHING);
  },
  set({ unit }, array, other) {
    const length = lengthOf(unit.convert(other, array.form)).code;
    const copy = `${addressOf(array)} ${addressOf(other)} ${length} i32.const ${elementBytes(array.form)} i32.mul memory.copy`;
    return after(`${trapIf(`${length} ${lengthOf(array).code} i32.gt_u`)} ${copy}`, NOTHING);
  },
  indexOf,
  includes: (scope, array, wanted) => compare('>=', indexOf(scope, array, wanted), constant(0)),
};

function indexOf(scope: Scope, array: Value, wanted: Value): Value {
  const found = scope.frame.label();
  const search = forEach(scope, array, (address) => {
    const index = `${address} ${addressOf(array)} i32.sub i32.const ${elementBytes(array.form)} i32.div_u`;
    return `${compare('===', loadElement(array.form, address), wanted).code} if ${index} br ${found} end`;
  });
  return between(-1, MOST, `block ${found} (result i32) ${search} i32.const -1 end`);
}

export function callOnArray(scope: Scope, array: Value, name: string, given: readonly ts.Expression[]): Value {
  // Unlike `===`, it would find NaN.
  const findsFractions = name === 'includes' && loadElement(array.form, '').form.kind === 'fraction';
  if (!(name in METHODS) || given.length !== 1 || findsFractions)
    throw new Error(`this call of ${name} cannot be compiled`);
  const owner = scope.frame.keep(array);
  const argument = scope.frame.keep(expression(scope, given[0]));
  return after(`${owner.setup} ${argument.setup}`, METHODS[name](scope, owner.kept, argument.kept));
}
