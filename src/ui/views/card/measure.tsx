import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { levelWritten, stockWords } from '../../../report/rate/words.js';
import type { TroopId } from '../../edits/troops.js';
import { SEARCHERS } from '../../engine/page-worker.js';
import type { Subject } from '../../engine/subject.js';
import { inPlainWords } from '../../wording.js';
import type { Editor } from '../editor.js';
import { useAnswer } from '../use-answer.js';

/** A monster's measured level, on request. Any change to the fight puts the answer away. */
export function Measure({ editor: { subject }, id }: { readonly editor: Editor; readonly id: TroopId }): VNode {
  const [asked, setAsked] = useState<Subject | null>(null);
  return (
    <div class="measure" role="status">
      {asked === subject ? (
        <Measuring subject={subject} id={id} />
      ) : (
        <button type="button" onClick={() => setAsked(subject)}>
          Measure its level
        </button>
      )}
    </div>
  );
}

function Measuring({ subject, id }: { readonly subject: Subject; readonly id: TroopId }): VNode {
  const { value: rating, problems } = useAnswer((signal) => SEARCHERS[0].ask(signal, 'rateTroop', subject, id), []);
  if (problems) return <p class="caution">It cannot be measured yet. {inPlainWords(problems[0].cause)}</p>;
  if (!rating) return <p class="aside waiting">Setting it against a stock party…</p>;
  const { printed, at_least: atLeast } = rating;
  const { value, interval } = levelWritten(rating);
  return (
    <>
      <p>
        {printed === null ? 'No printed level' : `Printed level ${printed}`}, measured <b>{value}</b>{' '}
        {interval && <small>{interval}</small>}
      </p>
      <p class="aside">
        That is the level of a {stockWords(rating)} that is as dangerous to a stock party, with no map.
        {atLeast && ' Some of its abilities are not played, so its real level is likely higher.'}
      </p>
    </>
  );
}
