// Each case measures a `figure`, with a `detail` of what it came from. Its target is a `least` or a `most`.
import { basename } from 'node:path';
import { here } from './pass.mjs';
import { rounded } from './verdict.mjs';

const STOCK = { scenario: here('stock-fight.yaml'), seconds: 3.5 };
const CASTERS = { scenario: here('casters.yaml'), seconds: 3.5 };
const SKIRMISH = { scenario: 'skirmish', seconds: 1.5 };
const GRID = { scenario: 'skirmish-grid', seconds: 2.5 };
const CLIFF = { scenario: 'cliff-riders', seconds: 3.5 };
const CROWD = ['sides.party.creatures.fighter.count=40', 'sides.orcs.creatures.orc.count=40'];
const HORDE = CROWD.map((one) => one.replace('=40', '=500'));
const DUEL = here('../../scenarios/examples/duel.yaml');
const STARTS = 12;

const count = (value) => rounded(value).toLocaleString('en-US');
const fraction = (value) => (value >= 0.5 ? rounded(value) : `1/${count(1 / value)}`);

/** The pillared hall at 60 by 40 squares where it was 20 by 12, with the sides still at its two ends. */
function largeHall() {
  const squareAt = (x, y) => {
    if (y >= 18 && y < 22 && (x === 1 || x === 58)) return x === 1 ? 'A' : 'B';
    const [across, down] = [x % 20, y % 12];
    const isPillar = [6, 13].includes(across) && [2, 9].includes(down);
    return isPillar || ([9, 10].includes(across) && [5, 6].includes(down)) ? '#' : '.';
  };
  const rows = Array.from({ length: 40 }, (_, y) => Array.from({ length: 60 }, (_, x) => squareAt(x, y)).join(''));
  return [`map.grid=${JSON.stringify(rows.join('\n'))}`];
}

function againstLoop(id, title, least, ratesIn) {
  const measure = async (pass) => {
    const { per_second: rate, loop } = await ratesIn(pass);
    return { figure: rate / loop, detail: `${count(rate)} fights a second, and the loop ${count(loop)}` };
  };
  return { id, title, least, write: fraction, measure };
}

function onOneWorker(order, least) {
  return againstLoop(basename(order.scenario, '.yaml'), 'One worker, over the loop', least, (pass) =>
    pass.engineInTurns(order),
  );
}

/** `both` is set on each side of the comparison. */
function scaling(id, title, most, order, set, both = []) {
  const measure = async (pass) => {
    const timeOfRound = async (changes) => {
      const { per_second, loop, rounds } = await pass.engineInTurns({ ...order, set: [...both, ...changes] });
      return loop / per_second / rounds;
    };
    const [small, large] = [await timeOfRound([]), await timeOfRound(set)];
    return { figure: large / small, detail: `${count(large)} of the loop's fights a round, against ${count(small)}` };
  };
  return { id, title, most, measure };
}

/** A report may take two seconds in any case, so those are not counted against it. */
function withReport(id, name, ...args) {
  const measure = async (pass) => {
    const [json, report] = [await pass.commandSeconds('run', ...args, '--json'), await pass.reportSeconds(...args)];
    return { figure: report / Math.max(json, (json + 2) / 2), detail: `${count(report)} s, against ${count(json)}` };
  };
  return { id, title: `A run of ${name} with its report, over \`--json\``, most: 2, measure };
}

const largeCell = (pass) => pass.wholeRun('skirmish', 10_000_000);
const largeSweep = (pass) => pass.wholeRun(here('sweep.yaml'), 1000);

export const CASES = [
  onOneWorker(STOCK, 1 / 150),
  onOneWorker(CASTERS),
  onOneWorker(SKIRMISH, 1 / 3),
  {
    id: 'workers',
    title: 'The gain from a second worker, over that from a second loop',
    least: 0.9,
    async measure(pass) {
      const [one, two] = [await pass.engine(SKIRMISH, 1), await pass.engine(SKIRMISH, 2)];
      const [alone, [first, second]] = [await pass.loop(), await Promise.all([pass.loop(), pass.loop()])];
      const [workers, loops] = [two / one, (first + second) / alone];
      return { figure: workers / loops, detail: `${rounded(workers)} times, and the loops ${rounded(loops)}` };
    },
  },
  scaling('creatures', 'The time of a round, with ten times the creatures', 20, SKIRMISH, CROWD),
  againstLoop('peer', '`dnd-combat-simulator` on the skirmish, over the loop', undefined, (pass) => pass.peerInTurns()),
  onOneWorker(GRID, 1 / 45),
  scaling('creatures-grid', 'The time of a round on the map, with ten times the creatures', 20, GRID, CROWD),
  scaling('area', "The time of a round, with ten times the map's area", 3, GRID, largeHall()),
  scaling(
    'creatures-large',
    'The time of a round on that large map, with ten times the creatures',
    25,
    GRID,
    CROWD,
    largeHall(),
  ),
  onOneWorker(CLIFF, 1 / 250),
  withReport('report', 'stock-fight', STOCK.scenario, '--runs', '10000'),
  withReport('report-crowd', '1,000 creatures', 'skirmish', '--runs', '100', ...HORDE.flatMap((one) => ['--set', one])),
  {
    id: 'start',
    title: '`run duel.yaml --runs 1000 --json`, over `node -e 0`',
    most: 9,
    async measure(pass) {
      let [bare, duel] = [Infinity, Infinity];
      for (let turn = 0; turn < STARTS; turn++) {
        bare = Math.min(bare, await pass.bareSeconds());
        duel = Math.min(duel, await pass.commandSeconds('run', DUEL, '--runs', '1000', '--json'));
      }
      return { figure: duel / bare, detail: `${count(1000 * duel)} ms, against ${count(1000 * bare)}` };
    },
  },
  {
    id: 'allocation',
    title: 'Bytes allocated in a trial, at most; the smallest object is 16',
    most: 15,
    slack: 15,
    isLong: true,
    async measure(pass) {
      const bytes = new Map();
      for (const order of [SKIRMISH, GRID, CLIFF]) bytes.set(order.scenario, await pass.bytesPerTrial(order));
      const detail = [...bytes].map(([scenario, each]) => `${scenario} ${count(each)}`).join(', ');
      return { figure: Math.max(...bytes.values()), detail };
    },
  },
  {
    id: 'memory',
    title: 'Peak MB on two workers',
    most: 250,
    isLong: true,
    measure: async (pass) => ({ figure: (await largeCell(pass)).megabytes, detail: '10 million skirmishes' }),
  },
  {
    id: 'memory-growth',
    title: 'Peak memory at 10 million trials, over that at 100,000',
    most: 1.1,
    isLong: true,
    async measure(pass) {
      const [few, many] = [await pass.wholeRun('skirmish', 100_000), await largeCell(pass)].map((run) => run.megabytes);
      return { figure: many / few, detail: `${count(many)} MB, against ${count(few)}` };
    },
  },
  {
    id: 'sweep',
    title: '10,000 cells of 1,000 trials, over one cell of 10 million',
    least: 0.5,
    isLong: true,
    async measure(pass) {
      const [cell, sweep] = [await largeCell(pass), await largeSweep(pass)];
      const detail = `${count(sweep.perSecond)} trials a second, against ${count(cell.perSecond)}`;
      return { figure: sweep.perSecond / cell.perSecond, detail };
    },
  },
  {
    id: 'sweep-memory',
    title: 'Peak MB on two workers',
    most: 250,
    isLong: true,
    measure: async (pass) => ({ figure: (await largeSweep(pass)).megabytes, detail: 'that sweep' }),
  },
];
