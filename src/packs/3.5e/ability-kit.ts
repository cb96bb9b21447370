import type { Written } from '../pack.js';

export type Abilities = Record<string, Written>;

export const trait = (name: string, keys: Written): Abilities => ({ [name]: { traits: { [name]: keys } } });
export const attack = (name: string, keys: Written): Abilities => ({ [name]: { attacks: { [name]: keys } } });
export const aura = (name: string, keys: Written): Abilities => ({ [name]: { auras: { [name]: keys } } });

export const GRAPPLE_CHECK = { bonus: 'grapple', against: 'target.grapple' };
export const SHARING_WOUNDS = {
  when: 'ally_would_take',
  effects: [{ damage: 'damage / 2', on: 'self' }, { set_damage: 'damage - floor(damage / 2)' }],
};
export const NOT_MUCH_LARGER = { while: 'target.size <= size + 1' };
