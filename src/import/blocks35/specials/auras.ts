import { AIMED_GAZE, LOOKING } from '../../../packs/3.5e/monster-abilities.js';
import { type Draft, type Gap, type Special, written } from '../draft.js';
import { radiusIn } from '../text/areas.js';
import { together } from '../text/phrases.js';
import { FINER_DETAILS, threatIn } from '../text/threats.js';

const AURA = /aura$|stench|presence|despair|gaze$|appearance|beauty|babble|gibbering|song$|^bay$/;
/** "At the sight of" has no distance, and this is a usual one. */
const SIGHT = 60;

const lesserIn = (sentence: string): string | undefined =>
  /^Creatures that successfully save are (sickened|shaken) for as long/.exec(sentence)?.[1];

/** What works by itself on whoever is near: stenches, gazes and frightful presences. Undefined for anything else. */
export function addAura(draft: Draft, special: Special): Gap | undefined {
  const text = draft.describe(special.name);
  const threat = AURA.test(special.name) && !/per day/.test(text) ? threatIn(text) : undefined;
  const radius =
    radiusIn(text) ?? radiusIn(special.text.replace('(', ', ')) ?? (/sight of/.test(text) ? SIGHT : undefined);
  if (!threat || radius === undefined) return undefined;
  const isTrueGaze = special.name.endsWith('gaze');
  const isGaze = isTrueGaze || /who look directly/.test(text);
  const once = /24 hours/.test(text.replace(/transformed.*/, '')) || special.name.endsWith('presence');
  if (isGaze) draft.keys.concealed = 'partial';
  // A threat gives the fascinated a new save, and a fight has one in every round.
  const isTrance = /hypnotism/.test(text);
  const effects = together(isTrance ? [{ condition: 'charmed', ends_on: threat.save }] : threat.effects, {
    type: special.name === 'stench' ? 'poison' : undefined,
    save: threat.save,
    if_tagged: /all humanoids/.test(text) ? 'humanoid' : undefined,
    ...(isGaze && { ...LOOKING, unless_tagged: 'sightless' }),
    // Nobody looks away from a mere sight until it has been seen, and what tells only once tells sooner or later.
    ...(isGaze && (once || !isTrueGaze) && { check: once ? undefined : { bonus: 0, dc: '11 * (round > 1)' } }),
  });
  if (isTrueGaze && !once)
    draft.addAttack(special.name, { ...AIMED_GAZE, range: `${radius} ft`, ...written({ hit: effects }) });
  draft.auras.set(special.name, written({ radius: `${radius} ft`, once, effects }));
  if (isTrance) draft.traits.set('breaking the trance', { when: 'attack', effects: { end: 'charmed' } });
  // The captivated do nothing, which is all that the rest of a song's text comes to.
  const unread = threat.unread.filter((sentence) => !/captivated/.test(text) && !lesserIn(sentence));
  const lesser = threat.unread.map(lesserIn).find(Boolean);
  const lingering = written({ condition: lesser, type: effects[0].type, until: 'start_of_target_turn' });
  if (lesser) draft.auras.set(`${special.name}, even on a save`, { radius: `${radius} ft`, effects: lingering });
  return /\bHD\b/.test(text) ? 'its limits by hit dice' : unread.length > 0 ? FINER_DETAILS : null;
}
