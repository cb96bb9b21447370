// Code for the compiler's tests. It is typed, since the compiler reads its types.

enum Colour {
  Red,
  Green,
  Blue = 5,
}

interface Item {
  readonly weight: number;
  readonly spare: number | null;
  readonly kind: 'sword' | 'axe';
  readonly name: string;
  readonly next: Item | null;
}

/** Always null, as far as the compiler is told. */
class Diary {
  note(_text: string): void {}
}

const SQUARES: Int16Array = Int16Array.of(0, 1, 4, 9, -16);
const LIMIT = 1 << 4;

function gcd(one: number, other: number): number {
  return other === 0 ? one : gcd(other, one % other);
}

function halved(value: number, by: number = 2): number {
  return value / by;
}

function brightness(colour: Colour): number {
  let total = 0;
  switch (colour) {
    case Colour.Red:
    case Colour.Blue:
      total += 10;
      break;
    case Colour.Green:
      return 7;
    default:
      total = -1;
  }
  return total;
}

function isBetween(value: number, least: number, most: number): boolean {
  if (value < least) return false;
  return value <= most || most < least;
}

function isNamed(item: Item, name: string): boolean {
  return item.name === name;
}

/** Each case is one use of the language, on two numbers. */
export class Samples {
  readonly result = new Float64Array(1);
  private readonly state = new Int32Array(4);
  private readonly tail = this.state.subarray(2);
  private readonly bytes = new Uint8Array(3);
  private readonly diary: Diary | null = null;
  private readonly items: readonly Item[];
  private readonly scale: number;
  private calls = 0;
  private share = 0;

  constructor(scale: number) {
    const last: Item = { weight: 3, spare: null, kind: 'axe', name: 'last', next: null };
    this.items = [{ weight: -2, spare: 0, kind: 'sword', name: 'first', next: last }, last];
    this.scale = scale;
  }

  run(sample: number, a: number, b: number): void {
    this.state.fill(0);
    this.bytes.fill(7);
    this.calls = 0;
    this.result[0] = sample < 30 ? this.arithmetic(sample, a, b) : this.structure(sample, a, b);
  }

  private get third(): number {
    return this.state[2];
  }
  private set third(value: number) {
    this.state[2] = value;
  }

  private counted(value: number): number {
    this.calls = this.calls * 3 + (value & 1) + 1;
    return value;
  }

  private arithmetic(sample: number, a: number, b: number): number {
    if (sample === 0) return a + b;
    if (sample === 1) return a - b;
    if (sample === 2) return a * b;
    if (sample === 3) return a / b;
    if (sample === 4) return a % (b | 1);
    if (sample === 5) return (a + b - 7) | 0;
    if (sample === 6) return (a * b) | 0;
    if (sample === 7) return ((a * b) / 20) | 0;
    if (sample === 8) return (a / 3) | 0;
    if (sample === 9) return (a << b) ^ (a >> b);
    if (sample === 10) return a >>> b;
    if (sample === 11) return (a >>> 2) + (b & 255);
    if (sample === 12) return -a + ~b;
    if (sample === 13) return Math.max(a, b, 0) - Math.min(a, 3);
    if (sample === 14) return Math.abs(a) * Math.sign(b);
    if (sample === 15) return Math.round(a / 2) + Math.round(b / 8);
    if (sample === 16) return Math.ceil(a / 7) - Math.floor(b / 7);
    if (sample === 17) return Math.imul(a, 0x9e3779b9) ^ Math.clz32(b);
    if (sample === 18) return (a & 15) ** 2 + (b >> 20) ** 2;
    if (sample === 19) return Math.min(a * b * 1000, 1e9) | 0;
    if (sample === 20) return ((a + b) * 0.4 + 0.5) | 0;
    if (sample === 21) return (a || 5) - (b > 0 ? 1 : 0.5);
    if (sample === 22) return ((a & 0xffff) << 16) + 1;
    if (sample === 23) return (((a + 1) & 7) | 8) * (((b - 1) | 0) >> 3);
    if (sample === 24) return halved(a) + halved(b, 8) + Math.sign(a / 4);
    if (sample === 25) return gcd(a & 0xffff, b & 0xffff) * this.scale;
    if (sample === 26) return ((a + b) >> 1) * 0.5 + (((Math.max(a, 0) + 5 - 10) | 0) + 8);
    if (sample === 27) return a + 1 > b ? a - 1 : b + LIMIT;
    return sample === 28 ? brightness(a % 7) : SQUARES[Math.abs(a) % 5];
  }

