# Each damage die that shows its highest face is rolled again and added.
name: Exploding damage
damage:
  dice: { enabled: true, explode: true }
