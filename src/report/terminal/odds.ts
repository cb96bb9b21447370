import { describePlace } from '../../engine/grid/geometry/place.js';
import { type Power, Resolution, Situation } from '../../engine/program/power.js';
import type { Sheet } from '../../engine/program/program.js';
import type { AttackOdds } from '../../study/odds/attack-odds.js';
import { exact, signed } from '../numbers.js';
import { printable } from '../text.js';

const DEFENCES = ['AC', 'Fortitude', 'Reflex', 'Will'];

export function oddsText(attacker: Sheet, power: Power, target: Sheet, odds: AttackOdds): string {
  const { hit, critical, damage, modifiers, missPercent } = odds;
  const lines = [
    `${attacker.name} attacks ${target.name} with ${power.name}: ${contest(power, target)}`,
    ...modifiers.map(({ value, reason, rule }) => `  ${signed(String(value))} ${reason}  [${rule}]`),
    ...(missPercent > 0 ? [`  ${missPercent}% miss chance  [concealment.effects]`] : []),
    `Chance to hit: ${exact(100 * hit)}%${critical > 0 ? `, including ${exact(100 * critical)}% for a critical hit` : ''}`,
    `Mean damage: ${exact(damage)}, counting misses`,
    ...oddsNotes(power, odds).map((note) => `Note: ${note}`),
  ];
  return printable(lines.join('\n'));
}

function contest({ resolution, bonus, defence }: Power, { defences }: Sheet): string {
  if (resolution === Resolution.Automatic) return 'no roll is needed';
  if (resolution === Resolution.TargetSaves) return `a ${DEFENCES[defence]} save against DC ${bonus}`;
  return `${signed(String(bonus))} against ${DEFENCES[defence]} ${defences[defence]}`;
}

/** What the numbers assume or leave out. */
export function oddsNotes(power: Power, { position: { situation, closedIn, movedTo } }: AttackOdds): string[] {
  if ((situation & Situation.Impossible) !== 0) return ['There is no shot: the target is out of range, or walled off.'];
  const where = movedTo === null ? '' : `, at ${describePlace(movedTo)}`;
  return [
    ...(closedIn ? [`The target is not yet in reach, so the attack is taken as made from reach${where}.`] : []),
    ...(power.strikes.length > 1 ? [`This is the first of ${power.strikes.length} strikes.`] : []),
    ...(power.hasEffects
      ? ['The damage leaves out ongoing damage, poison, and any attack that this one sets off.']
      : []),
  ];
}
