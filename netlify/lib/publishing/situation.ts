import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { PublishingStatus } from '../../../src/domain/admin/publishing-status.ts';
import { isBehind, planDeploy } from '../../../src/domain/blog/deploy-plan.ts';
import { MANIFEST_PATH, manifestSchema } from '../../../src/domain/blog/site-manifest.ts';
import { resultOf } from '../../../src/lib/query-result.ts';
import { database } from '../database.ts';
import { Refusal } from '../refusal.ts';
import { settings } from '../settings.ts';

const TIMEOUT_MS = 8000;

const stateSchema = z.object({
  now: z.number(),
  changedAt: z.number(),
  revisions: z.array(z.string()),
  /** When each automatic deploy of the last 30 days stops counting, the latest first. */
  countedUntil: z.array(z.number()),
  recentDeploys: z.array(
    z.object({
      number: z.number(),
      changeKey: z.string(),
      failure: z.nullable(z.string()),
      requestedAt: z.number(),
    }),
  ),
});

export interface Situation {
  status: PublishingStatus;
  nextDeploy: { number: number; change_key: string };
}

/** Compares the posts that should be public with those that the deployed site holds. */
export async function publishingSituation(): Promise<Situation> {
  const { AUTO_DEPLOYS_PER_MONTH: monthlyCap, PUBLISH_QUIET_SECONDS } = settings();
  const deployed = await deployedManifest();
  const { now, changedAt, revisions, countedUntil, recentDeploys } = z.parse(
    stateSchema,
    await resultOf(database().rpc('publishing_state', {})),
  );

  const changeKey = createHash('sha256')
    .update(JSON.stringify([revisions, deployed.nextDue]))
    .digest('hex');
  const otherChange = recentDeploys.findIndex((deploy) => deploy.changeKey !== changeKey);
  const attempts = otherChange < 0 ? recentDeploys : recentDeploys.slice(0, otherChange);
  const quietMs = PUBLISH_QUIET_SECONDS * 1000;
  const plan = isBehind(deployed, revisions, now)
    ? planDeploy({
        now,
        changedAt,
        quietMs,
        attempts,
        deploysLeft: monthlyCap - countedUntil.length,
      })
    : 'current';

  return {
    status: {
      plan,
      failure: attempts[0]?.failure ?? null,
      automaticThisMonth: countedUntil.length,
      monthlyCap,
      // Not always the oldest: a cap that was lowered may be exceeded by several.
      nextAutomaticAt: countedUntil[monthlyCap - 1] ?? null,
    },
    nextDeploy: { number: (recentDeploys[0]?.number ?? 0) + 1, change_key: changeKey },
  };
}

async function deployedManifest() {
  try {
    const response = await fetch(settings().SITE_URL + MANIFEST_PATH, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return z.parse(manifestSchema, await response.json());
  } catch {
    throw new Refusal(
      503,
      `Could not read ${MANIFEST_PATH} from the site. Check SITE_URL, and that the site is public.`,
    );
  }
}
