import type { Dice } from '../dice/expression.js';
import { type Purpose, type Roller, streamsOf } from '../dice/keyed.js';
import { rollDice } from '../dice/roll.js';
import { Board } from '../grid/board.js';
import { Gait } from '../grid/footing.js';
import { Path, stepCosts } from '../grid/path.js';
import { FEET_PER_SQUARE, type Place, Places } from '../grid/place.js';
import { Presence, WORD_SHIFT, wordsFor } from '../grid/presence.js';
import { Ranks } from '../grid/ranks.js';
import { roomySquares } from '../grid/terrain.js';
import { Limit } from './condition.js';
import { Creature, recordLength } from './creature.js';
import type { Log } from './log.js';
import { Nearby } from './nearby.js';
import { Chain, type Power, Trigger } from './power.js';
import { Nobody, type Program } from './program.js';
import type { RuleSet } from './rulebook/rule-set.js';

enum Field {
  Round,
  Active,
  Provocation,
  Engaged,
  LastHarmRound,
  LastDeedRound,
  LastingEffects,
  SidesStanding,
  TriggerDepth,
  Turn,
  Slot,
  ReadiedAttacks,
  PendingEvents,
  Impaired,
  ConditionsSeen,
  LimitsSeen,
  /** One for each side, so it comes last. */
  Standing,
}

/** One remembered answer about cover. */
export enum Shot {
  Layout,
  From,
  Attacker,
  Cover,
  Stride,
}

/** The choices that come up in the middle of a rule. Tactics supply them. */
export interface Choices {
  /** Rider or mount, when a mounted pair provokes by moving. */
  opportunityTarget(attacker: Creature, power: Power, rider: Creature, mount: Creature): Creature;
  /** Who takes the rest of an attack's strikes once its target is down. It passes over the last `spared` of the caught. */
  nextTarget(attacker: Creature, power: Power, spared?: number): Creature | null;
  /** Where an area that something else sets off should go. It returns whom that is aimed at, and fills `fight.aim`. */
  aimArea(attacker: Creature, power: Power): Creature | null;
  /** The direction of the next square of a free move, or -1 to stay. */
  shiftDirection(mover: Creature): number;
  /** Whether to answer a failed sunder with one of its own. */
  countersSunder(defender: Creature, attacker: Creature): boolean;
}

/** One Program and the flat state that its trials are played on. */
export class Fight {
  readonly program: Program;
  readonly rules: RuleSet;
  readonly roller: Roller;
  readonly board: Board | null;
  /** Squares where an outdoor mount has room enough, when the map is indoors. */
  readonly roomy: Uint8Array | null;
  readonly state: Int32Array;
  /** The set of creatures that are not gone. */
  readonly present: Int32Array;
  /** The set of those who are up. */
  readonly awake: Int32Array;
  readonly presence: Presence | null;
  /** Kept by tactics. The rules only `unsettle` whoever changes. */
  readonly ranks: Ranks | null;
  /** Scratch space for a question that asks no other. */
  readonly nearby: Nearby;
  /** From how far anyone threatens, or helps a flank. */
  readonly longestThreat: number;
  /** The range of anyone's longest attack. */
  readonly longestRange: number;
  readonly creatures: readonly Creature[];
  /** Sort keys of those who roll initiative, highest first. */
  readonly order: Int32Array;
  /** How many of each side still keep it in the fight. */
  readonly standing: Int32Array;
  /** Scratch space for a path that the rules work out themselves. */
  readonly chargePath: Path;
  readonly flatPath: Path;
  /** Scratch space for the creatures in the way of a shot, and the last answer for each target. */
  readonly screens: Int32Array;
  readonly shots: Int32Array;
  /** Changes whenever anyone moves, falls or rises, and between trials. */
  layout = 1;
  /** Where the move under way is headed. */
  destination = 0;
  aim: Place = Places.Nowhere;
  /** The facts of the strike whose effects are being applied. */
  strikeFacts = 0;
  /** Whether waiting triggers are being answered now. */
  isAnswering = false;
  /** Whether anyone has a trait that waits on something besides an attack of its own, or there is an aura or a counter. */
  readonly hasEvents: boolean;
  readonly auraBearers: readonly Creature[];
  /** Whether light, blindness or a creature's own nature can hide a target. */
  readonly isHazy: boolean;
  readonly allowsFormation: boolean;
  /** Whether anything but walls gives cover or concealment. */
  readonly hasShelter: boolean;
  readonly counters: Int32Array;
  /** For each square whose cover can be destroyed, the damage that it has taken. */
  readonly coverDamage: Int32Array;
  /** A stack of the creatures that areas and spread routines have caught, as one may set off another. */
  readonly caught: Int32Array;
  caughtCount = 0;
  /** How many attacks the chain under way has made. */
  chained = 0;
  /** 1 for each trap that has been sprung. */
  readonly sprung: Int32Array;
  readonly stuntUses: Int32Array;
  readonly log: Log | null;
  choices: Choices | null = null;
  private readonly template: Int32Array;

