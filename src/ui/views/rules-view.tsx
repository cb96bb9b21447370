import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { valueAt } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { isRuleOn, type LayeredRules } from '../../scenario/rule-layers.js';
import { tacticsSchema } from '../../scenario/schema/creature.js';
import { environment } from '../../scenario/schema/encounter.js';
import { frameShape } from '../../scenario/schema/scenario.js';
import { RULES, spoken, wordsOf } from '../edits/choices.js';
import { setSurrounding } from '../edits/ground.js';
import { layered, layersOf, setRule } from '../edits/layers.js';
import { groundsFor, HOUSE_LAYERS, offersFor, setGround } from '../edits/offers.js';
import { mapAt, withOption, withValue } from '../edits/paths.js';
import { sidesOf } from '../edits/troops.js';
import { asWhole, Choice, TextField, Toggle } from './controls.js';
import type { Desk } from './desk.js';

interface Props {
  readonly desk: Desk;
}

export function RulesView({ desk }: Props): VNode {
  const { scenario, forecast, edit } = desk;
  const offers = useMemo(() => offersFor(scenario), [scenario]);
  const rules = layered(layersOf(scenario));
  const set = (key: string, value: unknown): undefined => void edit((data) => withValue(data, [key], value));
  return (
    <>
      <h2>House rules</h2>
      <div class="toggles">
        {offers.map(({ title, hint, isOn, toggle }) => (
          <Toggle
            key={title}
            label={title}
            hint={hint}
            isOn={isOn}
            isDisabled={toggle === null}
            onChange={() => toggle && edit(toggle)}
          />
        ))}
      </div>
      <h2>Surroundings</h2>
      <Surroundings desk={desk} />
      <h2>How they fight</h2>
      {sidesOf(scenario).map((side) => (
        <Conduct key={side} desk={desk} side={side} />
      ))}
      <h2>Dice</h2>
      <div class="fields">
        <TextField
          label="Fights to play"
          isNumeric
          value={String(scenario.runs ?? '')}
          placeholder={String(forecast.stage?.runs ?? '')}
          onCommit={(text) =>
            text === '' ? set('runs', undefined) : asWhole(text, 1, LIMITS.runs, (runs) => set('runs', runs))
          }
        />
        <TextField
          label="Seed"
          value={String(scenario.seed ?? '')}
          placeholder={forecast.stage?.seed}
          onCommit={(text) =>
            frameShape.seed.safeParse(text).error?.issues[0].message ?? set('seed', text || undefined)
          }
        />
      </div>
      {typeof rules !== 'string' && <EveryRule desk={desk} rules={rules} />}
    </>
  );
}

function Surroundings({ desk: { scenario, edit } }: Props): VNode {
  const written = mapAt(scenario, ['environment']);
  const [usualLight, ...lights] = wordsOf(environment.shape.light);
  const flag = (key: string, hint: string): VNode => (
    <Toggle
      label={spoken(key)}
      hint={hint}
      isOn={written[key] === true}
      onChange={(isOn) => edit(setSurrounding(key, isOn || undefined))}
    />
  );
  return (
    <>
      <div class="fields">
        <Choice
          label="Light"
          value={String(written.light ?? usualLight)}
          options={[usualLight, ...lights]}
          onChange={(light) => edit(setSurrounding('light', light === usualLight ? undefined : light))}
        />
        <Choice
          label="Ground"
          value={String(written.ground ?? '')}
          options={[['', 'Firm'], ...groundsFor(scenario)]}
          onChange={(ground) => edit(setGround(ground || undefined))}
        />
      </div>
      <div class="toggles">
        {flag('underwater', 'Everyone swims, and must breathe.')}
        {flag('indoors', 'A small room hampers a mount.')}
      </div>
    </>
  );
}

const TACTICS = { style: 'Style', target: 'Target', help: 'Help for the fallen' } as const;

function Conduct({ desk: { scenario, edit }, side }: Props & { readonly side: string }): VNode {
  const root = ['sides', side];
  const set = (path: readonly string[], value: unknown): void => edit((data) => withOption(data, root, path, value));
  return (
    <fieldset>
      <legend>{spoken(side)}</legend>
      <div class="fields">
        {Object.entries(TACTICS).map(([key, label]) => (
          <Choice
            key={key}
            label={label}
            value={String(valueAt(scenario, [...root, 'tactics', key]) ?? '')}
            options={[['', 'As usual'], ...wordsOf(tacticsSchema.shape[key as keyof typeof TACTICS])]}
            onChange={(word) => set(['tactics', key], word || undefined)}
          />
        ))}
        <Toggle
          label="Surprised"
          isOn={valueAt(scenario, [...root, 'surprised']) === true}
          onChange={(isOn) => set(['surprised'], isOn || undefined)}
        />
      </div>
    </fieldset>
  );
}

function EveryRule({ desk: { edit }, rules }: Props & { readonly rules: LayeredRules }): VNode {
  const [wanted, setWanted] = useState('');
  const isChanged = (id: string): boolean => rules.changes.some(({ setting }) => setting.startsWith(`${id}.`));
  const shown = RULES.filter(({ id, summary }) =>
    wanted.trim() === '' ? isChanged(id) : `${id} ${summary}`.toLowerCase().includes(wanted.trim().toLowerCase()),
  );
  const toggles = (entries: typeof RULES): VNode => (
    <div class="toggles">
      {entries.map(({ id, summary }) => (
        <Toggle
          key={id}
          label={spoken(id.replace('.', ': '))}
          hint={summary}
          isOn={isRuleOn(rules.settings, id)}
          onChange={(isOn) => edit(setRule(id, isOn, HOUSE_LAYERS))}
        />
      ))}
    </div>
  );
  return (
    <>
      <h2>Single rules</h2>
      <input
        type="search"
        aria-label="Find a rule"
        placeholder="Find a rule, such as flanking"
        onInput={({ currentTarget }) => setWanted(currentTarget.value)}
      />
      {wanted.trim() === '' ? (
        <>
          {shown.length > 0 && <p class="aside">Changed here: {shown.map(({ id }) => id).join(', ')}</p>}
          <details>
            <summary>All {RULES.length} rules</summary>
            {toggles(RULES)}
          </details>
        </>
      ) : shown.length > 0 ? (
        toggles(shown)
      ) : (
        <p class="empty">No rule mentions that.</p>
      )}
    </>
  );
}
