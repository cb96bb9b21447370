import { add, certain, mean } from './distribution.js';

// A chase played round by round. A runner's state is the rounds that it has run, or minus the rounds left of its breather.

/** The states that follow a round, each with the feet that the runner covered in that round. */
function round({ feet, speeds, con, bonus }, state) {
  if (state < 0) return [[state + 1, feet, 1]];
  if (state < con) return [[state + 1, speeds * feet, 1]];
  const passes = Math.min(20, Math.max(0, 21 - (10 + state - con - bonus))) / 20;
  return [
    [state + 1, speeds * feet, passes],
    [-9, feet, 1 - passes],
  ].filter(([, , chance]) => chance > 0);
}

/** The chance of a catch, and the mean round of one, when both roll to run on. */
export function exactChase(quarry, pursuer, headStart, rounds) {
  let live = certain(`0,0,${headStart}`);
  const catches = new Map();
  for (let now = 1; now <= rounds; now++) {
    const next = new Map();
    for (const [key, chance] of live) {
      const [ahead, behind, gap] = key.split(',').map(Number);
      for (const [one, fled, first] of round(quarry, ahead)) {
        for (const [other, gained, second] of round(pursuer, behind)) {
          const left = gap + fled - gained;
          add(left > 0 ? next : catches, left > 0 ? `${one},${other},${left}` : now, chance * first * second);
        }
      }
    }
    live = next;
  }
  const caught = mean(catches, () => 1);
  return {
    caught,
    rounds_to_catch: mean(catches) / caught,
    caught_by_50_percent: mean(catches, (now) => now <= rounds / 2),
    lead_feet: mean(live, (key) => key.split(',')[2]) / (1 - caught),
  };
}