  constructor(program: Program, roller: Roller, log: Log | null) {
    const { rules, sheets, sides, terrain } = program;
    this.program = program;
    this.rules = rules;
    this.roller = roller;
    this.log = log;
    this.board = terrain && Board.of(terrain, costsUnder(rules), rules.move.squeeze.enabled);
    const roomSide = Math.ceil(rules.mount.confined.room_feet / FEET_PER_SQUARE);
    this.roomy = terrain && program.indoors ? roomySquares(terrain, roomSide) : null;
    this.chargePath = new Path(terrain ? terrain.width * terrain.height : 0);
    this.flatPath = new Path(terrain ? terrain.width * terrain.height : 0);
    this.screens = new Int32Array(sheets.length);
    this.shots = new Int32Array(sheets.length * Shot.Stride);
    this.caught = new Int32Array(sheets.length * (Chain.Depth + 2));

    const pools = Math.max(0, ...sheets.map((sheet) => sheet.pools.length));
    const stride = recordLength(pools, program);
    const trapsStart = Field.Standing + sides.length;
    const stuntsStart = trapsStart + (program.field?.trapSquares.length ?? 0);
    const coverStart = stuntsStart + (program.field?.stunts.length ?? 0);
    const countersStart = coverStart + (program.field?.frailSquares.length ?? 0);
    const orderStart = countersStart + program.house.fightSlots;
    const recordsStart = orderStart + sheets.filter((sheet) => !sheet.isMount).length;
    const presentStart = recordsStart + stride * sheets.length;
    const awakeStart = presentStart + wordsFor(sheets.length);
    const presenceStart = awakeStart + wordsFor(sheets.length);
    this.state = new Int32Array(presenceStart + (terrain ? Presence.lengthFor(sheets.length) : 0));
    this.present = this.state.subarray(presentStart, awakeStart);
    this.awake = this.state.subarray(awakeStart, presenceStart);
    this.presence = terrain && new Presence(this.state.subarray(presenceStart));
    this.nearby = new Nearby(this);
    this.longestThreat = rules.attack.opportunity.uses_reach
      ? Math.max(1, ...sheets.map(({ basic }) => basic?.range ?? 1))
      : 1;
    this.longestRange = sheets.flatMap(({ attacks }) => attacks).reduce((most, { range }) => Math.max(most, range), 0);
    this.template = new Int32Array(this.state.length);
    this.standing = this.state.subarray(Field.Standing, trapsStart);
    this.sprung = this.state.subarray(trapsStart, stuntsStart);
    this.stuntUses = this.state.subarray(stuntsStart, coverStart);
    this.coverDamage = this.state.subarray(coverStart, countersStart);
    this.counters = this.state.subarray(countersStart, orderStart);
    this.order = this.state.subarray(orderStart, recordsStart);
    this.creatures = sheets.map((sheet, index) => {
      const record = this.state.subarray(recordsStart + index * stride, recordsStart + (index + 1) * stride);
      const footing = this.board?.footing(sheet.span, sheet.swim > 0 ? Gait.Swim : Gait.Walk) ?? null;
      const airways = sheet.flight !== null || program.underwater ? this.board?.footing(sheet.span, Gait.Fly) : null;
      return new Creature(index, program, record, pools, streamsOf(roller, index), footing, airways ?? null);
    });
    this.ranks =
      this.board &&
      Ranks.over(
        this.board.lines,
        this.creatures.map(({ footing }) => footing),
        sides.length,
      );
    this.hasShelter = this.board?.hasBars === true || program.field?.shelters === true;
    this.allowsFormation = terrain !== null && rules.move.squeeze.enabled && rules.move.squeeze.close_formation;
    this.auraBearers = this.creatures.filter(({ sheet }) => sheet.auras.length > 0);
    this.hasEvents =
      this.auraBearers.length + program.house.counters.length > 0 ||
      this.creatures.some(({ triggers }) => triggers >> Trigger.TurnStart !== 0);
    this.isHazy =
      sheets.some((sheet) => (sheet.murk | sheet.concealed) !== 0) ||
      program.conditions.some(({ limits }) => (limits & Limit.Blind) !== 0);
    this.introduce();
  }

