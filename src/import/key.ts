import { LIMITS } from '../scenario/limits.js';

/** Room for the number that tells namesakes apart. */
const KEY_LENGTH = LIMITS.nameLength - 5;

/** "Vrock (Demon)" is vrock_demon. */
export function keyOf(name: string): string {
  const key = name
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+|['’]/giu, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '_')
    .slice(0, KEY_LENGTH)
    .replace(/^_|_$/g, '');
  return /^\d*$/.test(key) ? `creature${key && `_${key}`}` : key;
}
