name: The counter-sunder
# A breaker who always goes for the blade first, against a guard who sunders only when it pays.
rules: [3.5e, dunya]
runs: 10000
sides:
  breaker:
    tactics: { sunder: always }
    creatures:
      breaker: &warrior
        hero: true
        level: 6
        hp: 70
        ac: 19
        con: 14
        fort: 7
        feats: [improved_sunder]
        weapon: { kind: two_handed, hardness: 10, hp: 10 }
        attacks: { greatsword: { bonus: 10, damage: 2d6+8, type: slashing } }
  guard:
    creatures:
      guard: { <<: *warrior, feats: [] }
sweep:
  sides.guard.creatures.guard.weapon.hardness: [5, 10, 14]
variants:
  no_counter: { rules.sunder.attempt.counter: false }
  never_sunders: { sides.breaker.tactics.sunder: never }
  breaks_at_zero: { rules.sunder.damage.at_zero: destroyed }
