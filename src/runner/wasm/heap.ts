import { Census } from './census.js';
import { alignedTo, bytesOf, CELLS, type Form, type Manifest, type Member, NO_NUMBER, recordOf } from './forms.js';

const PAGE_BYTES = 65_536;

enum Room {
  /** So that buffers of about one size have rooms of the same size. */
  Step = 4096,
  /** So that an object and its record do not compete for one place in the processor's cache. */
  Skew = 512,
}

/** A value that the module has no way to hold. */
export class Unfit extends Error {}

interface Copy {
  readonly object: object;
  readonly shape: number;
  readonly address: number;
}

interface FirstCopy {
  readonly shape: number;
  readonly address: number;
  /** By shape, the addresses of any later copies. */
  others: Map<number, number> | null;
}

/** A module's memory, into which objects are copied as its manifest lays them out. An object is copied only once. */
export class Heap {
  readonly memory = new WebAssembly.Memory({ initial: 1 });
  readonly census: Census;
  private readonly manifest: Manifest;
  /** By shape. */
  private readonly records: readonly (Member | undefined)[];
  private words = new Int32Array(this.memory.buffer);
  private octets = new Uint8Array(this.memory.buffer);
  private top = 0;
  private firstCopies = new WeakMap<object, FirstCopy>();
  private buffers = new WeakMap<ArrayBufferLike, number>();
  private rooms = new WeakMap<ArrayBufferLike, { readonly start: number; readonly taken: number[][] }>();
  private texts = new Map<string, number>();
  /** Objects that have an address, and have yet to be copied there. */
  private waiting: Copy[] = [];

  constructor(manifest: Manifest) {
    this.manifest = manifest;
    this.records = manifest.shapes.map(recordOf);
    this.census = new Census(manifest);
    this.clear();
  }

  get bytes(): number {
    return this.top;
  }

  clear(): void {
    this.top = this.manifest.heapStart;
    this.firstCopies = new WeakMap();
    this.buffers = new WeakMap();
    this.rooms = new WeakMap();
    this.texts = new Map(this.manifest.words.map((word, index) => [word, index + 1]));
    this.waiting = [];
  }

  /** The address of the object that the module works on. It and all that it leads to are copied in if they are new. */
  admit(root: object): number {
    const address = this.record(root, 0);
    for (let next = this.waiting.pop(); next !== undefined; next = this.waiting.pop()) {
      const { members, name } = this.manifest.shapes[next.shape];
      for (const member of members) {
        const value = (next.object as Record<string, unknown>)[member.name];
        // Most are these, and a large sweep copies millions.
        if (typeof value === 'number' && (value | 0) === value && member.form.kind === 'whole')
          this.words[(next.address + member.offset) >> 2] = value;
        else if (!this.write(next.address + member.offset, member.form, value) || isTooShort(member, value))
          throw new Unfit(`the ${member.name} of a ${name} is ${value}`);
      }
      this.census.count(next.shape, next.address, this.words);
    }
    return address;
  }

  /** Brings a typed array up to date with its copy. */
  readBack(array: ArrayBufferView): void {
    const start = this.buffer(array.buffer) + array.byteOffset;
    new Uint8Array(array.buffer, array.byteOffset).set(this.octets.subarray(start, start + array.byteLength));
  }

  /** Room for some words, good until the next object is copied in. */
  spare(count: number): Uint32Array {
    const address = this.reserve(4 * count);
    this.top = address;
    return new Uint32Array(this.memory.buffer, address, count);
  }

  /** Returns whether the value is of that form. */
  private write(address: number, form: Form, value: unknown): boolean {
    if (form.kind === 'fraction') {
      new DataView(this.memory.buffer).setFloat64(address, value as number, true);
      return typeof value === 'number';
    }
    if (form.kind === 'list' || form.kind === 'cells') return this.writeArray(address, form, value);
    if (form.kind === 'nothing') return value === null || value === undefined;
    const word = this.wordFor(form, value);
    this.words[address >> 2] = word;
    return (word | 0) === word;
  }

