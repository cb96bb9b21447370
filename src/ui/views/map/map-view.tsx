import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_MAP_SIDE } from '../../../engine/grid/geometry/place.js';
import type { BrushSettings } from '../../edits/brushes.js';
import { feetOf, resize, rowsOf, setMap } from '../../edits/ground.js';
import { layered, layersOf } from '../../edits/layers.js';
import { inTurn, withValue } from '../../edits/paths.js';
import { withRoom } from '../../edits/placing.js';
import { keepBrush, lastBrush } from '../../storage/brush.js';
import { Dialog, StepperField, Toggle } from '../controls.js';
import type { Editor } from '../editor.js';
import { Board } from './board.js';
import { Fixtures } from './fixtures.js';
import { MapChooser } from './map-chooser.js';
import { MOVE, Palette, toolsFor } from './palette.js';

const LEAST_SIDE = 2;
const FARTHEST_FEET = 1000;

export function MapView({ editor }: { readonly editor: Editor }): VNode {
  const { scenario, edit } = editor;
  const [toolName, setToolName] = useState(MOVE.name);
  const [settings, showSettings] = useState(lastBrush);
  const setSettings = (next: BrushSettings): void => {
    keepBrush(next);
    showSettings(next);
  };
  const [isChoosing, setChoosing] = useState(false);
  const [isZoomed, setZoomed] = useState(false);
  const rows = useMemo(() => rowsOf(scenario), [scenario]);
  const rules = layered(layersOf(scenario));
  const tools = useMemo(
    () => (typeof rules === 'string' ? [] : toolsFor(scenario, rules, settings)),
    [scenario, rules, settings],
  );
  if (typeof rules === 'string') return <p class="empty">The map comes back once the rules are in order.</p>;

  if (scenario.map === undefined) {
    const setDistance = (distance: string | undefined): void => edit((data) => withValue(data, ['distance'], distance));
    return (
      <>
        <h2>No map</h2>
        <p class="aside">The sides close in, and then anyone can reach anyone. Falls, flanking and cover need a map.</p>
        <div class="fields">
          <Toggle
            label="Begin at the edge of sight"
            isOn={scenario.distance === 'sight'}
            onChange={(isOn) => setDistance(isOn ? 'sight' : undefined)}
          />
          {scenario.distance !== 'sight' && (
            <StepperField
              label="Feet apart at the start"
              value={feetOf(scenario.distance)}
              min={0}
              max={FARTHEST_FEET}
              step={10}
              onChange={(feet) => setDistance(feet ? `${feet} ft` : undefined)}
            />
          )}
        </div>
        <h3>Choose a map</h3>
        <MapChooser editor={editor} rules={rules} />
      </>
    );
  }

  const tool = tools.find(({ name }) => name === toolName) ?? MOVE;
  const [width, height] = [rows?.[0].length ?? 0, rows?.length ?? 0];
  return (
    <>
      <Palette tools={tools} tool={tool} settings={settings} onTool={setToolName} onSettings={setSettings} />
      {rows ? (
        <Board editor={editor} rules={rules} rows={rows} tool={tool} facing={settings.facing} isZoomed={isZoomed} />
      ) : (
        <p class="empty">This map cannot be drawn. Mend it under File, or choose another.</p>
      )}
      <div class="map-foot">
        {rows && (
          <>
            <StepperField
              label="Squares across"
              value={width}
              min={LEAST_SIDE}
              max={MAX_MAP_SIDE}
              onChange={(value) => edit(inTurn(resize(value, height), withRoom))}
            />
            <StepperField
              label="Squares down"
              value={height}
              min={LEAST_SIDE}
              max={MAX_MAP_SIDE}
              onChange={(value) => edit(inTurn(resize(width, value), withRoom))}
            />
          </>
        )}
        <div class="chips">
          <button type="button" aria-pressed={isZoomed} onClick={() => setZoomed(!isZoomed)}>
            Zoom
          </button>
          <button type="button" onClick={() => setChoosing(true)}>
            Another map
          </button>
          <button type="button" onClick={() => edit(setMap(undefined))}>
            No map
          </button>
        </div>
      </div>
      {rows && <Fixtures editor={editor} rows={rows} onFeet={(feet) => setSettings({ ...settings, feet })} />}
      {isChoosing && (
        <Dialog title="Choose a map" onClose={() => setChoosing(false)}>
          <MapChooser editor={editor} rules={rules} onChosen={() => setChoosing(false)} />
        </Dialog>
      )}
    </>
  );
}
