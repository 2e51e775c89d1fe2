import { isRecord } from '../domain/is-record.ts';
import { deviceStore } from './browser-storage.ts';
import { storageKeys } from './storage-keys.ts';

// What a small script can tell about a sign-in without the Supabase client. It proves nothing.

export function seemsSignedIn(): boolean {
  return isRecord(deviceStore.read(storageKeys.session));
}

export function unexpiredToken(): string | undefined {
  const session = deviceStore.read(storageKeys.session);
  const isFresh = isRecord(session) && Number(session.expires_at) * 1000 > Date.now();
  return isFresh ? String(session.access_token) : undefined;
}

export function rememberedAdminPath(): string | undefined {
  const path = deviceStore.read(storageKeys.adminPath);
  return typeof path === 'string' ? path : undefined;
}

export function rememberedUserId(): unknown {
  const session = deviceStore.read(storageKeys.session);
  return isRecord(session) && isRecord(session.user) ? session.user.id : undefined;
}
