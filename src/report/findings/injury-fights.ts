import { groupsOf } from '../collections.js';
import { writeEstimate } from '../numbers.js';
import type { Section, Table } from '../section.js';
import { type Fight, helpOf, type Twinned } from './injury-cells.js';
import { type Axis, along, deathChart, deathFinding, ratesOf } from './injury-deaths.js';
import { change } from './phrases.js';

type Twin = Twinned<Fight>;

const LEVEL: Axis<Twin> = { label: 'party level', of: ({ facts }) => facts.partyLevel };

export function fightSection(twins: readonly Twin[], suffix: string): Section {
  const byHelp = groupsOf(twins, helpOf);
  const { shift } = ratesOf(twins, 'win');
  const overall = twins.length > 1 ? `Over all ${twins.length} cases, the` : 'The';
  return {
    title: `Do whole fights cost more lives?${suffix}`,
    findings: [
      ...byHelp.map((same) =>
        deathFinding(same, 'any_death', (rate) => `the party loses someone in ${rate} of fights`, [LEVEL]),
      ),
      ...(shift === null
        ? []
        : [`${overall} injury rules change the party's chance to win by ${change(shift, 'percent')}.`]),
    ],
    figures: [deathChart(twins, 'any_death', 'Fights with a death in the party', LEVEL), aftermathTable(byHelp)],
  };
}

function aftermathTable(byHelp: readonly (readonly Twin[])[]): Table {
  return {
    kind: 'table',
    title: 'The fight and its aftermath',
    caption:
      'Each fight is followed through the hourly and daily saves, until everyone is dead or out of danger. The last three columns are under the injury rules.',
    head: ['help', 'level', 'wins, ordinary', 'wins, injury', 'anyone Critical', 'Con lost', 'hours to Good'],
    rows: byHelp
      .flatMap((same) => along(same, LEVEL).flat())
      .map((twin) => {
        const { metrics } = twin.cell;
        const rates = [twin.ordinary.cell.metrics.win, metrics.win, metrics.any_critical].map((one) =>
          writeEstimate(one, 'percent'),
        );
        const means = [metrics.con_lost, metrics.hours_to_good].map((one) => writeEstimate(one, 'plain'));
        return [helpOf(twin), String(twin.facts.partyLevel), ...rates, ...means];
      }),
  };
}
