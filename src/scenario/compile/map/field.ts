import { Concealment, type Field, type SquareKind } from '../../../engine/program/field.js';
import { LIMITS } from '../../limits.js';
import { noteUnused, off } from '../../lint/keys.js';
import { fault, suggest } from '../../problem.js';
import { COMPASS, type LegendEntry, legendEntry, type MapSpec } from '../../schema/map.js';
import type { Context } from '../context.js';
import { hiddenTrap, visibleHazard } from './hazards.js';
import { dcOf, type Entry, isChallenging } from './legend.js';
import type { Layout } from './map.js';
import { compileStunt } from './stunts.js';

const PLAIN_SQUARE: LegendEntry = legendEntry.parse({});
const PLAIN_TERRAINS: readonly LegendEntry['terrain'][] = ['open', 'difficult', 'blocking'];
const FEATURES = [
  'dc',
  'climb_dc',
  'current',
  'wind',
  'rough_air',
  'hazard',
  'trap',
  'poison',
  'disease',
  'stunt',
] as const;
const CONCEALMENTS = { none: Concealment.None, partial: Concealment.Partial, total: Concealment.Total };

/** What the legend puts on the map besides ground and elevation, or null if that is all there is. */
export function compileField(
  context: Context,
  spec: MapSpec,
  layout: Layout,
  sides: readonly string[],
  level: number,
): Field | null {
  if (!spec.vehicle && Object.values(spec.legend).every(isPlain)) return null;
  const symbols = layout.symbols.map((character, index): Entry => {
    const entry = Object.hasOwn(spec.legend, character) ? spec.legend[character] : PLAIN_SQUARE;
    const squares = layout.squaresOf[index];
    return { context, entry, at: ['map', 'legend', character], level: entry.level ?? level, squares };
  });
  const kinds = symbols.map((symbol) => kindOf(symbol, sides));
  const trapSquares = squaresWith('trap', kinds, layout);
  if (trapSquares.length > LIMITS.traps) fault(['map', 'grid'], `is over the limit of ${LIMITS.traps} trapped squares`);
  return {
    kinds,
    squares: layout.squares,
    isLively: kinds.some(
      (kind, index) => kind.hazard || kind.trap || kind.flow > 0 || isChallenging(symbols[index].entry),
    ),
    shelters: kinds.some((kind) => kind.cover || kind.concealment !== Concealment.None),
    trapSquares,
    frailSquares: squaresWith('coverHp', kinds, layout),
    hazardSquares: squaresWith('hazard', kinds, layout),
    stunts: symbols.flatMap((one) => (one.entry.stunt ? [compileStunt(one, one.entry.stunt, layout.terrain)] : [])),
    ...driftOf(context, spec),
  };
}

/** Whether the Terrain alone says all there is to say about it. */
function isPlain(entry: LegendEntry): boolean {
  const shelters =
    entry.cover || (entry.cover_hp ?? entry.cover_hardness) !== undefined || entry.concealment !== 'none';
  return PLAIN_TERRAINS.includes(entry.terrain) && !shelters && FEATURES.every((key) => entry[key] === undefined);
}

/** In the order of the map. */
function squaresWith(
  key: 'trap' | 'hazard' | 'coverHp',
  kinds: readonly SquareKind[],
  { squaresOf }: Layout,
): number[] {
  return squaresOf.flatMap((squares, index) => (kinds[index][key] ? squares : [])).sort((one, other) => one - other);
}

/** The deck stays put on the map, so what is in the air goes the opposite way. */
function driftOf(context: Context, { vehicle }: MapSpec): Pick<Field, 'drift' | 'driftDirection'> {
  if (!vehicle || !context.plays('vehicle.reference', ['map', 'vehicle'])) return { drift: 0, driftDirection: 0 };
  return {
    drift: context.squares(vehicle.speed, ['map', 'vehicle', 'speed'], 0, LIMITS.speedSquares),
    driftDirection: COMPASS.indexOf(vehicle.towards) ^ 4,
  };
}

function kindOf(symbol: Entry, sides: readonly string[]): SquareKind {
  const { context, entry, at } = symbol;
  const { move, water } = context.rules;
  const usualDc = entry.terrain === 'ice' || entry.terrain === 'mud' ? move.terrain.slippery_dc : water.swim.dc;
  return {
    dc: dcOf(symbol, entry.dc ?? usualDc, true, [...at, 'dc']),
    isRoughAir: entry.rough_air ?? false,
    climbDc: dcOf(symbol, entry.climb_dc ?? move.terrain.climb_dc, true, [...at, 'climb_dc']),
    cover: entry.cover,
    coverHp: coverHpOf(symbol),
    coverHardness: entry.cover_hardness ?? 0,
    concealment: CONCEALMENTS[entry.concealment],
    hazard: visibleHazard(symbol),
    trap: hiddenTrap(symbol),
    knownTo: sideBits(symbol, sides),
    ...flowOf(symbol),
  };
}

function coverHpOf({ context, entry, at }: Entry): number {
  if (entry.cover_hp === undefined && entry.cover_hardness !== undefined)
    fault([...at, 'cover_hardness'], 'needs "cover_hp"');
  if (entry.cover_hp === undefined) return 0;
  if (!entry.cover) fault([...at, 'cover_hp'], 'needs "cover: true"');
  if (!context.rules.cover.destroy.enabled) noteUnused(context.notes, [...at, 'cover_hp'], off('cover.destroy'));
  return context.rules.cover.destroy.enabled ? entry.cover_hp : 0;
}

function sideBits({ entry, at }: Entry, sides: readonly string[]): number {
  for (const side of entry.known_to)
    if (!sides.includes(side)) fault([...at, 'known_to'], `there is no side "${side}"${suggest(side, sides)}`);
  return entry.known_to.reduce((bits, side) => bits | (1 << sides.indexOf(side)), 0);
}

function flowOf({ context, entry, at }: Entry): Pick<SquareKind, 'flow' | 'flowDirection' | 'flowIsWind'> {
  const flow = entry.current ?? entry.wind;
  const flowAt = [...at, entry.wind ? 'wind' : 'current'];
  if (!flow || !context.plays('water.current', flowAt)) return { flow: 0, flowDirection: 0, flowIsWind: false };
  if (entry.current && entry.wind) fault(flowAt, 'cannot share a square with a current');
  if (entry.current && entry.terrain !== 'water' && !context.underwater)
    fault(flowAt, 'needs "terrain: water", or an environment that is underwater');
  return {
    flow: context.squares(flow.speed, [...flowAt, 'speed'], 0, LIMITS.speedSquares),
    flowDirection: COMPASS.indexOf(flow.towards),
    flowIsWind: entry.wind !== undefined,
  };
}
