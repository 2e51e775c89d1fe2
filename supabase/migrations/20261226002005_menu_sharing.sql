-- Any manager who serves a menu edits its items. Its name, its dates and whether it exists are for
-- someone who manages every restaurant that serves it.

create function private.servers_of(menu uuid) returns uuid[]
language sql stable set search_path = '' as $$
  select array(select restaurant_id from public.restaurant_menus where menu_id = menu order by 1);
$$;

create function private.require_whole_menu(menu uuid, wish text) returns void
language plpgsql set search_path = '' as $$
begin
  if not private.servers_of(menu) <@ array(select caller.managed_restaurants()) then
    raise sqlstate 'PT422' using message = format('Other restaurants serve this menu, so only a director can %s.', wish);
  end if;
end;
$$;

-- Says which of the caller's restaurants serve a menu. Other restaurants keep it as it is.
create function private.serve_menu(menu uuid, restaurants uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  chosen uuid[] := private.own_restaurants(restaurants);
  served uuid[] := private.servers_of(menu);
  crowded text := (
    select name from public.restaurants place
    where id = any (chosen) and id <> all (served)
      and (select count(*) from public.restaurant_menus where restaurant_id = place.id) >= 100
    limit 1
  );
begin
  if crowded is not null then
    raise sqlstate 'PT422' using
      message = format('A restaurant holds at most 100 menus, and %s is full. Delete one to add another.', crowded);
  end if;
  delete from public.restaurant_menus
  where menu_id = menu and restaurant_id in (select caller.managed_restaurants()) and restaurant_id <> all (chosen);
  insert into public.restaurant_menus (company_id, restaurant_id, menu_id)
  select company_id, unnest(chosen), menu from caller.member() on conflict do nothing;
  if cardinality(private.servers_of(menu)) = 0 then
    raise sqlstate 'PT422' using message = 'Choose at least one restaurant.';
  end if;
end;
$$;

create function private.names_of(restaurants uuid[]) returns text
language sql stable set search_path = '' as $$
  select string_agg(name, ', ' order by created_at, id) from public.restaurants where id = any (names_of.restaurants);
$$;

-- Without `restaurants`, the menu stays where it is served.
create or replace function public.save_menu(
  menu uuid, name text, restaurants uuid[] default null, starts_on date default null, ends_on date default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid := (caller.member()).company_id;
  was public.menus;
  served uuid[];
  changes jsonb;
begin
  perform private.lock_company();
  select * into was from public.menus where id = menu;
  perform private.require(
    case when was.id is null then exists (select from caller.managed_restaurants())
    else menu in (select caller.managed_menus()) end
  );

  if was.id is null then
    if (select count(*) from public.menus where company_id = company) >= 2000 then
      raise sqlstate 'PT422' using message = 'A company holds at most 2,000 menus. Share or delete some to add another.';
    end if;
    insert into public.menus (id, company_id, name, starts_on, ends_on) values (menu, company, name, starts_on, ends_on);
    perform private.serve_menu(menu, coalesce(restaurants, '{}'));
    perform private.log('menu.added', jsonb_build_object('name', name), menu => menu);
    return;
  end if;

  if (was.name, was.starts_on, was.ends_on) is distinct from (name, starts_on, ends_on) then
    perform private.require_whole_menu(menu, 'change its name or dates');
    update public.menus set name = save_menu.name, starts_on = save_menu.starts_on, ends_on = save_menu.ends_on
    where id = menu;
  end if;
  served := private.servers_of(menu);
  if restaurants is not null then
    perform private.serve_menu(menu, restaurants);
  end if;

  select jsonb_object_agg(field, jsonb_build_array(before, after)) into changes
  from (values
    ('name', was.name, name, was.name <> name),
    ('starts_on', was.starts_on::text, starts_on::text, was.starts_on is distinct from starts_on),
    ('ends_on', was.ends_on::text, ends_on::text, was.ends_on is distinct from ends_on),
    ('served_at', private.names_of(served), private.names_of(private.servers_of(menu)), served <> private.servers_of(menu))
  ) fields (field, before, after, differs)
  where differs;
  -- A restaurant that lost the menu sees this entry too.
  if changes is not null then
    perform private.log_at(
      array(select distinct unnest(served || private.servers_of(menu))),
      'menu.changed', jsonb_build_object('name', name, 'changes', changes), menu
    );
  end if;
end;
$$;

-- Leaves the name and dates as they stand, which may be newer than the caller's copy.
create function public.share_menu(menu uuid, restaurants uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_company();
  perform private.require(menu in (select caller.managed_menus()) and restaurants is not null);
  perform public.save_menu(menu, name, restaurants, starts_on, ends_on) from public.menus where id = menu;
end;
$$;

create or replace function public.delete_menu(menu uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_company();
  perform private.require(menu in (select caller.managed_menus()));
  perform private.require_whole_menu(menu, 'delete it');
  perform private.log_at(private.servers_of(menu), 'menu.deleted', jsonb_build_object('name', name), menu)
  from public.menus where id = menu;
  delete from public.menus where id = menu;
end;
$$;

revoke execute on function private.servers_of, private.require_whole_menu, private.serve_menu, private.names_of
from public;
revoke execute on function public.share_menu from public, anon;
grant execute on function public.share_menu to authenticated;
