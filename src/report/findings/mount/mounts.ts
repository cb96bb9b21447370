import type { Outcome } from '../../../study/study.js';
import { distinct } from '../../collections.js';
import { rulesLabel } from '../../rule-names.js';
import type { Reading, Section } from '../../section.js';
import { type Case, casesOf, MOST_CASES, ofKind } from '../cases.js';
import { adviceSection, woundsSection } from './advice.js';
import { type MountOutcome, type Ride, rideOf } from './cells.js';
import { controlsSection } from './controls.js';
import { gapsSection } from './gaps.js';

export function readMounts(outcomes: readonly Outcome[]): Reading {
  // Worth is drawn in standard monsters, so there must be some XP to divide by.
  const all = ofKind(outcomes, 'mount').filter(({ facts }) => facts.standardXp > 0);
  const controls = all.filter(({ facts }) => facts.mount === null);
  // With allies too, the worth is an average over both, and says nothing of the mount.
  const mounted = all.filter(({ facts }) => facts.mount !== null && facts.allies === 0);
  const [usual, rescaled] = [true, false].map((isUsual) =>
    casesOf(
      mounted.filter(({ facts }) => facts.mount?.isUsual === isUsual),
      labelOf,
      ({ facts: { partyLevel, mount } }) => [partyLevel, mount],
    )
      .filter((one) => ridesIn(one).length > 0)
      .slice(0, MOST_CASES),
  );
  const isLabelled = distinct([...usual, ...rescaled].map(({ label }) => label)).length > 1;
  const where = ({ label }: Case<MountOutcome>): string => (isLabelled ? ` (${label})` : '');
  const [main, ...others] = usual;
  const lead: Section[] = main ? [{ ...adviceSection(ridesIn(main), where(main)), isLead: true }] : [];
  return {
    sections: [
      ...lead,
      ...(main ? [...controlsSection(controls), ...woundsSection(ridesIn(main))] : []),
      ...rescaled.map((one) => gapsSection(ridesIn(one), where(one))),
      ...others.map((one) => ({ ...adviceSection(ridesIn(one), where(one)), byLevel: undefined })),
      ...(main ? [] : controlsSection(controls)),
    ],
    covered: [...controls, ...[...usual, ...rescaled].flatMap(({ items }) => items)],
  };
}

function labelOf({ facts: { rules, indoors, sendsMountsIn } }: MountOutcome): string {
  return [rulesLabel(rules), indoors ? 'indoors' : 'outdoors', ...(sendsMountsIn ? ['sent in alone'] : [])].join(', ');
}

function ridesIn({ items }: Case<MountOutcome>): Ride[] {
  return items.flatMap(rideOf).sort((one, other) => one.level - other.level || one.mountLevel - other.mountLevel);
}
