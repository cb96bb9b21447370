import { type Place, spanOf, xOf, yOf, zOf } from '../../grid/geometry/place.js';
import type { Ground, Terrain } from '../../grid/terrain.js';
import type { Field, SquareKind } from '../../program/field.js';
import type { Creature } from '../../state/creature.js';

/** The map index of one of the squares that a place covers, counting from 0 to its side squared. */
export function squareUnder(terrain: Terrain, at: Place, nth: number): number {
  const span = spanOf(at);
  return (yOf(at) + ((nth / span) | 0)) * terrain.width + xOf(at) + (nth % span);
}

export function kindAt(field: Field, square: number): SquareKind {
  return field.kinds[field.squares[square]];
}

/** The first square under a place with this ground, or -1. */
export function findGround(terrain: Terrain, at: Place, ground: Ground): number {
  for (let nth = 0; nth < spanOf(at) ** 2; nth++) {
    const square = squareUnder(terrain, at, nth);
    if (terrain.ground[square] === ground && terrain.elevation[square] >= zOf(at) - 1) return square;
  }
  return -1;
}

/** The level that this body would stand at, below a place. */
export function groundUnder(body: Creature, at: Place): number {
  const { footing } = body;
  return footing === null ? 0 : zOf(footing.places[footing.squareOf(at)]);
}

export function heightOf(body: Creature, at: Place): number {
  return zOf(at) - groundUnder(body, at);
}
