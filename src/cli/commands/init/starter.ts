export const STARTER_SCENARIO = `# Try it with: perilous run balance
name: Two heroes against two orcs
rules:
  - 4e
  # House rules go here, or in a file named here.
  - { dying.death_saves.failures: 3 }
sides:
  party:
    creatures:
      fighter:
        hero: true
        count: 2
        hp: 30
        ac: 17
        attacks: { longsword: { bonus: 6, damage: 1d8+4 } }
  orcs:
    creatures:
      orc:
        count: 2
        hp: 24
        ac: 15
        attacks: { greataxe: { bonus: 5, damage: 1d12+3 } }
# What "perilous check" holds the fight to. A tolerance is how far a metric may move from the baseline.
expect:
  win: { min: 0.6, max: 0.95, tolerance: 0.01 }
  deaths: { tolerance: 0.02 }
`;
