enum Entry {
  Stamp,
  Hp,
  Worth,
  Stride = 4,
}

enum Table {
  /** A larger table is slower, for the misses in the processor's cache. */
  Slots = 512,
  /** Each stamp starts this far on from the last, so that its hit points lie side by side. */
  Row = 37,
  LastStamp = 1 << 30,
}

/** No attack is worth this little. */
export const NOT_WEIGHED = -0x7fffffff;

/** What attacks were worth against so many hit points. A stamp stands for all else that a worth depends on. */
export class KnownWorths {
  private readonly entries = new Int32Array(Table.Slots * Entry.Stride);
  private stamps = 0;

  get isOutOfStamps(): boolean {
    return this.stamps >= Table.LastStamp;
  }

  /** No earlier stamp may be used after this. */
  clear(): void {
    this.entries.fill(0);
    this.stamps = 0;
  }

  newStamp(): number {
    return ++this.stamps;
  }

  recall(stamp: number, hp: number): number {
    const { entries } = this;
    const slot = slotOf(stamp, hp);
    const differs = (entries[slot | Entry.Stamp] ^ stamp) | (entries[slot | Entry.Hp] ^ hp);
    return differs === 0 ? entries[slot | Entry.Worth] : NOT_WEIGHED;
  }

  keep(stamp: number, hp: number, worth: number): void {
    const { entries } = this;
    const slot = slotOf(stamp, hp);
    entries[slot | Entry.Stamp] = stamp;
    entries[slot | Entry.Hp] = hp;
    entries[slot | Entry.Worth] = worth;
  }
}

function slotOf(stamp: number, hp: number): number {
  return ((Math.imul(stamp, Table.Row) + hp) & (Table.Slots - 1)) * Entry.Stride;
}
