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

const IMPROVISED = -4;

/** Its bonuses to hit before any weapon's own, and what its Strength adds to damage. */
interface Aim {
  readonly melee: number;
  readonly ranged: number;
  readonly might: number;
}

/** What everyone carries for the foes that a sword cannot deal with. */
export function oddments(level: number, { melee, ranged, might }: Aim, weapon: Weapon): Written {
  const torch = { damage: '1d3', type: 'fire', iterative: false };
  // A splash does half as much again to a swarm, and is not wasted on a long throw.
  const splash = { damage: '3 * 1d6 / 2', type: 'fire' };
  const flask = { bonus: ranged, touch: true, iterative: false, range: '10 ft', increments: 2, ...splash };
  const club = { bonus: melee, damage: roll(1, 6, might), type: 'bludgeoning', group: 'club', if_tagged: 'ooze' };
  return {
    torch: { ...torch, bonus: melee, if_target: 'unconscious' },
    swung_torch: { ...torch, bonus: melee + IMPROVISED, if_tagged: 'swarm' },
    alchemists_fire: {
      ...flask,
      uses: reached(level, [1, 2, 4]),
      if_tagged: 'swarm',
      hit: { delay: 1, after: splash },
      on_miss: { damage: 1, type: 'fire' },
    },
    ...(weapon.type !== 'bludgeoning' && { club }),
  };
}

/** Until it can afford a magic weapon, it has an oil that makes one for a fight. */
export function oilFor(name: string, blow: Written): Written {
  const guard = { if_tagged: 'incorporeal' };
  const effects = { tag: 'oiled', on: 'self', until: 'encounter' };
  return {
    oil_of_magic_weapon: { ...guard, automatic: true, range: '60 ft', increments: 1, uses: 1, effects },
    [`oiled_${name}`]: { ...blow, ...guard, if_self_tagged: 'oiled', counts_as: 'magic' },
  };
}

export function potions(level: number): Written {
  const strength = reached(level, [2, 6, 10]);
  const heal = roll(strength, 8, 2 * strength - 1);
  const potion = { target: 'self', provokes: true, effects: { heal }, use: 'daily', uses: 2 };
  const effects = { heal, if_target: 'unconscious' };
  const feed_potion = { target: 'ally', provokes: true, effects, action: 'full_round', shares_with: 'potion' };
  return strength === 0 ? {} : { potion, feed_potion };
}
