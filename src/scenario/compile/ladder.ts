import type { Program } from '../../engine/program/program.js';
import { LIMITS } from '../limits.js';
import type { LayeredRules } from '../load/rule-layers.js';
import { fault, suggest } from '../problem.js';
import type { MountStudySpec } from '../schema/scenario.js';
import { kindOf, resolveMount } from './creature/stock.js';
import { headCount, type Troop, troopsIn, troopsOf } from './creature/troops.js';
import { compileEncounter } from './encounter.js';

/** The most enemies on the ladder, as a multiple of those in the standard encounter. */
const TOP_MULTIPLE = 8;

/** The party against any number of the enemies of its standard encounter, on foot and with help. */
export interface Ladder {
  /** In the standard encounter. */
  readonly onFoot: Program;
  /** The number of enemies in the standard encounter. */
  readonly standard: number;
  readonly top: number;
  /** How many mounts and extra allies the party gets. */
  readonly helpers: number;
  readonly mountName: string | null;
  /** Whether the file leaves the mount at its own level. */
  readonly keepsMountLevel: boolean;
  rung(enemies: number): Program;
  rungOnFoot(enemies: number): Program;
}

export function compileLadder(rules: LayeredRules, spec: MountStudySpec, notes: Set<string>): Ladder {
  if (Object.keys(spec.sides).length !== 2)
    fault(['sides'], 'needs two sides: the party on foot, and its standard encounter');
  const troops = troopsOf(rules, spec);
  const party = troops.filter((troop) => troop.side === 0);
  const enemies = troops.filter((troop) => troop.side === 1 && troop.spec.count > 0);
  for (const { spec: creature, at } of party)
    if (creature.mount) fault([...at, 'mount'], 'must be left out: the party starts on foot');
  for (const { spec: creature, at } of enemies)
    if (creature.xp === 0) fault([...at, 'xp'], 'is missing, and the ladder of budgets needs it');

  const hasHeroes = party.some((troop) => troop.spec.hero);
  const extra = troopsIn(rules, spec, 0, spec.extra, ['extra']).map((troop) => ({
    ...troop,
    isExtra: true,
    isHelper: hasHeroes && !troop.spec.hero,
  }));
  for (const { name, at } of extra)
    if (party.some((troop) => troop.name === name)) fault(at, 'is already the name of someone in the party');
  // An extra ally's own wounds are part of the cost, as they are for the rest of the party.
  const helped = [...mounted(rules, spec, party), ...extra];
  const riders = helped.filter((troop) => troop.spec.mount && !extra.some((one) => one === troop));
  const standard = headCount(enemies);
  return {
    onFoot: compileEncounter(rules, spec, troops, notes),
    standard,
    top: Math.min(TOP_MULTIPLE * standard, LIMITS.creatures / 2 - headCount(helped)),
    helpers: headCount(riders) + headCount(extra),
    mountName: riders.length === 0 ? null : (kindOf(riders[0].spec.mount) ?? 'mount'),
    keepsMountLevel: spec.mount?.level_offset === undefined && (spec.mount?.level === undefined || !spec.mount.use),
    rungOnFoot: (count) => compileEncounter(rules, spec, [...party, ...resized(enemies, count)], new Set()),
    rung: (count) =>
      compileEncounter(rules, spec, [...helped, ...resized(enemies, count)], count === standard ? notes : new Set()),
  };
}

function mounted(rules: LayeredRules, { mount, riders }: MountStudySpec, party: readonly Troop[]): Troop[] {
  const names = party.map((troop) => troop.name);
  for (const name of riders ?? [])
    if (!names.includes(name)) fault(['riders'], `the party has no "${name}"${suggest(name, names)}`);
  return party.map((troop) => {
    if (mount === undefined || !(riders ?? names).includes(troop.name)) return troop;
    const spec = { ...troop.spec, mount: resolveMount(rules, mount, troop.spec.level ?? 1, ['mount']) };
    return { ...troop, spec, mountAt: ['mount'] };
  });
}

/** Deals out this many enemies, going round the entries in file order so that every rung is a fair mix. */
function resized(enemies: readonly Troop[], count: number): Troop[] {
  const turns: Troop[] = [];
  for (let copy = 0; turns.length < headCount(enemies); copy++)
    turns.push(...enemies.filter((troop) => copy < troop.spec.count));
  const dealt = Array.from({ length: count }, (_, index) => turns[index % turns.length]);
  return enemies.map((troop) => ({
    ...troop,
    spec: { ...troop.spec, count: dealt.filter((one) => one === troop).length },
  }));
}
