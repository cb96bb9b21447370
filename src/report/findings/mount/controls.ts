import type { Estimate } from '../../../study/result.js';
import { sideOf } from '../../../study/statistics/intervals.js';
import { exact, writeEstimate } from '../../numbers.js';
import type { Section, Table } from '../../section.js';
import { levelsNamed, listed } from '../../words.js';
import { hundredths } from '../phrases.js';
import { inMonsters, type MountOutcome } from './cells.js';

/** A standard monster on the party's side should offset about one on the other. */
const FAIR = [0.75, 1.25];

const KINDS = ['an allied standard monster', 'no mounts', 'an extra ally'] as const;

interface Control {
  readonly kind: (typeof KINDS)[number];
  readonly level: number;
  /** In standard monsters. */
  readonly worth: Estimate;
  readonly byCost: Estimate | null;
}

export function controlsSection(outcomes: readonly MountOutcome[]): Section[] {
  const controls = outcomes.flatMap(controlOf);
  if (controls.length === 0) return [];
  const findings = KINDS.map((kind) => controls.filter((one) => one.kind === kind))
    .filter((same) => same.length > 0)
    .map(findingOn);
  return [{ title: 'Can the scale be trusted?', findings, figures: [controlsTable(controls)] }];
}

function controlOf({ cell: { metrics }, facts }: MountOutcome): Control[] {
  if (!metrics.xp_worth) return [];
  const ally = facts.isMonsterControl ? 'an allied standard monster' : 'an extra ally';
  const [worth, byCost] = [metrics.xp_worth, metrics.xp_worth_by_cost];
  return [
    {
      kind: facts.helpers === 0 ? 'no mounts' : ally,
      level: facts.partyLevel,
      worth: inMonsters(worth, facts),
      byCost: byCost ? inMonsters(byCost, facts) : null,
    },
  ];
}

function findingOn(controls: readonly Control[]): string {
  const [{ kind }] = controls;
  const worths = listed(controls.map(({ worth, level }) => `${hundredths(worth.value)} at level ${level}`));
  if (kind === 'an extra ally') return `For scale, the extra ally's worth in standard monsters is ${worths}.`;
  if (kind === 'no mounts') {
    const isNothing = controls.every(({ worth }) => worth.value === 0);
    return `Having no mounts is worth ${isNothing ? 'exactly 0, as it must be' : `${worths}, where it must be 0`}.`;
  }
  const [least, most] = FAIR;
  const outside = controls.filter(({ worth }) => worth.value < least || worth.value > most);
  const clear = outside.filter(({ worth }) => sideOf(worth, least) < 0 || sideOf(worth, most) > 0);
  const at = (some: readonly Control[]): string => levelsNamed(some.map(({ level }) => level));
  const verdict =
    clear.length > 0
      ? `The control fails at ${at(clear)}, so doubt the worths here.`
      : outside.length > 0
        ? `It is outside that at ${at(outside)}, but within noise.`
        : 'The control holds.';
  return `A standard monster on the party's side should offset ${exact(least)} to ${exact(most)} enemies, and offsets ${worths}. ${verdict}`;
}

function controlsTable(controls: readonly Control[]): Table {
  return {
    kind: 'table',
    title: 'The controls, in standard monsters',
    head: ['control', 'party level', 'worth by wins', 'worth by cost'],
    rows: controls.map(({ kind, level, worth, byCost }) => [
      kind,
      String(level),
      writeEstimate(worth, 'plain'),
      writeEstimate(byCost, 'plain'),
    ]),
  };
}
