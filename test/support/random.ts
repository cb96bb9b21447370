/** A small seeded generator of whole numbers below a bound, which shares nothing with the dice. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}
