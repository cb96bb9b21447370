import { QUALITIES } from '../../../engine/rulebook/combat.js';
import type { Data } from '../../../scenario/data.js';
import { LIMITS } from '../../../scenario/limits.js';
import { type Draft, type Gap, type Special, specialOf, WHOLE, written } from '../draft.js';
import { hitDiceOf, scoreOf } from '../numbers.js';
import { energyIn } from '../text/phrases.js';
import { isNone, numberIn, splitOutside } from '../text/text.js';
import { addMagicImmunity } from './magic-immunity.js';
import { addRacialTraits } from './races.js';
import { addSpecial } from './specials.js';

const FEAR = ['shaken', 'frightened', 'panicked', 'cowering'];
const OF_THE_MIND = [...FEAR, 'charmed', 'dominated', 'confused', 'asleep'];
const WEAPON_TYPES = ['bludgeoning', 'piercing', 'slashing'];

/** What each thing that a creature can be immune to is called here. */
const IMMUNITIES: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^poison/, ['poison']],
  [/^(magic )?sleep/, ['asleep']],
  [/^paraly/, ['paralysed']],
  [/^petrif/, ['petrified']],
  [/^stun/, ['stunned']],
  [/^fear/, FEAR],
  [/^mind-? ?affecting/, OF_THE_MIND],
  [/^(charm|compulsion)/, ['charmed', 'dominated']],
  [/^energy drain/, ['negative']],
  [/^critical/, ['critical']],
  [/^ability (damage|drain)/, ['ability_damage']],
  [/^fatigue/, ['fatigued']],
  [/^transformation/, ['petrified']],
  [/^exhaust/, ['exhausted']],
  [/^weapon damage/, WEAPON_TYPES],
];

/** Immunities that go by a name of their own. */
const OTHER_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^amorphous:/, 'critical'],
  [/^can't be tripped:/, 'trip'],
  [/^immunities:.*gaze attacks/, 'blinded'],
  [/^madness:.*immunity to confusion/, 'confused'],
];

const OF_THE_BODY = ['poison', 'critical', 'asleep', 'paralysed', 'stunned'];
const OF_THE_LIVING = [
  ...OF_THE_BODY,
  ...FEAR,
  'ability_damage',
  'negative',
  'fatigued',
  'exhausted',
  'nauseated',
  'sickened',
];

/** What a type or subtype is immune to, whether or not the block says so. */
const TYPE_IMMUNITIES: ReadonlyMap<string, readonly string[]> = new Map([
  ['construct', OF_THE_LIVING],
  ['undead', OF_THE_LIVING],
  ['elemental', OF_THE_BODY],
  ['ooze', [...OF_THE_BODY, ...FEAR]],
  ['plant', [...OF_THE_BODY, ...FEAR]],
  ['vermin', FEAR],
  ['dragon', ['asleep', 'paralysed']],

  ['fire', ['fire']],
  ['cold', ['cold']],
]);

const SENSE =
  /^(superior )?(darkvision|low-?light vision|(keen )?scent|blindsight|blindsense|tremorsense|true seeing|see in darkness|lifesense)/;
const LIST_HEAD = /^(immunity|immunities|immune|resistances?|vulnerability|vulnerable) to /;
/** What can carry on "immunity to" after a comma. */
const LIST_ITEM =
  /^(and |or )|^(acid|cold|electricity|fire|sonic|poison|petrification|paralysis|sleep|charm|disease|energy drain|fear|stunning|polymorph|critical hits|mind-affecting)( \d+| effects)?( and |$)/;
/** An item that starts where a comma was left out. */
const RUN_ON = /(?<=\d|ft\.) (?=spell resistance|immunity to|vulnerability to|damage reduction|resistance to)/;
const HALF_AGAIN = 150;

/** The special qualities, with "immunity to fire, cold, and acid" as three. */
function qualitiesIn(text: string): Special[] {
  const items = splitOutside(text.toLowerCase().replace(/\b(resistance|immunity) to,/g, '$1 to'), /[,;]/);
  let head = '';
  return items
    .flatMap((item) => item.split(RUN_ON))
    .filter((item) => !isNone(item))
    .flatMap((item) => {
      const own = LIST_HEAD.exec(item)?.[0];
      head = own ?? (LIST_ITEM.test(item) ? head : '');
      if (head === '') return [item.replace(/^and /, '')];
      const members = splitOutside(` ${item.slice(own?.length ?? 0)}`, / and /);
      return members.map((member) => head + member);
    })
    .map(specialOf);
}