  private structure(sample: number, a: number, b: number): number {
    const { items, state, tail } = this;
    const item = items[a & 1];
    if (sample === 30) return (item.next?.weight ?? b) + (item.spare ?? 100) + (item.next?.next?.weight ?? 1000);
    if (sample === 31)
      return (item.kind === 'axe' ? 1 : 0) + (isNamed(item, items[b & 1].name) ? 2 : 0) + (item.spare ? 4 : 0);
    if (sample === 32) {
      const isSo = (this.counted(a) > 0 && this.counted(b) > 0) || !isBetween(this.counted(a), b, 9);
      return isSo ? this.calls : -this.calls;
    }
    if (sample === 33) {
      this.third = a;
      this.third -= 1;
      tail[1] = this.third++ + b;
      state[this.counted(0)]++;
      return tail[0] * 0.5 + state[3] + state[0] + this.calls;
    }
    if (sample === 34) {
      this.bytes[b & 1] += a;
      this.share = this.bytes[0] / 4;
      return this.share + this.bytes[1] + this.bytes.indexOf(7);
    }
    if (sample === 35) return this.loops(a, b);
    if (sample === 37) return (a / (b | 1)) | 0;
    if (sample === 38) return this.testsCounted(a, b);
    if (sample === 39) return Math.max(-1e9, Math.min(3 * a - b + 1, 1e9)) + (a - b > 5 * b ? 0.5 : 0);
    if (sample === 40) return SQUARES[4 * (a & 1) + Math.max(0, b - b)] + (Math.max(a + b, 7) - 9);
    if (sample === 41) return 1 / Math.max(0, a * -0.5) + 1 / Math.min(b * -0.5, 0);
    if (sample === 42) return 1 / Math.max(a * -0.5, b);
    if (sample === 43) return Math.min(3, Math.max(a / b, -2));
    if (sample === 44) return this.countsPast(a, b);
    this.diary?.note(`${this.counted(a)} and ${b}`);
    tail.fill(b);
    state.set(tail);
    return this.calls + state[0] + (state.includes(a) ? 0.5 : 0);
  }

  /** Its limit may be beyond 32 bits. */
  private countsPast(a: number, b: number): number {
    let turns = 0;
    for (let index = a; index < a + (b & 7) && turns < 20; index++) turns++;
    return turns;
  }

  /** A loop's test runs once more than its body, after a `continue` too. */
  private testsCounted(a: number, b: number): number {
    let left = a & 7;
    while (this.counted(left) > 0) {
      left--;
      if (left === (b & 3)) continue;
      this.counted(b);
    }
    return this.calls;
  }

  private loops(a: number, b: number): number {
    let total = 0;
    for (let index = a; index < b && total < 40; index++) total += index === a + 1 ? 2 : 1;
    for (let index = b, left = 3; index >= a && left > 0; index--, left--) total += (index + 1) & 3;
    for (const { weight } of this.items) {
      if (weight < 0) continue;
      for (const square of SQUARES) {
        if (square > (a & 7)) break;
        total += square * weight;
      }
    }
    let left = b & 7;
    do total *= 0.5;
    while (--left > 0);
    return total;
  }
}

/** Each case is something that WebAssembly must give up on. */
export class Troubles {
  readonly result = new Float64Array(1);
  private readonly cells = new Int32Array(2);
  private readonly item: Item = { weight: 1, spare: null, kind: 'axe', name: 'axe 2', next: null };

