import { type Rank, roll, type StockEntry, stockOf, type Written } from '../pack.js';
import { averaging, ROLES, type Role } from '../roles.js';

/** Hit dice for each step of rank. */
const DICE_FACTOR: Record<Rank, number> = { minion: 0.25, standard: 1, elite: 1.5, solo: 2.5 };

function monster(role: Role, level: number, rank: Rank): Written {
  const dice = Math.max(1, Math.round(level * DICE_FACTOR[rank]));
  const strikes = dice < 4 ? 1 : dice < 9 ? 2 : 3;
  // Heroes stop gaining hit dice at about level 10.
  const perRound = (2.5 + 1.8 * Math.min(dice, 10) + 0.6 * Math.max(0, dice - 10)) * role.damage;
  const strike = (share: number): Written => ({
    group: 'natural',
    bonus: role.attack,
    damage: averaging((share * perRound) / strikes),
    strikes,
  });
  const hex = {
    vs: 'will',
    save_dc: 15,
    damage: averaging(perRound / 2),
    miss: 'half',
    spell: true,
    range: '20 yd',
    burst: '5 ft',
    recharge: 5,
    hit: { condition: 'shaken', rounds: 3 },
  };
  return {
    level: dice,
    hp: Math.round(4.5 * dice * role.hp),
    con: 12,
    int: role.int,
    dex: role.dex,
    thac0: Math.max(5, 21 - 2 * Math.ceil(dice / 2)),
    ac: 7 - (dice >> 1) - role.ac,
    save: Math.max(4, 16 - Math.floor(0.7 * (dice - 1))),
    speed: `${role.feet} ft`,
    ...(role.sneaks && { sneak: roll(Math.ceil(dice / 4), 6, 0) }),
    attacks: {
      claw: strike(role.shoots ? 0.6 : 1),
      ...(role.shoots && { spine: { ...strike(1), range: ['50 yd', '100 yd', '150 yd'] } }),
      ...(role.hexes && { hex }),
    },
  };
}

export const MONSTERS: Record<string, StockEntry> = stockOf(ROLES, (role) => ({
  kind: 'monster',
  topLevel: 20,
  make: (level, rank) => monster(role, level, rank),
}));
