import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { inline, writeEstimate } from '../../report/numbers.js';
import { type Lever, leversOf } from '../edits/levers.js';
import { bestFirst, isWorthListing, reaches, standingOf } from '../edits/shortlist.js';
import { type PageWorker, SEARCHERS } from '../engine/page-worker.js';
import type { Subject } from '../engine/subject.js';
import type { Suggestion } from '../engine/suggest.js';
import { problemsOf } from '../problems.js';
import { Choice } from './controls.js';
import type { Editor } from './editor.js';

const ONE_IN = [100, 50, 20, 10, 5, 2];

interface Request {
  readonly subject: Subject;
  readonly target: number;
  readonly levers: readonly Lever[];
}

interface Search {
  readonly request: Request;
  /** The positions of the levers that are done with. */
  readonly tried: readonly number[];
  readonly found: readonly Suggestion[];
  readonly failure?: string;
}

export function Advice({ editor }: { readonly editor: Editor }): VNode {
  const { scenario, subject, forecast, edit } = editor;
  const [oneIn, setOneIn] = useState(20);
  const [latest, setSearch] = useState<Search | null>(null);
  const search = latest?.request.subject === subject && latest.request.target === 1 / oneIn ? latest : null;
  const request = search?.request;

  useEffect(() => {
    if (request === undefined) return undefined;
    const control = new AbortController();
    const waiting = [...request.levers.keys()];
    let progress: Search = { request, tried: [], found: [] };
    const work = async (searcher: PageWorker): Promise<void> => {
      for (let lever = waiting.shift(); lever !== undefined; lever = waiting.shift()) {
        const found = await searcher.ask(control.signal, 'tryLever', request.subject, lever, request.target);
        progress = { request, tried: [...progress.tried, lever], found: progress.found.concat(found ?? []) };
        setSearch(progress);
      }
    };
    Promise.all(SEARCHERS.map(work)).catch((error) => {
      if (control.signal.aborted) return;
      control.abort();
      setSearch({ request, tried: [...request.levers.keys()], found: [], failure: problemsOf(error)[0].cause });
    });
    return () => control.abort();
  }, [request]);

  const begin = (): void => {
    const levers = leversOf(scenario, forecast.stage?.blocks ?? {});
    setSearch({ request: { subject, target: 1 / oneIn, levers }, tried: [], found: [] });
  };
  const pending = search?.request.levers.find((_, lever) => !search.tried.includes(lever));
  const now = forecast.reading?.cell.metrics.any_death;
  // The order is settled only at the end, so that no button moves as it is pressed.
  const gains = (search?.found ?? []).filter(({ risk }) => now && isWorthListing(risk, now, 1 / oneIn));
  const shown = pending ? gains : bestFirst(gains, 1 / oneIn);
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
          now &&
          shown.map(({ lever, setting, risk }) => {
            const { words, edit: change } = request.levers[lever].settings[setting];
            return (
              <li key={lever}>
                <span>
                  {words}
                  <small>
                    {standingOf(risk, now, request.target)}: {inline(writeEstimate(risk, 'percent'))}
                  </small>
                </span>
                <button type="button" aria-label={`Apply: ${words}`} onClick={() => edit(change)}>
                  Apply
                </button>
              </li>
            );
          })}
      </ul>
      <p class={`aside${pending ? ' waiting' : ''}`} role="status">
        {pending && `Trying ${pending.name}…`}
        {search &&
          !pending &&
          shown.length === 0 &&
          (search.failure ??
            (now && reaches(now, 1 / oneIn)
              ? 'The fight is on target as it is.'
              : 'No change of numbers, levels or hit points comes much nearer than the fight as it is.'))}
      </p>
    </section>
  );
}
