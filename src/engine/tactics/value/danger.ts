import { FEET_PER_SQUARE, MAX_ELEVATION, type Place, Places, place, zOf } from '../../grid/geometry/place.js';
import type { Footing } from '../../grid/paths/footing.js';
import { Surface } from '../../grid/paths/footing.js';
import { barredSide, Ground, isWall, isWalledOff, type Terrain } from '../../grid/terrain.js';
import { Condition } from '../../program/condition.js';
import { Concealment, Skill } from '../../program/field.js';
import { type Effect, Operation, type Power } from '../../program/power.js';
import { Chance, Style } from '../../program/program.js';
import { checkBonus } from '../../rules/checks.js';
import { byChance, chanceOf } from '../../rules/d20.js';
import { has } from '../../rules/effects/conditions.js';
import { zoneHarmAt } from '../../rules/effects/zones.js';
import { isAdrift } from '../../rules/movement/airways.js';
import { fallRolls } from '../../rules/movement/fall.js';
import { forcedPlace, isAllowed, isDangerous, sense } from '../../rules/movement/forced-path.js';
import { hazardAt } from '../../rules/terrain/hazards.js';
import { findGround, heightOf, kindAt } from '../../rules/terrain/squares.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';

/** Pushes longer than this are rare enough to ignore when choosing where to stand. */
const LONGEST_FEARED_SHOVE = 4;
/** Roughly the chance of being shoved in: being picked, being hit, and failing the save. */
const SHOVE_ODDS = 8;

/** What a trait that answers a fall is reckoned to do, for each square fallen: about a d10 for each 10 ft. */
const FALL_TRAIT_HARM = 275;

/** One remembered answer about a shove. */
enum Shove {
  Place,
  Source,
  Key,
  Answer,
  Stride,
  Bits = 12,
}

export function isShove({ operation }: Effect): boolean {
  return operation === Operation.Push || operation === Operation.Pull || operation === Operation.Slide;
}

export function shoveOf(power: Power): number {
  return Math.max(0, ...[...power.onHit, ...power.effects].map((effect) => (isShove(effect) ? effect.squares : 0)));
}

export function fallHarm(fight: Fight, squares: number): number {
  const rolls = fallRolls(fight.rules.fall.damage, squares * FEET_PER_SQUARE);
  return (
    Math.min(
      1e8,
      rolls * fight.program.fallDice.meanHundredths + (fight.answersFalls ? FALL_TRAIT_HARM * squares : 0),
    ) | 0
  );
}

/** What tactics know of the map before any fight: where it is dangerous to stand, and where there is shelter. */
export class Dangers {
  /** Whether a shove can achieve anything here. */
  readonly exist: boolean;
  readonly hazards: readonly Place[];
  readonly ice: readonly Place[];
  readonly traps: readonly Place[];
  /** Squares at a wall's corner, or with cover or concealment of their own. */
  readonly shelters: readonly Place[];
  /** Whether one square is any worse to walk on than another. */
  readonly matter: boolean;
  /** Whether the map has squares that a careful walker goes round. */
  readonly areOnTheMap: boolean;
  private readonly fight: Fight;
  private readonly shoves: Int32Array;
  /** For each creature, by square, the harm that its enemies could shove it into; null if there is none. */
  private readonly brinks: readonly (Int32Array | null)[];

  constructor(fight: Fight) {
    const { terrain, field } = fight.program;
    const placeOf = (square: number): Place =>
      terrain
        ? place(square % terrain.width, Math.floor(square / terrain.width), terrain.elevation[square], 1)
        : Places.Nowhere;
    this.fight = fight;
    this.hazards = field?.hazardSquares.map(placeOf) ?? [];
    this.ice = terrain
      ? [...terrain.ground.keys()].filter((square) => terrain.ground[square] === Ground.Ice).map(placeOf)
      : [];
    this.traps = field?.trapSquares.map(placeOf) ?? [];
    this.shelters = terrain
      ? [...terrain.ground.keys()].filter((square) => isShelter(fight, terrain, square)).map(placeOf)
      : [];
    this.exist = fight.board?.hasDrops === true || this.hazards.length > 0;
    this.shoves = new Int32Array(this.exist ? Shove.Stride << Shove.Bits : 0);
    this.areOnTheMap = field !== null && this.hazards.length + this.ice.length + this.traps.length > 0;
    this.matter = this.exist || this.ice.length + this.traps.length > 0;
    const longest = fight.program.sides.map((_, side) =>
      Math.max(
        0,
        ...fight.program.sheets.flatMap((sheet) =>
          sheet.side === side ? [] : [Math.max(0, ...sheet.attacks.map(shoveOf))],
        ),
      ),
    );
    const tables = new Map<string, Int32Array>();
    this.brinks = fight.creatures.map(({ footing, sheet }) => {
      const shove = Math.min(LONGEST_FEARED_SHOVE, longest[sheet.side]);
      if (!this.exist || footing === null || shove === 0) return null;
      const key = `${footing.span} ${shove}`;
      return tables.set(key, tables.get(key) ?? this.brinkTable(footing, shove)).get(key) ?? null;
    });
  }

  /** Whether there may be such squares now, with the zones. */
  get areMarked(): boolean {
    return this.areOnTheMap || this.fight.zoneCount > 0;
  }

