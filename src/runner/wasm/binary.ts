// As much of WebAssembly's binary format as it takes to rewrite the functions that our own compiler makes.

export enum Op {
  Unreachable = 0x00,
  Nop = 0x01,
  Block = 0x02,
  Loop = 0x03,
  If = 0x04,
  End = 0x0b,
  Branch = 0x0c,
  BranchIf = 0x0d,
  BranchTable = 0x0e,
  Return = 0x0f,
  Call = 0x10,
  Get = 0x20,
  Set = 0x21,
  Tee = 0x22,
  Load = 0x28,
  Store = 0x36,
  LastStore = 0x3e,
  Constant = 0x41,
  LongConstant = 0x42,
  Double = 0x44,
  IsZero = 0x45,
  Equal = 0x46,
  Unequal = 0x47,
  Less = 0x48,
  Greater = 0x4a,
  AtMost = 0x4c,
  AtLeast = 0x4e,
  Add = 0x6a,
  And = 0x71,
  Or = 0x72,
  Bulk = 0xfc,
  Simd = 0xfd,
}

enum Section {
  Custom = 0,
  Types = 1,
  Functions = 3,
  Code = 10,
}

export const WORD_ALIGNMENT = 2;
const HEADER_BYTES = 8;
const MEMORY_COPY = 10;
/** Of a load, a store and the two ways to read a lane. */
const SIMD_OPERANDS: Readonly<Record<number, number>> = { 0: 2, 11: 2, 27: 1, 33: 1 };

export class Reader {
  readonly bytes: Uint8Array;
  readonly end: number;
  at: number;
  /** These three are of the instruction that was read last. The operand is its last number. */
  start = 0;
  op: Op = Op.Nop;
  operand = 0;

  constructor(bytes: Uint8Array, at: number, end: number) {
    this.bytes = bytes;
    this.end = end;
    this.at = at;
  }

  /** In LEB128. */
  number(isSigned = false): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 127) << shift;
      if (byte < 128) return isSigned && shift < 25 ? (value << (25 - shift)) >> (25 - shift) : value;
    }
  }

  list<Item>(item: () => Item): Item[] {
    return Array.from({ length: this.number() }, item);
  }

  /** Reads an instruction, unless it has reached the end. */
  next(): boolean {
    if (this.at === this.end) return false;
    this.start = this.at;
    const op: Op = this.bytes[this.at++];
    this.op = op;
    if (op === Op.Constant || op === Op.LongConstant) this.operand = this.number(true);
    else if (op === Op.Double) this.at += 8;
    else for (let count = this.operandsOf(op); count > 0; count--) this.operand = this.number();
    return true;
  }

  private operandsOf(op: Op): number {
    if (op >= Op.Load && op <= Op.LastStore) return 2;
    if (op === Op.BranchTable) return this.number() + 1;
    if (op === Op.Bulk) return this.number() === MEMORY_COPY ? 2 : 1;
    if (op === Op.Simd) return SIMD_OPERANDS[this.number()] ?? 0;
    return opens(op) || op === Op.Branch || op === Op.BranchIf || op === Op.Call || isOnLocal(op) ? 1 : 0;
  }
}

export function opens(op: Op): boolean {
  return op >= Op.Block && op <= Op.If;
}

export function isOnLocal(op: Op): boolean {
  return op >= Op.Get && op <= Op.Tee;
}

