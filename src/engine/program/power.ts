import type { Dice } from '../dice/expression.js';
import type { Cause } from './condition.js';
import type { Guard, TargetTest } from './guard.js';

/** A creature's unspent actions are a set of these. */
export enum Action {
  Free = 0,
  Minor = 1,
  Move = 2,
  Standard = 4,
  FullRound = 6,
  All = 7,
  /** The cost of an attack that only another can set off. */
  Never = 8,
}

export enum Mode {
  Melee,
  Ranged,
  Area,
}

export enum Defence {
  Ac,
  Fortitude,
  Reflex,
  Will,
  Count,
}

export enum Resolution {
  AttackRoll,
  /** The target saves against the power's `bonus` as a DC. */
  TargetSaves,
  Automatic,
}

export enum Aim {
  Enemy,
  Self,
  /** One ally, or the user. */
  Ally,
  /** Every ally in range, and the user. */
  Allies,
}

export enum Operation {
  Damage,
  ConDamage,
  Heal,
  TemporaryHp,
  Condition,
  Ongoing,
  Modifier,
  ConBoost,
  Push,
  Pull,
  Slide,
  /** The user attacks with one of its own attacks. */
  Attack,
  /** An ally who can reach the target makes a basic attack on it. */
  GrantAttack,
  FirstAid,
  /** The target saves against a disease once the fight is over. */
  Expose,
  CoatWeapon,

  AbilityDamage,
  LoseSurge,
  /** An opposed check to knock the target prone. */
  Trip,
  /** A condition that lasts until the target escapes. */
  Grab,
  /** The user moves without provoking. */
  Shift,
  /** One of the user's spent attacks comes back. */
  Recharge,
  /** It does nothing but run out, and then its after-effects follow. */
  Delay,
  Flee,
  Die,
  Count,
  /** Along a track. */
  Advance,
  RollOn,
  Plugin,
  /** The move that the target is making ends. */
  Halt,
  /** It lasts, and does nothing but let guards hold. */
  Stance,
  /** Lasting resistance; or with an amount below 0, vulnerability. */
  Resist,
  /** A saving throw at once, against something that one ends. */
  GrantSave,
  End,
  ExtraAction,
  Teleport,
  /** Its user bears it, for as long as the zone is on the map. */
  Zone,
  /** The summoned creature bears it, for as long as it is on the field. */
  Summon,
  Swallow,
  /** A loss that outlasts the fight. */
  Lose,
  Restore,
  /** It lasts, and gives its bearer a tag, with a count. */
  Tag,
  Untag,
  /** One of its parts, at random; and all of them. */
  OneOf,
  AllOf,
  /** One of the user's summons takes its place. */
  Become,
  /** A copy of the user takes half of its hit points. */
  Split,
  LoseAction,
  /** The user lets go of whoever it holds or has swallowed. */
  Release,
  /** Hit points that no healing brings back while it lasts. */
  Unhealable,
  /** From here on, they change the roll or the blow that has been interrupted. */
  Reroll,
  AddToRoll,
  MakeCritical,
  Cancel,
  SetDamage,
  BypassHp,
  /** The user and an ally change places, and the hit falls on the other. */
  Swap,
}

/** Whom an effect falls on. */
export enum Recipient {
  Target,
  Self,
  /** Whoever made the attack, or dealt the damage, that is being answered. */
  Attacker,
  /** From here on, they are those within its range, and tactics choose where there is a choice. */
  Ally,
  SelfOrAlly,
  Allies,
  /** One other than the target. */
  Enemy,
  Enemies,
  /** One of either side but the user, at random. */
  Anyone,
}

/** A patch of the map that an effect holds for a time. */
export interface Zone {
  readonly radius: number;
  /** The squares along a wall, or 0 for a round zone. */
  readonly length: number;
  readonly affects: number;
  readonly onEntering: boolean;
  /** A bit for each edge of a turn, as a Trigger, at which it acts on those within. */
  readonly triggers: number;
  readonly isSolid: boolean;
  /** What it takes off each blow at its hit points, which are its effect's amount. */
  readonly hardness: number;
  readonly conceals: boolean;
  readonly effects: readonly Effect[];
  /** What standing in it costs, in hundredths of a hit point. */
  readonly harm: number;
}

