import type { Estimate } from '../../study/result.js';
import { fixed, sideOf, writeEstimate } from '../numbers.js';
import type { Section, Table } from '../section.js';
import { counted, span } from '../words.js';
import { groundOf, type MountOutcome, worthOf } from './mount-cells.js';
import { amount } from './phrases.js';

const hasAlly = ({ facts }: MountOutcome): boolean => facts.helpers > 0;

export function controlsSection(controls: readonly MountOutcome[]): Section[] {
  const worths = (some: readonly MountOutcome[]): Estimate[] => some.flatMap((control) => worthOf(control) ?? []);
  const findings = [
    ...nothingFinding(worths(controls.filter((control) => !hasAlly(control)))),
    ...allyFinding(worths(controls.filter(hasAlly))),
  ];
  return findings.length === 0
    ? []
    : [{ title: 'Can the scale be trusted?', findings, figures: [controlsTable(controls)] }];
}

function nothingFinding(worths: readonly Estimate[]): string[] {
  if (worths.length === 0) return [];
  const cases = counted(worths.length, 'case');
  if (worths.every(({ value }) => value === 0))
    return [`Having no mounts is worth exactly 0, as it must be (${cases}).`];
  const off = worths.filter((worth) => sideOf(worth) !== 0).length;
  const verdict =
    off === 0
      ? `within noise of 0, as it must be (${cases})`
      : `it should be 0, and is clearly not in ${off} of ${cases}`;
  return [`Having no mounts is worth ${range(worths)} of a standard monster's XP: ${verdict}.`];
}

function allyFinding(worths: readonly Estimate[]): string[] {
  if (worths.length === 0) return [];
  const near = worths.filter((worth) => sideOf(worth, 1) === 0).length;
  return [
    `For scale, an extra hero is worth ${range(worths)} of a standard monster's XP. ` +
      `That is within noise of one monster for one hero in ${near} of ${counted(worths.length, 'case')}.`,
  ];
}

function range(worths: readonly Estimate[]): string {
  return worths.length === 1
    ? amount(worths[0])
    : span(
        worths.map(({ value }) => value),
        (value) => fixed(value, 2),
      );
}

function controlsTable(controls: readonly MountOutcome[]): Table {
  return {
    kind: 'table',
    title: 'The controls',
    head: ['control', 'party level', 'standard monsters', 'XP'],
    rows: controls.map((control) => [
      `${hasAlly(control) ? 'an extra hero' : 'no mounts'}, ${groundOf(control)}`,
      String(control.facts.partyLevel),
      writeEstimate(worthOf(control), 'plain'),
      writeEstimate(control.cell.metrics.xp_worth, 'plain'),
    ]),
  };
}
