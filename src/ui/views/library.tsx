import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import BATTLEFIELDS from '../../../scenarios/battlefields?texts';
import { LIMITS } from '../../scenario/limits.js';
import { refuse } from '../../scenario/problem.js';
import { decode } from '../../scenario/text.js';
import { readData, titleOf } from '../file/read.js';
import { allKept, discard, madeOn } from '../keeping/shelf.js';
import type { Work } from '../keeping/use-work.js';
import { BLANK, STARTER } from '../starter.js';
import { Dialog, FileButton } from './controls.js';

interface Props {
  readonly work: Work;
  onClose(): void;
}

async function textOfFile(file: File): Promise<string> {
  if (file.size > LIMITS.fileBytes) refuse({ file: file.name }, `is over the limit of ${LIMITS.fileBytes} bytes`);
  return decode(file.name, new Uint8Array(await file.arrayBuffer()));
}

function nameOf(text: string): string {
  const data = readData(text);
  return data === null ? 'Unreadable: open it to mend it' : titleOf(data);
}

/** Every way to turn to another encounter. The one that was open stays on the shelf. */
export function Library({ work, onClose }: Props): VNode {
  const [kept, setKept] = useState(() => allKept().map((one) => ({ ...one, name: nameOf(one.text) })));
  const [doomed, setDoomed] = useState<string | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const examples = useMemo(
    () => [STARTER, ...Object.values(BATTLEFIELDS)].map((text) => ({ text, name: nameOf(text) })),
    [],
  );
  const open = (text: string, key?: string): void => {
    work.open(text, key);
    onClose();
  };
  const remove = (key: string): void => {
    discard(key);
    setKept(kept.filter((one) => one.key !== key));
  };
  return (
    <Dialog title="Encounters" onClose={onClose}>
      <div class="chips">
        <button type="button" class="primary" onClick={() => open(BLANK)}>
          New encounter
        </button>
        <FileButton
          label="Open a file"
          accept=".yaml,.yml,.json,.txt"
          onFile={(file) => textOfFile(file).then(open, (error: Error) => setFault(error.message))}
        />
      </div>
      {fault && (
        <p class="caution" role="alert">
          {fault}
        </p>
      )}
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
            {key === work.key ? (
              <small>Open now</small>
            ) : (
              <button
                type="button"
                class={doomed === key ? 'danger' : 'quiet'}
                onClick={() => (doomed === key ? remove(key) : setDoomed(key))}
              >
                {doomed === key ? 'Delete for good' : 'Delete'}
              </button>
            )}
          </li>
        ))}
      </ul>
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
