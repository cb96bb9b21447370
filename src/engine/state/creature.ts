import { DiceCup, hashText, Purpose, type Roller } from '../dice/keyed.js';
import type { Place } from '../grid/geometry/place.js';
import type { Footing } from '../grid/paths/footing.js';
import { type Cause, type ConditionRow, conditionsWhere, Health } from '../program/condition.js';
import type { Effect } from '../program/power.js';
import { Stat, Trigger } from '../program/power.js';
import type { Program, Sheet } from '../program/program.js';
import { Feat } from '../program/program.js';

enum Field {
  Hp,
  MaxHp,
  TemporaryHp,
  Subdual,
  Reserve,
  Con,
  Surges,
  Health,
  History,
  Cause,
  Place,
  BaseConditions,
  Conditions,
  Limits,
  Joined,
  Actions,
  TurnFlags,
  SpentTraits,
  ActionPoints,
  DailiesSpent,
  OpportunitiesTaken,
  LastProvocation,
  MarkedBy,
  EffectCount,
  Borne,
  EffectBits,
  Clocks,
  DeathFailures,
  InjuryDc,
  CriticalRounds,
  ConLost,
  TendedCheck,
  Flown,
  SpareFlight,
  Fallen,
  Lag,
  ClimbingTo,
  Readied,
  LastHazard,
  BreathHp,
  PoisonUntil,
  Exposed,
  Tested,
  Infected,
  WeaponDamage,
  Pending,
  Answered,
  LastAttacker,
  LastAttackFacts,
  AurasMet,
  CrowdedRound,
  CrowdedTarget,
  LastAttackNatural,
  HurtBy,
  LastDamage,
  LastTypes,
  DamageTaken,
  FallenAlly,
  ExtraActions,
  Inside,
  ZonesMet,
  ZonesTurn,
  ZonesInside,
  LastTarget,
  AttackedRound,
  Favourite,
  Quarry,
  /** One for each Ability. */
  Drained,
  /** One for each Stat. */
  Modifiers = Drained + 5,
  Count = Modifiers + Stat.Count,
}

/** One lasting effect on a creature. */
export enum Slot {
  Effect,
  Source,
  TurnsLeft,
  /** Whose turns count it down. */
  Clock,
  /** What its formula or its dice came to. */
  Amount,
  Stride,
}

/** The kinds of lasting effect that are looked for most. Below these is a bit for each Stat that one modifies. */
export enum Borne {
  Ongoing = 1 << 16,
  Resistance = 1 << 17,
  EndsOnSave = 1 << 18,
  /** Counted down as a turn starts, and as one ends. */
  TimedByStart = 1 << 19,
  TimedByEnd = 1 << 20,
  Sustained = 1 << 21,
}

export enum TurnFlag {
  Moved = 1,
  Stepped = 2,
  SpentActionPoint = 4,
  /** Mount and rider began this turn on one set of actions. */
  Sharing = 8,
  Tended = 16,
  /** These two last from whenever they happen to the end of its next turn. */
  TooHigh = 32,
  Teetering = 64,
  Carried = 128,
  /** It has done this turn's falling. */
  Plummeted = 256,
  TriedEscape = 512,
  Shifted = 1024,
  Halted = 2048,
  /** An expert has looked ahead. */
  Searched = 4096,
  /** What confusion has made of this turn. */
  Bolts = 8192,
  LashesOut = 16384,
  /** It is attacking in the middle of a move; and it has got away after such an attack. */
  Passing = 1 << 20,
  Passed = 1 << 21,
  /** The move under way provokes nothing. */
  Slipping = 1 << 22,
  /** The flags that outlast the start of a turn. */
  Kept = Tended | TooHigh | Teetering,
}

/** The once-a-round bits that the rules own. Traits take the ones above. */
export enum RoundBit {
  Immediate = 1,
  Sneak = 2,
  FirstTrait = 4,
}

