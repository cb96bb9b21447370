import { type Place, spanOf, zOf } from '../../engine/grid/geometry/place.js';
import type { Terrain } from '../../engine/grid/terrain.js';
import { Health } from '../../engine/program/condition.js';
import { Nobody, type Program } from '../../engine/program/program.js';
import { HEALTH_WORDS } from '../../engine/rules/health/health.js';
import { squareUnder } from '../../engine/rules/terrain/squares.js';
import { isAwaited } from '../../engine/rules/turn/set-piece.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';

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
  /** It lives, and is off the field. */
  readonly hasFled: boolean;
  /** It is off the field since it has yet to arrive, or is not summoned. */
  readonly isAway: boolean;
  readonly isUnsummoned: boolean;
  readonly isRiding: boolean;
  readonly conditions: readonly string[];
}

/** Everyone, before the first round or after one. */
export interface Scene {
  readonly when: string;
  /** How many events of the replay come before it. */
  readonly after: number;
  readonly tokens: readonly Token[];
  /** The names of the doors that have been opened. */
  readonly opened?: readonly string[];
  /** The fight that it is of, where a trial has several. */
  readonly program?: Program;
}

export function tokensOf(fight: Fight): Token[] {
  return fight.creatures.map((creature) => tokenOf(fight, creature));
}

export function tokenOf(fight: Fight, creature: Creature): Token {
  const { terrain } = fight.program;
  const { sheet, place, hp, maxHp, isUp, mount } = creature;
  return {
    name: sheet.name,
    side: sheet.side,
    place,
    aloft: terrain === null ? 0 : zOf(place) - groundUnder(terrain, place),
    hp,
    maxHp,
    isUp,
    isDead: creature.isLost,
    hasFled: creature.isGone && !creature.isLost,
    isAway: creature.health === Health.Away,
    isUnsummoned: creature.health === Health.Away && sheet.summoner !== Nobody.Index,
    isRiding: mount !== null,
    conditions: conditionsOf(fight, creature),
  };
}

/** All that a token is made from and that can change. */
export type TokenState = Pick<Creature, 'place' | 'hp' | 'maxHp' | 'health' | 'history' | 'conditions' | 'mount'>;

export function tokenStateOf({ place, hp, maxHp, health, history, conditions, mount }: Creature): TokenState {
  return { place, hp, maxHp, health, history, conditions, mount };
}

export function isStill(creature: Creature, state: TokenState): boolean {
  return (
    creature.place === state.place &&
    creature.hp === state.hp &&
    creature.maxHp === state.maxHp &&
    creature.health === state.health &&
    creature.history === state.history &&
    creature.conditions === state.conditions &&
    creature.mount === state.mount
  );
}

function groundUnder(terrain: Terrain, place: Place): number {
  const squares = Array.from({ length: spanOf(place) ** 2 }, (_, nth) => squareUnder(terrain, place, nth));
  return Math.max(...squares.map((square) => terrain.elevation[square]));
}

function conditionsOf({ program }: Fight, creature: Creature): string[] {
  const { conditions, health, isLost, mount } = creature;
  if (health === Health.Away) return [isAwaited(creature) ? 'yet to arrive' : 'not on the field'];
  if (isLost) return [HEALTH_WORDS[health]];
  const held = program.conditions.filter((_, bit) => (conditions & (1 << bit)) !== 0).map(({ name }) => name);
  const state = health === Health.Good ? [] : [HEALTH_WORDS[health]];
  return [...new Set([...state, ...held]), ...(mount ? [`riding ${mount.sheet.name}`] : [])];
}
