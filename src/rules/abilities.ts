import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Ability } from '../model/power.js';
import { setStance } from './conditions.js';
import { abilityModifier } from './constitution.js';

/** `helpless` is the bit of the condition that a score of 0 brings. */
export function damageAbility(
  fight: Fight,
  creature: Creature,
  ability: Ability,
  amount: number,
  helpless: number,
): void {
  const { str, dex } = creature.sheet;
  if (ability === Ability.Strength) creature.strLost = Math.min(str, creature.strLost + amount);
  else creature.dexLost = Math.min(dex, creature.dexLost + amount);
  fight.impaired = 1;
  if (ability === Ability.Strength ? str > 0 && creature.strLost === str : creature.dexLost === dex)
    setStance(fight, creature, helpless, true);
}

/** How far lost Strength has moved its modifier. */
export function strengthShift({ sheet: { str }, strLost }: Creature): number {
  return abilityModifier(str - strLost) - abilityModifier(str);
}

export function dexterityShift({ sheet: { dex }, dexLost }: Creature): number {
  return abilityModifier(dex - dexLost) - abilityModifier(dex);
}