export function recordLength(pools: number, program: Program): number {
  const { effectSlots, house } = program;
  return Field.Count + Purpose.Count + 2 * pools + house.creatureSlots + lossesIn(program) + effectSlots * Slot.Stride;
}

function lossesIn({ hasLosses }: Program): number {
  return hasLosses ? Stat.Count : 0;
}

const NOBODY = new Int32Array(0);

/** Names for one creature's record in the flat state. It holds no changing value of its own. */
export class Creature {
  readonly index: number;
  readonly sheet: Sheet;
  readonly dice: DiceCup;
  readonly footing: Footing | null;
  /** Where it can go off the ground, if it can fly or is under water. */
  readonly airways: Footing | null;
  /** Traits, poison or a sneak attack. Most creatures have none, and their attacks skip all that. */
  readonly hasTraits: boolean;
  /** Regeneration or a power that recharges. */
  readonly hasUpkeep: boolean;
  readonly isMount: boolean;
  readonly nameHash: number;
  /** The points that it has lost of each Ability. */
  readonly drained: Int32Array;
  /** A bit for each Trigger that it has a trait for. */
  readonly triggers: number;
  /** A bit for each Stat that a standing trait may add to. */
  readonly traitStats: number;
  readonly immuneConditions: number;
  /** Uses left in each pool of limited powers. */
  readonly uses: Int32Array;
  /** Uses of each pool that it saves for later fights, unless this one goes badly. */
  readonly kept: Int32Array;
  /** Its own counters and tracks, from house rules. */
  readonly counters: Int32Array;
  /** By Stat, what it has lost for longer than a fight. It is empty where nothing can cause that. */
  readonly losses: Int32Array;
  readonly slots: Int32Array;
  /** The Program's table, which the slots point into. */
  readonly effects: readonly Effect[];
  /** The Program's conditions, and a bit for each that resists damage. */
  readonly conditionRows: readonly ConditionRow[];
  readonly resistingConditions: number;
  private readonly record: Int32Array;
  /** A bit for each Trigger that some enemy has a trait for. */
  watchedFor = 0;
  /** The same, for its side. */
  guardedFor = 0;
  partner: Creature | null = null;
  enemies: readonly Creature[] = [];
  /** Its whole side, itself included. */
  allies: readonly Creature[] = [];
  /** The same, as a set of bits. */
  sideSet: Int32Array = NOBODY;

  constructor(
    index: number,
    program: Program,
    record: Int32Array,
    pools: number,
    roller: Roller,
    footing: Footing | null,
    airways: Footing | null,
  ) {
    const sheet = program.sheets[index];
    const usesStart = Field.Count + Purpose.Count;
    const countersStart = usesStart + 2 * pools;
    const lossesStart = countersStart + program.house.creatureSlots;
    const slotsStart = lossesStart + lossesIn(program);
    this.index = index;
    this.sheet = sheet;
    this.dice = new DiceCup(roller, index, record.subarray(Field.Count, usesStart));
    this.footing = footing;
    this.airways = airways;
    this.hasTraits =
      sheet.passives.length + sheet.reactions.length > 0 || sheet.sneak !== null || sheet.poison !== null;
    this.triggers = sheet.reactions.reduce(
      (bits, { trigger }) => (trigger < Trigger.Fall ? bits | (1 << trigger) : bits),
      0,
    );
    this.traitStats = sheet.passives.reduce(
      (bits, { bonuses }) =>
        bonuses.reduce(
          (own, { flat, formula }, stat) => (flat === 0 && formula === null ? own : own | (1 << stat)),
          bits,
        ),
      0,
    );
    this.immuneConditions = conditionsWhere(program.conditions, ({ name }) => sheet.immunities.includes(name));
    this.hasUpkeep =
      sheet.regeneration + sheet.recharging.length > 0 || sheet.reactions.some(({ recharge }) => recharge > 0);
    this.isMount = sheet.isMount;
    this.nameHash = hashText(sheet.diceName, 1);
    this.record = record;
    this.drained = record.subarray(Field.Drained, Field.Modifiers);
    this.uses = record.subarray(usesStart, usesStart + pools);
    this.kept = record.subarray(usesStart + pools, countersStart);
    this.counters = record.subarray(countersStart, lossesStart);
    this.losses = record.subarray(lossesStart, slotsStart);
    this.effects = program.effects;
    this.conditionRows = program.conditions;
    this.resistingConditions = conditionsWhere(program.conditions, ({ resist }) => resist > 0);
    this.slots = record.subarray(slotsStart);
  }

