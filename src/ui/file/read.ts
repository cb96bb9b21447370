import { type Data, isMap } from '../../scenario/data.js';
import { Source } from '../../scenario/load/source.js';
import { unlessRefused } from '../../study/refusal.js';

/** What messages call the text that the page holds. */
export const FILE_NAME = 'encounter';

/** The keys of a scenario file, or null if it is not a map of them. Planning it says why. */
export function readData(text: string): Data | null {
  const data = unlessRefused(() => new Source(FILE_NAME, text).data);
  return isMap(data) ? data : null;
}

/** Order counts: it settles ties in initiative, and which side is reported on. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function titleOf(data: Data | null): string {
  return typeof data?.name === 'string' && data.name.trim() !== '' ? data.name : 'Untitled encounter';
}

/** The name that Save gives the file. */
export function fileNameOf(data: Data | null): string {
  const words = (typeof data?.name === 'string' ? data.name : '').toLowerCase().replace(/['’]/g, '');
  return `${
    words
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? FILE_NAME
  }.yaml`;
}
