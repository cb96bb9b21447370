import type { Data } from '../../scenario/data.js';
import type { Blocks } from '../edits/blocks.js';
import type { Edit } from '../edits/paths.js';
import type { Subject } from '../engine/subject.js';
import type { Forecast } from '../engine/use-forecast.js';
import type { Work } from '../storage/use-work.js';

/** What every panel that edits the encounter works with. */
export interface Editor {
  readonly scenario: Data;
  readonly subject: Subject;
  readonly forecast: Forecast;
  readonly blocks: Blocks;
  readonly work: Work;
  edit(change: Edit): void;
  /** Tells the user something once. */
  say(lines: readonly string[]): void;
}

const SIDE_COLOURS = 6;

export function sideClass(index: number): string {
  return `${index === 0 ? 'friend' : 'foe'} side${index % SIDE_COLOURS}`;
}

/** "FI" for a fighter, "O2" for the second orc, and "GS" for a goblin sniper. */
export function initialsOf(name: string, copy?: number): string {
  const [first = [], second = []] = name.split(/[\s_]+/).map((word) => [...word]);
  const initial = first[0]?.toUpperCase() ?? '';
  if (copy !== undefined) return `${initial}${copy + 1}`;
  return initial + (second[0] ?? first[1] ?? '').toUpperCase();
}