  /** Whether it has a trait for this trigger. */
  answers(trigger: Trigger): boolean {
    return (this.triggers & (1 << trigger)) !== 0;
  }

  /** Awake and in the fight. */
  get isUp(): boolean {
    return this.health < Health.KnockedOut;
  }

  get isDead(): boolean {
    return this.health === Health.Dead;
  }

  /** Dead, or as good as dead. */
  get isLost(): boolean {
    return this.health >= Health.Lost;
  }

  /** Away, fled or lost: nothing can reach it. */
  get isGone(): boolean {
    return this.health >= Health.Away;
  }

  bears(kinds: Borne): boolean {
    return (this.borne & kinds) !== 0;
  }

  get isBloodied(): boolean {
    return this.hp <= this.maxHp >> 1;
  }

  /** As a target. */
  get seemsBloodied(): boolean {
    const shown = (this.sheet.feats & Feat.HidesWounds) === 0 ? this.hp : this.maxHp;
    return shown <= this.maxHp >> 1;
  }

  /** The mount under it now. */
  get mount(): Creature | null {
    return this.joined === 0 || this.isMount ? null : this.partner;
  }

  /** The rider on it now. */
  get rider(): Creature | null {
    return this.joined !== 0 && this.isMount ? this.partner : null;
  }

  /** Whoever does its moving: its mount, or itself. */
  get body(): Creature {
    return this.partner === null || this.isMount || this.joined === 0 ? this : this.partner;
  }

  get hp(): number {
    return this.record[Field.Hp];
  }
  set hp(value: number) {
    this.record[Field.Hp] = value;
  }

  get maxHp(): number {
    return this.record[Field.MaxHp];
  }
  set maxHp(value: number) {
    this.record[Field.MaxHp] = value;
  }

  get temporaryHp(): number {
    return this.record[Field.TemporaryHp];
  }
  set temporaryHp(value: number) {
    this.record[Field.TemporaryHp] = value;
  }

  get subdual(): number {
    return this.record[Field.Subdual];
  }
  set subdual(value: number) {
    this.record[Field.Subdual] = value;
  }

  get reserve(): number {
    return this.record[Field.Reserve];
  }
  set reserve(value: number) {
    this.record[Field.Reserve] = value;
  }

  get con(): number {
    return this.record[Field.Con];
  }
  set con(value: number) {
    this.record[Field.Con] = value;
  }

  get surges(): number {
    return this.record[Field.Surges];
  }
  set surges(value: number) {
    this.record[Field.Surges] = value;
  }

  get health(): Health {
    return this.record[Field.Health];
  }
  set health(value: Health) {
    this.record[Field.Health] = value;
  }

  get history(): number {
    return this.record[Field.History];
  }
  set history(value: number) {
    this.record[Field.History] = value;
  }

  /** What last hurt it. */
  get cause(): Cause {
    return this.record[Field.Cause];
  }
  set cause(value: Cause) {
    this.record[Field.Cause] = value;
  }

  /** With no map, how many squares it has advanced. */
  get place(): Place {
    return this.record[Field.Place];
  }
  set place(value: Place) {
    this.record[Field.Place] = value;
  }

  /** The conditions that the rules set directly, as against those that effects sustain. */
  get baseConditions(): number {
    return this.record[Field.BaseConditions];
  }
  set baseConditions(value: number) {
    this.record[Field.BaseConditions] = value;
  }

