import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Data } from '../../../scenario/data.js';
import { MAP_PRESETS } from '../../../scenario/map-presets.js';
import type { LayeredRules } from '../../../scenario/rule-layers.js';
import { setMap } from '../../edits/ground.js';
import { sidesOf } from '../../edits/troops.js';
import { CHRONICLER } from '../../engine/hand.js';
import { FileButton } from '../controls.js';
import type { Desk } from '../desk.js';
import { useAnswer } from '../use-answer.js';
import { Swatch } from './palette.js';
import { pictureOf } from './picture.js';

interface Props {
  readonly desk: Desk;
  readonly rules: LayeredRules;
  onChosen?(): void;
}

export function MapChooser({ desk: { scenario, edit, say }, rules, onChosen }: Props): VNode {
  const [file, setFile] = useState<File | null>(null);
  const presets = useMemo(
    () =>
      Object.values(MAP_PRESETS).flatMap((preset) => {
        const picture = pictureOf(preset.map, rules, sidesOf(scenario));
        return picture ? [{ ...preset, picture }] : [];
      }),
    [rules],
  );
  const choose = (map: Data): void => {
    edit(setMap(map));
    onChosen?.();
  };
  const { problems } = useAnswer(
    (signal) =>
      file &&
      CHRONICLER.ask(signal, 'readMapFile', file).then(({ map, notes }) => {
        if (notes.length > 0) say(notes.join(' '));
        choose(map);
      }),
    [file],
  );
  return (
    <>
      <div class="presets">
        {presets.map(({ title, map, picture }) => (
          <button key={title} type="button" onClick={() => choose(map)}>
            <Swatch picture={picture} />
            {title}
          </button>
        ))}
      </div>
      <p class="chips">
        <FileButton label="Open a map file" accept=".dd2vtt,.uvtt,.df2vtt,.json" onFile={setFile} />
        <small>Universal VTT, as Dungeondraft exports it</small>
      </p>
      {problems && (
        <p class="caution" role="alert">
          {problems[0].file}: {problems[0].cause}
        </p>
      )}
    </>
  );
}
