-- Daily totals, with nothing about any one visitor. `counts` maps a step of src/domain/funnel/steps.ts
-- to how many reached it, and `advanced` to how many of those only a later step has implied.
create table public.funnel_counts (
  day date not null,
  source text not null check (char_length(source) between 1 and 60),
  campaign text not null check (char_length(campaign) <= 60),
  counts jsonb not null default '{}',
  advanced jsonb not null default '{}',
  primary key (day, source, campaign)
);

create index funnel_labels_with_leads on public.funnel_counts (source, campaign, day)
where counts ?| array['completion', 'sign_up', 'company'];

-- One row. Triggers need the site's time zone, which lives in its code, so each count brings it here.
create table public.funnel_clock (
  only_row boolean primary key default true check (only_row),
  time_zone text not null,
  began_at timestamptz not null default now()
);

insert into public.funnel_clock (time_zone) values ('America/New_York');

alter table public.funnel_counts enable row level security;
alter table public.funnel_clock enable row level security;
grant select on public.funnel_counts, public.funnel_clock to service_role;

-- Whether a source and campaign that is new today gets a row of its own. A hundred places are open to
-- all, and one network may take only some of them. A hundred more are kept for labels that bring leads,
-- so that junk visits cannot crowd those out.
create function private.admits_label(today date, label jsonb, is_lead boolean, caps jsonb) returns boolean
language plpgsql set search_path = '' as $$
declare
  taken integer := (select count(*) from public.funnel_counts where day = today);
begin
  if label ->> 'source' = 'direct' and label ->> 'campaign' = '' then
    return true;
  elsif taken >= 200 then
    return false;
  elsif exists (
    select from public.funnel_counts
    where source = label ->> 'source' and campaign = label ->> 'campaign' and day >= today - 90
      and counts ?| array['completion', 'sign_up', 'company']
  ) then
    return true;
  elsif taken >= 100 and not is_lead then
    return false;
  end if;
  return caps is null
    or public.take_allowance(caps ->> 'labels_key', (caps ->> 'labels_per_day')::integer, 24 * 60 * 60) = 0;
end;
$$;

-- Adds one to each of `steps` but the first `already`, which another call reports. Those are raised to
-- match where they fall short, so that no step shows more than the one before it. That is an advance:
-- the other call may yet come, as from the tab that opened this one, and then adds nothing.
create function private.add_to_funnel(origin jsonb, steps text[], already integer default 0, caps jsonb default null)
returns void
language plpgsql set search_path = '' set lock_timeout = '1s' as $$
declare
  today date := (select (now() at time zone time_zone)::date from public.funnel_clock);
  its_source text := origin ->> 'source';
  its_campaign text := origin ->> 'campaign';
  tally jsonb;
  advances jsonb;
  shown integer;
  reported integer;
  total integer := 0;
begin
  if not exists (select from public.funnel_counts where (day, source, campaign) = (today, its_source, its_campaign)) then
    -- One new label at a time, or several could take the last place.
    perform pg_advisory_xact_lock(hashtextextended('funnel labels', 0));
    if not private.admits_label(today, origin, steps && array['completion', 'sign_up', 'company'], caps) then
      its_source := 'other';
      its_campaign := '';
    end if;
    insert into public.funnel_counts (day, source, campaign) values (today, its_source, its_campaign)
    on conflict do nothing;
    -- The table grows only here, so this is all that it takes to keep it to two years.
    delete from public.funnel_counts where (day, source, campaign) in (
      select day, source, campaign from public.funnel_counts where day < today - 730 order by day limit 500
    );
  end if;

  select counts, advanced into tally, advances from public.funnel_counts
  where (day, source, campaign) = (today, its_source, its_campaign) for update;
  for place in reverse cardinality(steps)..1 loop
    shown := coalesce((tally ->> steps[place])::integer, 0);
    reported := shown - coalesce((advances ->> steps[place])::integer, 0) + (place > already)::integer;
    total := greatest(total, shown, reported);
    advances := jsonb_strip_nulls(advances || jsonb_build_object(steps[place], nullif(total - reported, 0)));
    tally := tally || jsonb_build_object(steps[place], total);
  end loop;
  update public.funnel_counts set counts = tally, advanced = advances
  where (day, source, campaign) = (today, its_source, its_campaign);
