import { add, certain, chain, combined, dice, die, mapped, mean } from './distribution.js';
import { blow, readState, stateOf } from './duel.js';

// One 4e creature that dies at 0 hit points goes through a chain of steps. A state is "hp,reserve,surges", or DEAD.

const DEAD = 'dead';
const read = (state) => state.split(',').map(Number);

/** The hit points that it has when the duel is over: 0 if it lost. */
function duel(self, hp, foe) {
  const blows = [blow('4e', self, foe.ac), blow('4e', foe, self.ac)];
  const result = new Map();
  let live = combined(die(20), die(20), (mine, theirs) => stateOf(mine >= theirs ? 0 : 1, hp, foe.hp));
  while (mean(live, () => 1) > 1e-11) {
    const next = new Map();
    for (const [state, chance] of live) {
      const [turn, mine, theirs] = readState(state);
      for (const [damage, share] of blows[turn]) {
        if (turn === 0 && damage >= theirs) add(result, mine, chance * share);
        else if (turn === 1 && damage >= mine) add(result, 0, chance * share);
        else
          add(next, turn === 0 ? stateOf(1, mine, theirs - damage) : stateOf(0, mine - damage, theirs), chance * share);
      }
    }
    live = next;
  }
  return result;
}

function rest(self, [hp, reserve, surges], minutes) {
  const converted = Math.min(minutes, reserve, self.hp - hp);
  const value = Math.floor(self.hp / 4);
  const spent = minutes < 5 ? 0 : Math.min(surges, Math.floor((self.hp - hp - converted) / value));
  return `${hp + converted + spent * value},${reserve - converted},${surges - spent}`;
}

/** Each step is `{ foe }`, `{ feet }` or `{ minutes }`. Returns the exact metrics of the day and of each step. */
export function exactDay(self, steps) {
  let states = certain(`${self.hp},${self.reserve},${self.surges}`);
  const metrics = { steps_passed: 0, fights_won: 0 };
  for (const [index, { foe, feet, minutes }] of steps.entries()) {
    const duels = Array.from({ length: foe ? self.hp + 1 : 0 }, (_, hp) => (hp === 0 ? null : duel(self, hp, foe)));
    states = chain(states, (state) => {
      if (state === DEAD) return certain(DEAD);
      const [hp, ...pools] = read(state);
      if (minutes !== undefined) return certain(rest(self, read(state), minutes));
      const left = foe ? duels[hp] : mapped(dice(feet / 10, 10), (damage) => hp - damage);
      return mapped(left, (now) => (now > 0 ? `${now},${pools}` : DEAD));
    });
    const share = (pool, full) => mean(states, (state) => (state === DEAD ? 0 : read(state)[pool] / full));
    const passed = mean(states, (state) => state !== DEAD);
    const left = {
      hp_left: share(0, self.hp),
      ...(self.reserve > 0 && { reserve_left: share(1, self.reserve) }),
      ...(self.surges > 0 && { surges_left: share(2, self.surges) }),
    };
    for (const [name, value] of Object.entries({ passed, ...left })) metrics[`step_${index + 1}_${name}`] = value;
    Object.assign(metrics, left, { finished: passed, deaths: 1 - passed });
    metrics.steps_passed += passed;
    if (foe) metrics.fights_won += passed;
  }
  return metrics;
}
