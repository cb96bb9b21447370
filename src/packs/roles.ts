import { roll } from './pack.js';

/** How a role differs from the typical monster of its level. */
export interface Role {
  readonly hp: number;
  readonly ac: number;
  readonly attack: number;
  readonly damage: number;
  readonly dex: number;
  readonly int: number;
  readonly feet: number;
  readonly shoots?: boolean;
  readonly sneaks?: boolean;
  readonly hexes?: boolean;
}

/** It decides how a monster picks its targets. */
export const INTELLIGENCE = { skirmisher: 10, brute: 6, soldier: 10, lurker: 14, controller: 16, artillery: 10 };

export const ROLES: Record<string, Role> = {
  skirmisher: { int: INTELLIGENCE.skirmisher, hp: 1, ac: 0, attack: 0, damage: 1, dex: 16, feet: 40 },
  brute: { int: INTELLIGENCE.brute, hp: 1.2, ac: -2, attack: 0, damage: 1.2, dex: 10, feet: 30 },
  soldier: { int: INTELLIGENCE.soldier, hp: 1, ac: 2, attack: 1, damage: 0.85, dex: 12, feet: 30 },
  lurker: { int: INTELLIGENCE.lurker, hp: 0.8, ac: 0, attack: 0, damage: 0.8, dex: 18, feet: 30, sneaks: true },
  controller: { int: INTELLIGENCE.controller, hp: 0.9, ac: 0, attack: -1, damage: 0.7, dex: 12, feet: 30, hexes: true },
  artillery: { int: INTELLIGENCE.artillery, hp: 0.8, ac: -1, attack: 1, damage: 0.85, dex: 16, feet: 30, shoots: true },
};

/** Dice with about this mean. */
export function averaging(mean: number): string {
  const dice = Math.max(1, Math.round(mean / 9));
  return roll(dice, 8, Math.round(mean - 4.5 * dice));
}
