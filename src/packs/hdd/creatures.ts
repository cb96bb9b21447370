import { abilityModifier } from '../../engine/rules/health/constitution.js';
import { type Rank, roll, type StockEntry, squares, stockOf, type Written } from '../pack.js';
import { averaging, ROLES, type Role } from '../roles.js';

// The numbers are those of a Medium creature. Another `size` moves them by the table of sizes.

const HP_PER_LEVEL = 4;

interface HeroClass {
  readonly con: number;
  readonly armour: number;
  /** What it adds to Fortitude, Reflex and Will. */
  readonly defences: readonly [number, number, number];
  kit(level: number, attack: (sides: number) => Written): Written;
}

const spell = (level: number, dice: number, sides: number): Written => ({
  spell: true,
  bonus: 4 + (level >> 1),
  damage: roll(dice + (level >> 2), sides, 3),
});

const CLASSES: Record<string, HeroClass> = {
  fighter: {
    con: 16,
    armour: 4,
    defences: [4, 3, 1],
    kit: (_, attack) => ({
      weapon: { kind: 'one_handed' },
      attacks: { longsword: attack(10), javelin: { ...attack(6), range: ['50 ft', '100 ft'], thrown: true } },
    }),
  },
  rogue: {
    con: 12,
    armour: 2,
    defences: [1, 5, 2],
    kit: (level, attack) => ({
      weapon: { kind: 'light' },
      sneak: roll(2 + (level >> 2), 6, 0),
      attacks: { short_sword: attack(6), sling: { ...attack(4), range: ['50 ft', '100 ft'] } },
    }),
  },
  cleric: {
    con: 14,
    armour: 3,
    defences: [2, 2, 4],
    kit: (level, attack) => ({
      weapon: { kind: 'one_handed', hp: 20 },
      skills: { heal: 'trained' },
      attacks: { mace: attack(8) },
      powers: {
        cure: { spell: true, target: 'ally', uses: 2, effects: { heal: roll(1 + (level >> 2), 8, level) } },
        blessing: {
          spell: true,
          action: 'minor',
          use: 'encounter',
          target: 'allies',
          range: '50 ft',
          effects: { modifier: { attack: 1 }, bonus_type: 'morale', until: 'encounter' },
        },
      },
    }),
  },
  wizard: {
    con: 12,
    armour: 0,
    defences: [1, 2, 4],
    kit: (level, attack) => ({
      attacks: {
        staff: attack(4),
        force_dart: { ...spell(level, 1, 6), type: 'force', range: '100 ft' },
        fire_burst: {
          ...spell(level, 2, 6),
          type: 'fire',
          burst: squares(2),
          range: '100 ft',
          miss: 'half',
          recharge: 6,
        },
      },
      powers: {
        shield: {
          spell: true,
          action: 'minor',
          use: 'encounter',
          effects: { modifier: { ref: 4 }, bonus_type: 'deflection', until: 'encounter' },
        },
      },
    }),
  },
};

function defencesAt(level: number, [fort, ref, will]: readonly number[]): Written {
  const base = 10 + (level >> 1);
  return { fort: base + fort, ref: base + ref, will: base + will };
}

export const HEROES: Record<string, StockEntry> = stockOf(CLASSES, ({ con, armour, defences, kit }) => ({
  kind: 'hero',
  topLevel: 20,
  make: (level) => ({
    hero: true,
    level,
    con,
    str: 8 + 2 * defences[0],
    dex: 8 + 2 * defences[1],
    hp: con + HP_PER_LEVEL * level,
    ac: armour,
    ...defencesAt(level, defences),
    initiative: defences[1] - 1,
    speed: '30 ft',
    ...kit(level, (sides) => ({
      bonus: 5 + (level >> 1),
      damage: roll(1 + Math.floor(level / 8), sides, 3 + (level >> 2)),
    })),
  }),
}));

const LEVEL_SHIFT: Record<Rank, number> = { minion: -4, standard: 0, elite: 4, solo: 8 };

function monster(role: Role, level: number): Written {
  const strike = (share: number): Written => ({
    group: 'natural',
    bonus: 3 + (level >> 1) + role.attack,
    damage: averaging(share * role.damage * (7 + 0.7 * level)),
  });
  const con = Math.round(12 * role.hp);
  return {
    level,
    con,
    dex: role.dex,
    hp: con + HP_PER_LEVEL * level,
    ac: Math.max(0, 1 + role.ac),
    ...defencesAt(level, [abilityModifier(con) + 2, abilityModifier(role.dex) + 1, 1]),
    initiative: abilityModifier(role.dex),
    speed: `${role.feet} ft`,
    ...(role.sneaks && { sneak: roll(1 + (level >> 2), 6, 0) }),
    attacks: {
      claw: strike(role.shoots ? 0.6 : 1),
      ...(role.shoots && { spine: { ...strike(1), range: ['50 ft', '100 ft'] } }),
      ...(role.hexes && {
        hex: {
          ...spell(level, 1, 6),
          vs: 'will',
          range: '50 ft',
          burst: squares(1),
          recharge: 5,
          hit: { condition: 'shaken', until: 'save_ends' },
        },
      }),
    },
  };
}

export const MONSTERS: Record<string, StockEntry> = stockOf(ROLES, (role) => ({
  kind: 'monster',
  topLevel: 30,
  make: (level, rank) => monster(role, Math.max(1, level + LEVEL_SHIFT[rank])),
}));
