import { exportText } from '../../src/trainer/api/export-text.ts';
import { call } from './company.ts';

/** Stores answers for a member, a minute apart and ending now. */
export const addAnswers = (backend, member, restaurant, count) =>
  backend.sql(
    `insert into answers (id, company_id, member_id, restaurant_id, fact, version, outcome, answered_at, day, active_ms)
     select gen_random_uuid(), company_id, id, $2, 'item:price', 'v', 'right', at, at::date, 5000
     from members, generate_series($3::integer, 1, -1) n, lateral (select now() - n * interval '1 minute') given (at)
     where id = $1`,
    member.id,
    restaurant,
    count,
  );

/** Stores log entries by a member, each with a context of about `size` bytes. */
export const addLogEntries = (backend, member, count, size = 0) =>
  backend.sql(
    `insert into activity_log (company_id, user_id, role, action, context)
     select company_id, user_id, role, 'item.changed', jsonb_build_object('name', repeat('x', $3::integer))
     from members, generate_series(1, $2::integer) where id = $1`,
    member.id,
    count,
    size,
  );

/** The file that the app would save, parsed. `onPage` runs after each page has been read. */
export async function exportedBy(person, whose, onPage) {
  const pieces = exportText(async (bookmark) => {
    const page = await call(person, `export_${whose}_page`, { bookmark });
    await onPage?.(page);
    return page;
  });
  return JSON.parse((await Array.fromAsync(pieces)).join(''));
}
