import type { Detail } from '../../../study/detail/sample.js';
import { drawingOf } from '../../replay/drawing.js';
import { examplesIn, reelOf } from '../../replay/reel.js';
import type { Section } from '../../section.js';
import { sampleNote } from '../phrases.js';

export function placesSection({ program, spots, fights }: Detail): Section[] {
  const drawing = drawingOf(program);
  const panels = [
    { title: 'Heroes go down', spots: spots.party },
    { title: 'Enemies go down', spots: spots.enemies },
    { title: 'Falls do harm', spots: spots.falls },
  ].filter((panel) => panel.spots.length > 0);
  if (drawing === null || panels.length === 0) return [];
  const caption = `A disc's area shows how often it happened on that square, against the commonest on the same map. ${sampleNote(fights, 'Counts are')}`;
  return [
    {
      title: 'Where do they fall?',
      findings: [],
      figures: [{ kind: 'places', title: '', caption, drawing, panels }],
    },
  ];
}

export function replaySection(detail: Detail, replay: string | undefined): Section {
  const commands = examplesIn(detail).map(([example, { ending }]) => ({
    purpose: `The ${example} fight, as text`,
    command: `${replay} --trial ${ending.trial}`,
  }));
  const missed = detail.missesDeath
    ? ['Someone died in the run, but too rarely for the search to find: no replay shows a death.']
    : [];
  return {
    title: 'Watch it happen',
    findings: missed,
    figures: [{ kind: 'replays', title: '', reel: reelOf(detail), commands: replay === undefined ? [] : commands }],
  };
}
