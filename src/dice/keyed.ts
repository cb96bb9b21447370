/** Each creature has its own stream for each purpose, so one extra roll shifts no other kind of roll. */
export enum Purpose {
  Initiative,
  Attack,
  Confirm,
  Damage,
  ExtraDamage,
  Save,
  Dying,
  Check,
  Healing,
  Fall,
  Recharge,
  Tactics,
  Hazard,
  Concealment,
  Disease,
  Count,
}

/** 64 bits as two signed halves. */
export type Key = readonly [number, number];

export interface Roller {
  beginTrial(trial: number): void;
  /** One die, from 1 to `sides`, for the creature with this index. */
  roll(creature: number, purpose: Purpose, sides: number): number;
  /** The same dice by a shorter way, if they stay that creature's. */
  streamOf?(creature: number, purpose: Purpose): Stream;
}

/** The dice of one creature for one purpose. */
export interface Stream {
  roll(sides: number): number;
}

/** The key of the trial under way. */
class TrialKey {
  low = 0;
  high = 0;
  /** Counts the trials begun, so that a stream can tell when to start again. */
  serial = 0;
}

class KeyedStream implements Stream {
  private readonly trial: TrialKey;
  private readonly low: number;
  private readonly high: number;
  private serial = 0;
  private count = 0;

  constructor(trial: TrialKey, label: string) {
    this.trial = trial;
    this.low = hashText(label, 0x243f6a88);
    this.high = hashText(label, 0x13198a2e);
  }

  roll(sides: number): number {
    const { trial } = this;
    const count = this.serial === trial.serial ? this.count : 0;
    this.serial = trial.serial;
    this.count = (count + 1) | 0;
    // Lemire's method on 21 bits: times at most 1000 sides, the product fits 31.
    const scaled = Math.imul(mix(trial.low ^ this.low, trial.high ^ this.high, count) >>> 11, sides);
    return (scaled & 0x1fffff) >= sides ? (scaled >> 21) + 1 : this.unbiased(scaled, sides);
  }

  private unbiased(scaled: number, sides: number): number {
    return (scaled & 0x1fffff) >= 0x200000 % sides ? (scaled >> 21) + 1 : this.roll(sides);
  }
}

/** A roll is a hash of the seed, the trial, the creature's name, the purpose and a count. */
export class KeyedRoller implements Roller {
  private readonly seedLow: number;
  private readonly seedHigh: number;
  private readonly trial = new TrialKey();
  private readonly streams: KeyedStream[] = [];

  constructor(seed: Key, names: readonly string[]) {
    this.seedLow = seed[0];
    this.seedHigh = seed[1];
    for (const name of names) {
      for (let purpose = 0; purpose < Purpose.Count; purpose++)
        this.streams.push(new KeyedStream(this.trial, `${purpose}:${name}`));
    }
  }

  beginTrial(trial: number): void {
    // Feistel rounds are reversible, so no two trials of a seed share a key.
    const high = this.seedHigh ^ avalanche((this.seedLow + trial) | 0);
    const low = (this.seedLow + trial) ^ avalanche(high);
    this.trial.low = low;
    this.trial.high = high ^ avalanche(low);
    this.trial.serial = (this.trial.serial + 1) | 0;
  }

  streamOf(creature: number, purpose: Purpose): Stream {
    return this.streams[creature * Purpose.Count + purpose];
  }

  roll(creature: number, purpose: Purpose, sides: number): number {
    return this.streamOf(creature, purpose).roll(sides);
  }
}

/** One creature's streams, by Purpose. */
export function streamsOf(roller: Roller, creature: number): Stream[] {
  const streams: Stream[] = [];
  for (let purpose = 0; purpose < Purpose.Count; purpose++)
    streams.push(roller.streamOf?.(creature, purpose) ?? { roll: (sides) => roller.roll(creature, purpose, sides) });
  return streams;
}

export function mix(low: number, high: number, count: number): number {
  let bits = (low + Math.imul(count, 0x9e3779b9)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  return avalanche(((bits ^ (bits >>> 15)) + high) | 0);
}

function avalanche(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

function hashText(text: string, salt: number): number {
  let hash = salt;
  for (let index = 0; index < text.length; index++) hash = avalanche((hash + text.charCodeAt(index) + salt) | 0);
  return hash;
}