export enum Shape {
  Burst,
  Blast,
  /** It bends from one enemy to the next. */
  Wall,
  Line,
  Cone,
}

export enum Ability {
  Strength,
  Dexterity,
  Intelligence,
  Wisdom,
  Charisma,
}

export enum AttackIndex {
  /** Whichever is its user's basic attack. */
  Basic = -1,
  /** That, or a plain shot, for an ally who is told to attack. */
  AnyBasic = -2,
}

export enum Duration {
  Instant,
  SaveEnds,
  /** Counted in the starts of the source's turns. */
  SourceTurnStart,
  SourceTurnEnd,
  TargetTurnEnd,
  Encounter,
  TargetTurnStart,
  /** Counted in the starts of the turns of whoever was acting when it began. */
  Rounds,
  Escape,
  /** As long as its anchor lasts. */
  Tied,
  /** Until its bearer spends a move action on it. */
  Effort,
  /** Until its bearer has made an attack. */
  Attack,
  /** For as long as its source pays for it in each turn. */
  Sustained,
  /** For as long as its bearer is within the aura that gave it. */
  Inside,
}

/** How long after the fight an effect would go on. */
export enum Linger {
  No,
  /** As many of these, or of the next, as its `turns`. */
  Minutes,
  Hours,
  Days,
  ForGood,
}

/** What ends a lasting effect early: its bearer takes damage, leaves its square, attacks or is healed. */
export enum Break {
  Damage = 1,
  Move = 2,
  Attack = 4,
  Healing = 8,
}

export enum Stat {
  Attack,
  Damage,
  Defences,
  Ac,
  Saves,
  /** In the order of Defence. */
  Fortitude,
  Reflex,
  Will,
  Speed,
  Regeneration,
  MaxHp,
  Levels,
  Checks,
  Count,
}

/** A roll by the target that stops an effect. */
export interface Save {
  /** Null for a plain saving throw. */
  readonly defence: Defence | null;
  readonly dc: Dice;
}

/** A roll by the user that an effect needs. */
export interface Check {
  readonly bonus: Dice;
  /** A DC; or the bonus of the target's own roll, which wins a tie. */
  readonly mark: Dice;
  readonly isOpposed: boolean;
}

