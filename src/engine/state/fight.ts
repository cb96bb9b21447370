import type { Dice } from '../dice/expression.js';
import type { Purpose, Roller } from '../dice/keyed.js';
import { mix } from '../dice/keyed.js';
import { rollDice } from '../dice/roll.js';
import { Board } from '../grid/board.js';
import { FEET_PER_SQUARE, type Place, Places } from '../grid/geometry/place.js';
import { Presence, WORD_SHIFT, wordsFor } from '../grid/geometry/presence.js';
import { Gait } from '../grid/paths/footing.js';
import { Path, stepCosts } from '../grid/paths/path.js';
import { roomySquares } from '../grid/terrain.js';
import { conditionsWhere, Limit } from '../program/condition.js';
import type { Effect } from '../program/power.js';
import { Chain, Duration, Keep, Operation, type Power, Trigger } from '../program/power.js';
import { Feat, Nobody, type Program, partyOf } from '../program/program.js';
import type { RuleSet } from '../rulebook/rule-set.js';
import { Creature, recordLength } from './creature.js';
import type { Log } from './log.js';
import { DEEPEST_MOMENT, Moment } from './moment.js';
import { Nearby } from './nearby.js';

enum Field {
  Trial,
  Branch,
  Stage,
  ActionsTaken,
  Round,
  Active,
  Provocation,
  Engaged,
  LastHarmRound,
  LastActionRound,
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
  FirstDropped,
  FirstExcess,
  ZoneCount,
  Settled,
  Beaten,
  /** One for each side, so it comes last. */
  Standing,
}

/** What the objective has made of a fight. */
export enum Settled {
  No,
  Won,
  Lost,
}

/** How far a fight has got. */
export enum Stage {
  BetweenRounds,
  BetweenTurns,
  /** The creature whose turn it is is choosing, or after it, its mount. */
  Turn,
  MountsTurn,
  /** From here on, it has ended. */
  Decided,
  /** Nobody can hurt anybody. */
  Stalemate,
  RoundCap,
}

/** One remembered answer about cover. */
export enum Shot {
  Layout,
  From,
  Attacker,
  Cover,
  Stride,
}

/** One zone or wall on the map: the box that it fills, and where it spreads from. */
export enum Patch {
  /** One more than the id of its effect, or 0 once it has ended. */
  Effect,
  Source,
  /** With no map, the index of the creature that it was laid on. */
  Centre,
  Left,
  Top,
  Width,
  Height,
  Stride,
  Most = 30,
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
  /** Whether to use a push, a pull or a slide. */
  shoves(source: Creature, target: Creature, effect: Effect): boolean;
  /** What an effect would be worth to its source on this creature, for choosing whom it falls on. */
  worthOn(source: Creature, recipient: Creature, effect: Effect): number;
  /** Where a creature that the source teleports should go, or Nowhere to stay. */
  teleportPlace(source: Creature, body: Creature, squares: number): Place;
}

