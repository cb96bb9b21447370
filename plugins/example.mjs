// @ts-check

/** @type {import('perilous').Plugin} */
export default {
  effects: {
    // Data cannot say this, since the damage depends on the target's hit points.
    halve({ target, damage }) {
      damage(Math.ceil(Math.max(0, target.hp) / 2));
    },
  },
  tactics: {
    strongest: ({ enemies }) => enemies.reduce((best, enemy) => (enemy.hp > best.hp ? enemy : best)),
  },
};
