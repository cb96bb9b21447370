import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Problem } from '../../scenario/problem.js';
import { fileNameOf } from '../file/read.js';
import type { Work } from '../storage/use-work.js';

interface Props {
  readonly work: Work;
  readonly problems: readonly Problem[];
  /** A line to select. It is a new object each time that it is asked for. */
  readonly spot: { readonly line: number } | null;
}

export function FileView({ work, problems, spot }: Props): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    const element = area.current;
    if (spot === null || element === null) return;
    const lines = element.value.split('\n');
    const start = lines.slice(0, spot.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    element.focus();
    element.setSelectionRange(start, start + (lines[spot.line - 1]?.length ?? 0));
    element.scrollTop = (element.scrollHeight * (spot.line - 1)) / lines.length - element.clientHeight / 2;
  }, [spot]);
  const [problem] = problems;
  return (
    <>
      <p class="aside">
        The page edits this scenario file, and so can you. Once it is saved,{' '}
        <code>perilous run {fileNameOf(work.data)}</code> gives the same numbers and a report to print.
      </p>
      <textarea
        ref={area}
        class="source"
        aria-label="Scenario file"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={work.text}
        onInput={({ currentTarget }) => work.write(currentTarget.value)}
      />
      {problem && (
        <p class="caution">
          {problem.line !== undefined && `Line ${problem.line}: `}
          {problem.cause}
        </p>
      )}
    </>
  );
}
