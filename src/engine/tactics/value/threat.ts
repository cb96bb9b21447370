// What a creature's attacks come to in a typical round, before any fight. Damage is in hundredths of a hit point.

import { lowestBit } from '../../grid/geometry/whole.js';
import { Action, type Effect, Mode, Operation, Pool, type Power, Resolution, Stat } from '../../program/power.js';
import { Chance, type Program, type Sheet } from '../../program/program.js';
import { chanceWithNaturals } from '../../rules/d20.js';
import { expectedDuration } from './duration.js';

export function unlimited(sheet: Pick<Sheet, 'attacks'>): Power[] {
  return sheet.attacks.filter(
    (power) => power.pool === Pool.Unlimited && power.action !== Action.Never && power.guard === null,
  );
}

export function isAtRange(power: Power): boolean {
  return power.mode !== Mode.Melee && power.range > 0;
}

/** The damage of one strike that hits, with what follows from it. */
export function meanDamage(power: Power): number {
  if (power.parts.length > 0) return power.parts.reduce((sum, part) => sum + meanDamage(part), 0);
  return power.onHit.reduce(
    (sum, effect) => {
      return effect.operation === Operation.Damage || effect.operation === Operation.Ongoing
        ? sum + effect.amount.meanHundredths
        : sum;
    },
    Math.max(100, power.damage.meanHundredths + 100 * power.levelDamage),
  );
}

/** What a power deals to an enemy with these defences, with `extra` damage on one hit. */
export function expected(program: Program, power: Power, defences: readonly number[], extra = 0): number {
  if (power.parts.length > 0)
    return power.parts.reduce(
      (sum, part, index) => sum + expected(program, part, defences, index === 0 ? extra : 0),
      0,
    );
  const { rules } = program;
  const defence = Math.round(defences[power.defence]);
  const saveBonus = defence - (rules.check.defences.enabled ? rules.injury.saves.defence_less : 0);
  const chances = power.strikes.map((strike) => {
    if (power.resolution === Resolution.Automatic) return Chance.Sure;
    if (power.resolution === Resolution.TargetSaves)
      return Chance.Sure - chanceWithNaturals(program.saveDie, power.bonus - saveBonus);
    return chanceWithNaturals(program.attackDie, defence - power.bonus - strike);
  });
  return (chances.reduce((sum, chance) => sum + chance, 0) * meanDamage(power) + chances[0] * extra) / Chance.Sure;
}

/** What a hit takes besides hit points, as the damage that a victim would as soon have. */
function afflictionOf({ parts, onHit }: Power): number {
  const asDamage = ({ operation, stat, amount, save }: Effect): number => {
    const isScore = operation === Operation.AbilityDamage || operation === Operation.ConDamage;
    const perPoint = isScore ? 3 : operation === Operation.Lose && stat === Stat.Levels ? 12 : 0;
    return perPoint * amount.meanHundredths * (save === null ? 1 : 0.4);
  };
  return [...parts.map(afflictionOf), ...onHit.map(asDamage)].reduce((sum, one) => sum + one, 0);
}

/** Two rounds of its best unlimited attack to one of its best of all, sneaking half the time. An area counts `caught` times. */
export function threatOf(program: Program, sheet: Sheet, defences: readonly number[], caught = 1): number {
  const always = sheet.passives.reduce(
    (sum, trait) => sum + (trait.requires === 0 ? trait.damage.meanHundredths : 0),
    0,
  );
  const extra = always + (sheet.sneak?.meanHundredths ?? 0) / 2;
  const best = (powers: readonly Power[]): number =>
    Math.max(
      0,
      ...powers.map(
        (power) =>
          expected(program, power, defences, extra) *
          (power.mode === Mode.Area ? caught : 1) *
          (1 + afflictionOf(power) / meanDamage(power)),
      ),
    );
  return Math.min(1e8, Math.round((2 * best(unlimited(sheet)) + best(sheet.attacks)) / 3)) | 0;
}

/** The share of a victim's round that its attacks take away, in a typical round of its own. */
export function hindranceOf(
  program: Program,
  sheet: Sheet,
  defences: readonly number[],
  severities: readonly number[],
): number {
  const shareOf = (power: Power): number => {
    const percent = power.onHit.reduce((sum, effect) => {
      const severity = effect.operation === Operation.Condition ? severities[lowestBit(effect.condition)] : 0;
      return sum + (severity * expectedDuration(effect) * (effect.save === null ? 1 : 0.5)) / 10;
    }, 0);
    const hits = expected(program, power, defences) / meanDamage(power);
    return (hits * percent * (power.mode === Mode.Area ? 2 : 1)) / 100;
  };
  const best = (powers: readonly Power[]): number => Math.max(0, ...powers.map(shareOf));
  return (2 * best(unlimited(sheet)) + best(sheet.attacks)) / 3;
}

/** Artillery is too frail for melee, however hard it hits there. Anyone else comes close for a breath that recharges. */
export function prefersRange(sheet: Pick<Sheet, 'attacks'>, isArtillery: boolean): boolean {
  const breaths = sheet.attacks.filter((power) => power.recharge > 0 && power.mode === Mode.Area && !isAtRange(power));
  const strongest = (atRange: boolean): number =>
    Math.max(
      0,
      ...[...unlimited(sheet), ...breaths]
        .filter((power) => isAtRange(power) === atRange)
        .map((power) => meanDamage(power) * power.strikes.length),
    );
  // A caster stays back unless its blow is clearly the better.
  const casts = sheet.attacks.some((power) => power.spell && power.dealsDamage && isAtRange(power));
  return strongest(true) > (isArtillery ? 0 : (casts ? 0.9 : 1) * strongest(false));
}
