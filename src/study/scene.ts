import { type Place, spanOf, zOf } from '../grid/place.js';
import type { Terrain } from '../grid/terrain.js';
import { Health } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import type { Program } from '../model/program.js';
import { HEALTH_WORDS } from '../rules/health.js';
import { squareUnder } from '../rules/squares.js';

/** One creature at one moment. */
export interface Token {
  readonly name: string;
  readonly side: number;
  readonly place: Place;
  /** Squares above the ground beneath it. */
  readonly aloft: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly isUp: boolean;
  readonly isDead: boolean;
  readonly hasFled: boolean;
  readonly isRiding: boolean;
  readonly conditions: readonly string[];
}

/** Everyone, before the first round or after one. */
export interface Scene {
  readonly when: string;
  /** How many events of the replay come before it. */
  readonly after: number;
  readonly tokens: readonly Token[];
  /** The fight that it is of, where a trial has several. */
  readonly program?: Program;
}

export function tokensOf(fight: Fight): Token[] {
  const { terrain } = fight.program;
  return fight.creatures.map((creature) => {
    const { sheet, place, hp, maxHp, isUp, isDead, mount } = creature;
    const aloft = terrain === null ? 0 : zOf(place) - groundUnder(terrain, place);
    const conditions = conditionsOf(fight, creature);
    return {
      name: sheet.name,
      side: sheet.side,
      place,
      aloft,
      hp,
      maxHp,
      isUp,
      isDead,
      hasFled: creature.health === Health.Fled,
      isRiding: mount !== null,
      conditions,
    };
  });
}

function groundUnder(terrain: Terrain, place: Place): number {
  const squares = Array.from({ length: spanOf(place) ** 2 }, (_, nth) => squareUnder(terrain, place, nth));
  return Math.max(...squares.map((square) => terrain.elevation[square]));
}

function conditionsOf({ program }: Fight, { conditions, health, isDead, mount }: Creature): string[] {
  if (isDead) return [HEALTH_WORDS[health]];
  const held = program.conditions.filter((_, bit) => (conditions & (1 << bit)) !== 0).map(({ name }) => name);
  const state = health === Health.Good ? [] : [HEALTH_WORDS[health]];
  return [...new Set([...state, ...held]), ...(mount ? [`riding ${mount.sheet.name}`] : [])];
}
