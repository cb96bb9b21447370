export interface Weapon {
  readonly proficiency: number;
  /** How many dice, and of how many sides. */
  readonly dice: readonly [number, number];
  readonly group: string;
  /** In squares. Long range is twice as far. */
  readonly range?: number;
  readonly reach?: number;
  /** It leaves no hand for a shield. */
  readonly twoHanded?: boolean;
  readonly highCrit?: boolean;
  /** Thrown by Strength, where other missiles go by Dexterity. */
  readonly heavy?: boolean;
}

export const WEAPONS: Readonly<Record<string, Weapon>> = {
  dagger: { proficiency: 3, dice: [1, 4], group: 'blade' },
  short_sword: { proficiency: 3, dice: [1, 6], group: 'blade' },
  rapier: { proficiency: 3, dice: [1, 8], group: 'blade' },
  longsword: { proficiency: 3, dice: [1, 8], group: 'blade' },
  scimitar: { proficiency: 2, dice: [1, 8], group: 'blade', highCrit: true },
  bastard_sword: { proficiency: 3, dice: [1, 10], group: 'blade' },
  greatsword: { proficiency: 3, dice: [1, 10], group: 'blade', twoHanded: true },
  battleaxe: { proficiency: 2, dice: [1, 10], group: 'axe' },
  greataxe: { proficiency: 2, dice: [1, 12], group: 'axe', twoHanded: true, highCrit: true },
  mace: { proficiency: 2, dice: [1, 8], group: 'mace' },
  warhammer: { proficiency: 2, dice: [1, 10], group: 'hammer' },
  maul: { proficiency: 2, dice: [2, 6], group: 'hammer', twoHanded: true },
  staff: { proficiency: 2, dice: [1, 8], group: 'staff', twoHanded: true },
  spear: { proficiency: 2, dice: [1, 8], group: 'spear' },
  longspear: { proficiency: 2, dice: [1, 10], group: 'spear', twoHanded: true, reach: 2 },
  halberd: { proficiency: 2, dice: [1, 10], group: 'axe', twoHanded: true, reach: 2 },
  thrown_dagger: { proficiency: 3, dice: [1, 4], group: 'blade', range: 5 },
  javelin: { proficiency: 2, dice: [1, 6], group: 'spear', range: 10, heavy: true },
  sling: { proficiency: 2, dice: [1, 6], group: 'sling', range: 10 },
  shortbow: { proficiency: 2, dice: [1, 8], group: 'bow', range: 15, twoHanded: true },
  longbow: { proficiency: 2, dice: [1, 10], group: 'bow', range: 20, twoHanded: true },
  crossbow: { proficiency: 2, dice: [1, 8], group: 'crossbow', range: 15, twoHanded: true },
};
