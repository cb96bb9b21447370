// V8 knows nothing of which way a branch mostly goes, and inlines nothing. A profile of the job in hand supplies both.
import { type Binary, type Body, type Draft, isOnLocal, Op, opens, type Reader, WORD_ALIGNMENT } from './binary.js';

/** A branch that goes one way less often than this is moved out of line, with the spills that it needs. */
const SELDOM = 0.05;
/** To be inlined, a call must make this share of all calls for each byte that it adds, which costs V8 much memory. */
const OFTEN = 0.0000003;
/** It must also make most of the calls to its function, unless that is small. */
const MOST = 0.7;
const SMALL_BYTES = 2500;
/** V8 is slow to optimise a larger function, and does it worse. */
const LARGE_BYTES = 40_000;

const NO_RESULT = 0x40;
/** Each needs an address after it. */
const LOAD = Uint8Array.of(Op.Constant, 0, Op.Constant, 0, Op.Load, WORD_ALIGNMENT);
const STORE_NEXT = Uint8Array.of(Op.Constant, 1, Op.Add, Op.Store, WORD_ALIGNMENT);

/** Whether the instruction after this one may run more or less often than it. */
function endsStretch({ op, bytes, at, end }: Reader): boolean {
  if (op !== Op.End) return op === Op.BranchIf || op === Op.Loop || op === Op.If;
  // Many stretches would hold nothing worth counting.
  return at < end && bytes[at] !== Op.End && bytes[at] !== Op.Branch && bytes[at] !== Op.Unreachable;
}

/** A function, with the calls in it that are to be inlined. */
interface Plan {
  /** By where each is. */
  readonly inlined: Map<number, Body>;
  bytes: number;
  /** Those that are not seldom run. */
  hotBytes: number;
}

/** Counts the runs of each stretch of a module's code, and then inlines its busiest calls and gives hints for its branches. */
export class Tuner {
  readonly counting: WebAssembly.Module;
  private readonly module: Binary;
  private readonly counts: Uint32Array;
  /** By function, the counter of its first stretch. */
  private readonly firsts: number[] = [];
  private often = 0;
  /** Null while it is being made, since inlining whoever closes a circle of calls would never end. */
  private readonly plans = new Map<Body, Plan | null>();

  /** `counts` is spare room in the module's memory, with a word for each of its bytes. */
  constructor(module: Binary, counts: Uint32Array) {
    let counters = 0;
    const counting = module.rewrite((body, { code }) => {
      const count = (): void => {
        const address = counts.byteOffset + 4 * counters++;
        code.append(LOAD).number(address).append(STORE_NEXT).number(address);
      };
      this.firsts.push(counters);
      count();
      for (const reader = module.read(body); reader.next(); ) {
        code.instruction(reader);
        if (endsStretch(reader)) count();
      }
    });
    this.counting = new WebAssembly.Module(counting);
    this.module = module;
    this.counts = counts.fill(0, 0, counters);
  }

  /** How many have been counted so far. */
  get calls(): number {
    return this.firsts.reduce((sum, first) => sum + this.counts[first], 0);
  }

  tuned(): WebAssembly.Module {
    const { module } = this;
    this.often = OFTEN * this.calls;
    const bytes = module.rewrite((body, draft) => {
      if (this.callsTo(body) === 0) draft.code.append(module.bytes.subarray(body.start, body.end));
      else {
        // Folding leaves many unused.
        draft.locals.length = body.parameters;
        this.write(body, draft, [...draft.locals.keys()], []);
      }
    });
    return new WebAssembly.Module(bytes);
  }

  private callsTo({ index }: Body): number {
    return this.counts[this.firsts[index]];
  }

  /** Visits each instruction, with the number of times that it ran, and that the next did. */
  private walk(body: Body, visit: (reader: Reader, runs: number, nextRuns: number) => void): void {
    let counter = this.firsts[body.index];
    for (const reader = this.module.read(body); reader.next(); )
      visit(reader, this.counts[counter], this.counts[endsStretch(reader) ? ++counter : counter]);
  }

  private planOf(body: Body): Plan | null {
    const { plans } = this;
    if (plans.has(body)) return plans.get(body) ?? null;
    plans.set(body, null);
    const plan: Plan = { inlined: new Map(), bytes: body.end - body.start, hotBytes: 0 };
    const seldom = SELDOM * this.callsTo(body);
    const calls: { at: number; callee: Body; inner: Plan; runs: number; worth: number }[] = [];
    this.walk(body, ({ op, operand, start, at }, runs) => {
      if (runs > seldom) plan.hotBytes += at - start;
      const callee = op === Op.Call && runs > 0 && this.module.bodies[operand];
      const inner = callee && this.planOf(callee);
      if (inner) calls.push({ at, callee, inner, runs, worth: runs / inner.bytes });
    });
    for (const { at, callee, inner, runs, worth } of calls.sort((one, other) => other.worth - one.worth)) {
      if (worth < this.often || callee.results.length > 1 || plan.bytes + inner.bytes > LARGE_BYTES) continue;
      if (runs < MOST * this.callsTo(callee) && inner.hotBytes > SMALL_BYTES) continue;
      plan.inlined.set(at, callee);
      plan.bytes += inner.bytes;
      if (runs > seldom) plan.hotBytes += inner.hotBytes;
    }
    plans.set(body, plan);
    return plan;
  }

  /**
   * `locals` are the draft's for those of the body's own that have come up. `spare` are those that inlined calls have
   * finished with. Our compiler sets every local before it is read, so they need not be cleared.
   */
  private write(body: Body, draft: Draft, locals: number[], spare: number[]): void {
    const { code, hints } = draft;
    const inlined = this.planOf(body)?.inlined;
    let depth = 0;
    this.walk(body, (reader, runs, nextRuns) => {
      const { op, operand, at } = reader;
      if (op === Op.BranchIf && runs > 0 && Math.min(nextRuns, runs - nextRuns) <= SELDOM * runs)
        hints.push(code.length, 2 * nextRuns < runs ? 1 : 0);
      depth += opens(op) ? 1 : op === Op.End ? -1 : 0;
      const callee = op === Op.Call && inlined?.get(at);
      if (callee) this.inline(callee, draft, spare);
      else if (op === Op.Return) code.byte(Op.Branch).number(depth);
      else if (isOnLocal(op)) {
        locals[operand] ??= takeLocal(body.locals[operand], draft, spare);
        code.byte(op).number(locals[operand]);
      } else code.instruction(reader);
    });
  }

  private inline(callee: Body, draft: Draft, spare: number[]): void {
    const locals = callee.locals.slice(0, callee.parameters).map((type) => takeLocal(type, draft, spare));
    for (const local of locals.toReversed()) draft.code.byte(Op.Set).number(local);
    draft.code.byte(Op.Block).byte(callee.results[0] ?? NO_RESULT);
    this.write(callee, draft, locals, spare);
    spare.push(...Object.values(locals));
  }
}

function takeLocal(type: number, { locals }: Draft, spare: number[]): number {
  const index = spare.findIndex((local) => locals[local] === type);
  return index < 0 ? locals.push(type) - 1 : spare.splice(index, 1)[0];
}
