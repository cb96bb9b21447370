import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capitalised } from '../../report/words.js';
import type { Data } from '../../scenario/data.js';
import { valueAt } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { isRuleOn, type LayeredRules } from '../../scenario/load/rule-layers.js';
import { tacticsSchema } from '../../scenario/schema/creature.js';
import { environment } from '../../scenario/schema/encounter.js';
import { frameShape } from '../../scenario/schema/scenario.js';
import type { Estimate } from '../../study/result.js';
import { RULES, spoken, wordsOf } from '../edits/choices.js';
import { setSurrounding } from '../edits/ground.js';
import type { Dial } from '../edits/house-rules.js';
import { layered, layersOf, setRule } from '../edits/layers.js';
import { groundsFor, offersFor, setGround } from '../edits/offers.js';
import type { Edit } from '../edits/paths.js';
import { mapAt, withOption, withValue } from '../edits/paths.js';
import { sidesOf } from '../edits/troops.js';
import { isSame } from '../file/read.js';
import { asWhole, Choice, Labelled, TextField, TextInput, Toggle } from './controls.js';
import type { Editor } from './editor.js';
import { Figure } from './verdict.js';

interface Props {
  readonly editor: Editor;
}

/** The risk from before the changes that have not been weighed against another yet. */
interface Comparison {
  readonly before: Estimate;
  readonly after: Data;
  readonly changes: number;
}

export function RulesView({ editor: plain }: Props): VNode {
  const { scenario, forecast } = plain;
  const [latest, compare] = useState<Comparison | null>(null);
  const comparison = latest && isSame(latest.after, scenario) ? latest : null;
  const isKnown = forecast.state === 'rough' || forecast.state === 'done';
  const risk = isKnown ? forecast.reading?.cell.metrics.any_death : undefined;
  const edit = (change: Edit): void =>
    plain.edit((data) => {
      const after = change(data);
      compare(
        risk
          ? { before: risk, after, changes: 1 }
          : comparison && { ...comparison, after, changes: comparison.changes + 1 },
      );
      return after;
    });
  const editor = { ...plain, edit };
  const offers = useMemo(() => offersFor(scenario), [scenario]);
  const rules = layered(layersOf(scenario));
  const set = (key: string, value: unknown): undefined => void edit((data) => withValue(data, [key], value));
  return (
    <>
      <p class="comparison" role="status" data-state={forecast.state}>
        <span>Someone dies</span>
        {comparison && (
          <span>
            {comparison.changes > 1 ? `Before ${comparison.changes} changes` : 'Before'}:{' '}
            <Figure estimate={comparison.before} />
          </span>
        )}
        <span>
          Now: <Figure estimate={risk} />
        </span>
      </p>
      <h2>House rules</h2>
      <div class="toggles">
        {offers.map(({ title, hint, isOn, toggle, dials }) => (
          <div key={title}>
            <Toggle
              label={title}
              hint={hint}
              isOn={isOn}
              isDisabled={toggle === null}
              onChange={() => toggle && edit(toggle)}
            />
            {dials.length > 0 && <Dials editor={editor} title={title} dials={dials} />}
          </div>
        ))}
      </div>
      <h2>Surroundings</h2>
      <Surroundings editor={editor} />
      <h2>How they fight</h2>
      {sidesOf(scenario).map((side) => (
        <SideTactics key={side} editor={editor} side={side} />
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
      {typeof rules !== 'string' && <EveryRule editor={editor} rules={rules} />}
    </>
  );
}

/** An emptied box goes back to the number that the rule comes with. */
function Dials({
  editor: { scenario, edit },
  title,
  dials,
}: Props & { readonly title: string; readonly dials: readonly Dial[] }): VNode {
  const turn = ({ set, usual }: Dial, text: string): string | undefined => {
    const rules = layered(layersOf(set(text || usual)(scenario)));
    return typeof rules === 'string' ? capitalised(rules.replace(/^[\w.]+: /, '')) : void edit(set(text || usual));
  };
  return (
    <div class="fields dials">
      {dials.map((dial, index) => (
        <Labelled key={index} label={dial.label}>
          <TextInput label={`${title}: ${dial.label}`} value={dial.value} onCommit={(text) => turn(dial, text)} />
        </Labelled>
      ))}
    </div>
  );
}

function Surroundings({ editor: { scenario, edit } }: Props): VNode {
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

function SideTactics({ editor: { scenario, edit }, side }: Props & { readonly side: string }): VNode {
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

function EveryRule({ editor: { edit }, rules }: Props & { readonly rules: LayeredRules }): VNode {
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
          onChange={(isOn) => edit(setRule(id, isOn))}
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
          {shown.length > 0 && (
            <p class="aside">Changed here: {shown.map(({ id }) => spoken(id.replace('.', ': '))).join('; ')}</p>
          )}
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
