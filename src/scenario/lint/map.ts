import type { RuleSet } from '../../engine/rulebook/rule-set.js';
import type { Context } from '../compile/context.js';
import { isChallenging, isImprovised } from '../compile/map/legend.js';
import type { Layout } from '../compile/map/map.js';
import type { LegendEntry, MapSpec } from '../schema/map.js';
import { lintOnset } from './afflictions.js';
import { noteUnused, off } from './keys.js';

/** What decides whether a key of one legend entry is played. */
interface Setting {
  readonly rules: RuleSet;
  readonly underwater: boolean;
  readonly anyoneFlies: boolean;
  readonly isBelowCliff: boolean;
}

type Check = readonly [key: string, isUnused: (entry: LegendEntry, setting: Setting) => unknown, reason: string];

const NOBODY_FLIES = 'nobody is in the air';
const NO_SPEED = 'its speed is 0';
const NOT_IN_WALLS = ['elevation', 'cover', 'current', 'wind', 'hazard', 'trap', 'poison', 'disease'] as const;
const IN_A_WALL = 'a blocking square is solid all the way up';

const CHECKS: readonly Check[] = [
  ['level', (entry) => entry.level && !isImprovised(entry), 'it is for a DC or damage that is given by name'],
  [
    'dc',
    (entry, { underwater }) => entry.dc !== undefined && !isChallenging(entry) && !underwater,
    'it is for ice, mud and water',
  ],
  [
    'climb_dc',
    (entry, { isBelowCliff }) => entry.climb_dc !== undefined && (!isBelowCliff || entry.terrain === 'air'),
    'it is for the squares at the foot of a cliff',
  ],
  [
    'terrain',
    (entry, { isBelowCliff, anyoneFlies }) =>
      entry.terrain === 'air' && !entry.elevation && !isBelowCliff && !anyoneFlies,
    'air needs an "elevation" far below the squares beside it',
  ],
  [
    'known_to',
    ({ known_to, trap, poison, stunt }) => known_to.length > 0 && !stunt && !trap && poison?.vector !== 'trap',
    'there is no trap or stunt',
  ],
  ['wind', (entry, { anyoneFlies }) => entry.wind && !anyoneFlies, NOBODY_FLIES],
  ['rough_air', (entry, { anyoneFlies }) => entry.rough_air && !anyoneFlies, NOBODY_FLIES],
  ['wind', (entry) => entry.wind?.speed.amount === 0, NO_SPEED],
  ['current', (entry) => entry.current?.speed.amount === 0, NO_SPEED],
  ['cover', (entry, { rules }) => entry.cover && !rules.cover.features.enabled, off('cover.features')],
  [
    'concealment',
    (entry, { rules }) => entry.concealment !== 'none' && !rules.concealment.effects.enabled,
    off('concealment.effects'),
  ],
  ['concealment', (entry) => entry.concealment !== 'none' && entry.terrain === 'blocking', IN_A_WALL],
  [
    'stunt.ability',
    ({ stunt }) => stunt?.ability && !stunt.vs && !stunt.opposed_by,
    'there is no "vs" or "opposed_by"',
  ],
  ...NOT_IN_WALLS.map((key): Check => [key, (entry) => entry.terrain === 'blocking' && entry[key], IN_A_WALL]),
  ...(['hazard', 'trap', 'stunt'] as const).map(
    (key): Check => [`${key}.type`, (entry) => entry[key]?.type.length && !entry[key].damage, 'there is no "damage"'],
  ),
];

/** Notes the keys of a map that nothing in this fight will meet. */
export function lintMap({ notes, rules, underwater }: Context, map: MapSpec, layout: Layout, hasFliers: boolean): void {
  const anyoneFlies = hasFliers && !underwater;
  if (map.ceiling && !hasFliers && !underwater) noteUnused(notes, ['map', 'ceiling'], 'nobody flies or swims');
  if (map.vehicle && !anyoneFlies) noteUnused(notes, ['map', 'vehicle'], NOBODY_FLIES);
  if (map.vehicle?.speed.amount === 0) noteUnused(notes, ['map', 'vehicle'], NO_SPEED);
  for (const symbol of layout.symbols.filter((one) => Object.hasOwn(map.legend, one))) {
    const [entry, at] = [map.legend[symbol], ['map', 'legend', symbol]];
    const setting = { rules, underwater, anyoneFlies, isBelowCliff: layout.belowCliffs.has(symbol) };
    for (const [key, isUnused, reason] of CHECKS) if (isUnused(entry, setting)) noteUnused(notes, [...at, key], reason);
    for (const key of ['hazard', 'trap'] as const) lintOnset(notes, entry[key], 'ref', [...at, key]);
    for (const key of ['poison', 'disease'] as const) lintOnset(notes, entry[key], 'fort', [...at, key]);
  }
}
