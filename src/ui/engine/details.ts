import { fightSections } from '../../report/findings/fight.js';
import { sectionMarkup } from '../../report/html/sections.js';
import { type Reel, reelOf } from '../../report/replay/reel.js';
import type { Totals } from '../../runner/runner.js';
import { type Detail, sampleDetail } from '../../study/detail/sample.js';
import { type Subject, soleCellOf } from './subject.js';
import { outcomeOf } from './trials.js';

export interface Details {
  /** The report's sections, with every text escaped. */
  readonly html: string;
  readonly reel: Reel;
}

let sampled: (Subject & { readonly detail: Detail }) | undefined;

/** A fight is sampled once, so that its replays stay the same while its estimates sharpen. */
export async function detailsOf(subject: Subject, totals: Totals, runs: number): Promise<Details> {
  const outcome = await outcomeOf(subject, totals, runs);
  if (sampled?.text !== subject.text || sampled.pick !== subject.pick) {
    const cell = soleCellOf(subject);
    sampled = { ...subject, detail: sampleDetail(cell, 0, { ...outcome.cell, runs: cell.runs }) };
  }
  const [lead, ...rest] = fightSections(outcome, sampled.detail);
  const findings = lead.findings.filter((one) => one !== lead.verdict?.headline && one !== lead.verdict?.book);
  const sections = [
    ...(findings.length > 0 ? [{ title: 'In short', findings, figures: [] }] : []),
    ...rest.filter(({ figures }) => !figures.some(({ kind }) => kind === 'replays')),
  ];
  return { html: sections.map((one) => sectionMarkup(one).source).join(''), reel: reelOf(sampled.detail) };
}
