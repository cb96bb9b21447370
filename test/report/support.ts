import { parseHTML } from 'linkedom';
import { featuresOf } from '../../src/report/features.js';
import { sectionsOf } from '../../src/report/findings/sections.js';
import { reportPage } from '../../src/report/html/page.js';
import { summaryOf } from '../../src/report/terminal/summary.js';
import { INLINE_RUNNER } from '../../src/runner/runner.js';
import { runStudy } from '../../src/study/study.js';
import { planOf } from '../support/scenario.js';

export function studyOf(scenario, set = []) {
  return runStudy(planOf(scenario, set), INLINE_RUNNER);
}

/** Everything that a run would say of a study. */
export function reportOn(study) {
  const sections = sectionsOf(study.outcomes, featuresOf(study, 'perilous replay test.yaml'));
  const page = reportPage(study, sections, 'test', 'perilous run test.yaml');
  return {
    study,
    sections,
    page,
    findings: sections.flatMap(({ findings }) => findings).join('\n'),
    figures: sections.flatMap(({ figures }) => figures),
    summary: summaryOf(study.result, sections, [], true),
    get document() {
      return parseHTML(page).document;
    },
  };
}

export async function reportOf(scenario, set = []) {
  return reportOn(await studyOf(scenario, set));
}

export const DUEL = {
  rules: '4e',
  runs: 200,
  sides: {
    party: { creatures: { knight: { hero: true, hp: 30, ac: 17, attacks: { sword: { bonus: 6, damage: '1d8+4' } } } } },
    orcs: { creatures: { orc: { hp: 28, ac: 15, attacks: { axe: { bonus: 5, damage: '1d12+3' } } } } },
  },
};
