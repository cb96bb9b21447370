// A shared host can halve a core's speed from one second to the next. So whatever is held against the loop takes short
// turns with it on one thread, where both meet the same machine.
import { readFileSync } from 'node:fs';

const FIGHTS_AT_A_TIME = 2000;

/** The yardstick's functions, without the lines at its end that run it. */
const [definitions] = readFileSync(new URL('../baseline-loop.mjs', import.meta.url), 'utf8').split('\nconst fights');
const { winRate } = await import(`data:text/javascript,${encodeURIComponent(`${definitions} export { winRate };`)}`);

/** It warms up for `seconds`, and is timed for as long again. */
export class Turns {
  #own = { fights: 0, milliseconds: 0 };
  #loop = { fights: 0, milliseconds: 0 };
  #resumed = performance.now();
  #warmAt;
  #doneAt;

  constructor(seconds) {
    this.#warmAt = this.#resumed + 1000 * seconds;
    this.#doneAt = this.#warmAt + 1000 * seconds;
  }

  /**
   * Ends a turn of this many fights, and gives the loop one as long. All the time since the last counts against them.
   * Returns `{ per_second, loop }` once it is done.
   */
  take(fights) {
    const start = performance.now();
    const isWarm = this.#resumed >= this.#warmAt;
    const milliseconds = start - this.#resumed;
    let played = 0;
    do {
      winRate(FIGHTS_AT_A_TIME);
      played += FIGHTS_AT_A_TIME;
      this.#resumed = performance.now();
    } while (isWarm && this.#resumed - start < milliseconds);
    if (!isWarm) return null;
    add(this.#own, fights, milliseconds);
    add(this.#loop, played, this.#resumed - start);
    return this.#resumed < this.#doneAt ? null : { per_second: rateOf(this.#own), loop: rateOf(this.#loop) };
  }
}

function add(total, fights, milliseconds) {
  total.fights += fights;
  total.milliseconds += milliseconds;
}

function rateOf({ fights, milliseconds }) {
  return (1000 * fights) / milliseconds;
}
