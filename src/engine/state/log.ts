import { Cause, type ConditionRow } from '../program/condition.js';
import type { Power } from '../program/power.js';
import type { Creature } from './creature.js';
import type { Fight } from './fight.js';

export interface Modifier {
  readonly rule: string;
  readonly value: number;
  readonly reason: string;
}

export interface Roll {
  readonly natural: number;
  readonly total: number;
  readonly against: number;
  readonly modifiers: readonly Modifier[];
}

export interface LogEvent {
  /** "Round 3", or a later time such as "Aftermath". */
  readonly when: string;
  readonly rule: string;
  readonly creature: string;
  readonly text: string;
  readonly roll?: Roll;
}

/** Someone who needs to see the fight itself, and not only be told of it. It must change nothing. */
export interface Watcher {
  onStrike?(fight: Fight, attacker: Creature, power: Power, target: Creature): void;
  /** Once a strike has hit or missed, and before it does anything. */
  onOutcome?(outcome: number): void;
  /** Before the first round, and after each. */
  onLull?(fight: Fight): void;
  /** As a round or a later time begins. */
  onTime?(when: string): void;
  onEvent?(event: LogEvent, creature: Creature): void;
  /** As a power that is no attack is used. */
  onSupport?(user: Creature, power: Power): void;
  /** Before the damage is taken. `blame` is null for a fall, drowning and the like. */
  onDamage?(target: Creature, amount: number, cause: Cause, blame: Blame | null): void;
  onHealing?(target: Creature, amount: number, blame: Blame | null): void;
  /** Before harm that takes no hit points, such as a drain or a gaze. */
  onAffliction?(blame: Blame): void;
}

/** Who is about to hurt or heal whom, and with which power, trait or hazard. */
export interface Blame {
  readonly source: Creature;
  readonly label: string;
  readonly target: Creature;
  /** The power only moved the target, and the damage is from the fall. */
  readonly isFall?: boolean;
}

const EVENTS_IN_A_ROLLOUT = 20;

/** The event buffer that turns a trial into a replay. A bulk run has none. */
export class Log {
  readonly events: LogEvent[] = [];
  /** Rules that shaped a roll without an event or a modifier of their own. */
  readonly mentions: string[] = [];
  watcher: Watcher = {};
  private pendingMentions: string[] = [];
  private modifiers: Modifier[] = [];
  private readonly added: Modifier[] = [];
  /** Which of a trial's several fights this is, if it has several. */
  chapter = '';
  /** How many times an expert has played the fight out, since `takeWork`. */
  rollouts = 0;
  private time = 'Start';
  private blamed: Blame | null = null;
  private shoved: Omit<Blame, 'target'> | null = null;

  get when(): string {
    return this.chapter === '' ? this.time : `${this.chapter}: ${this.time}`;
  }
  set when(when: string) {
    this.time = when;
    this.watcher.onTime?.(when);
  }

  note(rule: string, creature: Creature, text: string): void {
    this.add({ when: this.when, rule, creature: creature.sheet.name, text }, creature);
  }

  /** Call it just before the damage or the healing, which uses it up. */
  blame(source: Creature, label: string, target: Creature): void {
    this.blamed = { source, label, target };
  }

  afflict(source: Creature, label: string, target: Creature): void {
    this.watcher.onAffliction?.({ source, label, target });
  }

  /** Any fall is this power's doing, until it is called again with no source. */
  blameFalls(source: Creature | null, label: string): void {
    this.shoved = source && { source, label, isFall: true };
  }

  /** `kept` is the blame from before something else was told. */
  damage(target: Creature, amount: number, cause: Cause, kept?: Blame | null): void {
    const blame =
      kept ?? this.takeBlame(target) ?? (cause === Cause.Fall && this.shoved ? { ...this.shoved, target } : null);
    if (amount > 0) this.watcher.onDamage?.(target, amount, cause, blame);
  }

  healing(target: Creature, amount: number): void {
    const blame = this.takeBlame(target);
    if (amount > 0) this.watcher.onHealing?.(target, amount, blame);
  }

  /** Starts gathering the modifiers of a roll, dropping any that tactics looked at. */
  beginRoll(): void {
    this.pendingMentions = [];
    this.modifiers = [];
  }

  mention(rule: string): void {
    this.pendingMentions.push(rule);
  }

  /** For a rule that acts with no roll to wait for and nothing to tell. Never call it from what tactics use to look. */
  credit(rule: string, acted = true): void {
    if (acted) this.mentions.push(rule);
  }

  /** What a trial has cost to watch, for each of its creatures, as a count of events. Call it before the log is emptied. */
  takeWork(): number {
    const work = this.events.length + EVENTS_IN_A_ROLLOUT * this.rollouts;
    this.rollouts = 0;
    return work;
  }

  /** Empties the log, and returns a rule's id for each time that it acted. */
  takeRules(): string[] {
    const told = this.events
      .splice(0)
      .flatMap(({ rule, roll }) => [...new Set([rule, ...(roll?.modifiers ?? []).map((one) => one.rule)])]);
    return [...told, ...this.mentions.splice(0)];
  }

  modifier(rule: string, value: number, reason: string): void {
    if (value !== 0) this.modifiers.push({ rule, value, reason });
  }

  /** For a roll that is about to be told again. */
  addToNextRoll(rule: string, value: number, reason: string): void {
    this.added.push({ rule, value, reason });
  }

  saveModifier({ rule, saves, name }: ConditionRow): void {
    this.modifier(rule, saves, name);
  }

  /** Whatever no modifier accounts for is the roller's own bonus, under the roll's rule. */
  roll(rule: string, creature: Creature, text: string, natural: number, total: number, against: number): void {
    this.modifiers.push(...this.added.splice(0).filter(({ value }) => value !== 0));
    const own = this.modifiers.reduce((rest, { value }) => rest - value, total - natural);
    if (own !== 0) this.modifiers.unshift({ rule, value: own, reason: 'bonus' });
    const roll = { natural, total, against, modifiers: this.modifiers };
    this.add({ when: this.when, rule, creature: creature.sheet.name, text, roll }, creature);
    this.mentions.push(...this.pendingMentions);
    this.beginRoll();
  }

  private add(event: LogEvent, creature: Creature): void {
    this.blamed = null;
    this.events.push(event);
    this.watcher.onEvent?.(event, creature);
  }

  takeBlame(target: Creature): Blame | null {
    const { blamed } = this;
    this.blamed = null;
    return blamed?.target === target ? blamed : null;
  }
}
