import { type Footing, STEP_X, STEP_Y } from './footing.js';
import type { Marks } from './marks.js';
import { type Place, spanOf, xOf, yOf, Zones, zOf } from './place.js';
import { WORD_SHIFT, wordsFor } from './presence.js';

/** The squares of a row that are in one word, for everyone who stands, and then for each side. */
enum Plane {
  Standing,
  SideStanding,
  SideLying,
  PerSide = 2,
}

/** Beyond this many words of map for each creature, it is quicker to go through the creatures. */
const WORDS_PER_CREATURE = 8;

export const UNSURE = -1;

/** By a square's exits, the zones round it that they lead to. */
const ZONES_OF_EXITS: Int16Array = Int16Array.from({ length: 256 }, (_, exits) =>
  STEP_X.reduce((zones, x, way) => zones | (((exits >> way) & 1) << (3 * STEP_Y[way] + x + 4)), 0),
);

const OPPOSITE_ZONES: Int16Array = Int16Array.from({ length: Zones.All + 1 }, (_, zones) =>
  STEP_X.reduce(
    (others, x, way) => others | (((zones >> (3 * STEP_Y[way] + x + 4)) & 1) << (4 - 3 * STEP_Y[way] - x)),
    0,
  ),
);

/**
 * Where each side's creatures are, as rows of bits that last from one decision to the next. Tactics file those that
 * are ordinary, any change takes a creature out again, and the rest are strays, to be looked at one by one.
 */
export class Ranks {
  /** The set of creatures that are not filed. */
  readonly strays: Int32Array;
  /** Whether the last filing left any stray in the fight, besides the creature that was deciding. */
  hasStrays = true;
  private readonly footing: Footing;
  private readonly columns: number;
  private readonly planeLength: number;
  private readonly words: Int32Array;
  /** By creature, where it is filed, and in which plane. */
  private readonly places: Int32Array;
  private readonly planes: Int32Array;

  private constructor(footing: Footing, creatures: number, sides: number) {
    this.footing = footing;
    this.columns = wordsFor(footing.width);
    // With a spare row at each end.
    this.planeLength = this.columns * (footing.height + 2);
    this.words = new Int32Array(this.planeLength * (1 + Plane.PerSide * sides));
    this.strays = new Int32Array(wordsFor(creatures)).fill(-1);
    this.places = new Int32Array(creatures);
    this.planes = new Int32Array(creatures);
  }

  /** Null where they would not pay. */
  static over(footings: readonly (Footing | null)[], sides: number): Ranks | null {
    const plain = footings.find((footing) => footing?.isPlain);
    const pays = plain && wordsFor(plain.width) * plain.height <= WORDS_PER_CREATURE * footings.length;
    return pays ? new Ranks(plain, footings.length, sides) : null;
  }

  disband(): void {
    this.words.fill(0);
    this.strays.fill(-1);
  }

  /** Returns false, and leaves it a stray, if the rows cannot hold it. */
  file(creature: number, side: number, at: Place, isStanding: boolean): boolean {
    const plane = (Math.imul(Plane.PerSide, side) + (isStanding ? Plane.SideStanding : Plane.SideLying)) | 0;
    const taken = this.indexOf(isStanding ? Plane.Standing : plane, at);
    if (!fitsOneWord(at) || ((this.words[taken] >> xOf(at)) & 1) !== 0) return false;
    this.places[creature] = at;
    this.planes[creature] = plane;
    this.toggle(creature);
    return true;
  }

  lift(creature: number): void {
    if (((this.strays[creature >> WORD_SHIFT] >> creature) & 1) === 0) this.toggle(creature);
  }

  /** Marks what the filed creatures make of each square for a mover of one square, on marks that are clear. */
  mark(marks: Marks, side: number, withThreats: boolean): void {
    const { words, columns, planeLength } = this;
    const own = Math.imul(Math.imul(Plane.PerSide, side) + Plane.SideStanding, planeLength);
    for (let column = 0; column < columns; column++) {
      let index = (columns + column) | 0;
      let above = 0;
      let enemies = words[index] & ~words[(own + index) | 0];
      for (let y = 0; y < this.footing.height; y++) {
        const friends = words[(own + index) | 0];
        const lying = words[(own + planeLength + index) | 0];
        index = (index + columns) | 0;
        const below = words[index] & ~words[(own + index) | 0];
        const near = withThreats ? above | enemies | below : 0;
        marks.set(column, y, enemies, friends | lying, friends, near | (near << 1) | (near >>> 1));
        above = enemies;
        enemies = below;
      }
    }
  }

  /** The zones round a target that are opposite a filed creature of this side, or UNSURE. */
  flanksOn(target: Place, side: number): number {
    if (!fitsOneWord(target)) return UNSURE;
    const helpers = this.around((Math.imul(Plane.PerSide, side) + Plane.SideStanding) | 0, target);
    const { footing } = this;
    // Where there is no step between two squares, there may be no line either.
    return (helpers & ~ZONES_OF_EXITS[footing.exits[footing.squareOf(target)]]) === 0
      ? OPPOSITE_ZONES[helpers]
      : UNSURE;
  }

  /** The zones round a place in which a filed creature stands. */
  takenRound(at: Place): Zones {
    return fitsOneWord(at) ? this.around(Plane.Standing, at) : Zones.None;
  }

  private around(plane: number, at: Place): Zones {
    const { words, columns } = this;
    const index = this.indexOf(plane, at);
    const x = xOf(at);
    return (
      (((words[(index - columns) | 0] << 1) >> x) & 7) |
      ((((words[index] << 1) >> x) & 7) << 3) |
      ((((words[(index + columns) | 0] << 1) >> x) & 7) << 6)
    );
  }

  private toggle(creature: number): void {
    const at = this.places[creature];
    const plane = this.planes[creature];
    this.strays[creature >> WORD_SHIFT] ^= 1 << creature;
    this.words[this.indexOf(plane, at)] ^= 1 << xOf(at);
    if (plane % Plane.PerSide === Plane.SideStanding) this.words[this.indexOf(Plane.Standing, at)] ^= 1 << xOf(at);
  }

  private indexOf(plane: number, at: Place): number {
    return (Math.imul(plane, this.planeLength) + Math.imul(yOf(at) + 1, this.columns) + (xOf(at) >> WORD_SHIFT)) | 0;
  }
}

/** One square on the ground, with all the squares beside it in the same word. */
function fitsOneWord(at: Place): boolean {
  return spanOf(at) === 1 && zOf(at) === 0 && (xOf(at) === 0 || ((xOf(at) + 2) & 31) > 2);
}
