import { Box } from '../grid/box.js';
import { Path } from '../grid/path.js';
import { type Place, Places } from '../grid/place.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Deed, Intent } from '../model/intent.js';
import { Nearby } from '../model/nearby.js';
import type { Power } from '../model/power.js';
import { Nobody } from '../model/program.js';
import { AtHand } from './at-hand.js';
import { Candidates } from './candidates.js';
import { Dangers } from './danger.js';
import { kindsOf } from './kinds.js';
import { Openings } from './openings.js';
import { type Profile, profilesOf, severitiesOf } from './profile.js';
import { Vantage } from './vantage.js';

/** The scratch space of one decision. Options are offered with a worth, in hundredths of a hit point; the best stays. */
export class Mind {
  readonly fight: Fight;
  readonly profiles: readonly Profile[];
  readonly severities: readonly number[];
  readonly intent: Intent;
  readonly path: Path;
  readonly candidates: Candidates;
  readonly box = new Box();
  readonly vantage = new Vantage();
  /** What an area would be worth on each creature. */
  readonly worthOn: Float64Array;
  readonly dangers: Dangers;
  /** Scratch space for flooding the map. */
  readonly queue: Int32Array;
  readonly visited: Int32Array;
  /** By enemy, the last path on which its opportunity attack was counted. */
  readonly swipedOn: Int32Array;
  private visits = 0;
  worth = 0;
  /** Whether the path last found goes through air or water. */
  pathIsFree = false;
  /** Where an attack being weighed would be made from, if not from where the attacker stands. */
  from: Place = Places.Nowhere;
  landing: Place = Places.Nowhere;
  /** What it costs the creature that is deciding to stay where it is. */
  priceHere = 0;
  /** Whether the fallen are targets too. */
  finishes = false;
  /** The only enemy to consider, if the side's targeting names one. */
  focus: Creature | null = null;
  /** Whether the creature that is deciding means to stay out of melee for now. */
  keepsRange = false;
  /** Whether the router's marks are those of this decision. */
  surveyed = false;
  hasTriedApproach = false;
  /** The best option that provokes, before the price of provoking, and whom it is aimed at. */
  unprovokedWorth = 0;
  unprovokedTarget: Creature | null = null;
  /** A bit for each target, by its index modulo 32, at which a promising shot from here is not clean. */
  spoiledShots = 0;
  /** Whose price of provoking has been worked out in this decision, and that price. */
  pricedFor: number = Nobody.Index;
  provokingPrice = 0;
  readonly openings: Openings;
  /** Scratch space for the enemies being weighed. */
  readonly targets: Nearby;
  readonly atHand: AtHand;

  constructor(fight: Fight) {
    const squares = fight.board ? fight.board.terrain.width * fight.board.terrain.height : 0;
    const kinds = kindsOf(fight.program.sheets);
    this.fight = fight;
    this.profiles = profilesOf(fight.program, kinds);
    this.severities = severitiesOf(fight.program);
    this.intent = new Intent(fight.creatures[0], squares);
    this.path = new Path(squares);
    this.dangers = new Dangers(fight);
    this.queue = new Int32Array(squares);
    this.visited = new Int32Array(squares);
    this.swipedOn = new Int32Array(fight.creatures.length);
    this.candidates = new Candidates();
    this.targets = new Nearby(fight);
    this.atHand = new AtHand(fight);
    this.openings = new Openings(fight, kinds);
    this.worthOn = new Float64Array(fight.creatures.length);
  }

  clear(): void {
    this.intent.deed = Deed.Nothing;
    this.worth = 0;
    this.focus = null;
    this.surveyed = false;
    this.hasTriedApproach = false;
    this.atHand.forget();
    this.unprovokedWorth = 0;
    this.priceHere = 0;
    this.spoiledShots = 0;
    this.forget();
  }

  /** Drops what it has worked out about the fight as it stood. */
  forget(): void {
    this.pricedFor = Nobody.Index;
    this.openings.forget();
  }

  /** A number for a flood or a path that is not yet in `visited` or `swipedOn`. */
  newVisit(): number {
    if (this.visits >= 1 << 30) this.forgetVisits();
    return ++this.visits;
  }

  /** @rare */
  private forgetVisits(): void {
    this.visited.fill(0);
    this.swipedOn.fill(0);
    this.visits = 0;
  }

  get decided(): boolean {
    return this.intent.deed !== Deed.Nothing;
  }

  profileOf(creature: Creature): Profile {
    return this.profiles[creature.index];
  }

  /** Whether this enemy is one to weigh attacks on. */
  isQuarry(enemy: Creature): boolean {
    if (!enemy.isUp) return this.finishes && !enemy.isGone && !enemy.isMount;
    if (enemy.rider !== null && !this.fight.rules.mount.targeting.enabled) return false;
    return this.focus === null || this.focus === enemy;
  }

  offer(worth: number, deed: Deed, actor: Creature, power: Power | null, target: Creature): boolean {
    if (worth <= this.worth) return false;
    this.worth = worth;
    this.intent.deed = deed;
    this.intent.actor = actor;
    this.intent.power = power;
    this.intent.target = target;
    return true;
  }

  /** Offers a move along the path last found. */
  offerMove(worth: number, body: Creature): void {
    if (this.path.length > 0 && this.offer(worth, this.pathIsFree ? Deed.Fly : Deed.Move, body, null, body))
      this.intent.path.copy(this.path);
  }

  /** Flies the path last found even if it is empty, to make up ground on a moving deck. */
  insistOnPath(body: Creature): void {
    this.insist(Deed.Fly, body);
    this.intent.path.copy(this.path);
  }

  offerStep(worth: number, body: Creature, direction: number): void {
    if (this.offer(worth, Deed.Step, body, null, body)) this.intent.amount = direction;
  }

  /** Decides on a deed that needs no weighing. */
  insist(deed: Deed, actor: Creature): true {
    this.offer(this.worth + 1, deed, actor, null, actor);
    return true;
  }
}
