import { Box } from '../grid/geometry/box.js';
import { type Place, Places } from '../grid/geometry/place.js';
import { Path } from '../grid/paths/path.js';
import type { Power } from '../program/power.js';
import { Nobody } from '../program/program.js';
import { isRising } from '../rules/health/regrowth.js';
import type { Creature } from '../state/creature.js';
import type { Fight } from '../state/fight.js';
import { ActionKind, Intent } from '../state/intent.js';
import { Nearby } from '../state/nearby.js';
import { Usable } from './options/attacks/usable.js';
import { AtHand } from './options/moves/at-hand.js';
import { Candidates } from './options/moves/candidates.js';
import { DoorFinder } from './options/moves/doors.js';
import { type Doorway, doorwayOn } from './options/moves/doorway.js';
import { Vantage } from './options/moves/vantage.js';
import { severitiesOf } from './value/condition-worth.js';
import { Dangers } from './value/danger.js';
import { type Profile, profilesOf } from './value/profile.js';
import { Safety } from './value/safety.js';

export const MOST_OPTIONS = 4;
const MOST_CENTRES = 24;

/** The scratch space of one decision. Options are offered with a worth, in hundredths of a hit point; the best stays. */
export class Planner {
  readonly fight: Fight;
  readonly profiles: readonly Profile[];
  readonly severities: readonly number[];
  /** The first `listed` are settled, best first, and are not offered again. */
  readonly options: readonly Intent[];
  listed = 0;
  /** The best of the rest so far. */
  intent: Intent;
  readonly path: Path;
  readonly candidates: Candidates;
  /** The enemies to close on. */
  readonly prospects: Candidates;
  readonly box = new Box();
  /** By enemy. */
  readonly vantages: readonly Vantage[];
  /** What an area would be worth on each creature. */
  readonly worthOn: Float64Array;
  /** What it would do for its user and its friends, however many it catches. */
  ownWorth = 0;
  /** The best places for a burst that is out of range. */
  readonly centres = new Candidates(MOST_CENTRES);
  readonly dangers: Dangers;
  readonly safety: Safety;
  /** Scratch space for flooding the map. */
  readonly queue: Int32Array;
  readonly visited: Int32Array;
  /** By enemy, the last path on which its opportunity attack was counted. */
  readonly countedOn: Int32Array;
  private visits = 0;
  worth = 0;
  /** Whether the path last found goes through air or water. */
  pathIsFree = false;
  /** Where an attack being weighed would be made from, if not from where the attacker stands. */
  from: Place = Places.Nowhere;
  /** The damage of the hit whose effects are being weighed. They can act only on what it leaves. */
  blow = 0;
  landing: Place = Places.Nowhere;
  /** What it costs the creature that is deciding to stay where it is. */
  priceHere = 0;
  /** Whether the fallen are targets too. */
  finishes = false;
  /** The only enemy to consider, if the side's targeting names one. */
  focus: Creature | null = null;
  /** The hero who is deciding, if its side agrees on targets; and for it, the `urgencyOf` its most pressing enemy. */
  agreedBy: Creature | null = null;
  topUrgency = 0;
  /** Its `interestIn` each enemy who is up. */
  readonly interests: Int32Array;
  /** Whether the creature that is deciding means to stay out of melee for now. */
  keepsRange = false;
  /** How far it may go towards the enemy while it waits for them, or -1. */
  stepsToLine = -1;
  readonly doorway: Doorway | null;
  /** Whether anyone hits harder for not having to move first. */
  readonly hasFullAttacks: boolean;
  /** Those who have areas. */
  readonly blasters: readonly Creature[];
  /** Whether the router's marks are those of this decision. */
  surveyed = false;
  hasTriedApproach = false;
  /** The best option that provokes, before the price of provoking, and whom it is aimed at. */
  unprovokedWorth = 0;
  unprovokedTarget: Creature | null = null;
  /** Of the shots that are out of range or not clean from here, the one that would be worth most if it were. */
  spoiledWorth = 0;
  spoiledShot: Power | null = null;
  spoiledTarget: Creature | null = null;
  /** Whose price of provoking has been worked out in this decision, and that price. */
  pricedFor: number = Nobody.Index;
  provokingPrice = 0;
  /** The same for the price of the company that it stands in. */
  placedFor: number = Nobody.Index;
  placePrice = 0;
  /** And for whether the fight is dangerous to it. */
  judgedFor: number = Nobody.Index;
  isInDanger = false;

  /** Scratch space for the enemies being weighed. */
  readonly targets: Nearby;
  readonly usable: Usable;
  /** For each of those enemies and each usable shot, what it would be worth if clean. */
  readonly cleanWorths: Int32Array;
  readonly atHand: AtHand;
  /** Null where there is no door to open. */
  readonly doors: DoorFinder | null;