/** The keys that a creature's type and special qualities give it. */
export function defencesOf(draft: Draft): Data {
  const defences = new Defences(draft);
  for (const quality of qualitiesIn(draft.column.fields.specialQualities ?? '')) {
    if (quality.name === 'darkvision') {
      defences.senses.push(quality.name);
      draft.settle(
        quality,
        quality.text === quality.name ? null : `its limit of${quality.text.slice(quality.name.length)}`,
      );
    } else if (SENSE.test(quality.text)) {
      if (/^(blindsight|lifesense)/.test(quality.text)) defences.immune.add('blinded');
      defences.senses.push(quality.text.replace('lowlight', 'low-light'));
      draft.abilities.push({ name: quality.name, kind: 'other', played: 'unmodelled' });
    } else draft.settle(quality, defences.add(quality));
  }
  return defences.keys();
}

class Defences {
  readonly senses: string[] = [];
  private readonly draft: Draft;
  readonly immune: Set<string>;
  private readonly resist: Record<string, number> = {};
  private readonly percents: Record<string, number> = {};
  private readonly others: Record<string, unknown> = {};

  constructor(draft: Draft) {
    const { tags } = draft;
    this.draft = draft;
    this.immune = new Set(tags.flatMap((tag) => TYPE_IMMUNITIES.get(tag) ?? []));
    if (tags.includes('fire')) this.percents.cold = HALF_AGAIN;
    if (tags.includes('cold')) this.percents.fire = HALF_AGAIN;
    if (scoreOf(draft.column.fields, 'Int') === null) for (const name of OF_THE_MIND) this.immune.add(name);
    // Unless its block says what weapons do to a swarm, its size does.
    if (tags.includes('swarm') && !/half damage|weapon damage/i.test(draft.column.fields.specialQualities ?? ''))
      this.add(specialOf(draft.size === 'tiny' ? 'half damage from slashing and piercing' : 'immune to weapon damage'));
    // Turning sends the undead off in a panic, and is no fear effect.
    if (tags.includes('undead')) this.immune.delete('panicked');
    if (tags.includes('aquatic')) this.others.aquatic = true;
    else if (tags.includes('water')) this.others.breathes_water = true;
    if (tags.includes('ooze')) tags.push('sightless');
    if (tags.some((tag) => /^(elemental|ooze|swarm)$/.test(tag))) draft.feats.add('unflankable');
    for (const name of ['incorporeal', 'swarm']) if (tags.includes(name)) draft.take(name);
  }

  keys(): Data {
    const percents = Object.entries(this.percents).filter(([type]) => !this.immune.has(type));
    const { resist, senses } = this;
    return written({
      ...this.others,
      resist,
      damage_percent: Object.fromEntries(percents),
      immune: [...this.immune],
      senses,
    });
  }

  add(special: Special): Gap {
    const { name, text } = special;
    const amount = numberIn(text, /(\d+)/);
    const member = text.replace(LIST_HEAD, '');
    const energy = /^[a-z]+( resistance)?( \d+)?$/.test(member) ? energyIn(member) : undefined;
    // An immunity has no number, so one that has is a resistance whose heading was lost.
    if (energy && amount && /resistance|^immun/.test(text)) return this.set(this.resist, energy, amount);
    if (/^immun/.test(text) && member !== text) return this.addImmunity(member, energy);
    if (energy && /^vulnerab/.test(text)) return this.set(this.percents, energy, HALF_AGAIN);
    if (/^(damage reduction|dr)$/.test(name) && amount) return this.addReduction(text, amount);
    if (/^(spell resistance|sr)$/.test(name) && amount) return this.set(this.others, 'spell_resistance', amount);
    if (/^(regeneration|fast healing)$/.test(name) && amount) return this.addHealing(name, amount);
    if (/^(water breathing|amphibious|aquatic subtype)$/.test(name))
      return this.set(this.others, 'breathes_water', true);
    if (/^(magic immunity)$/.test(name)) return this.addImmunity('magic', undefined);
    if (/^half damage from /.test(name)) {
      for (const type of WEAPON_TYPES) if (name.includes(type)) this.percents[type] = 50;
      return null;
    }
    const immunity = OTHER_NAMES.find(([pattern]) => pattern.test(`${name}: ${this.draft.describe(name)}`))?.[1];
    if (immunity) {
      this.immune.add(immunity);
      const more = /has immunity to ([^.]+)/.exec(this.draft.describe(name))?.[1] ?? '';
      for (const one of more.split(/,? and |, /)) this.addImmunity(one, undefined);
      if (immunity === 'blinded') this.draft.tags.push('sightless');
      if (immunity === 'critical') this.draft.feats.add('unflankable');
      return null;
    }
    if (name === 'all-around vision') {
      this.draft.feats.add('unflankable');
      return null;
    }
    if (name === 'split') return this.addSplit();
    if (/^(evasion|uncanny dodge|natural cunning)$/.test(name)) {
      this.draft.feats.add(name === 'evasion' ? name : 'uncanny_dodge');
      return null;
    }
    const type = /^(\w+) traits$/.exec(name)?.[1] ?? '';
    if (name === 'mindless' || this.draft.taken.has(type) || /^\+\d+ turn resistance$/.test(text)) return null;
    if (this.draft.tags.includes(type) && TYPE_IMMUNITIES.has(type)) return 'all but its immunities';
    const racial = addRacialTraits(this.draft, type, this.immune);
    return racial === undefined ? addSpecial(this.draft, special) : racial;
  }

