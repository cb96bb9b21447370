import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StockEntry } from '../../packs/pack.js';
import { BASES } from '../../packs/packs.js';
import { without } from '../../scenario/data.js';
import { stockOfKind } from '../../study/suite/stock.js';
import { spoken } from '../edits/choices.js';
import { switchEdition } from '../edits/edition.js';
import { baseOf, stockEntryOf } from '../edits/layers.js';
import { inTurn, numberAt } from '../edits/paths.js';
import { addTroop, nameOfStock, sidesOf } from '../edits/troops.js';
import { BACKGROUND } from '../engine/page-worker.js';
import { problemsOf } from '../problems.js';
import { keepBestiary } from '../storage/bestiary.js';
import { Bestiary } from './bestiary.js';
import { Dialog, Lines } from './controls.js';
import type { Editor } from './editor.js';
import { type AddEntries, FoundList } from './found.js';
import { useAnswer } from './use-answer.js';

interface Props {
  readonly editor: Editor;
  readonly side: string;
  readonly partyLevel: number;
  onClose(): void;
}

const GROUPS: Readonly<Record<StockEntry['kind'], string>> = {
  hero: 'Heroes',
  monster: 'Monsters',
  mount: 'Beasts and mounts',
};

export function AddCreature({ editor, side, partyLevel, onClose }: Props): VNode {
  const { scenario, edit } = editor;
  const [text, setText] = useState('');
  const base = baseOf(scenario);
  const isParty = sidesOf(scenario)[0] === side;
  const [usual, ...others]: StockEntry['kind'][] = isParty ? ['hero', 'mount'] : ['monster', 'mount', 'hero'];
  const isPasted = text.trim() !== '';
  const { value: found, problems } = useAnswer(
    (signal) => (isPasted ? BACKGROUND.ask(signal, 'readPasted', text) : null),
    [text],
  );

  const addStock = (use: string): void => {
    const { ownLevel, topLevel } = stockEntryOf(base, use) as StockEntry;
    const inherited = numberAt(scenario, ['sides', side, 'level']) ?? numberAt(scenario, ['level']);
    const level = ownLevel ?? Math.min(topLevel, inherited ?? partyLevel);
    edit(addTroop(side, nameOfStock(use), level === inherited ? { use } : { use, level }));
    onClose();
  };
  const addEntries: AddEntries = (entries, edition) => {
    const pack = BASES.find((one) => one.name === edition);
    const { edit: change = inTurn(), changes = [] } = pack ? switchEdition(scenario, pack) : {};
    const additions = entries.map(({ key, creature }) => {
      const isForeign = creature.edition !== undefined && creature.edition !== (pack ?? base)?.name;
      const written = {
        ...without(creature, 'at'),
        ...(isParty && { hero: true }),
        ...(isForeign && { convert: true }),
      };
      return addTroop(side, key.replace(/[_.]/g, ' '), written);
    });
    edit(inTurn(change, ...additions));
    editor.say([...changes, ...entries.flatMap(({ name, notes }) => notes.map((note) => `${name}: ${note}`))]);
    onClose();
  };
  const addPasted: AddEntries = (entries, edition) => {
    addEntries(entries, edition);
    try {
      keepBestiary({ name: 'Pasted', creatures: [...entries] });
    } catch (error) {
      editor.say([`It is in the fight, but not in the bestiary. ${problemsOf(error)[0].cause}`]);
    }
  };

  const group = (kind: StockEntry['kind']): VNode | false =>
    !isPasted &&
    stockOfKind(base, kind).length > 0 && (
      <section key={kind} aria-label={GROUPS[kind]}>
        <h3>{GROUPS[kind]}</h3>
        <div class="chips">
          {stockOfKind(base, kind).map((use) => (
            <button key={use} type="button" onClick={() => addStock(use)}>
              {spoken(use)}
            </button>
          ))}
        </div>
      </section>
    );
  const cautions = [
    ...(found?.map ? ['That is a map. Open its file under Map, with Another map.'] : (found?.notes ?? [])),
    ...(problems?.map(({ cause }) => cause) ?? []),
  ];

  return (
    <Dialog title={`Add to ${side}`} onClose={onClose}>
      {group(usual)}
      {!isPasted && <Bestiary work={editor.work} edition={base?.name} onAdd={addEntries} />}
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
          <FoundList entries={found?.creatures ?? []} edition={base?.name} onAdd={addPasted} />
          <div class="caution">
            <Lines lines={cautions} />
          </div>
        </div>
      )}
      {others.map(group)}
    </Dialog>
  );
}
