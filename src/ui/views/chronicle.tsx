import type { VNode } from 'preact';
import { ReplayPlayer } from '../../report/replay/player.js';
import { CHRONICLER } from '../engine/hand.js';
import type { Subject } from '../engine/subject.js';
import type { Forecast } from '../engine/use-forecast.js';
import { useAnswer } from './use-answer.js';

interface Props {
  readonly shows: 'replay' | 'details';
  readonly subject: Subject;
  readonly forecast: Forecast;
}

/** The search for a disaster needs to have heard of a death. */
const FEWEST_FIGHTS = 200;

/** The replays, or the report's sections. Both come from one sample, which is taken only when it is looked at. */
export function Chronicle({ shows, subject, forecast: { reading, totals, state } }: Props): VNode {
  const runs = reading?.cell.runs ?? 0;
  const isReady = state === 'done' || (state === 'rough' && runs >= FEWEST_FIGHTS);
  const { value, problems } = useAnswer(
    (signal) =>
      isReady
        ? CHRONICLER.ask(signal, 'detailsOf', subject, totals, runs).then((details) => ({ ...details, subject }))
        : null,
    [subject, isReady, shows === 'details' && state === 'done'],
  );
  if (state === 'refused') return <p class="empty">There is no fight to show until there is a verdict.</p>;
  if (problems) return <p class="caution">{problems[0].cause}</p>;
  if (value?.subject !== subject)
    return (
      <p class="empty" role="status">
        Watching some fights…
      </p>
    );
  return shows === 'replay' ? (
    <ReplayPlayer reel={value.reel} />
  ) : (
    <div class="sections" dangerouslySetInnerHTML={{ __html: value.html }} />
  );
}
