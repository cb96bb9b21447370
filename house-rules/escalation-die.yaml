# From the second round on, the heroes' attacks gain +1 a round, up to +6.
name: Escalation die
house:
  escalation_die:
    counter: { of: fight, per_round: 1, max: 6 }
  escalation:
    for: heroes
    attack: 1
    per: escalation_die
