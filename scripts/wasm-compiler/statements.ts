import ts from 'typescript';
import { property } from './access.js';
import { forEach } from './arrays.js';
import { condition, expression } from './expressions.js';
import { turnsInLanes } from './lanes.js';
import { branchIf, not } from './logic.js';
import { loadElement } from './memory.js';
import { at, isStep, isTagged, unsupported } from './source.js';
import type { Scope } from './unit.js';
import { constantIn, effectsOf, LEAST, lengthened, MOST, NOTHING, nullOf, type Value } from './value.js';

/** Whether some code never runs on past its end. */
export function isDeadEnd(code: string): boolean {
  return /(\bbr \S+|\bunreachable)\s*$/.test(code.slice(-200));
}

/** What follows a dead end is left out, since it may use what is absent. */
export function sequence(scope: Scope, nodes: readonly ts.Statement[]): string {
  const parts: string[] = [];
  for (const node of nodes) {
    parts.push(at(node, () => statement(scope, node)));
    if (isDeadEnd(parts[parts.length - 1])) break;
  }
  return parts.join('\n');
}

function nested(scope: Scope, node: ts.Statement): string {
  return scope.frame.scoped(() => sequence(scope, ts.isBlock(node) ? node.statements : [node]));
}

function statement(scope: Scope, node: ts.Statement): string {
  if (ts.isExpressionStatement(node)) return effectsOf(expression(scope, node.expression));
  if (ts.isVariableStatement(node)) return declarations(scope, node.declarationList);
  if (ts.isReturnStatement(node)) return scope.leave(node.expression ? expression(scope, node.expression) : NOTHING);
  if (ts.isIfStatement(node)) return ifElse(scope, node);
  if (ts.isBlock(node)) return nested(scope, node);
  if (ts.isForOfStatement(node)) return scope.frame.scoped(() => forOf(scope, node));
  if (ts.isForStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node))
    return scope.frame.scoped(() => loop(scope, node));
  if (ts.isSwitchStatement(node)) return cases(scope, node);
  if (ts.isBreakStatement(node) && !node.label) return `br ${scope.exit}`;
  if (ts.isContinueStatement(node) && !node.label) return `br ${scope.next}`;
  // JavaScript plays the same trials again, and throws the real error.
  if (ts.isThrowStatement(node)) return 'unreachable';
  return unsupported(node);
}

function declarations(scope: Scope, list: ts.VariableDeclarationList): string {
  return list.declarations
    .map((node) => declare(scope, node, node.initializer ? expression(scope, node.initializer) : null))
    .join(' ');
}

type Declaration = ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement;

/** Gives a name its first value, or takes an object apart. A name that never changes keeps all that is known of it. */
export function declare(scope: Scope, node: Declaration, value: Value | null): string {
  const { unit, frame, variables } = scope;
  if (value === null || unit.source.assignedIn(scope.callable).has(node)) {
    const local = frame.local(unit.shapes.declaredForm(node));
    variables.set(node, local);
    return `${unit.convert(value ?? nullOf(local.value.form), local.value.form, node).code} ${local.store}`;
  }
  const { setup, kept } = frame.keep(
    value.form.kind === 'nothing' ? unit.convert(value, unit.shapes.declaredForm(node)) : value,
  );
  if (ts.isIdentifier(node.name)) {
    variables.set(node, { value: kept, store: '' });
    return setup;
  }
  if (!ts.isObjectBindingPattern(node.name)) return unsupported(node.name);
  const parts = node.name.elements.map((part) => {
    if (part.initializer || part.dotDotDotToken) unsupported(part);
    return declare(
      scope,
      part,
      frame.scoped(() => property(scope, kept, (part.propertyName ?? part.name).getText())),
    );
  });
  return [setup, ...parts].join(' ');
}

function ifElse(scope: Scope, { expression: test, thenStatement, elseStatement }: ts.IfStatement): string {
  const flag = condition(scope, test);
  const otherwise = (): string => (elseStatement ? nested(scope, elseStatement) : '');
  const known = constantIn(flag);
  if (known !== null) return known === 0 ? otherwise() : nested(scope, thenStatement);
  const [done, skip] = [scope.frame.label(), scope.frame.label()];
  const then = `${branchIf(not(flag), skip)} ${nested(scope, thenStatement)}`;
  return elseStatement
    ? `block ${done} block ${skip} ${then} br ${done} end ${otherwise()} end`
    : `block ${skip} ${then} end`;
}

