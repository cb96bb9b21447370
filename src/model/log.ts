import type { Creature } from './creature.js';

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

/** The event buffer that turns a trial into a replay. A bulk run has none. */
export class Log {
  readonly events: LogEvent[] = [];
  when = 'Start';
  /** Rules that shaped a roll without an event or a modifier of their own. */
  readonly mentions: string[] = [];
  private pendingMentions: string[] = [];
  private modifiers: Modifier[] = [];

  note(rule: string, creature: Creature, text: string): void {
    this.events.push({ when: this.when, rule, creature: creature.sheet.name, text });
  }

  /** Starts gathering the modifiers of a roll, dropping any that tactics looked at. */
  beginRoll(): void {
    this.pendingMentions = [];
    this.modifiers = [];
  }

  mention(rule: string): void {
    this.pendingMentions.push(rule);
  }

  modifier(rule: string, value: number, reason: string): void {
    if (value !== 0) this.modifiers.push({ rule, value, reason });
  }

  roll(rule: string, creature: Creature, text: string, natural: number, total: number, against: number): void {
    const roll = { natural, total, against, modifiers: this.modifiers };
    this.events.push({ when: this.when, rule, creature: creature.sheet.name, text, roll });
    this.mentions.push(...this.pendingMentions);
    this.beginRoll();
  }
}
