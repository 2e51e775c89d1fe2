import { App } from '@supabase/lite';
import { applyPendingMigrations } from '@supabase/lite/cli';
import { generateTypescript, introspect, sortGeneratorMetadata } from '@supabase/postgrest-typegen';
import { openPglite } from './database.ts';

export const TYPES_FILE = 'src/lib/database-types.ts';

/** What `supabase gen types` would write, from the migrations applied to an empty database. */
export async function generateDatabaseTypes(): Promise<string> {
  const connection = await openPglite();
  try {
    await applyPendingMigrations(await new App({ connection, auth: { enabled: true } }).init());
    const metadata = await introspect(
      { query: (sql: string) => connection.driver.query(sql) },
      { includedSchemas: ['public'] },
    );
    const types = await generateTypescript(sortGeneratorMetadata(metadata));
    return `// Generated from supabase/migrations by \`npm run db:types\`.\n${types}`;
  } finally {
    await connection.close();
  }
}