  get conditions(): number {
    return this.record[Field.Conditions];
  }
  set conditions(value: number) {
    this.record[Field.Conditions] = value;
  }

  get limits(): number {
    return this.record[Field.Limits];
  }
  set limits(value: number) {
    this.record[Field.Limits] = value;
  }

  /** 1 on both halves of a pair while the rider is in the saddle. */
  get joined(): number {
    return this.record[Field.Joined];
  }
  set joined(value: number) {
    this.record[Field.Joined] = value;
  }

  get actions(): number {
    return this.record[Field.Actions];
  }
  set actions(value: number) {
    this.record[Field.Actions] = value;
  }

  get turnFlags(): number {
    return this.record[Field.TurnFlags];
  }
  set turnFlags(value: number) {
    this.record[Field.TurnFlags] = value;
  }

  /** The once-a-round bits used since its turn began. */
  get spentTraits(): number {
    return this.record[Field.SpentTraits];
  }
  set spentTraits(value: number) {
    this.record[Field.SpentTraits] = value;
  }

  get actionPoints(): number {
    return this.record[Field.ActionPoints];
  }
  set actionPoints(value: number) {
    this.record[Field.ActionPoints] = value;
  }

  get dailiesSpent(): number {
    return this.record[Field.DailiesSpent];
  }
  set dailiesSpent(value: number) {
    this.record[Field.DailiesSpent] = value;
  }

  get opportunitiesTaken(): number {
    return this.record[Field.OpportunitiesTaken];
  }
  set opportunitiesTaken(value: number) {
    this.record[Field.OpportunitiesTaken] = value;
  }

  /** The provocation that it last answered, so that one move draws one attack. */
  get lastProvocation(): number {
    return this.record[Field.LastProvocation];
  }
  set lastProvocation(value: number) {
    this.record[Field.LastProvocation] = value;
  }

  get markedBy(): number {
    return this.record[Field.MarkedBy];
  }
  set markedBy(value: number) {
    this.record[Field.MarkedBy] = value;
  }

  get effectCount(): number {
    return this.record[Field.EffectCount];
  }
  set effectCount(value: number) {
    this.record[Field.EffectCount] = value;
  }

  /** What may be in its slots, as a set of Borne. */
  get borne(): number {
    return this.record[Field.Borne];
  }
  set borne(value: number) {
    this.record[Field.Borne] = value;
  }

  /** A bit for the id of each effect in its slots. Ids that are 32 apart share one. */
  get effectBits(): number {
    return this.record[Field.EffectBits];
  }
  set effectBits(value: number) {
    this.record[Field.EffectBits] = value;
  }

  /** The edges of its turn at which some effect, on anyone, may be counted down. */
  get clocks(): number {
    return this.record[Field.Clocks];
  }
  set clocks(value: number) {
    this.record[Field.Clocks] = value;
  }

  get deathFailures(): number {
    return this.record[Field.DeathFailures];
  }
  set deathFailures(value: number) {
    this.record[Field.DeathFailures] = value;
  }

  /** The DC of the save that it made on reaching 0 hit points. */
  get injuryDc(): number {
    return this.record[Field.InjuryDc];
  }
  set injuryDc(value: number) {
    this.record[Field.InjuryDc] = value;
  }

  get criticalRounds(): number {
    return this.record[Field.CriticalRounds];
  }
  set criticalRounds(value: number) {
    this.record[Field.CriticalRounds] = value;
  }

  get conLost(): number {
    return this.record[Field.ConLost];
  }
  set conLost(value: number) {
    this.record[Field.ConLost] = value;
  }

  /** The Heal check waiting to stand in for its next save. */
  get tendedCheck(): number {
    return this.record[Field.TendedCheck];
  }
  set tendedCheck(value: number) {
    this.record[Field.TendedCheck] = value;
  }

