import type { VNode } from 'preact';
import { fixed, writeEstimate } from '../../report/numbers.js';
import { counted } from '../../report/words.js';
import type { Problem } from '../../scenario/problem.js';
import type { MaybeEstimate } from '../../study/result.js';
import type { HeroRisk } from '../engine/trials.js';
import type { Forecast } from '../engine/use-forecast.js';
import { inPlainWords, isMendedByControls } from '../wording.js';

function gradeClass({ reading }: Forecast): string {
  return reading?.verdict.grade ? `is-${reading.verdict.grade}` : 'is-unsure';
}

function Progress({ forecast: { stage, reading, state } }: { readonly forecast: Forecast }): VNode {
  const share = stage && reading && state !== 'stale' ? reading.cell.runs / stage.runs : 0;
  return <span class="progress" style={{ '--share': share }} />;
}

/** Always in sight on a small screen, and of one height, so that nothing moves under a finger. */
export function VerdictBar({ forecast, onOpen }: { readonly forecast: Forecast; onOpen(): void }): VNode {
  const { reading, problems, state } = forecast;
  const isRefused = problems.length > 0;
  return (
    <button type="button" class={`verdict-bar ${gradeClass(forecast)} ${state}`} onClick={onOpen}>
      <b class="level-of-risk">
        {isRefused ? 'Not yet' : reading && (reading.verdict.grade || state === 'done') ? reading.verdict.label : '…'}
      </b>
      <span>{isRefused ? inPlainWords(problems[0].cause) : (reading?.verdict.headline ?? 'Rolling the dice…')}</span>
      <Progress forecast={forecast} />
    </button>
  );
}

export function Problems({
  problems,
  onShow,
}: {
  readonly problems: readonly Problem[];
  onShow(line: number): void;
}): VNode {
  return (
    <ul class="problems" role="alert">
      {problems.map((problem) => (
        <li key={problem.cause}>
          {inPlainWords(problem.cause)}{' '}
          {problem.line !== undefined && !isMendedByControls(problem.cause) && (
            <button type="button" class="link" onClick={() => onShow(problem.line ?? 1)}>
              Line {problem.line}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function VerdictCard({ forecast }: { readonly forecast: Forecast }): VNode {
  const { stage, reading, state } = forecast;
  const runs = reading?.cell.runs ?? 0;
  return (
    <div
      class={`verdict-card ${gradeClass(forecast)} ${state}`}
      aria-live="polite"
      aria-busy={state !== 'done'}
      data-state={state}
    >
      <b class="level-of-risk">{reading?.verdict.label ?? 'Rolling the dice…'}</b>
      <p class="says">{reading?.verdict.headline}</p>
      {reading?.verdict.reasons.map((reason) => (
        <p key={reason} class="by-the-book">
          {reason}
        </p>
      ))}
      <p class="by-the-book">{reading?.verdict.book}</p>
      <Progress forecast={forecast} />
      <small class="fights">
        {state === 'done'
          ? `From ${counted(runs, 'fight')}`
          : `Sharpening: ${fixed(state === 'stale' ? 0 : runs)} of ${fixed(stage?.runs ?? 0)} fights`}
      </small>
    </div>
  );
}

export function Figure({ estimate }: { readonly estimate: MaybeEstimate }): VNode {
  const { value, interval } = writeEstimate(estimate, 'percent');
  return (
    <>
      <b>{value}</b> <small>{interval}</small>
    </>
  );
}

export function Figures({ forecast: { reading, state } }: { readonly forecast: Forecast }): VNode | null {
  if (reading === null) return null;
  return (
    <dl class={`figures ${state}`}>
      {reading.verdict.tiles.map(({ label, value, interval }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b>{value}</b> <small>{interval}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

const MOST_HEROES = 12;
const SCALES = [0.05, 0.1, 0.25, 0.5, 1];

export function WhoDies({ heroes }: { readonly heroes: readonly HeroRisk[] }): VNode {
  const shown =
    heroes.length > MOST_HEROES
      ? heroes.toSorted((one, other) => other.dies.value - one.dies.value).slice(0, MOST_HEROES)
      : heroes;
  const scale = SCALES.find((top) => shown.every(({ dies }) => dies.value <= top)) ?? 1;
  return (
    <table class="who-dies">
      <tbody>
        {shown.map(({ name, dies }) => {
          const { value, interval } = writeEstimate(dies, 'percent');
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td class="track">
                <span style={{ '--share': dies.value / scale }} />
              </td>
              <td>
                {value} <small>{interval}</small>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
