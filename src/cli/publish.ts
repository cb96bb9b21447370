import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, relative } from 'node:path';
import { csvOf } from '../report/csv.js';
import { featuresOf } from '../report/features.js';
import { sectionsOf } from '../report/findings/sections.js';
import { digestIn } from '../report/html/digest.js';
import { indexPage, type Listing } from '../report/html/index-page.js';
import { answerPage, reportPage } from '../report/html/page.js';
import type { Answer, Section } from '../report/section.js';
import { answerSummary, summaryOf } from '../report/terminal.js';
import type { ScenarioFile } from '../scenario/files.js';
import type { Study } from '../study/study.js';
import { INDEX_PAGE, reportNames, writeWhole } from './output-folder.js';

interface DataFiles {
  readonly csv: string;
  readonly json: string;
}

/** Writes one study's reports, brings the folder's index up to date, and returns the summary to print. */
export function publish(
  folder: string,
  file: ScenarioFile,
  study: Study,
  command: string,
  lead: readonly Section[] = [],
): string {
  const { result, outcomes } = study;
  const names = writeData(folder, file, { csv: csvOf(result), json: `${JSON.stringify(result)}\n` });
  const sections = [...lead, ...sectionsOf(outcomes, featuresOf(study), command.startsWith('perilous compare '))];
  writePage(folder, file, reportPage(study, sections, file.stem, command));
  return summaryOf(result, sections, names);
}

/** The same for an answer that is no study. */
export function publishAnswer(
  folder: string,
  file: ScenarioFile,
  answer: Answer,
  data: DataFiles,
  command: string,
): string {
  const names = writeData(folder, file, data);
  writePage(folder, file, answerPage(answer, file.stem, command));
  return answerSummary(answer, names);
}

/** The numbers are written first, so that no fault in a page can lose them. Returns the report's files, to print. */
function writeData(folder: string, file: ScenarioFile, data: DataFiles): string[] {
  const [csv, json, page] = reportNames(file);
  writeWhole(folder, csv, data.csv);
  writeWhole(folder, json, data.json);
  // A folder given by its absolute path is not echoed, so that the summary is the same on every machine.
  return [page, csv, json].map((name) => (isAbsolute(folder) ? name : relative('.', join(folder, name))));
}

function writePage(folder: string, file: ScenarioFile, content: string): void {
  const [, , page] = reportNames(file);
  writeWhole(folder, page, content);
  writeWhole(folder, INDEX_PAGE, indexPage(listingsIn(folder)));
}

/** The reports of this run and of earlier ones, in the order of their names. */
function listingsIn(folder: string): Listing[] {
  const pages = readdirSync(folder).filter((name) => name.endsWith('.html'));
  return pages.sort().flatMap((name) => {
    const digest = digestIn(textOf(join(folder, name)));
    return digest === null ? [] : [{ stem: basename(name, '.html'), digest }];
  });
}

/** Somebody else's unreadable file is no reason to lose the index. */
function textOf(path: string): string {
  try {
    return statSync(path).isFile() ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}
