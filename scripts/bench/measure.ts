import type { Cleanups } from '../local/cleanups.ts';

export interface BenchContext {
  server: { url: string; pid: number };
  cleanups: Cleanups;
  /** The paths that `lighthouse` is to audit. None means all. */
  pages: string[];
}

export interface Result {
  measure: string;
  figure: string;
  met: boolean;
}

export type Bench = (context: BenchContext) => Promise<Result[]>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function timed(work: () => PromiseLike<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each measurement. They take turns, so that drift in the machine hits all alike. */
export async function medians(
  rounds: number,
  ...measurements: (() => Promise<number>)[]
): Promise<number[]> {
  const warmUp = Math.ceil(rounds / 5);
  const samples = measurements.map((): number[] => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index]?.push(await measure());
  }
  return samples.map((times) => median(times.slice(warmUp)));
}

const duration = (ms: number) =>
  ms < 1000 ? `${ms.toFixed(1)} ms` : `${(ms / 1000).toFixed(1)} s`;

export function ratio(
  measure: string,
  [subject = Number.NaN, baseline = Number.NaN]: number[],
  goal: number,
  show = duration,
): Result {
  const figure = `${(subject / baseline).toFixed(2)}× (${show(subject)} against ${show(baseline)}; goal ${goal}×)`;
  return { measure, figure, met: subject / baseline <= goal };
}
