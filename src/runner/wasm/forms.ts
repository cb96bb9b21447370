/** The typed arrays that the rules use. */
export const CELLS = { Int8Array, Uint8Array, Int16Array, Int32Array, Float64Array };
export type Cell = keyof typeof CELLS;

/** How a value of the rules is held in WebAssembly. */
export type Form =
  /** A signed 32-bit integer, a boolean, or a double. */
  | { readonly kind: 'whole' | 'flag' | 'fraction' }
  /** A whole number or a flag, or else NO_NUMBER. */
  | { readonly kind: 'optional' }
  /** A string's number, from 1. A word is one of a fixed set; a text may be anything. */
  | { readonly kind: 'word' | 'text' }
  /** Null, undefined or void. It takes no room. */
  | { readonly kind: 'nothing' }
  /** An object's address. */
  | { readonly kind: 'record'; readonly shape: number }
  /** These two are an address and a length. */
  | { readonly kind: 'list'; readonly of: Form }
  | { readonly kind: 'cells'; readonly cell: Cell };

/** Null, in place of a number. In place of anything else it is 0. */
export const NO_NUMBER = -0x80000000;

export interface Member {
  readonly name: string;
  readonly offset: number;
  readonly form: Form;
  /** Accessors read a typed array this far without looking at its length. */
  leastLength: number;
  /** Whether the compiled code ever assigns to it. */
  isChanged: boolean;
}

/** The properties of a type that the compiled rules touch. */
export interface Shape {
  readonly name: string;
  readonly members: Member[];
  bytes: number;
}

/** What a module needs to be told about its memory. Shape 0 is that of the object whose method it exports. */
export interface Manifest {
  readonly shapes: readonly Shape[];
  /** The strings that the code names, from number 1. */
  readonly words: readonly string[];
  /** The first byte after its own tables. */
  readonly heapStart: number;
}

/** The typed array whose cells a shape's accessors name, if it has one. */
export function recordOf({ members }: Shape): Member | undefined {
  return members.find(({ leastLength }) => leastLength > 0);
}

export function bytesOf({ kind }: Form): number {
  if (kind === 'nothing') return 0;
  return kind === 'fraction' || kind === 'list' || kind === 'cells' ? 8 : 4;
}

/** `bytes` is a power of two. */
export function alignedTo(bytes: number, address: number): number {
  return (address + bytes - 1) & -bytes;
}
