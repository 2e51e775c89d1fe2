-- Monday's mail of who is ready. A large team's may take more than one sweep to work out.
create table public.weekly_reports (
  restaurant_id uuid primary key,
  company_id uuid not null,
  -- The last Monday on which one was begun.
  day date not null,
  -- By member id, as far as it has got. Null once it is finished.
  statuses jsonb,
  leased_until timestamptz not null,
  unique (company_id, restaurant_id),
  foreign key (company_id, restaurant_id) references public.restaurants (company_id, id) on delete cascade
);

alter table public.weekly_reports enable row level security;

-- Its directors and managers, but for any who would read only of themselves or has stopped this mail.
create function private.weekly_readers(place public.restaurants) returns setof uuid
language sql stable set search_path = '' as $$
  select id from (
    select id from public.members where company_id = place.company_id and role = 'director' and status = 'active'
    union
    select id from private.staff_at(place.id) where role = 'manager'
  ) reader
  where private.wants_mail(id, 'weekly') and exists (select from private.staff_at(place.id) them where them.id <> reader.id);
$$;

-- Hands one sweep a report that is due: from 8 on Monday by the restaurant's clock, until that
-- day ends. Answers { restaurant, day, statuses, hasReaders }, or null.
create function public.claim_weekly_report(moment timestamptz) returns jsonb
language sql security definer set search_path = '' as $$
  insert into public.weekly_reports as report (restaurant_id, company_id, day, statuses, leased_until)
  select id, company_id, clock::date, '{}', now() + interval '2 minutes'
  from public.restaurants, lateral (select moment at time zone time_zone) local (clock)
  where extract(isodow from clock) = 1 and clock::time >= '08:00' and (created_at at time zone time_zone)::date < clock::date
    and not exists (
      select from public.weekly_reports
      where restaurant_id = id and day >= clock::date and (statuses is null or leased_until > now())
    )
  limit 1
  on conflict (restaurant_id) do update set
    day = excluded.day, leased_until = excluded.leased_until,
    statuses = case when report.day = excluded.day then report.statuses else '{}' end
  where report.day < excluded.day or (report.statuses is not null and report.leased_until <= now())
  returning jsonb_build_object(
    'restaurant', restaurant_id, 'day', day, 'statuses', statuses,
    'hasReaders', exists (select from public.restaurants place, private.weekly_readers(place) where place.id = restaurant_id)
  );
$$;

-- `team_study_states`, for the sweep.
create function public.staff_study_states(restaurant uuid, rules integer, page_size integer, after_member uuid default null)
returns json
language sql stable security definer set search_path = '' as $$
  select to_json(array(
    select private.with_state(them, rules) from (
      select them from private.staff_at(restaurant) them
      where after_member is null or id > after_member order by id limit least(page_size, 100)
    ) page
  ));
$$;

-- Keeps what is worked out for the next sweep or, when that is everyone, queues the mail. A report of nobody is not sent.
create function public.save_weekly_report(restaurant uuid, monday date, standings jsonb, is_complete boolean)
returns void
language plpgsql security definer set search_path = '' as $$
declare
  groups jsonb;
begin
  update public.weekly_reports set statuses = case when not is_complete then standings end
  where restaurant_id = restaurant and day = monday and statuses is not null;
  if not found or not is_complete then
    return;
  end if;

  select jsonb_agg(jsonb_build_object('status', standing, 'count', count, 'names', names[:30])) into groups
  from (
    select standings ->> id::text as standing, count(*), array_agg(first_name || ' ' || last_name order by first_name, last_name) as names
    from private.staff_at(restaurant) where standings ? id::text group by 1
  ) grouped;
  perform private.notify(array(
    select (
      reader, restaurant, 'weekly', jsonb_build_object('restaurantId', restaurant, 'day', monday, 'groups', groups),
      now() + interval '3 days'
    )::private.notice
    from public.restaurants place, private.weekly_readers(place) reader
    where place.id = restaurant and groups is not null
  ));
end;
$$;

revoke execute on function private.weekly_readers from public;
revoke execute on function public.claim_weekly_report, public.staff_study_states, public.save_weekly_report
from public, anon, authenticated;
grant execute on function public.claim_weekly_report, public.staff_study_states, public.save_weekly_report to service_role;
