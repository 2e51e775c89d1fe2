-- Staff are told when an item's allergens change, whichever function changed them. A notice says which
-- changed and never what they now are, so it is true whenever it is read. The app shows the rest.

create table public.allergen_changes (
  id bigint generated always as identity primary key,
  company_id uuid not null,
  item_id uuid not null,
  -- The former status of each allergen that changed.
  was jsonb not null,
  changed_at timestamptz not null default now(),
  unique (company_id, id),
  foreign key (company_id, item_id) references public.items (company_id, id) on delete cascade
);

create index allergen_changes_by_item on public.allergen_changes (item_id, company_id);
create index allergen_changes_by_age on public.allergen_changes (changed_at);

-- What a restaurant's staff have yet to be told. A company's edits take turns, so its changes are in order.
create table public.allergen_announcements (
  restaurant_id uuid primary key,
  company_id uuid not null,
  -- The first change that waits, if any does.
  waiting_from bigint,
  -- False while all that waits is the first marks of items that had none, which correct nothing.
  is_urgent boolean not null,
  -- The member who made all that waits, if one did.
  changed_by uuid,
  changed_at timestamptz not null default now(),
  -- The last notice, and its first change.
  told_at timestamptz,
  told_from bigint,
  unique (company_id, restaurant_id),
  foreign key (company_id, restaurant_id) references public.restaurants (company_id, id) on delete cascade
);

create index allergen_announcements_waiting on public.allergen_announcements (changed_at) where waiting_from is not null;

alter table public.allergen_changes enable row level security;
alter table public.allergen_announcements enable row level security;

-- To confirm an unknown as free changes nothing in the dish, and so is no news.
-- src/domain/menu/allergen-news.ts is the same rule. The rows are paired by grouping, as for the log.
create function private.note_allergen_changes() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  with changes as materialized (
    select id, company_id, menu_id, was, pair -> 0 <> '{}' as is_urgent
    from (
      select id, company_id, menu_id, jsonb_agg(allergens order by side) as pair
      from (
        select id, company_id, menu_id, created_at, allergens, 0 as side from before
        union all
        select id, company_id, menu_id, created_at, allergens, 1 from after
      ) sides
      -- An import works out its new dishes in steps.
      where created_at <> now()
      group by id, company_id, menu_id
    ) pairs,
    lateral (
      select jsonb_object_agg(key, coalesce(pair -> 0 ->> key, 'unknown')) as was
      from jsonb_object_keys((pair -> 0) || (pair -> 1)) key
      where pair -> 0 ->> key is distinct from pair -> 1 ->> key and (pair -> 0 ? key or pair -> 1 ->> key <> 'free')
    ) difference
    where pair -> 0 <> pair -> 1 and was is not null
      -- A past special loses its promises as it comes back, before anyone is shown it.
      and not exists (
        select from public.specials
        where item_id = pairs.id and item_id not in (select private.specials_on(restaurant_id, private.today_at(restaurant_id)))
      )
  ),
  noted as (
    insert into public.allergen_changes (company_id, item_id, was) select company_id, id, was from changes returning id
  )
  insert into public.allergen_announcements as waiting (restaurant_id, company_id, waiting_from, is_urgent, changed_by)
  select restaurants.id, restaurants.company_id, (select min(id) from noted), bool_or(is_urgent), (select id from caller.member())
  from (select menu_id, bool_or(is_urgent) as is_urgent from changes group by menu_id) menus
  join public.restaurant_menus using (menu_id)
  join public.restaurants on restaurants.id = restaurant_id
  group by restaurants.id
  on conflict (restaurant_id) do update set
    waiting_from = coalesce(waiting.waiting_from, excluded.waiting_from),
    is_urgent = waiting.is_urgent or excluded.is_urgent,
    changed_by = case
      when waiting.waiting_from is null or waiting.changed_by = excluded.changed_by then excluded.changed_by
    end,
    changed_at = now();
  return null;
