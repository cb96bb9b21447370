import { type Imported, importTexts } from '../../import/import.js';
import { IMPORT_LIMITS } from '../../import/limits.js';
import { type Data, isMap, own } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { decode } from '../../scenario/load/text.js';
import { refuse } from '../../scenario/problem.js';
import { spoken } from '../edits/choices.js';
import { KIT } from '../edits/kit.js';
import { mapAt } from '../edits/paths.js';
import { readData } from '../file/read.js';
import type { BestiaryEntry } from '../storage/bestiary.js';
import { isCampaign } from '../storage/campaign.js';
import { mapNote } from '../wording.js';

/** What a text held: one of a campaign, a scenario, a map and creatures. */
export interface Contents {
  readonly campaign?: string;
  readonly scenario?: string;
  readonly map?: Data;
  readonly creatures: readonly BestiaryEntry[];
  /** What was left out or assumed. */
  readonly notes: readonly string[];
}

function contentsOf(file: string, { creatures, map, skipped, notes }: Imported): Contents {
  return {
    map,
    creatures: creatures.map(({ name, key, creature, abilities, notes = [] }) => ({
      name,
      key,
      creature,
      played: abilities
        .filter(({ played }) => played !== 'unmodelled')
        .map((one) => one.name + (one.played === 'in_part' ? ' (in part)' : '')),
      notes: [...notes],
    })),
    notes: [
      ...skipped.map(({ name, line, reason }) => `${name}${line === undefined ? '' : `, line ${line}`}: ${reason}`),
      ...notes.map((note) => (map ? mapNote(file, note) : note)),
    ],
  };
}

export function readPasted(text: string): Contents {
  const file = 'The text';
  return contentsOf(file, importTexts([{ file, text }]));
}

/** What `perilous import` writes. */
function contentsOfIncluded(data: Data): Contents {
  const creatures = Object.keys(mapAt(data, ['creatures'])).map((key) => {
    const creature = mapAt(data, ['creatures', key]);
    const played = KIT.flatMap((kit) => Object.keys(mapAt(creature, [kit])));
    const notes = [own(data.notes, key) ?? []].flat().map(String);
    return { name: spoken(key), key, creature, played: played.map(spoken), notes };
  });
  return { creatures, map: isMap(data.map) ? data.map : undefined, notes: [] };
}

const OUR_OWN = /\.(ya?ml|json|txt)$/i;

export async function readFile(source: File): Promise<Contents> {
  const file = source.name;
  if (source.size > IMPORT_LIMITS.fileBytes) refuse({ file }, `is over the limit of ${IMPORT_LIMITS.fileBytes} bytes`);
  const text = decode(file, new Uint8Array(await source.arrayBuffer()));
  if (isCampaign(text)) return { campaign: text, creatures: [], notes: [] };
  const isYaml = /\.ya?ml$/i.test(file);
  if (isYaml && source.size > LIMITS.fileBytes) refuse({ file }, `is over the limit of ${LIMITS.fileBytes} bytes`);
  const data = OUR_OWN.test(file) && source.size <= LIMITS.fileBytes ? readData(text) : null;
  const isScenario = data !== null && ['sides', 'parts', 'rules', 'kind'].some((key) => own(data, key) !== undefined);
  if (data !== null && !isScenario && (isMap(data.creatures) || isMap(data.map))) return contentsOfIncluded(data);
  // One that cannot be read is opened too, to be mended.
  if (isScenario || isYaml) return { scenario: text, creatures: [], notes: [] };
  return contentsOf(file, importTexts([{ file, text }]));
}
