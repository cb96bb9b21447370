import ts from 'typescript';
import { expression } from './expressions.js';
import type { Local } from './frame.js';
import { lengthOf } from './memory.js';
import { at } from './source.js';
import type { Scope } from './unit.js';
import { addressOf, constantIn, type Value, WHOLE } from './value.js';

// In a function tagged `@lanes`, a loop first takes as many of its turns as it can four at a time. It takes none that
// way if an array is too short, or if what one turn stores is near what another touches. The plain loop does the rest.

const LANES = 4;
const CELL_BYTES = 4;
const MOST_TURNS = 1 << 24;
const NEAR: readonly number[] = [-1, 0, 1];

const ON_LANES: Readonly<Record<string, string>> = { '&': 'v128.and', '|': 'v128.or', '^': 'v128.xor' };
const SHIFTS: Readonly<Record<string, string>> = { '<<': 'i32x4.shl', '>>': 'i32x4.shr_s', '>>>': 'i32x4.shr_u' };

/** The elements `array[base + counter + offset]` for one array and base. */
interface Run {
  readonly array: Value;
  readonly base: Value;
  readonly offsets: number[];
  /** The address for the least offset. */
  readonly pointer: Local;
  isStored: boolean;
}

/** Code that can be written once every offset is known. */
type Later = () => string;

function refuse(node: ts.Node): never {
  throw new Error(`this cannot be done in lanes: ${node.getText().split('\n')[0]}`);
}

function isOperation(node: ts.Node | undefined, ...operators: string[]): node is ts.BinaryExpression {
  return node !== undefined && ts.isBinaryExpression(node) && operators.includes(node.operatorToken.getText());
}

/** For `for (…; counter < limit; counter++)`, once its counter has started. */
export function turnsInLanes(scope: Scope, loop: ts.ForStatement): string {
  const { condition: test, incrementor: step, statement: body } = loop;
  if (!isOperation(test, '<') || step?.getText() !== `${test.left.getText()}++`) refuse(loop);
  return scope.frame.scoped(() =>
    new Lanes(scope, test.left).loop(test.right, ts.isBlock(body) ? body.statements : [body]),
  );
}

class Lanes {
  private readonly scope: Scope;
  private readonly counter: Local;
  private readonly runs = new Map<string, Run>();
  private readonly constants = new Map<ts.Node | undefined, string>();
  /** For each `total |= …`, the lanes that gather it. */
  private readonly totals = new Map<Local, string>();

  constructor(scope: Scope, counter: ts.Expression) {
    this.scope = scope;
    this.counter = this.variable(counter);
  }

  loop(limitNode: ts.Expression, statements: readonly ts.Statement[]): string {
    const { frame } = this.scope;
    const [skip, again, turns] = [frame.label(), frame.label(), frame.local(WHOLE)];
    const [limit, counter] = [this.steady(limitNode).code, this.counter.value.code];
    const body = statements.map((node) => at(node, () => this.statement(node)));
    const runs = [...this.runs.values()];
    const overlaps = runs.flatMap((one, index) => runs.slice(0, index).map((other) => overlapOf(one, other)));
    const onward = runs.map(
      ({ pointer }) => `${pointer.value.code} i32.const ${LANES * CELL_BYTES} i32.add ${pointer.store}`,
    );
    const totals = [...this.totals];
    return `block ${skip} ${counter} i32.const ${MOST_TURNS} i32.ge_u br_if ${skip}
      ${limit} ${counter} i32.sub i32.const ${-LANES} i32.and ${turns.store}
      ${turns.value.code} i32.const 1 i32.sub i32.const ${MOST_TURNS} i32.ge_u br_if ${skip}
      ${runs.map((run) => this.pointTo(run, turns.value.code, skip)).join(' ')}
      ${overlaps.map((overlap) => overlap && `${overlap} br_if ${skip}`).join(' ')}
      ${counter} ${turns.value.code} i32.add ${this.counter.store}
      ${totals.map(([, lanes]) => `i32.const 0 i32x4.splat local.set ${lanes}`).join(' ')}
      loop ${again} ${body.map((code) => code()).join(' ')} ${onward.join(' ')}
      ${turns.value.code} i32.const ${LANES} i32.sub ${turns.store} ${turns.value.code} br_if ${again} end
      ${totals.map(([total, lanes]) => `${total.value.code} ${mergedLanes(lanes)} ${total.store}`).join(' ')} end`;
  }

  private pointTo({ array, base, offsets, pointer }: Run, turns: string, skip: string): string {
    const least = Math.min(...offsets);
    // The counter is small, so a sum that wraps round is beyond any array.
    const index = `${base.code} ${this.counter.value.code} i32.add i32.const ${least} i32.add`;
    const length = lengthOf(array).code;
    return `${index} local.tee $c ${length} i32.ge_u br_if ${skip}
      local.get $c ${turns} i32.add i32.const ${Math.max(...offsets) - least} i32.add ${length} i32.gt_u br_if ${skip}
      ${addressOf(array)} local.get $c i32.const ${CELL_BYTES} i32.mul i32.add ${pointer.store}`;
  }

