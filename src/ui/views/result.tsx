import type { VNode } from 'preact';
import type { Subject } from '../engine/subject.js';
import type { Forecast } from '../engine/use-forecast.js';
import { inPlainWords } from '../wording.js';
import { Advice } from './advice.js';
import { Choice } from './controls.js';
import type { Editor } from './editor.js';
import { Figures, Problems, VerdictCard, WhoDies } from './verdict.js';

interface Props {
  readonly forecast: Forecast;
  /** Null where the page's controls cannot change the file. */
  readonly editor: Editor | null;
  readonly subject: Subject;
  onPick(pick: number): void;
  onShowLine(line: number): void;
  onDetails(): void;
}

export function Result({ forecast, editor, subject, onPick, onShowLine, onDetails }: Props): VNode {
  const { stage, reading, problems } = forecast;
  const notes = [...(reading?.notes ?? []), ...(stage?.notes ?? [])];
  return (
    <>
      {stage && stage.cases.length > 1 && (
        <div class="cases">
          <Choice
            label="Which case of this file"
            value={String(subject.pick < stage.cases.length ? subject.pick : 0)}
            options={stage.cases.map((name, index) => [String(index), name])}
            onChange={(value) => onPick(Number(value))}
          />
          <small>Your changes go into the file. What a case sets for itself still wins.</small>
        </div>
      )}
      {problems.length > 0 ? (
        <div class="verdict-card is-unsure" data-state={forecast.state}>
          <b class="level-of-risk">No verdict yet</b>
          <Problems problems={problems} onShow={onShowLine} />
        </div>
      ) : (
        <>
          <VerdictCard forecast={forecast} />
          <Figures forecast={forecast} />
          {editor && reading && <Advice editor={editor} />}
          {reading && (
            <section class={forecast.state}>
              <h3>Who dies</h3>
              <WhoDies heroes={reading.heroes} />
              <p class="aside">
                Small figures are 95% intervals.{' '}
                <button type="button" class="link" onClick={onDetails}>
                  See why
                </button>
              </p>
            </section>
          )}
          {notes.length > 0 && (
            <section class="caveats">
              <h3>What this leaves out</h3>
              <ul>
                {notes.map((note) => (
                  <li key={note}>{inPlainWords(note)}</li>
                ))}
              </ul>
            </section>
          )}
        </>
      )}
    </>
  );
}
