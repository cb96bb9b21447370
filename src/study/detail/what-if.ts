import type { Key } from '../../engine/dice/keyed.js';
import { isPrincipal, Nobody, type Program, type Sheet } from '../../engine/program/program.js';
import type { Estimate } from '../result.js';
import { wilson } from '../statistics/intervals.js';
import { type Contribution, kindOf } from './contributions.js';
import { type Ending, quietPlayer } from './examples.js';
import { RunningMean } from './running-mean.js';

/** The share of their hit points that the enemies keep when they are weakened. */
const WEAKENED = 0.75;

/** One way to soften a fight, played on the sample's own dice. */
export interface WhatIf {
  /** The enemy left out, with its mount; or null where all lose a quarter of their hit points. */
  readonly without: { readonly kind: string; readonly isOneOfSeveral: boolean } | null;
  readonly anyDeath: Estimate;
  /** Against the fight as it is, paired trial by trial. */
  readonly change: Estimate;
}

/** Tries the fight without its most harmful enemy, without its least harmful one, and with weaker enemies. */
export function whatIfs(
  program: Program,
  seed: Key,
  endings: readonly Ending[],
  contributions: readonly Contribution[],
): WhatIf[] {
  const enemies = program.sheets.filter((sheet) => sheet.side !== 0 && isPrincipal(sheet));
  const alike = (sheet: Sheet): Sheet[] =>
    enemies.filter((other) => other.side === sheet.side && kindOf(other) === kindOf(sheet));
  const harm = (sheet: Sheet): number =>
    contributions
      .filter(({ owner, side }) => side === sheet.side && owner === kindOf(sheet))
      .reduce((sum, { damage }) => sum + damage.value, 0) / alike(sheet).length;
  const spare = enemies
    .filter((sheet) => alike(sheet).at(-1) === sheet && !sheet.isAtStake)
    .filter((sheet) => enemies.some((other) => other !== sheet && other.side === sheet.side))
    .sort((one, other) => harm(other) - harm(one));
  const removals = [...new Set([...spare.slice(0, 1), ...spare.slice(-1)])].map((sheet) => ({
    without: { kind: kindOf(sheet), isOneOfSeveral: alike(sheet).length > 1 },
    ...measure(without(program, sheet), seed, endings),
  }));
  const canWeaken = enemies.some(({ hp }) => weakened(hp) < hp);
  return [...removals, ...(canWeaken ? [{ without: null, ...measure(weaken(program), seed, endings) }] : [])];
}

function measure(program: Program, seed: Key, endings: readonly Ending[]): Omit<WhatIf, 'without'> {
  const play = quietPlayer({ kind: 'encounter', program }, seed);
  const change = new RunningMean();
  let fatal = 0;
  for (const { trial, deaths } of endings) {
    const isFatal = Math.sign(play(trial).deaths);
    fatal += isFatal;
    change.add(isFatal - Math.sign(deaths));
    change.endFight();
  }
  return { anyDeath: wilson(fatal, endings.length), change: change.over(endings.length, -1, 1) };
}

/** Dice go by name, so everyone else keeps theirs. */
function without(program: Program, gone: Sheet): Program {
  const { sheets } = program;
  const leaves = (index: number): boolean => sheets[index] === gone || index === gone.partner;
  const kept = sheets.filter(
    ({ summoner }, index) => !leaves(index) && (summoner === Nobody.Index || !leaves(summoner)),
  );
  const renumbered = (index: number): number => (index === Nobody.Index ? index : kept.indexOf(sheets[index]));
  return {
    ...program,
    sheets: kept.map((sheet) => ({
      ...sheet,
      partner: renumbered(sheet.partner),
      summoner: renumbered(sheet.summoner),
    })),
  };
}

function weakened(hp: number): number {
  return Math.ceil(hp * WEAKENED);
}

function weaken(program: Program): Program {
  const sheets = program.sheets.map((sheet) =>
    sheet.side === 0 ? sheet : { ...sheet, hp: weakened(sheet.hp), startHp: weakened(sheet.startHp) },
  );
  return { ...program, sheets };
}
