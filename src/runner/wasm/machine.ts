import type { Manifest } from './forms.js';
import { Heap, Unfit } from './heap.js';
import { withConstants } from './sites.js';

/** What earlier objects left in the heap is kept, with all that their caches have learnt, up to this size. */
const BYTES_KEPT = 4 << 20;
/** After this many owners in a row with nothing new about them, as in a large sweep, more like them are to be expected. */
const LIKE_OWNERS = 200;

type Method = (address: number, ...numbers: number[]) => void;

/**
 * A compiled method, and the memory in which it works on copies of JavaScript objects.
 * It can specialise: whatever has been alike in all the objects so far is then a constant, until one differs.
 */
export class Machine {
  /** Why the last call was given up, if it was. */
  lastFailure: Error | null = null;
  private readonly bytes: Uint8Array;
  private readonly heap: Heap;
  private readonly general: Method;
  private specialised: Method | null = null;
  private owner: object | null = null;
  /** The census's count of changes, and how many owners have left it at that. */
  private changes = 0;
  private likeOwners = 0;

  private constructor(bytes: Uint8Array<ArrayBuffer>) {
    const module = new WebAssembly.Module(bytes);
    const [section] = WebAssembly.Module.customSections(module, 'manifest');
    this.bytes = bytes;
    this.heap = new Heap(JSON.parse(new TextDecoder().decode(section)) as Manifest);
    this.general = this.methodOf(module);
  }

  /** Null where WebAssembly is switched off, or a limit on address space leaves no room for its memory. */
  static of(bytes: Uint8Array<ArrayBuffer>): Machine | null {
    const machine = typeof WebAssembly === 'undefined' ? null : attempt(() => new Machine(bytes));
    return machine instanceof Error ? null : machine;
  }

  get isSpecialised(): boolean {
    return this.specialised !== null;
  }

  /** For an owner with a long time to go. V8 takes up to a second to optimise the new code. */
  specialiseFor(owner: object): void {
    this.heap.clear();
    this.heap.census.forget();
    this.tryTo(() => {
      this.admit(owner);
      this.specialise();
    });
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
    } else if (owner !== this.owner && ++this.likeOwners === LIKE_OWNERS) this.specialise();
    this.owner = owner;
    return address;
  }

  private specialise(): void {
    const { census } = this.heap;
    this.specialised = this.methodOf(
      new WebAssembly.Module(withConstants(this.bytes, (key) => census.constantAt(key))),
    );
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
