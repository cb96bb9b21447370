import type { VNode } from 'preact';
import type { Bookmark } from '../../report/replay/player.js';
import { ReplayPlayer } from '../../report/replay/player.js';
import type { Totals } from '../../runner/runner.js';
import { BACKGROUND } from '../engine/page-worker.js';
import type { Subject } from '../engine/subject.js';
import type { Forecast } from '../engine/use-forecast.js';
import { useAnswer } from './use-answer.js';

// Both views come from a sample of the fights, which is taken only when one of them is looked at.

interface Props {
  readonly subject: Subject;
  readonly forecast: Forecast;
}

const FEWEST_FIGHTS = 100;

/** They are chosen again only at the first death, which the disastrous one should show. */
export function Replays(props: Props & { readonly bookmark: Bookmark }): VNode {
  const hasDeath = Boolean(props.forecast.reading?.cell.metrics.any_death?.value);
  return useSample(
    props,
    hasDeath,
    (signal, ...args) => BACKGROUND.ask(signal, 'replaysOf', ...args),
    (reel) => <ReplayPlayer reel={reel} bookmark={props.bookmark} />,
  );
}

export function Details(props: Props): VNode {
  return useSample(
    props,
    props.forecast.state === 'done',
    (signal, ...args) => BACKGROUND.ask(signal, 'sectionsOf', ...args),
    (html) => <div class="sections" dangerouslySetInnerHTML={{ __html: html }} />,
  );
}

function useSample<Value>(
  { subject, forecast: { reading, totals, state, signal } }: Props,
  hasNews: boolean,
  ask: (signal: AbortSignal, subject: Subject, totals: Totals, runs: number) => Promise<Value>,
  show: (value: Value) => VNode,
): VNode {
  const runs = reading?.cell.runs ?? 0;
  const isReady = state === 'done' || (state === 'rough' && runs >= FEWEST_FIGHTS);
  const { value, problems } = useAnswer(
    () => (isReady ? ask(signal, subject, totals, runs).then((answer) => ({ answer, subject })) : null),
    [subject, isReady, hasNews],
  );
  if (state === 'refused') return <p class="empty">There is no fight to show until there is a verdict.</p>;
  if (problems && isReady) return <p class="caution">{problems[0].cause}</p>;
  if (value?.subject === subject) return show(value.answer);
  return (
    <p class="empty waiting" role="status">
      Watching a few hundred fights, roll by roll…
    </p>
  );
}
