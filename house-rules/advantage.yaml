# Combat advantage rolls two d20 and keeps the higher, in place of +2.
name: Advantage
rules: 4e
attack:
  advantage: { bonus: 0 }
house:
  advantage: { if: advantage, attack_roll: better }
