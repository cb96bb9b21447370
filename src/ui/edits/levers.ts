import { counted, listed } from '../../report/words.js';
import type { Data } from '../../scenario/data.js';
import type { CreatureSpec } from '../../scenario/schema/creature.js';
import { type Edit, numberAt } from './paths.js';
import {
  countOf,
  setCount,
  setLevel,
  setStat,
  sidesOf,
  stockLevelOf,
  troopKey,
  troopsIn,
  type WrittenTroop,
} from './troops.js';

/** One thing that a DM could change about the enemy, with its settings from the gentlest to the harshest. */
export interface Lever {
  readonly name: string;
  readonly settings: readonly Setting[];
}

export interface Setting {
  readonly words: string;
  readonly edit: Edit;
}

type Foe = WrittenTroop & { readonly block: CreatureSpec; readonly stockLevel: number | undefined };

const MOST_COUNTED = 3;
const LEVELS_EITHER_WAY = 6;
const HP_PERCENTS = [30, 40, 50, 60, 70, 80, 90, 100, 110, 125, 150, 175, 200];

const range = (low: number, high: number): number[] => Array.from({ length: high - low + 1 }, (_, at) => low + at);
const all =
  (edits: readonly Edit[]): Edit =>
  (scenario) =>
    edits.reduce((data, edit) => edit(data), scenario);

export function leversOf(scenario: Data, blocks: Readonly<Record<string, CreatureSpec>>): Lever[] {
  const foes = troopsIn(scenario, sidesOf(scenario).slice(1))
    .map((troop) => ({ ...troop, block: blocks[troopKey(troop)], stockLevel: stockLevelOf(scenario, troop) }))
    .filter(({ block }) => block?.count > 0);
  const commonest = foes.toSorted((one, other) => other.block.count - one.block.count).slice(0, MOST_COUNTED);
  return [...commonest.map((foe) => countLever(foe, foes.length > 1)), levelLever(foes), hpLever(foes)].filter(
    ({ settings }) => settings.length > 1,
  );
}

function countLever(foe: Foe, hasCompany: boolean): Lever {
  const now = countOf(foe.written);
  const settings = range(hasCompany ? 0 : 1, now + Math.max(4, now)).map((count) => ({
    words:
      count === 0 ? `Leave out ${now === 1 ? 'the' : 'every'} ${foe.name}` : `Use ${count} × ${foe.name}, not ${now}`,
    edit: setCount(foe, count),
  }));
  return { name: `the number of ${foe.name}`, settings };
}

/** Nobody goes below level 1. A typed creature is rescaled by its offset, since its `level` is only a label. */
function levelLever(foes: readonly Foe[]): Lever {
  const levelled = foes.filter(({ block }) => block.level !== undefined);
  const levelOf = ({ stockLevel, block }: Foe): number => stockLevel ?? block.level ?? 1;
  const highest = Math.max(1, ...levelled.map(levelOf));
  const shifts = levelled.length === 0 ? [] : range(Math.max(1 - highest, -LEVELS_EITHER_WAY), LEVELS_EITHER_WAY);
  const shifted = (foe: Foe, shift: number): Edit => {
    const now = levelOf(foe);
    const level = Math.max(1, now + shift);
    if (level === now) return all([]);
    const offset = (numberAt(foe.written, ['level_offset']) ?? 0) + level - now;
    return foe.stockLevel === undefined ? setStat(foe, ['level_offset'], offset || undefined) : setLevel(foe, level);
  };
  const settings = shifts.map((shift) => ({
    words: `${shift < 0 ? 'Lower' : 'Raise'} ${named(levelled, foes)} by ${counted(Math.abs(shift), 'level')}`,
    edit: all(levelled.map((foe) => shifted(foe, shift))),
  }));
  return { name: 'their levels', settings };
}

function hpLever(foes: readonly Foe[]): Lever {
  const sturdy = foes.filter(({ block }) => block.hp > 1);
  const settings = (sturdy.length === 0 ? [] : HP_PERCENTS).map((percent) => ({
    words: `Give ${named(sturdy, foes)} ${Math.abs(percent - 100)}% ${percent < 100 ? 'fewer' : 'more'} hit points`,
    edit: all(
      (percent === 100 ? [] : sturdy).map((foe) =>
        setStat(
          foe,
          ['hp'],
          Math.max(1, Math.round(((numberAt(foe.written, ['hp']) ?? foe.block.hp) * percent) / 100)),
        ),
      ),
    ),
  }));
  return { name: 'their hit points', settings };
}

function named(some: readonly Foe[], foes: readonly Foe[]): string {
  return some.length === foes.length ? 'every foe' : `the ${listed(some.map(({ name }) => name))}`;
}
