import type { Estimate } from '../../../study/result.js';
import { sideOf } from '../../../study/statistics/intervals.js';
import { exact } from '../../numbers.js';
import type { Section } from '../../section.js';
import { chance } from '../phrases.js';
import { type Fall, type FallCase, isPlainFall } from './cells.js';

/** The example that the rule text gives of a lethal fall. */
const CLAIM = { pack: '4e', name: 'fighter', level: 1, feet: 80 };

export function claimSection(cases: readonly FallCase[]): Section[] {
  const findings = cases.flatMap(({ label, items }) => items.filter(isClaimed).map((fall) => findingOn(label, fall)));
  return findings.length === 0
    ? []
    : [{ title: `Does ${CLAIM.feet} ft kill a first-level fighter?`, findings, figures: [] }];
}

function isClaimed(fall: Fall): boolean {
  const { subject, feet } = fall.facts;
  return subject.name === CLAIM.name && subject.level === CLAIM.level && feet === CLAIM.feet && isPlainFall(fall);
}

function findingOn(label: string, { cell: { metrics }, facts: { rules, subject } }: Fall): string {
  const { killed, down, dead } = metrics;
  const figures =
    `Under ${label}, a fall of ${CLAIM.feet} ft kills a level ${CLAIM.level} fighter with ${subject.hp} hit points outright ${chance(killed)} of the time. ` +
    `The fighter is down in ${chance(down)} of falls, and ends up dead in ${chance(dead)} if nobody helps.`;
  if (rules.base.name !== CLAIM.pack || !killed || !dead) return figures;
  const { probably } = rules.settings.fall.severity;
  return `${figures} Taking "lethal" as a chance over ${exact(100 * probably)}%, the text's claim ${verdict(killed, dead, probably)}.`;
}

function verdict(killed: Estimate, dead: Estimate, mark: number): string {
  const [outright, untended] = [sideOf(killed, mark), sideOf(dead, mark)];
  if (outright > 0) return 'holds, even with help at hand';
  if (untended < 0) return 'does not hold';
  if (untended === 0) return 'is within noise of that mark for a fighter left untended';
  return outright < 0
    ? 'holds for a fighter left untended, but not for the impact alone'
    : 'holds for a fighter left untended, and is within noise for the impact alone';
}
