import type { VNode } from 'preact';
import { type Data, valueAt } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { CUES } from '../../scenario/schema/creature.js';
import { side as sideSchema } from '../../scenario/schema/encounter.js';
import { spoken, wordsOf } from '../edits/choices.js';
import { captiveOf, objectiveOf } from '../edits/objective.js';
import { inTurn, mapAt, numberAt } from '../edits/paths.js';
import { addCaptive, freeLetter, setGivingUp, setObjective, targetsOf, WAYS_OUT } from '../edits/set-piece.js';
import { removeTroop, setStat, sidesOf, troopKey, troopsIn, type WrittenTroop } from '../edits/troops.js';
import { cueWords } from '../wording.js';
import { Choice, type Option, once, StepperField } from './controls.js';
import type { Editor } from './editor.js';

const USUAL_ROUNDS = { toSurvive: 5, toArrive: 2 };

function Rounds({ label, value, onChange }: { label: string; value: number; onChange(value: number): void }): VNode {
  return <StepperField label={label} value={value} min={1} max={LIMITS.scriptedRounds} onChange={onChange} />;
}

export function Arrival({ editor, troop }: { readonly editor: Editor; readonly troop: WrittenTroop }): VNode {
  const { scenario, edit } = editor;
  const round = numberAt(troop.written, ['arrives']);
  const value = round === undefined ? String(troop.written.arrives ?? '') : 'round';
  const hasDoor = Object.keys(mapAt(scenario, ['map', 'doors'])).length > 0;
  const cues = CUES.filter((cue) => cue !== 'door_opened' || hasDoor || cue === value);
  const set = (arrives: unknown): void => edit(setStat(troop, ['arrives'], arrives));
  return (
    <div class="script">
      <Choice
        label="Arrives"
        value={value}
        options={[
          ['', 'There from the start'],
          ['round', 'In a later round'],
          ...cues.map((cue): Option => [cue, spoken(cueWords(cue, 'its side'))]),
        ]}
        onChange={(next) => set(next === 'round' ? USUAL_ROUNDS.toArrive : next || undefined)}
      />
      {round !== undefined && <Rounds label="Round" value={round} onChange={set} />}
    </div>
  );
}

const GOALS = {
  '': 'Beat every foe',
  survive: 'Hold out',
  kill: 'Kill one foe',
  protect: 'Protect someone',
  reach: 'Reach a place',
};

export function Objective({ editor, partyLevel }: { readonly editor: Editor; readonly partyLevel: number }): VNode {
  const { scenario, edit, blocks } = editor;
  const objective = objectiveOf(scenario);
  const [goal = ''] = Object.keys(objective);
  const captive = captiveOf(scenario);
  const set = (next: Data | undefined): void => {
    // Left behind, a captive who cannot fight would pass for one of the party.
    const id = { side: sidesOf(scenario)[0], name: captive ?? '' };
    const block = captive === undefined ? undefined : blocks[troopKey(id)];
    const isIdle = block !== undefined && Object.keys({ ...block.attacks, ...block.powers }).length === 0;
    edit(isIdle ? inTurn(removeTroop(id), setObjective(next)) : setObjective(next));
    if (isIdle) editor.say([`With no need of protection, ${captive} is out of the fight. Undo brings them back.`]);
  };
  const hpOf = (name: string): number =>
    Math.max(...troopsIn(scenario).map((troop) => (troop.name === name && blocks[troopKey(troop)]?.hp) || 0));
  const frailestFirst = (whom: 'kill' | 'protect'): string[] =>
    targetsOf(scenario, whom).sort((one, other) => hpOf(one) - hpOf(other));
  // A goal with nobody to name is not offered.
  const openings: Readonly<Record<string, unknown>> = {
    survive: USUAL_ROUNDS.toSurvive,
    kill: frailestFirst('kill').at(-1),
    protect: frailestFirst('protect')[0],
    reach: freeLetter(scenario),
  };
  return (
    <>
      <div class="script">
        <Choice
          label="Objective"
          value={goal}
          options={Object.entries(GOALS).filter(([one]) => one === '' || one === goal || openings[one] !== undefined)}
          onChange={(next) => set(next === '' ? undefined : { [next]: openings[next] })}
        />
        {goal === 'survive' && (
          <Rounds
            label="Rounds to hold out"
            value={numberAt(objective, [goal]) ?? 1}
            onChange={(survive) => set({ survive })}
          />
        )}
        {(goal === 'kill' || goal === 'protect') && (
          <Choice
            label={`Whom to ${goal}`}
            value={String(objective[goal])}
            options={targetsOf(scenario, goal)}
            onChange={(name) => set({ [goal]: name })}
          />
        )}
      </div>
      {goal === 'protect' && captive === undefined && (
        <p class="script">
          <button type="button" onClick={once(() => edit(addCaptive(partyLevel)))}>
            Add a captive
          </button>
        </p>
      )}
      {goal === 'reach' && <p class="aside">They win when all who are up stand on squares painted with Goal.</p>}
    </>
  );
}

export function GivingUp({
  editor: { scenario, edit },
  side,
}: {
  readonly editor: Editor;
  readonly side: string;
}): VNode {
  const [value = ''] = WAYS_OUT.flatMap((way) => {
    const cue = valueAt(scenario, ['sides', side, way]);
    return cue == null ? [] : [`${way} ${cue}`];
  });
  const ways = WAYS_OUT.flatMap((way) =>
    wordsOf(sideSchema.shape[way]).map(
      (cue): Option => [`${way} ${cue}`, `${way === 'flees' ? 'Flee' : 'Surrender'} ${cueWords(cue, 'them')}`],
    ),
  );
  return (
    <div class="script">
      <Choice
        label={`When the ${side} give up`}
        value={value}
        options={[['', 'Never: they fight to the end'], ...ways]}
        onChange={(next) => {
          const [way, cue] = next.split(' ');
          edit(setGivingUp(side, way, cue));
        }}
      />
    </div>
  );
}
