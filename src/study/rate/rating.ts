import type { Sheet } from '../../engine/program/program.js';
import { snakeCase } from '../../engine/rulebook/setting.js';
import { RANKS, type Rank } from '../../packs/pack.js';
import type { Runner } from '../../runner/runner.js';
import { type Data, Memo, without } from '../../scenario/data.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import { refuse, suggest } from '../../scenario/problem.js';
import type { Arm } from '../../trials/job.js';
import type { Estimate } from '../result.js';
import { fightOf, heroesNamed, monstersAt, type Opposition, USUAL_PARTY } from '../suite/opposition.js';
import { crossingOf, nearestRung, pilotRuns, playArms, setupOf } from '../suite/search.js';
import { hasRanks, topLevel } from '../suite/stock.js';
import { type Figures, figuresOf, unlikeness } from './likeness.js';

export interface RatingOptions {
  readonly runs?: number;
  readonly seed?: string;
  /** The stock monster to measure by. By default the one that it names, or else is most like. */
  readonly role?: string;
  /** By default its own, or the one that its action points and saves suggest. */
  readonly rank?: string;
  /** Also measure what makes the difference, which takes about three times as long. */
  readonly explain?: boolean;
}

export interface Rating {
  readonly creature: string;
  /** Its own level or challenge rating, if it gives one. */
  readonly printed: number | null;
  /** Of the stock monster that is as dangerous. Below 1 it is the share of one such monster of level 1. */
  readonly level: Estimate;
  /** It lies off that end of the stock levels, and `level` is only the end. */
  readonly beyond: 'below' | 'above' | null;
  /** It has an ability that was not played, so it is likely worse. */
  readonly at_least: boolean;
  readonly role: string;
  readonly rank: Rank;
  /** The fight in which it was measured. */
  readonly fight: { readonly party_level: number; readonly copies: number };
  readonly causes?: Causes;
}

/** The gap from the printed level, as the stock monster takes this one's hit points, then its defences, then the rest. */
export interface Causes {
  readonly levels: { readonly hp: number; readonly defences: number; readonly rest: number } | null;
  readonly own: Figures;
  readonly stock: Figures;
}

export const USUAL_RUNS = 1000;
const NAME = 'monster';
const PARTY = heroesNamed(USUAL_PARTY);
const COPIES: Readonly<Record<Rank, number>> = { minion: 16, standard: 4, elite: 2, solo: 1 };
/** Where it is too weak for a party of level 1, there are up to this many times as many. */
const MOST_CROWDING = 4;
const [EVEN, SLACK] = [0.5, 0.15];
const ROLES = ['skirmisher', 'brute', 'soldier', 'lurker', 'controller', 'artillery'];

/** Makes the arm in which so many of a monster meet a party of some level. */
type Staging = (partyLevel: number, copies: number) => Arm;

/** `written` is a creature as a cell's `written` has it, with a level of its own if it is a stock one. */
export async function rateCreature(
  name: string,
  written: Data,
  rules: LayeredRules,
  runner: Runner,
  options: RatingOptions = {},
): Promise<Rating> {
  const creature = without(written, 'count', 'at', 'arrives');
  const sheet = sheetOf(creature, rules);
  if (sheet.hero) refuse({ file: '--creature' }, `"${name}" is a hero, and only a monster is rated`);
  const rank = rankOf(sheet, rules, options.rank);
  const role = roleOf(creature, sheet, rank, rules, options.role);
  const yardstick: Opposition = { roles: [role], rank, count: COPIES[rank], cap: topLevel(rules.base, role) };
  const measure = (staging: Staging) => levelOf(staging, yardstick, sheet.level, rules, runner, options);
  const found = await measure(stagingOf(creature, rules));
  const printed = creature.level === undefined && creature.use === undefined ? null : sheet.level;
  const rating = { creature: name, printed, ...found, at_least: sheet.unplayed.length > 0, role, rank };
  if (!options.explain || printed === null || printed < 1 || printed > yardstick.cap) return rating;

  const stock = { use: role, level: printed, rank };
  const hp = { hp: sheet.hp, startHp: sheet.startHp };
  const [tough, guarded] = [
    await measure(stagingOf(stock, rules, hp)),
    await measure(stagingOf(stock, rules, { ...hp, defences: sheet.defences })),
  ];
  const levels = {
    hp: tough.level.value - printed,
    defences: guarded.level.value - tough.level.value,
    rest: found.level.value - guarded.level.value,
  };
  const isMeasured = [found, tough, guarded].every(({ beyond }) => beyond === null);
  const figures = { own: figuresOf(sheet), stock: figuresOf(sheetOf(stock, rules)) };
  return { ...rating, causes: { levels: isMeasured ? levels : null, ...figures } };
}

