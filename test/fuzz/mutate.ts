// Ways to spoil a good input. `below(n)` gives a seeded whole number under n.

export const pick = (below, list) => list[below(list.length)];

const NUMBERS = [
  '0',
  '1',
  '-1',
  '2',
  '00',
  '16',
  '199',
  '201',
  '1001',
  '100001',
  '2147483648',
  '1e9',
  '0.5',
  '9'.repeat(30),
];
const NAMES = ['__proto__', 'constructor', 'prototype', 'toString', 'hasOwnProperty', 'length', 'NaN', 'null'];
const MARKS = [
  ...'\n\t ()[]{}<>|,;:."\'*&!#%@+-/\\$=~d×—½\u00a0\u0000\ud800😀İ',
  '\r\n',
  '..',
  '$&',
  '&#99999999;',
  '**',
  ', ',
  '. ',
];
const ODD_TEXTS = [...NUMBERS, ...NAMES, ...MARKS];

/** Up to four slips of typing, pasting and cutting. `samples` lend pieces of other good inputs. */
export function spoilText(below, samples) {
  let text = pick(below, samples);
  for (let slips = 1 + below(4); slips > 0; slips--) text = slip(below, text, samples);
  return text;
}

function slip(below, text, samples) {
  const at = below(text.length + 1);
  const end = at + below(below(4) === 0 ? 200 : 8);
  const put = (piece, to = at) => text.slice(0, at) + piece + text.slice(to);
  const replaced = (pattern, piece) => text.slice(0, at) + text.slice(at).replace(pattern, () => piece);
  const other = pick(below, samples);
  const from = below(other.length + 1);
  switch (below(10)) {
    case 0:
      return put('', end);
    case 1:
      return put(pick(below, ODD_TEXTS));
    case 2:
    case 3:
      return replaced(/\d+/, pick(below, NUMBERS));
    case 4:
      return replaced(/\p{L}+/u, pick(below, NAMES));
    case 5:
      return replaced(/\p{L}+/u, /\p{L}*/u.exec(other.slice(from))[0]);
    case 6:
      return put(other.slice(from, from + below(120)));
    case 7:
      return replaced(/\n.*/, below(2) === 0 ? '' : (/\n.*/.exec(other.slice(from))?.[0] ?? ''));
    case 8:
      // A long run of one piece is what makes a pattern backtrack.
      return put(text.slice(at, Math.min(end, at + 20)).repeat(below(30) === 0 ? 1000 : 2 + below(30)));
    default:
      return below(4) === 0 ? text.slice(0, at) : put(text.slice(at, end).toUpperCase(), end);
  }
}

const ODD_VALUES = [null, true, false, '', [], {}, [[]], 0, 1, -1, 2, 3, 5, 0.5, 199, 1000, 100_000, 1e300, ...NAMES];

function slotsIn(node) {
  if (typeof node !== 'object' || node === null) return [];
  return Object.keys(node).flatMap((key) => [{ node, key }, ...slotsIn(node[key])]);
}

/** The same for parsed data, so that more inputs get past the syntax. */
export function spoilData(below, samples) {
  const data = structuredClone(pick(below, samples));
  for (let slips = 1 + below(3); slips > 0; slips--) {
    const slots = slotsIn(data);
    if (slots.length === 0) break;
    const { node, key } = pick(below, slots);
    const loan = pick(below, slotsIn(pick(below, samples)));
    const value = node[key];
    const choice = below(8);
    if (choice === 0) Array.isArray(node) ? node.splice(key, 1) : delete node[key];
    else if (choice === 1) node[key] = structuredClone(pick(below, ODD_VALUES));
    else if (choice === 2) node[Array.isArray(node) ? node.length : loan.key] = structuredClone(loan.node[loan.key]);
    else if (choice === 3 && !Array.isArray(node)) {
      delete node[key];
      Object.defineProperty(node, pick(below, NAMES), { value, enumerable: true, writable: true, configurable: true });
    } else if (typeof value === 'number')
      node[key] = pick(below, [0, 1, value + 1, value - 1, -value, value * 10, 1000]);
    else if (typeof value === 'string') node[key] = slip(below, value, [value]);
    else if (typeof value === 'boolean') node[key] = !value;
  }
  return data;
}
