import type { VNode } from 'preact';
import { SIZES } from '../../model/rulebook/bulk.js';
import { dice, MAX_MODIFIER } from '../../model/rulebook/setting.js';
import { RANKS } from '../../packs/pack.js';
import { capitalised } from '../../report/words.js';
import { own, valueAt } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import type { CreatureSpec } from '../../scenario/schema/creature.js';
import { faultInName } from '../../scenario/schema/values.js';
import { spoken } from '../edits/choices.js';
import { baseOf, stockEntryOf, stockNamed } from '../edits/layers.js';
import { mapAt, type Path } from '../edits/paths.js';
import { renameTroop, setLevel, setStat, setStock, stockLevelOf, type WrittenTroop } from '../edits/troops.js';
import { asWhole, Choice, Labelled, Stepper, TextField, TextInput } from './controls.js';
import type { Desk } from './desk.js';

interface Props {
  readonly desk: Desk;
  readonly troop: WrittenTroop;
  /** Missing while the engine refuses the creature. */
  readonly block: CreatureSpec | undefined;
  onRemove(): void;
}

/** Each is shown where the creature's edition gives it one. */
const NUMBERS = {
  hp: 'Hit points',
  ac: 'AC',
  thac0: 'THAC0',
  initiative: 'Initiative',
  fort: 'Fort',
  ref: 'Ref',
  will: 'Will',
};

/** A stock number is shown faint, and typing over it overrides it. */
export function StatCard({ desk: { scenario, edit }, troop, block, onRemove }: Props): VNode {
  const { written } = troop;
  const base = baseOf(scenario);
  const stock = stockEntryOf(base, written.use);
  const mounts = stockNamed(base, 'mount');
  const set = (path: Path, value: unknown): void => edit(setStat(troop, path, value));
  const field = (path: Path, usual: unknown, commit: (text: string) => string | undefined) => ({
    value: String(valueAt(written, path) ?? ''),
    placeholder: String(usual ?? ''),
    onCommit: (text: string) => (text === '' ? void set(path, undefined) : commit(text)),
  });
  const numberField = (path: Path, usual: unknown) => {
    const [min, max] = path[0] === 'hp' ? [1, LIMITS.hp] : [-MAX_MODIFIER, MAX_MODIFIER];
    return field(path, usual, (text) => asWhole(text, min, max, (value) => set(path, value)));
  };
  const diceField = (path: Path, usual: unknown) =>
    field(path, usual, (text) => dice.safeParse(text).error?.issues[0].message ?? void set(path, text));
  const rename = (name: string): string | undefined => {
    if (name === troop.name) return undefined;
    if (name in mapAt(scenario, ['sides', troop.side, 'creatures']) || name === '<<') return 'That name is taken.';
    const fault = faultInName(name);
    return fault ? `${capitalised(fault)}.` : void edit(renameTroop(troop, name));
  };

  return (
    <div class="stat-card">
      <div class="fields">
        <TextField label="Name" value={troop.name} onCommit={rename} />
        {stock && (
          <Labelled label="Level">
            <Stepper
              label="Level"
              value={stockLevelOf(scenario, troop) ?? block?.level ?? 1}
              min={1}
              max={stock.topLevel}
              onChange={(level) => edit(setLevel(troop, level))}
            />
          </Labelled>
        )}
        {base && stock && (
          <Choice
            label={stock.kind === 'hero' ? 'Class' : 'Kind'}
            value={String(written.use)}
            options={stockNamed(base, stock.kind)}
            onChange={(use) => edit(setStock(troop, base, base, use))}
          />
        )}
        {stock?.kind === 'monster' && (
          <Choice
            label="Rank"
            value={String(written.rank ?? 'standard')}
            options={RANKS}
            onChange={(rank) => set(['rank'], rank === 'standard' ? undefined : rank)}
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
            onChange={(use) => (use === '' ? set(['mount'], undefined) : set(['mount', 'use'], use))}
          />
        )}
      </div>
      <div class="fields narrow">
        {Object.entries(NUMBERS)
          .filter(([key]) => key === 'hp' || (own(block, key) ?? written[key]) !== undefined)
          .map(([key, label]) => (
            <TextField key={key} label={label} {...numberField([key], own(block, key))} />
          ))}
      </div>
      {block && Object.keys(block.attacks).length > 0 && (
        <table class="attacks">
          <thead>
            <tr>
              <th>Attack</th>
              <th>To hit</th>
              <th>Damage</th>
            </tr>
          </thead>
          <tbody>
            {Object.entries(block.attacks).map(([name, { bonus, damage }]) => (
              <tr key={name}>
                <td>{spoken(name)}</td>
                <td>
                  {bonus !== undefined && (
                    <TextInput label={`${name} to hit`} {...numberField(['attacks', name, 'bonus'], bonus)} />
                  )}
                </td>
                <td>
                  {damage && (
                    <TextInput label={`${name} damage`} {...diceField(['attacks', name, 'damage'], damage.text)} />
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {stock && <p class="aside">Faint numbers are stock. Type over them with your own.</p>}
      {block && block.unmodelled.length > 0 && <Unplayed abilities={block.unmodelled} />}
      <button type="button" onClick={onRemove}>
        Remove from the fight
      </button>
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
