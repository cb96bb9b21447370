import { Binary, type Body, type Draft, Op, opens, type Reader, WORD_ALIGNMENT, type Writer } from './binary.js';
import type { Census } from './census.js';

const OPERATORS: Readonly<Record<number, (one: number, other: number) => number | boolean>> = {
  [Op.Equal]: (one, other) => one === other,
  [Op.Unequal]: (one, other) => one !== other,
  [Op.Less]: (one, other) => one < other,
  [Op.Greater]: (one, other) => one > other,
  [Op.AtMost]: (one, other) => one <= other,
  [Op.AtLeast]: (one, other) => one >= other,
  [Op.Add]: (one, other) => (one + other) | 0,
  [Op.And]: (one, other) => one & other,
  [Op.Or]: (one, other) => one | other,
};

/**
 * A copy of a module in which some words are constants, without the code that they plainly rule out.
 * V8 would find that too, but only after inlining had copied it, and had taken small functions for large.
 */
export function withConstants(module: Uint8Array<ArrayBuffer>, census: Census): Binary {
  const binary = new Binary(module);
  const reached = binary.reachedAfter((body, code) => new Folder(binary.read(body), code, census).fold());
  const folded = binary.rewrite((body, draft) => {
    const code = reached.get(body);
    if (code) draft.code.append(code);
    else leaveOut(body, draft);
  });
  return new Binary(folded.slice());
}

/** It keeps its place, so that the others keep their numbers. */
function leaveOut({ parameters }: Body, { code, locals }: Draft): void {
  locals.length = parameters;
  code.byte(Op.Unreachable).byte(Op.End);
}

class Folder {
  private readonly reader: Reader;
  private readonly code: Writer;
  private readonly census: Census;
  /** Where the last load starts, in what is written. */
  private lastLoad = 0;
  /** How many values on top of the stack were pushed by code, at the end of what is written, that can be taken back. */
  private pure = 0;
  /** For each of those, where that code starts, and the value if it is a constant. */
  private readonly starts: number[] = [];
  private readonly values: (number | null)[] = [];
  /** By local, the constant that it holds, and how many blocks were open when it was set. */
  private readonly known: ({ readonly value: number; readonly depth: number } | null)[] = [];
  /** For each open block, whether a branch leads to its end. */
  private readonly blocks: boolean[] = [true];

  constructor(reader: Reader, code: Writer, census: Census) {
    this.reader = reader;
    this.code = code;
    this.census = census;
  }

  fold(): void {
    while (this.reader.next()) if (!this.compute()) this.act();
  }

  /** Returns whether the instruction only works on pure values. */
  private compute(): boolean {
    const { reader, pure, values, code } = this;
    const { op, operand } = reader;
    const top = pure > 0 ? values[pure - 1] : null;
    if (op === Op.Load) this.lastLoad = code.length;
    if (op === Op.Constant) this.replace(0, operand);
    else if (op === Op.Get) this.replace(0, this.known[operand]?.value ?? null);
    else if (pure === 0) return false;
    else if (op === Op.Load) this.replace(1, null);
    else if (op === Op.IsZero) this.replace(1, top === null ? null : Number(top === 0));
    else if (op === Op.Nop) this.foldSite();
    else if (op === Op.BranchIf && top !== null) {
      code.length = this.starts[--this.pure];
      if (top === 0) return true;
      code.byte(Op.Branch).number(operand);
      this.reach(operand);
      this.skipDeadCode();
    } else if (pure === 1 || !(op in OPERATORS)) return false;
    else {
      const under = values[pure - 2];
      if (under !== null && top !== null) this.replace(2, Number(OPERATORS[op](under, top)));
      else this.replace(2, op === Op.And && (under === 0 || top === 0) ? 0 : null);
    }
    return true;
  }

  private foldSite(): void {
    const { reader, code, census } = this;
    reader.next();
    const value = census.constantAt(reader.operand);
    const distance = census.distanceAt(reader.operand) ?? 0;
    reader.next();
    if (value !== null) this.replace(1, value);
    if (value !== null || distance <= 0) return;
    code.length = this.lastLoad;
    if (reader.bytes[reader.at] === Op.Load) {
      reader.next();
      code.append([Op.Load, WORD_ALIGNMENT]).number(distance + reader.operand);
    } else code.byte(Op.Constant).number(distance).byte(Op.Add);
  }

  /** Puts a constant, or else the result of the instruction, in the place of some pure values. */
  private replace(count: number, value: number | null): void {
    const { starts, code } = this;
    const top = this.pure - count;
    if (count === 0) starts[top] = code.length;
    this.values[top] = value;
    this.pure = top + 1;
    if (value === null) code.instruction(this.reader);
    else {
      code.length = starts[top];
      code.byte(Op.Constant).number(value);
    }
  }

  private act(): void {
    const { reader, known, blocks } = this;
    const { op, operand } = reader;
    const value = this.pure > 0 ? this.values[this.pure - 1] : null;
    this.pure = 0;
    this.code.instruction(reader);
    if (op === Op.Set || op === Op.Tee) known[operand] = value === null ? null : { value, depth: blocks.length };
    else if (opens(op)) blocks.push(op === Op.If);
    else if (op === Op.End) this.close();
    else if (op === Op.Branch || op === Op.BranchIf) this.reach(operand);
    else if (op === Op.BranchTable) blocks.fill(true);
    if (op === Op.Loop) known.fill(null);
    if (op === Op.Branch || op === Op.Return || op === Op.Unreachable) this.skipDeadCode();
  }

  private reach(label: number): void {
    this.blocks[this.blocks.length - 1 - label] = true;
  }

  /** Returns whether a branch leads here. */
  private close(): boolean {
    const { known, blocks } = this;
    if (!blocks.pop()) return false;
    for (let local = 0; local < known.length; local++)
      if ((known[local]?.depth ?? 0) > blocks.length) known[local] = null;
    return true;
  }

  private skipDeadCode(): void {
    const { reader, code } = this;
    this.pure = 0;
    for (let depth = 0; reader.next(); ) {
      if (opens(reader.op)) depth++;
      else if (reader.op === Op.End && depth > 0) depth--;
      else if (reader.op === Op.End) {
        code.byte(Op.End);
        if (this.close()) return;
        code.byte(Op.Unreachable);
      }
    }
  }
}
