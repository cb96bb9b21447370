import { place } from '../../../engine/grid/geometry/place.js';
import type { Terrain } from '../../../engine/grid/terrain.js';
import { Cause } from '../../../engine/program/condition.js';
import type { Stunt } from '../../../engine/program/field.js';
import { type Power, Resolution } from '../../../engine/program/power.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath } from '../../problem.js';
import { CHECK_NAMES, type StuntSpec } from '../../schema/map.js';
import { typeBits } from '../context.js';
import { DEFENCE_KEYS, power } from '../creature/power.js';
import { compileEffects } from '../effects/effects.js';
import { damageOf, dcOf, type Entry } from './legend.js';

export function compileStunt(symbol: Entry, spec: StuntSpec, { width, elevation }: Terrain): Stunt {
  const { context, squares } = symbol;
  const at = [...symbol.at, 'stunt'];
  context.plays('improvise.check', at);
  if (squares.length > LIMITS.stuntSquares) fault(at, `is on more than the limit of ${LIMITS.stuntSquares} squares`);
  return {
    places: squares.map((square) => place(square % width, Math.floor(square / width), elevation[square], 1)),
    range: spec.range ? context.squares(spec.range, [...at, 'range'], 1) : 1,
    skill: CHECK_NAMES.indexOf(spec.check),
    dc: dcOf(symbol, spec.dc, spec.check !== 'str' && spec.check !== 'dex', [...at, 'dc']),
    swings: spec.swings,
    ability: CHECK_NAMES.indexOf(spec.ability ?? 'str'),
    opposedBy: spec.opposed_by ? CHECK_NAMES.indexOf(spec.opposed_by) : null,
    power: blowOf(symbol, spec, at),
    uses: spec.uses,
  };
}

/** What the target suffers once the stunt has been pulled off. */
function blowOf(symbol: Entry, spec: StuntSpec, at: KeyPath): Power {
  const { context } = symbol;
  if (spec.vs && spec.opposed_by) fault([...at, 'opposed_by'], 'cannot be given with "vs"');
  if (spec.vs && spec.vs !== 'ac' && !context.rules.check.defences.enabled)
    fault([...at, 'vs'], 'is a save bonus under these rules; use "opposed_by"');
  const owner = { label: spec.name, attacks: [], cause: Cause.Hazard };
  const onHit = compileEffects(context, owner, spec.hit, [...at, 'hit']);
  const damage = context.asDamage(damageOf(symbol, spec.damage, at));
  if (!damage && onHit.length === 0) fault([...at, 'hit'], 'is missing: a stunt needs damage or effects');
  const resolution = spec.vs ? Resolution.AttackRoll : Resolution.Automatic;
  const defence = DEFENCE_KEYS.indexOf(spec.vs ?? 'ac');
  return power(spec.name, { resolution, defence, damage, types: typeBits(spec.type), cause: Cause.Hazard, onHit });
}
