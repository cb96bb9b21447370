// Wherever the module reads a property, it does so in a block that starts by pushing and dropping a mark. Overwriting
// those eight bytes with a constant and a branch skips the read, and V8 then leaves out all that the constant rules out.

enum Opcode {
  Nop = 0x01,
  Block = 0x02,
  Branch = 0x0c,
  Drop = 0x1a,
  Constant = 0x41,
  WholeResult = 0x7f,
}

/** A mark is this, with a key in its low 21 bits: the first three of its five bytes. */
const MARK = 0x5b600000;
const OPENING = [Opcode.Block, Opcode.WholeResult, Opcode.Constant];
const CLOSING = [...fiveBytesOf(MARK).slice(3), Opcode.Drop, Opcode.Nop];

const OWN_ADDRESS = (1 << 12) - 4;

/** Names one word of every object of a shape. */
export function keyOf(shape: number, offset: number): number {
  if (shape >= 1 << 11 || offset >= OWN_ADDRESS) throw new Error('there are too many types or properties to mark');
  return (shape << 10) | (offset >> 2);
}

/** Names the address of every object of a shape, which is a constant where there is only one. */
export function keyOfAddress(shape: number): number {
  return keyOf(shape, 0) | (OWN_ADDRESS >> 2);
}

/** In the text format. `read` must have no side effects. */
export function siteOf(key: number, read: string): string {
  return `block (result i32) i32.const ${MARK | key} drop nop ${read} end`;
}

/** Where the mark of each site starts. */
export function sitesIn(bytes: Uint8Array): number[] {
  const sites: number[] = [];
  for (let at = bytes.indexOf(CLOSING[0]); at >= 0; at = bytes.indexOf(CLOSING[0], at + 1)) {
    const isSite =
      CLOSING.every((byte, index) => bytes[at + index] === byte) &&
      OPENING.every((byte, index) => bytes[at - 6 + index] === byte);
    if (isSite) sites.push(at - 4);
  }
  return sites;
}

/** A copy of a module in which some words are constants. */
export function withConstants(module: Uint8Array, constantAt: (key: number) => number | null): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(module);
  for (const at of sitesIn(bytes)) {
    const value = constantAt((bytes[at + 1] & 127) | ((bytes[at + 2] & 127) << 7) | ((bytes[at + 3] & 127) << 14));
    if (value !== null) bytes.set([Opcode.Constant, ...fiveBytesOf(value), Opcode.Branch, 0], at);
  }
  return bytes;
}

/** Signed LEB128, at its longest. */
function fiveBytesOf(value: number): number[] {
  return [0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 127) | (shift < 28 ? 128 : 0));
}
