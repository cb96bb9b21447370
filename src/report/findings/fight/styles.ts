import type { Detail } from '../../../study/detail/sample.js';
import type { StyleRisk } from '../../../study/detail/style-risks.js';
import type { Section } from '../../section.js';
import { deathText } from '../../verdict/odds.js';
import { sampleNote } from '../phrases.js';

const LABELS: Readonly<Record<StyleRisk['play'], string>> = {
  careless: 'Careless players',
  written: 'As written',
  hard: 'Ruthless enemies',
};

const CLAUSES: Readonly<Record<StyleRisk['play'], string>> = {
  careless: 'If the players are careless',
  written: 'As it is written',
  hard: 'If the enemies pick off the hurt and finish the fallen',
};

/** So that a DM can place their own table. */
export function stylesSection({ styleRisks, fights }: Detail): Section[] {
  if (styleRisks.length === 0) return [];
  const points = styleRisks.flatMap(({ play, anyDeath, loss }) => [
    { series: 'someone dies', at: LABELS[play], estimate: anyDeath },
    { series: 'the party loses', at: LABELS[play], estimate: loss },
  ]);
  return [
    {
      title: 'How much does play matter?',
      findings: [styleRisks.map(({ play, anyDeath }) => `${CLAUSES[play]}, ${deathText(anyDeath)}.`).join(' ')],
      figures: [
        {
          kind: 'chart',
          title: 'The risk, by how the fight is played',
          caption: `${sampleNote(fights, 'Each is')} Careless players go for the nearest enemy, and mind neither opportunity attacks, hazards nor their friends.`,
          atLabel: 'play',
          valueLabel: 'share of fights',
          unit: 'percent',
          panels: [{ title: '', points }],
        },
      ],
    },
  ];
}
