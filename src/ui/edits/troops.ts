import type { Pack } from '../../packs/pack.js';
import { stockNames } from '../../scenario/compile/stock.js';
import { type Data, own, without } from '../../scenario/data.js';
import { baseOf, stockEntryOf } from './layers.js';
import { type Edit, mapAt, numberAt, type Path, withOption, withValue } from './paths.js';

/** One entry of a side's `creatures`, which may stand for several. */
export interface TroopId {
  readonly side: string;
  readonly name: string;
}

export interface WrittenTroop extends TroopId {
  readonly written: Data;
}

export function troopKey({ side, name }: TroopId): string {
  return `${side}.${name}`;
}

export function pathOf({ side, name }: TroopId): Path {
  return ['sides', side, 'creatures', name];
}

export function sidesOf(scenario: Data): string[] {
  return Object.keys(mapAt(scenario, ['sides']));
}

export function troopsIn(scenario: Data, sides: readonly string[] = sidesOf(scenario)): WrittenTroop[] {
  return sides.flatMap((side) =>
    Object.keys(mapAt(scenario, ['sides', side, 'creatures'])).map((name) => ({
      side,
      name,
      written: mapAt(scenario, pathOf({ side, name })),
    })),
  );
}

/** Sets one key of a creature, or with undefined goes back to its stock value. */
export function setStat(id: TroopId, path: Path, value: unknown): Edit {
  return (scenario) => withOption(scenario, pathOf(id), path, value);
}

export function setLevel(id: TroopId, level: number): Edit {
  return (scenario) => setStat(id, ['level'], level)(setStat(id, ['level_offset'], undefined)(scenario));
}

/** Puts every stock creature of a side at one level. */
export function setSideLevel(base: Pack, side: string, level: number): Edit {
  return (scenario) => {
    const levelled = withValue(
      withValue(scenario, ['sides', side, 'level'], level),
      ['sides', side, 'level_offset'],
      undefined,
    );
    return troopsIn(scenario, [side])
      .filter(({ written }) => stockEntryOf(base, written.use))
      .reduce(
        (data, troop) => withValue(data, pathOf(troop), without(troop.written, 'level', 'level_offset')),
        levelled,
      );
  };
}

export function countOf(written: Data): number {
  return numberAt(written, ['count']) ?? 1;
}

export function squaresOf(written: Data): unknown[] {
  if (!Array.isArray(written.at)) return [];
  return Array.isArray(written.at[0]) ? written.at : [written.at];
}

export function setSquares(id: TroopId, squares: readonly unknown[]): Edit {
  return setStat(id, ['at'], squares.length > 1 ? squares : squares[0]);
}

/** Newcomers start beside the first of their kind. */
export function setCount(id: TroopId, count: number): Edit {
  return (scenario) => {
    const squares = squaresOf(mapAt(scenario, pathOf(id)));
    const counted = setStat(id, ['count'], count === 1 ? undefined : count)(scenario);
    return count > 0 && squares.length > count ? setSquares(id, squares.slice(0, count))(counted) : counted;
  };
}

/** Letters tell namesakes apart, since numbers count the copies of one creature. */
function freeName(scenario: Data, wanted: string): string {
  const taken = new Set(troopsIn(scenario).map(({ name }) => name));
  let name = wanted;
  for (let nth = 11; taken.has(name); nth++) name = `${wanted} ${nth.toString(36).toUpperCase()}`;
  return name;
}

export function addTroop(side: string, name: string, written: Data): Edit {
  return (scenario) => withValue(scenario, pathOf({ side, name: freeName(scenario, name) }), written);
}

export function removeTroop(id: TroopId): Edit {
  return (scenario) => withValue(scenario, pathOf(id), undefined);
}

/** Sweeps and variants that reach the creature follow it to its new name. */
export function renameTroop(id: TroopId, name: string): Edit {
  const [from, to] = [id, { ...id, name }].map((one) => `${pathOf(one).join('.')}.`);
  const follow = (key: string): string =>
    `${key}.`.startsWith(from) ? (to + `${key}.`.slice(from.length)).slice(0, -1) : key;
  const rekeyed = (data: Data, path: Path, rekey: (key: string) => string): Data => {
    const entries = Object.entries(mapAt(data, path)).map(([key, value]) => [rekey(key), value]);
    return entries.length === 0 ? data : withValue(data, path, Object.fromEntries(entries));
  };
  return (scenario) => {
    const renamed = rekeyed(scenario, pathOf(id).slice(0, -1), (key) => (key === id.name ? name : key));
    const variants = Object.keys(mapAt(scenario, ['variants'])).map((variant) => ['variants', variant]);
    return [['sweep'], ...variants].reduce((data, path) => rekeyed(data, path, follow), renamed);
  };
}

/** Another stock creature under the same entry. Numbers typed for an attack that only the old one had go with it. */
export function setStock(id: TroopId, from: Pack, to: Pack, use: string): Edit {
  return (scenario) => {
    const written = mapAt(scenario, pathOf(id));
    const kept = stockNames(to, use, 'attacks');
    const lost = stockNames(from, String(written.use), 'attacks').filter((name) => !kept.includes(name));
    const changed = lost.reduce(
      (data, attack) => setStat(id, ['attacks', attack], undefined)(data),
      setStat(id, ['use'], use)(scenario),
    );
    const isNamedForIt = use !== written.use && id.name === nameOfStock(String(written.use));
    return isNamedForIt ? renameTroop(id, freeName(scenario, nameOfStock(use)))(changed) : changed;
  };
}

export function nameOfStock(use: string): string {
  return use.replaceAll('_', ' ');
}

/** The level that a stock creature was asked for. Its block may have another, where its rank adds to its rating. */
export function stockLevelOf(scenario: Data, { side, written }: WrittenTroop): number | undefined {
  const stock = stockEntryOf(baseOf(scenario), written.use);
  if (stock === undefined || own(scenario.creatures, String(written.use)) !== undefined) return undefined;
  const ofSide = (key: string): number | undefined => numberAt(scenario, ['sides', side, key]);
  const usual =
    (ofSide('level') ?? numberAt(scenario, ['level']) ?? stock.ownLevel ?? 1) + (ofSide('level_offset') ?? 0);
  return (numberAt(written, ['level']) ?? usual) + (numberAt(written, ['level_offset']) ?? 0);
}
