-- The IANA zone of the browser that sent an assessment, in which its report is dated.
alter table public.assessments add column time_zone text;

drop function public.admin_assessments;

-- The table pages with `skip`. An export passes its last row instead, so that leads which arrive
-- meanwhile cannot shift it.
create function public.admin_assessments(
  search text, mail_status text, page_size integer,
  skip integer default 0, after_time timestamptz default null, after_id uuid default null
) returns table (
  id uuid, report_token text, restaurant_name text, contact_name text, email text, location text,
  answers jsonb, scores jsonb, insights jsonb, revenue jsonb, marketing_opt_in boolean,
  consented_at timestamptz, email_status text, mail_id uuid, mail_error text, created_at timestamptz,
  time_zone text
)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return query
    select
      a.id, a.report_token, a.restaurant_name, a.contact_name, a.email, a.location,
      a.answers, a.scores, a.insights, a.revenue, a.marketing_opt_in and not private.is_unsubscribed(a.email),
      a.consented_at, a.email_status, a.mail_id,
      (select last_error from public.outbox where outbox.id = a.mail_id), a.created_at, a.time_zone
    from (
      select * from private.matching_assessments(search, mail_status) m
      where after_id is null or (m.created_at, m.id) < (after_time, after_id)
      order by m.created_at desc, m.id desc offset skip limit least(page_size, 1000)
    ) a
    order by a.created_at desc, a.id desc;
end;
$$;

revoke execute on function public.admin_assessments from public, anon;
grant execute on function public.admin_assessments to authenticated;
