import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportedCreature } from '../../import/import.js';
import type { StockEntry } from '../../packs/pack.js';
import { counted } from '../../report/words.js';
import { type Data, without } from '../../scenario/data.js';
import { spoken } from '../edits/choices.js';
import { switchEdition } from '../edits/edition.js';
import { BASES, baseOf, stockEntryOf, stockNamed } from '../edits/layers.js';
import { numberAt } from '../edits/paths.js';
import { addTroop, nameOfStock, sidesOf } from '../edits/troops.js';
import { CHRONICLER } from '../engine/hand.js';
import { Dialog } from './controls.js';
import type { Desk } from './desk.js';
import { Unplayed } from './stat-card.js';
import { useAnswer } from './use-answer.js';

interface Props {
  readonly desk: Desk;
  readonly side: string;
  readonly partyLevel: number;
  onClose(): void;
}

const GROUPS: Readonly<Record<StockEntry['kind'], string>> = {
  hero: 'Heroes',
  monster: 'Monsters',
  mount: 'Beasts and mounts',
};
const MOST_SHOWN = 40;

export function AddCreature({ desk, side, partyLevel, onClose }: Props): VNode {
  const { scenario, edit } = desk;
  const [text, setText] = useState('');
  const base = baseOf(scenario);
  const isParty = sidesOf(scenario)[0] === side;
  const [usual, ...others]: StockEntry['kind'][] = isParty ? ['hero', 'mount'] : ['monster', 'mount', 'hero'];
  const isPasted = text.trim() !== '';
  const { value: found, problems } = useAnswer(
    (signal) => (isPasted ? CHRONICLER.ask(signal, 'readPasted', text) : null),
    [text],
  );

  const addStock = (use: string): void => {
    const { ownLevel, topLevel } = stockEntryOf(base, use) as StockEntry;
    const inherited = numberAt(scenario, ['sides', side, 'level']) ?? numberAt(scenario, ['level']);
    const level = ownLevel ?? Math.min(topLevel, inherited ?? partyLevel);
    edit(addTroop(side, nameOfStock(use), level === inherited ? { use } : { use, level }));
    onClose();
  };
  const addPasted = (name: string, creature: Data, edition?: string): void => {
    const pack = BASES.find((one) => one.name === edition);
    const { edit: change, changes = [] } = pack ? switchEdition(scenario, pack) : {};
    const written = { ...without(creature, 'at'), ...(isParty && { hero: true }) };
    edit((data) => addTroop(side, name, written)(change ? change(data) : data));
    if (changes.length > 0) desk.say(changes.join(' '));
    onClose();
  };

  const group = (kind: StockEntry['kind']): VNode | false =>
    !isPasted &&
    stockNamed(base, kind).length > 0 && (
      <section key={kind} aria-label={GROUPS[kind]}>
        <h3>{GROUPS[kind]}</h3>
        <div class="chips">
          {stockNamed(base, kind).map((use) => (
            <button key={use} type="button" onClick={() => addStock(use)}>
              {spoken(use)}
            </button>
          ))}
        </div>
      </section>
    );

  return (
    <Dialog title={`Add to ${side}`} onClose={onClose}>
      {group(usual)}
      <h3>{isPasted ? 'Your stat block' : 'Or paste a stat block'}</h3>
      <textarea
        aria-label="Stat block"
        rows={isPasted ? 6 : 3}
        spellcheck={false}
        placeholder="A 3.5e or 4e stat block, copied from a book or a web page"
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {isPasted && (
        <div aria-live="polite">
          {found?.creatures.slice(0, MOST_SHOWN).map((one) => (
            <Found key={one.key} found={one} edition={base?.name} onAdd={addPasted} />
          ))}
          {found && found.creatures.length > MOST_SHOWN && (
            <p class="aside">
              {counted(found.creatures.length - MOST_SHOWN, 'more is', 'more are')} not shown. Paste fewer at once.
            </p>
          )}
          {[
            ...(found?.skipped.map(({ name, reason }) => `${name}: ${reason}`) ?? []),
            ...(found?.map ? ['That is a map. Open its file under Map, with Another map.'] : (found?.notes ?? [])),
            ...(problems?.map(({ cause }) => cause) ?? []),
          ]
            .slice(0, MOST_SHOWN)
            .map((words) => (
              <p key={words} class="caution">
                {words}
              </p>
            ))}
        </div>
      )}
      {others.map(group)}
    </Dialog>
  );
}

interface FoundProps {
  readonly found: ImportedCreature;
  readonly edition: string | undefined;
  onAdd(name: string, creature: Data, switchTo?: string): void;
}

function Found({ found: { name, key, creature, abilities }, edition, onAdd }: FoundProps): VNode {
  const plain = key.replaceAll('_', ' ');
  const native = typeof creature.edition === 'string' ? creature.edition : edition;
  const played = abilities.filter((one) => one.played !== 'unmodelled');
  const unplayed = [creature.unmodelled ?? []].flat().map(String);
  const numbers = [native, creature.level && `level ${creature.level}`, `${creature.hp} hp`, `AC ${creature.ac}`];
  return (
    <article class="found">
      <h4>
        {name} <small>{numbers.filter(Boolean).join(' · ')}</small>
      </h4>
      {played.length > 0 && (
        <p>
          <b>Played:</b> {played.map((one) => one.name + (one.played === 'in_part' ? ' (in part)' : '')).join(', ')}
        </p>
      )}
      {unplayed.length > 0 && <Unplayed abilities={unplayed} />}
      <div class="chips">
        <button
          type="button"
          class="primary"
          onClick={() => onAdd(plain, creature, native === edition ? undefined : native)}
        >
          {native === edition ? `Add ${name}` : `Switch to ${native} and add`}
        </button>
        {native !== edition && (
          <button type="button" onClick={() => onAdd(plain, { ...creature, convert: true })}>
            Convert to {edition} and add
          </button>
        )}
      </div>
    </article>
  );
}
