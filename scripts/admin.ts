import { createClient } from '@supabase/supabase-js';
import { CLIENT_OPTIONS } from '../netlify/lib/database.ts';
import { isEmailAddress } from '../src/domain/email-address.ts';
import type { Database } from '../src/lib/database-types.ts';
import { SetupError } from '../src/lib/read-settings.ts';
import { addAdmin, listAdmins, removeAdmin } from './admin/admins.ts';
import { findSupabase } from './admin/connect.ts';
import { runCommand } from './command.ts';
import { Cleanups } from './local/cleanups.ts';

const USAGE = 'Usage: npm run admin -- add EMAIL | remove EMAIL | list';
const actions = new Map([
  ['add', addAdmin],
  ['remove', removeAdmin],
  ['list', listAdmins],
]);

await runCommand(async () => {
  const [name = '', address = ''] = process.argv.slice(2);
  const action = actions.get(name);
  const email = address.trim().toLowerCase();
  if (!action || (name !== 'list' && !isEmailAddress(email))) throw new SetupError(USAGE);

  const cleanups = new Cleanups();
  try {
    const { supabaseUrl, secretKey } = await findSupabase(cleanups);
    console.log(
      await action(createClient<Database>(supabaseUrl, secretKey, CLIENT_OPTIONS), email),
    );
  } finally {
    await cleanups.run();
  }
});
