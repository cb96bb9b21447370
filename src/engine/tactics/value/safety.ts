import { distance, type Place } from '../../grid/geometry/place.js';
import { Mode, Situation } from '../../program/power.js';
import { Style } from '../../program/program.js';
import { coverBetween } from '../../rules/attack/cover.js';
import type { Creature } from '../../state/creature.js';
import type { Planner } from '../planner.js';

/** Further than this from its friends, it is easily cut off. */
const CLOSE_BY = 3;
/** A shooter this near has only to step round a shelter. */
const POINT_BLANK = 3;

/** Shares of a round's damage: an enemy's for each square too near it, and its own for each square too far from its friends, who for a hero mean cures. */
const WORRY = { tooNear: 0.08, heroAstray: 0.2, monsterAstray: 0.04 };

/** Where some creatures are, and the threat of each. */
class Company {
  readonly places: Int32Array;
  readonly threats: Int32Array;
  count = 0;

  constructor(creatures: number) {
    this.places = new Int32Array(creatures);
    this.threats = new Int32Array(creatures);
  }

  /** It takes no branch, since no processor could predict who is wanted. */
  addIf(isWanted: boolean, at: Place, threat: number): void {
    this.places[this.count] = at;
    this.threats[this.count] = threat;
    this.count += isWanted ? 1 : 0;
  }
}

/** How safe each square would be for one creature. It looks round once, for all the squares that it then judges. */
export class Safety {
  private readonly friends: Company;
  private readonly brawlers: Company;
  private readonly shooters: Company;
  private room = 0;
  private priceOfStraying = 0;

  constructor(creatures: number) {
    this.friends = new Company(creatures);
    this.brawlers = new Company(creatures);
    this.shooters = new Company(creatures);
  }

  /** `room` is how far it wants to be from melee. With none, only the ground matters. */
  lookRound(planner: Planner, creature: Creature, room: number, wantsCompany: boolean): void {
    const { friends, brawlers, shooters } = this;
    const { hero, style } = creature.sheet;
    this.room = room;
    this.priceOfStraying = 0.01 * (hero ? WORRY.heroAstray : WORRY.monsterAstray) * planner.profileOf(creature).threat;
    friends.count = 0;
    brawlers.count = 0;
    shooters.count = 0;
    if (wantsCompany)
      for (const { isUp, body, place } of creature.allies) if (body !== creature.body) friends.addIf(isUp, place, 0);
    if (room === 0) return;
    for (const enemy of creature.enemies) {
      const { prefersRange, threat } = planner.profileOf(enemy);
      if (!prefersRange) brawlers.addIf(enemy.isUp, enemy.place, threat);
      else if (style !== Style.Careless) shooters.addIf(enemy.isUp, enemy.place, threat);
    }
  }

  /** Shelter from shooters, less the dangers of the ground, of melee, and of straying from its friends. */
  at(planner: Planner, body: Creature, at: Place): number {
    const { brawlers, shooters } = this;
    let safety = -this.priceOfStraying * this.strayedAt(at) - planner.dangers.priceAt(body, at);
    for (let index = 0; index < brawlers.count; index++) {
      const tooNear = Math.max(0, (this.room - distance(at, brawlers.places[index])) | 0);
      safety -= WORRY.tooNear * tooNear * brawlers.threats[index];
    }
    for (let index = 0; index < shooters.count; index++) {
      const from = shooters.places[index];
      if (distance(at, from) > POINT_BLANK)
        safety += shooters.threats[index] * shelterShare(coverBetween(planner.fight, from, at, Mode.Ranged));
    }
    return Math.max(-1e9, Math.min(safety, 1e9)) | 0;
  }

  /** The hundredths of a square by which it would be too far from its friends, on average. */
  strayedAt(at: Place): number {
    const { places, count } = this.friends;
    let squares = 0;
    for (let index = 0; index < count; index++)
      squares = (squares + Math.max(0, distance(at, places[index]) - CLOSE_BY)) | 0;
    return count === 0 ? 0 : (Math.imul(100, squares) / count) | 0;
  }
}

/** Of a shooter's damage. That is little, since the shooter can move too. */
function shelterShare(cover: number): number {
  if ((cover & (Situation.SuperiorCover | Situation.Unseen)) !== 0) return 0.3;
  return cover === 0 ? 0 : 0.15;
}
