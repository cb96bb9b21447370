import { snakeCase } from '../../../engine/rulebook/setting.js';
import { turning } from '../../../packs/3.5e/abilities.js';
import { own } from '../../../scenario/data.js';
import { largestHeld } from '../attacks/holds.js';
import type { Draft } from '../draft.js';
import { addAlteredSpell, addEmpoweredSpells } from '../spells/metamagic.js';
import { isNone, splitOutside, withoutBrackets } from '../text/text.js';

const OF_THE_ENGINE =
  /^(combat (reflexes|casting)|mounted combat|improved sunder|(improved )?multiattack|precise shot|blind-fight|run)$/;
const OF_THE_CATALOGUE =
  /^(power attack|(great )?cleave|dodge|mobility|spring attack|combat expertise|point blank shot|shot on the run|improved (bull rush|overrun|trip|disarm)|ride-by attack|spirited charge|diehard)$/;
/** Feats that the block's numbers already hold, that its flight plays, or that do nothing in a fight. */
const SPENT =
  /^(alertness|improved (initiative|natural|critical|grapple)|iron will|great fortitude|lightning reflexes|(epic )?(toughness|weapon (finesse|focus|specialization))|track|(improved |greater )?(two-|multi)weapon fighting|(skill|ability|spell) focus|stealthy|persuasive|endurance|.*proficiency|flyby attack|hover|wingover|quick draw|eschew materials|extend spell|scribe scroll|item creation|leadership)/;
const OF_TURNING = /^(extra|improved) turning$/;
const BOW = /(long|short)bow/;

const TWO_HANDED = /^[^(]*(great(sword|axe|club)|falchion|glaive|halberd|longspear|heavy flail)/i;

export function hasTwoHander({ column }: Draft): boolean {
  return TWO_HANDED.test(column.fields.attack ?? '');
}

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
    else if (name === 'power attack' && hasTwoHander(draft)) draft.take('two_handed_power_attack');
    else if (OF_THE_CATALOGUE.test(name)) draft.take(snakeCase(name));
    else if (name === 'awesome blow') addAwesomeBlow(draft);
    else if (name === 'snatch') addSnatch(draft);
    else if (name === 'manyshot') addManyshot(draft);
    else if (name === 'rapid shot') addRapidShot(draft);
    else if (name === 'empower spell') addEmpoweredSpells(draft);
    else if (OF_TURNING.test(name) && draft.taken.has('turn_undead')) improveTurning(draft, names);
    else if (!SPENT.test(name) && !addAlteredSpell(draft, feats[index])) unplayed.add(name);
  }
  if (unplayed.size > 0) draft.unmodelled.add(`feats: ${[...unplayed].join(', ')}`);
}

function improveTurning(draft: Draft, feats: readonly string[]): void {
  const level = feats.includes('improved turning') ? 'level + 1' : 'level';
  draft.take('turn_undead', 'attacks', turning(level, feats.includes('extra turning') ? 7 : 3));
}

/** Its bite and claws grab whatever is smaller. */
function addSnatch(draft: Draft): void {
  for (const [name, { bonus }] of draft.attacks)
    if (/bite|claw|talon/.test(name) && bonus !== undefined)
      draft.addToHit(name, { grab: true, up_to_size: largestHeld(draft, '') });
}

/** One more arrow in a full attack, and all at -2. A block that already lists two at one bonus has counted it. */
function addRapidShot(draft: Draft): void {
  const [attack, bow] = [...draft.attacks].find(([name, { range }]) => BOW.test(name) && range) ?? [];
  const isShot = (step: unknown): boolean => (own(step, 'attack') ?? step) === attack;
  const routines = [...draft.attacks.values()].map(({ routine, action }) => (action ? [] : [routine ?? []].flat()));
  const shots = routines.find((steps) => steps.length > 0 && steps.every(isShot)) ?? [attack];
  const bonuses = shots.map((step) => Number(own(step, 'bonus') ?? bow?.bonus));
  if (!bow || bonuses[0] === bonuses[1]) return;
  draft.addAttack('rapid shot', { routine: [bonuses[0], ...bonuses].map((bonus) => ({ attack, bonus: bonus - 2 })) });
}

/** Two arrows for a standard action, at -4, within 30 feet. */
function addManyshot(draft: Draft): void {
  const [attack, bow] = [...draft.attacks].find(([name, { range }]) => BOW.test(name) && range) ?? [];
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
