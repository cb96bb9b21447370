import ts from 'typescript';
import { accessChain } from './access.js';
import { calculate } from './arithmetic.js';
import { assign, step } from './assignments.js';
import { both, branchIf, compare, either, isComparison, isNull, not, truthOf } from './logic.js';
import { refusalOf } from './refusals.js';
import { at, isAssignment, isStep, unsupported } from './source.js';
import type { Scope } from './unit.js';
import {
  after,
  computed,
  constant,
  constantIn,
  effectsOf,
  FRACTION,
  isArray,
  isFraction,
  NOTHING,
  OPTIONAL,
  resultOf,
  truthConstant,
  type Value,
} from './value.js';

export function expression(scope: Scope, node: ts.Expression): Value {
  return at(node, () => {
    const value = scope.frame.scoped(() => compile(scope, node));
    const { source, accepted } = scope.unit;
    const refusal = accepted.has(node) ? null : refusalOf(source, node, value);
    if (refusal !== null) throw new Error(`${refusal}: ${node.getText().split('\n')[0]}`);
    accepted.add(node);
    return value;
  });
}

export function condition(scope: Scope, node: ts.Expression): Value {
  return at(node, () => truthOf(expression(scope, node)));
}

function compile(scope: Scope, node: ts.Expression): Value {
  if (ts.isIdentifier(node)) return variable(scope, node);
  if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node) || ts.isCallExpression(node))
    return accessChain(scope, node);
  if (ts.isBinaryExpression(node)) return isAssignment(node) ? assign(scope, node) : binary(scope, node);
  if (ts.isParenthesizedExpression(node)) return expression(scope, node.expression);
  if (isStep(node)) return step(scope, node);
  if (ts.isPrefixUnaryExpression(node)) return prefixed(scope, node);
  if (ts.isConditionalExpression(node)) {
    const [whenTrue, whenFalse] = [node.whenTrue, node.whenFalse].map((arm) => () => expression(scope, arm));
    return choice(scope, condition(scope, node.condition), whenTrue, whenFalse);
  }
  if (ts.isNumericLiteral(node)) return constant(Number(node.text));
  if (ts.isStringLiteralLike(node)) return scope.unit.word(node.text);
  if (ts.isTemplateExpression(node)) return { ...computed({ kind: 'text' }, 'i32.const -1'), isStable: true };
  if (node.kind === ts.SyntaxKind.TrueKeyword) return truthConstant(true);
  if (node.kind === ts.SyntaxKind.FalseKeyword) return truthConstant(false);
  if (node.kind === ts.SyntaxKind.NullKeyword) return NOTHING;
  if (node.kind === ts.SyntaxKind.ThisKeyword && scope.self !== null) return scope.self;
  return unsupported(node);
}

function variable({ unit, variables }: Scope, name: ts.Identifier): Value {
  if (name.text === 'undefined') return NOTHING;
  const declaration = unit.source.declarationOf(name) ?? unsupported(name);
  const local = variables.get(declaration);
  if (local) return local.value;
  const isAtTop = ts.isVariableDeclaration(declaration) && ts.isSourceFile(declaration.parent.parent.parent);
  if (!isAtTop || (declaration.parent.flags & ts.NodeFlags.Const) === 0) unsupported(name);
  return unit.constant(unit.options.constantIn(declaration.getSourceFile().fileName, declaration.name.getText()));
}

function prefixed(scope: Scope, node: ts.PrefixUnaryExpression): Value {
  if (node.operator === ts.SyntaxKind.ExclamationToken) return not(condition(scope, node.operand));
  if (node.operator === ts.SyntaxKind.TildeToken) return calculate('^', expression(scope, node.operand), constant(-1));
  if (node.operator !== ts.SyntaxKind.MinusToken) return unsupported(node);
  const value = expression(scope, node.operand);
  const mayBeZero = isFraction(value) && constantIn(value) === null;
  return mayBeZero ? computed(FRACTION, `${value.code} f64.neg`) : calculate('-', constant(0), value);
}

function binary(scope: Scope, node: ts.BinaryExpression): Value {
  const operator = ts.tokenToString(node.operatorToken.kind) ?? unsupported(node);
  return operate(scope, operator, expression(scope, node.left), () => expression(scope, node.right));
}

export function operate(scope: Scope, operator: string, left: Value, right: () => Value): Value {
  if (operator === '??') return orElse(scope, left, isNull, right);
  if (operator === ',') return after(effectsOf(left), right());
  if (operator === '||' && left.form.kind === 'whole') return orElse(scope, left, (kept) => not(truthOf(kept)), right);
  if (operator === '||') return either(scope.frame, truthOf(left), () => truthOf(right()));
  if (operator === '&&') return both(scope.frame, truthOf(left), () => truthOf(right()));
  return isComparison(operator) ? compare(operator, left, right()) : calculate(operator, left, right());
}

function orElse(scope: Scope, first: Value, fails: (kept: Value) => Value, second: () => Value): Value {
  const { setup, kept } = scope.frame.keep(first);
  return after(
    setup,
    choice(scope, fails(kept), second, () => kept),
  );
}

function choice({ unit, frame }: Scope, flag: Value, whenTrue: () => Value, whenFalse: () => Value): Value {
  const known = constantIn(flag);
  if (known !== null) return known === 0 ? whenFalse() : whenTrue();
  const arms = [whenTrue(), whenFalse()];
  const form = commonForm(arms);
  const [one, other] = arms.map((arm) => unit.convert(arm, form));
  const range = { least: Math.min(one.least, other.least), most: Math.max(one.most, other.most) };
  if (one.isStable && other.isStable && flag.fork === undefined && !isArray(form) && form.kind !== 'nothing')
    return { form, code: `${one.code} ${other.code} ${flag.code} select`, ...range };
  const [done, otherwise] = [frame.label(), frame.label()];
  const code = `block ${done} ${resultOf(form)} block ${otherwise} ${branchIf(not(flag), otherwise)}
    ${one.code} br ${done} end ${other.code} end`;
  return { form, code, ...range };
}

function commonForm(arms: readonly Value[]): Value['form'] {
  const forms = arms.map(({ form }) => form).filter(({ kind }) => kind !== 'nothing');
  if (forms.length === 0) return NOTHING.form;
  if (arms.some(isFraction)) return FRACTION;
  const isNumber = forms[0].kind === 'whole' || forms[0].kind === 'flag';
  if (isNumber && forms.length < arms.length) return OPTIONAL;
  return forms.find(({ kind }) => kind === 'text') ?? forms[0];
}
