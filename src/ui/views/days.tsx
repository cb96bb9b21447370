import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { fixed } from '../../report/numbers.js';
import { counted } from '../../report/words.js';
import { type Problem, refuse } from '../../scenario/problem.js';
import { type Chained, chain, DAY_RUNS, RESTS } from '../edits/day.js';
import { playDay } from '../engine/play-day.js';
import type { DayReading } from '../engine/trials.js';
import { download } from '../file/download.js';
import { FILE_NAME, fileNameOf, readData } from '../file/read.js';
import { textOf } from '../file/rewrite.js';
import { problemsOf } from '../problems.js';
import { type KeptDay, keepDay, keptDays } from '../storage/days.js';
import { allKept, discard, type Kept, NO_ROOM, newKey } from '../storage/store.js';
import { useStored } from '../storage/use-stored.js';
import { inPlainWords } from '../wording.js';
import { Choice, DeleteButton, Dialog, Lines, once, TextField } from './controls.js';
import { Icon } from './icon.js';
import { nameOf } from './library.js';
import { Figure } from './verdict.js';

const REST_WORDS = { none: 'No rest', short: 'A short rest', extended: "A night's rest" };
const GONE = 'A deleted encounter';

export function Days({ onClose }: { onClose(): void }): VNode {
  const days = useStored(keptDays);
  const encounters = useMemo(
    () =>
      allKept()
        .map((one) => ({ ...one, name: nameOf(one.text) }))
        .reverse(),
    [],
  );
  const [key, setKey] = useState(() => days[0]?.key ?? newKey('day'));
  const [isKept, setKept] = useState(true);
  const day = days.find((one) => one.key === key) ?? { key, name: `Day ${days.length + 1}`, legs: [] };
  const change = (changes: Partial<KeptDay>): undefined => void setKept(keepDay({ ...day, ...changes }));
  const { legs } = day;
  return (
    <Dialog title="A day of encounters" onClose={onClose}>
      <p class="aside">One party goes through them in order, and carries its wounds and spent powers with it.</p>
      <div class="fields">
        {days.length > 0 && (
          <Choice
            label="Day"
            value={days.includes(day) ? key : ''}
            options={[...days.map((one) => [one.key, one.name] as const), ['', 'A new day']]}
            onChange={(chosen) => setKey(chosen || newKey('day'))}
          />
        )}
        <TextField label="Name of the day" value={day.name} onCommit={(name) => change({ name: name || day.name })} />
      </div>
      <ol class="kept legs">
        {legs.map(({ encounter, rest }, index) => {
          const name = encounters.find((one) => one.key === encounter)?.name ?? GONE;
          const setRest = (word: string): void =>
            change({ legs: legs.with(index, { encounter, rest: RESTS.find((one) => one === word) ?? rest }) });
          return (
            <li key={index}>
              <b class="who">
                {index + 1}. {name}
              </b>
              {index > 0 && (
                <>
                  <Choice
                    label={`Before fight ${index + 1}`}
                    value={rest}
                    options={RESTS.map((word) => [word, REST_WORDS[word]])}
                    onChange={setRest}
                  />
                  <button
                    type="button"
                    class="quiet earlier"
                    aria-label={`Play fight ${index + 1} earlier`}
                    onClick={() => change({ legs: legs.toSpliced(index - 1, 2, legs[index], legs[index - 1]) })}
                  >
                    <Icon name="down" />
                  </button>
                </>
              )}
              <button
                type="button"
                class="quiet"
                aria-label={`Leave out fight ${index + 1}`}
                onClick={once(() => change({ legs: legs.toSpliced(index, 1) }))}
              >
                <Icon name="close" />
              </button>
            </li>
          );
        })}
      </ol>
      <h3>Add a fight</h3>
      <div class="chips">
        {encounters.map((one) => (
          <button
            key={one.key}
            type="button"
            onClick={once(() => change({ legs: [...legs, { encounter: one.key, rest: 'short' }] }))}
          >
            <Icon name="plus" /> {one.name}
          </button>
        ))}
        {encounters.length === 0 && <p class="empty">No encounter is kept yet. Any change to one keeps it.</p>}
      </div>
      {!isKept && <p class="caution">{NO_ROOM}</p>}
      {legs.length > 0 && <DayForecast day={day} encounters={encounters} />}
      {days.includes(day) && (
        <p>
          <DeleteButton key={key} what={day.name} onDelete={() => discard(key)} />
        </p>
      )}
    </Dialog>
  );
}

function chainOf({ name, legs }: KeptDay, encounters: readonly Kept[]): Chained {
  return chain(
    name,
    legs.map(({ encounter, rest }, index) => {
      const scenario = readData(encounters.find(({ key }) => key === encounter)?.text ?? '');
      return { rest, scenario: scenario ?? refuse({ file: `Fight ${index + 1}` }, 'is deleted, or cannot be read') };
    }),
  );
}

interface Played {
  readonly day: KeptDay;
  readonly chained?: Chained;
  readonly reading?: DayReading;
  readonly problems?: readonly Problem[];
}

const TILES = {
  finished: 'Gets through',
  any_death: 'Someone dies',
  all_dead: 'Everyone dies',
};
const COLUMNS = { passed: 'Still going', any_down: 'Someone drops', hp_left: 'Hit points left' };

function DayForecast({ day, encounters }: { readonly day: KeptDay; readonly encounters: readonly Kept[] }): VNode {
  const [latest, setPlayed] = useState<Played | null>(null);
  useEffect(() => {
    const control = new AbortController();
    const play = async (): Promise<void> => {
      const chained = chainOf(day, encounters);
      await playDay(textOf(chained.day), control.signal, (reading) => setPlayed({ day, chained, reading }));
    };
    play().catch((error) => control.signal.aborted || setPlayed({ day, problems: problemsOf(error) }));
    return () => control.abort();
  }, [day]);
  const { chained, reading, problems } = latest?.day === day ? latest : ({} as Partial<Played>);
  if (problems)
    return (
      <div class="caution" role="alert">
        <Lines
          lines={problems.map(({ file, cause }) => (file === FILE_NAME ? inPlainWords(cause) : `${file} ${cause}.`))}
        />
      </div>
    );
  if (!chained || !reading) return <p class="empty waiting">Rolling the dice…</p>;
  const { metrics, runs } = reading.cell;
  const notes = [...chained.notes, ...reading.notes.map(inPlainWords)];
  return (
    <section class="prospects" aria-label="How the day goes" data-state={runs === DAY_RUNS ? 'done' : 'rough'}>
      <dl class="figures">
        {Object.entries(TILES).map(([metric, label]) => (
          <div key={metric}>
            <dt>{label}</dt>
            <dd>
              <Figure estimate={metrics[metric]} />
            </dd>
          </div>
        ))}
      </dl>
      <table>
        <thead>
          <tr>
            {['After', ...Object.values(COLUMNS)].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {chained.fights.map(({ name, step }) => (
            <tr key={step}>
              <th scope="row">{name}</th>
              {Object.keys(COLUMNS).map((metric) => (
                <td key={metric}>
                  <Figure estimate={metrics[`step_${step}_${metric}`]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="chips">
        <button type="button" onClick={() => download(fileNameOf(chained.day), textOf(chained.day))}>
          Save the day's file
        </button>
        <small>
          {runs === DAY_RUNS ? `From ${counted(runs, 'day')}` : `Sharpening: ${fixed(runs)} of ${fixed(DAY_RUNS)} days`}
        </small>
      </p>
      {notes.length > 0 && (
        <div class="aside">
          <Lines lines={notes} />
        </div>
      )}
    </section>
  );
}
