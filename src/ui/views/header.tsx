import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { frameShape } from '../../scenario/schema/scenario.js';
import { withValue } from '../edits/paths.js';
import { download } from '../file/download.js';
import { fileNameOf, titleOf } from '../file/read.js';
import { fragmentOf } from '../storage/link.js';
import { Dialog, TextInput } from './controls.js';
import { Days } from './days.js';
import type { Editor } from './editor.js';
import { Icon, type IconName } from './icon.js';
import { Library } from './library.js';

export function Header({ work, say }: Pick<Editor, 'work' | 'say'>): VNode {
  const [dialog, setDialog] = useState<'library' | 'days' | null>(null);
  const [link, setLink] = useState<string | null>(null);
  const action = (icon: IconName, label: string, onClick: () => void, isEnabled = true): VNode => (
    <button
      type="button"
      class={`quiet does-${icon}`}
      aria-label={label}
      title={label}
      disabled={!isEnabled}
      onClick={onClick}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
  const rename = (name: string): string | undefined =>
    work.data === null
      ? 'Mend the file first.'
      : (frameShape.name.safeParse(name || undefined).error?.issues[0].message ??
        void work.edit((scenario) => withValue(scenario, ['name'], name || undefined)));
  return (
    <header class="masthead">
      <h1>
        <Icon name="die" /> <span>Perilous</span>
      </h1>
      <TextInput
        label="Name of the encounter"
        value={typeof work.data?.name === 'string' ? work.data.name : ''}
        placeholder={titleOf(null)}
        onCommit={rename}
      />
      {action('undo', 'Undo', work.undo, work.canUndo)}
      {action('redo', 'Redo', work.redo, work.canRedo)}
      {action('folder', 'Encounters', () => setDialog('library'))}
      {action('save', 'Save', () => download(fileNameOf(work.data), work.text))}
      {action('link', 'Share', async () => setLink(location.href.split('#')[0] + (await fragmentOf(work.text))))}
      {dialog === 'library' && (
        <Library work={work} say={say} onDays={() => setDialog('days')} onClose={() => setDialog(null)} />
      )}
      {dialog === 'days' && <Days onClose={() => setDialog(null)} />}
      {link !== null && <Share link={link} onClose={() => setLink(null)} />}
    </header>
  );
}

function Share({ link, onClose }: { readonly link: string; onClose(): void }): VNode {
  const [outcome, setOutcome] = useState('');
  const isLocal = location.protocol === 'file:' || ['127.0.0.1', 'localhost'].includes(location.hostname);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied.');
    } catch {
      setOutcome('This browser would not copy it. Select the link and copy it yourself.');
    }
  };
  return (
    <Dialog title="Share this encounter" onClose={onClose}>
      <p>The whole encounter is in the link, as it is now. Nothing is uploaded.</p>
      <textarea
        readOnly
        aria-label="Link"
        rows={4}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {isLocal && (
        <p class="aside">
          This page is on your own machine, so the link opens only where Perilous is at the same address. For anyone
          else, send the saved file.
        </p>
      )}
      <div class="chips">
        <button type="button" class="primary" onClick={copy}>
          Copy the link
        </button>
        <span role="status">{outcome}</span>
      </div>
    </Dialog>
  );
}
