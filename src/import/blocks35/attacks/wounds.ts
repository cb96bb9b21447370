import { UNHEALING } from '../../../packs/3.5e/monster-abilities.js';
import type { Data } from '../../../scenario/data.js';
import { type Rider, type Special, slight, UNPLAYED } from '../draft.js';
import { abilityDamageIn, ROUNDS_IN_A_MINUTE, saveIn, together } from '../text/phrases.js';
import { numberIn } from '../text/text.js';

// Wounds that bleed, fester or will not heal.

/** The healer's check is rolled as the blow lands, by a caster of the victim's level. */
function unhealingIn(text: string): Data[] {
  const dc = numberIn(text, /DC (\d+) caster level check, or the spell has no effect/);
  return dc ? [{ ...UNHEALING, save: { dc: `${dc} - target.level` } }] : [];
}

/** A cure stops the bleeding, and nobody pauses to bind it. Undefined where the text is about no such wound. */
export function wound(text: string): Rider | undefined {
  const bleeding = numberIn(text, /los(?:es|ing) (\d+) (?:additional )?hit points? (?:each|per) round/);
  const bleeds = { ongoing: bleeding, until: 'encounter', or_until: 'healed' };
  const hit = [...(bleeding ? [bleeds] : []), ...unhealingIn(text)];
  return hit.length > 0 ? { hit, gap: null } : undefined;
}

export function disease({ name }: Special, text: string): Rider {
  const save = saveIn(text);
  if (!save) return UNPLAYED;
  const title = /^([A-Z][a-z]+ (?:fever|rot|chills|plague|ache|doom|sickness))|known as ([a-z ]+?) \(/.exec(text);
  const onset = abilityDamageIn(/incubation period 1 minute[^.]*/.exec(text)?.[0] ?? '');
  const soon = onset.length > 0 ? [{ delay: ROUNDS_IN_A_MINUTE, after: onset }] : [];
  return {
    hit: together([...soon, ...unhealingIn(text)], { save }),
    disease: { name: (title?.[1] ?? title?.[2] ?? name).toLowerCase(), maintain: save.dc, improve: save.dc, stages: 3 },
    gap: slight(`its saves and ability damage; played by the disease rules at DC ${save.dc}`),
  };
}
