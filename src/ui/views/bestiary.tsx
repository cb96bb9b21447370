import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../report/words.js';
import { findEntries, keptBestiaries } from '../storage/bestiary.js';
import { CREATURE_FILES, takeFiles } from '../storage/intake.js';
import { discard } from '../storage/store.js';
import { useStored } from '../storage/use-stored.js';
import type { Work } from '../storage/use-work.js';
import { Choice, DeleteButton, FileButton, Labelled, Lines } from './controls.js';
import { type AddEntries, FoundList } from './found.js';

interface Props {
  readonly work: Work;
  readonly edition: string | undefined;
  readonly onAdd: AddEntries;
}

const SEARCHES = { words: 'Name', lowest: 'From level', highest: 'To level' } as const;

const levelIn = (text: string): number | undefined => (/^\s*\d+\s*$/.test(text) ? Number(text) : undefined);

/** The creatures of every file that was ever opened or dropped here. */
export function Bestiary({ work, edition, onAdd }: Props): VNode {
  const shelves = useStored(keptBestiaries);
  const [from, setFrom] = useState('');
  const [typed, setTyped] = useState({ words: '', lowest: '', highest: '' });
  const [lines, setLines] = useState<readonly string[]>([]);
  const shelf = shelves.find(({ name }) => name === from) ?? (shelves.length === 1 ? shelves[0] : undefined);
  const entries = useMemo(
    () =>
      findEntries(
        (shelf ? [shelf] : shelves).flatMap(({ creatures }) => creatures),
        { words: typed.words, lowest: levelIn(typed.lowest), highest: levelIn(typed.highest) },
      ),
    [shelves, shelf, typed],
  );
  const take = async (files: File[]): Promise<void> => {
    setLines(['Reading…']);
    const intake = await takeFiles(files, work);
    setLines(intake.lines);
    setFrom(intake.bestiary ?? from);
  };
  return (
    <section aria-label="Bestiary">
      <h3>Your own creatures</h3>
      <p class="chips">
        <FileButton label="Open files" accept={CREATURE_FILES} onFiles={take} />
        <small>Stat blocks, character files or a spreadsheet. You can also drop them on the page.</small>
      </p>
      <div role="status">{lines.length > 0 && <Lines lines={lines} />}</div>
      {shelves.length > 0 && (
        <>
          <div class="fields searches">
            {Object.entries(SEARCHES).map(([key, label]) => (
              <Labelled key={key} label={label}>
                <input
                  type="search"
                  aria-label={key === 'words' ? 'Find by name' : label}
                  inputMode={key === 'words' ? undefined : 'numeric'}
                  onInput={({ currentTarget: { value } }) => setTyped((old) => ({ ...old, [key]: value }))}
                />
              </Labelled>
            ))}
          </div>
          <div class="ask">
            <Choice
              label="From"
              value={shelf?.name ?? ''}
              options={[
                ...(shelves.length > 1 ? [['', 'Every file'] as const] : []),
                ...shelves.map(
                  ({ name, creatures }) => [name, `${name} (${counted(creatures.length, 'creature')})`] as const,
                ),
              ]}
              onChange={setFrom}
            />
            {shelf && <DeleteButton key={shelf.key} what={shelf.name} onDelete={() => discard(shelf.key)} />}
          </div>
          <FoundList entries={entries} edition={edition} onAdd={onAdd} />
          {entries.length === 0 && <p class="empty">No creature here has that name and level.</p>}
        </>
      )}
    </section>
  );
}
