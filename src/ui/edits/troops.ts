import type { Pack } from '../../packs/pack.js';
import { RANKS } from '../../packs/pack.js';
import { stockNames } from '../../scenario/compile/creature/stock.js';
import { type Data, isMap, own, without } from '../../scenario/data.js';
import { baseOf, stockEntryOf } from './layers.js';
import { retarget } from './objective.js';
import { type Edit, inTurn, mapAt, numberAt, type Path, withOption, withValue } from './paths.js';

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

/** Hit points typed over a stock monster's keep their share of them. A minion has its one. */
function keepingHpShare(id: TroopId, change: Edit): Edit {
  return (scenario) => {
    const changed = change(scenario);
    const typed = numberAt(scenario, [...pathOf(id), 'hp']);
    const [was, is] = [scenario, changed].map((data) => {
      const written = mapAt(data, pathOf(id));
      const stock = stockEntryOf(baseOf(data), written.use);
      const level = stockLevelOf(data, { ...id, written }) ?? 0;
      const rank = RANKS.find((one) => one === (written.rank ?? 'standard'));
      const isKnown = stock?.kind === 'monster' && rank !== undefined && level >= 1 && level <= stock.topLevel;
      return isKnown ? numberAt(stock.make(level, rank), ['hp']) : undefined;
    });
    if (typed === undefined || was === undefined || is === undefined || was === is) return changed;
    return setStat(
      id,
      ['hp'],
      was === 1 || is === 1 ? undefined : Math.max(1, Math.round((typed * is) / was)),
    )(changed);
  };
}

export function setLevel(id: TroopId, level: number): Edit {
  return keepingHpShare(id, inTurn(setStat(id, ['level_offset'], undefined), setStat(id, ['level'], level)));
}

export function setRank(id: TroopId, rank: string): Edit {
  return keepingHpShare(id, setStat(id, ['rank'], rank === 'standard' ? undefined : rank));
}

/** A typed creature is rescaled by its offset, since its `level` is only a label. */
export function shiftLevel(id: TroopId, by: number): Edit {
  return (scenario) => {
    const written = mapAt(scenario, pathOf(id));
    const level = stockLevelOf(scenario, { ...id, written });
    if (by === 0) return scenario;
    if (level !== undefined) return setLevel(id, level + by)(scenario);
    return setStat(id, ['level_offset'], (numberAt(written, ['level_offset']) ?? 0) + by || undefined)(scenario);
  };
}

