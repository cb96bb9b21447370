import type { VNode } from 'preact';
import { SIZES } from '../../../engine/rulebook/bulk.js';
import { RANKS } from '../../../packs/pack.js';
import { capitalised } from '../../../report/words.js';
import { isMap, own } from '../../../scenario/data.js';
import { topLevelOf } from '../../../scenario/rescale/yardstick.js';
import type { CreatureSpec } from '../../../scenario/schema/creature.js';
import { faultInName } from '../../../scenario/schema/values.js';
import { stockOfKind } from '../../../study/suite/stock.js';
import { baseOf, stockEntryOf } from '../../edits/layers.js';
import { mapAt, type Path } from '../../edits/paths.js';
import {
  renameTroop,
  setMount,
  setRank,
  setStat,
  setStock,
  shiftLevel,
  sidesOf,
  stockLevelOf,
  type WrittenTroop,
} from '../../edits/troops.js';
import { Choice, once, StepperField, TextField } from '../controls.js';
import type { Editor } from '../editor.js';
import { Arrival } from '../set-piece.js';
import { change } from './card.js';
import { Kit } from './kit.js';
import { Measure } from './measure.js';
import { Numbers } from './numbers.js';

interface Props {
  readonly editor: Editor;
  readonly troop: WrittenTroop;
  /** Missing while the engine refuses the creature. */
  readonly block: CreatureSpec | undefined;
  onRemove(): void;
}

/** A stock number is shown faint, and typing over it overrides it. */
export function StatCard({ editor, troop, block, onRemove }: Props): VNode {
  const { scenario, edit } = editor;
  const { written, side, name } = troop;
  const card = { editor, bearer: { side, name }, block };
  const mountCard = { editor, bearer: { side, name, isMount: true }, block: block?.mount };
  const base = baseOf(scenario);
  const stock = stockEntryOf(base, written.use);
  const mounts = stockOfKind(base, 'mount');
  const set = (path: Path, value: unknown): void => change(card, setStat(troop, path, value));
  const level = stockLevelOf(scenario, troop) ?? block?.level;
  // A typed hero cannot be rescaled.
  const topLevel = stock?.topLevel ?? (base && !block?.hero ? topLevelOf(base) : undefined);
  const rename = (wanted: string): string | undefined => {
    if (wanted === name) return undefined;
    if (wanted in mapAt(scenario, ['sides', side, 'creatures']) || wanted === '<<') return 'That name is taken.';
    const fault = faultInName(wanted);
    return fault ? `${capitalised(fault)}.` : void edit(renameTroop(troop, wanted));
  };

  return (
    <div class="stat-card">
      <div class="fields">
        <TextField label="Name" value={troop.name} onCommit={rename} />
        {level !== undefined && topLevel !== undefined && (
          <StepperField
            label="Level"
            value={level}
            min={1}
            max={topLevel}
            onChange={(next) => change(card, shiftLevel(troop, next - level))}
          />
        )}
        {base && stock && (
          <Choice
            label={stock.kind === 'hero' ? 'Class' : 'Kind'}
            value={String(written.use)}
            options={stockOfKind(base, stock.kind)}
            onChange={(use) => change(card, setStock(troop, base, base, use))}
          />
        )}
        {stock?.kind === 'monster' && (
          <Choice
            label="Rank"
            value={String(written.rank ?? 'standard')}
            options={RANKS}
            onChange={(rank) => change(card, setRank(troop, rank))}
          />
        )}
        <Choice
          label="Size"
          value={String(written.size ?? block?.size ?? 'medium')}
          options={SIZES}
          onChange={(size) => set(['size'], size)}
        />
        {mounts.length > 0 && (
          <Choice
            label="Mount"
            value={written.mount ? String(own(written.mount, 'use') ?? 'its own') : ''}
            options={[['', 'On foot'], ...mounts]}
            onChange={(use) => change(card, setMount(troop, use || undefined))}
          />
        )}
      </div>
      {block && !block.hero && side !== sidesOf(scenario)[0] && <Measure editor={editor} id={{ side, name }} />}
      <Arrival editor={editor} troop={troop} />
      <Numbers card={card} />
      <Kit card={card} />
      {isMap(written.mount) && (
        <details>
          <summary>The mount's numbers</summary>
          <Numbers card={mountCard} />
          <Kit card={mountCard} />
        </details>
      )}
      {stock && <p class="aside">Faint numbers are stock. Type over them with your own.</p>}
      {block && block.unmodelled.length > 0 && <Unplayed abilities={block.unmodelled} />}
      <div class="chips">
        {written.at !== undefined && (
          <button type="button" onClick={once(() => set(['at'], undefined))}>
            Back to the start squares
          </button>
        )}
        <button type="button" onClick={once(onRemove)}>
          Remove from the fight
        </button>
      </div>
    </div>
  );
}

export function Unplayed({ abilities }: { readonly abilities: readonly string[] }): VNode {
  return (
    <div class="unplayed">
      <b class="caution">Not played</b>
      <ul>
        {abilities.map((ability) => (
          <li key={ability}>{ability}</li>
        ))}
      </ul>
    </div>
  );
}
