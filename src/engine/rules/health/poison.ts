import { type Power, Situation } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { strike, UNROLLED } from '../attack/attack.js';
import { suffer } from '../terrain/hazards.js';

export function hasPoisonReady(fight: Fight, creature: Creature): boolean {
  return creature.poisonUntil > 0 && fight.round <= creature.poisonUntil;
}

export function coatWeapon(fight: Fight, creature: Creature): void {
  creature.poisonUntil = fight.round + fight.rules.poison.weapon.lasts_rounds;
  fight.log?.note('poison.weapon', creature, 'poisons its weapon');
}

export function ingestPoison(fight: Fight, creature: Creature): void {
  if (creature.sheet.ingestedPoison !== null) suffer(fight, creature, creature.sheet.ingestedPoison);
}

/** After a weapon has hit and dealt damage. The dose is spent on the first target, whatever comes of it. */
export function deliverPoison(fight: Fight, attacker: Creature, weapon: Power, target: Creature): void {
  const { poison } = attacker.sheet;
  if (poison === null || !weapon.physical || !hasPoisonReady(fight, attacker)) return;
  attacker.poisonUntil = 0;
  fight.log?.note('poison.weapon', attacker, `leaves its poison in ${target.sheet.name}`);
  if (!target.isGone) strike(fight, attacker, poison, target, Situation.Free, 0, UNROLLED);
}
