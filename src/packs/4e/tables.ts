import type { Rank } from '../pack.js';

// biome-ignore format: ten levels to a row
const STANDARD_XP = [
  100, 125, 150, 175, 200, 250, 300, 350, 400, 500,
  600, 700, 800, 1000, 1200, 1400, 1600, 2000, 2400, 2800,
  3200, 4150, 5100, 6050, 7000, 9000, 11000, 13000, 15000, 19000,
  23000, 27000, 31000, 39000, 47000, 55000, 63000, 79000, 95000, 111000,
];

export const TOP_MONSTER_LEVEL: number = STANDARD_XP.length;

const XP_FACTOR: Record<Rank, number> = { minion: 0.25, standard: 1, elite: 2, solo: 5 };

export function xpOf(level: number, rank: Rank = 'standard'): number {
  return Math.round(STANDARD_XP[Math.max(1, Math.min(level, TOP_MONSTER_LEVEL)) - 1] * XP_FACTOR[rank]);
}

export function tierOf(level: number): number {
  return Math.min(3, Math.ceil(level / 10));
}

export enum Column {
  Low,
  Medium,
  High,
  LimitedLow,
  LimitedMedium,
  LimitedHigh,
}

/** Damage in bands of three levels. */
export const DAMAGE: readonly (readonly string[])[] = [
  ['1d6+3', '1d10+3', '2d6+3', '3d6+3', '2d10+3', '3d8+3'],
  ['1d6+4', '1d10+4', '2d8+4', '3d6+4', '3d8+4', '3d10+4'],
  ['1d8+5', '2d6+5', '2d8+5', '3d8+5', '3d10+5', '4d8+5'],
  ['1d8+5', '2d6+5', '3d6+5', '3d8+5', '4d8+5', '4d10+5'],
  ['1d10+6', '2d8+6', '3d6+6', '3d10+6', '4d8+6', '4d10+6'],
  ['1d10+7', '2d8+7', '3d8+7', '3d10+6', '4d10+7', '4d12+7'],
  ['2d6+7', '3d6+8', '3d8+7', '4d8+7', '4d10+7', '4d12+7'],
  ['2d6+8', '3d6+8', '4d6+8', '4d8+8', '4d12+8', '5d10+8'],
  ['2d8+9', '3d8+9', '4d6+9', '4d10+9', '5d10+9', '5d12+9'],
  ['2d8+10', '3d8+10', '4d8+10', '4d10+9', '5d10+9', '5d12+9'],
];

/** Easy, moderate and hard DCs: in bands of three levels for the 2008 printing and its errata, and by level for 2010. */
// biome-ignore format: five rows to a line
export const DCS: Readonly<Record<string, number[][]>> = {
  first_printing: [
    [10, 15, 20], [13, 17, 21], [15, 19, 23], [17, 21, 25], [18, 22, 26],
    [20, 24, 28], [22, 26, 30], [23, 27, 31], [24, 28, 32], [25, 29, 33],
  ],
  errata: [
    [5, 10, 15], [7, 12, 17], [8, 14, 19], [10, 16, 21], [11, 18, 23],
    [13, 20, 25], [14, 22, 27], [16, 24, 29], [17, 26, 31], [19, 28, 33],
  ],
  essentials: [
    [8, 12, 19], [9, 13, 20], [9, 13, 21], [10, 14, 21], [10, 15, 22],
    [11, 15, 23], [11, 16, 23], [12, 16, 24], [12, 17, 25], [13, 18, 26],
    [13, 19, 27], [14, 20, 28], [14, 20, 29], [15, 21, 29], [15, 22, 30],
    [16, 22, 31], [16, 23, 31], [17, 23, 32], [17, 24, 33], [18, 25, 34],
    [19, 26, 35], [20, 27, 36], [20, 27, 37], [21, 28, 37], [21, 29, 38],
    [22, 29, 39], [22, 30, 39], [23, 30, 40], [23, 31, 41], [24, 32, 42],
  ],
};

const MINION_DAMAGE = [4, 5, 6, 8, 9, 10, 11, 13, 14, 15];
const BRUTE_MINION_DAMAGE = [5, 6, 7, 10, 11, 12, 13, 16, 17, 18];

function bandOf(level: number): number {
  return Math.min(DAMAGE.length, Math.ceil(level / 3)) - 1;
}

/** Above level 30, where the table ends, damage goes on rising by 1 every two levels. */
export function damageOf(level: number, column: Column): string {
  const beyond = Math.ceil((level - 30) / 2);
  return DAMAGE[bandOf(level)][column] + (beyond > 0 ? `+${beyond}` : '');
}

export function minionDamage(level: number, isBrute: boolean): number {
  return (isBrute ? BRUTE_MINION_DAMAGE : MINION_DAMAGE)[bandOf(level)];
}
