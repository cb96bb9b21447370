# Each 10 ft adds one die more than the last: 1, 3, 6, 10... d6, up to 20d6.
name: Steep falls
fall:
  damage: { dice: 1d6, curve: cumulative, cap: 20 }