/** The first stock creature of a side goes to this level, and the others move as far. A beast keeps a level of its own. */
export function setSideLevel(base: Pack, side: string, level: number): Edit {
  return (scenario) => {
    const members = troopsIn(scenario, [side]).flatMap((troop) => {
      const [stock, now] = [stockEntryOf(base, troop.written.use), stockLevelOf(scenario, troop)];
      return stock && now !== undefined ? [{ ...troop, stock, now }] : [];
    });
    const by = level - (members[0]?.now ?? level);
    const levelled = withValue(
      withValue(scenario, ['sides', side, 'level'], level),
      ['sides', side, 'level_offset'],
      undefined,
    );
    return members.reduce((data, { stock, now, written, ...id }, index) => {
      const stays = index > 0 && stock.kind === 'mount' && written.level !== undefined;
      const wanted = stays ? now : Math.max(1, Math.min(stock.topLevel, now + by));
      const plain = without(written, 'level_offset');
      return withValue(data, pathOf(id), withValue(plain, ['level'], wanted === level && !stays ? undefined : wanted));
    }, levelled);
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
export function freeName(scenario: Data, wanted: string): string {
  const taken = new Set(troopsIn(scenario).map(({ name }) => name));
  let name = wanted;
  for (let nth = 11; taken.has(name); nth++) name = `${wanted} ${nth.toString(36).toUpperCase()}`;
  return name;
}

export function addTroop(side: string, name: string, written: Data): Edit {
  return (scenario) => withValue(scenario, pathOf({ side, name: freeName(scenario, name) }), written);
}

/** An objective that names it goes with it. */
export function removeTroop(id: TroopId): Edit {
  return inTurn(retarget(id, undefined), (scenario) => withValue(scenario, pathOf(id), undefined));
}

/** The objective, sweeps and variants that reach the creature follow it to its new name. */
export function renameTroop(id: TroopId, name: string): Edit {
  const [from, to] = [id, { ...id, name }].map((one) => `${pathOf(one).join('.')}.`);
  const follow = (key: string): string =>
    `${key}.`.startsWith(from) ? (to + `${key}.`.slice(from.length)).slice(0, -1) : key;
  const rekeyed = (data: Data, path: Path, rekey: (key: string) => string): Data => {
    const entries = Object.entries(mapAt(data, path)).map(([key, value]) => [rekey(key), value]);
    return entries.length === 0 ? data : withValue(data, path, Object.fromEntries(entries));
  };
  return (scenario) => {
    const renamed = rekeyed(retarget(id, name)(scenario), pathOf(id).slice(0, -1), (key) =>
      key === id.name ? name : key,
    );
    const variants = Object.keys(mapAt(scenario, ['variants'])).map((variant) => ['variants', variant]);
    return [['sweep'], ...variants].reduce((data, path) => rekeyed(data, path, follow), renamed);
  };
}

/** Another stock creature under the same entry. An attack with typed numbers that only the old one had becomes its own. */
export function setStock(id: TroopId, from: Pack, to: Pack, use: string): Edit {
  return (scenario) => {
    const written = mapAt(scenario, pathOf(id));
    const kept = stockNames(to, use, 'attacks');
    const old = stockEntryOf(from, written.use);
    const level =
      numberAt(written, ['level']) ??
      numberAt(scenario, ['sides', id.side, 'level']) ??
      numberAt(scenario, ['level']) ??
      1;
    const oldAttacks = mapAt(old?.make(Math.min(level, old.topLevel), 'standard') ?? {}, ['attacks']);
    const changed = Object.entries(mapAt(written, ['attacks']))
      .filter(([name]) => own(oldAttacks, name) !== undefined && !kept.includes(name))
      .reduce(
        (data, [name, typed]) => {
          const { bonus, damage, range } = mapAt(oldAttacks, [name]);
          const basics = Object.entries({ bonus: bonus ?? 0, damage, range }).filter(
            ([, value]) => value !== undefined,
          );
          return setStat(
            id,
            ['attacks', name],
            isMap(typed) ? { ...Object.fromEntries(basics), ...typed } : undefined,
          )(data);
        },
        setStat(id, ['use'], use)(scenario),
      );
    const isNamedForIt = use !== written.use && id.name === nameOfStock(String(written.use));
    return isNamedForIt ? renameTroop(id, freeName(scenario, nameOfStock(use)))(changed) : changed;
  };
}

/** Numbers typed for the old mount stay, but for a part of an attack, which the new one may not have. */
export function setMount(id: TroopId, use: string | undefined): Edit {
  return (scenario) => {
    const old = mapAt(scenario, [...pathOf(id), 'mount']);
    const whole = Object.entries(mapAt(old, ['attacks'])).filter(([, one]) => own(one, 'damage') && own(one, 'bonus'));
    const mount = withValue({ ...old, use }, ['attacks'], whole.length === 0 ? undefined : Object.fromEntries(whole));
    return setStat(id, ['mount'], use === undefined ? undefined : mount)(scenario);
  };
}

export function nameOfStock(use: string): string {
  return use.replaceAll('_', ' ');
}

/** The level that a stock creature was asked for. Its block may have another, where its rank adds to its rating. */
export function stockLevelOf(scenario: Data, { side, written }: WrittenTroop): number | undefined {
  const stock = stockEntryOf(baseOf(scenario), written.use);
  if (stock === undefined) return undefined;
  const ofSide = (key: string): number | undefined => numberAt(scenario, ['sides', side, key]);
  const usual =
    (ofSide('level') ?? numberAt(scenario, ['level']) ?? stock.ownLevel ?? 1) + (ofSide('level_offset') ?? 0);
  return (numberAt(written, ['level']) ?? usual) + (numberAt(written, ['level_offset']) ?? 0);
}
