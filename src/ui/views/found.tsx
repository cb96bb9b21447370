import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../report/words.js';
import type { BestiaryEntry } from '../storage/bestiary.js';
import { Unplayed } from './card/stat-card.js';
import { Icon } from './icon.js';

/** With an edition, the fight is switched to it. A creature of any other than the fight's is converted. */
export type AddEntries = (entries: readonly BestiaryEntry[], switchTo?: string) => void;

interface Props {
  readonly entries: readonly BestiaryEntry[];
  readonly edition: string | undefined;
  readonly onAdd: AddEntries;
}

const MOST_SHOWN = 40;
/** So few that they may be one party, or one gang. */
const MOST_AT_ONCE = 10;

export function FoundList({ entries, edition, onAdd }: Props): VNode {
  const [opened, setOpened] = useState<BestiaryEntry | null>(null);
  const [only] = entries.length === 1 ? entries : [];
  return (
    <>
      {entries.length > 1 && entries.length <= MOST_AT_ONCE && (
        <Adders entries={entries} what={`all ${entries.length}`} edition={edition} onAdd={onAdd} />
      )}
      <div class="founds">
        {entries.slice(0, MOST_SHOWN).map((entry, index) => {
          const { name, creature, played } = entry;
          const unplayed = [creature.unmodelled ?? []].flat().map(String);
          const isOpen = entry === (only ?? opened);
          const numbers = [
            creature.edition,
            creature.level && `level ${creature.level}`,
            creature.hp && `${creature.hp} hp`,
            creature.ac !== undefined && `AC ${creature.ac}`,
            unplayed.length > 0 && `${unplayed.length} not played`,
          ];
          return (
            <article key={index} class="found">
              <button type="button" class="who" aria-expanded={isOpen} onClick={() => setOpened(isOpen ? null : entry)}>
                <span>
                  <b>
                    {name} <Icon name="down" />
                  </b>
                  <small>{numbers.filter(Boolean).join(' · ')}</small>
                </span>
              </button>
              {isOpen && (
                <>
                  {played.length > 0 && (
                    <p>
                      <b>Played:</b> {played.join(', ')}
                    </p>
                  )}
                  {unplayed.length > 0 && <Unplayed abilities={unplayed} />}
                  <Adders entries={[entry]} what={name} edition={edition} onAdd={onAdd} />
                </>
              )}
            </article>
          );
        })}
      </div>
      {entries.length > MOST_SHOWN && (
        <p class="aside">{counted(entries.length - MOST_SHOWN, 'more is', 'more are')} not shown.</p>
      )}
    </>
  );
}

function Adders({ entries, what, edition, onAdd }: Props & { readonly what: string }): VNode {
  const foreign = entries.map(({ creature }) => creature.edition).find((one) => one !== undefined && one !== edition);
  const whom = entries.length > 1 ? ` ${what}` : '';
  return (
    <div class="chips">
      <button
        type="button"
        class="primary"
        onClick={() => onAdd(entries, foreign === undefined ? undefined : String(foreign))}
      >
        {foreign === undefined ? `Add ${what}` : `Switch to ${foreign} and add${whom}`}
      </button>
      {foreign !== undefined && (
        <button type="button" onClick={() => onAdd(entries)}>
          Convert to {edition} and add{whom}
        </button>
      )}
    </div>
  );
}
