import { combined, dice, die, mapped, mean } from './distribution.js';

/** Untended, a 4e hero with a surge dies if three rolls under 10 come before a 20. */
const THREE_FAILURES = (9 / (9 + 1)) ** 3;

/** A 3.5e creature below 0 dies if it misses its 10% chance in each round down to -10. */
export const bleedsOut = (hp) => (hp >= 0 ? 0 : 0.9 ** Math.max(0, hp + 10));

export function exactFall4e({ hp, feet, acrobatics }) {
  const rolled = dice(Math.min(50, Math.floor(feet / 10)), 10);
  const soften = (total, face) => Math.max(0, total - Math.floor((face + acrobatics) / 2));
  const damage = acrobatics === undefined ? rolled : combined(rolled, die(20), soften);
  const left = mapped(damage, (total) => hp - total);
  const half = Math.floor(hp / 2);
  return {
    damage: mean(damage),
    bloodied: mean(left, (rest) => rest <= half),
    down: mean(left, (rest) => rest <= 0),
    killed: mean(left, (rest) => rest <= -half),
    dead: mean(left, (rest) => (rest <= -half ? 1 : rest <= 0 ? THREE_FAILURES : 0)),
  };
}

export function exactFall35({ hp, feet, fort = 0, tumble }) {
  const steps = Math.floor(feet / 10);
  const tumbles = tumble === undefined ? 0 : mean(die(20), (face) => face + tumble >= 15);
  const succumbs = mean(die(20), (face) => face === 1 || (face < 20 && face + fort < 15));
  const result = { damage: 0, bloodied: 0, down: 0, killed: 0, dead: 0 };
  const landings = [
    [1 - tumbles, Math.min(20, steps), 0],
    [tumbles, Math.min(20, steps - 1) - 1, 1],
  ];
  for (const [share, lethalDice, softDice] of landings) {
    for (const [[lethal, soft], chance] of combined(dice(lethalDice, 6), dice(softDice, 6), (...pair) => pair)) {
      const left = hp - lethal;
      const killed = left <= -10 ? 1 : lethal >= 50 ? succumbs : 0;
      const down = left <= 0 || soft > left ? 1 : killed;
      const outcome = {
        damage: lethal + soft,
        bloodied: left <= hp / 2 ? 1 : down,
        down,
        killed,
        dead: killed + (1 - killed) * bleedsOut(left),
      };
      for (const metric in outcome) result[metric] += share * chance * outcome[metric];
    }
  }
  return result;
}
