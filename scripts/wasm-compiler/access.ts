import ts from 'typescript';
import { callOnArray } from './arrays.js';
import { invoke } from './calls.js';
import { expression } from './expressions.js';
import { branchIf, isNull } from './logic.js';
import { MATH } from './math.js';
import { elementAddress, elementBytes, lengthOf, loadElement, loadMember } from './memory.js';
import { unsupported } from './source.js';
import type { Scope } from './unit.js';
import {
  addressOf,
  after,
  asNumber,
  constant,
  constantIn,
  isArray,
  NOTHING,
  nullOf,
  OPTIONAL,
  resultOf,
  type Value,
} from './value.js';

type Link = ts.PropertyAccessExpression | ts.ElementAccessExpression | ts.CallExpression;

/** Where a chain goes when a `?.` in it finds null. */
interface Chain {
  readonly whenNull: string;
  isCut: boolean;
}

/** Properties, elements and calls, one after another. */
export function accessChain(scope: Scope, node: Link): Value {
  const chain = { whenNull: scope.frame.label(), isCut: false };
  const value = link(scope, node, chain);
  if (!chain.isCut) return value;
  const { kind } = value.form;
  if (kind === 'nothing') return after(`block ${chain.whenNull} ${value.code} end`, NOTHING);
  if (kind === 'fraction') throw new Error('a fraction that may be missing cannot be compiled');
  const none = nullOf(kind === 'whole' || kind === 'flag' ? OPTIONAL : value.form);
  const done = scope.frame.label();
  const code = `block ${done} ${resultOf(none.form)} block ${chain.whenNull} ${scope.unit.convert(value, none.form).code} br ${done} end ${none.code} end`;
  return { form: none.form, code, least: Math.min(none.least, value.least), most: Math.max(0, value.most) };
}

function link(scope: Scope, node: Link, chain: Chain): Value {
  if (ts.isCallExpression(node)) return call(scope, node, chain);
  const named = ts.isIdentifier(node.expression) ? scope.unit.source.declarationOf(node.expression) : undefined;
  if (named && ts.isEnumDeclaration(named)) return enumMember(scope, node);
  const known = named && ts.isPropertyAccessExpression(node) ? numberIn(scope, named, node.name.text) : null;
  if (known !== null) return constant(known);
  const owner = ownerOf(scope, node, chain);
  if (owner.form.kind === 'nothing') return owner;
  if (ts.isPropertyAccessExpression(node)) return property(scope, owner, node.name.text);
  const { address, offset } = element(scope, node, owner);
  return loadElement(owner.form, address, offset);
}

function ownerOf(scope: Scope, node: Link, chain: Chain): Value {
  const inner = node.expression;
  const isLinked = ts.isOptionalChain(node) && ts.isOptionalChain(inner) && !ts.isNonNullExpression(inner);
  const owner = isLinked ? link(scope, inner, chain) : expression(scope, inner);
  if (node.questionDotToken === undefined || owner.form.kind === 'nothing') return owner;
  chain.isCut = true;
  const { setup, kept } = scope.frame.keep(owner);
  return after(`${setup} ${branchIf(isNull(kept), chain.whenNull)}`, kept);
}

function enumMember({ unit: { source } }: Scope, node: Link): Value {
  const member = source.declarationOf(node);
  const value = member && ts.isEnumMember(member) ? source.checker.getConstantValue(member) : undefined;
  return typeof value === 'number' ? constant(value) : unsupported(node);
}

/** A number in a module's constant plain object. */
function numberIn({ unit }: Scope, holder: ts.Declaration, name: string): number | null {
  if (!ts.isVariableDeclaration(holder) || !ts.isSourceFile(holder.parent.parent.parent)) return null;
  if ((holder.parent.flags & ts.NodeFlags.Const) === 0) return null;
  const object = Object(unit.options.constantIn(holder.getSourceFile().fileName, holder.name.getText()));
  return object.constructor === Object && typeof object[name] === 'number' ? object[name] : null;
}

export function property(scope: Scope, owner: Value, name: string): Value {
  if (isArray(owner.form) && name === 'length') return lengthOf(owner);
  if (owner.form.kind !== 'record') throw new Error(`the ${name} of a ${owner.form.kind} cannot be compiled`);
  const { member, getter } = scope.unit.shapes.property(owner.form.shape, name);
  if (getter) return invoke(scope, getter, owner, []);
  if (member) return loadMember(owner, owner.form.shape, member);
  throw new Error(`the method ${name} can only be called`);
}

/** Where an element is. An accessor's fixed place in its own typed array is checked once, when the object is copied in. */
export function element(
  scope: Scope,
  node: ts.ElementAccessExpression,
  array: Value,
): { address: string; offset: number } {
  const index = expression(scope, node.argumentExpression);
  const [fixed, holder] = [constantIn(index), node.expression];
  const isOwn = ts.isPropertyAccessExpression(holder) && holder.expression.kind === ts.SyntaxKind.ThisKeyword;
  if (fixed !== null && fixed >= 0 && isOwn && ts.isAccessor(scope.callable) && scope.self?.form.kind === 'record') {
    const { member } = scope.unit.shapes.property(scope.self.form.shape, holder.name.text);
    if (member) {
      member.leastLength = Math.max(member.leastLength, fixed + 1);
      return { address: addressOf(array), offset: fixed * elementBytes(array.form) };
    }
  }
  return { address: elementAddress(array, index), offset: 0 };
}

function call(scope: Scope, node: ts.CallExpression, chain: Chain): Value {
  const { source, shapes } = scope.unit;
  const callee = node.expression;
  const values = node.arguments.map((argument) => () => expression(scope, argument));
  if (!ts.isPropertyAccessExpression(callee)) {
    const declaration = source.declarationOf(callee);
    return declaration && ts.isFunctionDeclaration(declaration)
      ? invoke(scope, declaration, null, values)
      : unsupported(node);
  }
  const name = callee.name.text;
  if (ts.isIdentifier(callee.expression) && callee.expression.text === 'Math')
    return (MATH[name] ?? unsupported(callee))(...values.map((value) => asNumber(value())));
  const owner = ownerOf(scope, callee, chain);
  if (owner.form.kind === 'nothing') return owner;
  if (owner.form.kind !== 'record') return callOnArray(scope, owner, name, node.arguments);
  return invoke(scope, shapes.property(owner.form.shape, name).method ?? unsupported(node), owner, values);
}
