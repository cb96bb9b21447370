/** The conditions that the rules themselves set or ask about. A Program gives the bits above to the others. */
export enum Condition {
  Prone = 1 << 0,
  Unconscious = 1 << 1,
  Marked = 1 << 2,
  Surprised = 1 << 3,
  FlatFooted = 1 << 4,
  Disabled = 1 << 5,
  Squeezing = 1 << 6,
  Charging = 1 << 7,
  Bareback = 1 << 8,
  Confined = 1 << 9,
  PoorlyRidden = 1 << 10,
  Airborne = 1 << 11,
  Clumsy = 1 << 12,
  Climbing = 1 << 13,
  InWater = 1 << 14,
}

/** What conditions do besides changing numbers, in the order of their names in a rule file. */
export enum Limit {
  GrantsAdvantage = 1 << 0,
  GrantsMeleeAdvantage = 1 << 1,
  LosesDex = 1 << 2,
  Helpless = 1 << 3,
  NoActions = 1 << 4,
  OneAction = 1 << 5,
  NoReactions = 1 << 6,
  NoFlanking = 1 << 7,
  NoCharge = 1 << 8,
  Immobile = 1 << 9,
  Unmovable = 1 << 10,
  HalfSpeed = 1 << 11,
  HalfDamage = 1 << 12,
  NoHealing = 1 << 13,
  Blind = 1 << 14,
  /** Unless something is due to end it, its bearer is lost. */
  Lasting = 1 << 15,
  Concealed = 1 << 16,
  Invisible = 1 << 17,
  /** It can fight only whoever holds it, and only hand to hand. */
  Held = 1 << 18,
  NoSpells = 1 << 19,
  /** It runs from its enemies, and fights only when cornered. */
  Flees = 1 << 20,
  /** Not even then. */
  Cowers = 1 << 21,
  AttacksAllies = 1 << 22,
  /** Dice decide what it does in each turn. */
  Confused = 1 << 23,
  NoShift = 1 << 24,
  NoOpportunities = 1 << 25,
  HalfHealing = 1 << 26,
  BasicOnly = 1 << 27,
  AtWillOnly = 1 << 28,
  /** No attack or aura reaches it, and its own auras reach nobody. */
  OutOfReach = 1 << 29,
  /** It shares spaces, flows between creatures and through gaps, and never squeezes. */
  Formless = 1 << 30,
  NoFlight = 1 << 31,
  Compelled = Flees | AttacksAllies | Confused,
  /** Nobody goes on adventuring with one of these. */
  Disabling = NoActions | Blind | NoSpells | Compelled,
}

export interface ConditionRow {
  readonly name: string;
  /** The id that its modifiers carry in a replay. */
  readonly rule: string;
  /** By mode of attack. */
  readonly attack: readonly number[];
  /** By mode of attack, then by defence. */
  readonly defence: readonly number[];
  /** Against ranged attacks from beyond the next square. */
  readonly distantDefence: number;
  readonly saves: number;
  readonly damage: number;
  /** Against all damage. */
  readonly resist: number;
  readonly topSpeed: number;
  readonly limits: number;
  /** The milder conditions of its ladder. */
  readonly supersedes: number;
}

/** A bit for each condition that passes a test. */
export function conditionsWhere(rows: readonly ConditionRow[], holds: (row: ConditionRow) => boolean): number {
  return rows.reduce((bits, row, bit) => (holds(row) ? bits | (1 << bit) : bits), 0);
}

/** From well to dead. Everything from KnockedOut on is out of the fight. */
export enum Health {
  Good,
  Staggered,
  Disabled,
  Fair,
  KnockedOut,
  /** With nothing due to end that during the fight. */
  Helpless,
  Stable,
  Serious,
  Critical,
  Dying,
  /** It has not come onto the field, or has been sent back. */
  Away,
  /** It has left the field, unharmed by that. */
  Fled,
  /** Not dead, but beyond any help that the party has, as a statue is. */
  Lost,
  Dead,
}

export enum Cause {
  None,
  Weapon,
  Spell,
  Fall,
  Drowning,
  Poison,
  Hazard,
  Disease,
  Count,
}

/** As results name them. */
export const CAUSE_NAMES: readonly string[] = [
  'other',
  'weapon',
  'spell',
  'fall',
  'drowning',
  'poison',
  'hazard',
  'disease',
];

/** What has happened to a creature so far in a trial. */
export enum History {
  Down = 1,
  Critical = 2,
  /** By choice. */
  Dismounted = 4,
  Delayed = 8,
  Withdrew = 16,
  /** It has yet to enter. */
  Awaited = 32,
  /** Something has risen from its corpse. */
  Raised = 1 << 12,
  /** It is the new form of one who kept its side in the fight. */
  Successor = 1 << 13,
  /** The fight has left it disabled for days or longer; and for good. */
  LaidUp = 1 << 20,
  Maimed = 1 << 21,
}
