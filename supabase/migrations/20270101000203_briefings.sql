-- What a manager says on one of the restaurant's days, beside its specials and shortages.
create table public.briefings (
  company_id uuid not null,
  restaurant_id uuid not null,
  day date not null,
  note text not null default '' check (char_length(note) <= 1000),
  pushed_id uuid,
  created_at timestamptz not null default now(),
  primary key (restaurant_id, day),
  unique (company_id, restaurant_id, day),
  foreign key (company_id, restaurant_id) references public.restaurants (company_id, id) on delete cascade,
  foreign key (company_id, pushed_id) references public.items (company_id, id) on delete set null (pushed_id)
);

create index briefings_by_pushed on public.briefings (pushed_id);
create index briefings_by_age on public.briefings (created_at);

-- The last revision of a day's briefing that a person read. `tonightAt` makes a revision from what the
-- briefing says, so a change that reaches a special through its sauce is a new one too.
create table public.briefing_readings (
  company_id uuid not null,
  restaurant_id uuid not null,
  day date not null,
  member_id uuid not null,
  revision text not null,
  read_at timestamptz not null default now(),
  -- Null until they have answered its questions.
  asked_count integer,
  right_count integer,
  created_at timestamptz not null default now(),
  primary key (member_id, restaurant_id, day),
  unique (company_id, restaurant_id, day, member_id),
  foreign key (company_id, restaurant_id) references public.restaurants (company_id, id) on delete cascade,
  foreign key (company_id, member_id) references public.members (company_id, id) on delete cascade
);

create index briefing_readings_by_restaurant on public.briefing_readings (restaurant_id, day);
create index briefing_readings_by_age on public.briefing_readings (created_at);

-- Read through `workspace` and `briefing_readers` alone.
alter table public.briefings enable row level security;
alter table public.briefing_readings enable row level security;

create function private.briefing_for(restaurant uuid, today date) returns public.briefings
language sql set search_path = '' as $$
  insert into public.briefings (company_id, restaurant_id, day)
  select company_id, id, today from public.restaurants where id = restaurant on conflict do nothing;
  select * from public.briefings where restaurant_id = restaurant and day = today;
$$;

