import type { Field } from '../../../program/field.js';
import { Pool, type Power, Resolution, Situation } from '../../../program/power.js';
import { placement } from '../../../rules/attack/situation.js';
import { COVER_BITS, frailCoverOf } from '../../../rules/attack/smash.js';
import { kindAt } from '../../../rules/terrain/squares.js';
import { canAfford } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';
import { provocationPrice } from '../../value/provoking.js';
import { strikeWorth } from './strikes.js';

/** How many attacks on the target its loss of cover is reckoned to help. */
const LATER_ATTACKS = 3;

/** Smashing cover pays when one blow is likely to do it: the rest goes through, and every later attack is clear. */
export function considerSmashing(planner: Planner, field: Field, attacker: Creature, powers: readonly Power[]): void {
  const { fight } = planner;
  for (const target of attacker.enemies) {
    const index = planner.isTarget(target) ? frailCoverOf(fight, target) : -1;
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
      const clear = strikeWorth(planner, attacker, power, target, placed & ~COVER_BITS);
      const later = LATER_ATTACKS * (clear - strikeWorth(planner, attacker, power, target, placed));
      const worth =
        (later * Math.min(through, left)) / left + (clear * Math.max(0, through - left)) / power.damage.meanHundredths;
      planner.offer(
        (Math.min(worth, 1e9) | 0) - (power.provokes ? provocationPrice(planner, attacker) : 0),
        ActionKind.Smash,
        attacker,
        power,
        target,
      );
    }
  }
}
