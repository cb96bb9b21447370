import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { spoken } from '../edits/choices.js';
import { Icon } from './icon.js';

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly isNumeric?: boolean;
  /** Returns why the text will not do, if it will not. */
  onCommit(text: string): string | undefined;
}

/** Holds what is typed until Enter or leaving, so that half a number is never played. */
export function TextInput({ label, value, placeholder, isNumeric, onCommit }: FieldProps): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const wasRefused = useRef<string | null>(null);
  const forget = (): void => {
    setTyped(null);
    input.current?.setCustomValidity('');
  };
  useLayoutEffect(forget, [value]);
  const commit = (element: HTMLInputElement): boolean => {
    const fault = element.value === value ? undefined : onCommit(element.value.trim());
    element.setCustomValidity(fault ?? '');
    if (fault === undefined) setTyped(null);
    return fault === undefined;
  };
  // The browser's own undo would bring back a number that is no longer played. Here it drops what is being typed, and
  // with nothing typed it is the page's.
  const onKeyDown = (event: KeyboardEvent): void => {
    const element = event.currentTarget as HTMLInputElement;
    if (event.key === 'Enter' && !commit(element)) element.reportValidity();
    if (element.value === value || (event.key !== 'Escape' && historyKeyOf(event) === null)) return;
    event.preventDefault();
    event.stopPropagation();
    forget();
  };
  return (
    <input
      ref={input}
      type="text"
      aria-label={label}
      inputMode={isNumeric ? 'numeric' : undefined}
      autocomplete="off"
      spellcheck={false}
      value={typed ?? value}
      placeholder={placeholder}
      onKeyDown={onKeyDown}
      onBeforeInput={(event) => event.inputType.startsWith('history') && event.preventDefault()}
      onInput={({ currentTarget }) => {
        currentTarget.setCustomValidity('');
        setTyped(currentTarget.value);
      }}
      onBlur={({ currentTarget }) => {
        if (typed === null || commit(currentTarget)) return;
        // The reason is shown once. After that the box goes back to what is played.
        if (wasRefused.current === currentTarget.value) forget();
        else currentTarget.reportValidity();
        wasRefused.current = currentTarget.value;
      }}
    />
  );
}

export function historyKeyOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): 'undo' | 'redo' | null {
  const letter = ctrlKey || metaKey ? key.toLowerCase() : '';
  return letter === 'y' || (letter === 'z' && shiftKey) ? 'redo' : letter === 'z' ? 'undo' : null;
}

/** For a button whose row gives its place to the next: the second half of a double click does nothing. */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => detail <= 1 && act();
}

/** Asks twice, since Undo cannot bring it back. */
export function DeleteButton({ what, onDelete }: { readonly what: string; onDelete(): void }): VNode {
  const [isDoomed, setDoomed] = useState(false);
  return (
    <button
      type="button"
      class={isDoomed ? 'danger' : 'quiet'}
      title={`Delete ${what}`}
      onClick={once(() => (isDoomed ? onDelete() : setDoomed(true)))}
    >
      {isDoomed ? 'Delete for good' : 'Delete'}
    </button>
  );
}

const MOST_LINES = 12;

export function Lines({ lines }: { readonly lines: readonly string[] }): VNode {
  const more = lines.length - MOST_LINES;
  const items = (some: readonly string[]): VNode[] => some.map((line, index) => <li key={index}>{line}</li>);
  return (
    <div class="lines">
      <ul class={lines.length === 1 ? 'lone' : ''}>{items(lines.slice(0, MOST_LINES))}</ul>
      {more > 0 && (
        <details>
          <summary>{more} more</summary>
          <ul>{items(lines.slice(MOST_LINES))}</ul>
        </details>
      )}
    </div>
  );
}

export function Labelled({ label, children }: { readonly label: string; readonly children: ComponentChildren }): VNode {
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      {children}
    </div>
  );
}

export function TextField(props: FieldProps): VNode {
  return (
    <Labelled label={props.label}>
      <TextInput {...props} />
    </Labelled>
  );
}

/** For a field that takes a whole number: calls `use` with it, or returns what is wrong. */
export function asWhole(text: string, min: number, max: number, use: (value: number) => void): string | undefined {
  const value = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (!(value >= min && value <= max)) return `Give a whole number from ${min} to ${max}.`;
  use(value);
  return undefined;
}

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, min, max, step = 1, onChange }: StepperProps): VNode {
  return (
    <span class="stepper">
      <button
        type="button"
        aria-label={`${label}: less`}
        disabled={value - step < min}
        onClick={() => onChange(value - step)}
      >
        <Icon name="minus" />
      </button>
      <TextInput label={label} value={String(value)} isNumeric onCommit={(text) => asWhole(text, min, max, onChange)} />
      <button
        type="button"
        aria-label={`${label}: more`}
        disabled={value + step > max}
        onClick={() => onChange(value + step)}
      >
        <Icon name="plus" />
      </button>
    </span>
  );
}

export function StepperField(props: StepperProps): VNode {
  return (
    <Labelled label={props.label}>
      <Stepper {...props} />
    </Labelled>
  );
}

/** A word of the scenario format, or a value and its title. */
export type Option = string | readonly [value: string, title: string];

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly Option[];
  onChange(value: string): void;
}

/** A value that the list lacks, from a file, is shown as it is. */
export function Choice({ label, value, options, onChange }: ChoiceProps): VNode {
  const pairs = options.map((option) => (typeof option === 'string' ? [option, spoken(option)] : option));
  const shown = pairs.some(([one]) => one === value) ? pairs : [[value, value], ...pairs];
  return (
    <Labelled label={label}>
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {shown.map(([one, title]) => (
          <option key={one} value={one}>
            {title}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly hint?: string;
  readonly isOn: boolean;
  readonly isDisabled?: boolean;
  onChange(isOn: boolean): void;
}

export function Toggle({ label, hint, isOn, isDisabled, onChange }: ToggleProps): VNode {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={isOn}
        disabled={isDisabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

export function Dialog({ title, children, onClose }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onCancel={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      {children}
    </dialog>
  );
}

interface FileProps {
  readonly label: string;
  readonly accept: string;
  onFiles(files: File[]): void;
}

export function FileButton({ label, accept, onFiles }: FileProps): VNode {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        multiple
        accept={accept}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // Or the same file, once mended, could not be chosen again.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