end;
$$;

create trigger note_allergen_changes after update on public.items referencing old table as before new table as after
for each statement execute function private.note_allergen_changes();

-- Each change from `since` on to what these menus serve on that day, an allergen at a time. `offset 0`
-- keeps the joins as look-ups by key, whatever the planner makes of tables that it has no figures for.
create function private.allergen_steps(company uuid, menus uuid[], day date, since bigint)
returns table (change bigint, changed_at timestamptz, item uuid, menu uuid, name text, allergen text, was text, status text)
language sql stable set search_path = '' as $$
  select changes.id, changed_at, item_id, menu_id, served.name, key, value, coalesce(allergens ->> key, 'unknown')
  from public.allergen_changes changes,
    lateral (
      select menu_id, items.name, allergens from public.items join public.menus listed on listed.id = menu_id
      where items.id = item_id
        and day between coalesce(greatest(items.starts_on, listed.starts_on), day) and coalesce(least(items.ends_on, listed.ends_on), day)
        and (specials_of is null or items.id in (select private.specials_on(specials_of, day)))
      offset 0
    ) served,
    jsonb_each_text(was)
  where company_id = company and changes.id >= since and menu_id = any (allergen_steps.menus);
$$;

-- { count, dishes, through } for what differs now from before `waiting_from`, new warnings first, or null.
-- The changes from `told_from` up to there were told a moment ago. The editor saves a dish and its
-- copy on another menu one after the other, and the second is the same news.
create function private.allergen_news(company uuid, menus uuid[], day date, waiting_from bigint, told_from bigint)
returns jsonb
language sql stable set search_path = '' as $$
  with steps as (
    select
      item, menu, name, allergen, status, max(change) as through, min(change) < waiting_from as was_told,
      (array_agg(was order by change) filter (where change >= waiting_from))[1] as was
    from private.allergen_steps(company, menus, day, coalesce(told_from, waiting_from))
    group by item, menu, name, allergen, status
  ),
  news as (
    select
      lower(name) as dish, min(name) as name, allergen, max(through) as through,
      bool_or(status in ('contains', 'may_contain', 'removable')) as is_warning
    from steps
    group by lower(name), allergen
    having bool_or(was <> status and was_told)
      or bool_or(was <> status) and (not bool_or(was_told) or count(distinct menu) < count(*))
  ),
  dishes as (
    select
      min(name) as name, max(through) as through, bool_or(is_warning) as is_warning,
      array_agg(allergen order by is_warning desc, array_position(private.first_allergens(), allergen)) as allergens
    from news group by dish
  )
  select jsonb_build_object('count', count(*), 'through', max(through), 'dishes', array(
    select jsonb_build_object('name', name, 'allergens', allergens) from dishes order by is_warning desc, name limit 8
  ))
  from dishes having count(*) > 0;
$$;

