import { bytesOf, CELLS, type Cell, type Form, type Member } from '../../src/runner/wasm/forms.js';
import { keyOf, siteOf } from '../../src/runner/wasm/sites.js';
import { exactly } from './arithmetic.js';
import {
  addressOf,
  after,
  between,
  computed,
  effectsOf,
  FRACTION,
  isArray,
  MOST,
  NOTHING,
  trapIf,
  type Value,
  WHOLE,
  widened,
  wrapped,
} from './value.js';

/** Reads a value of this form from an address on the stack. */
function load(form: Form, address: string, offset = 0): Value {
  if (!isArray(form))
    return computed(form, `${address} ${form.kind === 'fraction' ? 'f64' : 'i32'}.load offset=${offset}`);
  const [first, second] = [`i32.load offset=${offset}`, `i32.load offset=${offset + 4}`];
  return {
    ...computed(form, `${address} local.tee $a ${first} local.get $a ${second}`),
    address: `${address} ${first}`,
    length: `${address} ${second}`,
  };
}

/** Each word is read at a site, where a constant can later take its place. */
export function loadMember(owner: Value, shape: number, { form, offset }: Member): Value {
  const isPure = owner.isStable || owner.isPure;
  if (form.kind === 'nothing') return after(isPure ? '' : effectsOf(owner), NOTHING);
  if (form.kind === 'fraction') return load(form, owner.code, offset);
  const wordAt = (at: number): string =>
    siteOf(keyOf(shape, at), `${isPure ? owner.code : 'local.get $a'} i32.load offset=${at}`);
  const parts = isArray(form) ? { address: wordAt(offset), length: wordAt(offset + 4) } : null;
  const value = { ...computed(form, parts ? `${parts.address} ${parts.length}` : wordAt(offset)), ...parts, isPure };
  return isPure ? value : after(`${owner.code} local.set $a`, value);
}

export function store(address: string, offset: number, value: Value): string {
  if (isArray(value.form)) throw new Error('replacing an array cannot be compiled');
  return `${address} ${value.code} ${value.form.kind === 'fraction' ? 'f64' : 'i32'}.store offset=${offset}`;
}

const ACCESS: Readonly<
  Record<Cell, { readonly load: string; readonly store: string; readonly range?: [number, number] }>
> = {
  Int8Array: { load: 'i32.load8_s', store: 'i32.store8', range: [-128, 127] },
  Uint8Array: { load: 'i32.load8_u', store: 'i32.store8', range: [0, 255] },
  Int16Array: { load: 'i32.load16_s', store: 'i32.store16', range: [-32768, 32767] },
  Int32Array: { load: 'i32.load', store: 'i32.store' },
  Float64Array: { load: 'f64.load', store: 'f64.store' },
};

export function elementBytes(form: Form): number {
  if (form.kind === 'list') return bytesOf(form.of);
  if (form.kind === 'cells') return CELLS[form.cell].BYTES_PER_ELEMENT;
  throw new Error(`a ${form.kind} has no elements`);
}

export function lengthOf(array: Value): Value {
  // No memory holds more.
  return between(0, MOST >> 1, array.length ?? `${array.code} local.set $a drop local.get $a`);
}

/** The address of an element. An index outside the array, which in JavaScript would give undefined, traps. */
export function elementAddress(array: Value, index: Value): string {
  const checked = index.long
    ? `i64.extend_i32_u ${index.long.code} ${trapIf('local.tee $wide i64.le_u')} local.get $wide i32.wrap_i64`
    : `${exactly(index)} ${trapIf('local.tee $a i32.le_u')} local.get $a`;
  return `${array.code} ${checked} i32.const ${elementBytes(array.form)} i32.mul i32.add`;
}

/** The address just beyond a stable array. */
export function endOf(array: Value): string {
  return `${addressOf(array)} ${lengthOf(array).code} i32.const ${elementBytes(array.form)} i32.mul i32.add`;
}

export function loadElement(form: Form, address: string, offset = 0): Value {
  if (form.kind === 'list') return load(form.of, address, offset);
  if (form.kind !== 'cells') throw new Error(`a ${form.kind} has no elements`);
  const { load: instruction, range } = ACCESS[form.cell];
  const code = `${address} ${instruction} offset=${offset}`;
  return range ? between(...range, code) : computed(form.cell === 'Float64Array' ? FRACTION : WHOLE, code);
}

export function storeElement(form: Form, address: string, offset: number, value: Value): string {
  if (form.kind !== 'cells') throw new Error('only typed arrays can be changed');
  const code = form.cell === 'Float64Array' ? widened(value) : wrapped(value);
  return `${address} ${code} ${ACCESS[form.cell].store} offset=${offset}`;
}