  run(sample: number): void {
    this.result[0] = 1;
    if (sample === 0) this.result[0] = this.cells[2];
    if (sample === 1) this.cells[sample - 2] = 1;
    if (sample === 2) this.result[0] = isNamed(this.item, `axe ${sample}`) ? 1 : 0;
    if (sample === 3) this.result[0] = (sample / this.cells[0]) | 0;
    if (sample === 4) throw new Error('on purpose');
  }
}

export class Allocates {
  readonly result = new Float64Array(1);

  run(sample: number): void {
    this.result[0] = [sample, 2].length;
  }
}

/** Loops over one array, and over two that may share cells. */
export class Rows {
  readonly result = new Int32Array(40);
  private readonly tail = this.result.subarray(3);

  run(from: number, into: number, first: number, end: number, places: number): void {
    const { result } = this;
    for (let index = 0; index < result.length; index++) result[index] = Math.imul(index + 1, 0x9e3779b9);
    const total = this.mix(from, into, first, end, places);
    this.shift(first, end);
    result[0] ^= total;
  }

  /** @lanes */
  private mix(from: number, into: number, first: number, end: number, places: number): number {
    const { result, tail } = this;
    let total = 1;
    for (let row = first; row < end; row++) {
      const level = result[from + row];
      const mixed = (result[from + row - 1] >>> places) ^ (result[from + row + 1] << 3) ^ (~level >> places);
      tail[into + row] = (tail[into + row] & places) | mixed;
      total |= mixed & level & tail[into + row] & 0x7070707;
    }
    return total;
  }

  /** Each pair of bases is known when it is compiled. @lanes */
  private shift(first: number, end: number): void {
    const { result } = this;
    for (let row = first; row < end; row++) result[Colour.Green + row] = result[Colour.Red + row] ^ 5;
    for (let row = first; row < end; row++) result[LIMIT + row] = result[Colour.Red + row] ^ 9;
  }
}

export class CountsInLanes {
  readonly result = new Int32Array(8);

  /** @lanes */
  run(end: number): void {
    const { result } = this;
    for (let row = 0; row < end; row++) result[0 + row] = row;
  }
}

export class OnlyOne {
  readonly result = new Float64Array(1);
  readonly size = 7;

  run(isGiven: number): void {
    this.result[0] = this.sizeWith(isGiven === 1 ? this : null);
  }

  /** @rare */
  private sizeWith(other: OnlyOne | null): number {
    return this.size + (other?.size ?? -1);
  }
}

class Purse {
  readonly rate: number;
  private readonly record: Int32Array;

  constructor(record: Int32Array, rate: number) {
    this.record = record;
    this.rate = rate;
  }

  get coins(): number {
    return this.record[1];
  }
  set coins(value: number) {
    this.record[1] = value;
  }
}

/** Its purses are parts of one array, and overlap where they are less than four cells apart. */
export class Purses {
  readonly result = new Float64Array(1);
  private readonly state: Int32Array;
  private readonly purses: readonly Purse[];
  private readonly isTaxed: boolean;

  constructor(apart: number, cells = 64, isTaxed = false) {
    this.isTaxed = isTaxed;
    this.state = new Int32Array(cells);
    this.purses = [0, 1, 2].map((nth) => new Purse(this.state.subarray(nth * apart, nth * apart + 4), nth + 2));
  }

  private get spare(): number {
    return this.state[40];
  }

  run(coins: number): void {
    this.state.fill(0);
    for (const purse of this.purses) this.pay(purse, coins);
    if (this.isTaxed) this.tax();
    this.result[0] = this.spare;
    for (const purse of this.purses) this.result[0] = 100 * this.result[0] + purse.coins;
  }

  /** @rare */
  private tax(): void {
    this.state[40]++;
  }

  /** @rare */
  private pay(purse: Purse, coins: number): void {
    if (coins > 0) purse.coins += coins * purse.rate;
  }
}
