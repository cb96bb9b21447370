import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useMemo, useState } from 'preact/hooks';
import type { Bookmark } from '../../report/replay/player.js';
import { blocksOf } from '../edits/blocks.js';
import { spoken } from '../edits/choices.js';
import { sidesOf } from '../edits/troops.js';
import { useForecast } from '../engine/use-forecast.js';
import { titleOf } from '../file/read.js';
import { STARTER } from '../starter.js';
import { takeFiles } from '../storage/intake.js';
import { isLink, textIn } from '../storage/link.js';
import { lastKept, newKey } from '../storage/store.js';
import { useWork, type Work } from '../storage/use-work.js';
import { historyKeyOf, Lines } from './controls.js';
import type { Editor } from './editor.js';
import { FileView } from './file-view.js';
import { Header } from './header.js';
import { Icon } from './icon.js';
import { MapView } from './map/map-view.js';
import { Result } from './result.js';
import { Roster } from './roster.js';
import { RulesView } from './rules-view.js';
import { Details, Replays } from './sample-views.js';
import { VerdictBar } from './verdict.js';

/** A wide screen always shows the creatures and the verdict, and the others between them. */
const VIEWS = ['creatures', 'map', 'rules', 'verdict', 'replay', 'details', 'file'] as const;
type View = (typeof VIEWS)[number];

export function App(): VNode {
  const work = useWork(() => {
    const kept = lastKept();
    return kept ? { ...kept, isKept: true } : { key: newKey(), text: STARTER, isKept: null };
  });
  const [notice, say] = useState<readonly string[]>([]);
  useLinks(work, say);
  useDrops(work, say);
  useUndoKeys(work);
  useEffect(() => {
    document.title = `${titleOf(work.data)} · Perilous`;
  }, [work.data]);
  return (
    <>
      <Header work={work} say={say} />
      {work.isKept === false && (
        <p class="banner" role="alert">
          This browser would not keep your work. Use Save before you leave.
        </p>
      )}
      <Planner key={work.key} work={work} say={say} />
      <div role="status">
        {notice.length > 0 && (
          <div class="notice">
            <Lines lines={notice} />
            <button type="button" class="quiet" aria-label="Dismiss" onClick={() => say([])}>
              <Icon name="close" />
            </button>
          </div>
        )}
      </div>
    </>
  );
}

function Planner({ work, say }: Pick<Editor, 'work' | 'say'>): VNode {
  const [view, setView] = useState<View>(work.data === null ? 'file' : 'creatures');
  const [pick, setPick] = useState(0);
  const [spot, setSpot] = useState<{ line: number } | null>(null);
  const subject = useMemo(() => ({ text: work.text, pick }), [work.text, pick]);
  const forecast = useForecast(subject);
  const { data: scenario, edit } = work;
  const written = useMemo(() => (scenario ? blocksOf(scenario) : {}), [scenario]);
  // A case of a sweep or a variant has numbers of its own, which only the engine has worked out.
  const { stage, problems } = forecast;
  const blocks = stage && stage.cases.length > 1 && problems.length === 0 ? stage.blocks : written;
  const bookmark = useMemo((): Bookmark => ({}), [subject]);
  const editor: Editor | null =
    scenario && sidesOf(scenario).length > 0 ? { scenario, subject, forecast, blocks, work, edit, say } : null;
  const middle = view === 'creatures' || view === 'verdict' ? 'map' : view;
  const show = (next: View): void => {
    setView(next);
    setSpot(null);
    scrollTo(0, 0);
  };
  const showLine = (line: number): void => {
    show('file');
    setSpot({ line });
  };
  const guarded = (View: (props: { readonly editor: Editor }) => VNode): VNode => (
    <Guard text={work.text} onMend={() => show('file')}>
      {editor && <View editor={editor} />}
    </Guard>
  );

  return (
    <main data-view={view}>
      <VerdictBar forecast={forecast} onOpen={() => show('verdict')} />
      <section class="panel cast" aria-label="Creatures">
        {guarded(Roster)}
      </section>
      <nav aria-label="Views">
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            class={`to-${name}${name === middle ? ' in-middle' : ''}`}
            aria-current={name === view}
            onClick={() => show(name)}
          >
            <Icon name={name} />
            {spoken(name)}
          </button>
        ))}
      </nav>
      <section key={middle} class={`panel middle shows-${middle}`} aria-label={spoken(middle)}>
        {middle === 'map' && guarded(MapView)}
        {middle === 'rules' && guarded(RulesView)}
        {middle === 'replay' && <Replays subject={subject} forecast={forecast} bookmark={bookmark} />}
        {middle === 'details' && <Details subject={subject} forecast={forecast} />}
        {middle === 'file' && <FileView work={work} problems={forecast.problems} spot={spot} />}
      </section>
      <section class="panel outcome" aria-label="Verdict">
        <Result
          forecast={forecast}
          editor={editor}
          subject={subject}
          onPick={setPick}
          onShowLine={showLine}
          onDetails={() => show('details')}
        />
      </section>
    </main>
  );
}

/** A file can hold anything, and one that a panel cannot show must still be open to mending. */
function Guard({
  text,
  children,
  onMend,
}: {
  readonly text: string;
  readonly children: VNode | null;
  onMend(): void;
}): VNode {
  const [error, reset] = useErrorBoundary();
  useEffect(() => {
    if (error) reset();
  }, [text]);
  if (children && !error) return children;
  return (
    <p class="empty">
      The controls cannot show this file. It is kept as it is, and you can{' '}
      <button type="button" class="link" onClick={onMend}>
        edit its text
      </button>
      .
    </p>
  );
}

/** A link opens as an encounter of its own, and leaves the address, so that a reload keeps later changes. */
function useLinks(work: Work, say: Editor['say']): void {
  useEffect(() => {
    const follow = async (): Promise<void> => {
      if (!isLink(location.hash)) return;
      await textIn(location.hash).then(work.open, (error: Error) => say([error.message]));
      history.replaceState(null, '', location.href.split('#')[0]);
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
}

/** Without this, the browser would leave the page to show the file. */
function useDrops(work: Work, say: Editor['say']): void {
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') takeFiles([...event.dataTransfer.files], work).then(({ lines }) => say(lines));
    };
    const types = ['dragover', 'drop'] as const;
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  }, []);
}

function useUndoKeys({ undo, redo }: Work): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof Element && event.target.matches('textarea, input[type=search]');
      const way = historyKeyOf(event);
      // Behind a dialog, the change would not be seen.
      if (isTyping || way === null || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      if (way === 'redo') redo();
      else undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
