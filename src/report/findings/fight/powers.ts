import type { Contribution } from '../../../study/detail/contributions.js';
import type { Detail } from '../../../study/detail/sample.js';
import type { Estimate } from '../../../study/result.js';
import { sideOf } from '../../../study/statistics/intervals.js';
import { highest } from '../../collections.js';
import { fixed, MISSING, type Written, writeEstimate } from '../../numbers.js';
import type { Chart, Section } from '../../section.js';
import { totalOf } from '../../verdict/deaths.js';
import { called, counted, spaced } from '../../words.js';
import { minus } from '../arithmetic.js';
import { amount, sampleNote } from '../phrases.js';

const MOST_BARS = 8;
const MOST_ROWS = 60;
/** Fewer knock-outs than this say little of who deals them. */
const FEWEST_DOWNS = 10;

const OWNERLESS: Readonly<Record<string, string>> = {
  fall: 'falling',
  weapon: 'strained wounds',
  spell: 'strained wounds',
  other: 'other harm',
};

function nameOf({ owner, power, isFall }: Contribution, write: (owner: string) => string = String): string {
  if (owner !== null) return `${isFall ? 'a fall after the push of ' : ''}${write(owner)}'s ${spaced(power)}`;
  return Object.hasOwn(OWNERLESS, power) ? OWNERLESS[power] : spaced(power);
}

function ranked(contributions: readonly Contribution[], figure: 'damage' | 'downs'): Contribution[] {
  return contributions.toSorted(
    (one, other) => other[figure].value - one[figure].value || other.healing.value - one.healing.value,
  );
}

/** What kills the heroes. Where nothing did, what clearly downs the most, or failing that does the most damage. */
export function threatOf({ contributions, fights, killers }: Detail): string[] {
  const threats = contributions.filter(({ side }) => side !== 0);
  const [first, second] = killers.tolls;
  const seen = `in the first ${counted(killers.fights, 'fight')}`;
  const [loss, losses] = killers.areAllDeaths ? ['death', 'deaths'] : ['loss of a hero', 'losses of a hero'];
  if (first && !second) return [`Every ${loss} ${seen} came from ${nameOf(first, called)}.`];
  if (first)
    return [
      `Of ${counted(totalOf(killers.tolls), loss, losses)} ${seen}, ${fixed(first.count)} came from ${nameOf(first, called)}, and ${fixed(second.count)} from ${nameOf(second, called)}.`,
    ];
  const spared = `Nothing killed ${seen}.`;
  const leader = (figure: 'damage' | 'downs'): Contribution | null => {
    const [first, second] = ranked(threats, figure);
    const gap = first && (second ? minus(first[figure], second[figure]) : first[figure]);
    return gap && sideOf(gap) > 0 ? first : null;
  };
  const [downs, damage] = [leader('downs'), leader('damage')];
  if (downs && downs.downs.value * fights >= FEWEST_DOWNS)
    return [`${spared} What takes down the most heroes is ${nameOf(downs, called)}.`];
  return damage
    ? [`${spared} What hurts most is ${nameOf(damage, called)}, at ${amount(damage.damage)} damage a fight.`]
    : [];
}

export function powersSection({ contributions, fights }: Detail): Section[] {
  const [ours, theirs] = [true, false].map((isParty) =>
    ranked(
      contributions.filter(({ side }) => (side === 0) === isParty),
      'damage',
    ),
  );
  if (contributions.length === 0) return [];
  return [
    {
      title: 'What does each power contribute?',
      findings: partyFinding(ours),
      isPaired: true,
      footnote: `${sampleNote(fights)} Damage is what gets past resistances, overkill included, with any sneak attack or other rider that the strike carries. The tables add the lesser powers, uses (one for each strike at each target), creatures downed and healing. A condition or a bonus is counted only as a use.`,
      figures: [
        chartOf('Damage in a fight, against the party', theirs),
        chartOf('Damage in a fight, by the party', ours),
      ],
    },
  ];
}

function partyFinding(powers: readonly Contribution[]): string[] {
  const best = (figure: 'damage' | 'healing'): string[] => {
    const top = powers.length > 0 ? highest(powers, (one) => one[figure].value) : null;
    return top?.[figure].value
      ? [`${figure} comes from ${nameOf(top, called)}, at ${amount(top[figure])} a fight`]
      : [];
  };
  const parts = [...best('damage'), ...best('healing')];
  return parts.length === 0 ? [] : [`In the party, the most ${parts.join(', and the most ')}.`];
}

function chartOf(title: string, powers: readonly Contribution[]): Chart {
  const written = (estimate: Estimate): string | Written =>
    estimate.value === 0 ? MISSING : writeEstimate(estimate, 'plain');
  const figures = (['uses', 'damage', 'downs', 'kills', 'healing'] as const).filter((figure) =>
    powers.some((one) => one[figure].value > 0),
  );
  const harmful = powers.filter(({ damage }) => damage.value > 0);
  const rest =
    powers.length > MOST_ROWS ? `The table leaves out the least ${counted(powers.length - MOST_ROWS, 'power')}.` : '';
  return {
    kind: 'chart',
    title,
    caption: rest,
    atLabel: 'power',
    valueLabel: 'damage',
    unit: 'plain',
    panels: [
      {
        title: '',
        points: harmful.slice(0, MOST_BARS).map((one) => ({ series: 'damage', at: nameOf(one), estimate: one.damage })),
      },
    ],
    table: {
      head: ['in a fight', ...figures],
      rows: powers.slice(0, MOST_ROWS).map((one) => [nameOf(one), ...figures.map((figure) => written(one[figure]))]),
    },
  };
}
