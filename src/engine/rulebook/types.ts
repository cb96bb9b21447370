// Apart from the rulebook, so that a worker need not load its schemas.

export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'electricity',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'negative',
  'piercing',
  'poison',
  'positive',
  'psychic',
  'radiant',
  'slashing',
  'sonic',
  'thunder',
] as const;

export const MODIFIER_TYPES = [
  'armour',
  'circumstance',
  'competence',
  'deflection',
  'enhancement',
  'inherent',
  'morale',
  'natural_armour',
  'racial',
  'size',
  'luck',
  'resistance',
  'shield',
] as const;

/** What kind of thing an attack or an effect is, for a trait that helps only against that kind. */
export const KEYWORDS = [
  'spell',
  'poison',
  'disease',
  'arcane',
  'charm',
  'death',
  'enchantment',
  'fear',
  'illusion',
  'paralysis',
  'sleep',
  'sonic',
] as const;
