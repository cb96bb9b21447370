import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, listed } from '../../report/words.js';
import { bringParty, hasParty, namesIn, partyOf } from '../edits/party.js';
import { type KeptParty, keepParty, keptParties, updateParty, usersOf } from '../storage/parties.js';
import { discard, NO_ROOM, newKey } from '../storage/store.js';
import { useStored } from '../storage/use-stored.js';
import { DeleteButton, Dialog, once } from './controls.js';
import type { Editor } from './editor.js';

/** Says which kept party this is, and opens the list of them. */
export function PartyLine({ editor }: { readonly editor: Editor }): VNode {
  const [isOpen, setOpen] = useState(false);
  const parties = useStored(keptParties);
  const current = parties.find((party) => hasParty(editor.scenario, party));
  return (
    <>
      <p class="aside">
        {current
          ? `Kept as ${current.name}.`
          : parties.length > 0
            ? 'Not as any kept party is.'
            : 'Only in this encounter.'}{' '}
        <button type="button" class="link" onClick={() => setOpen(true)}>
          Kept parties
        </button>
      </p>
      {isOpen && <Parties editor={editor} parties={parties} onClose={() => setOpen(false)} />}
    </>
  );
}

interface Props {
  readonly editor: Editor;
  readonly parties: readonly KeptParty[];
  onClose(): void;
}

function Parties({ editor: { scenario, edit, say }, parties, onClose }: Props): VNode {
  const [name, setName] = useState('');
  const ours = partyOf(scenario);
  const isEmpty = namesIn(ours).length === 0;
  const finish = (lines: readonly string[]): void => {
    say(lines);
    onClose();
  };
  const keepAs = (event: Event): void => {
    event.preventDefault();
    const title = name.trim() || `Party ${parties.length + 1}`;
    finish(keepParty({ ...ours, key: newKey('party'), name: title }) ? [] : [NO_ROOM]);
  };
  const use = (party: KeptParty): void => {
    const { edit: change, changes } = bringParty(scenario, party);
    edit(change);
    finish(changes);
  };
  const update = (party: KeptParty): void => {
    const others = usersOf(party).length;
    const done = `${party.name} is updated${others > 0 ? `, and so is its copy in ${counted(others, 'other encounter')}` : ''}.`;
    finish([updateParty(party, ours) ? done : NO_ROOM]);
  };
  return (
    <Dialog title="Kept parties" onClose={onClose}>
      {!isEmpty && !parties.some((party) => hasParty(scenario, party)) && (
        <form class="ask" onSubmit={keepAs}>
          <input
            type="search"
            aria-label="Name of the party"
            placeholder="A name for this party"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
          <button type="submit" class="primary">
            Keep this party
          </button>
        </form>
      )}
      {isEmpty && parties.length === 0 && <p class="empty">Add some heroes, and then keep them here.</p>}
      <ul class="kept wrapping">
        {parties.map((party) => (
          <li key={party.key}>
            <span class="who">
              <span>
                <b>{party.name}</b>
                <small>
                  {party.edition} · {listed(namesIn(party))}
                </small>
              </span>
            </span>
            {hasParty(scenario, party) ? (
              <small>In this encounter</small>
            ) : (
              <>
                <button type="button" aria-label={`Use ${party.name} here`} onClick={() => use(party)}>
                  Use here
                </button>
                {!isEmpty && <Update party={party} onUpdate={() => update(party)} />}
              </>
            )}
            <DeleteButton what={party.name} onDelete={() => discard(party.key)} />
          </li>
        ))}
      </ul>
      <p class="aside">
        When the heroes change, change them in one encounter and press Update. Every encounter that has the kept party
        follows.
      </p>
    </Dialog>
  );
}

/** Asks twice, since it writes over the kept party and its copies. */
function Update({ party, onUpdate }: { readonly party: KeptParty; onUpdate(): void }): VNode {
  const [users, setUsers] = useState<number | null>(null);
  return users === null ? (
    <button type="button" aria-label={`Update ${party.name}`} onClick={() => setUsers(usersOf(party).length)}>
      Update
    </button>
  ) : (
    <button type="button" class="danger" onClick={once(onUpdate)}>
      Write over it{users > 0 && `, in ${counted(users, 'encounter')}`}
    </button>
  );
}
