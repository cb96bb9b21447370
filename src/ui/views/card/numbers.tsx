import type { VNode } from 'preact';
import { FEET_PER_SQUARE } from '../../../engine/grid/geometry/place.js';
import { own, valueAt } from '../../../scenario/data.js';
import { givenTo, rootOf, setKey } from '../../edits/kit.js';
import { inTurn } from '../../edits/paths.js';
import { setAloft } from '../../edits/placing.js';
import { troopKey } from '../../edits/troops.js';
import { Labelled, StepperField, TextInput, Toggle } from '../controls.js';
import { type Box, type Card, change, feetBox, numberBox } from './card.js';

/** Each is shown where the creature's edition gives it one. */
const NUMBERS = {
  hp: 'Hit points',
  ac: 'AC',
  thac0: 'THAC0',
  initiative: 'Initiative',
  fort: 'Fort',
  ref: 'Ref',
  will: 'Will',
};
const HIGHEST_FEET = 500;

interface BoxProps {
  readonly label: string;
  readonly box: Box;
}

export function BareBox({ label, box: { playedAs, ...field } }: BoxProps): VNode {
  return (
    <>
      <TextInput label={label} {...field} />
      {playedAs !== undefined && <small class="caution">Plays as {playedAs}</small>}
    </>
  );
}

/** `title` is shown, and `label` tells it from its like on the same card. */
export function LabelledBox({
  title,
  label = title,
  box,
}: {
  readonly title: string;
  readonly label?: string;
  readonly box: Box;
}): VNode {
  return (
    <Labelled label={title}>
      <BareBox label={label} box={box} />
    </Labelled>
  );
}

export function Numbers({ card }: { readonly card: Card }): VNode {
  const { editor, bearer, block } = card;
  const whose = bearer.isMount ? 'Mount: ' : '';
  const field = (title: string, box: Box): VNode => (
    <LabelledBox key={title} title={title} label={whose + title} box={box} />
  );
  const fly = feetBox(card, ['fly']);
  const ground = (): undefined => {
    const given = givenTo(editor.scenario, bearer, block);
    const unset = (key: string) => setKey(bearer, [key], given[key] === undefined ? undefined : null);
    return change(card, inTurn(unset('fly'), unset('flight')));
  };
  const pieces = editor.forecast.stage?.pieces ?? [];
  const piece = pieces.find((one) => troopKey(one) === troopKey(bearer));
  // A rider is as high as its mount flies.
  const isBody = Boolean(bearer.isMount) === (piece?.mount !== undefined);
  return (
    <>
      <div class="fields narrow">
        {Object.entries(NUMBERS)
          .filter(
            ([key]) =>
              key === 'hp' || (own(block, key) ?? valueAt(editor.scenario, [...rootOf(bearer), key])) !== undefined,
          )
          .map(([key, title]) => field(title, numberBox(card, [key])))}
        {field('Speed, ft', feetBox(card, ['speed'], '30'))}
        {field('Fly, ft', {
          ...fly,
          onCommit: (text) =>
            text === '0' ||
            (text === '' && fly.value !== '' && givenTo(editor.scenario, bearer, block).fly === undefined)
              ? ground()
              : fly.onCommit(text),
        })}
      </div>
      {block?.fly && (
        <div class="fields">
          <Toggle
            label={bearer.isMount ? 'It hovers' : 'Hovers'}
            isOn={block.flight?.hover ?? false}
            onChange={(isOn) => change(card, setKey(bearer, ['flight', 'hover'], isOn))}
          />
          {piece && isBody && (
            <StepperField
              label="Starts this high, ft"
              value={piece.aloft}
              min={0}
              max={HIGHEST_FEET}
              step={FEET_PER_SQUARE}
              onChange={(feet) => editor.edit(setAloft(pieces, bearer, feet))}
            />
          )}
        </div>
      )}
    </>
  );
}