  private statement(node: ts.Statement): Later {
    if (ts.isVariableStatement(node) && node.declarationList.declarations.length === 1) {
      const [declaration] = node.declarationList.declarations;
      const value = this.lanesOf(declaration.initializer ?? refuse(node));
      const name = this.scope.frame.lanes();
      this.constants.set(declaration, name);
      return () => `${value()} local.set ${name}`;
    }
    const assignment = ts.isExpressionStatement(node) ? node.expression : undefined;
    if (!isOperation(assignment, '=', '|=')) refuse(node);
    const value = this.lanesOf(assignment.right);
    if (assignment.operatorToken.getText() === '=') return this.access(assignment.left, value);
    const total = this.variable(assignment.left);
    if (total === this.counter) refuse(node);
    const lanes = this.totals.get(total) ?? this.scope.frame.lanes();
    this.totals.set(total, lanes);
    return () => `local.get ${lanes} ${value()} v128.or local.set ${lanes}`;
  }

  private lanesOf(node: ts.Expression): Later {
    if (ts.isParenthesizedExpression(node)) return this.lanesOf(node.expression);
    if (ts.isElementAccessExpression(node)) return this.access(node, null);
    if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.TildeToken) {
      const operand = this.lanesOf(node.operand);
      return () => `${operand()} v128.not`;
    }
    if (isOperation(node, ...Object.keys(ON_LANES), ...Object.keys(SHIFTS))) {
      const operator = node.operatorToken.getText();
      const left = this.lanesOf(node.left);
      if (operator in SHIFTS) {
        const places = this.steady(node.right).code;
        return () => `${left()} ${places} ${SHIFTS[operator]}`;
      }
      const right = this.lanesOf(node.right);
      return () => `${left()} ${right()} ${ON_LANES[operator]}`;
    }
    const named = ts.isIdentifier(node) ? this.constants.get(this.scope.unit.source.declarationOf(node)) : undefined;
    const code = named ? `local.get ${named}` : `${this.steady(node).code} i32x4.splat`;
    return () => code;
  }

  /** Loads `array[base + counter]`, which may have 1 added or taken away, or else stores a value there. */
  private access(node: ts.Expression, value: Later | null): Later {
    if (!ts.isElementAccessExpression(node)) refuse(node);
    const index = node.argumentExpression;
    const hasOffset = isOperation(index, '+', '-') && ts.isNumericLiteral(index.right);
    const offset = hasOffset ? Number(index.operatorToken.getText() + index.right.getText()) : 0;
    const sum = hasOffset ? index.left : index;
    if (!isOperation(sum, '+') || this.variable(sum.right) !== this.counter || !NEAR.includes(offset)) refuse(node);
    const run = this.runOf(node.expression, sum.left);
    run.offsets.push(offset);
    run.isStored ||= value !== null;
    if (run.isStored && new Set(run.offsets).size > 1) refuse(node);
    return () =>
      `${run.pointer.value.code} ${value ? `${value()} v128.store` : 'v128.load'} offset=${CELL_BYTES * (offset - Math.min(...run.offsets))} align=4`;
  }

  private runOf(arrayNode: ts.Expression, baseNode: ts.Expression): Run {
    const [array, base] = [expression(this.scope, arrayNode), this.steady(baseNode)];
    if (!array.isStable || array.form.kind !== 'cells' || array.form.cell !== 'Int32Array') refuse(arrayNode);
    const key = `${array.code} ${base.code}`;
    const run = this.runs.get(key) ?? {
      array,
      base,
      offsets: [],
      pointer: this.scope.frame.local(WHOLE),
      isStored: false,
    };
    this.runs.set(key, run);
    return run;
  }

  /** A whole number that is the same in every turn. */
  private steady(node: ts.Expression): Value {
    const value = expression(this.scope, node);
    return value.isStable && value.form.kind === 'whole' ? value : refuse(node);
  }

  private variable(name: ts.Expression): Local {
    const declaration = ts.isIdentifier(name) ? this.scope.unit.source.declarationOf(name) : undefined;
    const local = declaration && this.scope.variables.get(declaration);
    return local?.value.form.kind === 'whole' ? local : refuse(name);
  }
}

/** Whether two runs, of which one is stored to, touch the same cell within four turns. Empty if they cannot. */
function overlapOf(one: Run, other: Run): string {
  if (!one.isStored && !other.isStored) return '';
  const [before, after] = [one, other].map(
    ({ offsets }) => CELL_BYTES * (Math.max(...offsets) - Math.min(...offsets) + LANES - 1),
  );
  const [start, otherStart] = [one, other].map(
    ({ base, offsets }) => (constantIn(base) ?? Number.NaN) + Math.min(...offsets),
  );
  if (one.array.code === other.array.code && CELL_BYTES * Math.abs(start - otherStart) > before + after) return '';
  return `${one.pointer.value.code} ${other.pointer.value.code} i32.sub i32.const ${before} i32.add
    i32.const ${before + after} i32.le_u`;
}

/** Takes a number from the stack, and leaves it with the bits of every lane. */
function mergedLanes(lanes: string): string {
  return Array.from({ length: LANES }, (_, lane) => `local.get ${lanes} i32x4.extract_lane ${lane} i32.or`).join(' ');
}
