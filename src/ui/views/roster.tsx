import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Pack } from '../../packs/pack.js';
import { BASES } from '../../packs/packs.js';
import { valueAt } from '../../scenario/data.js';
import { spoken } from '../edits/choices.js';
import { switchEdition } from '../edits/edition.js';
import { baseOf, stockEntryOf } from '../edits/layers.js';
import { inTurn, numberAt, withOption } from '../edits/paths.js';
import { withRoom } from '../edits/placing.js';
import { setSideLevel, sidesOf, stockLevelOf, troopKey, troopsIn } from '../edits/troops.js';
import { AddCreature } from './add-creature.js';
import { Choice, StepperField } from './controls.js';
import type { Editor } from './editor.js';
import { Icon } from './icon.js';
import { PartyLine } from './parties.js';
import { GivingUp, Objective } from './set-piece.js';
import { Troop } from './troop.js';

export function Roster({ editor }: { readonly editor: Editor }): VNode {
  const { scenario, edit } = editor;
  const [opened, setOpened] = useState<string | null>(null);
  const [addingTo, setAddingTo] = useState<string | null>(null);
  const base = baseOf(scenario);
  const sides = sidesOf(scenario);
  const heroes = troopsIn(scenario, sides.slice(0, 1));
  const [hero] = heroes.filter(({ written }) => stockEntryOf(base, written.use));
  const partyLevel =
    (hero ? stockLevelOf(scenario, hero) : heroes[0] && editor.blocks[troopKey(heroes[0])]?.level) ??
    numberAt(scenario, ['sides', sides[0], 'level']) ??
    numberAt(scenario, ['level']) ??
    1;

  return (
    <>
      <div class="fields">
        <Choice
          label="Edition"
          value={base?.name ?? ''}
          options={BASES.map(({ name }) => [name, name])}
          onChange={(name) => changeEdition(editor, BASES.find((pack) => pack.name === name) as Pack)}
        />
        {base && (hero || heroes.length === 0) && (
          <StepperField
            label="Party level"
            value={partyLevel}
            min={1}
            max={Math.max(
              ...Object.values(base.stock ?? {}).map(({ kind, topLevel }) => (kind === 'hero' ? topLevel : 1)),
            )}
            onChange={(level) => edit(inTurn(setSideLevel(base, sides[0], level), withRoom))}
          />
        )}
      </div>
      {base && <p class="aside">{base.summary}.</p>}
      {sides.map((side, sideIndex) => (
        <section key={side} class="side" aria-label={spoken(side)}>
          <header>
            <h2>{spoken(side)}</h2>
            <button type="button" aria-label={`Add to ${side}`} onClick={() => setAddingTo(side)}>
              <Icon name="plus" /> Add
            </button>
          </header>
          {sideIndex === 0 ? <PartyLine editor={editor} /> : <StyleChoice editor={editor} side={side} />}
          <ul>
            {troopsIn(scenario, [side]).map((troop, index) => {
              // By position, so that a creature keeps its open card and the focus when it is renamed.
              const key = `${side}.${index}`;
              return (
                <Troop
                  key={key}
                  editor={editor}
                  troop={troop}
                  sideIndex={sideIndex}
                  isOpen={opened === key}
                  onOpen={(isOpen) => setOpened(isOpen ? key : null)}
                />
              );
            })}
          </ul>
          {troopsIn(scenario, [side]).length === 0 && <p class="empty">Nobody yet.</p>}
          {sideIndex === 0 && <Objective editor={editor} partyLevel={partyLevel} />}
          <GivingUp editor={editor} side={side} />
        </section>
      ))}
      {addingTo !== null && (
        <AddCreature editor={editor} side={addingTo} partyLevel={partyLevel} onClose={() => setAddingTo(null)} />
      )}
    </>
  );
}

function changeEdition({ scenario, edit, say }: Editor, base: Pack): void {
  const { edit: change, changes } = switchEdition(scenario, base);
  edit(change);
  say(changes);
}

const STYLES = [
  ['careless', 'Careless: they ignore danger and flanks'],
  ['steady', 'Steady: they fight sensibly'],
  ['ruthless', 'Ruthless: they finish off the fallen'],
] as const;

function StyleChoice({ editor: { scenario, edit }, side }: { readonly editor: Editor; readonly side: string }): VNode {
  const path = ['tactics', 'style'];
  return (
    <div class="mettle">
      <Choice
        label={sidesOf(scenario).length > 2 ? `How hard the ${side} play` : 'How hard they play'}
        value={String(valueAt(scenario, ['sides', side, ...path]) ?? 'steady')}
        options={STYLES}
        onChange={(style) =>
          edit((data) => withOption(data, ['sides', side], path, style === 'steady' ? undefined : style))
        }
      />
    </div>
  );
}
