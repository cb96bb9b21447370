import { reached, roll, type Written } from '../../pack.js';

/** What a hero of this level has bought with the wealth that the book expects, as bonuses. */
export interface Gear {
  readonly weapon: number;
  readonly armour: number;
  readonly deflection: number;
  readonly amulet: number;
  readonly cloak: number;
  /** To its main score, books included; and to Constitution and Dexterity. */
  readonly main: number;
  readonly con: number;
  readonly dex: number;
}

export function gearAt(level: number): Gear {
  return {
    weapon: reached(level, [4, 8, 11, 14, 16]),
    armour: reached(level, [4, 8, 12, 15, 18]),
    deflection: reached(level, [6, 10, 14, 17, 19]),
    amulet: reached(level, [7, 11, 15, 18, 20]),
    cloak: reached(level, [4, 7, 10, 14, 17]),
    main: 2 * reached(level, [6, 10, 14, 18, 20]),
    con: 2 * reached(level, [8, 12, 16]),
    dex: 2 * reached(level, [11, 17]),
  };
}

/** What it can get past, with oils and spare weapons of the right metal. */
export function qualitiesAt(level: number): string[] {
  const from = { magic: 4, silver: 6, cold_iron: 6, good: 9, adamantine: 11 };
  return Object.entries(from).flatMap(([quality, needed]) => (level >= needed ? [quality] : []));
}

export interface Weapon {
  readonly dice: readonly [count: number, sides: number];
  readonly type: string;
  readonly threat?: number;
  readonly multiplier?: number;
  readonly kind: 'light' | 'one_handed' | 'two_handed';
  readonly isHafted?: boolean;
}

export const WEAPONS: Readonly<Record<string, Weapon>> = {
  dagger: { dice: [1, 4], type: 'piercing', threat: 19, kind: 'light' },
  short_sword: { dice: [1, 6], type: 'piercing', threat: 19, kind: 'light' },
  rapier: { dice: [1, 6], type: 'piercing', threat: 18, kind: 'one_handed' },
  scimitar: { dice: [1, 6], type: 'slashing', threat: 18, kind: 'one_handed' },
  longsword: { dice: [1, 8], type: 'slashing', threat: 19, kind: 'one_handed' },
  battleaxe: { dice: [1, 8], type: 'slashing', multiplier: 3, kind: 'one_handed', isHafted: true },
  warhammer: { dice: [1, 8], type: 'bludgeoning', multiplier: 3, kind: 'one_handed', isHafted: true },
  mace: { dice: [1, 8], type: 'bludgeoning', kind: 'one_handed' },
  staff: { dice: [1, 6], type: 'bludgeoning', kind: 'two_handed', isHafted: true },
  spear: { dice: [1, 8], type: 'piercing', multiplier: 3, kind: 'two_handed', isHafted: true },
  falchion: { dice: [2, 4], type: 'slashing', threat: 18, kind: 'two_handed' },
  greatsword: { dice: [2, 6], type: 'slashing', threat: 19, kind: 'two_handed' },
  greataxe: { dice: [1, 12], type: 'slashing', multiplier: 3, kind: 'two_handed', isHafted: true },
};

export const BOWS: Readonly<Record<string, Written & { dice: Weapon['dice'] }>> = {
  longbow: { dice: [1, 8], multiplier: 3, range: '100 ft' },
  shortbow: { dice: [1, 6], multiplier: 3, range: '60 ft' },
  crossbow: { dice: [1, 8], threat: 19, group: 'crossbow', range: '80 ft', iterative: false },
  javelin: { dice: [1, 6], range: '30 ft', thrown: true, iterative: false },
};

/** Everyone has a light, and knows what it is for when something will not stay dead. */
export function torch(bonus: number): Written {
  return { bonus, damage: '1d3', type: 'fire', iterative: false, if_target: 'unconscious' };
}

export function potions(level: number): Written {
  const strength = reached(level, [2, 6, 10]);
  const potion = { target: 'ally', use: 'daily', uses: 2, effects: { heal: roll(strength, 8, 2 * strength - 1) } };
  return strength === 0 ? {} : { potion };
}
