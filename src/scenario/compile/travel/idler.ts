import type { Sheet } from '../../../model/program.js';
import type { Data } from '../../data.js';
import type { KeyPath } from '../../problem.js';
import type { StatBlock } from '../../schema/creature.js';
import { auditBlock } from '../audit.js';
import type { Context } from '../context.js';
import { noteIdle } from '../idle.js';
import { compileSheet } from '../sheet.js';

const FOR_FIGHTS = [
  'attacks',
  'powers',
  'traits',
  'auras',
  'tactics',
  'fly',
  'swim',
  'climb',
  'aquatic',
  'breathes_water',
];

/** A creature that is in no fight: it falls, lies hurt or travels. */
export interface Idler {
  readonly name: string;
  readonly written: Data;
  readonly block: StatBlock;
  readonly at: KeyPath;
  /** Why the keys for fights do nothing. */
  readonly reason: string;
  readonly mayTakeBigBlows: boolean;
}

export function compileIdler(context: Context, { name, written, block, at, reason, mayTakeBigBlows }: Idler): Sheet {
  for (const key of FOR_FIGHTS) if (written[key] != null) noteIdle(context.notes, [...at, key], reason);
  // What a stock creature cannot do in a fight has no bearing here.
  const idle = {
    ...block,
    attacks: {},
    powers: {},
    traits: {},
    auras: {},
    unmodelled: block.use ? [] : block.unmodelled,
  };
  auditBlock(context, name, idle, at, mayTakeBigBlows);
  return { ...compileSheet(context, idle, at, {}, []), name };
}
