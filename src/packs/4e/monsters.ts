import { type Rank, roll, type StockEntry, squares, stockOf, type Written } from '../pack.js';
import { INTELLIGENCE } from '../roles.js';
import { Column, damageOf, minionDamage, TOP_MONSTER_LEVEL, tierOf, xpOf } from './tables.js';

/** Makes one attack of a monster. Against anything but AC it uses the role's lower bonus. */
type Attack = (column: Column, vs?: string) => Written;

interface Role {
  readonly initiative: number;
  readonly hpPerLevel: number;
  readonly ac: number;
  readonly attackAc: number;
  readonly attackOther: number;
  readonly speed: number;
  atWill(attack: Attack): Record<string, Written>;
  /** What a minion goes without. */
  extras(attack: Attack, tier: number): { attacks?: Written; sneak?: string; traits?: Written };
}

const recharge = (roll: number): Written => ({ use: 'recharge', recharge: roll });

const ROLES = {
  skirmisher: {
    initiative: 2,
    hpPerLevel: 8,
    ac: 14,
    attackAc: 5,
    attackOther: 3,
    speed: 7,
    atWill: (attack) => ({ blade: attack(Column.Medium) }),
    extras: (_, tier) => ({ sneak: roll(tier, 6, 0) }),
  },
  brute: {
    initiative: 0,
    hpPerLevel: 10,
    ac: 12,
    attackAc: 3,
    attackOther: 1,
    speed: 6,
    atWill: (attack) => ({ maul: attack(Column.High) }),
    extras: (attack) => ({ attacks: { crushing_blow: { ...attack(Column.LimitedHigh), ...recharge(6) } } }),
  },
  soldier: {
    initiative: 2,
    hpPerLevel: 8,
    ac: 16,
    attackAc: 7,
    attackOther: 5,
    speed: 5,
    atWill: (attack) => ({ sword: attack(Column.Medium) }),
    extras: (attack) => ({
      attacks: { shield_slam: { ...attack(Column.Medium, 'fort'), ...recharge(5), hit: [{ condition: 'prone' }] } },
      traits: { challenge: { when: 'hit', effects: [{ condition: 'marked', until: 'end_of_next_turn' }] } },
    }),
  },
  lurker: {
    initiative: 4,
    hpPerLevel: 6,
    ac: 14,
    attackAc: 5,
    attackOther: 3,
    speed: 6,
    atWill: (attack) => ({ knife: attack(Column.Medium) }),
    extras: (attack, tier) => ({
      sneak: roll(tier + 1, 6, 0),
      attacks: { ambush: { ...attack(Column.LimitedMedium), use: 'encounter' } },
    }),
  },
  controller: {
    initiative: 0,
    hpPerLevel: 8,
    ac: 14,
    attackAc: 5,
    attackOther: 4,
    speed: 6,
    atWill: (attack) => ({
      staff: attack(Column.Low),
      hex: {
        ...attack(Column.Medium, 'will'),
        spell: true,
        range: squares(10),
        hit: [{ condition: 'slowed', until: 'end_of_next_turn' }],
      },
    }),
    extras: (attack) => ({
      attacks: {
        bewilder: {
          ...attack(Column.Low, 'will'),
          ...recharge(6),
          spell: true,
          range: squares(10),
          burst: 1,
          hit: [{ condition: 'dazed', until: 'save_ends' }],
        },
      },
    }),
  },
  artillery: {
    initiative: 0,
    hpPerLevel: 6,
    ac: 12,
    attackAc: 7,
    attackOther: 5,
    speed: 6,
    atWill: (attack) => ({
      knife: attack(Column.Low),
      bow: { ...attack(Column.Medium), group: 'bow', range: [squares(20), squares(40)] },
    }),
    extras: (attack) => ({
      attacks: {
        fire_pot: { ...attack(Column.LimitedLow, 'ref'), use: 'encounter', type: 'fire', range: squares(10), burst: 1 },
      },
    }),
  },
} satisfies Record<string, Role>;

export type RoleName = keyof typeof ROLES;

export function hpPerLevel(role: RoleName): number {
  return ROLES[role].hpPerLevel;
}

/** A monster's scores run at about 12 or 14, plus half its level. */
export function typicalScores(level: number, role: RoleName): Written {
  const dex = 14 + (level >> 1);
  return {
    con: 12 + (level >> 1),
    str: role === 'brute' ? dex + 4 : dex,
    dex,
    initiative: (level >> 1) + ((dex - 10) >> 1) + ROLES[role].initiative,
  };
}

const RANKS: Record<Rank, { defences: number; saves: number; actionPoints: number; strikes: number }> = {
  minion: { defences: 0, saves: 0, actionPoints: 0, strikes: 1 },
  standard: { defences: 0, saves: 0, actionPoints: 0, strikes: 1 },
  elite: { defences: 2, saves: 2, actionPoints: 1, strikes: 2 },
  solo: { defences: 2, saves: 5, actionPoints: 2, strikes: 4 },
};

function monster(name: RoleName, level: number, rank: Rank): Written {
  const role: Role = ROLES[name];
  const { defences, saves, actionPoints, strikes } = RANKS[rank];
  const attack: Attack = (column, vs = 'ac') => ({
    bonus: level + (vs === 'ac' ? role.attackAc : role.attackOther),
    vs,
    damage: rank === 'minion' ? minionDamage(level, name === 'brute') : damageOf(level, column),
  });
  const extras = rank === 'minion' ? {} : role.extras(attack, tierOf(level));
  const atWill = Object.entries(role.atWill(attack)).map(([key, power]) => [key, { ...power, strikes }]);
  const hp = 12 + (level >> 1) + role.hpPerLevel * (level + 1);
  return {
    level,
    xp: xpOf(level, rank),
    hp: { minion: 1, standard: hp, elite: 2 * hp, solo: (level > 10 ? 5 : 4) * hp }[rank],
    ac: level + role.ac + defences,
    fort: level + 12 + defences,
    ref: level + 12,
    will: level + 12,
    ...typicalScores(level, name),
    int: INTELLIGENCE[name],
    speed: squares(role.speed),
    saves,
    action_points: actionPoints,
    ...extras,
    attacks: { ...Object.fromEntries(atWill), ...extras.attacks },
  };
}

export const MONSTERS: Record<string, StockEntry> = stockOf(
  Object.fromEntries(Object.keys(ROLES).map((name) => [name, name as RoleName])),
  (name) => ({ kind: 'monster', topLevel: TOP_MONSTER_LEVEL, make: (level, rank) => monster(name, level, rank) }),
);
