/** For any share, the value that so many of the others lie below. 0 where there are none. */
export function quantiles(values: number[]): (share: number) => number {
  const sorted = Float64Array.from(values).sort();
  return (share) => sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)] ?? 0;
}

export const quantile = (values: number[], share: number) => quantiles(values)(share);

export const median = (values: number[]) => quantile(values, 0.5);