  constructor(fight: Fight) {
    const squares = fight.board ? fight.board.terrain.width * fight.board.terrain.height : 0;

    this.fight = fight;
    this.profiles = profilesOf(fight.program);
    this.severities = severitiesOf(fight.program);
    this.options = Array.from({ length: MOST_OPTIONS }, () => new Intent(fight.creatures[0], squares));
    this.intent = this.options[0];
    this.path = new Path(squares);
    this.dangers = new Dangers(fight);
    this.safety = new Safety(fight.creatures.length);
    this.queue = new Int32Array(squares);
    this.visited = new Int32Array(squares);
    this.countedOn = new Int32Array(fight.creatures.length);
    this.doorway = doorwayOn(fight.board);
    this.hasFullAttacks = this.profiles.some(({ fullAttackGain }) => fullAttackGain > 0);
    this.blasters = fight.creatures.filter((creature) => this.profileOf(creature).areas.length > 0);
    this.candidates = new Candidates();
    this.prospects = new Candidates(fight.creatures.length);
    this.vantages = fight.creatures.map(() => new Vantage());
    this.targets = new Nearby(fight);
    const attacks = fight.program.sheets.reduce((most, sheet) => Math.max(most, sheet.attacks.length), 0);
    this.usable = new Usable(attacks);
    this.cleanWorths = new Int32Array(attacks * fight.creatures.length);
    this.atHand = new AtHand(fight);
    this.interests = new Int32Array(fight.creatures.length);
    const doors = fight.rules.move.doors.enabled ? (fight.program.terrain?.walls?.doors ?? []) : [];
    this.doors = fight.board && doors.length > 0 ? new DoorFinder(fight.board.footing(1), doors) : null;

    this.worthOn = new Float64Array(fight.creatures.length);
  }

  /** Begins the search for an option, after this many have been listed. */
  clear(listed = 0, intent: Intent = this.options[listed]): void {
    this.listed = listed;
    this.intent = intent;
    this.intent.kind = ActionKind.Nothing;
    this.worth = 0;
    this.focus = null;
    this.surveyed = false;
    this.hasTriedApproach = false;
    this.atHand.forget();
    this.unprovokedWorth = 0;
    this.priceHere = 0;
    this.spoiledWorth = 0;
    this.pricedFor = Nobody.Index;
    this.placedFor = Nobody.Index;
    this.judgedFor = Nobody.Index;
  }

  /** A number for a flood or a path that is not yet in `visited` or `countedOn`. */
  newVisit(): number {
    if (this.visits >= 1 << 30) this.forgetVisits();
    return ++this.visits;
  }

  /** @rare */
  private forgetVisits(): void {
    this.visited.fill(0);
    this.countedOn.fill(0);
    this.visits = 0;
  }

  get decided(): boolean {
    return this.intent.kind !== ActionKind.Nothing;
  }

  profileOf(creature: Creature): Profile {
    return this.profiles[creature.index];
  }

  /** Whether this enemy is one to weigh attacks on. */
  isTarget(enemy: Creature): boolean {
    if (!enemy.isUp) return (this.finishes || isRising(enemy)) && !enemy.isGone && !enemy.isMount;
    if (enemy.rider !== null && !this.fight.rules.mount.targeting.enabled) return false;
    return this.focus === null || this.focus === enemy;
  }

  offer(worth: number, kind: ActionKind, actor: Creature, power: Power | null, target: Creature, way = 0): boolean {
    if (worth <= this.worth || (this.listed > 0 && this.isListed(kind, actor, power, target, way))) return false;
    this.worth = worth;
    this.intent.worth = worth;
    this.intent.way = way;
    this.intent.kind = kind;
    this.intent.actor = actor;
    this.intent.power = power;
    this.intent.target = target;
    return true;
  }

  /** @rare */
  private isListed(kind: ActionKind, actor: Creature, power: Power | null, target: Creature, way: number): boolean {
    for (let index = 0; index < this.listed; index++) {
      const one = this.options[index];
      if (one.kind === kind && one.actor === actor && one.power === power && one.target === target && one.way === way)
        return true;
    }
    return false;
  }

  /** Offers a move along the path last found. */
  offerMove(worth: number, body: Creature): void {
    const { path } = this;
    if (path.length === 0 || worth <= this.worth) return;
    if (this.offer(worth, this.pathIsFree ? ActionKind.Fly : ActionKind.Move, body, null, body, path.signature))
      this.intent.path.copy(path);
  }

  /** Flies the path last found even if it is empty, to make up ground on a moving deck. */
  insistOnPath(body: Creature): void {
    this.insistAlongPath(ActionKind.Fly, body);
  }

  insistAlongPath(kind: ActionKind, body: Creature): void {
    if (this.offer(this.worth + 1, kind, body, null, body)) this.intent.path.copy(this.path);
  }

  /** Decides on an action that needs no weighing. */
  insist(kind: ActionKind, actor: Creature): true {
    this.offer(this.worth + 1, kind, actor, null, actor);
    return true;
  }
}
