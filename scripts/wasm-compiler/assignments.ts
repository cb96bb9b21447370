import ts from 'typescript';
import { element, property } from './access.js';
import { calculate } from './arithmetic.js';
import { invoke } from './calls.js';
import { expression, operate } from './expressions.js';
import { loadElement, store, storeElement } from './memory.js';
import { unsupported } from './source.js';
import type { Scope } from './unit.js';
import { after, computed, constant, effectsOf, NOTHING, type Value, WHOLE } from './value.js';

/** Something that can be assigned to. Once its setup has run, it can be read and written with no other effect. */
interface Target {
  readonly setup: string;
  read(): Value;
  write(value: Value): string;
}

function targetOf(scope: Scope, node: ts.Expression): Target {
  const { unit, frame } = scope;
  if (ts.isIdentifier(node)) {
    const declaration = unit.source.declarationOf(node) ?? unsupported(node);
    const local = scope.variables.get(declaration) ?? unsupported(node);
    const write = (value: Value): string => `${unit.convert(value, local.value.form, declaration).code} ${local.store}`;
    return { setup: '', read: () => local.value, write };
  }
  if (ts.isElementAccessExpression(node)) {
    const array = expression(scope, node.expression);
    const { address, offset } = element(scope, node, array);
    const { setup, kept } = frame.keep(computed(WHOLE, address));
    return {
      setup,
      read: () => loadElement(array.form, kept.code, offset),
      write: (value) => storeElement(array.form, kept.code, offset, value),
    };
  }
  return ts.isPropertyAccessExpression(node) ? propertyTarget(scope, node) : unsupported(node);
}

function propertyTarget(scope: Scope, node: ts.PropertyAccessExpression): Target {
  const { unit } = scope;
  const { setup, kept: owner } = scope.frame.keep(expression(scope, node.expression));
  if (owner.form.kind !== 'record' || !unit.shapes.isClass(owner.form.shape))
    throw new Error('only an instance of a class can be changed');
  const { member, setter, declaration } = unit.shapes.property(owner.form.shape, node.name.text);
  if (member) member.isChanged = true;
  const write = (value: Value): string => {
    if (!member) return effectsOf(invoke(scope, setter ?? unsupported(node), owner, [() => value]));
    // What is absent has nowhere to be kept.
    if (member.form.kind === 'nothing') return effectsOf(value);
    return store(owner.code, member.offset, unit.convert(value, member.form, declaration));
  };
  return { setup, read: () => property(scope, owner, node.name.text), write };
}

/** Whether the value of an expression is thrown away. */
function isUnused(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.CommaToken) return isUnused(parent);
  return ts.isExpressionStatement(parent) || (ts.isForStatement(parent) && parent.condition !== node);
}

function put({ frame }: Scope, node: ts.Node, target: Target, value: Value): Value {
  if (isUnused(node)) return after(`${target.setup} ${target.write(value)}`, NOTHING);
  const { setup, kept } = frame.keep(value);
  return after(`${target.setup} ${setup} ${target.write(kept)}`, kept);
}

export function assign(scope: Scope, node: ts.BinaryExpression): Value {
  const operator = ts.tokenToString(node.operatorToken.kind)?.slice(0, -1);
  const target = targetOf(scope, node.left);
  const right = (): Value => expression(scope, node.right);
  return put(scope, node, target, operator ? operate(scope, operator, target.read(), right) : right());
}

/** `++` and `--`. */
export function step(scope: Scope, node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression): Value {
  const target = targetOf(scope, node.operand);
  const stepped = (value: Value): Value =>
    calculate(node.operator === ts.SyntaxKind.PlusPlusToken ? '+' : '-', value, constant(1));
  if (ts.isPrefixUnaryExpression(node) || isUnused(node)) return put(scope, node, target, stepped(target.read()));
  const { setup, kept } = scope.frame.keep(target.read());
  return after(`${target.setup} ${setup} ${target.write(stepped(kept))}`, kept);
}