  /** Squares flown this turn. */
  get flown(): number {
    return this.record[Field.Flown];
  }
  set flown(value: number) {
    this.record[Field.Flown] = value;
  }

  /** What is left of the flight of an attack in passing. */
  get spareFlight(): number {
    return this.record[Field.SpareFlight];
  }
  set spareFlight(value: number) {
    this.record[Field.SpareFlight] = value;
  }

  /** Squares fallen so far in a fall that is not over, or 0. */
  get fallen(): number {
    return this.record[Field.Fallen];
  }
  set fallen(value: number) {
    this.record[Field.Fallen] = value;
  }

  /** Squares that a moving deck has left it behind the edge of the map. */
  get lag(): number {
    return this.record[Field.Lag];
  }
  set lag(value: number) {
    this.record[Field.Lag] = value;
  }

  /** The place at the other end of its climb. */
  get climbingTo(): number {
    return this.record[Field.ClimbingTo];
  }
  set climbingTo(value: number) {
    this.record[Field.ClimbingTo] = value;
  }

  /** One more than the index of the attack that it holds ready, or 0. */
  get readied(): number {
    return this.record[Field.Readied];
  }
  set readied(value: number) {
    this.record[Field.Readied] = value;
  }

  /** The turn and kind of square of the hazard that it last met. */
  get lastHazard(): number {
    return this.record[Field.LastHazard];
  }
  set lastHazard(value: number) {
    this.record[Field.LastHazard] = value;
  }

  /** Its hit points when it last checked its breath. */
  get breathHp(): number {
    return this.record[Field.BreathHp];
  }
  set breathHp(value: number) {
    this.record[Field.BreathHp] = value;
  }

  /** The last round in which the poison on its weapon is good, or 0. */
  get poisonUntil(): number {
    return this.record[Field.PoisonUntil];
  }
  set poisonUntil(value: number) {
    this.record[Field.PoisonUntil] = value;
  }

  /** A bit for each disease that it must save against. */
  get exposed(): number {
    return this.record[Field.Exposed];
  }
  set exposed(value: number) {
    this.record[Field.Exposed] = value;
  }

  /** A bit for each disease of the ground that has already attacked it. */
  get tested(): number {
    return this.record[Field.Tested];
  }
  set tested(value: number) {
    this.record[Field.Tested] = value;
  }

  /** A bit for each disease that it has caught. */
  get infected(): number {
    return this.record[Field.Infected];
  }
  set infected(value: number) {
    this.record[Field.Infected] = value;
  }

  /** The damage that its weapon has taken. */
  get weaponDamage(): number {
    return this.record[Field.WeaponDamage];
  }
  set weaponDamage(value: number) {
    this.record[Field.WeaponDamage] = value;
  }

  /** What lasting effects add to one number, without those for a wider one. */
  modifierTo(stat: Stat): number {
    return this.record[(Field.Modifiers + stat) | 0];
  }
  setModifierTo(stat: Stat, value: number): void {
    this.record[Field.Modifiers + stat] = value;
  }

  /** A bit for each Trigger that it has yet to answer. */
  get pending(): number {
    return this.record[Field.Pending];
  }
  set pending(value: number) {
    this.record[Field.Pending] = value;
  }

  /** Those that it has answered since the last action. */
  get answered(): number {
    return this.record[Field.Answered];
  }
  set answered(value: number) {
    this.record[Field.Answered] = value;
  }

  /** Who last attacked it. */
  get lastAttacker(): number {
    return this.record[Field.LastAttacker];
  }
  set lastAttacker(value: number) {
    this.record[Field.LastAttacker] = value;
  }

  /** The facts of that attack. */
  get lastAttackFacts(): number {
    return this.record[Field.LastAttackFacts];
  }
  set lastAttackFacts(value: number) {
    this.record[Field.LastAttackFacts] = value;
  }

  get aurasMet(): number {
    return this.record[Field.AurasMet];
  }
  set aurasMet(value: number) {
    this.record[Field.AurasMet] = value;
  }

