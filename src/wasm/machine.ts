import type { Manifest } from './forms.js';
import { Heap, Unfit } from './heap.js';

/** What earlier objects left in the heap is kept, with all that their caches have learnt, up to this size. */
const BYTES_KEPT = 8 << 20;

/** A compiled method, and the memory in which it works on copies of JavaScript objects. */
export class Machine {
  /** Why the last call was given up, if it was. */
  lastFailure: Error | null = null;
  private readonly heap: Heap;
  private readonly run: (address: number, ...numbers: number[]) => void;
  private owner: object | null = null;

  constructor(module: WebAssembly.Module) {
    const [section] = WebAssembly.Module.customSections(module, 'manifest');
    this.heap = new Heap(JSON.parse(new TextDecoder().decode(section)) as Manifest);
    const { exports } = new WebAssembly.Instance(module, { engine: { memory: this.heap.memory } });
    this.run = exports.run as Machine['run'];
  }

  /**
   * Calls the method on a copy of its owner, and then brings one of the owner's arrays up to date.
   * Returns false, with nothing of the owner's changed, where it cannot be sure of doing as JavaScript would.
   */
  call(owner: object, numbers: readonly number[], output: ArrayBufferView): boolean {
    const { heap } = this;
    if (owner !== this.owner && heap.bytes > BYTES_KEPT) heap.clear();
    this.owner = owner;
    try {
      if (numbers.some((number) => (number | 0) !== number)) throw new Unfit(`it was given ${numbers}`);
      this.run(heap.admit(owner), ...numbers);
      heap.readBack(output);
      this.lastFailure = null;
    } catch (error) {
      // A RangeError is for want of memory or stack.
      if (!(error instanceof Unfit || error instanceof WebAssembly.RuntimeError || error instanceof RangeError))
        throw error;
      // What it shares with other owners may be half changed.
      heap.clear();
      this.lastFailure = error;
    }
    return this.lastFailure === null;
  }
}
