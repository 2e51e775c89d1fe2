import { JOIN_CODE } from '../../../domain/team/member.ts';
import { deviceStore } from '../../../lib/browser-storage.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { supabase } from '../../../lib/supabase.ts';

// Someone who scans a code has to leave for their inbox, and may come back in another browser. So
// the code waits both on the device and in the account. It is only ever a suggestion: they still
// see the restaurant's name, and choose to join.

export interface Account {
  email: string;
  joinCode?: string;
}

let isSettled = false;

export function rememberJoin(code: string): void {
  deviceStore.write(storageKeys.joinCode, code);
}

export async function forgetJoin(): Promise<void> {
  isSettled = true;
  deviceStore.remove(storageKeys.joinCode);
  const { data } = await supabase.auth.getSession();
  if (data.session?.user.user_metadata.join_code)
    await supabase.auth.updateUser({ data: { join_code: '' } });
}

export async function signedInAccount(): Promise<Account> {
  const user = (await supabase.auth.getSession()).data.session?.user;
  const codes: unknown[] = [deviceStore.read(storageKeys.joinCode), user?.user_metadata.join_code];
  const joinCode = codes.map(String).find((code) => JOIN_CODE.test(code));
  return { email: user?.email ?? '', joinCode: isSettled ? undefined : joinCode };
}
