import { Purpose } from '../../dice/keyed.js';
import { spanOf } from '../../grid/geometry/place.js';
import type { Field } from '../../program/field.js';
import { type Power, Situation } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { rollD20 } from '../d20.js';
import { dealDamage } from '../health/damage.js';
import { kindAt, squareUnder } from '../terrain/squares.js';
import { pay } from '../turn/actions.js';
import { blowOf, Outcome, UNROLLED } from './attack.js';
import { attackModifier } from './odds.js';
import { provokeByAction } from './opportunity.js';
import { situationOf } from './situation.js';
import { rollStrikeDamage } from './strike-damage.js';
import { attackMargin } from './to-hit.js';

/** The first square under a creature with cover that can still be destroyed, as an index of the frail squares, or -1. */
export function frailCoverOf({ program: { field, terrain }, coverDamage }: Fight, target: Creature): number {
  if (field === null || terrain === null) return -1;
  for (let nth = 0; nth < spanOf(target.place) ** 2; nth++) {
    const square = squareUnder(terrain, target.place, nth);
    const index = field.frailSquares.indexOf(square);
    if (index >= 0 && coverDamage[index] < kindAt(field, square).coverHp) return index;
  }
  return -1;
}

export function isSmashed(fight: Fight, field: Field, square: number): boolean {
  const { coverHp } = kindAt(field, square);
  return coverHp > 0 && fight.coverDamage[field.frailSquares.indexOf(square)] >= coverHp;
}

export const COVER_BITS = Situation.Cover | Situation.SuperiorCover | Situation.BehindFeature;

/** Attacks the cover that a target is behind. One roll serves for both: the cover is missed only on a natural 1. */
export function smashCover(fight: Fight, attacker: Creature, power: Power, target: Creature): void {
  const { field } = fight.program;
  pay(attacker, power.action);
  if (power.provokes) provokeByAction(fight, attacker);
  const index = frailCoverOf(fight, target);
  if (!attacker.isUp || field === null || index < 0) return;
  const { coverHp, coverHardness } = kindAt(field, field.frailSquares[index]);
  const situation = situationOf(fight, attacker, attacker.place, power, target, 0) & ~COVER_BITS;
  const bonus = power.bonus + attackModifier(fight, attacker, power, target, situation);
  const natural = rollD20(fight, attacker, Purpose.Attack, fight.program.attackDie);
  const defence = target.sheet.defences[power.defence];
  fight.log?.roll(
    'cover.destroy',
    attacker,
    `strikes at the cover of ${target.sheet.name}`,
    natural,
    natural + bonus,
    defence,
  );
  if (natural === fight.program.attackDie.lowest) return;
  const through = Math.max(
    0,
    rollStrikeDamage(fight, attacker, power, 0, Outcome.Hit, UNROLLED, target) - coverHardness,
  );
  const excess = fight.coverDamage[index] + through - coverHp;
  fight.coverDamage[index] += through;
  if (excess < 0) return;
  fight.rearrange();
  fight.log?.note('cover.destroy', attacker, `destroys the cover, with ${excess} damage to spare`);
  if (attackMargin(fight, natural, bonus, defence) < 0) return;
  fight.log?.blame(attacker, power.name, target);
  dealDamage(fight, target, excess, power.types, blowOf(power), power.cause, attacker);
}
