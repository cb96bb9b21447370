import type { Creature } from '../model/creature.js';
import type { Field } from '../model/field.js';
import { Deed } from '../model/intent.js';
import { Pool, type Power, Resolution, Situation } from '../model/power.js';
import { canAfford } from '../rules/actions.js';
import { placement } from '../rules/situation.js';
import { COVER_BITS, frailCoverOf } from '../rules/smash.js';
import { kindAt } from '../rules/squares.js';
import type { Mind } from './mind.js';
import { strikeWorth } from './strikes.js';
import { provocationPrice } from './swipes.js';

/** How many attacks on the target its loss of cover is reckoned to help. */
const LATER_ATTACKS = 3;

/** Smashing cover pays when one blow is likely to do it: the rest goes through, and every later attack is clear. */
export function considerSmashing(mind: Mind, field: Field, attacker: Creature, powers: readonly Power[]): void {
  const { fight } = mind;
  for (const target of attacker.enemies) {
    const index = mind.isQuarry(target) ? frailCoverOf(fight, target) : -1;
    if (index < 0) continue;
    const { coverHp, coverHardness } = kindAt(field, field.frailSquares[index]);
    const left = 100 * (coverHp - fight.coverDamage[index]);
    for (const power of powers) {
      const isSimple =
        power.pool === Pool.Unlimited && power.resolution === Resolution.AttackRoll && power.parts.length === 0;
      const through = power.damage.meanHundredths - 100 * coverHardness;
      if (!isSimple || through <= 0 || !canAfford(attacker, power.action)) continue;
      const placed = placement(fight, attacker, attacker.place, power, target);
      if ((placed & (Situation.Impossible | Situation.BehindFeature)) !== Situation.BehindFeature) continue;
      const clear = strikeWorth(mind, attacker, power, target, placed & ~COVER_BITS);
      const later = LATER_ATTACKS * (clear - strikeWorth(mind, attacker, power, target, placed));
      const worth =
        (later * Math.min(through, left)) / left + (clear * Math.max(0, through - left)) / power.damage.meanHundredths;
      mind.offer(
        (Math.min(worth, 1e9) | 0) - (power.provokes ? provocationPrice(mind, attacker) : 0),
        Deed.Smash,
        attacker,
        power,
        target,
      );
    }
  }
}
