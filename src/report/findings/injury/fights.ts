import { sideOf } from '../../../study/statistics/intervals.js';
import { groupsOf } from '../../collections.js';
import { fixed, scaled, writeEstimate } from '../../numbers.js';
import type { Section, Table } from '../../section.js';
import { levelsNamed } from '../../words.js';
import { minus } from '../arithmetic.js';
import { chance } from '../phrases.js';
import type { Recovery } from './cells.js';
import { type Fight, helpKindOf, helpOf, injuryShift, levelOf, type Twinned } from './cells.js';
import { byHelp, deathChart, deathFindings, leanOf, unaidedFindings } from './deaths.js';

type Line = readonly Twinned<Fight>[];

/** `alone` are lone heroes under the same rules, whose fate may point the other way. */
export function fightSection(twins: Line, alone: readonly Twinned<Recovery>[], suffix: string): Section {
  const lines = byHelp(twins);
  return {
    title: `Do whole fights cost more lives?${suffix}`,
    isLead: true,
    findings: [
      ...lines.flatMap((line) => deathFindings(line, (rate) => `the party loses someone in ${rate} of fights`)),
      ...lines.flatMap((line) => contraryFinding(line, alone)),
      ...lines.flatMap(unaidedFindings),
    ],
    figures: [deathChart(lines, 'Fights with a death in the party'), aftermathTable(lines)],
  };
}

/** Where the injury rules are deadlier in fights and gentler to one hero, or the reverse, with what the trials show of why. */
function contraryFinding(line: Line, alone: readonly Twinned<Recovery>[]): string[] {
  const pairs = line.flatMap((fight) => {
    const hero = alone.find((one) => levelOf(one) === levelOf(fight) && helpKindOf(one) === helpKindOf(fight));
    return hero && leanOf(hero) * leanOf(fight) < 0 ? [{ fight, hero }] : [];
  });
  return groupsOf(pairs, ({ fight }) => leanOf(fight)).map((same) => {
    const [{ fight, hero }] = same;
    const [inFights, toOne] = leanOf(fight) > 0 ? ['deadlier', 'gentler'] : ['gentler', 'deadlier'];
    const levels = levelsNamed(same.map((pair) => levelOf(pair.fight)));
    const lead = `With ${helpOf(fight)} at ${levels}, the two answers point opposite ways: the injury rules are ${toOne} to one hero who drops, but ${inFights} in whole fights.`;
    return [lead, ...reasons(fight, hero)].join(' ');
  });
}

function reasons(fight: Twinned<Fight>, hero: Twinned<Recovery>): string[] {
  const lean = leanOf(fight);
  const { any_critical: critical, any_down: down } = fight.cell.metrics;
  const once = hero.cell.metrics.critical;
  const inFight = critical && down?.value ? scaled(critical, 1 / down.value) : null;
  const worsens = lean > 0 && inFight && once && sideOf(minus(inFight, once) ?? once) > 0;
  const moved = (metric: string, words: string): string[] => {
    const shift = injuryShift(fight, fight.ordinary, metric);
    const [before, after] = [fight.ordinary, fight].map(({ cell }) => chance(cell.metrics[metric]));
    return shift && sideOf(shift) === lean ? [`${words} in ${after} of fights, against ${before}.`] : [];
  };
  return [
    ...(worsens
      ? [
          `A hero who passes the save at 0 hit points stays in the fight, and saves again at each blow. ` +
            `At level ${levelOf(fight)}, ${chance(once)} go Critical at the first blow, but someone does in ${fixed(100 * inFight.value)}% of the fights in which anyone drops.`,
        ]
      : []),
    ...moved('any_down', 'Under the injury rules someone drops'),
    ...moved('loss', 'Under the injury rules the party loses'),
  ];
}

function aftermathTable(lines: readonly Line[]): Table {
  return {
    kind: 'table',
    title: 'The fight and its aftermath',
    caption:
      'Each fight is followed through the hourly and daily saves, until everyone is dead or out of danger. The last three columns are under the injury rules.',
    head: ['help', 'level', 'wins, ordinary', 'wins, injury', 'anyone Critical', 'Con lost', 'hours to Good'],
    isFolded: true,
    rows: lines.flat().map((twin) => {
      const { metrics } = twin.cell;
      const rates = [twin.ordinary.cell.metrics.win, metrics.win, metrics.any_critical].map((one) =>
        writeEstimate(one, 'percent'),
      );
      const means = [metrics.con_lost, metrics.hours_to_good].map((one) => writeEstimate(one, 'plain'));
      return [helpOf(twin), String(twin.facts.partyLevel), ...rates, ...means];
    }),
  };
}