-- The caller holds the restaurants' rows of `allergen_announcements`. News is worked out once for all
-- that serve the same menus, and someone who works at two of those hears it once.
create function private.announce_allergens(places uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  notices private.notice[];
begin
  with waiting as materialized (
    select
      restaurant_id, place.company_id, changed_by, waiting_from, private.is_quiet(place, now()) as is_quiet,
      private.restaurant_day(now(), time_zone) as day,
      case when changed_at < told_at + interval '1 minute' then told_from end as told_from,
      array(
        select menu_id from public.restaurant_menus join public.menus on menus.id = menu_id
        where restaurant_id = place.id and (specials_of is null or exists (
          select from private.specials_on(place.id, private.today_at(place.id)) special
          join public.allergen_changes changes on item_id = special and changes.id >= waiting_from
        ))
        order by 1
      ) as menus
    from public.allergen_announcements join public.restaurants place on place.id = restaurant_id
    where restaurant_id = any (places)
  ),
  alike as materialized (
    select array_agg(restaurant_id) as restaurants, private.allergen_news(company_id, menus, day, waiting_from, told_from) as news
    from waiting group by company_id, menus, day, waiting_from, told_from
  ),
  told as materialized (
    select waiting.*, news from alike join waiting on restaurant_id = any (restaurants)
  ),
  cleared as (
    update public.allergen_announcements stored set
      waiting_from = null, is_urgent = false, changed_by = null,
      told_at = case when news is null then stored.told_at else now() end,
      told_from = case when news is null then stored.told_from else stored.waiting_from end
    from told where stored.restaurant_id = told.restaurant_id
  )
  select array(
    select distinct on (them.id, news) (
      them.id, restaurant_id, 'allergens',
      news || jsonb_build_object('restaurantId', restaurant_id, 'isQuiet', is_quiet), now() + interval '1 day'
    )::private.notice
    from told, private.staff_at(restaurant_id) them
    where news is not null and them.id is distinct from changed_by
    order by them.id, news, restaurant_id
  ) into notices;
  perform private.notify(notices);
end;
$$;

-- It runs as the transaction ends, so a save of many steps is one notice. Soon after another notice, a
-- change waits for the sweep instead, which tells of all that has gathered by then.
create function private.announce_at_once() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  places uuid[] := array(
    select restaurant_id from public.allergen_announcements
    where company_id = new.company_id and waiting_from is not null and changed_at = now()
      and (told_at is null or told_at < now() - case when is_urgent then interval '5 minutes' else interval '1 hour' end)
  );
begin
  if places <> '{}' then
    perform private.announce_allergens(places);
  end if;
  return null;
end;
$$;

create constraint trigger announce_at_once after insert or update on public.allergen_announcements
deferrable initially deferred for each row when (new.waiting_from is not null)
execute function private.announce_at_once();

-- The sweep's part. First marks wait until the manager has stopped marking. Says whether there is more.
create function public.continue_announcing(kept_days integer) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  places uuid[] := array(
    select restaurant_id from public.allergen_announcements
    where waiting_from is not null and (is_urgent or changed_at < now() - interval '15 minutes')
    order by changed_at limit 200 for update skip locked
  );
  expired bigint[] := array(
    select id from public.allergen_changes where changed_at < now() - make_interval(days => kept_days)
    limit 5000 for update skip locked
  );
begin
  perform private.announce_allergens(places);
  delete from public.allergen_changes where id = any (expired);
  return cardinality(places) = 200 or cardinality(expired) = 5000;
end;
$$;

-- { count, items }: the hundred of today's items whose allergens changed last, each with the latest change of each.
create function public.recent_allergen_changes(restaurant uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  place public.restaurants := (select restaurants from public.restaurants where id = restaurant);
begin
  perform private.require(restaurant in (select caller.restaurants()));
  return (
    with latest as (
      select distinct on (item, allergen) * from private.allergen_steps(
        place.company_id, array(select menu_id from public.restaurant_menus where restaurant_id = restaurant),
        private.restaurant_day(now(), place.time_zone), 0
      )
      order by item, allergen, changed_at desc, change
    ),
    changed as (
      select
        item, menu, name, max(changed_at) as changed_at,
        jsonb_object_agg(allergen, was) as was, jsonb_object_agg(allergen, status) as allergens
      from latest group by item, menu, name
    )
    select jsonb_build_object('count', count(*), 'items', array(
      select jsonb_build_object(
        'id', item, 'menu_id', menu, 'name', name, 'changed_at', changed_at, 'was', was, 'allergens', allergens
      )
      from changed order by changed_at desc, name, item limit 100
    ))
    from changed
  );
end;
$$;

revoke execute on function
  private.note_allergen_changes, private.allergen_steps, private.allergen_news, private.announce_allergens,
  private.announce_at_once
from public;
revoke execute on function public.continue_announcing from public, anon, authenticated;
grant execute on function public.continue_announcing to service_role;
revoke execute on function public.recent_allergen_changes from public, anon;
grant execute on function public.recent_allergen_changes to authenticated;
