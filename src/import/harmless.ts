import type { Data } from '../scenario/data.js';
import { HARMLESS, isHarmless } from '../scenario/unplayed.js';

/** Anything that is not named here is taken to matter. */
const HARMLESS_ABILITIES = new RegExp(
  `^(${[
    // Senses and speech.
    'scent|keen (scent|senses|sight)|low-light vision|darkvision|blindsense|tremorsense|telepathy|tongues|languages?',
    'speak with \\w+|sound imitation|detect (thoughts|magic|good|evil)|locate object|wild empathy|\\w+ empathy',
    // Living and getting about.
    'amphibious|hold breath|water (breathing|walk)|endure elements|icewalking|cloudwalking|feather fall|overland flight',
    'create/destroy water|plant growth|control weather|stone shape|woodland stride|trackless step|stonecunning',
    '(perfect|good|average|poor|clumsy) maneuverability|immun\\w+ to disease',
    '(undead|vermin|construct|elemental|plant|ooze) traits \\(all but its immunities\\)',
    // What only brings it to a fight or takes it away, and what comes of one days later.
    'alternate form|change shape|mimic shape|mimicry|camouflage|burrow|earth glide|jet|ink cloud|sprint|spider climb|improved tracking',
    'create spawn|curse of lycanthropy|implant|tree dependent|water dependent|freshwater sensitivity|capsize|drench|hive mind|unnatural aura',
    // What needs a setting that a fight has only if it is given one.
    '(sun|day)light powerlessness|aversion to daylight|vulnerability to sunlight|light (blindness|sensitivity)|stampede|freeze|planewalk|dream haunting',
    'rock catching|natural cunning|elemental endurance|find target|flaming hooves|poison use|guarded thoughts|electricity sense|find master|trap sense|double damage against objects|mindless',
    'skills?|alignment|treasure|environment|organization|notes?|description|source|page',
  ].join('|')})(?! *[,;&]| and )( ?[:(].*| \\+?\\d+( ?ft\\.?)?)?$`,
  'i',
);
const HARMLESS_FEATS =
  /^(alertness|endurance|run|track|toughness|iron will|great fortitude|lightning reflexes|stealthy|negotiator|persuasive|skill focus.*)$/i;

/** In 4e these are used in the thick of a fight, and ordinary light is bright. */
const MATTERS_IN_4E =
  /^(?:burrow|earth glide|light (?:blindness|sensitivity)|sprint|camouflage|stampede|freeze|implant|jet|ink cloud|drench)\b/i;

function couldMatter(ability: string, edition: unknown): boolean {
  if (edition === '4e' && MATTERS_IN_4E.test(ability)) return true;
  const feats = /^feats: (.*)$/i.exec(ability)?.[1].split(', ');
  return feats ? !feats.every((feat) => HARMLESS_FEATS.test(feat)) : !HARMLESS_ABILITIES.test(ability.trim());
}

/** Marks those of a creature's unplayed abilities that could not change a fight. */
export function withHarmlessMarked(creature: Data): Data {
  if (creature.unmodelled === undefined) return creature;
  const marked = (ability: unknown): unknown =>
    typeof ability !== 'string' || isHarmless(ability) || couldMatter(ability, creature.edition)
      ? ability
      : `${ability} ${HARMLESS}`;
  const { unmodelled } = creature;
  return { ...creature, unmodelled: Array.isArray(unmodelled) ? unmodelled.map(marked) : marked(unmodelled) };
}
