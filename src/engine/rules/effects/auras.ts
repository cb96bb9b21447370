import { Affects, type Aura, type Trigger } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { canReachAlly, reachTo } from '../attack/position.js';
import { applyEffects } from './effects.js';

/** With no map, a smaller aura than this reaches only those who fight hand to hand. */
const WIDE_AURA = 3;

/** Auras of one name do not add up, so only the first that reaches a creature counts. */
export function feelAuras(fight: Fight, creature: Creature, trigger: Trigger): void {
  for (const bearer of fight.auraBearers) {
    for (const aura of bearer.sheet.auras) {
      if (
        aura.trigger !== trigger ||
        !reaches(fight, bearer, aura, creature) ||
        isPreceded(fight, bearer, aura, creature)
      )
        continue;
      if ((creature.aurasMet & aura.onceBit) !== 0) continue;
      creature.aurasMet |= aura.onceBit;
      fight.log?.note('turn.actions', creature, `is within ${bearer.sheet.name}'s ${aura.name}`);
      applyEffects(fight, bearer, creature, aura.effects);
    }
  }
}

function isPreceded(fight: Fight, bearer: Creature, aura: Aura, creature: Creature): boolean {
  for (const earlier of fight.auraBearers) {
    if (earlier === bearer) break;
    for (const other of earlier.sheet.auras)
      if (other.name === aura.name && reaches(fight, earlier, other, creature)) return true;
  }
  return false;
}

function reaches(fight: Fight, bearer: Creature, aura: Aura, creature: Creature): boolean {
  const isAlly = bearer.sheet.side === creature.sheet.side;
  if (!bearer.isUp || bearer === creature || (aura.affects & (isAlly ? Affects.Allies : Affects.Enemies)) === 0)
    return false;
  if (fight.board === null && fight.engaged !== 0)
    return aura.radius >= WIDE_AURA || !(creature.sheet.shoots || bearer.sheet.shoots);
  if (fight.board === null && !isAlly) return reachTo(fight, bearer.place, creature) <= aura.radius;
  return canReachAlly(fight, bearer.place, creature, aura.radius);
}
