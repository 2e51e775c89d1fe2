import * as z from 'zod/mini';
import type { Invitation } from '../../../domain/emailed-link.ts';
import { JOIN_CODE } from '../../../domain/team/member.ts';
import { deviceStore } from '../../../lib/browser-storage.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { clearInvitation, readAccount } from '../../api/sign-in.ts';

// Someone who scans a code has to leave for their inbox, and may come back in another browser. So
// the code waits both on the device and in the account, and the newer wins. It is only ever a
// suggestion: they still see the restaurant's name, and choose to join.

export interface Account {
  email: string;
  joinCode?: string;
}

/** A code with no time is older than any that has one. */
const invitationSchema = z.object({ code: z.string(), at: z.optional(z.number()) });

let isSettled = false;

export function rememberJoin(code: string): void {
  deviceStore.write(storageKeys.joinCode, { code, at: Date.now() } satisfies Invitation);
}

export async function forgetJoin(): Promise<void> {
  isSettled = true;
  deviceStore.remove(storageKeys.joinCode);
  const { invitation } = await readAccount();
  if (!invitation.code) return;
  // Nobody should wait for this, and at worst the same invitation is offered once more.
  clearInvitation().catch(() => undefined);
}

export async function signedInAccount(): Promise<Account> {
  const { email, invitation } = await readAccount();
  const onDevice = deviceStore.read(storageKeys.joinCode);
  const [newest] = [typeof onDevice === 'string' ? { code: onDevice } : onDevice, invitation]
    .flatMap((held) => z.safeParse(invitationSchema, held).data ?? [])
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  const isPending = !isSettled && newest && JOIN_CODE.test(newest.code);
  return { email, joinCode: isPending ? newest.code : undefined };
}
