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
}

enum Stream {
  Low,
  High,
  Stride,
}

/** A roll is a hash of the seed, the trial, the creature's name, the purpose and a count. */
export class KeyedRoller implements Roller {
  private readonly seedLow: number;
  private readonly seedHigh: number;
  private readonly streams: Int32Array;
  private readonly counts: Int32Array;
  private trialLow = 0;
  private trialHigh = 0;

  constructor(seed: Key, names: readonly string[]) {
    this.seedLow = seed[0];
    this.seedHigh = seed[1];
    this.counts = new Int32Array(names.length * Purpose.Count);
    this.streams = new Int32Array(this.counts.length * Stream.Stride);
    for (let stream = 0; stream < this.counts.length; stream++) {
      const label = `${stream % Purpose.Count}:${names[Math.floor(stream / Purpose.Count)]}`;
      this.streams[stream * Stream.Stride + Stream.Low] = hashText(label, 0x243f6a88);
      this.streams[stream * Stream.Stride + Stream.High] = hashText(label, 0x13198a2e);
    }
  }

  beginTrial(trial: number): void {
    // Feistel rounds are reversible, so no two trials of a seed share a key.
    const high = this.seedHigh ^ avalanche((this.seedLow + trial) | 0);
    const low = (this.seedLow + trial) ^ avalanche(high);
    this.trialLow = low;
    this.trialHigh = high ^ avalanche(low);
    this.counts.fill(0);
  }

  roll(creature: number, purpose: Purpose, sides: number): number {
    const stream = creature * Purpose.Count + purpose;
    const low = this.trialLow ^ this.streams[stream * Stream.Stride + Stream.Low];
    const high = this.trialHigh ^ this.streams[stream * Stream.Stride + Stream.High];
    for (;;) {
      // Lemire's method on 21 bits: times at most 1000 sides, the product fits 31.
      const scaled = (mix(low, high, this.counts[stream]++) >>> 11) * sides;
      const remainder = scaled & 0x1fffff;
      if (remainder >= sides || remainder >= 0x200000 % sides) return (scaled >> 21) + 1;
    }
  }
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
