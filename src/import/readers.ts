import type { Reader } from './reader.js';

/** The first that recognises a text reads it, so the least particular comes last. */
export const READERS: readonly Reader[] = [];
