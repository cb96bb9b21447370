import { Document, isMap, visit } from 'yaml';
import { oneLine } from '../../../report/text.js';
import type { MapPreset } from '../../../scenario/map-presets.js';
import { stockOfKind } from '../../../study/suite/stock.js';
import type { Outline, Recruit } from './plan.js';

/** A scenario that runs as it is, with comments on what to try next. */
export function scenarioText({ packs, base, level, party, opposition, map }: Outline, file = 'FILE'): string {
  const foe = keyOf(opposition[0]);
  return `# Run it: perilous run ${oneLine(file)}
# Watch one fight: perilous replay ${oneLine(file)} --trial 0${map ? ' --map' : ''}
name: A level ${level} party's encounter

# The edition first. House rules follow it, as a file's name or as settings; "perilous rules" lists them.
rules: [${packs.join(', ')}]

# The level of every stock creature that gives none of its own.
level: ${level}

# Your own party, monsters or map: a roster CSV, or a file that "perilous import" wrote. Then "use" them by name.
# include: [party.csv, monsters.yaml]

sides:
  # Results are about the first side.
  # Stock heroes: ${stockOfKind(base, 'hero').join(', ')}.
  party:
    creatures:
${party.map(creatureLine).join('\n')}
      # Any other key overrides the stock one's, as in { use: ${party[0].use}, hp: 40, start_hp: bloodied }.

  # Stock monsters: ${stockOfKind(base, 'monster').join(', ')}.
  opposition:
    creatures:
${opposition.map(creatureLine).join('\n')}
${map ? mapText(map) : NO_MAP}
# To see how the fight changes with the odds, take the # off these two lines.
# sweep:
#   sides.opposition.creatures.${foe}.count: 1..${opposition[0].count + 3}

# And off these two, to compare it with an ambush, on the same dice.
# variants:
#   ambushed: { sides.party.surprised: true }
`;
}

const NO_MAP = `
# With no map, anyone can reach anyone, and nobody flanks or takes cover. "perilous init --map forest" writes one.
`;

function keyOf({ use, rank }: Recruit): string {
  return rank ? `${rank}_${use}` : use;
}

function creatureLine(recruit: Recruit): string {
  const { use, rank, count } = recruit;
  return `      ${keyOf(recruit)}: { use: ${use}${rank ? `, rank: ${rank}` : ''}${count > 1 ? `, count: ${count}` : ''} }`;
}

function mapText({ title, map }: MapPreset): string {
  const document = new Document({ map }, { aliasDuplicateObjects: false });
  // Each entry of the legend, wall and door takes one line.
  visit(document, {
    Collection: (_, node, path) => {
      node.flow = path.length > (isMap(node) ? 6 : 5);
    },
  });
  return `
# ${title}. Each character is a 5 ft square: "." is open and "#" is a wall.
# The party starts at A, and the opposition at B.
${document.toString({ lineWidth: 0 })}`;
}
