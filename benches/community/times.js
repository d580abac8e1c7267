/**
 * The time that a share of the times do not exceed.
 * @type {(times: number[], share: number) => number}
 */
export const percentile = (times, share) => times.toSorted((one, other) => one - other)[Math.floor(times.length * share)];

/** @param {() => Promise<unknown>} work */
export async function millisecondsOf(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
