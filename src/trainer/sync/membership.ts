import { signal } from '@preact/signals-react';
import * as z from 'zod/mini';
import { resultOf } from '../../lib/query-result.ts';
import { rememberedUserId } from '../../lib/session-hint.ts';
import { accessToken, endSession } from '../../lib/session.ts';
import { supabase } from '../../lib/supabase.ts';
import { clearCopies, keepCopy, readCopy } from '../../lib/device-copies.ts';
import { forgetUnsent, unsentOf } from './unsent-answers.ts';
import { workspaceSchema, type Workspace } from '../../domain/team/workspace.ts';
import { oneAtATime } from './one-at-a-time.ts';

export interface DeviceCopy {
  workspace: Workspace;
  /** By this device's clock. */
  fetchedAt: number;
}

export type Membership =
  | { is: 'loading' | 'unreachable' | 'signed-out' | 'no-team' | 'deactivated' }
  | ({ is: 'member' } & DeviceCopy);

/** Who this device is to the trainer, and what it holds for them. */
export const membership = signal<Membership>({ is: 'loading' });
export const lastRefreshFailed = signal(false);
export const worksOffline = signal(true);

const COPY = 'workspace';
/** Goes up when items gain a field. An older copy lacks it, though its stamp is the server's. */
const COPY_FORMAT = 2;
const REFRESH_MS = 60_000;

const copySchema = z.object({
  workspace: workspaceSchema,
  fetchedAt: z.number(),
  format: z.optional(z.number()),
});
const answerSchema = z.looseObject({
  standing: z.enum(['member', 'signed-out', 'no-team', 'deactivated']),
  items: z.optional(z.unknown()),
});

async function shutOut(is: 'signed-out' | 'no-team' | 'deactivated'): Promise<void> {
  // A session that merely ran out keeps its unsent answers, for when they sign in again.
  if (membership.value.is === 'member') {
    if (is !== 'signed-out') forgetUnsent(unsentOf(membership.value.workspace.member.id));
    membership.value = { is: 'loading' };
  }
  await clearCopies();
  membership.value = { is };
}

/** What has not changed stays the same object, so that a long menu's course is not built again. */
function unlessSame<T>(fetched: T, held?: T): T {
  return held && JSON.stringify(held) === JSON.stringify(fetched) ? held : fetched;
}

async function load(): Promise<void> {
  const user = rememberedUserId();
  const fetchedAt = Date.now();
  const held = membership.value.is === 'member' ? membership.value.workspace : undefined;
  if (!(await accessToken())) return shutOut('signed-out');

  const query = supabase.rpc('workspace', { known_stamp: held?.stamp });
  const answer = z.parse(answerSchema, await resultOf(query));
  // They signed out while this was on its way.
  if (user !== rememberedUserId()) return;
  if (answer.standing === 'signed-out') await endSession();
  if (answer.standing !== 'member') return shutOut(answer.standing);

  const fetched = z.parse(workspaceSchema, { ...answer, items: answer.items ?? [] });
  const workspace = {
    ...fetched,
    restaurants: unlessSame(fetched.restaurants, held?.restaurants),
    menus: unlessSame(fetched.menus, held?.menus),
    items: held && !answer.items ? held.items : fetched.items,
  };
  membership.value = { is: 'member', workspace, fetchedAt };
  worksOffline.value = await keepCopy(COPY, { workspace, fetchedAt, format: COPY_FORMAT });
}

/** Asks the server again. When it does not answer, the copy on the device stands. */
export const refresh = oneAtATime(async () => {
  try {
    if (!navigator.onLine && rememberedUserId()) throw new Error('Offline');
    await load();
    lastRefreshFailed.value = false;
  } catch {
    lastRefreshFailed.value = true;
    if (membership.value.is !== 'member') membership.value = { is: 'unreachable' };
  }
});

/** Shows the device's copy at once, then keeps it fresh for as long as the page is open. */
export async function watchMembership(): Promise<void> {
  const copy = z.safeParse(copySchema, await readCopy(COPY)).data;
  if (copy && copy.workspace.member.userId === rememberedUserId()) {
    const stamp = copy.format === COPY_FORMAT ? copy.workspace.stamp : '';
    membership.value = {
      is: 'member',
      workspace: { ...copy.workspace, stamp },
      fetchedAt: copy.fetchedAt,
    };
  } else await clearCopies();

  const refreshIfSeen = () => void (document.hidden || refresh());
  document.addEventListener('visibilitychange', refreshIfSeen);
  addEventListener('online', refreshIfSeen);
  addEventListener('offline', refreshIfSeen);
  setInterval(refreshIfSeen, REFRESH_MS);

  // Another tab signed in or out.
  let user = rememberedUserId();
  addEventListener('storage', () => {
    const shown =
      membership.value.is === 'member' ? membership.value.workspace.member.userId : user;
    user = rememberedUserId();
    if (user === shown) return;
    membership.value = { is: 'loading' };
    void refresh();
  });
  await refresh();
}
