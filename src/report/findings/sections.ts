import type { Outcome } from '../../study/study.js';
import { groupsOf } from '../collections.js';
import { isBase, paramsText } from '../estimates.js';
import type { Feature } from '../features.js';
import type { Section } from '../section.js';
import { bookSection } from './book.js';
import { readFalls } from './falls.js';
import { detailSections, verdictSection } from './fight.js';
import { readInjuries } from './injuries.js';
import { killersSection } from './killers.js';
import { readMounts } from './mounts.js';
import { overviewOf } from './overview.js';

/** All that can be said of a study. It goes by what the cells are, and never by what the file calls them. */
export function sectionsOf(outcomes: readonly Outcome[], features: readonly Feature[] = []): Section[] {
  const readings = [readFalls, readMounts, readInjuries].map((read) => read(outcomes));
  const covered = new Set(readings.flatMap((reading) => (reading.sections.length > 0 ? reading.covered : [])));
  const parts = groupsOf(outcomes, ({ cell }) => cell.part);
  const unread = parts.filter((part) => !part.every((outcome) => covered.has(outcome)));
  // Where fights are only one part of a study, its own question comes first.
  const isAllFights = outcomes.every(({ facts }) => facts.kind === 'encounter');
  const judged = (isAllFights ? parts : unread).filter(([{ facts }]) => facts.kind === 'encounter');
  const summaryOf = (part: readonly Outcome[]): Section =>
    judged.some((one) => one === part) && isOneFight(part)
      ? verdictSection(part, features.find(({ outcome }) => outcome === part[0])?.detail ?? null)
      : overviewOf(part);
  const detailed = parts.filter((part) => isOneFight(part) && features.some(({ outcome }) => outcome === part[0]));
  return [
    ...(isAllFights ? parts.map(summaryOf) : []),
    ...readings.flatMap(({ sections }) => sections),
    ...(isAllFights ? [] : unread.map(summaryOf)),
    ...features.flatMap((feature) => closeLook(feature, !detailed.some(([base]) => base === feature.outcome))),
    ...bookSection(outcomes, new Set(judged.flat())),
    ...killersSection(parts.filter((part) => !detailed.includes(part)).flat()),
  ];
}

function isOneFight(part: readonly Outcome[]): boolean {
  return part.filter(({ cell }) => isBase(cell)).length === 1;
}

/** Where a study has several fights, each title says which it is about. */
function closeLook({ outcome, detail, flags }: Feature, isOfSweep: boolean): Section[] {
  const { cell } = outcome;
  const which = [cell.part, isOfSweep && paramsText(cell)].filter(Boolean).join(', ');
  const sections = detailSections(outcome, detail, flags);
  if (which === '') return sections;
  const opening = { ...verdictSection([outcome], detail), title: 'A closer look at the cell of middling risk' };
  return [...(isOfSweep ? [opening] : []), ...sections].map((section) => ({ ...section, subject: which }));
}