-- `was` is the note that the manager was looking at, so that a colleague's is never written over unseen.
create function public.save_briefing_note(restaurant uuid, note text, was text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  stood public.briefings := private.briefing_for(restaurant, private.start_briefing(restaurant));
  written text := coalesce(note, '');
begin
  if char_length(written) > 1000 then
    perform private.refuse('note_too_long', 'A note holds at most 1,000 characters.');
  elsif written = stood.note then
    return;
  end if;
  perform private.require_current(stood.note in (was, ''));
  update public.briefings set note = written where restaurant_id = restaurant and day = stood.day;
  perform private.log('briefing.note', jsonb_build_object('note', written), restaurant);
end;
$$;

-- With no `item`, nothing is pushed. `was` is what the manager saw there.
create function public.push_item(restaurant uuid, item uuid default null, was uuid default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  stood public.briefings := private.briefing_for(restaurant, private.start_briefing(restaurant));
  item_name text := (
    select name from public.items join public.restaurant_menus using (menu_id)
    where id = item and restaurant_id = restaurant
  );
begin
  perform private.require(item is null or item_name is not null);
  if item is not distinct from stood.pushed_id then
    return;
  end if;
  perform private.require_current(stood.pushed_id is null or stood.pushed_id = was);
  update public.briefings set pushed_id = item where restaurant_id = restaurant and day = stood.day;
  perform private.log(
    case when item is null then 'briefing.unpushed' else 'briefing.pushed' end,
    jsonb_build_object('item', id, 'name', name), restaurant
  )
  from public.items where id = coalesce(item, stood.pushed_id);
end;
$$;

-- A phone that was offline may tell of a day that is over, which nobody is shown any more.
create function public.mark_briefing_read(
  restaurant uuid, day date, revision text, asked_count integer default null, right_count integer default null
) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(
    restaurant in (select caller.restaurants()) and day is not null and char_length(revision) between 1 and 40
    and (num_nonnulls(asked_count, right_count) = 0 or (asked_count <= 20 and right_count between 0 and asked_count))
  );
  if abs(day - private.today_at(restaurant)) > 1 then
    return;
  end if;
  insert into public.briefing_readings as stood (company_id, restaurant_id, day, member_id, revision, asked_count, right_count)
  select company_id, restaurant, day, id, revision, asked_count, right_count from caller.member()
  on conflict on constraint briefing_readings_pkey do update set
    revision = excluded.revision, read_at = excluded.read_at,
    asked_count = excluded.asked_count, right_count = excluded.right_count
  where stood.revision <> excluded.revision or excluded.asked_count is not null;
end;
$$;

-- [{ id, first_name, last_name, reading }] for everyone who works there. `reading` is today's, or null.
create function public.briefing_readers(restaurant uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  today date := private.today_at(restaurant);
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return to_jsonb(array(
    select jsonb_build_object('id', id, 'first_name', first_name, 'last_name', last_name, 'reading', to_jsonb(reading))
    from private.staff_at(restaurant) staff
    left join public.briefing_readings reading on member_id = staff.id and restaurant_id = restaurant and day = today
    order by lower(first_name), lower(last_name), id
  ));
end;
$$;

-- What stands at a moment, each restaurant by its own day. An older app reads only `sold_out` of it.
create function private.tonight(me public.members, restaurants uuid[], at timestamptz) returns jsonb
language sql stable set search_path = '' as $$
  with days as materialized (
    select id as restaurant_id, private.restaurant_day(at, time_zone) as day
    from public.restaurants where id = any (tonight.restaurants)
  ),
  shortages as (
    select is_low, to_jsonb(s) - 'is_low' as shortage
    from days join public.sold_out s using (restaurant_id) where ends_on is null or ends_on >= day
    order by restaurant_id, item_id
  ),
  shown (id) as (
    select private.specials_on(restaurant_id, day) from days
    union
    select private.items_in_equipment(me.company_id)
  )
  select jsonb_build_object(
    'sold_out', array(select shortage from shortages where not is_low),
    'running_low', array(select shortage from shortages where is_low),
    'specials', array(
      select to_jsonb(i) - 'company_id' || jsonb_build_object(
        'restaurant_id', restaurant_id, 'starts_on', null, 'ends_on', case when is_off then last_day - 1 else last_day end
      )
      from shown join public.specials on item_id = shown.id join days using (restaurant_id)
      join public.items i on i.id = item_id
      order by posted_at, item_id
    ),
    'briefings', array(select to_jsonb(b) from days join public.briefings b using (restaurant_id, day)),
    'readings', array(
      select to_jsonb(r) from days join public.briefing_readings r using (restaurant_id, day) where member_id = me.id
    )
  );
$$;

create function caller.tonight() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.tonight(caller.member(), array(select caller.restaurants()), now());
$$;

-- Specials are outside the stamp, so posting one does not send every phone the whole menu again.
create or replace function public.workspace(known_stamp text default null) returns jsonb
language plpgsql set search_path = '' as $$
declare
  standing text := caller.check_in();
begin
  if standing <> 'member' then
    return jsonb_build_object('standing', standing);
  end if;
  return (
    with listed as materialized (select * from public.menus where specials_of is null)
    select caller.tonight() || jsonb_build_object(
      'standing', standing,
      'member', to_jsonb(caller.member()),
      'company', to_jsonb(companies),
      'restaurants', array(select to_jsonb(r) from public.restaurants r order by created_at, id),
      'menus', array(
        select to_jsonb(m) - 'specials_of' || jsonb_build_object(
          'restaurant_ids', array(select restaurant_id from public.restaurant_menus where menu_id = m.id),
          'served_elsewhere', coalesce(elsewhere.names, '{}')
        )
        from listed m left join caller.served_elsewhere() elsewhere on elsewhere.menu = m.id
        order by created_at, id
      ),
      'stamp', stamp,
      'items', case when stamp is distinct from known_stamp then
        array(
          select to_jsonb(i) - 'company_id' from public.items i
          where menu_id = any (array(select id from listed)) order by menu_id, position
        )
      end,
      'components', case when stamp is distinct from known_stamp then
        array(
          select to_jsonb(c) - 'company_id' from public.components c
          where company_id = companies.id order by lower(name), id
        )
      end
    )
    from public.companies, lateral (
      select md5(concat(
        (select string_agg(id || ':' || revision, ',' order by id) from listed),
        -- Which components someone sees depends on where they work, and on what their specials hold.
        nullif(kitchen_revision, 0) || (select string_agg(id::text, ',' order by id) from public.restaurants),
        caller.parts_of_specials()
      )) as stamp
      offset 0
    ) stamped
  );
end;
$$;

create function caller.parts_of_specials() returns text
language sql stable security definer set search_path = '' as $$
  select string_agg(distinct part::text, ',' order by part::text)
  from public.items join public.specials on item_id = id, unnest(parts) part
  where items.company_id = (caller.member()).company_id and parts <> '{}'
    and restaurant_id in (select caller.restaurants());
$$;

-- Deletes a batch of each, and answers whether there may be more.
create function public.expire_briefings(briefing_days integer, special_days integer) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  most constant integer := 200;
  deleted integer;
begin
  delete from public.sold_out where ctid = any (array(
    select ctid from public.sold_out where ends_on < current_date - 2 limit 2000 for update skip locked
  ));
  delete from public.items where id = any (array(
    select item_id from public.specials
    where last_day < current_date - special_days and item_id not in (select private.items_in_equipment(company_id))
    order by last_day limit most for update skip locked
  ));
  get diagnostics deleted = row_count;
  return true = any (array[
    deleted = most,
    private.expire_rows('briefings', make_interval(days => briefing_days)),
    private.expire_rows('briefing_readings', make_interval(days => briefing_days))
  ]);
end;
$$;

revoke execute on function private.briefing_for, private.tonight from public;
revoke execute on function
  caller.tonight, caller.parts_of_specials,
  public.save_briefing_note, public.push_item, public.mark_briefing_read, public.briefing_readers
from public, anon;
grant execute on function
  caller.tonight, caller.parts_of_specials,
  public.save_briefing_note, public.push_item, public.mark_briefing_read, public.briefing_readers
to authenticated;
revoke execute on function public.expire_briefings from public, anon, authenticated;
grant execute on function public.expire_briefings to service_role;
