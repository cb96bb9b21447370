import { counted, listed } from '../../report/words.js';
import type { Data } from '../../scenario/data.js';
import type { CreatureSpec } from '../../scenario/schema/creature.js';
import type { Blocks } from './blocks.js';
import { blocksOf } from './blocks.js';
import { layersOf, packOf, withLayers } from './layers.js';
import { isAtStake } from './objective.js';
import { type Edit, inTurn, numberAt } from './paths.js';
import {
  countOf,
  setCount,
  setStat,
  shiftLevel,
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

export function leversOf(scenario: Data, blocks: Blocks): Lever[] {
  const foes = troopsIn(scenario, sidesOf(scenario).slice(1))
    .map((troop) => ({ ...troop, block: blocks[troopKey(troop)], stockLevel: stockLevelOf(scenario, troop) }))
    .filter(({ block }) => block?.count > 0);
  const commonest = foes.toSorted((one, other) => other.block.count - one.block.count).slice(0, MOST_COUNTED);
  const toughest = foes.toSorted((one, other) => other.block.hp - one.block.hp).slice(0, 1);
  return [
    ...[...new Set([...commonest, ...toughest])].map((foe) =>
      countLever(foe, foes.length > 1 && !isAtStake(scenario, foe)),
    ),
    levelLever(foes),
    hpLever(foes, blocksOf(withLayers(scenario, layersOf(scenario).filter(packOf)))),
  ].filter(({ settings }) => settings.length > 1);
}

function countLever(foe: Foe, mayGo: boolean): Lever {
  const now = countOf(foe.written);
  const settings = range(mayGo ? 0 : 1, now + Math.max(4, now)).map((count) => ({
    words:
      count === 0 ? `Leave out ${now === 1 ? 'the' : 'every'} ${foe.name}` : `Use ${count} × ${foe.name}, not ${now}`,
    edit: setCount(foe, count),
  }));
  return { name: `the number of ${foe.name}`, settings };
}

/** Nobody goes below level 1. */
function levelLever(foes: readonly Foe[]): Lever {
  const levelled = foes.filter(({ block }) => block.level !== undefined);
  const levelOf = ({ stockLevel, block }: Foe): number => stockLevel ?? block.level ?? 1;
  const highest = Math.max(1, ...levelled.map(levelOf));
  const shifts = levelled.length === 0 ? [] : range(Math.max(1 - highest, -LEVELS_EITHER_WAY), LEVELS_EITHER_WAY);
  const settings = shifts.map((shift) => ({
    words: `${shift < 0 ? 'Lower' : 'Raise'} ${named(levelled, foes)} by ${counted(Math.abs(shift), 'level')}`,
    edit: inTurn(...levelled.map((foe) => shiftLevel(foe, Math.max(1 - levelOf(foe), shift)))),
  }));
  return { name: 'their levels', settings };
}

/** `bare` has no house rules, which would change the new number as they did the old. */
function hpLever(foes: readonly Foe[], bare: Blocks): Lever {
  const sturdy = foes.filter(({ block }) => block.hp > 1);
  const settings = (sturdy.length === 0 ? [] : HP_PERCENTS).map((percent) => ({
    words: `Give ${named(sturdy, foes)} ${Math.abs(percent - 100)}% ${percent < 100 ? 'fewer' : 'more'} hit points`,
    edit: inTurn(
      ...(percent === 100 ? [] : sturdy).map((foe) =>
        setStat(
          foe,
          ['hp'],
          Math.max(
            1,
            Math.round(((numberAt(foe.written, ['hp']) ?? (bare[troopKey(foe)] ?? foe.block).hp) * percent) / 100),
          ),
        ),
      ),
    ),
  }));
  return { name: 'their hit points', settings };
}

function named(some: readonly Foe[], foes: readonly Foe[]): string {
  return some.length === foes.length ? 'every foe' : `the ${listed(some.map(({ name }) => name))}`;
}
