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

/** Where dice come from. It counts nothing itself, since the counts are part of a fight's state. */
export interface Roller {
  /** Branch 0 has the trial's own dice, and every other branch has different ones. */
  beginTrial(trial: number, branch: number): void;
  /** The nth die of the creature with this index, from 1 to `sides`. It is 0 for a rare die that must be rolled again. */
  roll(creature: number, purpose: Purpose, sides: number, nth: number): number;
}

/** A roll is a hash of the seed, the trial, the creature's name, the purpose and a count. */
export class KeyedRoller implements Roller {
  private readonly seedLow: number;
  private readonly seedHigh: number;
  /** Two words for each creature and purpose. */
  private readonly labels: Int32Array;
  private low = 0;
  private high = 0;

  constructor(seed: Key, names: readonly string[]) {
    this.seedLow = seed[0];
    this.seedHigh = seed[1];
    const labels = names.flatMap((name) => Array.from({ length: Purpose.Count }, (_, purpose) => `${purpose}:${name}`));
    this.labels = Int32Array.from(
      labels.flatMap((label) => [hashText(label, 0x243f6a88), hashText(label, 0x13198a2e)]),
    );
  }

  beginTrial(trial: number, branch: number): void {
    // Feistel rounds are reversible, so no two trials of a seed share a key.
    const high = this.seedHigh ^ avalanche(branch) ^ avalanche((this.seedLow + trial) | 0);
    this.low = (this.seedLow + trial) ^ avalanche(high);
    this.high = high ^ avalanche(this.low);
  }

  roll(creature: number, purpose: Purpose, sides: number, nth: number): number {
    const label = (Math.imul(creature, Purpose.Count) + purpose) << 1;
    const bits = mix(this.low ^ this.labels[label], this.high ^ this.labels[label | 1], nth);
    // Lemire's method on 21 bits: times at most 1000 sides, the product fits 31.
    const scaled = Math.imul(bits >>> 11, sides);
    const rest = scaled & 0x1fffff;
    return rest >= sides || rest >= 0x200000 % sides ? (scaled >> 21) + 1 : 0;
  }
}

/** One creature's dice. */
export class DiceCup {
  /** How many it has rolled for each purpose. */
  readonly counts: Int32Array;
  /** Whose dice they are, among the roller's names. A day has other names for each step. */
  creature: number;
  private readonly roller: Roller;

  constructor(roller: Roller, creature: number, counts: Int32Array) {
    this.roller = roller;
    this.creature = creature;
    this.counts = counts;
  }

  roll(purpose: Purpose, sides: number): number {
    for (;;) {
      const nth = this.counts[purpose];
      this.counts[purpose] = (nth + 1) | 0;
      const face = this.roller.roll(this.creature, purpose, sides, nth);
      if (face !== 0) return face;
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

export function hashText(text: string, salt: number): number {
  let hash = salt;
  for (let index = 0; index < text.length; index++) hash = avalanche((hash + text.charCodeAt(index) + salt) | 0);
  return hash;
}
