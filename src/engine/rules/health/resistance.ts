import { lowestBit } from '../../grid/geometry/whole.js';
import { type Effect, MostDamage, Operation, Stat } from '../../program/power.js';
import type { Resistances } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import { Borne, Slot } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { amountIn, effectIn, endEffect } from '../effects/lasting.js';
import { Blow } from './damage.js';
import { lossOf } from './losses.js';

export function afterResistance(target: Creature, amount: number, types: number, blow: Blow): number {
  const resistances = target.joined === 0 ? target.sheet.resistances : target.sheet.mountedResistances;
  if (amount <= 0) return amount;
  const isWarded = target.bears(Borne.Resistance);
  let resist = isWarded ? lastingResistance(target, types, blow, 1) : 0;
  if (target.resistingConditions !== 0) resist = Math.max(resist, conditionResistance(target));
  const vulnerable = isWarded ? lastingResistance(target, types, blow, -1) : 0;
  if (resistances === null) return Math.max(0, Math.min(amount + vulnerable - resist, MostDamage.Taken));
  return resisted(resistances, amount - armourOf(target, blow), types, blow, resist, vulnerable);
}

/** Whether anything could make a blow on it more or less. */
export function mayResist(target: Creature): boolean {
  const { sheet, conditions, resistingConditions } = target;
  return (
    sheet.mountedResistances !== null || target.bears(Borne.Resistance) || (conditions & resistingConditions) !== 0
  );
}

/** The best resistance that effects give against all of these types; or with a `sign` of -1, the worst vulnerability to any. */
function lastingResistance(target: Creature, types: number, blow: Blow, sign: number): number {
  let most = 0;
  for (let slot = 0; slot < target.effectCount; slot++) {
    const effect = target.effects[target.slots[slot * Slot.Stride + Slot.Effect]];
    if (effect.operation === Operation.Resist)
      most = Math.max(most, pointsAgainst(effect, sign * amountIn(target, slot), types, blow, sign));
  }
  return most;
}

function pointsAgainst(effect: Effect, points: number, types: number, blow: Blow, sign: number): number {
  const { beatenBy, perBlow } = effect;
  if (beatenBy !== 0 && ((blow & Blow.Physical) === 0 || ((blow >> Blow.QualityShift) & beatenBy) !== 0)) return 0;
  const isMet = (effect.types & types) !== 0 && (sign < 0 || (types & ~effect.types) === 0);
  if (effect.types !== 0 && !isMet) return 0;
  return perBlow === 0 ? points : Math.min(points, perBlow);
}

/** Of the wards that damage uses up, the best against this blow pays for what it stops. @rare */
export function wearWard(fight: Fight, target: Creature, amount: number, types: number, blow: Blow): void {
  let best = 0;
  let most = 0;
  for (let slot = 0; slot < target.effectCount; slot++) {
    const effect = effectIn(fight, target, slot);
    const stopped =
      effect.perBlow === 0 ? 0 : pointsAgainst(effect, Math.min(amount, amountIn(target, slot)), types, blow, 1);
    if (stopped <= most) continue;
    best = slot;
    most = stopped;
  }
  if (most === 0) return;
  if (most === amountIn(target, best)) endEffect(fight, target, best);
  else target.slots[best * Slot.Stride + Slot.Amount] -= most;
}

/** @rare */
function conditionResistance({ conditions, resistingConditions, conditionRows }: Creature): number {
  let most = 0;
  for (let bits = conditions & resistingConditions; bits !== 0; bits &= bits - 1)
    most = Math.max(most, conditionRows[lowestBit(bits)].resist);
  return most;
}

export function armourOf(creature: Creature, blow: Blow): number {
  const { resistances } = creature.sheet;
  return resistances === null || resistances.armour < 0 || (blow & Blow.Physical) === 0
    ? 0
    : Math.max(0, resistances.armour + creature.modifierTo(Stat.Ac) - lossOf(creature, Stat.Ac));
}

function beatsReduction({ beatenBy, needsAll }: Resistances, blow: Blow): boolean {
  const met = (blow >> Blow.QualityShift) & beatenBy;
  return met !== 0 && (!needsAll || met === beatenBy);
}

function resisted(
  resistances: Resistances,
  amount: number,
  types: number,
  blow: Blow,
  lasting: number,
  exposed: number,
): number {
  const unresisted = types & ~resistances.immune;
  if (types !== 0 && unresisted === 0) return 0;
  let resist = 0;
  let vulnerable = Math.max(exposed, (blow & Blow.Area) !== 0 ? resistances.vulnerableToAreas : 0);
  let percent = types === 0 && (blow & Blow.Physical) !== 0 ? resistances.percentOfWeapons : 100;
  for (let bits = unresisted; bits !== 0; bits &= bits - 1) {
    const type = lowestBit(bits);
    resist = bits === unresisted ? resistances.resist[type] : Math.min(resist, resistances.resist[type]);
    vulnerable = Math.max(vulnerable, resistances.vulnerable[type]);
    percent = bits === unresisted ? resistances.percents[type] : Math.max(percent, resistances.percents[type]);
  }
  const reduction = Math.max(
    resist,
    lasting,
    resistances.all,
    (blow & Blow.Physical) !== 0 && !beatsReduction(resistances, blow) ? resistances.physical : 0,
  );
  const byShape =
    (blow & Blow.Area) !== 0
      ? resistances.percentOfAreas
      : (blow & Blow.Aimed) !== 0
        ? resistances.percentOfAimed
        : 100;
  const taken = (Math.max(0, amount + vulnerable - reduction) * percent * byShape * resistances.percentOfAll) / 1e6;
  return Math.min(taken, MostDamage.Taken) | 0;
}
