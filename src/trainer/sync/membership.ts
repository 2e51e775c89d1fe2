import { signal } from '@preact/signals-react';
import type { Workspace } from '../../domain/team/workspace.ts';
import { clearCopies, nextClearing } from '../../lib/device-copies.ts';
import { rememberedUserId } from '../../lib/session-hint.ts';
import { endSession } from '../../lib/session.ts';
import { fetchWorkspace, type Outsider } from '../api/workspace.ts';
import { keepWorkspace, readWorkspace, type WorkspaceCopy } from './device-cache.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { poll } from './poll.ts';
import { forgetUnsent, unsentOf } from './unsent-answers.ts';

export type Membership =
  { is: 'loading' | 'unreachable' | Outsider } | ({ is: 'member' } & WorkspaceCopy);

/** Who this device is to the trainer, and what it holds for them. */
export const membership = signal<Membership>({ is: 'loading' });
export const lastRefreshFailed = signal(false);
export const worksOffline = signal(true);

async function shutOut(is: Outsider): Promise<void> {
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

/** The screen has the connection to itself first. */
const PHOTOS_WAIT_MS = 2000;

const hasPhotos = (workspace?: Workspace) =>
  workspace && [...workspace.specials, ...workspace.items].some(({ photo }) => photo);

const heldWorkspace = () =>
  membership.value.is === 'member' ? membership.value.workspace : undefined;

/** Nothing waits for it. What fails is tried again at the next refresh. */
function keepPhotosInBackground(): void {
  const cleared = nextClearing();
  new Promise((resolve) => setTimeout(resolve, PHOTOS_WAIT_MS))
    .then(() => import('./photo-copies.ts'))
    .then(({ keepPhotos }) => keepPhotos(heldWorkspace, cleared))
    .catch(() => undefined);
}

async function load(): Promise<void> {
  const user = rememberedUserId();
  const fetchedAt = Date.now();
  const held = heldWorkspace();
  const fetched = await fetchWorkspace(held);
  if (fetched === 'signed-out' && !rememberedUserId()) return shutOut(fetched);
  // They signed out while this was on its way.
  if (user !== rememberedUserId()) return;
  if (fetched === 'signed-out') await endSession();
  if (typeof fetched === 'string') return shutOut(fetched);

  const workspace = {
    ...fetched,
    member: {
      ...fetched.member,
      stagesReached: unlessSame(fetched.member.stagesReached, held?.member.stagesReached),
    },
    restaurants: unlessSame(fetched.restaurants, held?.restaurants),
    menus: unlessSame(fetched.menus, held?.menus),
    specials: unlessSame(fetched.specials, held?.specials),
  };
  membership.value = { is: 'member', workspace, fetchedAt };
  if (hasPhotos(workspace) || hasPhotos(held)) keepPhotosInBackground();
  worksOffline.value = await keepWorkspace({ workspace, fetchedAt });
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
  const copy = await readWorkspace();
  if (copy && copy.workspace.member.userId === rememberedUserId())
    membership.value = { is: 'member', ...copy };
  else await clearCopies();

  poll(refresh);
  addEventListener('offline', () => void refresh());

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
}
