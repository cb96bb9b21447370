import { snakeCase } from '../../engine/rulebook/setting.js';
import type { Draft } from './draft.js';
import { addAlteredSpell } from './spell-likes.js';
import { isNone, splitOutside, withoutBrackets } from './text.js';

const OF_THE_ENGINE =
  /^(combat (reflexes|casting)|mounted combat|improved sunder|(improved )?multiattack|precise shot|blind-fight|run)$/;
const OF_THE_CATALOGUE =
  /^(power attack|(great )?cleave|dodge|mobility|spring attack|combat expertise|point blank shot|shot on the run|improved (bull rush|overrun|trip|disarm)|ride-by attack|spirited charge|diehard)$/;
/** Feats that the block's numbers already hold, that its flight plays, or that do nothing in a fight. */
const SPENT =
  /^(alertness|improved (initiative|natural|critical|grapple)|iron will|great fortitude|lightning reflexes|(epic )?(toughness|weapon (finesse|focus|specialization))|track|(improved |greater )?(two-|multi)weapon fighting|(skill|ability|spell) focus|stealthy|persuasive|endurance|.*proficiency|flyby attack|hover|wingover|rapid shot|quick draw|eschew materials|extend spell|scribe scroll|item creation|leadership)/;

const TWO_HANDED = /^[^(]*(great(sword|axe|club)|falchion|glaive|halberd|longspear|heavy flail)/i;

/** In lower case, each with what it has in brackets. */
export function featsOf({ column, entry }: Draft): string[] {
  const other = /same as ([a-z ]+)/.exec(column.fields.feats ?? '')?.[1];
  const model = entry.columns.find(({ name }) => other && name.toLowerCase().includes(other));
  const { feats = '', epicFeats = '' } = (model ?? column).fields;
  return splitOutside(`${feats}, ${epicFeats}`, /[,;]/)
    .map((feat) => feat.replace(/ ?B(?= ?\(|$)|^and |^B /, '').toLowerCase())
    .filter((feat) => !isNone(withoutBrackets(feat)));
}

/** Some build on its attacks and spells, so they come last. */
export function addFeats(draft: Draft): void {
  const feats = featsOf(draft);
  const names = feats.map(withoutBrackets);
  const unplayed = new Set<string>();
  for (const [index, name] of names.entries()) {
    if (OF_THE_ENGINE.test(name)) draft.feats.add(snakeCase(name));
    else if (name === 'cleave' && names.includes('great cleave')) continue;
    else if (name === 'power attack' && TWO_HANDED.test(draft.column.fields.attack ?? ''))
      draft.take('two_handed_power_attack');
    else if (OF_THE_CATALOGUE.test(name)) draft.take(snakeCase(name));
    else if (name === 'awesome blow') addAwesomeBlow(draft);
    else if (name === 'snatch') addSnatch(draft);
    else if (name === 'manyshot') addManyshot(draft);
    else if (!SPENT.test(name) && !addAlteredSpell(draft, feats[index])) unplayed.add(name);
  }
  if (unplayed.size > 0) draft.unmodelled.add(`feats: ${[...unplayed].join(', ')}`);
}

/** Its bite and claws grab whatever is much smaller. */
function addSnatch(draft: Draft): void {
  const grab = { grab: true, while: 'target.size <= size - 3' };
  for (const [name, attack] of draft.attacks)
    if (/bite|claw|talon/.test(name) && attack.bonus !== undefined)
      draft.attacks.set(name, { ...attack, hit: [attack.hit ?? [], grab].flat() });
}

/** Two arrows for a standard action, at -4, within 30 feet. */
function addManyshot(draft: Draft): void {
  const [attack, bow] = [...draft.attacks].find(([name, { range }]) => /(long|short)bow/.test(name) && range) ?? [];
  const arrow = { attack, bonus: Number(bow?.bonus) - 4 };
  if (bow) draft.addAttack('manyshot', { routine: [arrow, arrow], action: 'standard', within: '30 ft' });
}

/** Its first melee attack at -4, which throws a smaller creature down. */
function addAwesomeBlow(draft: Draft): void {
  const blow = [...draft.attacks.values()].find(({ bonus, range, damage }) => bonus !== undefined && !range && damage);
  if (!blow) return;
  const hit = { push: '10 ft', save: { vs: 'ref', dc: 'damage' }, with: { condition: 'prone' } };
  draft.addAttack('awesome blow', { ...blow, bonus: Number(blow.bonus) - 4, while: 'target.size < size', hit });
}
