import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../report/words.js';
import type { Beast } from '../keeping/bestiary.js';
import { Icon } from './icon.js';
import { Unplayed } from './stat-card.js';

/** With an edition, the fight is switched to it. A creature of any other than the fight's is converted. */
export type AddBeasts = (beasts: readonly Beast[], switchTo?: string) => void;

interface Props {
  readonly beasts: readonly Beast[];
  readonly edition: string | undefined;
  readonly onAdd: AddBeasts;
}

const MOST_SHOWN = 40;
/** So few that they may be one party, or one gang. */
const MOST_AT_ONCE = 10;

export function FoundList({ beasts, edition, onAdd }: Props): VNode {
  const [opened, setOpened] = useState<Beast | null>(null);
  const [only] = beasts.length === 1 ? beasts : [];
  return (
    <>
      {beasts.length > 1 && beasts.length <= MOST_AT_ONCE && (
        <Adders beasts={beasts} what={`all ${beasts.length}`} edition={edition} onAdd={onAdd} />
      )}
      <div class="founds">
        {beasts.slice(0, MOST_SHOWN).map((beast, index) => {
          const { name, creature, played } = beast;
          const unplayed = [creature.unmodelled ?? []].flat().map(String);
          const isOpen = beast === (only ?? opened);
          const numbers = [
            creature.edition,
            creature.level && `level ${creature.level}`,
            creature.hp && `${creature.hp} hp`,
            creature.ac !== undefined && `AC ${creature.ac}`,
            unplayed.length > 0 && `${unplayed.length} not played`,
          ];
          return (
            <article key={index} class="found">
              <button type="button" class="who" aria-expanded={isOpen} onClick={() => setOpened(isOpen ? null : beast)}>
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
                  <Adders beasts={[beast]} what={name} edition={edition} onAdd={onAdd} />
                </>
              )}
            </article>
          );
        })}
      </div>
      {beasts.length > MOST_SHOWN && (
        <p class="aside">{counted(beasts.length - MOST_SHOWN, 'more is', 'more are')} not shown.</p>
      )}
    </>
  );
}

function Adders({ beasts, what, edition, onAdd }: Props & { readonly what: string }): VNode {
  const foreign = beasts.map(({ creature }) => creature.edition).find((one) => one !== undefined && one !== edition);
  const whom = beasts.length > 1 ? ` ${what}` : '';
  return (
    <div class="chips">
      <button
        type="button"
        class="primary"
        onClick={() => onAdd(beasts, foreign === undefined ? undefined : String(foreign))}
      >
        {foreign === undefined ? `Add ${what}` : `Switch to ${foreign} and add${whom}`}
      </button>
      {foreign !== undefined && (
        <button type="button" onClick={() => onAdd(beasts)}>
          Convert to {edition} and add{whom}
        </button>
      )}
    </div>
  );
}
