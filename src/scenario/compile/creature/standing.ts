import { fixed } from '../../../engine/dice/expression.js';
import type { Effect } from '../../../engine/program/power.js';
import type { KeyPath } from '../../problem.js';
import type { StatBlock } from '../../schema/creature.js';
import type { Context } from '../context.js';
import { compileEffects } from '../effects/effects.js';

type Circumstance = keyof StatBlock['circumstance'];

export function circumstanceOn({ rules }: Context, block: StatBlock, key: Circumstance): number {
  const { enabled, usual } = rules.modifier.circumstance;
  const ruling = enabled ? (block.circumstance[key] ?? 0) : 0;
  return typeof ruling === 'number' ? ruling : ruling === 'favourable' ? usual : -usual;
}

/** The modifiers that a creature has from the start, on top of its typed numbers. */
export function standingEffects(context: Context, block: StatBlock, at: KeyPath): Effect[] {
  const named = Object.entries(block.modifiers).flatMap(([label, { bonus_type, ...modifier }]) =>
    compileEffects(
      context,
      { label, attacks: [] },
      [{ modifier, until: 'encounter', ...(bonus_type && { bonus_type }) }],
      [...at, 'modifiers', label],
    ),
  );
  const keys = (Object.keys(block.circumstance) as Circumstance[]).filter(
    (key) => key !== 'checks' && circumstanceOn(context, block, key) !== 0,
  );
  if (keys.length === 0) return named;
  const modifier = Object.fromEntries(keys.map((key) => [key, fixed(circumstanceOn(context, block, key))]));
  const owner = { label: 'circumstances', attacks: [], rule: 'modifier.circumstance' };
  return [
    ...named,
    ...compileEffects(
      context,
      owner,
      [{ modifier, until: 'encounter', bonus_type: 'circumstance' }],
      [...at, 'circumstance'],
    ),
  ];
}
