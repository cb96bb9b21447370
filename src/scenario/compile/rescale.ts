import type { Pack } from '../../packs/pack.js';
import type { Data } from '../data.js';
import { fault, type KeyPath } from '../problem.js';

export function refuseForeign(base: Pack, { edition }: Data, at: KeyPath): void {
  if (edition != null && String(edition).trim().toLowerCase() !== base.name)
    fault([...at, 'edition'], `is ${edition}, whose numbers mean something else under ${base.name}`);
}

export function converted(_base: Pack, _name: string, _block: Data, at: KeyPath, _notes: Set<string>): Data {
  fault([...at, 'convert'], 'is not played by this release');
}

export function rescaled(
  _base: Pack,
  _name: string,
  _block: Data,
  _change: object,
  at: KeyPath,
  _notes: Set<string>,
): Data {
  fault([...at, 'level_offset'], 'rescales a stock creature, so it needs "use"');
}