/** `change` is made to each copy once it is compiled. */
function stagingOf(creature: Data, rules: LayeredRules, change: Partial<Sheet> = {}): Staging {
  return (level, copies) => {
    const monsters = Object.fromEntries(Array.from({ length: copies }, (_, nth) => [`${NAME} ${nth + 1}`, creature]));
    const { program } = setupOf(fightOf(level, PARTY, monsters), rules).arm;
    const sheets = program.sheets.map((sheet) => (sheet.side === 0 ? sheet : { ...sheet, ...change }));
    return { kind: 'encounter', program: { ...program, sheets } };
  };
}

function sheetOf(creature: Data, rules: LayeredRules): Sheet {
  return stagingOf(creature, rules)(1, 1).program.sheets.find(({ side }) => side !== 0) as Sheet;
}

const stockSheets = new WeakMap<LayeredRules, Memo<Sheet>>();

function stockSheet(use: string, level: number, rank: Rank, rules: LayeredRules): Sheet {
  const memo = stockSheets.get(rules) ?? new Memo<Sheet>();
  stockSheets.set(rules, memo);
  return memo.get(`${use} ${level} ${rank}`, () => sheetOf({ use, level, rank }, rules));
}

function rankOf(sheet: Sheet, rules: LayeredRules, given: string | undefined): Rank {
  const named = RANKS.find((rank) => rank === given?.toLowerCase());
  if (given !== undefined && !named) refuse({ file: '--rank' }, `must be one of ${RANKS.join(', ')}`);
  if (!hasRanks(rules.base)) {
    if (named && named !== 'standard')
      refuse({ file: '--rank' }, `does nothing in ${rules.base.name}, where a rank is only a change of level`);
    return 'standard';
  }
  if (named || RANKS[sheet.rank] !== 'standard') return named ?? RANKS[sheet.rank];
  const isLike = (rank: Rank): boolean => {
    const { actionPoints, saveBonus } = stockSheet(ROLES[0], 1, rank, rules);
    return sheet.actionPoints === actionPoints && sheet.saveBonus === saveBonus;
  };
  return sheet.hp === 1 ? 'minion' : ((['elite', 'solo'] as const).find(isLike) ?? 'standard');
}

function roleOf(creature: Data, sheet: Sheet, rank: Rank, rules: LayeredRules, given: string | undefined): string {
  if (given !== undefined && !ROLES.includes(given.toLowerCase()))
    refuse({ file: '--role' }, `"${given}" is no stock monster${suggest(given, ROLES)}`);
  const words = [given, creature.use, creature.role].flatMap((text) => snakeCase(String(text ?? '')).split('_'));
  const named = words.find((word) => ROLES.includes(word));
  if (named) return named;
  const gaps = ROLES.map((role) => {
    const levels = Array.from({ length: topLevel(rules.base, role) }, (_, nth) => nth + 1);
    return Math.min(...levels.map((level) => unlikeness(sheet, stockSheet(role, level, rank, rules))));
  });
  return ROLES[gaps.indexOf(Math.min(...gaps))];
}

/** Finds a party for which it is an even risk, and then the stock monsters that are the same risk to that party. */
async function levelOf(
  staging: Staging,
  yardstick: Opposition,
  guess: number,
  rules: LayeredRules,
  runner: Runner,
  { runs = USUAL_RUNS, seed = '1' }: RatingOptions,
): Promise<Pick<Rating, 'level' | 'beyond' | 'fight'>> {
  const [usual, top] = [yardstick.count, topLevel(rules.base, USUAL_PARTY[0])];
  // From the easiest to the hardest: too few copies, then ever lower parties, then ever more copies.
  const fights = [
    ...Array.from({ length: usual - 1 }, (_, nth) => ({ party_level: top, copies: nth + 1 })),
    ...Array.from({ length: top }, (_, nth) => ({ party_level: top - nth, copies: usual })),
    ...Array.from({ length: usual * (MOST_CROWDING - 1) }, (_, nth) => ({ party_level: 1, copies: usual + nth + 1 })),
  ];
  const armAt = (rung: number): Arm => staging(fights[rung - 1].party_level, fights[rung - 1].copies);
  const excess = async (rung: number): Promise<number> => {
    const played = await playArms([armAt(rung)], 'pilot', pilotRuns(runs), runner);
    return (played.estimates(0).risk as Estimate).value - EVEN;
  };
  const chosen = await nearestRung(fights.length, excess, { rung: usual + top - guess + 2, stride: 2, slack: SLACK });
  const [fight, own] = [fights[chosen - 1], armAt(chosen)];
  const { party_level: partyLevel, copies } = fight;
  const start = { rung: copies * guess, stride: copies };
  const { value, low, high, last } = await crossingOf(copies * yardstick.cap, start, runs, async (rung, trials) => {
    const monsters = monstersAt({ ...yardstick, count: copies }, rung, NAME);
    const stock = setupOf(fightOf(partyLevel, PARTY, monsters), rules).arm;
    return (await playArms([own, stock], seed, trials, runner)).differences(1, 0).risk as Estimate;
  });
  const level = { value: (value ?? last) / copies, low: low && low / copies, high: high && high / copies, n: runs };
  return { level, beyond: value !== null ? null : last === 1 ? 'below' : 'above', fight };
}
