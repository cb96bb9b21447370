import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { csvOf } from '../../report/csv.js';
import { featuresOf } from '../../report/features.js';
import { sectionsOf } from '../../report/findings/sections.js';
import { digestIn } from '../../report/html/digest.js';
import { indexPage, type Listing } from '../../report/html/index-page.js';
import { answerPage, reportPage } from '../../report/html/page.js';
import type { Answer, Section } from '../../report/section.js';
import { answerSummary, summaryOf } from '../../report/terminal/summary.js';
import { stylesSections } from '../../report/workbench/styles.js';
import type { ScenarioFile } from '../../scenario/load/files.js';
import type { Study } from '../../study/study.js';
import { INDEX_PAGE, reportNames, shownPath, textOf } from './folder.js';
import { writeResults } from './write.js';

interface DataFiles {
  readonly csv: string;
  readonly json: string;
}

/** The commands that give a study again, and that replay one of its trials. */
export interface Commands {
  readonly whole: string;
  readonly replay: string;
}

/** Writes one study's reports, brings the folder's index up to date, and returns the summary to print. */
export function publish(
  folder: string,
  file: ScenarioFile,
  study: Study,
  commands: Commands,
  isVerbose: boolean,
): string {
  const { result, outcomes } = study;
  const data = { csv: csvOf(result, outcomes), json: `${JSON.stringify(result)}\n` };
  let sections: Section[] = [];
  const names = writeReport(folder, file, data, () => {
    const isComparison = commands.whole.startsWith('perilous compare ');
    const found = sectionsOf(outcomes, featuresOf(study, commands.replay), isComparison);
    sections = found.toSpliced(1, 0, ...stylesSections(result));
    return reportPage(study, sections, file.stem, commands.whole);
  });
  return summaryOf(result, sections, names, isVerbose);
}

/** The same for an answer that is no study. */
export function publishAnswer(
  folder: string,
  file: ScenarioFile,
  answer: Answer,
  data: DataFiles,
  command: string,
  isVerbose: boolean,
): string {
  const names = writeReport(folder, file, data, () => answerPage(answer, file.stem, command));
  return answerSummary(answer, names, isVerbose);
}

/** A fault in drawing the page does not lose the numbers. Returns the report's files, to print. */
function writeReport(folder: string, file: ScenarioFile, data: DataFiles, drawPage: () => string): string[] {
  const [csv, json, page] = reportNames(file);
  const files: [string, string][] = [
    [join(folder, csv), data.csv],
    [join(folder, json), data.json],
  ];
  let written: string[];
  try {
    files.push([join(folder, page), drawPage()]);
  } finally {
    written = writeResults(...files);
  }
  writeResults([join(folder, INDEX_PAGE), indexPage(listingsIn(folder))]);
  return [written[2], written[0], written[1]].map((path) => shownPath(folder, basename(path)));
}

/** The reports of this run and of earlier ones, in the order of their names. */
function listingsIn(folder: string): Listing[] {
  const pages = readdirSync(folder).filter((name) => name.endsWith('.html'));
  return pages.sort().flatMap((name) => {
    const digest = digestIn(textOf(join(folder, name)));
    return digest === null ? [] : [{ stem: basename(name, '.html'), digest }];
  });
}