  private set(map: Record<string, unknown>, key: string, value: unknown): null {
    map[key] = value;
    return null;
  }

  private addImmunity(member: string, energy: string | undefined): Gap {
    if (member === 'magic') return addMagicImmunity(this.draft);
    const gain = /grants it (\d+d\d+) points of Constitution/.exec(this.draft.describe(`immunity to ${member}`))?.[1];
    if (energy && gain) {
      // It must feel the blow to feed on it.
      const effects = [{ con_boost: gain, on: 'self', until: 'encounter' }, { cancel: true }];
      this.draft.traits.set(`feeding on ${energy}`, { when: 'would_take', if_type: energy, effects });
      return null;
    }
    const names = energy ? [energy] : (IMMUNITIES.find(([pattern]) => pattern.test(member))?.[1] ?? []);
    for (const name of names) this.immune.add(name);
    return names.length > 0 ? null : WHOLE;
  }

  private addSplit(): Gap {
    const kinds = /^(.*) deal no damage/.exec(this.draft.describe('split'))?.[1].toLowerCase();
    if (kinds === undefined) return WHOLE;
    const { draft } = this;
    const types = [...WEAPON_TYPES, energyIn(kinds)].filter((type) => type && kinds.includes(type));
    const least = numberIn(draft.describe('split'), /(\d+) hit points or (?:less|fewer)/) ?? 1;
    const pieces = 2 ** Math.ceil(Math.log2(hitDiceOf(draft.column.fields).hp / least));
    draft.keys.copies = Math.max(1, Math.min(LIMITS.summons, pieces - 1));
    const guard = { if_type: types, unless_type: WEAPON_TYPES.filter((type) => !types.includes(type)) };
    const effects = [{ split: true, while: `hp > ${least}` }, { cancel: true }];
    draft.traits.set('split', written({ when: 'would_take', ...guard, effects }));
    return null;
  }

  private addReduction(text: string, amount: number): Gap {
    const needs = (text.split('/')[1] ?? '').trim();
    const names = isNone(needs)
      ? []
      : needs.split(/ (?:and|or) /).map((name) => name.replace(/^\+\d$/, 'magic').replace(' ', '_'));
    const known = QUALITIES.filter((quality) => names.includes(quality));
    if (this.others.damage_reduction !== undefined) return WHOLE;
    Object.assign(this.others, {
      damage_reduction: amount,
      reduction_beaten_by: known,
      reduction_needs_all: / and /.test(needs),
    });
    return known.length < names.length ? `being overcome by ${needs}` : null;
  }

  private addHealing(name: string, amount: number): Gap {
    if (/only (if|when|while)/.test(this.draft.describe(name)))
      this.draft.notes.push(`It is taken to be where its ${name} works.`);
    this.others.regeneration = amount + Number(this.others.regeneration ?? 0);
    if (name !== 'regeneration') return null;
    const [sentence] = this.draft.describe(name).toLowerCase().split('. ');
    const energies = sentence.split(/ and |, /).flatMap((part) => energyIn(part) ?? []);
    const qualities = QUALITIES.filter((quality) => new RegExp(`\\b${quality.replace('_', ' ')}`).test(sentence));
    const beaten = /^no (form|attack)/.test(sentence) ? ['nothing'] : [...new Set([...energies, ...qualities])];
    if (sentence !== '' && beaten.length === 0) return 'what overcomes it; played as fast healing';
    if (sentence === '') this.draft.notes.push('No text says what overcomes its regeneration, so fire and acid do.');
    this.others.regeneration_beaten_by = sentence === '' ? ['fire', 'acid'] : beaten;
    return null;
  }
}
