import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Data } from '../../../scenario/data.js';
import type { LayeredRules } from '../../../scenario/load/rule-layers.js';
import { MAP_PRESETS } from '../../../scenario/map-presets.js';
import { refuse } from '../../../scenario/problem.js';
import { setMap } from '../../edits/ground.js';
import { sidesOf } from '../../edits/troops.js';
import { BACKGROUND } from '../../engine/page-worker.js';
import { MAP_FILES } from '../../storage/intake.js';
import { FileButton } from '../controls.js';
import type { Editor } from '../editor.js';
import { useAnswer } from '../use-answer.js';
import { Swatch } from './palette.js';
import { pictureOf } from './picture.js';

interface Props {
  readonly editor: Editor;
  readonly rules: LayeredRules;
  onChosen?(): void;
}

export function MapChooser({ editor: { scenario, edit, say }, rules, onChosen }: Props): VNode {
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
      BACKGROUND.ask(signal, 'readFile', file).then(({ map, notes }) => {
        if (map === undefined) refuse({ file: file.name }, notes[0]?.replace(`${file.name}: `, '') ?? 'holds no map');
        say(notes);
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
        <FileButton label="Open a map file" accept={MAP_FILES} onFiles={([first]) => setFile(first ?? null)} />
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
