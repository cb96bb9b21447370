import type { Estimate } from '../../study/result.js';
import { ends, groupsOf, highest, lowest } from '../collections.js';
import { writeEstimate } from '../numbers.js';
import type { Section, Table } from '../section.js';
import { meanOf, minus, pooled } from './arithmetic.js';
import { helpOf, type Recovery, type Twinned } from './injury-cells.js';
import { type Axis, along, deathChart, deathFinding, ratesOf } from './injury-deaths.js';
import { amount, chance, change, nounOf } from './phrases.js';

type Twin = Twinned<Recovery>;

const EXCESS: Axis<Twin> = { label: 'excess damage', of: ({ facts }) => facts.overflow };
const LEVEL: Axis<Twin> = { label: 'level', of: ({ facts }) => facts.subject.level };
const CLASS: Axis<Twin> = { label: 'class', of: ({ facts }) => nounOf(facts.subject) };

/** One downed character: who dies, and what the others go through. */
export function recoverySections(twins: readonly Twin[], suffix: string): Section[] {
  const byHelp = groupsOf(twins, helpOf);
  const axes = [EXCESS, LEVEL, CLASS].filter((axis) => along(twins, axis).length > 1);
  return [
    {
      title: `Does a downed character die more often?${suffix}`,
      findings: [
        ...byHelp.map((same) =>
          deathFinding(same, 'dead', (rate) => `a downed character dies ${rate} of the time`, axes),
        ),
        ...axes.flatMap((axis) => axisFinding(byHelp[0], axis)),
      ],
      figures: (axes.length > 0 ? axes : [CLASS]).map((axis) => deathChart(twins, 'dead', 'Deaths', axis)),
    },
    {
      title: `What does surviving cost?${suffix}`,
      findings: byHelp.flatMap(tollFinding),
      figures: [tollTable(byHelp)],
    },
  ];
}

/** From one end of a numbered axis to the other, or from the safest class to the least safe. */
function axisFinding(twins: readonly Twin[], axis: Axis<Twin>): string[] {
  const groups = along(twins, axis);
  const deaths = (group: readonly Twin[]): number => ratesOf(group, 'dead').injury?.value ?? 0;
  const [first, last] = axis === CLASS ? [lowest(groups, deaths), highest(groups, deaths)] : ends(groups);
  if (last === undefined || first === last) return [];
  const [from, to] = [ratesOf(first, 'dead'), ratesOf(last, 'dead')];
  const shift = minus(to.injury, from.injury);
  if (shift === null) return [];
  const [before, after] = [chance(from.ordinary), chance(to.ordinary)];
  const name = ([twin]: readonly Twin[]): string =>
    axis === CLASS ? `the ${axis.of(twin)}` : `${axis.label} ${axis.of(twin)}`;
  return [
    `From ${name(first)} to ${name(last)}, with ${helpOf(twins[0])}, deaths under the injury rules go from ${chance(from.injury)} to ${chance(to.injury)}: ` +
      `${change(shift, 'percent')}. Under ordinary dying they ${before === after ? `stay at ${before}` : `go from ${before} to ${after}`}.`,
  ];
}

function tollOf(
  twins: readonly Twin[],
): Record<'critical' | 'con' | 'hours' | 'days' | 'ordinaryDays', Estimate | null> {
  const own = (metric: string): (Estimate | null)[] => twins.map(({ cell }) => cell.metrics[metric]);
  return {
    critical: meanOf(own('critical')),
    con: pooled(own('con_lost_if_alive')),
    hours: pooled(own('hours_to_good')),
    days: pooled(own('days_to_full')),
    ordinaryDays: pooled(twins.map(({ ordinary }) => ordinary.cell.metrics.days_to_full)),
  };
}

function tollFinding(twins: readonly Twin[]): string[] {
  const { con, hours, days, ordinaryDays } = tollOf(twins);
  if (con === null || hours === null) return [];
  const survivor = `With ${helpOf(twins[0])}, one who lives through Critical condition loses ${amount(con)} Con, and is back in Good condition after ${amount(hours)} hours.`;
  if (days === null || ordinaryDays === null) return [survivor];
  return [
    `${survivor} Over all survivors, full health takes ${amount(days)} days, against ${amount(ordinaryDays)} under ordinary dying.`,
  ];
}

function tollTable(byHelp: readonly (readonly Twin[])[]): Table {
  return {
    kind: 'table',
    title: 'Constitution lost and time to recover',
    caption:
      'Con and hours are for those who were Critical and lived. Days are for all who lived, until hit points and Con are full.',
    head: ['help', 'level', 'go Critical', 'Con lost', 'hours to Good', 'days to full', 'days, ordinary dying'],
    rows: byHelp
      .flatMap((same) => along(same, LEVEL))
      .map((twins) => {
        const { critical, con, hours, days, ordinaryDays } = tollOf(twins);
        const means = [con, hours, days, ordinaryDays].map((estimate) => writeEstimate(estimate, 'plain'));
        return [helpOf(twins[0]), String(LEVEL.of(twins[0])), writeEstimate(critical, 'percent'), ...means];
      }),
  };
}
