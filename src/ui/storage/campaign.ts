import * as z from 'zod';
import { refuse } from '../../scenario/problem.js';
import { readJson } from './records.js';
import { allKept, type Kept, KINDS, kindOf, newKey, store, stored } from './store.js';

// A campaign file is all that the browser keeps: each text, under its key.

const FORMAT = 1;
export const CAMPAIGN_FILE = 'perilous-campaign.json';

const campaignSchema = z.object({ campaign: z.number(), kept: z.record(z.string(), z.string()) });

export function isCampaign(text: string): boolean {
  return /^\s*\{\s*"campaign"\s*:/.test(text);
}

/** `open` is saved too, since the browser may have refused to keep it. */
export function campaignText(open: Kept): string {
  const all = [...KINDS.flatMap((kind) => allKept(kind)), open];
  return JSON.stringify(
    { campaign: FORMAT, kept: Object.fromEntries(all.map(({ key, text }) => [key, text])) },
    null,
    1,
  );
}

export interface Restored {
  readonly added: number;
  /** They were here already. */
  readonly same: number;
  /** The browser had no room for them. */
  readonly refused: number;
}

/** Nothing that is here is written over: what differs comes in beside it. */
export function restore(file: string, text: string): Restored {
  const saved =
    readJson(campaignSchema, text) ?? refuse({ file }, 'is not a whole campaign, as Save everything writes');
  if (saved.campaign !== FORMAT)
    refuse({ file }, `is a campaign of format ${saved.campaign}, and this release reads format ${FORMAT}`);
  const stray = Object.keys(saved.kept).find((key) => kindOf(key) === undefined);
  if (stray !== undefined) refuse({ file }, `holds "${stray}", which is nothing that the page keeps`);
  const counts = { added: 0, same: 0, refused: 0 };
  const moved = new Map<string, string>();
  for (const kind of KINDS) {
    const here = allKept(kind);
    for (const [key, written] of Object.entries(saved.kept).filter(([one]) => kindOf(one) === kind)) {
      // A day names its encounters by their keys.
      const own = kind === 'day' ? [...moved].reduce((day, [from, to]) => day.replaceAll(from, to), written) : written;
      const twin =
        stored(key) === own ? key : stored(key) === null ? undefined : here.find((one) => one.text === own)?.key;
      const home = twin ?? (stored(key) === null ? key : newKey(kind));
      if (home !== key) moved.set(JSON.stringify(key), JSON.stringify(home));
      counts[twin ? 'same' : store({ key: home, text: own }) ? 'added' : 'refused']++;
    }
  }
  return counts;
}
