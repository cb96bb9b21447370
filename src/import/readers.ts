import { BLOCKS_35 } from './blocks35/reader.js';
import { POWERS_4E } from './powers4e/reader.js';
import type { Reader } from './reader.js';
import { ROSTER_READER } from './roster/reader.js';
import { UVTT_READER } from './uvtt/reader.js';
import { XML_READER } from './xml/reader.js';

/** The first that recognises a text reads it, so the least particular comes last. */
export const READERS: readonly Reader[] = [XML_READER, UVTT_READER, BLOCKS_35, POWERS_4E, ROSTER_READER];
