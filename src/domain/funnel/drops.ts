import { PATH, type Counts } from './steps.ts';

/** Each step of the path, with how many reached it and how many of those went no further. */
export function stopsAlong(counts: Counts) {
  return PATH.map((step, index) => {
    const next = PATH[index + 1];
    const reached = counts[step] ?? 0;
    return { step, reached, stopped: next ? reached - (counts[next] ?? 0) : 0 };
  });
}

export type Stop = ReturnType<typeof stopsAlong>[number];

/**
 * Where most left the assessment, the earliest in a tie. Those who never opened it are no drop: they
 * may have come to read, to sign up or to make a company.
 */
export function biggestDrop(stops: Stop[]): Stop | undefined {
  const drops = stops.filter(({ step, stopped }) => step !== 'visit' && stopped > 0);
  return drops.toSorted((a, b) => b.stopped - a.stopped)[0];
}
