import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { StatBlock } from '../../../scenario/schema/creature.js';
import { catalogueFor } from '../../edits/kit.js';
import { layered, layersOf } from '../../edits/layers.js';
import { Dialog } from '../controls.js';
import { type Card, type } from './card.js';

interface Props {
  readonly card: Card;
  readonly block: StatBlock;
  onClose(): void;
}

export function Catalogue({ card, block, onClose }: Props): VNode {
  const [wanted, setWanted] = useState('');
  const rules = layered(layersOf(card.editor.scenario));
  const listings = useMemo(
    () => (typeof rules === 'string' ? [] : catalogueFor(rules, card.bearer, block)),
    [rules, block],
  );
  const words = wanted.toLowerCase().split(/\s+/);
  const shown = listings.filter(({ title, hint }) =>
    words.every((word) => `${title} ${hint}`.toLowerCase().includes(word)),
  );
  return (
    <Dialog title="Add an attack or power" onClose={onClose}>
      <input
        type="search"
        aria-label="Find an attack or power"
        placeholder="Find by name or class"
        onInput={({ currentTarget }) => setWanted(currentTarget.value)}
      />
      <ul class="kept">
        {shown.map(({ title, hint, add }) => (
          <li key={title + hint}>
            <button
              type="button"
              class="who"
              onClick={() => {
                type(card, add);
                onClose();
              }}
            >
              <span>
                <b>{title}</b>
                <small>{hint}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {shown.length === 0 && <p class="empty">Nothing has that name.</p>}
    </Dialog>
  );
}
