import { IMPORT_LIMITS } from '../../import/limits.js';
import { counted } from '../../report/words.js';
import { setMap } from '../edits/ground.js';
import { BACKGROUND } from '../engine/page-worker.js';
import { problemsOf } from '../problems.js';
import { type BestiaryEntry, keepBestiary } from './bestiary.js';
import { restore } from './campaign.js';
import { NO_ROOM } from './store.js';
import type { Work } from './use-work.js';

export const CREATURE_FILES = '.txt,.md,.html,.htm,.csv,.tsv,.dnd4e,.monster,.xml,.yaml,.yml,.json';
export const MAP_FILES = '.dd2vtt,.uvtt,.df2vtt,.json';

export interface Intake {
  /** What became of the files. */
  readonly lines: readonly string[];
  /** The name of the bestiary that their creatures went into. */
  readonly bestiary?: string;
  /** They changed the encounter, or opened another. */
  readonly isShown: boolean;
}

/** Takes any file that is chosen or dropped, by what it holds. */
export async function takeFiles(files: readonly File[], work: Work): Promise<Intake> {
  if (files.length > IMPORT_LIMITS.files)
    return { lines: [`That is over the limit of ${IMPORT_LIMITS.files} files at once.`], isShown: false };
  const lines: string[] = [];
  const entries = new Map<string, BestiaryEntry>();
  const sources: string[] = [];
  let isShown = false;
  const telling = async (step: () => unknown): Promise<void> => {
    try {
      await step();
    } catch (error) {
      lines.push(...problemsOf(error).map(({ file, cause }) => `${file}: ${cause}`));
    }
  };
  for (const file of files)
    await telling(async () => {
      const contents = await BACKGROUND.ask(new AbortController().signal, 'readFile', file);
      const { campaign, scenario, map, creatures } = contents;
      lines.push(...contents.notes);
      if (campaign !== undefined) lines.push(...restoring(file.name, campaign));
      if (scenario !== undefined) work.open(scenario);
      if (map) work.edit(setMap(map));
      isShown ||= scenario !== undefined || map !== undefined;
      if (creatures.length > 0) sources.push(file.name);
      for (const entry of creatures) {
        let { key } = entry;
        for (let nth = 2; entries.has(key); nth++) key = `${entry.key}_${nth}`;
        entries.set(key, { ...entry, key });
      }
    });
  let bestiary: string | undefined;
  if (sources.length > 0)
    await telling(() => {
      const name = sources.length === 1 ? sources[0] : `${sources[0]} and ${sources.length - 1} more`;
      keepBestiary({ name, creatures: [...entries.values()] });
      lines.unshift(
        `The bestiary has ${counted(entries.size, 'creature')} from ${name}. Add finds them for any encounter.`,
      );
      bestiary = name;
    });
  return { lines, bestiary, isShown };
}

function restoring(file: string, text: string): string[] {
  const { added, same, refused } = restore(file, text);
  return [
    `Restored ${counted(added, 'thing')} from ${file}${same > 0 ? `, and had ${same} already` : ''}. Nothing was written over.`,
    ...(refused > 0 ? [`${counted(refused, 'thing is', 'things are')} not restored. ${NO_ROOM}`] : []),
  ];
}
