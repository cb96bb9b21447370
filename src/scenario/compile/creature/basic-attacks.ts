import { Action, Defence, Mode, Pool, type Power, Quirk, Resolution } from '../../../engine/program/power.js';
import { meanDamage } from '../../../engine/tactics/value/threat.js';
import { fault, type KeyPath } from '../../problem.js';
import type { StatBlock } from '../../schema/creature.js';

/** The one that does most against a foe that the surest of them hits 6 times in 10. The order of the file plays no part. */
function bestOf(powers: readonly Power[]): Power | undefined {
  const aim = ({ bonus, strikes, defence, quirks }: Power): number =>
    bonus + strikes[0] + (defence !== Defence.Ac || (quirks & Quirk.Touch) !== 0 ? 2 : 0);
  const surest = Math.max(...powers.map(aim));
  const worth = (power: Power): number =>
    Math.max(1, 12 + aim(power) - surest) * (meanDamage(power) + 100 * power.onHit.length);
  const byName = (one: Power, other: Power): number => Number(one.name > other.name) - Number(one.name < other.name);
  return powers.toSorted((one, other) => worth(other) - worth(one) || other.range - one.range || byName(one, other))[0];
}

/** The attack marked `basic`, or else the best plain melee attack. */
export function basicOf(attacks: readonly Power[], block: StatBlock, at: KeyPath): Power | null {
  const suits = (power: Power): boolean =>
    power.mode === Mode.Melee &&
    power.pool === Pool.Unlimited &&
    power.resolution === Resolution.AttackRoll &&
    power.parts.length === 0 &&
    power.guard === null &&
    power.move === null &&
    !block.attacks[power.name]?.charge;
  const marked = attacks.find((power) => Object.hasOwn(block.attacks, power.name) && block.attacks[power.name].basic);
  if (marked && !suits(marked))
    fault([...at, 'attacks', marked.name, 'basic'], 'needs a melee attack roll with unlimited use');
  const standard = bestOf(attacks.filter((power) => suits(power) && power.action === Action.Standard));
  return marked ?? standard ?? bestOf(attacks.filter((power) => suits(power) && power.action !== Action.Never)) ?? null;
}

/** What any charge can end in: a plain attack marked `charge`, a pouncer's best melee routine, or the basic attack. */
export function chargeAttackOf(
  attacks: readonly Power[],
  basic: Power | null,
  block: StatBlock,
  at: KeyPath,
): Power | null {
  const suits = (power: Power): boolean => power.mode === Mode.Melee && power.pool === Pool.Unlimited;
  const marked = attacks.filter(({ name }) => block.attacks[name]?.charge);
  const pounce = block.feats.includes('pounce')
    ? bestOf(attacks.filter((power) => suits(power) && power.parts.length > 0))
    : undefined;
  const usual =
    bestOf(marked.filter((power) => suits(power) && power.guard === null)) ??
    pounce ??
    basic ??
    bestOf(marked.filter(suits));
  for (const { name, mode } of marked) {
    if (mode !== Mode.Melee) fault([...at, 'attacks', name, 'charge'], 'needs a melee attack');
    if (!usual) fault([...at, 'attacks', name, 'charge'], 'needs unlimited use, or another melee attack that has it');
  }
  return usual ?? null;
}
