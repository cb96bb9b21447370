// The creature types that each sort of magic leaves alone.

export const LIFELESS = ['undead', 'construct'];
export const MINDLESS = [...LIFELESS, 'ooze', 'plant', 'vermin', 'swarm'];
export const NOT_PERSONS = [
  ...MINDLESS,
  ...['aberration', 'animal', 'dragon', 'elemental', 'fey', 'giant', 'magical_beast', 'monstrous_humanoid', 'outsider'],
];

/** Those who fight with made weapons, and wear armour. */
export const ARMED = ['humanoid', 'giant', 'armed'];
