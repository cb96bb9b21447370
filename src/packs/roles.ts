import { roll } from './pack.js';

/** How a role differs from the typical monster of its level. */
export interface Role {
  readonly hp: number;
  readonly ac: number;
  readonly attack: number;
  readonly damage: number;
  readonly dex: number;
  readonly feet: number;
  readonly shoots?: boolean;
  readonly sneaks?: boolean;
  readonly hexes?: boolean;
}

export const ROLES: Record<string, Role> = {
  skirmisher: { hp: 1, ac: 0, attack: 0, damage: 1, dex: 16, feet: 40 },
  brute: { hp: 1.2, ac: -2, attack: 0, damage: 1.2, dex: 10, feet: 30 },
  soldier: { hp: 1, ac: 2, attack: 1, damage: 0.85, dex: 12, feet: 30 },
  lurker: { hp: 0.8, ac: 0, attack: 0, damage: 0.8, dex: 18, feet: 30, sneaks: true },
  controller: { hp: 0.9, ac: 0, attack: -1, damage: 0.7, dex: 12, feet: 30, hexes: true },
  artillery: { hp: 0.8, ac: -1, attack: 1, damage: 0.85, dex: 16, feet: 30, shoots: true },
};

/** Dice with about this mean. */
export function averaging(mean: number): string {
  const dice = Math.max(1, Math.round(mean / 9));
  return roll(dice, 8, Math.round(mean - 4.5 * dice));
}
