// The medians that the stock 3.5e monsters follow. Usage: node bench/medians.mjs FILE.json, on an import of the SRD.
import { readFileSync } from 'node:fs';
import { median, sum } from 'simple-statistics';

const mean = (dice = 0) =>
  sum(
    [...String(dice).matchAll(/([+-]?\d+)(?:d(\d+))?/g)].map(
      ([, count, sides]) => count * (sides ? (+sides + 1) / 2 : 1),
    ),
  );

/** Its weapons' best round, if all of them hit. */
function offenceOf({ attacks = {} }) {
  const blows = (attack) =>
    [attack.routine ?? []].flat().map((step) => ({ ...attacks[step.attack ?? step], ...(step.attack && step) }));
  const rounds = Object.values(attacks)
    .filter((attack) => attack.action !== 'follow_up')
    .map((attack) => (attack.routine ? blows(attack) : [attack]))
    .filter((round) => round.every(({ bonus }) => bonus !== undefined))
    .map((round) => ({
      attack: round[0].bonus,
      damage: sum(round.map(({ damage }) => mean(damage))),
      shoots: !!round[0].range,
    }));
  return rounds.toSorted((one, other) => other.damage - one.damage)[0];
}

const all = Object.values(JSON.parse(readFileSync(process.argv[2], 'utf8')).creatures)
  // The dragons by age would outnumber all the rest from rating 12.
  .filter(({ xp }) => xp >= 300 && xp <= 6000)
  .flatMap((one) => (offenceOf(one) && ![one.tags].flat().includes('dragon') ? [{ ...one, ...offenceOf(one) }] : []));

const BANDS = [
  [1, 1],
  [2, 2],
  [3, 3],
  [4, 5],
  [6, 7],
  [8, 9],
  [10, 12],
  [13, 16],
  [17, 20],
];
const bandOf = ({ level }) => {
  const [low, high] = BANDS.find(([, top]) => level <= top);
  return all.filter((one) => one.level >= low && one.level <= high);
};
const usual = (one, key) => median(bandOf(one).map((other) => other[key] ?? 0));
for (const key of ['level', 'hp', 'ac', 'fort', 'ref', 'will', 'attack', 'damage', 'grapple'])
  console.log(`${key}: [${BANDS.map(([level]) => usual({ level }, key)).join(', ')}],`);

function roleOf(one) {
  if (one.caster_level) return 'controller';
  if (one.shoots || Object.values(one.attacks).some(({ range, bonus }) => range && bonus !== undefined))
    return 'artillery';
  if (one.sneak || JSON.stringify(one.attacks).includes('poison')) return 'lurker';
  if (one.fly || Number.parseInt(one.speed, 10) >= 50) return 'skirmisher';
  return one.ac > usual(one, 'ac') ? 'soldier' : 'brute';
}

for (const role of new Set(all.map(roleOf))) {
  const some = all.filter((one) => roleOf(one) === role && one.level > 1);
  const times = (key) => `${key} x${median(some.map((one) => one[key] / usual(one, key))).toFixed(2)}`;
  const plus = (key) => `${key} ${median(some.map((one) => one[key] - usual(one, key))).toFixed(1)}`;
  console.log(`${role} (${some.length}): ${[times('hp'), plus('ac'), plus('attack'), times('damage')].join(', ')}`);
}