  /** What it costs to be in a place: its hazard, and the risk of being shoved into worse. */
  priceAt(body: Creature, at: Place): number {
    const ground = this.groundPriceAt(body, at);
    return this.fight.zoneCount > 0 ? ground + zoneHarmAt(this.fight, body, at) : ground;
  }

  private groundPriceAt(body: Creature, at: Place): number {
    if (!this.matter || body.footing === null) return 0;
    // Even the careless do not stay in a fire.
    if (body.sheet.style === Style.Careless) return hazardAt(this.fight, at)?.harm ?? 0;
    const harm = this.fight.program.field === null ? 0 : this.harmOfEntering(body, at);
    const brink = this.brinks[body.index];
    if (brink === null || body.sheet.flight !== null || heightOf(body, at) > 0) return harm;
    return harm + ((Math.min(brink[body.footing.squareOf(at)], 100 * body.maxHp) / SHOVE_ODDS) | 0);
  }

  /** Whether the ground alone leaves a shove from there any way to do harm. Most leave none, and need no closer look. */
  mayBeShovedIn(body: Creature, source: Place, way: Operation, squares: number): boolean {
    const { flight } = body.sheet;
    if (!this.exist || body.footing === null) return false;
    if (flight !== null && flight.altitudeLimit <= MAX_ELEVATION) return true;
    if (isAdrift(this.fight, body)) return this.hazards.length > 0 || flight === null || !has(body, Condition.Airborne);
    if (squares > LONGEST_FEARED_SHOVE) return true;
    const key = (body.sheet.span << 5) | ((sense(way) + 1) << 3) | squares;
    const slot =
      Shove.Stride * (Math.imul(Math.imul(body.place + key, 0x2c1b3c6d) ^ source, 0x297a2d39) >>> (32 - Shove.Bits));
    const { shoves } = this;
    if (
      shoves[slot + Shove.Place] !== body.place ||
      shoves[slot + Shove.Source] !== source ||
      shoves[slot + Shove.Key] !== key
    ) {
      shoves[slot + Shove.Place] = body.place;
      shoves[slot + Shove.Source] = source;
      shoves[slot + Shove.Key] = key;
      shoves[slot + Shove.Answer] = this.leadsToHarm(body, body.footing, body.place, source, sense(way), squares)
        ? 1
        : 0;
    }
    return shoves[slot + Shove.Answer] !== 0;
  }

  private leadsToHarm(
    body: Creature,
    footing: Footing,
    at: Place,
    source: Place,
    sign: number,
    squares: number,
  ): boolean {
    for (let direction = 0; direction < 8; direction++) {
      const to = forcedPlace(this.fight, body, at, direction);
      if (!isAllowed(at, to, source, sign)) continue;
      if (isDangerous(this.fight, at, to) || (footing.surfaces[footing.squareOf(to)] & Surface.Tight) !== 0)
        return true;
      if (squares > 1 && this.leadsToHarm(body, footing, to, source, sign, squares - 1)) return true;
    }
    return false;
  }

  /** A hazard's harm, or the two blows that a slip on ice would cost: one lost, one taken. Standing still on ice risks nothing. */
  harmOfEntering(body: Creature, at: Place): number {
    const { terrain, field } = this.fight.program;
    const square =
      terrain !== null && this.ice.length > 0 && at !== body.place ? findGround(terrain, at, Ground.Ice) : -1;
    const harm = hazardAt(this.fight, at)?.harm ?? 0;
    if (square < 0 || field === null || heightOf(body, at) > 0) return harm;
    const keepsFeet = chanceOf(
      this.fight.program.checkDie,
      kindAt(field, square).dc - checkBonus(body, Skill.Acrobatics),
    );
    return harm + byChance(2 * (body.sheet.basic?.damage.meanHundredths ?? 0), Chance.Sure - keepsFeet);
  }

  private brinkTable(footing: Footing, shove: number): Int32Array {
    return footing.places.map((from, start) => {
      let worst = 0;
      for (let direction = 0; direction < 8 && from !== Places.Nowhere; direction++) {
        for (let step = 1, square = start; step <= shove; step++) {
          const drops = (footing.drops[square] & (1 << direction)) !== 0;
          if (!drops && (footing.exits[square] & (1 << direction)) === 0) break;
          square = footing.beside(square, direction);
          const to = footing.places[square];
          const harm =
            drops && !this.fight.program.underwater
              ? fallHarm(this.fight, zOf(from) - zOf(to))
              : (hazardAt(this.fight, to)?.harm ?? 0);
          // The farther from the edge, the fewer the places from which a push would reach it.
          worst = Math.max(worst, harm / step);
          if (drops) break;
        }
      }
      return worst;
    });
  }
}

function isShelter({ program: { field } }: Fight, terrain: Terrain, square: number): boolean {
  const [x, y] = [square % terrain.width, Math.floor(square / terrain.width)];
  if (isWall(terrain, x, y)) return false;
  const kind = field && kindAt(field, square);
  if (kind?.cover || (kind && kind.concealment !== Concealment.None) || barredSide(terrain.ground[square]) >= 0)
    return true;
  const isCorner = (across: number, along: number): boolean =>
    isWalledOff(terrain, x, y, x + across, y + along) &&
    [1, -1].some((way) => {
      const [besideX, besideY] = [x + way * along, y + way * across];
      return !isWalledOff(terrain, besideX, besideY, besideX + across, besideY + along);
    });
  return isCorner(1, 0) || isCorner(-1, 0) || isCorner(0, 1) || isCorner(0, -1);
}
