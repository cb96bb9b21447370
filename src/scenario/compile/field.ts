import type { Dice } from '../../dice/expression.js';
import { place } from '../../grid/place.js';
import { Cause } from '../../model/condition.js';
import { Concealment, type Field, type Hazard, type SquareKind, type Stunt } from '../../model/field.js';
import { Operation, Resolution } from '../../model/power.js';
import { improvisedDc } from '../../rules/improvise.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath, suggest } from '../problem.js';
import {
  CHECK_NAMES,
  COMPASS,
  DAMAGE_COLUMNS,
  DIFFICULTIES,
  type HarmSpec,
  type LegendEntry,
  legendEntry,
  type MapSpec,
} from '../schema/map.js';
import { compilePoison, compileUnownedEffects, diseaseIndex, hazardOf, needRule } from './afflictions.js';
import { type Context, typeBits } from './context.js';
import { addEffect, compileEffects } from './effects.js';
import { noteIdle } from './idle.js';
import type { Layout } from './map.js';
import { DEFENCE_KEYS, power } from './powers.js';

const PLAIN_SQUARE: LegendEntry = legendEntry.parse({});
const CHALLENGING = ['ice', 'mud', 'water'];

/** One entry of the legend, with what it needs to be compiled. */
interface Entry {
  readonly context: Context;
  readonly entry: LegendEntry;
  readonly at: KeyPath;
  /** For improvised DCs and damage. */
  readonly level: number;
}

/** What the legend puts on the map besides ground and elevation, or null if that is all there is. */
export function compileField(
  context: Context,
  spec: MapSpec,
  layout: Layout,
  sides: readonly string[],
  level: number,
): Field | null {
  if (!spec.vehicle && Object.values(spec.legend).every(isPlain)) return null;
  const symbols = layout.symbols.map((character): Entry => {
    const entry = Object.hasOwn(spec.legend, character) ? spec.legend[character] : PLAIN_SQUARE;
    return { context, entry, at: ['map', 'legend', character], level: entry.level ?? level };
  });
  const kinds = symbols.map((symbol) => kindOf(symbol, sides));
  const squaresWhere = (holds: (kind: number) => unknown): number[] =>
    [...layout.squares.keys()].filter((square) => holds(layout.squares[square]));
  const trapSquares = squaresWhere((kind) => kinds[kind].trap);
  if (trapSquares.length > LIMITS.traps) fault(['map', 'grid'], `is over the limit of ${LIMITS.traps} trapped squares`);
  if (spec.vehicle) needRule(context.rules.vehicle.reference.enabled, 'vehicle.reference', ['map', 'vehicle']);
  return {
    kinds,
    squares: layout.squares,
    isLively: kinds.some(
      (kind, index) => kind.hazard || kind.trap || kind.flow > 0 || CHALLENGING.includes(symbols[index].entry.terrain),
    ),
    shelters: kinds.some((kind) => kind.cover || kind.concealment !== Concealment.None),
    trapSquares,
    hazardSquares: squaresWhere((kind) => kinds[kind].hazard),
    stunts: symbols.flatMap((symbol, index) =>
      stuntOf(symbol, layout, symbol.entry.stunt ? squaresWhere((kind) => kind === index) : []),
    ),
    drift: spec.vehicle ? context.squares(spec.vehicle.speed, ['map', 'vehicle', 'speed'], 0, LIMITS.speedSquares) : 0,
    driftDirection: spec.vehicle ? COMPASS.indexOf(spec.vehicle.towards) ^ 4 : 0,
  };
}

function isPlain({ terrain, elevation: _, ...rest }: LegendEntry): boolean {
  return (
    ['open', 'difficult', 'blocking'].includes(terrain) &&
    JSON.stringify(legendEntry.parse({})) === JSON.stringify({ terrain: 'open', ...rest })
  );
}

function kindOf(symbol: Entry, sides: readonly string[]): SquareKind {
  const { context, entry, at } = symbol;
  const { rules } = context;
  const flow = entry.current ?? entry.wind;
  if (entry.current && entry.wind) fault([...at, 'wind'], 'cannot share a square with a current');
  if (flow) needRule(rules.water.current.enabled, 'water.current', [...at, entry.wind ? 'wind' : 'current']);
  if (entry.current && entry.terrain !== 'water' && !context.underwater)
    fault([...at, 'current'], 'needs "terrain: water", or an environment that is underwater');
  if (entry.dc !== undefined && !CHALLENGING.includes(entry.terrain) && !context.underwater)
    noteIdle(context.notes, [...at, 'dc'], 'it is for ice, mud and water');
  const [hazard, trap] = [visibleHazard(symbol), hiddenTrap(symbol)];
  if (entry.known_to.length > 0 && trap === null && !entry.stunt)
    noteIdle(context.notes, [...at, 'known_to'], 'there is no trap or stunt');
  for (const side of entry.known_to)
    if (!sides.includes(side)) fault([...at, 'known_to'], `there is no side "${side}"${suggest(side, sides)}`);
  const usualDc =
    entry.terrain === 'ice' || entry.terrain === 'mud' ? rules.move.terrain.slippery_dc : rules.water.swim.dc;
  return {
    dc: dcOf(symbol, entry.dc ?? usualDc, true),
    climbDc: dcOf(symbol, entry.climb_dc ?? rules.move.terrain.climb_dc, true),
    cover: entry.cover,
    concealment: { none: Concealment.None, partial: Concealment.Partial, total: Concealment.Total }[entry.concealment],
    hazard,
    trap,
    knownTo: entry.known_to.reduce((bits, side) => bits | (1 << sides.indexOf(side)), 0),
    flow: flow
      ? context.squares(flow.speed, [...at, entry.wind ? 'wind' : 'current', 'speed'], 0, LIMITS.speedSquares)
      : 0,
    flowDirection: flow ? COMPASS.indexOf(flow.towards) : 0,
    flowIsWind: entry.wind !== undefined,
  };
}

