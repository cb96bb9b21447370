import { withConstants } from './folding.js';
import type { Manifest } from './forms.js';
import { Heap, Unfit } from './heap.js';
import { Tuner } from './tuning.js';

/** What earlier objects left in the heap is kept, with all that their caches have learnt, up to this size. */
const BYTES_KEPT = 4 << 20;
/** After this many owners in a row with nothing new about them, as in a large sweep, more like them are to be expected. */
const LIKE_OWNERS = 200;

type Method = (address: number, ...numbers: number[]) => void;

/** Calls of the method that show where its time goes. They must leave nothing that bears on a later call's result. */
export interface Rehearsal {
  /** It goes on until the module's functions have been called this often. */
  readonly calls: number;
  numbersOf(nth: number): readonly number[];
}

const NO_REHEARSAL: Rehearsal = { calls: 0, numbersOf: () => [] };

/**
 * A compiled method, and the memory in which it works on copies of JavaScript objects.
 * It can specialise: whatever has been alike in all the objects so far is then a constant, until one differs,
 * and the code is tuned to a rehearsal.
 */
export class Machine {
  /** Why the last call was given up, if it was. */
  lastFailure: Error | null = null;
  private readonly bytes: Uint8Array<ArrayBuffer>;
  private readonly rehearsal: Rehearsal;
  private readonly heap: Heap;
  private readonly general: Method;
  private specialised: Method | null = null;
  private owner: object | null = null;
  /** The census's count of changes, and how many owners have left it at that. */
  private changes = 0;
  private likeOwners = 0;

  private constructor(bytes: Uint8Array<ArrayBuffer>, rehearsal: Rehearsal) {
    const module = new WebAssembly.Module(bytes);
    const [section] = WebAssembly.Module.customSections(module, 'manifest');
    this.bytes = bytes;
    this.rehearsal = rehearsal;
    this.heap = new Heap(JSON.parse(new TextDecoder().decode(section)) as Manifest);
    this.general = this.methodOf(module);
  }

  /** Null where WebAssembly is switched off, or a limit on address space leaves no room for its memory. */
  static of(bytes: Uint8Array<ArrayBuffer>, rehearsal: Rehearsal = NO_REHEARSAL): Machine | null {
    const machine = typeof WebAssembly === 'undefined' ? null : attempt(() => new Machine(bytes, rehearsal));
    return machine instanceof Error ? null : machine;
  }

  get isSpecialised(): boolean {
    return this.specialised !== null;
  }

  /** For an owner with a long time to go. It takes up to a second, with V8's optimising of the new code. */
  specialiseFor(owner: object): void {
    this.heap.clear();
    this.heap.census.forget();
    this.tryTo(() => this.specialise(this.admit(owner)));
  }

  /**
   * Calls the method on a copy of its owner, and then brings one of the owner's arrays up to date.
   * Returns false, with nothing of the owner's changed, where it cannot be sure of doing as JavaScript would.
   */
  call(owner: object, numbers: readonly number[], output: ArrayBufferView): boolean {
    if (owner !== this.owner && this.heap.bytes > BYTES_KEPT) this.heap.clear();
    return this.tryTo(() => {
      if (numbers.some((number) => (number | 0) !== number)) throw new Unfit(`it was given ${numbers}`);
      const address = this.admit(owner);
      (this.specialised ?? this.general)(address, ...numbers);
      this.heap.readBack(output);
    });
  }

  private admit(owner: object): number {
    const address = this.heap.admit(owner);
    const { changes } = this.heap.census;
    if (changes !== this.changes) {
      this.specialised = null;
      this.changes = changes;
      this.likeOwners = 0;
    } else if (owner !== this.owner && ++this.likeOwners === LIKE_OWNERS) this.specialise(address);
    this.owner = owner;
    return address;
  }

  private specialise(address: number): void {
    const { heap, rehearsal } = this;
    const module = withConstants(this.bytes, heap.census);
    const tuner = new Tuner(module, heap.spare(module.bytes.length));
    const counting = this.methodOf(tuner.counting);
    for (let nth = 0; tuner.calls < rehearsal.calls; nth++) counting(address, ...rehearsal.numbersOf(nth));
    this.specialised = this.methodOf(tuner.tuned());
  }

  private methodOf(module: WebAssembly.Module): Method {
    return new WebAssembly.Instance(module, { engine: { memory: this.heap.memory } }).exports.run as Method;
  }

  private tryTo(work: () => void): boolean {
    const outcome = attempt(work);
    this.lastFailure = outcome instanceof Error ? outcome : null;
    // What an owner shares with others may be half changed.
    if (this.lastFailure !== null) this.heap.clear();
    return this.lastFailure === null;
  }
}

/**
 * Returns an error that is a reason to use JavaScript instead.
 * A CompileError is for a processor without SIMD, and a RangeError for want of memory or stack.
 */
function attempt<Result>(work: () => Result): Result | Error {
  try {
    return work();
  } catch (error) {
    const reasons = [Unfit, WebAssembly.RuntimeError, WebAssembly.CompileError, RangeError];
    if (reasons.some((reason) => error instanceof reason)) return error as Error;
    throw error;
  }
}
