import { FEET_PER_SQUARE } from '../../../engine/grid/geometry/place.js';
import { dice, MAX_MODIFIER } from '../../../engine/rulebook/setting.js';
import { valueAt } from '../../../scenario/data.js';
import { LIMITS } from '../../../scenario/limits.js';
import type { StatBlock } from '../../../scenario/schema/creature.js';
import type { Distance } from '../../../scenario/schema/values.js';
import { writeOut } from '../../edits/blocks.js';
import { feetOf } from '../../edits/ground.js';
import { type Bearer, givenTo, rootOf, setKey } from '../../edits/kit.js';
import { type Edit, inTurn, type Path } from '../../edits/paths.js';
import { withRoom } from '../../edits/placing.js';
import { asWhole } from '../controls.js';
import type { Editor } from '../editor.js';

/** One creature's card, or its mount's. */
export interface Card {
  readonly editor: Editor;
  readonly bearer: Bearer;
  /** Missing while the engine refuses the creature. */
  readonly block: StatBlock | undefined;
}

/** Any change on a card may make the creature larger, or bring it to the ground. */
export function change({ editor, bearer }: Card, ...edits: readonly Edit[]): undefined {
  editor.edit((scenario) => withRoom(inTurn(...edits)(scenario), bearer));
}

/** For a number, which must be played as it is typed. */
export function type(card: Card, edit: Edit): undefined {
  change(card, writeOut(card.bearer), edit);
}

export interface Box {
  readonly value: string;
  readonly placeholder: string;
  /** What a rule makes of a typed number. */
  readonly playedAs?: string;
  onCommit(text: string): string | undefined;
}

type Reader = (text: string, use: (value: unknown) => void) => string | undefined;

/** A typed value is shown as it is played, and a stock one faint. An emptied box goes back to stock. */
function boxOf(card: Card, path: Path, played: string, asText: (typed: unknown) => string, read: Reader): Box {
  const { editor, bearer, block } = card;
  const typed = valueAt(writeOut(bearer)(editor.scenario), [...rootOf(bearer), ...path]);
  const value = typed == null ? '' : asText(typed);
  const set = (next: unknown): undefined => type(card, setKey(bearer, path, next));
  const isAlike = value.replace(/^\+|\s/g, '') === played;
  return {
    value,
    placeholder: played,
    playedAs: block && value !== '' && played !== '' && !isAlike ? played : undefined,
    onCommit: (text) => (text === '' ? set(undefined) : read(text, set)),
  };
}

export function numberBox(card: Card, path: Path): Box {
  const [min, max] = path[0] === 'hp' ? [1, LIMITS.hp] : [-MAX_MODIFIER, MAX_MODIFIER];
  return boxOf(card, path, String(valueAt(card.block, path) ?? ''), String, (text, use) =>
    asWhole(text, min, max, use),
  );
}

export function diceBox(card: Card, path: Path): Box {
  const played = String(valueAt(card.block, [...path, 'text']) ?? '');
  return boxOf(
    card,
    path,
    played,
    String,
    (text, use) => dice.safeParse(text).error?.issues[0].message ?? void use(text),
  );
}

const FARTHEST_FEET = 5000;

/** In feet, where 0 is none. A range in bands is shown as its bands, and a typed one replaces them. */
export function feetBox(card: Card, path: Path, usual = ''): Box {
  const played = [valueAt(card.block, path) ?? []].flat() as Distance[];
  const feet = played.map(({ amount, feetPerUnit }) => amount * (feetPerUnit ?? FEET_PER_SQUARE)).join('/');
  const given = valueAt(givenTo(card.editor.scenario, card.bearer, card.block), path);
  return boxOf(
    card,
    path,
    feet || usual,
    (typed) => [typed].flat().map(feetOf).join('/'),
    (text, use) =>
      asWhole(text.replace(/\s*(ft|feet)\.?$/i, ''), 0, FARTHEST_FEET, (value) =>
        use(value > 0 || path[0] === 'speed' ? `${value} ft` : given === undefined ? undefined : null),
      ),
  );
}