  /** Makes the present state the one that every trial starts from. */
  keepAsStart(): void {
    this.template.set(this.state);
  }

  beginTrial(trial: number): void {
    this.state.set(this.template);
    this.rearrange();
    this.ranks?.disband();
    this.roller.beginTrial(trial);
  }

  /** The only way that a creature's place changes. */
  relocate(creature: Creature, at: Place): void {
    this.presence?.move(creature.index, creature.place, at);
    creature.place = at;
    this.unsettle(creature);
  }

  /** Its place, health or conditions have changed, or it has used up an opportunity. */
  unsettle(creature: Creature): void {
    this.ranks?.lift(creature.index);
  }

  /** The ranks, if they hold everyone but this creature. */
  ranksBesides(creature: Creature): Ranks | null {
    const { ranks } = this;
    return ranks !== null && ranks.onlyStray === creature.index ? ranks : null;
  }

  /** Someone has made an attack that could hurt. */
  noteHarm(): void {
    const { state } = this;
    state[Field.LastHarmRound] = state[Field.Round];
    state[Field.LastDeedRound] = state[Field.Round];
  }

  notePresence(creature: Creature): void {
    const word = creature.index >> WORD_SHIFT;
    const bit = 1 << creature.index;
    this.present[word] = creature.isGone ? this.present[word] & ~bit : this.present[word] | bit;
    this.awake[word] = creature.isUp ? this.awake[word] | bit : this.awake[word] & ~bit;
    this.unsettle(creature);
  }

  rearrange(): void {
    if (++this.layout < 1 << 30) return;
    this.layout = 1;
    this.shots.fill(0);
  }

  /** Once the first side is out, what the others do to each other is of no interest. */
  get isOver(): boolean {
    return this.state[Field.SidesStanding] < 2 || this.state[Field.Standing] === 0;
  }

  die(creature: Creature, purpose: Purpose, sides: number): number {
    return creature.dice[purpose].roll(sides);
  }

  roll(creature: Creature, purpose: Purpose, dice: Dice): number {
    return rollDice(creature.dice[purpose], dice);
  }

  private introduce(): void {
    this.program.sides.forEach((_, side) => {
      const allies = this.creatures.filter((creature) => creature.sheet.side === side);
      const enemies = this.creatures.filter((creature) => creature.sheet.side !== side);
      const sideSet = new Int32Array(this.present.length);
      const watchedFor = enemies.reduce((bits, { triggers }) => bits | triggers, 0);
      for (const creature of allies) {
        sideSet[creature.index >> WORD_SHIFT] |= 1 << creature.index;
        creature.sideSet = sideSet;
        creature.watchedFor = watchedFor;
        this.notePresence(creature);
        creature.allies = allies;
        creature.enemies = enemies;
        creature.partner = creature.sheet.partner === Nobody.Index ? null : this.creatures[creature.sheet.partner];
      }
    });
  }

