import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, relative } from 'node:path';
import { csvOf } from '../report/csv.js';
import { sectionsOf } from '../report/findings/sections.js';
import { digestIn } from '../report/html/digest.js';
import { indexPage, type Listing } from '../report/html/index-page.js';
import { reportPage } from '../report/html/page.js';
import { summaryOf } from '../report/terminal.js';
import type { ScenarioFile } from '../scenario/files.js';
import type { Study } from '../study/study.js';
import { INDEX_PAGE, reportNames, writeWhole } from './output-folder.js';

/** Writes one study's reports, brings the folder's index up to date, and returns the summary to print. */
export function publish(folder: string, file: ScenarioFile, study: Study, command: string): string {
  const { result, outcomes } = study;
  const [csv, json, page] = reportNames(file);
  writeWhole(folder, csv, csvOf(result));
  writeWhole(folder, json, `${JSON.stringify(result)}\n`);
  const sections = sectionsOf(outcomes);
  writeWhole(folder, page, reportPage(study, sections, file.stem, command));
  writeWhole(folder, INDEX_PAGE, indexPage(listingsIn(folder)));
  // A folder given by its absolute path is not echoed, so that the summary is the same on every machine.
  const shown = [page, csv, json].map((name) => (isAbsolute(folder) ? name : relative('.', join(folder, name))));
  return summaryOf(result, sections, shown);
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