  /** One more than the last round in which it made a melee attack, or 0. */
  get crowdedRound(): number {
    return this.record[Field.CrowdedRound];
  }
  set crowdedRound(value: number) {
    this.record[Field.CrowdedRound] = value;
  }

  /** Whom that attack was on. */
  get crowdedTarget(): number {
    return this.record[Field.CrowdedTarget];
  }
  set crowdedTarget(value: number) {
    this.record[Field.CrowdedTarget] = value;
  }
  /** The natural roll of the last attack on it. */
  get lastAttackNatural(): number {
    return this.record[Field.LastAttackNatural];
  }
  set lastAttackNatural(value: number) {
    this.record[Field.LastAttackNatural] = value;
  }
  /** Who last damaged it, if anyone did. */
  get hurtBy(): number {
    return this.record[Field.HurtBy];
  }
  set hurtBy(value: number) {
    this.record[Field.HurtBy] = value;
  }
  /** How much that was. */
  get lastDamage(): number {
    return this.record[Field.LastDamage];
  }
  set lastDamage(value: number) {
    this.record[Field.LastDamage] = value;
  }
  /** Of which types. */
  get lastTypes(): number {
    return this.record[Field.LastTypes];
  }
  set lastTypes(value: number) {
    this.record[Field.LastTypes] = value;
  }
  /** All that it has taken, where house rules may add to a fall. */
  get damageTaken(): number {
    return this.record[Field.DamageTaken];
  }
  set damageTaken(value: number) {
    this.record[Field.DamageTaken] = value;
  }
  /** Whom it last attacked, if anyone. */
  get lastTarget(): number {
    return this.record[Field.LastTarget];
  }
  set lastTarget(value: number) {
    this.record[Field.LastTarget] = value;
  }
  /** On a map, the round in which it did, or else in which it came. */
  get attackedRound(): number {
    return this.record[Field.AttackedRound];
  }
  set attackedRound(value: number) {
    this.record[Field.AttackedRound] = value;
  }
  /** An expert's plan: the power that it uses wherever it can, counting its attacks and then its other powers from 1; or 0. */
  get favourite(): number {
    return this.record[Field.Favourite];
  }
  set favourite(value: number) {
    this.record[Field.Favourite] = value;
  }
  /** An expert's plan: one more than the index of the enemy that its side goes for, or 0. */
  get quarry(): number {
    return this.record[Field.Quarry];
  }
  set quarry(value: number) {
    this.record[Field.Quarry] = value;
  }
  /** The last of its side to drop. */
  get fallenAlly(): number {
    return this.record[Field.FallenAlly];
  }
  set fallenAlly(value: number) {
    this.record[Field.FallenAlly] = value;
  }
  /** Three sets of actions: extra ones still to take, those granted (`GRANTED_SHIFT`) and those lost (`LOST_SHIFT`). */
  get extraActions(): number {
    return this.record[Field.ExtraActions];
  }
  set extraActions(value: number) {
    this.record[Field.ExtraActions] = value;
  }
  /** One more than the index of whoever has swallowed it, or 0. */
  get inside(): number {
    return this.record[Field.Inside];
  }
  set inside(value: number) {
    this.record[Field.Inside] = value;
  }
  /** A bit for each zone that it has been in during one turn. */
  get zonesMet(): number {
    return this.record[Field.ZonesMet];
  }
  set zonesMet(value: number) {
    this.record[Field.ZonesMet] = value;
  }
  /** A bit for each zone that it was last seen to be in. */
  get zonesInside(): number {
    return this.record[Field.ZonesInside];
  }
  set zonesInside(value: number) {
    this.record[Field.ZonesInside] = value;
  }
  /** The turn that `zonesMet` is for. */
  get zonesTurn(): number {
    return this.record[Field.ZonesTurn];
  }
  set zonesTurn(value: number) {
    this.record[Field.ZonesTurn] = value;
  }
}
