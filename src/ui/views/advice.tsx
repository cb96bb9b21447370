import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { inline, writeEstimate } from '../../report/numbers.js';
import type { Estimate } from '../../study/result.js';
import { type Lever, leversOf } from '../edits/levers.js';
import { ADVISER } from '../engine/hand.js';
import type { Subject } from '../engine/subject.js';
import type { Suggestion } from '../engine/suggest.js';
import { problemsOf } from '../problems.js';
import { Choice } from './controls.js';
import type { Desk } from './desk.js';

const ONE_IN = [100, 50, 20, 10, 5, 2];

interface Request {
  readonly subject: Subject;
  readonly target: number;
  readonly levers: readonly Lever[];
}

interface Search {
  readonly request: Request;
  readonly tried: number;
  readonly found: readonly Suggestion[];
  readonly failure?: string;
}

const reaches = ({ low, high }: Estimate, target: number): boolean => (low ?? 0) <= target && target <= (high ?? 1);

/** As a ratio, since 1 in 100 is as far from 1 in 20 as that is from 1 in 4. */
const miss = ({ value, n }: Estimate, target: number): number => Math.abs(Math.log(Math.max(value, 0.5 / n) / target));

export function Advice({ desk, subject }: { readonly desk: Desk; readonly subject: Subject }): VNode {
  const { scenario, forecast, edit } = desk;
  const [oneIn, setOneIn] = useState(20);
  const [latest, setSearch] = useState<Search | null>(null);
  const search = latest?.request.subject === subject && latest.request.target === 1 / oneIn ? latest : null;
  const request = search?.request;

  useEffect(() => {
    if (request === undefined) return undefined;
    const control = new AbortController();
    const tryAll = async (): Promise<void> => {
      const found: Suggestion[] = [];
      for (const lever of request.levers.keys()) {
        const suggestion = await ADVISER.ask(control.signal, 'tryLever', request.subject, lever, request.target);
        if (suggestion) found.push(suggestion);
        setSearch({ request, tried: lever + 1, found: [...found] });
      }
    };
    tryAll().catch((error) => {
      if (!control.signal.aborted)
        setSearch({ request, tried: request.levers.length, found: [], failure: problemsOf(error)[0].cause });
    });
    return () => control.abort();
  }, [request]);

  const begin = (): void => {
    const levers = leversOf(scenario, forecast.stage?.blocks ?? {});
    setSearch({ request: { subject, target: 1 / oneIn, levers }, tried: 0, found: [] });
  };
  const pending = search?.request.levers[search.tried];
  const now = forecast.reading?.cell.metrics.any_death;
  // The order is settled only at the end, so that no button moves as it is pressed.
  const gains = (search?.found ?? []).filter(({ risk }) => !now || miss(risk, 1 / oneIn) < miss(now, 1 / oneIn));
  const shown = pending
    ? gains
    : gains.toSorted((one, other) => miss(one.risk, 1 / oneIn) - miss(other.risk, 1 / oneIn));
  return (
    <section class="advice" aria-label="Suggestions">
      <h3>Change the risk</h3>
      <div class="ask">
        <Choice
          label="Aim for a death in"
          value={String(oneIn)}
          options={ONE_IN.map((count) => [String(count), `1 fight in ${count}`])}
          onChange={(value) => setOneIn(Number(value))}
        />
        <button
          type="button"
          class="primary"
          disabled={forecast.state === 'stale' || pending !== undefined}
          onClick={begin}
        >
          Suggest
        </button>
      </div>
      <ul>
        {request &&
          shown.map(({ lever, setting, risk }) => {
            const { words, edit: change } = request.levers[lever].settings[setting];
            return (
              <li key={lever}>
                <span>
                  {words}
                  <small>
                    {reaches(risk, request.target) ? 'On target' : 'As near as it gets'}:{' '}
                    {inline(writeEstimate(risk, 'percent'))}
                  </small>
                </span>
                <button type="button" aria-label={`Apply: ${words}`} onClick={() => edit(change)}>
                  Apply
                </button>
              </li>
            );
          })}
      </ul>
      <p class="aside" role="status">
        {pending && `Trying ${pending.name}…`}
        {search &&
          !pending &&
          shown.length === 0 &&
          (search.failure ?? 'No change of numbers, levels or hit points comes nearer than the fight as it is.')}
      </p>
    </section>
  );
}
