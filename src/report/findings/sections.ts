import type { Outcome } from '../../study/study.js';
import { groupsOf } from '../collections.js';
import type { Section } from '../section.js';
import { bookSection } from './book.js';
import { readFalls } from './falls.js';
import { readInjuries } from './injuries.js';
import { killersSection } from './killers.js';
import { readMounts } from './mounts.js';
import { overviewOf } from './overview.js';

/** All that can be said of a study. It goes by what the cells are, and never by what the file calls them. */
export function sectionsOf(outcomes: readonly Outcome[]): Section[] {
  const readings = [readFalls, readMounts, readInjuries].map((read) => read(outcomes));
  const covered = new Set(readings.flatMap((reading) => (reading.sections.length > 0 ? reading.covered : [])));
  const unread = groupsOf(outcomes, ({ cell }) => cell.part).filter(
    (part) => !part.every((outcome) => covered.has(outcome)),
  );
  return [
    ...readings.flatMap(({ sections }) => sections),
    ...unread.map(overviewOf),
    ...bookSection(outcomes),
    ...killersSection(outcomes),
  ];
}