export interface Effect {
  /** Its place in the Program's table of effects. */
  readonly id: number;
  /** The power or trait that it belongs to. */
  readonly label: string;
  readonly operation: Operation;
  /** The id that its damage carries in a replay. */
  readonly rule: string;
  readonly cause: Cause;
  readonly recipient: Recipient;
  /** How far off a chosen recipient may be, from the user or else from the target; or how far off a summons appears. */
  readonly range: number;
  readonly fromTarget: boolean;
  /** How much: damage, healing, a bonus, surges, or steps of a counter or a track. */
  readonly amount: Dice;
  /** How far it moves someone; or for a hold, from how far it is kept up. */
  readonly squares: number;
  /** The bit of the condition that it gives. Ability damage gives it at a score of 0. */
  readonly condition: number;
  /** The conditions and statuses that it ends. */
  readonly ends: TargetTest | null;
  /** The action that it grants, or that sustains it; or else the cost of the power for itself or a friend that it is part of. */
  readonly action: Action;
  readonly zone: Zone | null;
  /** Among its user's `summons`. */
  readonly summons: number;
  /** A summons rises from each enemy that its user has killed. */
  readonly rises: boolean;
  readonly ability: Ability;
  /** From 1. */
  readonly stance: number;
  /** Among its user's attacks. */
  readonly attack: number;
  /** These are indexes into the Program's tables. */
  readonly disease: number;
  readonly counter: number;
  readonly track: number;
  readonly table: number;
  readonly plugin: number;
  /** The id of the effect that a grab leads to. */
  readonly hold: number;
  /** The id of the effect that a tied one lasts as long as. */
  readonly anchor: number;
  /** The id of the copy that stands for it in the later steps of a day, or -1. */
  carriedId: number;
  readonly stat: Stat;
  readonly types: number;
  readonly duration: Duration;
  readonly lingers: Linger;
  readonly turns: Dice;
  /** A set of Break. */
  readonly breaks: number;
  /** What it adds to ongoing damage of its type that the target already takes, or 0. */
  readonly grows: number;
  /** For a resistance whose amount is used up, the most that it takes off one blow. Otherwise 0. */
  readonly perBlow: number;
  /** If not 0, it resists only physical blows, and only those with none of these qualities. */
  readonly beatenBy: number;
  readonly spendsSurge: boolean;
  /** Its user steps into the square that the target is pushed from. */
  readonly follows: boolean;
  readonly magical: boolean;
  /** A shift that takes its bearer away from its enemies. */
  readonly retreats: boolean;
  /** Whoever it holds goes where its user goes. */
  readonly drags: boolean;
  /** The attack that it makes needs a use, and spends it. */
  readonly spendsUse: boolean;
  /** Its amount is added to what it has already given the target. */
  readonly addsUp: boolean;
  /** The name of the tag or the stance that it gives. */
  readonly tag: string;
  /** A bit for each of KEYWORDS. */
  readonly keywords: number;
  /** How many it can have swallowed at once. */
  readonly room: number;
  /** Its chance of happening. */
  readonly percent: number;
  /** What it chooses among, or groups. */
  readonly parts: readonly Effect[];
  /** What follows when it ends; or for a push, when something stops it short. */
  readonly afterEffects: readonly Effect[];
  /** What replaces it after a failed saving throw. */
  readonly worsened: readonly Effect[];
  /** Effects that come with it, past the same guard and save. Those that are tied end with it too. */
  readonly companions: readonly Effect[];

  /** A modifier's type, from 1, or 0 if it has none. */
  readonly bonusType: number;

  readonly guard: Guard | null;
  readonly save: Save | null;
  readonly check: Check | null;
  /** The save that ends it, where that is not the plain saving throw. Its rounds may run out first. */
  readonly endsOn: Save | null;
}

export enum Pool {
  Unlimited = -1,
}

/** What follows when enough of some strikes of a routine hit. */
export interface Combo {
  /** A bit for each part that counts. */
  readonly parts: number;
  readonly least: number;
  readonly effects: readonly Effect[];
}

/** What sets an attack apart from a plain roll against a defence. */
export enum Quirk {
  /** Armour does not hinder it. */
  Touch = 1,
  /** It turns a lethal weapon to subduing, or the reverse. */
  Swapped = 2,
  /** A house rule has changed what a secondary attack of a routine adds. */
  Secondary = 4,
  /** It always has combat advantage. */
  Advantage = 8,
}

export enum Pace {
  Walk,
  Shift,
  Fly,
}

/** Where in its move an attack is made. */
export enum Timing {
  Last,
  InPassing,
  /** On each enemy whose space it enters. */
  Trampling,
}

/** A move that is part of an attack. */
export interface Move {
  readonly squares: number;
  readonly pace: Pace;
  readonly timing: Timing;
  /** In passing, it goes on to attack each other enemy that the move can reach. */
  readonly sweeps: boolean;
}

