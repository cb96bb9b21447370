import { mean, sampleStandardDeviation } from 'simple-statistics';
import { seedKey } from '../engine/dice/seed.js';
import type { Power } from '../engine/program/power.js';
import { hasExpert, type Program, Style } from '../engine/program/program.js';
import type { Creature } from '../engine/state/creature.js';
import { Log } from '../engine/state/log.js';
import { type Cell, describeCell } from '../scenario/plan.js';
import { trialPlayer } from '../trials/player.js';
import { kindOf } from './detail/contributions.js';
import { withStyles } from './detail/style-risks.js';

const MOST_TRIALS = 100;
const FEWEST_TRIALS = 4;
/** In the units of `Log.takeWork`, times the creatures. */
const MOST_WORK = 4_000_000;
const MOST_FIGHTS = 3;
const MOST_HABITS = 6;
/** A difference is a habit once it is this many standard errors from none. */
const CLEAR = 2.5;

/** What the experts of one trial did. Powers are listed by the kind of their user, once for each turn in which it used them. */
interface Choices {
  readonly powers: Map<string, string[]>;
  firstDropped: string | null;
}

/** Says what an expert does that steady play does not, from the first trials of the first few fights that have one. */
export function expertNotes(cells: readonly Cell[]): string[] {
  const notes: string[] = [];
  for (const cell of cells.filter(({ kind, hasExpert }) => hasExpert && kind === 'encounter'))
    for (const [variant, name] of cell.variants.entries()) {
      if (notes.length === MOST_FIGHTS) return notes;
      const { program } = cell.compile(variant).arm;
      if (hasExpert(program)) notes.push(`${noteOn(program, cell)}${describeCell(cell.part, cell.params, name)}.`);
    }
  return notes;
}

function noteOn(program: Program, { seed, runs }: Cell): string {
  const plain = withStyles(program, ({ style }) => (style === Style.Expert ? Style.Steady : style));
  const expert = watch(program, program, seed, Math.min(runs, MOST_TRIALS));
  const steady = watch(plain, program, seed, expert.length);
  const kinds = [...new Set([...expert, ...steady].flatMap(({ powers }) => [...powers.keys()]))];
  const first = newFavourite([expert, steady].map((all) => all.map((one) => one.firstDropped)));
  const habits = [
    ...(first === null ? [] : [`the ${first} is brought down first`]),
    ...kinds.flatMap((kind) => {
      const ways = habitsOf([expert, steady].map((all) => all.map(({ powers }) => powers.get(kind) ?? [])));
      return ways.length > 0 ? [`the ${kind} ${ways.join(', and ')}`] : [];
    }),
  ].slice(0, MOST_HABITS);
  const where = `In the ${expert.length === 1 ? 'one trial that was' : `${expert.length} trials that were`} watched`;
  return habits.length === 0
    ? `${where}, the expert showed no habit of its own: it differs from steady play in single choices`
    : `${where}, the expert differs from steady play: ${habits.join('; ')}`;
}

function habitsOf([expert, steady]: readonly string[][][]): string[] {
  const opener = newFavourite([expert, steady].map((all) => all.map((used) => used[0] ?? null)));
  const changes = [...new Set([...expert, ...steady].flat())].flatMap((power) => {
    const [now, before] = [expert, steady].map((all) => all.map((used) => used.filter((one) => one === power).length));
    if (!differ(now, before) || Math.abs(mean(now) - mean(before)) < 0.5) return [];
    if (mean(now) === 0) return [`never uses the ${power}`];
    const often = `${mean(now).toFixed(1)} times a fight against ${mean(before).toFixed(1)}`;
    return mean(now) > 2 * mean(before) || 2 * mean(now) < mean(before) ? [`uses the ${power} ${often}`] : [];
  });
  return [...(opener === null ? [] : [`opens with the ${opener}`]), ...changes];
}

/** The expert's commonest choice, if it clearly makes it more often than steady play does. */
function newFavourite([expert, steady]: readonly (string | null)[][]): string | null {
  const made = expert.filter((one) => one !== null);
  const choice = made.toSorted((one, other) => countOf(made, other) - countOf(made, one))[0];
  const [now, before] = [expert, steady].map((all) => all.map((one) => Number(one === choice)));
  return mean(now) > 0.5 && mean(now) > 2 * mean(before) && differ(now, before) ? choice : null;
}

function countOf(choices: readonly string[], choice: string): number {
  return choices.filter((one) => one === choice).length;
}

/** Paired, trial by trial. */
function differ(now: readonly number[], before: readonly number[]): boolean {
  const gaps = now.map((one, index) => one - before[index]);
  return (
    gaps.length >= FEWEST_TRIALS &&
    Math.abs(mean(gaps)) * Math.sqrt(gaps.length) > CLEAR * sampleStandardDeviation(gaps)
  );
}

/** Follows those who are experts in `written`. */
function watch(program: Program, written: Program, seed: string, most: number): Choices[] {
  const arm = { kind: 'encounter', program } as const;
  const log = new Log();
  const all: Choices[] = [];
  const expertSides = new Set(written.sheets.flatMap(({ style, side }) => (style === Style.Expert ? [side] : [])));
  const turns = new Set<string>();
  let turn = 0;
  const use = ({ index, sheet }: Creature, { name }: Power): void => {
    const key = `${turn} ${index} ${name}`;
    if (written.sheets[index].style !== Style.Expert || turns.has(key)) return;
    turns.add(key);
    const { powers } = all[all.length - 1];
    powers.set(kindOf(sheet), [...(powers.get(kindOf(sheet)) ?? []), name.replaceAll('_', ' ')]);
  };
  log.watcher = {
    onTime: () => turn++,
    onSupport: use,
    onStrike: (_, attacker, power) => use(attacker, power),
    onEvent: (_, { isUp, sheet }) => {
      if (!isUp && !sheet.minion && !expertSides.has(sheet.side)) all[all.length - 1].firstDropped ??= kindOf(sheet);
    },
  };
  const play = trialPlayer(arm, seedKey(seed), log);
  for (let work = 0; all.length < most && (work < MOST_WORK || all.length < FEWEST_TRIALS); log.takeRules()) {
    all.push({ powers: new Map(), firstDropped: null });
    play(all.length - 1);
    work += log.takeWork() * program.sheets.length;
  }
  const foes = new Set(program.sheets.filter(({ side }) => !expertSides.has(side)).map(kindOf));
  return foes.size > 1 ? all : all.map((one) => ({ ...one, firstDropped: null }));
}