export class Writer {
  length = 0;
  /** Room that is never written takes up no memory, whereas growing leaves garbage. */
  private buffer = new Uint8Array(1 << 21);

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.length);
  }

  byte(byte: number): this {
    this.makeRoom(1);
    this.buffer[this.length++] = byte;
    return this;
  }

  /** In signed LEB128, which for a number from 0 up is also good as unsigned. */
  number(value: number): this {
    let rest = value;
    for (; rest < -64 || rest > 63; rest >>= 7) this.byte(rest | 128);
    return this.byte(rest & 127);
  }

  instruction({ bytes, start, at }: Reader): void {
    for (let index = start; index < at; index++) this.byte(bytes[index]);
  }

  append(bytes: ArrayLike<number>): this {
    this.makeRoom(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  prepend(bytes: Uint8Array): this {
    this.append(bytes)
      .buffer.copyWithin(bytes.length, 0, this.length - bytes.length)
      .set(bytes);
    return this;
  }

  sized(bytes: ArrayLike<number>): this {
    return this.number(bytes.length).append(bytes);
  }

  private makeRoom(more: number): void {
    if (this.length + more <= this.buffer.length) return;
    const { bytes } = this;
    this.buffer = new Uint8Array(2 * (this.length + more));
    this.buffer.set(bytes);
  }
}

/** A function. Its locals are types, and begin with its parameters; its instructions are from `start` to `end`. */
export interface Body {
  readonly index: number;
  readonly parameters: number;
  readonly locals: readonly number[];
  readonly results: readonly number[];
  readonly start: number;
  readonly end: number;
}

/** A function as it is being written anew. */
export interface Draft {
  readonly code: Writer;
  readonly locals: number[];
  /** In pairs: where a branch is in the code, and 1 if it is nearly always taken, or 0 if nearly never. */
  readonly hints: number[];
}

/** They are used again, since a worker makes too little garbage for its buffers ever to be collected. */
let writers: Writer[] | undefined;

function theWriters(): Writer[] {
  writers ??= Array.from({ length: 4 }, () => new Writer());
  return writers;
}

export class Binary {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly bodies: readonly Body[];
  /** Where the section of code starts and ends. */
  private readonly code: readonly [number, number];

  constructor(bytes: Uint8Array<ArrayBuffer>) {
    const reader = new Reader(bytes, HEADER_BYTES, bytes.length);
    const number = (): number => reader.number();
    const enter = (section: Section): [number, number] => {
      for (reader.at = HEADER_BYTES; ; ) {
        const [start, id, size] = [reader.at, number(), number()];
        if (id === section) return [start, reader.at + size];
        reader.at += size;
      }
    };
    enter(Section.Types);
    const types = reader.list(() => ({ tag: number(), given: reader.list(number), results: reader.list(number) }));
    enter(Section.Functions);
    const signatures = reader.list(() => types[number()]);
    this.bytes = bytes;
    this.code = enter(Section.Code);
    this.bodies = signatures.slice(0, number()).map(({ given, results }, index) => {
      const end = number() + reader.at;
      const own = reader.list(() => Array<number>(number()).fill(number())).flat();
      const body = { index, parameters: given.length, locals: [...given, ...own], results, start: reader.at, end };
      reader.at = end;
      return body;
    });
  }

  read({ start, end }: Body): Reader {
    return new Reader(this.bytes, start, end);
  }

  /** The functions that the first, which is the entry, would lead to if each were as `write` has it, with that code. */
  reachedAfter(write: (body: Body, code: Writer) => void): Map<Body, Uint8Array> {
    const [code] = theWriters();
    const reached = new Set([this.bodies[0]]);
    const written = new Map<Body, Uint8Array>();
    for (const body of reached) {
      code.length = 0;
      write(body, code);
      written.set(body, code.bytes.slice());
      for (const reader = new Reader(code.bytes, 0, code.length); reader.next(); )
        if (reader.op === Op.Call) reached.add(this.bodies[reader.operand]);
    }
    return written;
  }

  /** A copy of the module, with each function as `write` drafts it. It lasts until the next is made. */
  rewrite(write: (body: Body, draft: Draft) => void): Uint8Array<ArrayBuffer> {
    const { bytes, bodies } = this;
    const [module, hinted, head, code] = theWriters();
    module.length = hinted.length = 0;
    module.number(bodies.length);
    hinted.sized(new TextEncoder().encode('metadata.code.branch_hint')).number(bodies.length);
    let hasHints = false;
    for (const body of bodies) {
      const draft: Draft = { code, locals: [...body.locals], hints: [] };
      const { locals, hints } = draft;
      head.length = code.length = 0;
      write(body, draft);
      head.number(locals.length - body.parameters);
      for (const type of locals.slice(body.parameters)) head.number(1).byte(type);
      module
        .number(head.length + code.length)
        .append(head.bytes)
        .append(code.bytes);
      hasHints ||= hints.length > 0;
      hinted.number(body.index).number(hints.length / 2);
      for (let at = 0; at < hints.length; at += 2)
        hinted
          .number(head.length + hints[at])
          .number(1)
          .byte(hints[at + 1]);
    }
    head.length = 0;
    head.append(bytes.subarray(0, this.code[0]));
    // V8 heeds only the first such section.
    if (hasHints) head.byte(Section.Custom).sized(hinted.bytes);
    head.byte(Section.Code).number(module.length);
    module.prepend(head.bytes);
    for (const reader = new Reader(bytes, this.code[1], bytes.length); reader.at < reader.end; ) {
      const [start, id, end] = [reader.at, reader.number(), reader.number() + reader.at];
      // The names are for profiles. The manifest is large, and has been read.
      if (id !== Section.Custom || String.fromCharCode(...reader.list(() => reader.number())) === 'name')
        module.append(bytes.subarray(start, end));
      reader.at = end;
    }
    return module.bytes;
  }
}
