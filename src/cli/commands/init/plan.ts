import { sum } from 'simple-statistics';
import { snakeCase } from '../../../engine/rulebook/setting.js';
import { type Pack, RANKS } from '../../../packs/pack.js';
import { BASES, PACKS } from '../../../packs/packs.js';
import { LIMITS } from '../../../scenario/limits.js';
import { MAP_PRESETS, type MapPreset } from '../../../scenario/map-presets.js';
import { refuse, suggest } from '../../../scenario/problem.js';
import { stockOfKind } from '../../../study/suite/stock.js';

/** What `init` was told, by flag or by question. */
export interface Answers {
  readonly edition?: string;
  readonly level?: string;
  readonly party?: string;
  readonly opposition?: string;
  readonly map?: string;
}

export interface Recruit {
  readonly use: string;
  readonly count: number;
  readonly rank?: string;
}

export interface Outline {
  readonly packs: readonly string[];
  readonly base: Pack;
  readonly level: number;
  readonly party: readonly Recruit[];
  readonly opposition: readonly Recruit[];
  readonly map: MapPreset | null;
}

export const MAPS: readonly string[] = ['none', ...Object.keys(MAP_PRESETS)];

const USUAL_PARTY = ['fighter', 'cleric', 'rogue', 'thief', 'wizard', 'mage'];
const USUAL_FOES = ['brute', 'soldier', 'artillery', 'skirmisher'];
const PARTY_SIZE = 4;

/** Fills in what was left unsaid. A fault names its flag. */
export function outlineOf({ edition = BASES[0].name, level = '1', party, opposition, map = 'none' }: Answers): Outline {
  const packs = edition.split(/[,+]/).map((name) =>
    name
      .trim()
      .toLowerCase()
      .replace(/^(\d(\.\d)?)$/, '$1e'),
  );
  for (const name of packs)
    if (!PACKS.has(name))
      refuse({ file: '--edition' }, `there is no pack "${name}"${suggest(name, [...PACKS.keys()])}`);
  const base = BASES.find(({ name }) => name === packs[0]);
  if (base === undefined) {
    const bases = BASES.map(({ name }) => name).join(', ');
    refuse({ file: '--edition' }, `${packs[0]} goes on top of a base (${bases}); write, for one, 3.5e,${packs[0]}`);
  }
  const heroes = recruitsOf(base, 'hero', party ?? String(PARTY_SIZE), '--party');
  const size = sum(heroes.map(({ count }) => count));
  // Where there is no XP budget, one monster of the party's level is a match for four.
  const match = base.standardXp ? size : Math.ceil(size / PARTY_SIZE);
  const foes = recruitsOf(base, 'monster', opposition ?? String(match), '--opposition');
  const top = Math.min(...[...heroes, ...foes].map(({ use }) => base.stock?.[use].topLevel ?? 1));
  if (!/^\d+$/.test(level.trim()) || Number(level) < 1 || Number(level) > top)
    refuse({ file: '--level' }, `must be from 1 to ${top}, not "${level}"`);
  const preset = snakeCase(map);
  if (!MAPS.includes(preset)) refuse({ file: '--map' }, `there is no preset "${map}"${suggest(preset, MAPS)}`);
  return { packs, base, level: Number(level), party: heroes, opposition: foes, map: MAP_PRESETS[preset] ?? null };
}

const RECRUIT = new RegExp(String.raw`^(?:(\d+) ?(?:x )? ?)?(?:(${RANKS.join('|')}) )?(.*?)(?: ?[x*:] ?(\d+))?$`);

/** "2 brutes, elite soldier", or just how many. */
function recruitsOf(base: Pack, kind: 'hero' | 'monster', text: string, flag: string): Recruit[] {
  const names = Object.keys(base.stock ?? {});
  const counted = (count: number): number =>
    count >= 1 && count <= LIMITS.creatures
      ? count
      : refuse({ file: flag }, `a count must be from 1 to ${LIMITS.creatures}`);
  const ofKind = stockOfKind(base, kind);
  const usual = (kind === 'hero' ? USUAL_PARTY : USUAL_FOES).filter((name) => ofKind.includes(name));
  const order = [...new Set([...usual, ...ofKind])];
  const items = /^\s*\d+\s*$/.test(text)
    ? Array.from({ length: counted(Number(text)) }, (_, nth) => order[nth % order.length])
    : text.toLowerCase().split(/,| and /);
  const recruits = new Map<string, Recruit>();
  for (const item of items) {
    const [, before, rank, written = '', after] = RECRUIT.exec(item.trim().replace(/\s+/g, ' ')) ?? [];
    const name = snakeCase(written);
    const use = [name, name.replace(/s$/, ''), name.replace(/ves$/, 'f')].find((one) => names.includes(one));
    if (use === undefined) refuse({ file: flag }, `${base.name} has no stock "${written}"${suggest(name, ofKind)}`);
    if (rank && base.stock?.[use].kind !== 'monster') refuse({ file: flag }, `only a monster can be ${rank}`);
    const key = `${rank} ${use}`;
    recruits.set(key, { use, rank, count: counted(Number(before ?? after ?? 1)) + (recruits.get(key)?.count ?? 0) });
  }
  return [...recruits.values()];
}
