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
 * Where most gave up, the earliest in a tie. Most visits to any site only read, so those who never
 * opened the assessment would always win, and are named only when nobody stopped later.
 */
export function biggestDrop(stops: Stop[]): Stop | undefined {
  const drops = stops.filter(({ stopped }) => stopped > 0);
  const inAssessment = drops.filter(({ step }) => step !== 'visit');
  return inAssessment.toSorted((a, b) => b.stopped - a.stopped)[0] ?? drops[0];
}
