/** The value below which `share` of them lie. */
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** The 95% Wilson interval for a share of `hits` in `tries`. */
export function interval(hits: number, tries: number): [low: number, high: number] {
  const z2 = 1.96 ** 2;
  const middle = (hits + z2 / 2) / (tries + z2);
  const half = Math.sqrt(z2 * ((hits * (tries - hits)) / tries + z2 / 4)) / (tries + z2);
  return [middle - half, middle + half];
}

export const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;

/** The CPU time that `work` takes, in ms. */
export function cpuTime(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export const verdict = (met: boolean): string => (met ? "met" : "MISSED");
