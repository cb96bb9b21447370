import ts from 'typescript';
import { descendants, isAssignment, isStep, type Source } from './source.js';
import type { Value } from './value.js';

// Code that would compile, but whose meaning needs a difference that the module's forms do not keep.

const { Null, Undefined, BooleanLike } = ts.TypeFlags;

function partsOf({ checker }: Source, node: ts.Node): readonly ts.Type[] {
  const type = checker.getTypeAtLocation(node);
  return type.isUnion() ? type.types : [type];
}

function mayBe(source: Source, node: ts.Node, wanted: ts.TypeFlags): boolean {
  return partsOf(source, node).some(({ flags }) => (flags & wanted) !== 0);
}

function isOneOf({ operatorToken }: ts.BinaryExpression, ...operators: string[]): boolean {
  return operators.includes(ts.tokenToString(operatorToken.kind) ?? '');
}

/** Whether nothing but the truth of an expression is used. */
function isTested(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent)) return isTested(parent);
  if (ts.isBinaryExpression(parent)) return isOneOf(parent, '&&', '||') && isTested(parent);
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  if (ts.isConditionalExpression(parent) || ts.isForStatement(parent)) return parent.condition === node;
  return ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent);
}

function refusalOfBinary(source: Source, node: ts.BinaryExpression, { form }: Value): string | null {
  const { left, right } = node;
  if (isOneOf(node, '===', '!==')) {
    const meet = (one: ts.Node, other: ts.Node): boolean => mayBe(source, one, Null) && mayBe(source, other, Undefined);
    return meet(left, right) || meet(right, left) ? 'null cannot be told from undefined' : null;
  }
  const isTruth = isOneOf(node, '&&=', '||=') || (isOneOf(node, '&&', '||') && form.kind === 'flag' && !isTested(node));
  return isTruth && partsOf(source, node).some(({ flags }) => (flags & BooleanLike) === 0)
    ? 'this gives only its truth, and not its value'
    : null;
}

function mayTakeDefault(source: Source, node: ts.CallExpression): boolean {
  const parameters = source.checker.getResolvedSignature(node)?.getDeclaration()?.parameters ?? [];
  return node.arguments.some((given, index) => parameters[index]?.initializer && mayBe(source, given, Undefined));
}

/** Why an expression that compiles to this value would not do as JavaScript does, if it would not. */
export function refusalOf(source: Source, node: ts.Expression, value: Value): string | null {
  if (ts.isBinaryExpression(node)) return refusalOfBinary(source, node, value);
  if (ts.isCallExpression(node) && mayTakeDefault(source, node)) return 'undefined cannot stand for a default';
  const changes = (part: ts.Node): boolean => isStep(part) || (ts.isBinaryExpression(part) && isAssignment(part));
  return ts.isTemplateExpression(node) && descendants(node).some(changes) ? 'a template is never worked out' : null;
}
