import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { merged, valueAt } from '../../../scenario/data.js';
import type { AttackSpec } from '../../../scenario/schema/abilities.js';
import { attackSchema } from '../../../scenario/schema/abilities.js';
import { writeOut } from '../../edits/blocks.js';
import { spoken, wordsOf } from '../../edits/choices.js';
import { abilitiesIn, givenTo, KIT, type KitKey, rootOf, setAbility, setPart } from '../../edits/kit.js';
import { mapAt } from '../../edits/paths.js';
import { readData } from '../../file/read.js';
import { textOf } from '../../file/rewrite.js';
import { Choice, once } from '../controls.js';
import { Icon } from '../icon.js';
import { type Card, change, diceBox, feetBox, numberBox, type } from './card.js';
import { Catalogue } from './catalogue.js';
import { BareBox, LabelledBox } from './numbers.js';

const REACHES = { range: 'Range, ft', reach: 'Reach, ft', burst: 'Burst, ft', push: 'Push, ft' };
const DEFENCES = [
  ['ac', 'AC'],
  ['fort', 'Fort'],
  ['ref', 'Ref'],
  ['will', 'Will'],
] as const;

/** Its attacks, powers, traits and auras, each of which opens to be edited. */
export function Kit({ card }: { readonly card: Card }): VNode {
  const { editor, bearer, block } = card;
  const [opened, setOpened] = useState<string | null>(null);
  const [isAdding, setAdding] = useState(false);
  const written = mapAt(editor.scenario, rootOf(bearer));
  const whose = bearer.isMount ? 'Mount: ' : '';
  // What is typed is listed even while the engine refuses it, so that it can be mended.
  const parts = KIT.flatMap((key) =>
    Object.keys(block?.[key] ?? mapAt(written, [key]))
      .filter((name) => valueAt(written, [key, name]) !== null)
      .map((name) => ({ key, name, id: `${key}.${name}` })),
  );
  return (
    <div class="kit">
      <div class="part heads" aria-hidden="true">
        <span>Attacks and powers</span>
        <span>To hit</span>
        <span>Damage</span>
      </div>
      {parts.map(({ key, name, id }) => {
        const attack = key === 'attacks' ? block?.attacks[name] : undefined;
        return (
          <div key={id}>
            <div class="part">
              <button
                type="button"
                class="who"
                aria-label={`${whose}Edit ${name}`}
                aria-expanded={opened === id}
                onClick={() => setOpened(opened === id ? null : id)}
              >
                <span>
                  {spoken(name)} <Icon name="down" />
                </span>
              </button>
              <span>
                {attack?.bonus !== undefined && (
                  <BareBox label={`${whose}${name} to hit`} box={numberBox(card, [key, name, 'bonus'])} />
                )}
              </span>
              <span>
                {attack?.damage && (
                  <BareBox label={`${whose}${name} damage`} box={diceBox(card, [key, name, 'damage'])} />
                )}
              </span>
            </div>
            {opened === id && <Part card={card} kind={key} name={name} attack={attack} />}
          </div>
        );
      })}
      <div class="chips">
        {abilitiesIn(written).map((name) => (
          <button
            key={name}
            type="button"
            aria-label={`${whose}Take away ${name}`}
            onClick={once(() => change(card, setAbility(bearer, name, false)))}
          >
            {spoken(name)} <Icon name="close" />
          </button>
        ))}
        {block && (
          <button type="button" aria-label={`${whose}Add an attack or power`} onClick={() => setAdding(true)}>
            <Icon name="plus" /> Attack or power
          </button>
        )}
      </div>
      {isAdding && block && <Catalogue card={card} block={block} onClose={() => setAdding(false)} />}
    </div>
  );
}

interface PartProps {
  readonly card: Card;
  readonly kind: KitKey;
  readonly name: string;
  readonly attack: AttackSpec | undefined;
}

function Part({ card, kind, name, attack }: PartProps): VNode {
  const { editor, bearer, block } = card;
  const path = [kind, name];
  const given = givenTo(editor.scenario, bearer, block);
  const whole = merged(valueAt(given, path), mapAt(writeOut(bearer)(editor.scenario), [...rootOf(bearer), ...path]));
  const text = textOf(whole);
  const [typed, setTyped] = useState<{ readonly from: string; readonly text: string } | null>(null);
  const draft = typed?.from === text && typed.text !== text ? typed.text : null;
  const wanted = draft === null ? null : readData(draft);
  const set = (keys: Record<string, unknown>): undefined =>
    type(card, setPart(bearer, given, path, merged(whole, keys)));
  const use = String(whole.use ?? (whole.recharge ? 'recharge' : whole.uses ? 'encounter' : 'at_will'));
  return (
    <div class="part-editor">
      {attack && !attack.routine && (
        <div class="fields">
          {Object.entries(REACHES).map(([key, title]) => (
            <LabelledBox key={key} title={title} box={feetBox(card, [...path, key])} />
          ))}
          {attack.save_dc !== undefined && <LabelledBox title="Save DC" box={numberBox(card, [...path, 'save_dc'])} />}
          {!attack.automatic && (
            <Choice label="Against" value={attack.vs} options={DEFENCES} onChange={(vs) => set({ vs })} />
          )}
          {attack.slot === undefined && (
            <Choice
              label="How often"
              value={use}
              options={wordsOf(attackSchema.shape.use)}
              onChange={(next) =>
                set({
                  use: next,
                  recharge: next === 'recharge' ? 5 : null,
                  ...(!['encounter', 'daily'].includes(next) && { uses: null }),
                })
              }
            />
          )}
        </div>
      )}
      <textarea
        aria-label={`All of ${name}`}
        rows={Math.min(10, text.split('\n').length)}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={draft ?? text}
        onInput={({ currentTarget }) => setTyped({ from: text, text: currentTarget.value })}
      />
      {draft !== null && (
        <p class="caution">
          {wanted ? 'Not played until you apply it.' : 'Write one key to a line, as "damage: 2d6".'}
        </p>
      )}
      <div class="chips">
        {wanted && (
          <button
            type="button"
            class="primary"
            onClick={() => {
              type(card, setPart(bearer, given, path, wanted));
              setTyped(null);
            }}
          >
            Apply
          </button>
        )}
        <button type="button" onClick={once(() => change(card, setPart(bearer, given, path, undefined)))}>
          Remove {spoken(name).toLowerCase()}
        </button>
      </div>
    </div>
  );
}
