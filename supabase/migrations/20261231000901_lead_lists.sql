-- A lead's source, or '' where none was recorded. With no search path of its own it is inlined, so the
-- index below serves it.
create function private.source_of(origin jsonb) returns text
language sql immutable as $$
  select coalesce(origin ->> 'source', '');
$$;

create index leads_newest on public.leads (created_at desc, id desc);
create index leads_by_status on public.leads (status, created_at desc, id desc);
create index leads_by_source on public.leads (coalesce(origin ->> 'source', ''), created_at desc, id desc);
create index leads_by_score on public.leads (latest_score);
create index leads_search on public.leads using gin (search_text extensions.gin_trgm_ops);
create index assessments_by_score on public.assessments (((scores ->> 'overall')::numeric));

-- In these two a null filter takes everything. They are inlined too, and the join is dropped when no
-- filter needs it.
create function private.matching_leads(search text, with_status text, with_source text, score_from numeric, score_below numeric)
returns setof public.leads
language sql stable as $$
  select * from public.leads
  where (search = '' or search_text like private.containing(search))
    and (with_status is null or status = with_status)
    and (with_source is null or private.source_of(origin) = with_source)
    and (score_from is null or latest_score >= score_from)
    and (score_below is null or latest_score < score_below);
$$;

create function private.filtered_assessments(
  search text, mail_status text, with_status text, with_source text, score_from numeric, score_below numeric
) returns setof public.assessments
language sql stable as $$
  select a.* from private.matching_assessments(search, mail_status) a
  left join public.leads l on l.email = lower(a.email)
  where (with_status is null or l.status = with_status)
    and (with_source is null or (l.id is not null and private.source_of(l.origin) = with_source))
    and (score_from is null or (a.scores ->> 'overall')::numeric >= score_from)
    and (score_below is null or (a.scores ->> 'overall')::numeric < score_below);
$$;

-- The table pages with `skip`. An export passes its last row instead, so that leads which arrive
-- meanwhile cannot shift it.
create function public.admin_leads(
  search text, page_size integer,
  skip integer default 0, after_time timestamptz default null, after_id uuid default null,
  with_status text default null, with_source text default null,
  score_from numeric default null, score_below numeric default null
) returns table (
  id uuid, email text, name text, restaurant text, score numeric, status text,
  source text, campaign text, landing_page text, unsubscribed boolean, created_at timestamptz
)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return query
    select
      l.id, l.email, l.latest_name, l.latest_restaurant, l.latest_score, l.status,
      private.source_of(l.origin), coalesce(l.origin ->> 'campaign', ''), coalesce(l.origin ->> 'page', ''),
      private.is_unsubscribed(l.email), l.created_at
    from (
      select * from private.matching_leads(search, with_status, with_source, score_from, score_below) m
      where after_id is null or (m.created_at, m.id) < (after_time, after_id)
      order by m.created_at desc, m.id desc offset skip limit least(page_size, 1000)
    ) l
    order by l.created_at desc, l.id desc;
end;
$$;

create function public.admin_count_leads(
  search text, with_status text default null, with_source text default null,
  score_from numeric default null, score_below numeric default null
) returns integer
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return (select count(*) from private.matching_leads(search, with_status, with_source, score_from, score_below));
end;
$$;

-- The filter's choices. A visitor can make a source up, so only the commonest are offered.
create function public.admin_lead_sources() returns text[]
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return array(
    select source from (
      select private.source_of(origin) as source from public.leads where private.source_of(origin) > ''
      group by 1 order by count(*) desc, 1 limit 200
    ) commonest order by source
  );
end;
$$;

drop function public.admin_assessments, public.admin_count_assessments, public.admin_early_adopters;

-- `lead_source` and `lead_campaign` brought the lead, and `origin` this assessment.
create function public.admin_assessments(
  search text, mail_status text, page_size integer,
  skip integer default 0, after_time timestamptz default null, after_id uuid default null,
  with_status text default null, with_source text default null,
  score_from numeric default null, score_below numeric default null, of_address text default null
) returns table (
  id uuid, report_token text, restaurant_name text, contact_name text, email text, location text,
  answers jsonb, scores jsonb, insights jsonb, revenue jsonb, marketing_opt_in boolean,
  consented_at timestamptz, email_status text, mail_id uuid, mail_error text, created_at timestamptz,
  time_zone text, origin jsonb, retake_of uuid, lead_id uuid, lead_status text, lead_source text, lead_campaign text
)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return query
    select
      a.id, a.report_token, a.restaurant_name, a.contact_name, a.email, a.location,
      a.answers, a.scores, a.insights, a.revenue, a.marketing_opt_in and not private.is_unsubscribed(a.email),
      a.consented_at, a.email_status, a.mail_id,
      (select last_error from public.outbox where outbox.id = a.mail_id), a.created_at, a.time_zone,
      a.origin, a.retake_of, l.id, l.status, private.source_of(l.origin), coalesce(l.origin ->> 'campaign', '')
    from (
      select * from private.filtered_assessments(search, mail_status, with_status, with_source, score_from, score_below) m
      where (after_id is null or (m.created_at, m.id) < (after_time, after_id))
        and (of_address is null or lower(m.email) = lower(of_address))
      order by m.created_at desc, m.id desc offset skip limit least(page_size, 1000)
    ) a
    left join public.leads l on l.email = lower(a.email)
    order by a.created_at desc, a.id desc;
end;
$$;

create function public.admin_count_assessments(
  search text, mail_status text, with_status text default null, with_source text default null,
  score_from numeric default null, score_below numeric default null
) returns integer
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return (
    select count(*) from private.filtered_assessments(search, mail_status, with_status, with_source, score_from, score_below)
  );
end;
$$;

create function public.admin_early_adopters(
  search text, page_size integer,
  skip integer default 0, after_time timestamptz default null, after_id uuid default null
) returns table (
  id uuid, fullname text, email text, role text, restaurant text, city text, state text, zip text,
  unsubscribed boolean, created_at timestamptz, lead_id uuid, lead_status text, lead_source text
)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return query
    select
      a.id, a.fullname, a.email, a.role, a.restaurant, a.city, a.state, a.zip,
      private.is_unsubscribed(a.email), a.created_at, l.id, l.status, private.source_of(l.origin)
    from (
      select * from private.matching_early_adopters(search) m
      where after_id is null or (m.created_at, m.id) < (after_time, after_id)
      order by m.created_at desc, m.id desc offset skip limit least(page_size, 1000)
    ) a
    left join public.leads l on l.email = lower(a.email)
    order by a.created_at desc, a.id desc;
end;
$$;

revoke execute on function private.source_of, private.matching_leads, private.filtered_assessments from public;
revoke execute on function
  public.admin_leads, public.admin_count_leads, public.admin_lead_sources,
  public.admin_assessments, public.admin_count_assessments, public.admin_early_adopters
from public, anon;
grant execute on function
  public.admin_leads, public.admin_count_leads, public.admin_lead_sources,
  public.admin_assessments, public.admin_count_assessments, public.admin_early_adopters
to authenticated;
