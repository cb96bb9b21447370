import { Health } from '../../program/condition.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { Blow } from './damage.js';
import { settleHitPoints } from './dying.js';

// Regeneration that only some damage overcomes. Any other subdues, so its bearer falls and rises again.

/** Whether damage of this sort does it no lasting harm. */
export function isRegrown({ sheet: { regrowth } }: Creature, types: number, blow: Blow): boolean {
  return (
    regrowth !== null && (types & regrowth.types) === 0 && ((blow >> Blow.QualityShift) & regrowth.qualities) === 0
  );
}

/** It is down, and will get up unless it is finished. It keeps its side in the fight. */
export function isRising({ health, sheet }: Creature): boolean {
  return health === Health.KnockedOut && sheet.regrowth !== null;
}

export function regrow(fight: Fight, creature: Creature): void {
  if (creature.subdual === 0 || creature.hp <= 0) return;
  creature.subdual = Math.max(0, creature.subdual - creature.sheet.regeneration);
  fight.log?.note(
    'damage.ongoing',
    creature,
    `regenerates, to ${creature.subdual} subdual damage and ${creature.hp} hit points`,
  );
  settleHitPoints(fight, creature);
}
