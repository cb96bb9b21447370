import { mapOn } from '../../runner/runner.js';
import type { Data } from '../../scenario/data.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import type { Estimate } from '../result.js';
import { isSame } from '../sameness.js';
import { type Draft, oppositionOf } from '../suite/fights.js';
import { fightOf, heroesNamed, monstersAt, USUAL_PARTY } from '../suite/opposition.js';
import { playArms, setupOf } from '../suite/search.js';
import { stockOfKind, topLevel } from '../suite/stock.js';
import { fitDrafts } from '../suite/suite.js';
import { pooled, standApart } from './effects.js';
import type { Question } from './question.js';

/** Classes, or abilities, that take turns in one seat of a party. */
export interface Seating {
  readonly of: 'class' | 'ability';
  readonly levels: readonly number[];
  readonly rivals: readonly Rival[];
}

export interface Rival {
  readonly name: string;
  /** Null for a stock one. Otherwise where it stands, over all the levels, against the best and the worst of those. */
  readonly standing: 'above' | 'among' | 'below' | null;
  /** The party's chance to win at each level; null past a class's last. */
  readonly wins: readonly (Estimate | null)[];
  readonly win: Estimate;
}

const MOST_HOMEBREW = 8;
const NO_ABILITY = 'no ability';
/** The fourth seat is the one that is tried. */
const COMPANIONS = ['fighter', 'cleric', 'wizard'];
const USUAL_SITTER = 'rogue';
/** Hard for the usual sitter, so that a better one has room to show it. */
const DANGER = 0.7;

export async function seatingsOf(question: Question, notes: string[]): Promise<Seating[]> {
  const [before, after] = [question.without, question.with];
  const added = (key: 'classes' | 'abilities'): string[] => {
    const names = Object.keys(after.catalogue[key]).filter(
      (name) => !isSame(after.catalogue[key][name], before.catalogue[key][name]),
    );
    if (names.length > MOST_HOMEBREW) notes.push(`Only the first ${MOST_HOMEBREW} new ${key} were seated in a party.`);
    return names.slice(0, MOST_HOMEBREW);
  };
  const heroes = stockOfKind(after.base, 'hero');
  const [classes, abilities] = [added('classes'), added('abilities')];
  for (const name of classes.filter((one) => !heroes.includes(one)))
    notes.push(`The class ${name} is no hero, so it has no seat in a party; "perilous rate" measures a monster.`);
  const seated = classes.filter((name) => heroes.includes(name));
  const stock = (names: readonly string[], homebrew: readonly string[]): string[] =>
    names.filter((name) => !homebrew.includes(name));

  const asClass = (use: string, level: number): Data | null =>
    level > topLevel(after.base, use) ? null : { ...heroesNamed(COMPANIONS), seat: { use } };
  // One hero's feat is too small to see, and it may suit any of them.
  const asAbility = (name: string): Data =>
    Object.fromEntries(USUAL_PARTY.map((use) => [use, { use, ...(name !== NO_ABILITY && { abilities: [name] }) }]));
  const stockClasses = stock([USUAL_SITTER, ...stock(stockOfKind(before.base, 'hero'), [USUAL_SITTER])], seated);
  const stockAbilities = [NO_ABILITY, ...stock(heroAbilities(before), abilities)];
  return [
    ...(await seating('class', stockClasses, seated, asClass, question)),
    ...(await seating('ability', stockAbilities, abilities, asAbility, question)),
  ];
}

/** Those that stock heroes take, since a catalogue may hold spells and monsters' abilities too. Where they take none, all. */
function heroAbilities({ base, catalogue }: LayeredRules): string[] {
  const taken = Object.values(base.stock ?? {}).flatMap((entry) =>
    entry.kind === 'hero' ? [entry.make(entry.topLevel, 'standard').abilities].flat() : [],
  );
  const all = Object.keys(catalogue.abilities);
  const theirs = all.filter((name) => taken.includes(name));
  return theirs.length > 0 ? theirs : all;
}

async function seating(
  of: Seating['of'],
  stock: readonly string[],
  homebrew: readonly string[],
  partyWith: (name: string, level: number) => Data | null,
  { with: rules, levels, runs, seed, runner }: Question,
): Promise<Seating[]> {
  if (homebrew.length === 0 || stock.length === 0) return [];
  const names = [...stock, ...homebrew];
  const drafts = levels.map(
    (level): Draft => ({
      level,
      about: 'opposition',
      subject: `a seat for each ${of}`,
      opposition: oppositionOf(rules.base, level),
      bodyOf: (monsters) => fightOf(level, partyWith(stock[0], level) ?? {}, monsters),
    }),
  );
  const fights = await fitDrafts(drafts, rules, runs, runner, DANGER);
  const byLevel = await mapOn(runner, fights, async ({ level, opposition, rung, name }) => {
    const wins: (Estimate | null)[] = [];
    for (const party of names.map((one) => partyWith(one, level))) {
      const arm = party && setupOf(fightOf(level, party, monstersAt(opposition, rung)), rules).arm;
      wins.push(arm && (await playArms([arm], `${seed} ${name}`, runs, runner)).estimates(0).win);
    }
    return wins;
  });
  const measured = names.map((name, nth) => {
    const wins = byLevel.map((row) => row[nth]);
    return { name, wins, win: pooled(wins.filter((one) => one !== null)) };
  });
  const standingOf = (win: Estimate): Rival['standing'] => {
    const beats = (sign: number): boolean =>
      measured
        .slice(0, stock.length)
        .every((one) => sign * (win.value - one.win.value) > 0 && standApart(win, one.win, homebrew.length));
    return beats(1) ? 'above' : beats(-1) ? 'below' : 'among';
  };
  const rivals = measured.map((one, nth) => ({ ...one, standing: nth < stock.length ? null : standingOf(one.win) }));
  return [{ of, levels, rivals }];
}