end;
$$;

-- What forms and PDFs count has passed their own limits, so only a visit's call brings `visits_key`.
create function public.count_in_funnel(origin jsonb, steps text[], already integer, zone text, caps jsonb) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if caps ? 'visits_key' then
    if public.take_allowance(caps ->> 'visits_key', (caps ->> 'visits_per_hour')::integer, 60 * 60) > 0 then
      return;
    end if;
  end if;
  update public.funnel_clock set time_zone = zone where time_zone <> zone;
  perform private.add_to_funnel(origin, steps, already, caps);
end;
$$;

-- The last `days` days with today, for one source or campaign or for all: by day, and by the 500 busiest
-- labels, with the whole total of each of their sources. `sources` and `campaigns` are the busiest that
-- could be chosen.
create function public.admin_funnel(days integer, of_source text default null, of_campaign text default null)
returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  today date := (select (now() at time zone time_zone)::date from public.funnel_clock);
begin
  perform private.require_admin();
  return (
    with period as materialized (
      select day, source, campaign, counts, coalesce((counts ->> 'visit')::integer, 0) as visits
      from public.funnel_counts where day > today - least(days, 731)
    ),
    chosen as materialized (
      select day, source, campaign, key as step, value::integer as total
      from period, jsonb_each_text(counts)
      where source = coalesce(of_source, source) and campaign = coalesce(of_campaign, campaign)
    ),
    by_day as (
      select day, jsonb_object_agg(step, total) as counts
      from (select day, step, sum(total) as total from chosen group by day, step) sums group by day
    ),
    by_label as (
      select source, campaign, jsonb_object_agg(step, total) as counts, row_number() over (
        order by coalesce(sum(total) filter (where step in ('completion', 'sign_up', 'company')), 0) desc,
          max(total) desc, source, campaign
      ) as place
      from (select source, campaign, step, sum(total) as total from chosen group by source, campaign, step) sums
      group by source, campaign
    ),
    by_source as (
      select source, jsonb_object_agg(step, total) as counts, row_number() over (
        order by coalesce(sum(total) filter (where step in ('completion', 'sign_up', 'company')), 0) desc,
          max(total) desc, source
      ) as place
      from (select source, step, sum(total) as total from chosen group by source, step) sums
      group by source
    ),
    listed as (
      select source, count(*) as labels from by_label group by source having min(place) <= 500
    )
    select jsonb_build_object(
      'total', (
        select coalesce(jsonb_object_agg(step, total), '{}')
        from (select step, sum(total) as total from chosen group by step) sums
      ),
      'days', to_jsonb(array(select to_jsonb(by_day) from by_day order by day desc)),
      'labels', to_jsonb(array(select to_jsonb(by_label) - 'place' from by_label order by place limit 500)),
      'sourceTotals', to_jsonb(array(
        select jsonb_build_object('source', source, 'counts', counts, 'labelCount', labels)
        from by_source join listed using (source) order by place
      )),
      'labelCount', (select count(*) from by_label),
      'sources', to_jsonb(array(select source from period group by source order by sum(visits) desc, source limit 500)),
      'campaigns', to_jsonb(array(
        select campaign from period where campaign <> '' and source = coalesce(of_source, source)
        group by campaign order by sum(visits) desc, campaign limit 500
      ))
    )
  );
end;
$$;

revoke execute on function private.admits_label, private.add_to_funnel from public;
revoke execute on function public.count_in_funnel from public, anon, authenticated;
grant execute on function public.count_in_funnel to service_role;
revoke execute on function public.admin_funnel from public, anon;
grant execute on function public.admin_funnel to authenticated;