/** An attack, or anything else that a creature can spend an action on. */
export interface Power {
  readonly name: string;
  readonly aim: Aim;
  readonly action: Action;
  readonly mode: Mode;
  readonly resolution: Resolution;
  readonly bonus: number;
  readonly defence: Defence;
  readonly damage: Dice;
  readonly dealsDamage: boolean;
  readonly types: number;
  /** What each strike adds to the attack roll. */
  readonly strikes: readonly number[];
  /** The far end of each band of range. Melee has one band: its reach. */
  readonly bands: readonly number[];
  readonly range: number;
  /** A burst's radius, or 0. */
  readonly burst: number;
  /** The side of a blast, or the length of a wall, a line or a cone; or else 0. */
  readonly blast: number;
  readonly shape: Shape;
  readonly sparesAllies: boolean;
  readonly halfOnMiss: boolean;
  readonly threat: number;
  readonly multiplier: number;
  readonly criticalDice: Dice;
  readonly nonlethal: boolean;
  /** Damage reduction applies to it. */
  readonly physical: boolean;
  readonly cause: Cause;
  /** What deep water does to its attack roll. */
  readonly waterPenalty: number;
  readonly provokes: boolean;
  /** Which of the creature's counts of uses it draws on. */
  readonly pool: number;
  /** The d6 roll that brings it back, or 0. */
  readonly recharge: number;
  readonly daily: boolean;
  /** The rounds until it can be used again. */
  readonly cooldown: Dice | null;
  readonly spell: boolean;
  readonly spellLevel: number;
  /** Its effect that grabs, if it has one. */
  readonly grab: Effect | null;
  /** What class levels add to its damage, in place of iterative attacks. */
  readonly levelDamage: number;
  /** It is made with a weapon that can be sundered. */
  readonly wielded: boolean;
  readonly quirks: number;
  /** A bit for each of KEYWORDS. */
  readonly keywords: number;

  /** What it is made of or charged with, for damage reduction: a bit for each of QUALITIES. */
  readonly qualities: number;
  /** When it may be used. */
  readonly guard: Guard | null;
  /** The same attack with other dice, for when that one's guard holds. */
  readonly heavier: Power | null;
  readonly leastRange: number;
  readonly move: Move | null;
  /** The attacks of a routine, which has no roll of its own. */
  readonly parts: readonly Power[];
  readonly combos: readonly Combo[];
  /** Each part goes to another target. */
  readonly spreads: boolean;
  /** A charge may end in it, in place of the usual attack, where it has a use left and its guard holds. */
  readonly isOtherCharge: boolean;
  readonly onMiss: readonly Effect[];
  /** Whether any list of effects has anything in it. */
  readonly hasEffects: boolean;
  readonly onHit: readonly Effect[];
  /** What it does to its user, once however many it strikes. */
  readonly ownEffects: readonly Effect[];
  /** Effects that follow hit or miss. */
  readonly effects: readonly Effect[];
}

/**
 * What is true of one attack, as it is rolled. Bits 25 and 26 are free.
 * What can be read off a creature or the fight at any time needs no bit here: it is a `Fact`.
 */
export enum Situation {
  Melee = 1 << 0,
  Ranged = 1 << 1,
  Area = 1 << 2,
  Charge = 1 << 3,
  Opportunity = 1 << 4,
  Advantage = 1 << 5,
  Flanking = 1 << 6,
  TargetBloodied = 1 << 7,
  TargetProne = 1 << 8,
  /** An ally of the attacker stands next to the target. */
  TargetBeset = 1 << 9,
  Cover = 1 << 10,
  SuperiorCover = 1 << 11,
  /** The cover is a creature, a feature of the square, or else a wall. */
  BehindCreature = 1 << 12,
  BehindFeature = 1 << 13,
  Concealed = 1 << 14,
  Unseen = 1 << 15,
  Distant = 1 << 16,
  Sneak = 1 << 17,
  BeyondSneak = 1 << 18,
  /** The attack leaves out whoever has marked the attacker. */
  IgnoresMark = 1 << 19,
  /** Something else set it off. */
  Free = 1 << 20,
  Impossible = 1 << 21,
  HighGround = 1 << 22,
  /** A shot at someone who is fighting a friend hand to hand. */
  IntoMelee = 1 << 23,
  /** A miss chance is rolled twice. */
  BlindFight = 1 << 24,
  Hidden = Concealed | Unseen,
  /** Those that never change an attack roll by themselves. */
  Unremarkable = Melee | Ranged | Area | Distant | Opportunity | Free,
  /** The band of range is kept in the bits from here up. */
  BandShift = 27,
}

