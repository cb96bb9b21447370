import { DiceError } from '../../engine/dice/expression.js';
import type { Data } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { refuseManyBlocks } from '../limits.js';
import type { ReadCreature, Reader, Reading, Skipped } from '../reader.js';
import { creatureOf } from './creature.js';
import { tagKinds } from './kin.js';
import type { Block, Found } from './layout/block.js';
import { findHeroes, holdsHeroes } from './layout/hero-text.js';
import { linesOf } from './layout/lines.js';
import { findRows, isMonsterSheet } from './layout/monster-sheet.js';
import { findMonsters, holdsMonsters } from './layout/monster-text.js';
import { faultInStatistics } from './statistics/statistics.js';

const MAX_ENTRIES = 2 * LIMITS.abilities;
/** A level, a Fortitude or a hero's recoveries, through any markup. It spares other texts the slow search. */
const SIGN_OF_A_BLOCK = /(?:l(?:evel|vl?)|fort(?:itude)?|recoveries)(?:[^a-z\d<&]|<[^<>]{0,300}>|&#?\w{1,6};){0,40}\d/i;

export const POWERS_4E: Reader = {
  format: '4e-style stat blocks',
  recognises(text: string): boolean {
    if (isMonsterSheet(text)) return true;
    if (!SIGN_OF_A_BLOCK.test(text)) return false;
    const lines = linesOf(text);
    return holdsMonsters(lines) || holdsHeroes(lines);
  },
  read(text: string, file: string): Reading {
    const found = isMonsterSheet(text) ? findRows(text, file) : findInText(text);
    refuseManyBlocks(file, found.blocks.length);
    const creatures: ReadCreature[] = [];
    const pairs: [Block, Data][] = [];
    const skipped: Skipped[] = [...found.skipped];
    for (const block of found.blocks) {
      const read = creatureOrFault(block, found.blocks);
      if (typeof read === 'string') skipped.push({ name: block.name, line: block.line, reason: read });
      else {
        creatures.push(read);
        pairs.push([block, read.creature]);
      }
    }
    tagKinds(pairs);
    return { creatures, skipped: skipped.sort((one, other) => (one.line ?? 0) - (other.line ?? 0)) };
  },
};

function findInText(text: string): Found {
  const lines = linesOf(text);
  const heroes = findHeroes(lines);
  const monsters = findMonsters(lines, heroes.taken);
  return { blocks: [...heroes.blocks, ...monsters.blocks], skipped: [...heroes.skipped, ...monsters.skipped] };
}

function creatureOrFault(block: Block, all: readonly Block[]): ReadCreature | string {
  if (block.name.length > LIMITS.nameLength) return `has a name over the limit of ${LIMITS.nameLength} characters`;
  if (block.entries.length > MAX_ENTRIES) return `is over the limit of ${MAX_ENTRIES} powers and traits`;
  try {
    const fault = faultInStatistics(block.fields);
    if (fault === undefined) return creatureOf(block, all);
    return block.lastLine === undefined ? fault : `${fault} in lines ${block.line} to ${block.lastLine}`;
  } catch (error) {
    if (error instanceof DiceError) return error.message;
    throw error;
  }
}
