/**
 * `ulid` 2.x and `ulidx` read a value of 1 as the last symbol, where `ulid` 3 reads it as the first.
 * @param {() => number} prng
 */
export const belowOne = (prng) => () => {
  const value = prng();
  return value === 1 ? 1 - Number.EPSILON : value;
};
