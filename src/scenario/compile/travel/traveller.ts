import type { Sheet } from '../../../engine/program/program.js';
import type { Data } from '../../data.js';
import { auditBlock } from '../../lint/audit.js';
import { noteUnused } from '../../lint/keys.js';
import type { KeyPath } from '../../problem.js';
import type { TraitSpec } from '../../schema/abilities.js';
import type { StatBlock } from '../../schema/creature.js';
import type { Context } from '../context.js';
import { compileSheet } from '../creature/sheet.js';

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

export function compileTraveller(
  context: Context,
  { name, written, block, at, reason, mayTakeBigBlows }: Idler,
): Sheet {
  const traits = Object.entries(block.traits).filter(([, trait]) => bearsOnAnIdler(trait));
  for (const key of FOR_FIGHTS)
    if (written[key] != null && (key !== 'traits' || traits.length === 0))
      noteUnused(context.notes, [...at, key], reason);
  // What a stock creature cannot do in a fight has no bearing here.
  const idle = {
    ...block,
    attacks: {},
    powers: {},
    traits: Object.fromEntries(traits),
    auras: {},
    unmodelled: block.use ? [] : block.unmodelled,
  };
  auditBlock(context, name, idle, at, mayTakeBigBlows);
  return { ...compileSheet(context, idle, at, {}, []), name };
}

/** It answers harm or helps a save, and needs none of the creature's attacks or summons. */
function bearsOnAnIdler({ when, saves, fort, save_roll, effects = [], for_rider }: TraitSpec): boolean {
  const answers =
    ['fall', 'would_take', 'would_fail_save'].includes(when) || (saves ?? fort ?? save_roll) !== undefined;
  return answers && !for_rider && !effects.some((one) => (one.attack ?? one.recharge ?? one.summon) !== undefined);
}