export enum Trigger {
  /** No trigger: the trait changes attacks for as long as its situation holds. */
  Always,
  Attack,
  Hit,
  /** An enemy marked by this creature attacks without including it. */
  MarkIgnored,
  Miss,
  Kill,
  TurnStart,
  TurnEnd,
  RoundStart,
  RoundEnd,
  FightStart,
  /** From here on, they wait until the strike or the action that raised them is over. */
  Struck,
  Missed,
  Damaged,
  Bloodied,
  Dropped,
  AllyDropped,
  /** The ally is the target. */
  AllyStruck,
  /** From here on, they are what an enemy does, and that enemy is the target. */
  EnemyProne,
  EnemyStands,
  /** Its turn ends, and it has not moved. */
  EnemyStays,
  /** It is about to leave a square. This one does not wait. */
  EnemyLeaves,
  /** The same, but only by a shift. */
  EnemyShifts,
  /** From here on, they interrupt a roll or a blow. */
  WouldMiss,
  WouldHit,
  WouldBeHit,
  AllyWouldBeHit,
  WouldFailSave,
  WouldDeal,
  WouldTake,
  AllyWouldTake,
  /** From here on, they are too rare to need a bit. */
  Fall,
  FightEnd,
  ShortRest,
  LongRest,
  Moved,
  /** These two are only for tracks. */
  Hour,
  Day,
  /** Only for auras. */
  Healed,
}

/** How many d20s are rolled, and which counts. */
export enum Keep {
  Worse = -1,
  Only = 0,
  Better = 1,
}

/** How far attacks may set off further attacks, in depth and in number. */
export enum Chain {
  Depth = 16,
  Attacks = 1000,
}

/** Damage stops growing here, far above anyone's hit points, so that it stays within the state's 32 bits. */
export enum MostDamage {
  Rolled = 1_000_000_000,
  Taken = 10_000_000,
}

export enum Affects {
  Enemies = 1,
  Allies = 2,
}

export interface Aura {
  readonly name: string;
  readonly radius: number;
  readonly affects: number;
  /** What the creature within does: `Always` for being there, an edge of its turn, `Miss`, `WouldFailSave`, `Healed`, or `Dropped` for dying. */
  readonly trigger: Trigger;
  /** Its bit among the auras that reach a creature only once in a fight, or 0. */
  readonly onceBit: number;
  readonly effects: readonly Effect[];
}

export interface Trait {
  /** The id that it carries in a replay. */
  readonly rule: string;
  readonly name: string;
  readonly trigger: Trigger;
  /** The facts that must hold. */
  readonly requires: number;
  /** Its bit among those that a creature has spent this round, or 0 if it has no such limit. */
  readonly roundBit: number;
  readonly pool: number;
  /** The d6 roll that brings its use back, or 0. */
  readonly recharge: number;
  readonly immediate: boolean;
  /** It fires although the one that it bears on is out of the fight. */
  readonly evenIfDown: boolean;
  /** A mount's ability: its attacks are the mount's. */
  readonly fromMount: boolean;
  /** Its uses come back with a night's rest, and no sooner. */
  readonly daily: boolean;
  /** By Stat. */
  readonly bonuses: readonly Dice[];
  /** Dice that are added to each attack roll. */
  readonly attackDice: Dice | null;
  /** The keywords of what its bonuses to defences and saves help against, or 0 for anything. */
  readonly against: number;
  readonly damage: Dice;
  /** Whether that damage is rolled, which a critical hit may treat otherwise than a plain number. */
  readonly rollsDamage: boolean;
  readonly advantage: boolean;
  /** How far off its allies share the combat advantage that it has, or 0. */
  readonly lendsAdvantage: number;
  /** For its owner's attacks, its saves, and attacks on it. */
  readonly attackRoll: Keep;
  readonly saveRoll: Keep;
  readonly enemyRoll: Keep;
  /** What must hold beyond `requires`. */
  readonly guard: Guard | null;
  readonly effects: readonly Effect[];
}