/**
 * One Program and the flat state that its trials are played on. Between two actions, `state` is the whole fight:
 * all else here is fixed, derived from it, or scratch space.
 */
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
  /** The set of those who hold an attack ready. */
  readonly ready: Int32Array;
  /** An index of the creatures' places. */
  readonly presence: Presence | null;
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
  moment: Moment;
  private readonly moments: readonly Moment[];
  private momentDepth = 0;
  /** The save that was last rolled, as interrupts left it. */
  saveNatural = 0;
  saveTotal = 0;
  /** Whether anything could read a Moment. */
  readonly hasAbilities: boolean;
  readonly hasInterrupts: boolean;
  readonly canSwallow: boolean;
  readonly answersFalls: boolean;
  readonly answersMoves: boolean;
  readonly canDrag: boolean;
  /** Whether anyone cannot be flanked, charges far or slips to its allies. */
  readonly hasOddFeats: boolean;
  readonly hasFormless: boolean;
  /** Whether a move, a death or a cure is being answered now. No answer to one sets off another. */
  isReacting = false;
  /** The effects that need an action in each turn. */
  readonly sustained: readonly Effect[];
  readonly patches: Int32Array;
  /** Whether waiting triggers are being answered now. */
  isAnswering = false;
  /** Whether anyone has a trait that waits on something besides an attack of its own, or there is an aura or a counter. */
  readonly hasEvents: boolean;
  readonly auraBearers: readonly Creature[];
  /** Whether any effect lasts only within an aura. */
  readonly hasClingingAuras: boolean;
  /** Each Break that could end some effect. */
  readonly breaks: number;
  /** The conditions that add to or take from their bearer's attack rolls, its damage, and its defences. */
  readonly conditionsOnAttack: number;
  readonly conditionsOnDamage: number;
  readonly conditionsOnDefence: number;
  readonly lendsAdvantage: boolean;
  /** Whether any standing trait adds dice to an attack roll, and whether any has one rolled twice. */
  readonly addsAttackDice: boolean;
  readonly rollsAttacksTwice: boolean;
  /** The conditions that some standing trait looks for on those whom its owner gave them. */
  readonly preyedOn: number;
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
  /** 1 for each door that has been opened. */
  readonly opened: Int32Array;
  /** It is taken away while an expert looks ahead. */
  log: Log | null;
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
    const doorsStart = trapsStart + (program.field?.trapSquares.length ?? 0);
    const stuntsStart = doorsStart + (terrain?.walls?.doors.length ?? 0);
    const coverStart = stuntsStart + (program.field?.stunts.length ?? 0);
    const countersStart = coverStart + (program.field?.frailSquares.length ?? 0);
    const patchesStart = countersStart + program.house.fightSlots;
    const hasZones = program.effects.some(({ zone }) => zone !== null);
    const orderStart = patchesStart + (hasZones ? Patch.Most * Patch.Stride : 0);
    const recordsStart = orderStart + sheets.filter((sheet) => !sheet.isMount).length;
    const presentStart = recordsStart + stride * sheets.length;
    const awakeStart = presentStart + wordsFor(sheets.length);
    const readyStart = awakeStart + wordsFor(sheets.length);
    this.state = new Int32Array(readyStart + wordsFor(sheets.length));
    this.present = this.state.subarray(presentStart, awakeStart);
    this.awake = this.state.subarray(awakeStart, readyStart);
    this.ready = this.state.subarray(readyStart);
    this.presence = terrain && new Presence(sheets.length);
    this.nearby = new Nearby(this);
    const threatsInReach = sheets.filter(
      ({ feats }) => rules.attack.opportunity.uses_reach || (feats & Feat.ThreateningReach) !== 0,
    );
    this.longestThreat = Math.max(1, ...threatsInReach.map(({ basic }) => basic?.range ?? 1));
    this.longestRange = sheets.flatMap(({ attacks }) => attacks).reduce((most, { range }) => Math.max(most, range), 0);
    this.template = new Int32Array(this.state.length);
    this.standing = this.state.subarray(Field.Standing, trapsStart);
    this.sprung = this.state.subarray(trapsStart, doorsStart);
    this.opened = this.state.subarray(doorsStart, stuntsStart);
    this.stuntUses = this.state.subarray(stuntsStart, coverStart);
    this.coverDamage = this.state.subarray(coverStart, countersStart);
    this.counters = this.state.subarray(countersStart, patchesStart);
    this.patches = this.state.subarray(patchesStart, orderStart);
    this.order = this.state.subarray(orderStart, recordsStart);
    this.creatures = sheets.map((sheet, index) => {
      const record = this.state.subarray(recordsStart + index * stride, recordsStart + (index + 1) * stride);
      const crossesWater = sheet.swim > 0 || (sheet.feats & Feat.WaterWalk) !== 0;
      const gait = (sheet.feats & Feat.SureFooted) !== 0 ? Gait.Stride : crossesWater ? Gait.Swim : Gait.Walk;
      const footing = this.board?.footing(sheet.span, gait) ?? null;
      const airways = sheet.flight !== null || program.underwater ? this.board?.footing(sheet.span, Gait.Fly) : null;
      return new Creature(index, program, record, pools, roller, footing, airways ?? null);
    });
    this.hasShelter = this.board?.hasBars === true || program.field?.shelters === true;
    this.allowsFormation = terrain !== null && rules.move.squeeze.enabled && rules.move.squeeze.close_formation;
    this.auraBearers = this.creatures.filter(({ sheet }) => sheet.auras.length > 0);
    this.hasClingingAuras = program.effects.some(({ duration }) => duration === Duration.Inside);
    this.breaks = program.effects.reduce((bits, { breaks }) => bits | breaks, 0);
    this.conditionsOnAttack = conditionsWhere(program.conditions, ({ attack }) => attack.some(Boolean));
    this.conditionsOnDamage = conditionsWhere(program.conditions, ({ damage }) => damage !== 0);
    this.conditionsOnDefence = conditionsWhere(
      program.conditions,
      ({ defence, distantDefence }) => distantDefence !== 0 || defence.some(Boolean),
    );
    const passives = sheets.flatMap((sheet) => sheet.passives);
    this.lendsAdvantage = passives.some(({ lendsAdvantage }) => lendsAdvantage > 0);
    this.addsAttackDice = passives.some(({ attackDice }) => attackDice !== null);
    this.rollsAttacksTwice = passives.some(
      ({ attackRoll, enemyRoll }) => attackRoll !== Keep.Only || enemyRoll !== Keep.Only,
    );
    this.preyedOn = passives.reduce((bits, { guard }) => bits | (guard?.targetIs?.givenByMe ?? 0), 0);
    this.hasEvents =
      hasZones ||
      this.auraBearers.length + program.house.counters.length > 0 ||
      // A shift is answered on the spot, so a stock fighter need not slow every turn.
      sheets.some(({ reactions }) =>
        reactions.some(({ trigger }) => trigger >= Trigger.TurnStart && trigger !== Trigger.EnemyShifts),
      );
    this.hasInterrupts = this.creatures.some(({ triggers }) => triggers >> Trigger.WouldMiss !== 0);
    this.hasAbilities = program.effects.length > 0 || program.readsRolls;
    this.sustained = program.effects.filter(({ duration }) => duration === Duration.Sustained);
    this.canSwallow = program.effects.some(({ operation }) => operation === Operation.Swallow);
    this.answersFalls = sheets.some(({ reactions }) => reactions.some(({ trigger }) => trigger === Trigger.Fall));
    this.answersMoves = sheets.some(({ reactions }) => reactions.some(({ trigger }) => trigger === Trigger.Moved));
    this.canDrag = program.effects.some(({ drags }) => drags);
    this.hasOddFeats = sheets.some(
      ({ feats }) => (feats & (Feat.Unflankable | Feat.LongCharge | Feat.SlipsToAllies)) !== 0,
    );
    this.hasFormless = program.conditions.some(({ limits }) => (limits & Limit.Formless) !== 0);
    this.moments = Array.from({ length: this.hasAbilities ? DEEPEST_MOMENT + 1 : 2 }, () => new Moment());
    this.moment = this.moments[0];
    this.isHazy =
      sheets.some((sheet) => (sheet.murk | sheet.concealed) !== 0) ||
      program.conditions.some(({ limits }) => (limits & (Limit.Blind | Limit.Concealed | Limit.Invisible)) !== 0);
    this.introduce();
    if (this.opened.length > 0) this.swingDoors();
  }

  /** Makes the present state the one that every trial starts from. */
  keepAsStart(): void {
    this.save(this.template);
  }

  beginTrial(trial: number): void {
    this.template[Field.Trial] = trial | 0;
    this.restore(this.template);
  }

  /** Between two actions. The copy must be as long as `state`. */
  save(copy: Int32Array): void {
    copy.set(this.state);
  }

  restore(copy: Int32Array): void {
    const { presence, state } = this;
    state.set(copy);
    this.roller.beginTrial(state[Field.Trial], state[Field.Branch]);
    if (presence !== null) for (const { index, place } of this.creatures) presence.move(index, place);
    if (this.opened.length > 0) this.swingDoors();
    this.rearrange();
  }

  /** Plays on with other dice, so that a search cannot see the future. Each branch above 0 has its own. */
  branchOff(branch: number): void {
    this.state[Field.Branch] = branch;
    this.roller.beginTrial(this.state[Field.Trial], branch);
  }

  /** Each must be closed again. */
  openMoment(): Moment {
    const { feet } = this.moment;
    this.moment = this.moments[Math.min(++this.momentDepth, this.moments.length - 1)];
    this.moment.begin(feet);
    return this.moment;
  }

  closeMoment(): void {
    this.moment = this.moments[Math.min(--this.momentDepth, this.moments.length - 1)];
  }

  get mayInterrupt(): boolean {
    return this.hasInterrupts && this.momentDepth < DEEPEST_MOMENT - 1;
  }

  /** Brings the map's tables, which other fights share, into line with this one's doors. */
  swingDoors(): void {
    const { board } = this;
    if (board === null) return;
    board.setDoors(this.opened);
    for (const { footing, airways } of this.creatures) {
      footing?.followDoors(this.opened);
      airways?.followDoors(this.opened);
    }
    this.rearrange();
  }

  /** The only way that a creature's place changes. */
  relocate(creature: Creature, at: Place): void {
    this.presence?.move(creature.index, at);
    creature.place = at;
  }

  notePresence(creature: Creature): void {
    const word = creature.index >> WORD_SHIFT;
    const bit = 1 << creature.index;
    this.present[word] =
      creature.isGone || creature.inside !== 0 ? this.present[word] & ~bit : this.present[word] | bit;
    this.awake[word] = creature.isUp ? this.awake[word] | bit : this.awake[word] & ~bit;
  }

  rearrange(): void {
    if (++this.layout < 1 << 30) return;
    this.layout = 1;
    this.shots.fill(0);
  }

  /** Once the first side is out, what the others do to each other is of no interest. */
  get isOver(): boolean {
    return this.state[Field.SidesStanding] < 2 || this.state[Field.Standing] === 0 || this.state[Field.Settled] !== 0;
  }

  get settled(): Settled {
    return this.state[Field.Settled];
  }
  set settled(value: Settled) {
    this.state[Field.Settled] = value;
  }

  /** A bit for each side that has given up. */
  get beaten(): number {
    return this.state[Field.Beaten];
  }
  set beaten(value: number) {
    this.state[Field.Beaten] = value;
  }

  isWonBy(side: number): boolean {
    if (this.settled !== Settled.No) return (side === 0) === (this.settled === Settled.Won);
    return this.stage === Stage.Decided && this.standing[side] > 0;
  }

  /** A number that two creatures keep for a whole trial, whoever else is in it. It rolls no die. */
  whim(one: Creature, other: Creature): number {
    return mix(one.nameHash ^ this.state[Field.Branch], other.nameHash, this.state[Field.Trial]) >>> 8;
  }

  die(creature: Creature, purpose: Purpose, sides: number): number {
    return creature.dice.roll(purpose, sides);
  }

  /** Plain dice. What may hold a formula is rolled by `amountOf`. */
  roll(creature: Creature, purpose: Purpose, dice: Dice): number {
    return rollDice(creature.dice, purpose, dice);
  }

  rollTimes(creature: Creature, purpose: Purpose, dice: Dice, times: number): number {
    let total = 0;
    for (let time = 0; time < times; time++) total += this.roll(creature, purpose, dice);
    return total;
  }

  private introduce(): void {
    this.program.sides.forEach((_, side) => {
      const allies = this.creatures.filter((creature) => creature.sheet.side === side);
      const enemies = this.creatures.filter((creature) => creature.sheet.side !== side);
      const sideSet = new Int32Array(this.present.length);
      const watchedFor = enemies.reduce((bits, { triggers }) => bits | triggers, 0);
      const guardedFor = allies.reduce((bits, { triggers }) => bits | triggers, 0);
      for (const creature of allies) {
        sideSet[creature.index >> WORD_SHIFT] |= 1 << creature.index;
        creature.sideSet = sideSet;
        creature.watchedFor = watchedFor;
        creature.guardedFor = guardedFor;
        this.notePresence(creature);
        creature.allies = allies;
        creature.enemies = enemies;
        creature.partner = creature.sheet.partner === Nobody.Index ? null : this.creatures[creature.sheet.partner];
      }
    });
  }

  get stage(): Stage {
    return this.state[Field.Stage];
  }
  set stage(value: Stage) {
    this.state[Field.Stage] = value;
  }

  /** In the turn under way. */
  get actionsTaken(): number {
    return this.state[Field.ActionsTaken];
  }
  set actionsTaken(value: number) {
    this.state[Field.ActionsTaken] = value;
  }

  /** From 1; the surprise round is round 0. */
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
  get lastActionRound(): number {
    return this.state[Field.LastActionRound];
  }
  set lastActionRound(value: number) {
    this.state[Field.LastActionRound] = value;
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

  /** 1 if gloom, invisibility, a damaged weapon or ability, a loss or a lost action may bear on a roll or a turn. */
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

  /** The first hero of the first side whom a wound took to 0 hit points. */
  get firstDropped(): number {
    return this.state[Field.FirstDropped];
  }
  set firstDropped(value: number) {
    this.state[Field.FirstDropped] = value;
  }
  /** The damage that that wound had to spare. */
  get firstExcess(): number {
    return this.state[Field.FirstExcess];
  }
  set firstExcess(value: number) {
    this.state[Field.FirstExcess] = value;
  }
  /** How many of the patches are, or have been, in use. It is 0 when none is. */
  get zoneCount(): number {
    return this.state[Field.ZoneCount];
  }
  set zoneCount(value: number) {
    this.state[Field.ZoneCount] = value;
  }
  /** How many creatures hold an attack ready. */
  get readiedAttacks(): number {
    return this.state[Field.ReadiedAttacks];
  }
  set readiedAttacks(value: number) {
    this.state[Field.ReadiedAttacks] = value;
  }
}

export function heroesOf({ program, creatures }: Fight): Creature[] {
  const party = new Set(partyOf(program));
  return creatures.filter(({ sheet }) => party.has(sheet));
}

function costsUnder({ move: { terrain, squeeze } }: RuleSet): Uint8Array {
  if (!terrain.enabled) return stepCosts(false, 1, squeeze.cost);
  return stepCosts(terrain.diagonals === 'alternating', terrain.difficult_cost, squeeze.cost);
}
