import type { Manifest } from './forms.js';
import { Heap, Unfit } from './heap.js';
import { withConstants } from './sites.js';

/** What earlier objects left in the heap is kept, with all that their caches have learnt, up to this size. */
const BYTES_KEPT = 4 << 20;

/** A compiled method, and the memory in which it works on copies of JavaScript objects. */
export class Machine {
  /** Why the last call was given up, if it was. */
  lastFailure: Error | null = null;
  private readonly bytes: Uint8Array;
  private readonly heap: Heap;
  private readonly run: (address: number, ...numbers: number[]) => void;
  private owner: object | null;

  private constructor(bytes: Uint8Array, module: WebAssembly.Module, heap: Heap, owner: object | null) {
    const { exports } = new WebAssembly.Instance(module, { engine: { memory: heap.memory } });
    this.bytes = bytes;
    this.heap = heap;
    this.owner = owner;
    this.run = exports.run as Machine['run'];
  }

  /** Null where WebAssembly is switched off, or a limit on address space leaves no room for its memory. */
  static of(bytes: Uint8Array<ArrayBuffer>): Machine | null {
    if (typeof WebAssembly === 'undefined') return null;
    const module = new WebAssembly.Module(bytes);
    const [section] = WebAssembly.Module.customSections(module, 'manifest');
    const manifest: Manifest = JSON.parse(new TextDecoder().decode(section));
    const machine = attempt(() => new Machine(bytes, module, new Heap(manifest), null));
    return machine instanceof Error ? null : machine;
  }

  /**
   * A quicker machine, in which whatever is the same throughout one owner is a constant. It must be given no other owner,
   * and no call after one that fails. V8 takes about a second to optimise it.
   */
  specialisedFor(owner: object): Machine {
    const machine = attempt(() => {
      const heap = new Heap(this.heap.manifest);
      const bytes = withConstants(this.bytes, heap.constantsOf(owner));
      return new Machine(bytes, new WebAssembly.Module(bytes), heap, owner);
    });
    return machine instanceof Error ? this : machine;
  }

  /**
   * Calls the method on a copy of its owner, and then brings one of the owner's arrays up to date.
   * Returns false, with nothing of the owner's changed, where it cannot be sure of doing as JavaScript would.
   */
  call(owner: object, numbers: readonly number[], output: ArrayBufferView): boolean {
    const { heap } = this;
    if (owner !== this.owner && heap.bytes > BYTES_KEPT) heap.clear();
    this.owner = owner;
    this.lastFailure = attempt(() => {
      if (numbers.some((number) => (number | 0) !== number)) throw new Unfit(`it was given ${numbers}`);
      this.run(heap.admit(owner), ...numbers);
      heap.readBack(output);
      return null;
    });
    // What it shares with other owners may be half changed.
    if (this.lastFailure !== null) heap.clear();
    return this.lastFailure === null;
  }
}

/** Returns an error that is a reason to use JavaScript instead. A RangeError is for want of memory or stack. */
function attempt<Result>(work: () => Result): Result | Error {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unfit || error instanceof WebAssembly.RuntimeError || error instanceof RangeError)
      return error;
    throw error;
  }
}
