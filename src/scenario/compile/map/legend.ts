import { type Dice, NO_DICE } from '../../../engine/dice/expression.js';
import { improvisedDc } from '../../../engine/rules/attack/improvise.js';
import type { KeyPath } from '../../problem.js';
import { DAMAGE_COLUMNS, DIFFICULTIES, type HarmSpec, type LegendEntry } from '../../schema/map.js';
import { type Context, needRule } from '../context.js';

/** One entry of the legend, with what it needs to be compiled. */
export interface Entry {
  readonly context: Context;
  readonly entry: LegendEntry;
  readonly at: KeyPath;
  /** For improvised DCs and damage. */
  readonly level: number;
  /** Where its character is on the map. */
  readonly squares: readonly number[];
}

/** Whether crossing it takes a check. */
export function isChallenging({ terrain }: LegendEntry): boolean {
  return terrain === 'ice' || terrain === 'mud' || terrain === 'water';
}

/** Whether it names a DC or a damage column, which a level turns into numbers. */
export function isImprovised({ dc, climb_dc, hazard, trap, stunt }: LegendEntry): boolean {
  return [dc, climb_dc, stunt?.dc, hazard?.damage, trap?.damage, stunt?.damage].some((one) => typeof one === 'string');
}

export function dcOf(
  { context, level }: Entry,
  written: NonNullable<LegendEntry['dc']>,
  isSkill: boolean,
  at: KeyPath,
): number {
  if (typeof written === 'number') return written;
  if (!context.plays('improvise.check', at)) return 0;
  return improvisedDc(context.rules, level, DIFFICULTIES.indexOf(written), isSkill);
}

export function damageOf({ context, level }: Entry, written: HarmSpec['damage'], at: KeyPath): Dice | undefined {
  if (typeof written !== 'string') return written;
  const { table } = context.rules.improvise.damage;
  if (!context.plays('improvise.damage', [...at, 'damage'])) return NO_DICE;
  needRule(table.length > 0, 'improvise.damage', [...at, 'damage']);
  return table[Math.min(table.length, Math.ceil(level / 3)) - 1][DAMAGE_COLUMNS.indexOf(written)];
}
