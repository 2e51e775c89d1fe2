import type { SiteManifest } from './site-manifest.ts';

export const DEPLOY_PLANS = [
  'current',
  'batching',
  'due',
  'building',
  'retrying',
  'stalled',
  'capped',
] as const;

/** Only `due` calls the build hook. The others say why not. */
export type DeployPlan = (typeof DEPLOY_PLANS)[number];

interface Situation {
  now: number;
  /** When a published post last changed. */
  changedAt: number;
  quietMs: number;
  /** Calls of the hook that were made for this same change, the latest first. */
  attempts: { requestedAt: number; failure: string | null }[];
  deploysLeft: number;
}

const MINUTE = 60_000;
/** Netlify ends a build after 15 minutes, so one that has not shown by then has failed. */
const BUILD_TIME = 15 * MINUTE;
const MAX_BUILDS_FOR_ONE_CHANGE = 3;
const FIRST_RETRY = 10_000;
const LONGEST_RETRY = 60 * MINUTE;

export function isBehind(deployed: SiteManifest, publicRevisions: string[], now: number): boolean {
  const held = new Set(Object.values(deployed.posts));
  const samePosts =
    held.size === publicRevisions.length && publicRevisions.every((revision) => held.has(revision));
  return !samePosts || (deployed.nextDue !== null && deployed.nextDue <= now);
}

/** What to do about a site that is behind. Deploys cost money, so every doubt means waiting. */
export function planDeploy({
  now,
  changedAt,
  quietMs,
  attempts,
  deploysLeft,
}: Situation): DeployPlan {
  const builds = attempts.filter(({ failure }) => failure === null);
  if (builds[0] && now - builds[0].requestedAt < BUILD_TIME) return 'building';
  if (builds.length >= MAX_BUILDS_FOR_ONE_CHANGE) return 'stalled';
  if (deploysLeft <= 0) return 'capped';

  const [last] = attempts;
  if (last?.failure) {
    const pause = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** (attempts.length - builds.length - 1));
    if (now - last.requestedAt < pause) return 'retrying';
  }
  return now - changedAt < quietMs ? 'batching' : 'due';
}
