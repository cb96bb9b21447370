import type { Weapon } from '../../../engine/program/program.js';
import type { StatBlock } from '../../schema/creature.js';
import type { Context } from '../context.js';

const WEAPON_HP = { light: 2, one_handed: 5, two_handed: 10 };
const QUALITY_STEPS = { apprentice: 0, journeyman: 1, masterwork: 2 };

export function weaponOf({ weapon }: StatBlock): Weapon | null {
  if (!weapon) return null;
  const hp = weapon.hp ?? WEAPON_HP[weapon.kind];
  return {
    hardness: weapon.hardness,
    hp,
    quality: QUALITY_STEPS[weapon.quality],
    startDamage: weapon.broken ? hp : 0,
    isTwoHanded: weapon.kind === 'two_handed',
  };
}

export function sunderBonusOf({ rules }: Context, { weapon }: StatBlock): number {
  const { light, two_handed } = rules.sunder.attempt;
  return { light, one_handed: 0, two_handed }[weapon?.kind ?? 'one_handed'];
}
