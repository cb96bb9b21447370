import { lowestBit } from '../../grid/geometry/whole.js';
import type { Effect } from '../../program/power.js';
import { Duration, Linger, Operation } from '../../program/power.js';
import type { Fight } from '../../state/fight.js';

// How a replay tells of a lasting effect.

/** In the order of Stat. */
export const STAT_WORDS: readonly string[] = [
  'attacks',
  'damage',
  'defences',
  'AC',
  'saves',
  'Fortitude',
  'Reflex',
  'Will',
  'speed',
  'regeneration',
  'maximum hit points',
  'levels',
  'skill checks',
];

export function describeEffect(fight: Fight, effect: Effect, amount: number): string {
  const { operation, label } = effect;
  const signed = `${amount < 0 ? '' : '+'}${amount}`;
  if (operation === Operation.Ongoing) return `ongoing ${amount} (${label})`;
  if (operation === Operation.Stance) return `the stance ${label}`;
  if (operation === Operation.Tag) return `the tag ${effect.tag} (${label})`;
  if (operation === Operation.Unhealable) return `a wound that will not heal (${label})`;
  if (operation === Operation.TemporaryHp) return `the temporary hit points of ${label}`;
  if (operation === Operation.Delay) return `the threat of ${label}`;
  if (operation === Operation.Zone) return `the zone of ${label}`;
  if (operation === Operation.Summon) return `its place on the field (${label})`;
  if (effect.perBlow > 0) return `a ward against ${amount} damage (${label})`;
  if (operation === Operation.Resist)
    return `${amount < 0 ? 'vulnerability' : 'resistance'} ${Math.abs(amount)} (${label})`;
  if (operation === Operation.ConBoost) return `${signed} Con (${label})`;
  if (operation === Operation.Modifier) return `${signed} to ${STAT_WORDS[effect.stat]} (${label})`;
  return `${fight.program.conditions[lowestBit(effect.condition)].name} (${label})`;
}

export function describeDuration({ duration, lingers, endsOn }: Effect, turns: number): string {
  if (lingers === Linger.Minutes) return turns === 1 ? 'for a minute' : `for ${turns} minutes`;
  if (lingers === Linger.Hours) return turns === 1 ? 'for an hour' : `for ${turns} hours`;
  if (lingers !== Linger.No) return lingers === Linger.Days ? 'for days' : 'for good';
  if (duration === Duration.Escape) return 'until it escapes';
  if (duration === Duration.Effort) return 'until it spends a move action';
  if (duration === Duration.Attack) return 'until it attacks';
  if (duration === Duration.Sustained) return 'while it is sustained';
  if (duration === Duration.Inside) return 'while it is in the aura';
  if (duration === Duration.Tied) return 'while that lasts';
  if (duration === Duration.SaveEnds) return 'save ends';
  if (duration === Duration.Encounter) return 'for the encounter';
  const rounds = turns === 1 ? 'for a round' : `for ${turns} rounds`;
  return endsOn === null ? rounds : `${rounds} or until it saves`;
}
