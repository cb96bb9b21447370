# 3d6 replaces the d20 for attacks, saves and checks. 3 counts as a natural 1, and 18 as a natural 20.
name: Bell curve
check:
  d20: { enabled: true, dice: 3d6 }
