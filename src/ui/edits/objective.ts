import { type Data, isMap, own, valueAt } from '../../scenario/data.js';
import { baseOf, stockEntryOf } from './layers.js';
import { type Edit, mapAt, type Path, withValue } from './paths.js';
import type { TroopId } from './troops.js';

// How an objective stays true of the creatures that it names.

const partyIn = (scenario: Data): string => Object.keys(mapAt(scenario, ['sides']))[0];

export function objectivePath(scenario: Data): Path {
  return ['sides', partyIn(scenario), 'objective'];
}

export function objectiveOf(scenario: Data): Data {
  return mapAt(scenario, objectivePath(scenario));
}

/** The key of an objective that could name this creature, unless a namesake would answer to it too. */
function keyFor(scenario: Data, { side, name }: TroopId): string | undefined {
  const [party, ...enemies] = Object.keys(mapAt(scenario, ['sides']));
  if (side === party) return 'protect';
  const has = (other: string): boolean => valueAt(scenario, ['sides', other, 'creatures', name]) !== undefined;
  return enemies.some((other) => other !== side && has(other)) ? undefined : 'kill';
}

export function isAtStake(scenario: Data, id: TroopId): boolean {
  const key = keyFor(scenario, id);
  return key !== undefined && objectiveOf(scenario)[key] === id.name;
}

/** Gives the new name to every objective that has the old, in the variants and the sweep too. With none, they go. */
export function retarget(id: TroopId, name: string | undefined): Edit {
  return (scenario) => {
    const key = keyFor(scenario, id);
    if (key === undefined) return scenario;
    const path = objectivePath(scenario);
    const [whole, part] = [path.join('.'), [...path, key].join('.')];
    const follow = (changed: string, value: unknown): unknown => {
      if (changed === part && value === id.name) return name;
      return changed === whole && isMap(value) && value[key] === id.name ? name && { ...value, [key]: name } : value;
    };
    const followEach = (changed: string, values: unknown): unknown => {
      if (!Array.isArray(values)) return values;
      const kept = values.map((value) => follow(changed, value)).filter((value) => value !== undefined);
      return kept.length === 0 ? undefined : kept;
    };
    const changing = (data: Data, at: Path, change: typeof follow): Data =>
      [whole, part].reduce(
        (sofar, one) => withValue(sofar, [...at, one], change(one, valueAt(sofar, [...at, one]))),
        data,
      );
    const base = isAtStake(scenario, id) ? withValue(scenario, path, follow(whole, objectiveOf(scenario))) : scenario;
    const holders: [Path, typeof follow][] = [
      [['sweep'], followEach],
      ...Object.keys(mapAt(scenario, ['variants'])).map((variant): [Path, typeof follow] => [
        ['variants', variant],
        follow,
      ]),
    ];
    return holders.reduce((data, [at, change]) => (isMap(valueAt(data, at)) ? changing(data, at, change) : data), base);
  };
}

/** Whoever the party protects, if that is no hero. It belongs to the fight, and not to the party. */
export function captiveOf(scenario: Data): string | undefined {
  const { protect } = objectiveOf(scenario);
  const members = mapAt(scenario, ['sides', partyIn(scenario), 'creatures']);
  const isHero = (written: unknown): boolean =>
    Boolean(own(written, 'hero') ?? stockEntryOf(baseOf(scenario), own(written, 'use'))?.kind === 'hero');
  const ward = typeof protect === 'string' ? own(members, protect) : undefined;
  return ward !== undefined && !isHero(ward) && Object.values(members).some(isHero) ? String(protect) : undefined;
}
