import { add, certain, chain, combined, dice, die, mean } from './distribution.js';

/** The damage of one attack, with 0 for a miss. */
export function blow(edition, { bonus, sides, flat }, ac) {
  const hits = (face) => face === 20 || (face > 1 && face + bonus >= ac);
  return chain(die(20), (face) => {
    if (!hits(face)) return certain(0);
    if (face < 20) return dice(1, sides, flat);
    if (edition === '4e') return certain(sides + flat);
    return chain(die(20), (again) => (hits(again) ? dice(2, sides, 2 * flat) : dice(1, sides, flat)));
  });
}

/** Whose turn it is, and both duellists' hit points, as one number. */
export const stateOf = (turn, first, second) => (first << 16) | (second << 1) | turn;
export const readState = (state) => [state & 1, state >> 16, (state & 0xffff) >> 1];

/** The chances that the first of two duellists wins, and that both fall. */
export function exactDuel(edition, first, second) {
  const blows = [blow(edition, first, second.ac), blow(edition, second, first.ac)];
  // In 3.5e a duellist at exactly 0 has one more swing, and then drops.
  const least = edition === '4e' ? 1 : 0;
  const leads = combined(die(20), die(20), (one, other) => {
    const gap = one + first.initiative - other - second.initiative;
    return gap > 0 || (gap === 0 && first.initiative >= second.initiative);
  });
  const result = { win: 0, draw: 0 };
  let live = new Map([...leads].map(([leader, chance]) => [stateOf(leader ? 0 : 1, first.hp, second.hp), chance]));
  while (mean(live, () => 1) > 1e-10) {
    const next = new Map();
    for (const [state, chance] of live) {
      const [turn, ...before] = readState(state);
      const own = before[turn] === 0 ? -1 : before[turn];
      for (const [damage, share] of blows[turn]) {
        const one = turn === 0 ? own : before[0] - damage;
        const other = turn === 1 ? own : before[1] - damage;
        if (other < least) result[one < least ? 'draw' : 'win'] += chance * share;
        else if (one >= least) add(next, stateOf(1 - turn, one, other), chance * share);
      }
    }
    live = next;
  }
  return result;
}