  /** Anything that is not a 32-bit integer, if the value is not of that form. */
  private wordFor(form: Form, value: unknown): number {
    if (value === null || value === undefined) {
      if (form.kind === 'optional') return NO_NUMBER;
      return form.kind === 'whole' || form.kind === 'flag' ? Number.NaN : 0;
    }
    if (form.kind === 'record') return this.record(value, form.shape);
    if (typeof value !== 'string') return form.kind === 'optional' && value === NO_NUMBER ? Number.NaN : Number(value);
    if (!this.texts.has(value)) this.texts.set(value, this.texts.size + 1);
    return this.texts.get(value) as number;
  }

  private writeArray(address: number, form: Extract<Form, { kind: 'list' | 'cells' }>, value: unknown): boolean {
    let [start, fits] = [0, value === null || value === undefined];
    if (form.kind === 'cells' && ArrayBuffer.isView(value)) {
      // Asking a small array for its buffer is slow, and many are empty.
      start = value.byteLength === 0 ? this.top : this.buffer(value.buffer) + value.byteOffset;
      fits = value instanceof CELLS[form.cell];
    } else if (form.kind === 'list' && Array.isArray(value)) {
      const bytes = bytesOf(form.of);
      start = this.reserve(bytes * value.length);
      fits = true;
      for (let index = 0; index < value.length && fits; index++)
        fits = this.write(start + index * bytes, form.of, value[index]);
    }
    this.words[address >> 2] = start;
    this.words[(address >> 2) + 1] = start === 0 ? 0 : (value as ArrayLike<unknown>).length;
    return fits;
  }

  private record(object: object, shape: number): number {
    const first = this.firstCopies.get(object);
    if (first?.shape === shape) return first.address;
    // Two copies of what can change would drift apart.
    if (first && Object.getPrototypeOf(object) !== Object.prototype)
      throw new Unfit(`a ${object.constructor.name} is held as two types`);
    const known = first?.others?.get(shape);
    if (known !== undefined) return known;
    // Even an object with no members needs an address of its own.
    const address = this.placeByRecord(object, shape) ?? this.reserve(Math.max(1, this.manifest.shapes[shape].bytes));
    if (first) first.others = (first.others ?? new Map<number, number>()).set(shape, address);
    else this.firstCopies.set(object, { shape, address, others: null });
    this.waiting.push({ object, shape, address });
    return address;
  }

  /**
   * Objects whose records are parts of one buffer go in a room just before it, each as far from its own record.
   * That distance can be made a constant, which spares a load on the way to every cell.
   */
  private placeByRecord(object: object, shape: number): number | null {
    const member = this.records[shape];
    const record: unknown = member && Reflect.get(object, member.name);
    if (!(record instanceof Int32Array)) return null;
    const { buffer, byteOffset: from, byteLength } = record;
    if (!this.buffers.has(buffer)) {
      this.rooms.set(buffer, { start: this.reserve(alignedTo(Room.Step, buffer.byteLength) + Room.Skew), taken: [] });
      this.buffer(buffer);
    }
    const room = this.rooms.get(buffer);
    const to = from + this.manifest.shapes[shape].bytes;
    if (!room || byteLength === buffer.byteLength || to > from + byteLength) return null;
    if (room.taken.some(([start, end]) => from < end && to > start)) return null;
    room.taken.push([from, to]);
    return room.start + from;
  }

  /** Views of one buffer go on sharing it. */
  private buffer(buffer: ArrayBufferLike): number {
    const known = this.buffers.get(buffer);
    if (known !== undefined) return known;
    const address = this.reserve(buffer.byteLength);
    this.octets.set(new Uint8Array(buffer), address);
    this.buffers.set(buffer, address);
    return address;
  }

  private reserve(bytes: number): number {
    const address = this.top;
    if (address + bytes >= 2 ** 30) throw new Unfit('it needs too much memory');
    this.top = alignedTo(8, address + bytes);
    if (this.top > this.octets.length) {
      this.memory.grow(Math.ceil(Math.max(this.top - this.octets.length, this.top / 2) / PAGE_BYTES));
      this.words = new Int32Array(this.memory.buffer);
      this.octets = new Uint8Array(this.memory.buffer);
    }
    return address;
  }
}

function isTooShort({ leastLength }: Member, value: unknown): boolean {
  return leastLength > 0 && !(value !== null && (value as ArrayLike<unknown>).length >= leastLength);
}
