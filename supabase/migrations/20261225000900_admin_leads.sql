create schema if not exists extensions;
create extension if not exists pg_trgm with schema extensions;

-- Newest first with a unique tie-break, for paging; trigrams, so that a search reads few rows.
create index assessments_newest on public.assessments (created_at desc, id desc);
create index assessments_by_status on public.assessments (email_status, created_at desc, id desc);
create index assessments_search on public.assessments
using gin ((restaurant_name || E'\n' || email) extensions.gin_trgm_ops);

create index early_adopters_newest on public.early_adopters (created_at desc, id desc);
create index early_adopters_search on public.early_adopters
using gin ((fullname || E'\n' || email || E'\n' || restaurant) extensions.gin_trgm_ops);

-- A pattern that finds the text anywhere, with its own wildcards made literal.
create function private.containing(search text) returns text
language sql immutable set search_path = '' as $$
  select '%' || regexp_replace(btrim(search), '([\\%_])', '\\\1', 'g') || '%';
$$;

-- These two have no search_path of their own, which lets the planner fold them into their callers
-- and use the indexes. Only the definer functions below can call them.
create function private.matching_assessments(search text, mail_status text)
returns setof public.assessments
language sql stable as $$
  select * from public.assessments
  where (search = '' or (restaurant_name || E'\n' || email) ilike private.containing(search))
    and (mail_status = '' or email_status = mail_status);
$$;

create function private.matching_early_adopters(search text) returns setof public.early_adopters
language sql stable as $$
  select * from public.early_adopters
  where search = '' or (fullname || E'\n' || email || E'\n' || restaurant) ilike private.containing(search);
$$;

revoke execute on function private.containing, private.matching_assessments, private.matching_early_adopters from public;

-- The table pages with `skip`. An export passes its last row instead, so that leads which arrive
-- meanwhile cannot shift it.
create function public.admin_assessments(
  search text, mail_status text, page_size integer,
  skip integer default 0, after_time timestamptz default null, after_id uuid default null
) returns table (
  id uuid, report_token text, restaurant_name text, contact_name text, email text, location text,
  answers jsonb, scores jsonb, insights jsonb, revenue jsonb, marketing_opt_in boolean,
  consented_at timestamptz, email_status text, mail_id uuid, mail_error text, created_at timestamptz
)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return query
    select
      a.id, a.report_token, a.restaurant_name, a.contact_name, a.email, a.location,
      a.answers, a.scores, a.insights, a.revenue, a.marketing_opt_in and not private.is_unsubscribed(a.email),
      a.consented_at, a.email_status, a.mail_id,
      (select last_error from public.outbox where outbox.id = a.mail_id), a.created_at
    from (
      select * from private.matching_assessments(search, mail_status) m
      where after_id is null or (m.created_at, m.id) < (after_time, after_id)
      order by m.created_at desc, m.id desc offset skip limit least(page_size, 1000)
    ) a
    order by a.created_at desc, a.id desc;
end;
$$;

create function public.admin_count_assessments(search text, mail_status text) returns integer
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return (select count(*) from private.matching_assessments(search, mail_status));
end;
$$;

create function public.admin_early_adopters(
  search text, page_size integer,
  skip integer default 0, after_time timestamptz default null, after_id uuid default null
) returns table (
  id uuid, fullname text, email text, role text, restaurant text, city text, state text, zip text,
  unsubscribed boolean, created_at timestamptz
)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return query
    select
      a.id, a.fullname, a.email, a.role, a.restaurant, a.city, a.state, a.zip,
      private.is_unsubscribed(a.email), a.created_at
    from (
      select * from private.matching_early_adopters(search) m
      where after_id is null or (m.created_at, m.id) < (after_time, after_id)
      order by m.created_at desc, m.id desc offset skip limit least(page_size, 1000)
    ) a
    order by a.created_at desc, a.id desc;
end;
$$;

create function public.admin_count_early_adopters(search text) returns integer
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return (select count(*) from private.matching_early_adopters(search));
end;
$$;

-- Weeks start on Monday in the site's time zone. The last is the current one.
create function public.admin_summary(time_zone text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  this_week timestamp := date_trunc('week', now() at time zone time_zone);
begin
  perform private.require_admin();
  return jsonb_build_object(
    'weeks', (
      select jsonb_agg(jsonb_build_object(
        'start', monday::date,
        'assessments', (select count(*) from public.assessments where created_at >= opens and created_at < closes),
        'signUps', (select count(*) from public.early_adopters where created_at >= opens and created_at < closes)
      ) order by monday)
      from generate_series(this_week - interval '7 weeks', this_week, interval '1 week') monday,
      lateral (select monday at time zone time_zone, (monday + interval '1 week') at time zone time_zone) week (opens, closes)
    ),
    'averages', (
      select coalesce(jsonb_object_agg(key, average), '{}')
      from (
        select key, round(avg(value::numeric)) as average
        from public.assessments, jsonb_each(scores -> 'categories') group by key
      ) by_category
    ),
    'assessments', (select count(*) from public.assessments),
    'optedIn', (select count(*) from public.assessments where marketing_opt_in and not private.is_unsubscribed(email)),
    'signUps', (select count(*) from public.early_adopters)
  );
end;
$$;

revoke execute on function
  public.admin_assessments, public.admin_count_assessments,
  public.admin_early_adopters, public.admin_count_early_adopters, public.admin_summary
from public, anon;
grant execute on function
  public.admin_assessments, public.admin_count_assessments,
  public.admin_early_adopters, public.admin_count_early_adopters, public.admin_summary
to authenticated;
