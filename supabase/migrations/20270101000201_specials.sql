-- A special is an item, so that the allergen rule, components and photos hold for it too. Its menu is
-- one that no app is shown, which keeps it out of the course, and its days are kept beside it.
alter table public.menus add column specials_of uuid unique references public.restaurants on delete cascade;

create table public.specials (
  company_id uuid not null,
  restaurant_id uuid not null,
  item_id uuid primary key,
  -- The restaurant's day. Null while it is kept.
  last_day date,
  -- Taken off before that day was over.
  is_off boolean not null default false,
  posted_at timestamptz not null default now(),
  unique (company_id, item_id),
  foreign key (company_id, restaurant_id) references public.restaurants (company_id, id) on delete cascade,
  foreign key (company_id, item_id) references public.items (company_id, id) on delete cascade
    deferrable initially deferred
);

create index specials_by_restaurant on public.specials (restaurant_id, last_day);
create index specials_by_age on public.specials (last_day);

-- Read through `workspace` and `past_specials` alone.
alter table public.specials enable row level security;

create function private.today_at(restaurant uuid) returns date
language sql stable set search_path = '' as $$
  select private.restaurant_day(now(), time_zone) from public.restaurants where id = restaurant;
$$;

create function private.specials_on(restaurant uuid, day date) returns setof uuid
language sql stable set search_path = '' as $$
  select item_id from public.specials
  where restaurant_id = restaurant and (last_day is null or last_day >= day) and not is_off;
$$;

-- Oil is not changed at 4 a.m., so equipment counts a special until a manager takes it out.
create function private.items_in_equipment(company uuid) returns setof uuid
language sql stable set search_path = '' as $$
  select id from public.items
  where company_id = company and parts <> '{}'
    and parts && array(select id from public.components where company_id = company and kind = 'equipment');
$$;

create function private.guard_specials_menu() returns trigger
language plpgsql set search_path = '' as $$
begin
  if tg_table_name = 'menus' then
    perform private.require(false);
  elsif tg_table_name = 'restaurant_menus' then
    perform private.require(not exists (
      select from added join public.menus on id = menu_id where specials_of <> restaurant_id
    ));
  else
    perform private.require(not exists (
      select from added join public.menus on menus.id = menu_id
      where specials_of is not null and not exists (select from public.specials where item_id = added.id)
    ));
  end if;
  return null;
end;
$$;

create trigger guard_specials after update of name, starts_on, ends_on on public.menus
for each row when (old.specials_of is not null) execute function private.guard_specials_menu();

create trigger guard_specials after insert on public.restaurant_menus referencing new table as added
for each statement execute function private.guard_specials_menu();

create trigger guard_specials after insert on public.items referencing new table as added
for each statement execute function private.guard_specials_menu();

-- Every change to a briefing starts here, so that two managers take turns. Answers the restaurant's day.
create function private.start_briefing(restaurant uuid) returns date
language plpgsql set search_path = '' as $$
begin
  perform private.lock_company();
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return private.today_at(restaurant);
end;
$$;

create function private.specials_menu(restaurant uuid) returns uuid
language sql set search_path = '' as $$
  with made as (
    insert into public.menus (company_id, name, specials_of)
    select company_id, 'Specials', id from public.restaurants
    where id = restaurant and not exists (select from public.menus where specials_of = restaurant)
    returning company_id, id
  )
  insert into public.restaurant_menus (company_id, restaurant_id, menu_id) select company_id, restaurant, id from made;
  select id from public.menus where specials_of = restaurant;
$$;

create function private.require_room_for_special(restaurant uuid, today date) returns void
language plpgsql set search_path = '' as $$
begin
  if (select count(*) from private.specials_on(restaurant, today)) >= 20 then
    perform private.refuse('too_many_specials', 'A restaurant has at most 20 specials at once. Take one off to add another.');
  end if;
end;
$$;

-- A confirmation was of the dish that was cooked then, so a special comes back with its warnings and
-- none of its promises. What was free waits as a claim, for a manager to confirm with the dish in view.
create function private.bring_back(restaurant uuid, item uuid, today date) returns void
language plpgsql set search_path = '' as $$
declare
  own public.items := (select private.as_own(items) from public.items where id = item);
  lapsed jsonb := (
    select jsonb_object_agg(key, case value when 'free' then 'unknown' else 'contains' end)
    from jsonb_each_text(own.allergens || own.diets) where value in ('free', 'removable')
  );
begin
  perform private.require_room_for_special(restaurant, today);
  if lapsed is not null then
    perform private.start_editing(own.menu_id);
    perform private.write_items(own.menu_id, jsonb_build_array(jsonb_build_object(
      'id', item,
      'own_allergens', own.allergens || private.allergens_among(lapsed),
      'own_diets', own.diets || private.diets_among(lapsed),
      'claimed_free', own.claimed_free::text[] || array(select key from jsonb_each_text(own.allergens) where value = 'free'),
      'claimed_diets', own.claimed_diets::text[] || array(select key from jsonb_each_text(own.diets) where value = 'free')
    )), '{}', true);
  end if;
  delete from public.sold_out where item_id = item;
  update public.specials set last_day = today, is_off = false, posted_at = now() where item_id = item;
  perform private.log('special.back', jsonb_build_object('item', item, 'name', own.name), restaurant);
