import { Action, Mode, Pool, type Power, Resolution } from '../../model/power.js';
import { fault, type KeyPath } from '../problem.js';
import type { StatBlock } from '../schema/creature.js';

/** The attack marked `basic`, or else the first plain melee attack. */
export function basicOf(attacks: readonly Power[], block: StatBlock, at: KeyPath): Power | null {
  const suits = (power: Power): boolean =>
    power.mode === Mode.Melee &&
    power.pool === Pool.Unlimited &&
    power.resolution === Resolution.AttackRoll &&
    power.parts.length === 0 &&
    power.guard === null &&
    !block.attacks[power.name]?.charge;
  const marked = attacks.find((power) => Object.hasOwn(block.attacks, power.name) && block.attacks[power.name].basic);
  if (marked && !suits(marked))
    fault([...at, 'attacks', marked.name, 'basic'], 'needs a melee attack roll with unlimited use');
  const standard = attacks.find((power) => suits(power) && power.action === Action.Standard);
  return marked ?? standard ?? attacks.find((power) => suits(power) && power.action !== Action.Never) ?? null;
}

/** What any charge can end in: a plain attack marked `charge`, a pouncer's first melee routine, or the basic attack. */
export function chargeAttackOf(
  attacks: readonly Power[],
  basic: Power | null,
  block: StatBlock,
  at: KeyPath,
): Power | null {
  const suits = (power: Power): boolean => power.mode === Mode.Melee && power.pool === Pool.Unlimited;
  const marked = attacks.filter(({ name }) => block.attacks[name]?.charge);
  const pounce = block.feats.includes('pounce')
    ? attacks.find((power) => suits(power) && power.parts.length > 0)
    : undefined;
  const usual = marked.find((power) => suits(power) && power.guard === null) ?? pounce ?? basic ?? marked.find(suits);
  for (const { name, mode } of marked) {
    if (mode !== Mode.Melee) fault([...at, 'attacks', name, 'charge'], 'needs a melee attack');
    if (!usual) fault([...at, 'attacks', name, 'charge'], 'needs unlimited use, or another melee attack that has it');
  }
  return usual ?? null;
}