  get round(): number {
    return this.state[Field.Round];
  }
  set round(value: number) {
    this.state[Field.Round] = value;
  }

  /** The index of the creature whose turn it is; a mount acts in its rider's turn. */
  get active(): number {
    return this.state[Field.Active];
  }
  set active(value: number) {
    this.state[Field.Active] = value;
  }

  /** Counts the occasions for opportunity attacks. */
  get provocation(): number {
    return this.state[Field.Provocation];
  }
  set provocation(value: number) {
    this.state[Field.Provocation] = value;
  }

  /** With no map: 1 once the sides have met. */
  get engaged(): number {
    return this.state[Field.Engaged];
  }
  set engaged(value: number) {
    this.state[Field.Engaged] = value;
  }

  /** The last round with an attack that could have hurt. */
  get lastHarmRound(): number {
    return this.state[Field.LastHarmRound];
  }
  set lastHarmRound(value: number) {
    this.state[Field.LastHarmRound] = value;
  }

  /** The last round in which anyone did anything. */
  get lastDeedRound(): number {
    return this.state[Field.LastDeedRound];
  }
  set lastDeedRound(value: number) {
    this.state[Field.LastDeedRound] = value;
  }

  get lastingEffects(): number {
    return this.state[Field.LastingEffects];
  }
  set lastingEffects(value: number) {
    this.state[Field.LastingEffects] = value;
  }

  get sidesStanding(): number {
    return this.state[Field.SidesStanding];
  }
  set sidesStanding(value: number) {
    this.state[Field.SidesStanding] = value;
  }

  get triggerDepth(): number {
    return this.state[Field.TriggerDepth];
  }
  set triggerDepth(value: number) {
    this.state[Field.TriggerDepth] = value;
  }

  /** Counts turns. */
  get turn(): number {
    return this.state[Field.Turn];
  }
  set turn(value: number) {
    this.state[Field.Turn] = value;
  }

  /** The position in the order of the turn under way. */
  get slot(): number {
    return this.state[Field.Slot];
  }
  set slot(value: number) {
    this.state[Field.Slot] = value;
  }

  /** 1 while someone has a trigger to answer. */
  get pendingEvents(): number {
    return this.state[Field.PendingEvents];
  }
  set pendingEvents(value: number) {
    this.state[Field.PendingEvents] = value;
  }

  /** 1 if gloom, invisibility, a broken weapon or a damaged ability may bear on an attack roll. */
  get impaired(): number {
    return this.state[Field.Impaired];
  }
  set impaired(value: number) {
    this.state[Field.Impaired] = value;
  }

  /** Every condition that anyone has had while up, so that tactics need not look for the others. */
  get conditionsSeen(): number {
    return this.state[Field.ConditionsSeen];
  }
  set conditionsSeen(value: number) {
    this.state[Field.ConditionsSeen] = value;
  }

  get limitsSeen(): number {
    return this.state[Field.LimitsSeen];
  }
  set limitsSeen(value: number) {
    this.state[Field.LimitsSeen] = value;
  }

  /** How many creatures hold an attack ready. */
  get readiedAttacks(): number {
    return this.state[Field.ReadiedAttacks];
  }
  set readiedAttacks(value: number) {
    this.state[Field.ReadiedAttacks] = value;
  }
}

function costsUnder({ move: { terrain, squeeze } }: RuleSet): Uint8Array {
  if (!terrain.enabled) return stepCosts(false, 1, squeeze.cost);
  return stepCosts(terrain.diagonals === 'alternating', terrain.difficult_cost, squeeze.cost);
}