end;
$$;

-- As `save_item`. One that ended while its editor was open is put on again.
create function public.save_special(
  restaurant uuid, stated jsonb, version integer, confirmed jsonb,
  wording_only boolean default false, despite text[] default '{}'
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  today date := private.start_briefing(restaurant);
  menu uuid := private.specials_menu(restaurant);
  item uuid := stated ->> 'id';
  stored public.items := (select items from public.items where id = item);
begin
  perform private.require(item is not null and coalesce(stored.menu_id, menu) = menu);
  perform private.require_current(coalesce(stored.version, 0) = version);
  if stored.id is null then
    perform private.require_room_for_special(restaurant, today);
    insert into public.specials (company_id, restaurant_id, item_id, last_day)
    select company_id, restaurant, item, today from caller.member();
  elsif item not in (select private.specials_on(restaurant, today)) then
    perform private.bring_back(restaurant, item, today);
  end if;
  perform public.save_item(
    menu, stated || '{"starts_on": null, "ends_on": null}',
    coalesce((select items.version from public.items where id = item), 0), confirmed, wording_only, despite
  );
end;
$$;

-- `serving` is 'tonight', 'kept' or 'off'. A past special that is served again comes back.
create function public.serve_special(restaurant uuid, item uuid, serving text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  today date := private.start_briefing(restaurant);
  was_on boolean := item in (select private.specials_on(restaurant, today));
  wanted date := case when serving <> 'kept' then today end;
begin
  perform private.require(serving in ('tonight', 'kept', 'off'));
  perform private.require_current(exists (select from public.specials where item_id = item and restaurant_id = restaurant));
  if not was_on and serving = 'off' then
    return;
  elsif not was_on then
    perform private.bring_back(restaurant, item, today);
  end if;

  update public.specials set last_day = wanted, is_off = serving = 'off'
  where item_id = item and (last_day is distinct from wanted or serving = 'off');
  if found then
    perform private.log(
      case serving when 'off' then 'special.ended' when 'kept' then 'special.kept' else 'special.unkept' end,
      jsonb_build_object('item', id, 'name', name), restaurant
    )
    from public.items where id = item;
  end if;
end;
$$;

-- [{ id, menu_id, name, price, photo, last_day }], the latest first.
create function public.past_specials(restaurant uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  today date := private.today_at(restaurant);
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'menu_id', menu_id, 'name', name, 'price', price, 'photo', photo, 'last_day', last_day
    )
    from public.specials join public.items on id = item_id
    where restaurant_id = restaurant and (is_off or last_day < today)
    order by last_day desc, posted_at desc, id
  ));
end;
$$;

-- The specials' menu is not one of a restaurant's hundred.
create or replace function private.serve_menu(menu uuid, restaurants uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  chosen uuid[] := private.own_restaurants(restaurants);
  served uuid[] := private.servers_of(menu);
  crowded text := (
    select name from public.restaurants place
    where id = any (chosen) and id <> all (served)
      and (
        select count(*) from public.restaurant_menus join public.menus on menus.id = menu_id
        where restaurant_id = place.id and specials_of is null
      ) >= 100
    limit 1
  );
begin
  if crowded is not null then
    perform private.refuse(
      'too_many_menus_at_restaurant',
      format('A restaurant holds at most 100 menus, and %s is full. Delete one to add another.', crowded),
      jsonb_build_object('restaurant', crowded)
    );
  end if;
  delete from public.restaurant_menus
  where menu_id = menu and restaurant_id in (select caller.managed_restaurants()) and restaurant_id <> all (chosen);
  insert into public.restaurant_menus (company_id, restaurant_id, menu_id)
  select company_id, unnest(chosen), menu from caller.member() on conflict do nothing;
  if cardinality(private.servers_of(menu)) = 0 then
    perform private.refuse('no_restaurant', 'Choose at least one restaurant.');
  end if;
end;
$$;

-- A special is not the menu that a new company has yet to add.
create or replace function public.first_steps(days integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company uuid := caller.directed_company();
  menus uuid[] := array(select id from public.menus where company_id = company and specials_of is null);
begin
  perform private.require(company is not null);
  perform from public.companies
  where id = company and not hides_first_steps and created_at > now() - make_interval(days => days);
  if not found then
    return null;
  end if;

  return jsonb_build_object(
    'menu', exists (select from public.items where menu_id = any (menus)),
    -- An import can mark an allergen in every other way, but only a manager's confirmation makes one free.
    'allergens', exists (
      select from public.items, jsonb_each_text(allergens) where menu_id = any (menus) and value = 'free'
    ),
    'invite', exists (select from public.members where company_id = company offset 1),
    'lesson', exists (select from public.answers where company_id = company and outcome <> 'shown')
  );
end;
$$;

revoke execute on function
  private.today_at, private.specials_on, private.items_in_equipment, private.guard_specials_menu,
  private.start_briefing, private.specials_menu, private.require_room_for_special, private.bring_back
from public;
revoke execute on function public.save_special, public.serve_special, public.past_specials from public, anon;
grant execute on function public.save_special, public.serve_special, public.past_specials to authenticated;
