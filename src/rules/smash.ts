import { Purpose } from '../dice/keyed.js';
import { spanOf } from '../grid/place.js';
import type { Creature } from '../model/creature.js';
import type { Field } from '../model/field.js';
import type { Fight } from '../model/fight.js';
import { type Power, Situation } from '../model/power.js';
import { pay } from './actions.js';
import { blowOf, lands, Outcome, UNROLLED } from './attack.js';
import { dealDamage } from './damage.js';
import { attackModifier } from './odds.js';
import { provokeByAction } from './opportunity.js';
import { situationOf } from './situation.js';
import { kindAt, squareUnder } from './squares.js';
import { rollStrikeDamage } from './strike-damage.js';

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
  const natural = fight.die(attacker, Purpose.Attack, 20);
  const defence = target.sheet.defences[power.defence];
  fight.log?.roll(
    'cover.destroy',
    attacker,
    `strikes at the cover of ${target.sheet.name}`,
    natural,
    natural + bonus,
    defence,
  );
  if (natural === 1) return;
  const through = Math.max(
    0,
    rollStrikeDamage(fight, attacker, power, 0, Outcome.Hit, UNROLLED, target) - coverHardness,
  );
  const excess = fight.coverDamage[index] + through - coverHp;
  fight.coverDamage[index] += through;
  if (excess < 0) return;
  fight.rearrange();
  fight.log?.note('cover.destroy', attacker, `destroys the cover, with ${excess} damage to spare`);
  if (!lands(fight, natural, bonus, defence)) return;
  fight.log?.blame(attacker, power.name, target);
  dealDamage(fight, target, excess, power.types, blowOf(power), power.cause);
}
