import type { Outcome } from '../../study/study.js';
import { groupsOf } from '../collections.js';
import { isBase, paramsText } from '../estimates.js';
import type { Feature } from '../features.js';
import { baseName, namedByRules } from '../rule-names.js';
import type { Section } from '../section.js';
import { changesSections } from '../workbench/changes.js';
import { calibrationSections } from './calibration/calibration.js';
import { readDays } from './day/days.js';
import { readFalls } from './fall/falls.js';
import { bookSection } from './fight/book.js';
import { detailSections, verdictSection } from './fight/fight.js';
import { killersSection } from './fight/killers.js';
import { sweepSection } from './fight/sweep.js';
import { readInjuries } from './injury/injuries.js';
import { readMounts } from './mount/mounts.js';
import { overviewOf } from './overview.js';
import { readTravels } from './travel.js';

/** In a study of up to this many cells, every variant is held against its base, whatever else is said of it. */
const MOST_COMPARED_CELLS = 24;

type Part = readonly Outcome[];

/**
 * All that can be said of a study. It goes by what the cells are, and never by what the file calls them.
 * A comparison leads with what changed.
 */
export function sectionsOf(
  played: readonly Outcome[],
  features: readonly Feature[] = [],
  isComparison = false,
): Section[] {
  const outcomes = isComparison ? namedByRules(played) : played;
  const readings = [readDays, readTravels, readFalls, readMounts, readInjuries].map((read) => read(outcomes));
  const covered = new Set(readings.flatMap((reading) => (reading.sections.length > 0 ? reading.covered : [])));
  const parts = groupsOf(outcomes, ({ cell }) => cell.part);
  const promises = isComparison ? [] : calibrationSections(parts);
  const unread = parts.filter((part) => !part.every((outcome) => covered.has(outcome)));
  // Where fights are only one part of a study, its own question comes before their verdicts.
  const isAllFights = parts.every(isOfFights);
  const summed = isAllFights ? parts : unread;
  const detailOf = ([base]: Part): Feature['detail'] | null =>
    features.find(({ outcome }) => outcome === base)?.detail ?? null;
  const summaries = summed.map((part) => {
    if (!isOfFights(part)) return overviewOf(part);
    return isOneFight(part)
      ? verdictSection(part, detailOf(part))
      : { ...sweepSection(part), isLead: promises.length === 0 };
  });
  const answers = readings.flatMap(({ sections }) => sections);
  const changes = changesSections(isComparison || outcomes.length <= MOST_COMPARED_CELLS ? outcomes : unread.flat());
  const detailed = parts.filter((part) => isOneFight(part) && detailOf(part) !== null);
  const closeLooks = features.flatMap((feature) => closeLook(feature, parts, detailed.length === 0));
  // A lone fight has its variants beside its verdict already, so their fuller account can wait.
  const later = isComparison ? [] : changes;
  return [
    ...(isComparison ? changes.map((section) => ({ ...section, isLead: true })) : []),
    ...promises,
    ...(isAllFights ? [...summaries, ...answers] : [...answers, ...summaries]),
    ...(detailed.length > 0 ? [...closeLooks, ...later] : [...later, ...closeLooks]),
    ...bookSection(outcomes, new Set(summed.flat())),
    ...killersSection(parts.filter((part) => !detailed.some((one) => one === part)).flat()),
  ];
}

function isOfFights([{ facts }]: Part): boolean {
  return facts.kind === 'encounter';
}

function isOneFight(part: Part): boolean {
  return isOfFights(part) && part.filter(({ cell }) => isBase(cell)).length === 1;
}

/** Where a study has several fights or variants, each title says which it is about. */
function closeLook({ outcome, detail, replay }: Feature, parts: readonly Part[], isOfSweep: boolean): Section[] {
  const { cell } = outcome;
  const part = parts.find((one) => one.includes(outcome)) ?? [];
  const variant = part.some((one) => !isBase(one.cell)) && baseName(part);
  const which = [cell.part, isOfSweep && paramsText(cell), variant].filter(Boolean).join(', ');
  const sections = detailSections(outcome, detail, replay);
  if (which === '') return sections;
  const opening = { ...verdictSection([outcome], detail), title: 'A closer look at the cell of middling risk' };
  return [...(isOfSweep ? [opening] : []), ...sections].map((section) => ({ ...section, subject: which }));
}