function loop(scope: Scope, node: ts.ForStatement | ts.WhileStatement | ts.DoStatement): string {
  const [exit, again, next] = [scope.frame.label(), scope.frame.label(), scope.frame.label()];
  const header = ts.isForStatement(node) ? node : null;
  const start = header?.initializer ? loopStart(scope, header.initializer) : '';
  const headStart = header && isTagged(scope.callable, 'lanes') ? turnsInLanes(scope, header) : '';
  const test = ts.isForStatement(node) ? node.condition : node.expression;
  const check = test ? branchIf(not(condition(scope, test)), exit) : '';
  const inner = { ...scope, exit, next, variables: header ? withCounterBounded(scope, header) : scope.variables };
  const turn = `block ${next} ${nested(inner, node.statement)} end`;
  const step = header?.incrementor;
  const body = step ? `${turn} ${effectsOf(expression(isStep(step) ? inner : scope, step))}` : turn;
  // With the test at the foot, a turn takes one jump, and a loop of no turns is never entered.
  const entry = ts.isDoStatement(node) ? '' : check;
  return `${start} ${headStart} block ${exit} ${entry} loop ${again} ${body} ${check} br ${again} end end`;
}

function loopStart(scope: Scope, node: ts.ForInitializer): string {
  return ts.isVariableDeclarationList(node) ? declarations(scope, node) : effectsOf(expression(scope, node));
}

/** Inside `for (…; i < limit; i++)` and its like, the counter is within the limit, and so its step needs no check. */
function withCounterBounded(scope: Scope, { condition: test, statement: body }: ts.ForStatement): Scope['variables'] {
  const { source } = scope.unit;
  let first = test;
  while (first && ts.isBinaryExpression(first) && first.operatorToken.kind === ts.SyntaxKind.AmpersandAmpersandToken)
    first = first.left;
  if (!test || !first || !ts.isBinaryExpression(first) || !ts.isIdentifier(first.left)) return scope.variables;
  const counter = source.declarationOf(first.left);
  const local = counter && scope.variables.get(counter);
  const limit = expression(scope, first.right);
  const isSteady = !source.assignedIn(body).has(counter) && !source.assignedIn(test).has(counter);
  if (!local || !isSteady || local.value.form.kind !== 'whole' || limit.form.kind !== 'whole') return scope.variables;
  // The test may be made in 64 bits, against a limit that the counter could never reach.
  const { least, most } = lengthened(limit);
  const bounds: Record<string, Partial<Value>> = {
    '<': { most: Math.min(most - 1, MOST) },
    '<=': { most: Math.min(most, MOST) },
    '>': { least: Math.max(least + 1, LEAST) },
    '>=': { least: Math.max(least, LEAST) },
  };
  const value = { ...local.value, ...bounds[first.operatorToken.getText()] };
  return new Map(scope.variables).set(counter, { ...local, value });
}

function forOf(scope: Scope, node: ts.ForOfStatement): string {
  const { initializer } = node;
  if (!ts.isVariableDeclarationList(initializer)) return unsupported(initializer);
  const [exit, next] = [scope.frame.label(), scope.frame.label()];
  const { setup, kept } = scope.frame.keep(expression(scope, node.expression));
  const visits = forEach(scope, kept, (address) => {
    const naming = declare(scope, initializer.declarations[0], loadElement(kept.form, address));
    return `block ${next} ${naming} ${nested({ ...scope, exit, next }, node.statement)} end`;
  });
  return `${setup} block ${exit} ${visits} end`;
}

/** A table of jumps is this long at most. */
const MOST_CASES = 256;

function cases(scope: Scope, { expression: subject, caseBlock: { clauses } }: ts.SwitchStatement): string {
  const exit = scope.frame.label();
  const labels = clauses.map(() => scope.frame.label());
  const values = clauses.map((clause) => {
    const value = ts.isCaseClause(clause) ? constantIn(expression(scope, clause.expression)) : -1;
    return value === null || value >= MOST_CASES || (value < 0 && ts.isCaseClause(clause))
      ? unsupported(clause)
      : value;
  });
  const otherwise = labels[values.indexOf(-1)] ?? exit;
  const table = Array.from(
    { length: Math.max(...values) + 1 },
    (_, value) => labels[values.indexOf(value)] ?? otherwise,
  );
  const jump = `${expression(scope, subject).code} br_table ${table.join(' ')} ${otherwise}`;
  const bodies = clauses.map(({ statements }) => scope.frame.scoped(() => sequence({ ...scope, exit }, statements)));
  return `block ${exit} ${bodies.reduce((inner, body, index) => `block ${labels[index]} ${inner} end ${body}`, jump)} end`;
}
