import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import BATTLEFIELDS from '../../../scenarios/battlefields?texts';
import { LIMITS } from '../../scenario/limits.js';
import { bringParty } from '../edits/party.js';
import type { Edit } from '../edits/paths.js';
import { download } from '../file/download.js';
import { readData, titleOf } from '../file/read.js';
import { rewrite } from '../file/rewrite.js';
import { BLANK, STARTER } from '../starter.js';
import { CAMPAIGN_FILE, campaignText } from '../storage/campaign.js';
import { CREATURE_FILES, MAP_FILES, takeFiles } from '../storage/intake.js';
import { keptParties } from '../storage/parties.js';
import { allKept, discard, madeOn, newKey } from '../storage/store.js';
import { useStored } from '../storage/use-stored.js';
import { DeleteButton, Dialog, FileButton, Lines, once } from './controls.js';
import type { Editor } from './editor.js';

interface Props extends Pick<Editor, 'work' | 'say'> {
  onDays(): void;
  onClose(): void;
}

export function nameOf(text: string): string {
  const data = readData(text);
  return data === null ? 'Unreadable: open it to mend it' : titleOf(data);
}

function edited(text: string, edit: Edit): string {
  const data = readData(text);
  return data === null ? text : rewrite(text, data, edit(data));
}

const COPY = ' (copy)';
const asCopy: Edit = (data) => ({ ...data, name: titleOf(data).slice(0, LIMITS.nameLength - COPY.length) + COPY });

/** Every way to turn to another encounter. The one that was open stays on the shelf. */
export function Library({ work, say, onDays, onClose }: Props): VNode {
  const kept = useStored(() => allKept().map((one) => ({ ...one, name: nameOf(one.text) })));
  const parties = useStored(keptParties);
  const [lines, setLines] = useState<readonly string[]>([]);
  const examples = useMemo(
    () => [STARTER, ...Object.values(BATTLEFIELDS)].map((text) => ({ text, name: nameOf(text) })),
    [],
  );
  const open = (text: string, key?: string): void => {
    work.open(text, key);
    onClose();
  };
  const take = async (files: File[]): Promise<void> => {
    const intake = await takeFiles(files, work);
    if (!intake.isShown) return setLines(intake.lines);
    say(intake.lines);
    onClose();
  };
  return (
    <Dialog title="Encounters" onClose={onClose}>
      <div class="chips">
        <button type="button" class="primary" onClick={() => open(BLANK)}>
          New encounter
        </button>
        {parties.map((party) => (
          <button
            key={party.key}
            type="button"
            onClick={() =>
              open(
                edited(BLANK, (data) => bringParty(data, party).edit(data)),
                newKey(),
              )
            }
          >
            New for {party.name}
          </button>
        ))}
        <FileButton label="Open a file" accept={`${CREATURE_FILES},${MAP_FILES}`} onFiles={take} />
      </div>
      <div role="status">{lines.length > 0 && <Lines lines={lines} />}</div>
      {kept.length > 0 && <h3>Kept in this browser</h3>}
      <ul class="kept">
        {kept.map(({ key, text, name }) => (
          <li key={key}>
            <button type="button" class="who" onClick={() => open(text, key)}>
              <span>
                <b>{name}</b>
                <small>{madeOn(key)?.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</small>
              </span>
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={`Duplicate ${name}`}
              onClick={once(() => open(edited(text, asCopy), newKey()))}
            >
              Duplicate
            </button>
            {key === work.key ? <small>Open now</small> : <DeleteButton what={name} onDelete={() => discard(key)} />}
          </li>
        ))}
      </ul>
      <h3>The campaign</h3>
      <div class="chips">
        <button type="button" onClick={onDays}>
          Chain them into a day
        </button>
        <button type="button" onClick={() => download(CAMPAIGN_FILE, campaignText(work))}>
          Save everything
        </button>
        <FileButton label="Restore" accept=".json" onFiles={take} />
      </div>
      <p class="aside">One file holds every encounter, party, bestiary and day. Restoring it writes over nothing.</p>
      <h3>Start from an example</h3>
      <div class="chips">
        {examples.map(({ text, name }) => (
          <button key={name} type="button" onClick={() => open(text)}>
            {name}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