function dcOf({ context, level, at }: Entry, written: NonNullable<LegendEntry['dc']>, isSkill: boolean): number {
  if (typeof written === 'number') return written;
  needRule(context.rules.improvise.check.enabled, 'improvise.check', at);
  return improvisedDc(context.rules, level, DIFFICULTIES.indexOf(written), isSkill);
}

function damageOf({ context, level }: Entry, written: HarmSpec['damage'], at: KeyPath): Dice | undefined {
  if (typeof written !== 'string') return written;
  const { enabled, table } = context.rules.improvise.damage;
  needRule(enabled && table.length > 0, 'improvise.damage', [...at, 'damage']);
  return table[Math.min(table.length, Math.ceil(level / 3)) - 1][DAMAGE_COLUMNS.indexOf(written)];
}

function compileHarm(symbol: Entry, spec: NonNullable<LegendEntry['trap']>, key: string, fillsAir: boolean): Hazard {
  const { context } = symbol;
  const at = [...symbol.at, key];
  const name = spec.name ?? (key === 'trap' ? 'a trap' : (spec.type[0] ?? 'a hazard'));
  const dice = damageOf(symbol, spec.damage, at);
  const rule = typeof spec.damage === 'string' ? 'improvise.damage' : 'move.terrain';
  const effects = compileUnownedEffects(context, name, 'move.terrain', Cause.Hazard, spec.hit, [...at, 'hit']);
  if (dice)
    effects.unshift(
      addEffect(context, name, Operation.Damage, { dice, types: typeBits(spec.type), cause: Cause.Hazard, rule }),
    );
  if (effects.length === 0) fault([...at, 'damage'], 'is missing');
  return hazardOf(name, 'move.terrain', spec, effects, { fillsAir });
}

function visibleHazard(symbol: Entry): Hazard | null {
  const { context, at, entry } = symbol;
  const poison = entry.poison?.vector === 'trap' ? undefined : entry.poison;
  if ([entry.hazard, poison, entry.disease].filter(Boolean).length > 1)
    fault(at, 'can hold only one of a hazard, a poison and a disease');
  if (entry.hazard) return compileHarm(symbol, entry.hazard, 'hazard', entry.hazard.fills_air);
  if (poison) return compilePoison(context, poison, poison.vector === 'inhaled', [...at, 'poison']);
  if (!entry.disease) return null;
  needRule(context.rules.disease.infection.enabled, 'disease.infection', [...at, 'disease']);
  const disease = diseaseIndex(context, entry.disease, [...at, 'disease']);
  return hazardOf(entry.disease.name, 'disease.infection', entry.disease, [], { disease });
}

function hiddenTrap(symbol: Entry): Hazard | null {
  const { context, at, entry } = symbol;
  if (entry.poison?.vector !== 'trap') return entry.trap ? compileHarm(symbol, entry.trap, 'trap', false) : null;
  if (entry.trap)
    fault([...at, 'trap'], 'cannot share a square with a poisoned trap; list its damage under the poison\'s "hit"');
  return compilePoison(context, entry.poison, false, [...at, 'poison']);
}

function stuntOf(symbol: Entry, { terrain }: Layout, squares: readonly number[]): Stunt[] {
  const { context, entry } = symbol;
  const spec = entry.stunt;
  const at = [...symbol.at, 'stunt'];
  if (!spec) return [];
  needRule(context.rules.improvise.check.enabled, 'improvise.check', at);
  if (spec.vs && spec.opposed_by) fault([...at, 'opposed_by'], 'cannot be given with "vs"');
  if (spec.vs && spec.vs !== 'ac' && !context.rules.check.defences.enabled)
    fault([...at, 'vs'], 'is a save bonus under these rules; use "opposed_by"');
  if (squares.length > LIMITS.stuntSquares) fault(at, `is on more than the limit of ${LIMITS.stuntSquares} squares`);
  const onHit = compileEffects(context, { label: spec.name, attacks: [], cause: Cause.Hazard }, spec.hit, [
    ...at,
    'hit',
  ]);
  const damage = damageOf(symbol, spec.damage, at);
  if (!damage && onHit.length === 0) fault([...at, 'hit'], 'is missing: a stunt needs damage or effects');
  const resolution = spec.vs ? Resolution.AttackRoll : Resolution.Automatic;
  const defence = DEFENCE_KEYS.indexOf(spec.vs ?? 'ac');
  return [
    {
      places: squares.map((square) =>
        place(square % terrain.width, Math.floor(square / terrain.width), terrain.elevation[square], 1),
      ),
      range: spec.range ? context.squares(spec.range, [...at, 'range'], 1) : 1,
      skill: CHECK_NAMES.indexOf(spec.check),
      dc: dcOf(symbol, spec.dc, spec.check !== 'str' && spec.check !== 'dex'),
      swings: spec.swings,
      ability: CHECK_NAMES.indexOf(spec.ability),
      opposedBy: spec.opposed_by ? CHECK_NAMES.indexOf(spec.opposed_by) : null,
      power: power(spec.name, { resolution, defence, damage, types: typeBits(spec.type), cause: Cause.Hazard, onHit }),
      uses: spec.uses,
    },
  ];
}
