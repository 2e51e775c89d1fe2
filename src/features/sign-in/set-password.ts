import type { EmailedLink } from '../../domain/emailed-link.ts';
import { loadAuth, type AuthRequest } from '../../lib/auth.ts';
import { deviceStore } from '../../lib/browser-storage.ts';
import { rememberedUserId } from '../../lib/session-hint.ts';
import { storageKeys } from '../../lib/storage-keys.ts';

export type LinkType = 'recovery' | 'signup';
type Run = (request: AuthRequest) => Promise<void>;

/** For a browser whose storage is blocked. */
let spentOnThisPage = false;

/**
 * Signs in by the link, and answers the account's address. The link works once, so when setting the
 * password has to be tried again, even after a reload, the session that it gave is used instead.
 */
export async function spendLink(type: LinkType, { tokenHash }: EmailedLink, run: Run) {
  const auth = await loadAuth();
  const receipt = () => `${tokenHash} ${String(rememberedUserId())}`;
  if (!spentOnThisPage && deviceStore.read(storageKeys.spentLink) !== receipt()) {
    await run(() => auth.verifyOtp({ type, token_hash: tokenHash }));
    spentOnThisPage = !deviceStore.write(storageKeys.spentLink, receipt());
  }
  return (await auth.getSession()).data.session?.user.email;
}

export async function setPassword(
  password: string,
  type: LinkType,
  { invitation }: EmailedLink,
  run: Run,
) {
  const auth = await loadAuth();
  // In the account, the invitation reaches the installed app too, which shares no storage with us.
  const data = {
    ...(invitation && { join_code: invitation.code, invited_at: invitation.at }),
    // Auth kept the language of an address's first sign-up, and this may be its second.
    ...(type === 'signup' && { language: document.documentElement.lang }),
  };
  await run(async () => {
    const { error } = await auth.updateUser({ password, data });
    return error?.code === 'same_password' ? auth.updateUser({ data }) : { error };
  });
  deviceStore.remove(storageKeys.spentLink);
  await auth.signOut({ scope: 'others' });
}
