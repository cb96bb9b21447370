import type { Pack, Rank } from '../../packs/pack.js';
import type { Data } from '../../scenario/data.js';
import { MAP_PRESETS } from '../../scenario/map-presets.js';
import { fightOf, heroesNamed, OPENING_DISTANCE, type Opposition, USUAL_PARTY } from './opposition.js';
import { hasRanks, stockOfKind, topLevel } from './stock.js';

/** One fight or day of the standard suite, before the strength of its monsters is chosen. */
export interface Draft {
  readonly level: number;
  /** Whether it stands for a kind of opposition, or for a class. */
  readonly about: 'opposition' | 'class';
  readonly subject: string;
  readonly opposition: Opposition;
  bodyOf(monsters: Data): Data;
}

export const MIXED = 'a mixed group';

/** Beyond this many levels above the party, monsters grow in number instead, or fights would be nothing but misses. */
const MOST_LEVELS_ABOVE = { group: 3, lone: 8 };
const MIXED_ROLES = ['brute', 'artillery', 'soldier', 'skirmisher'];
const ROLE_GROUPS = {
  brutes: 'brute',
  soldiers: 'soldier',
  skirmishers: 'skirmisher',
  lurkers: 'lurker',
  archers: 'artillery',
  casters: 'controller',
};
const SHOVE = { traits: { shove: { when: 'hit', if: 'melee', effects: { push: '10 ft' } } } };

/** Evenly spaced, from 1 to the heroes' last. */
export function levelsOf(base: Pack, count: number): number[] {
  const top = topLevel(base, USUAL_PARTY[0]);
  return Array.from({ length: count }, (_, nth) => Math.round(1 + (nth * (top - 1)) / (count - 1)));
}

export function oppositionOf(base: Pack, level: number, count = 4, roles = MIXED_ROLES, rank?: Rank): Opposition {
  const cap = Math.min(topLevel(base, roles[0]), level + MOST_LEVELS_ABOVE[count > 1 ? 'group' : 'lone']);
  return { roles, count, cap, rank: rank && hasRanks(base) ? rank : 'standard' };
}

/** The usual four, the classes that those leave out, and a party with no cleric. */
function partiesOf(base: Pack): string[][] {
  const others = stockOfKind(base, 'hero').filter((name) => !USUAL_PARTY.includes(name));
  return [
    [...USUAL_PARTY],
    [...others, 'cleric', 'wizard', 'wizard', 'fighter'].slice(0, 4),
    ['fighter', 'fighter', 'rogue', others[1] ?? 'wizard'],
  ];
}

/** Each kind of opposition at each level. The parties take turns, so that neither a level nor a kind has only one. */
export function oppositionDrafts(base: Pack, levels: readonly number[], byRole: boolean): Draft[] {
  const parties = partiesOf(base).map(heroesNamed);
  return levels.flatMap((level, row) => {
    const plain = (party: Data, monsters: Data): Data => fightOf(level, party, monsters);
    const groups = Object.entries(ROLE_GROUPS).filter(([name]) => byRole || name === 'casters');
    const kinds: [string, Opposition, typeof plain][] = [
      [MIXED, oppositionOf(base, level), plain],
      ...groups.map(([name, role]): (typeof kinds)[0] => [name, oppositionOf(base, level, 4, [role]), plain]),
      ['a mob', oppositionOf(base, level, 16, ['skirmisher', 'brute'], 'minion'), plain],
      ['a solo', oppositionOf(base, level, 1, ['brute'], 'solo'), plain],
      [
        'a mounted fight',
        oppositionOf(base, level),
        (party, monsters) => fightOf(level, mounted(base, party), monsters, MAP_PRESETS.open.map),
      ],
      [
        'a ledge',
        { ...oppositionOf(base, level, 4, ['brute', 'soldier']), keys: SHOVE },
        (party, monsters) => fightOf(level, party, monsters, ledgeAt(level)),
      ],
      ['a full day', oppositionOf(base, level), (party, monsters) => dayOf(level, party, monsters)],
    ];
    return kinds.map(([subject, opposition, body], column): Draft => {
      const party = parties[(row + column) % parties.length];
      return { level, about: 'opposition', subject, opposition, bodyOf: (monsters) => body(party, monsters) };
    });
  });
}

/** Parties of one class, so that what a rule does for them is what it does for the class. */
export function classDrafts(base: Pack, levels: readonly number[], size: number): Draft[] {
  return levels.flatMap((level) =>
    stockOfKind(base, 'hero').map((subject): Draft => {
      const party = heroesNamed(new Array<string>(size).fill(subject));
      const opposition = oppositionOf(base, level, size);
      return { level, about: 'class', subject, opposition, bodyOf: (monsters) => fightOf(level, party, monsters) };
    }),
  );
}

/** The first of the party ride, on mounts of their own level. A base with no stock mount lends a brute. */
function mounted(base: Pack, party: Data): Data {
  const use = stockOfKind(base, 'mount').includes('warhorse') ? 'warhorse' : 'brute';
  const mount = { use, level_offset: 0, size: 'large' };
  return Object.fromEntries(
    Object.entries(party).map(([name, hero], nth) => [name, nth < 2 ? { ...(hero as Data), mount } : hero]),
  );
}

function dropAt(level: number): number {
  return 20 + 10 * Math.ceil(level / 4);
}

function ledgeAt(level: number): Data {
  const rows = ['vvvvvvvvvv', 'vvvvvvvvvv', '.AA....BB.', '.AA....BB.', '..........', 'vvvvvvvvvv', 'vvvvvvvvvv'];
  return { grid: `${rows.join('\n')}\n`, legend: { v: { elevation: `-${dropAt(level)} ft` } } };
}

function dayOf(level: number, party: Data, monsters: Data): Data {
  const fight = (): Data => ({ distance: OPENING_DISTANCE, sides: { foes: { creatures: monsters } } });
  const pit = { fall: { feet: dropAt(level) - 20 }, victims: 1 };
  const steps = { morning: fight(), pit, noon: fight(), evening: fight() };
  return { level, sides: { party: { creatures: party } }, rest_between: 'short', steps };
}
