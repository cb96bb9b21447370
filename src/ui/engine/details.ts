import { fightSections } from '../../report/findings/fight/fight.js';
import { sectionMarkup } from '../../report/html/sections.js';
import { type Reel, reelOf } from '../../report/replay/reel.js';
import type { Totals } from '../../runner/runner.js';
import { Memo } from '../../scenario/data.js';
import { type Detail, SAMPLE, Sampler } from '../../study/detail/sample.js';
import type { ResultCell } from '../../study/result.js';
import { type Subject, soleCellOf } from './subject.js';
import { outcomeOf } from './trials.js';

const samplers = new Memo<Sampler>(1);
const details = new Memo<Detail>(2);

/** A fight is watched once. Its risk of death decides only whether one is searched for, and whether changes are tried. */
function detailOf(subject: Subject, result: ResultCell, triesChanges: boolean): Detail {
  const cell = soleCellOf(subject);
  const death = result.metrics.any_death;
  const risk = Math.min(death?.value ?? 0, triesChanges ? 1 : SAMPLE.riskToSoften / 2);
  return details.get(JSON.stringify([subject, risk > 0, risk >= SAMPLE.riskToSoften]), () => {
    const sampler = samplers.get(JSON.stringify(subject), () => {
      const fresh = new Sampler(cell, 0);
      fresh.add(fresh.sizeFor(cell.runs));
      return fresh;
    });
    const metrics = { ...result.metrics, any_death: death && { ...death, value: risk } };
    return sampler.detail({ ...result, runs: cell.runs, metrics });
  });
}

export async function replaysOf(subject: Subject, totals: Totals, runs: number): Promise<Reel> {
  return reelOf(detailOf(subject, (await outcomeOf(subject, totals, runs)).cell, false));
}

/** The report's sections, as HTML with every text escaped, without the verdict and replays that the page has already. */
export async function sectionsOf(subject: Subject, totals: Totals, runs: number): Promise<string> {
  const outcome = await outcomeOf(subject, totals, runs);
  const [lead, ...rest] = fightSections(outcome, detailOf(subject, outcome.cell, true));
  const findings = lead.findings.filter((one) => one !== lead.verdict?.headline && one !== lead.verdict?.book);
  const sections = [
    ...(findings.length > 0 ? [{ title: 'In short', findings, figures: [] }] : []),
    ...rest.filter(({ figures }) => !figures.some(({ kind }) => kind === 'replays')),
  ];
  return sections.map((one) => sectionMarkup(one).source).join('');
}
