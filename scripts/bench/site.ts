import { randomUUID } from 'node:crypto';
import { createClient } from '@supabase/supabase-js';
import postgres from 'postgres';
import { CLIENT_OPTIONS } from '../../netlify/lib/database.ts';
import { sampleAnswers } from '../../src/domain/assessment/questionnaire.ts';
import { resultsFor } from '../../src/domain/assessment/results.ts';
import { spawnInstance } from '../local/instance.ts';
import { createDatabase } from '../local/postgres-server.ts';
import type { BenchContext } from './measure.ts';

/** `npm start` on a new PostgreSQL database, which also has a bare table to compare against. */
export async function startSite(
  { server, cleanups }: BenchContext,
  env: Record<string, string> = {},
  pages: 'built' | 'no pages' = 'built',
) {
  const DATABASE_URL = await createDatabase(server.url);
  const sql = postgres(DATABASE_URL, { max: 1 });
  cleanups.add(() => sql.end());
  await sql.unsafe(`
    create table bare (id uuid primary key default gen_random_uuid(), note text);
    grant insert on bare to service_role`);

  const instance = await spawnInstance({
    env: { DATABASE_URL, RATE_LIMIT_PER_HOUR: '1000000', ...env },
    command: pages === 'built' ? undefined : ['npm', 'start', '--silent', '--', '--no-pages'],
  });
  cleanups.add(() => instance.dispose());
  const local = await instance.ready();

  return {
    instance,
    local,
    sql,
    client: (key: string) => createClient(local.supabaseUrl, key, CLIENT_OPTIONS),

    /** Resolves with the new lead's id, or with nothing if it was refused. */
    async submit(email = `${randomUUID()}@example.test`): Promise<string | undefined> {
      const restaurant = { name: 'Bench Bistro', contactName: 'Owner', email };
      const body = JSON.stringify({
        restaurant,
        answers: sampleAnswers,
        consent: true,
        submissionId: randomUUID(),
      });
      const response = await fetch(`${local.siteUrl}/api/submitAssessment`, {
        method: 'POST',
        body,
      });
      return ((await response.json()) as { id?: string }).id;
    },

    async mailSettled(): Promise<void> {
      while (
        (await sql`select pg_sleep(0.02) from outbox where status = 'pending' limit 1`).length > 0
      );
    },

    /** Leads from the past three months, each with its delivered mail. */
    async seedLeads(count: number): Promise<void> {
      const { scores, insights, revenue } = resultsFor(sampleAnswers);
      await sql`
        with mail as (
          insert into outbox (kind, recipient, status, created_at)
          select 'report', left(md5(random()::text), 10) || '@example.test', 'sent', now() - random() * interval '90 days'
          from generate_series(1, ${count})
          returning *
        )
        insert into assessments (
          submission_id, report_token, restaurant_name, contact_name, email, answers, scores, insights,
          revenue, consent_version, source, mail_id, email_status, created_at
        )
        select
          gen_random_uuid(), md5(id::text), 'Bistro ' || left(id::text, 8), 'Owner', recipient,
          ${sql.json(sampleAnswers)}, ${sql.json({ ...scores })}, ${sql.json(insights)}, ${sql.json({ ...revenue })},
          '1', 'bench', id, 'sent', created_at
        from mail`;
      await sql`vacuum analyze`;
      await sql`checkpoint`;
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
