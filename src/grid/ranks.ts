import { type Footing, STEP_X, STEP_Y } from './footing.js';
import type { Lines } from './lines.js';
import { type Marks, SPARE_ROWS, zonesRound } from './marks.js';
import { areNeighbours, isGroundSquare, type Place, squareInZone, xOf, yOf, Zones, zoneOfNeighbour } from './place.js';
import { WORD_SHIFT, wordsFor } from './presence.js';
import { inFours, lowestBit } from './whole.js';

/** Sets of squares: where anyone stands, and then two for each side. Each 32 columns are a strip, a word to a row. */
enum Plane {
  Standing,
  SideStanding,
  SideLying,
}

const PLANES_PER_SIDE = 2;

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
  /** The creature that is deciding or moving, for as long as everyone else in the fight is filed. */
  onlyStray: number = UNSURE;
  private readonly footing: Footing;
  private readonly lines: Lines;
  private readonly stripLength: number;
  private readonly planeLength: number;
  private readonly words: Int32Array;
  /** By creature, where it is filed, and in which plane. */
  private readonly places: Int32Array;
  private readonly planes: Int32Array;
  /** By square, who was last filed as standing there. */
  private readonly occupants: Int32Array;

  private constructor(footing: Footing, lines: Lines, creatures: number, sides: number) {
    this.footing = footing;
    this.lines = lines;
    this.stripLength = footing.height + SPARE_ROWS;
    this.planeLength = this.stripLength * wordsFor(footing.width);
    this.words = new Int32Array(this.planeLength * (1 + PLANES_PER_SIDE * sides));
    this.strays = new Int32Array(wordsFor(creatures)).fill(-1);
    this.places = new Int32Array(creatures);
    this.planes = new Int32Array(creatures);
    this.occupants = new Int32Array(footing.places.length);
  }

  /** Null where they would not pay. */
  static over(lines: Lines, footings: readonly (Footing | null)[], sides: number): Ranks | null {
    const plain = footings.find((footing) => footing?.isPlain);
    const pays = plain && wordsFor(plain.width) * plain.height <= WORDS_PER_CREATURE * footings.length;
    return pays ? new Ranks(plain, lines, footings.length, sides) : null;
  }

  disband(): void {
    this.words.fill(0);
    this.strays.fill(-1);
    this.onlyStray = UNSURE;
  }

  /** Returns false, and leaves it a stray, if the rows cannot hold it. */
  file(creature: number, side: number, at: Place, isStanding: boolean): boolean {
    const plane = planeOf(side, isStanding ? Plane.SideStanding : Plane.SideLying);
    const taken = this.indexOf(isStanding ? Plane.Standing : plane, at);
    if (!isGroundSquare(at) || ((this.words[taken] >> xOf(at)) & 1) !== 0) return false;
    this.places[creature] = at;
    this.planes[creature] = plane;
    if (isStanding) this.occupants[this.footing.squareOf(at)] = creature;
    this.toggle(creature);
    return true;
  }

  lift(creature: number): void {
    if (creature === this.onlyStray) return;
    this.onlyStray = UNSURE;
    if (((this.strays[creature >> WORD_SHIFT] >> creature) & 1) === 0) this.toggle(creature);
  }

  /** Marks what the filed creatures make of each square for a mover of one square, on marks that are clear. */
  mark(marks: Marks, side: number, withThreats: boolean): void {
    const { width, height } = this.footing;
    const own = planeOf(side, Plane.SideStanding);
    for (let x = 0; x < width; x += 32) {
      const lying = this.indexAt(planeOf(side, Plane.SideLying), x, 0);
      marks.set(
        x,
        inFours(height),
        this.words,
        this.indexAt(Plane.Standing, x, 0),
        this.indexAt(own, x, 0),
        lying,
        withThreats,
      );
      if (x > 0 && withThreats) marks.threatenAcross(x, inFours(height));
    }
  }

  /** The zones round a target that are opposite a filed creature of this side, or UNSURE. */
  flanksOn(target: Place, side: number): number {
    if (!isInsideWord(target)) return UNSURE;
    const helpers = this.around(planeOf(side, Plane.SideStanding), target);
    const doubtful = helpers & ~this.zonesByStep(target);
    return OPPOSITE_ZONES[doubtful === 0 ? helpers : helpers & ~this.cutOff(doubtful, target)];
  }

  /** Whether a filed creature of this side flanks a target with whoever is next to it there: 1, 0 or UNSURE. */
  countOpposite(from: Place, target: Place, side: number): number {
    if (!isGroundSquare(target) || !areNeighbours(from, target)) return UNSURE;
    const behind = (target + target - from) | 0;
    const count = (this.words[this.indexOf(planeOf(side, Plane.SideStanding), behind)] >> xOf(behind)) & 1;
    return (count & ~(this.zonesByStep(target) >> zoneOfNeighbour(behind, target))) === 0 ? count : UNSURE;
  }

  isTaken(at: Place): boolean {
    return ((this.words[this.indexOf(Plane.Standing, at)] >> xOf(at)) & 1) !== 0;
  }

  /** Just off the map it may say yes where nobody is. */
  isHeldBy(side: number, at: Place): boolean {
    return ((this.words[this.indexOf(planeOf(side, Plane.SideStanding), at)] >> xOf(at)) & 1) !== 0;
  }

  occupantOf(x: number, y: number): number {
    return this.occupants[(Math.imul(y, this.footing.width) + x) | 0];
  }

  /** The zones round a place in which a filed creature of another side stands, or UNSURE. */
  enemiesRound(at: Place, side: number): number {
    if (!isInsideWord(at)) return UNSURE;
    return this.around(Plane.Standing, at) & ~this.around(planeOf(side, Plane.SideStanding), at);
  }

  /** The zones round a place in which a filed creature stands. */
  takenRound(at: Place): Zones {
    return isInsideWord(at) ? this.around(Plane.Standing, at) : Zones.None;
  }

  /** Where there is no step between two squares, there may be no line either. */
  private zonesByStep(at: Place): Zones {
    return ZONES_OF_EXITS[this.footing.exits[this.footing.squareOf(at)]];
  }

  /** Those of some zones round a target that have no line to it. @rare */
  private cutOff(zones: Zones, target: Place): Zones {
    let blocked = Zones.None;
    for (let left = zones; left !== 0; left &= left - 1) {
      if (this.lines.fewestBlocked(squareInZone(target, lowestBit(left)), target) === 4) blocked |= left & -left;
    }
    return blocked;
  }

  private around(plane: number, at: Place): Zones {
    return zonesRound(this.words, this.indexOf(plane, at), xOf(at) & 31);
  }

  private toggle(creature: number): void {
    const at = this.places[creature];
    const plane = this.planes[creature];
    this.strays[creature >> WORD_SHIFT] ^= 1 << creature;
    this.words[this.indexOf(plane, at)] ^= 1 << xOf(at);
    if ((plane & Plane.SideStanding) !== 0) this.words[this.indexOf(Plane.Standing, at)] ^= 1 << xOf(at);
  }

  private indexOf(plane: number, at: Place): number {
    return this.indexAt(plane, xOf(at), yOf(at));
  }

  private indexAt(plane: number, x: number, y: number): number {
    return (Math.imul(plane, this.planeLength) + Math.imul(x >> WORD_SHIFT, this.stripLength) + y + 1) | 0;
  }
}

function planeOf(side: number, plane: Plane): number {
  return (Math.imul(PLANES_PER_SIDE, side) + plane) | 0;
}

/** Whether it is one square on the ground, with the squares beside it in the same word. */
function isInsideWord(at: Place): boolean {
  return isGroundSquare(at) && (xOf(at) === 0 || ((xOf(at) + 1) & 31) > 1);
}
