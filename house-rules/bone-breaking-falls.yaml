# A fall deals 1d2 Constitution damage for each 10 ft, so no level is safe from a cliff.
name: Bone-breaking falls
fall:
  damage: { dice: 1d2, harms: con }
