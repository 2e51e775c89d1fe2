import { App } from '@supabase/lite';
import { applyPendingMigrations } from '@supabase/lite/cli';

export async function migrate(connection) {
  await applyPendingMigrations(await new App({ connection, auth: { enabled: true } }).init());
  return connection;
}
