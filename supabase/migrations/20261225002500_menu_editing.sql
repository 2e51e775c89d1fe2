-- A manager says which of their own restaurants serve a menu. Other locations keep it as it is.
create function public.save_menu(
  menu uuid, name text, restaurants uuid[], starts_on date default null, ends_on date default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid := (caller.member()).company_id;
  mine uuid[] := array(select caller.managed_restaurants());
  is_new boolean := not exists (select from public.menus where id = menu);
begin
  perform private.require(
    cardinality(mine) > 0 and restaurants <@ mine and (is_new or menu in (select caller.managed_menus()))
  );
  if is_new then
    insert into public.menus (id, company_id, name, starts_on, ends_on)
    values (menu, company, name, starts_on, ends_on);
  elsif exists (
    select from public.menus stood join public.restaurant_menus on menu_id = stood.id
    where stood.id = menu and restaurant_id <> all (mine)
      and (stood.starts_on, stood.ends_on) is distinct from (save_menu.starts_on, save_menu.ends_on)
  ) then
    raise sqlstate 'PT422' using message = 'Other locations serve this menu, so only a director can change its dates.';
  else
    update public.menus set name = save_menu.name, starts_on = save_menu.starts_on, ends_on = save_menu.ends_on
    where id = menu;
  end if;

  delete from public.restaurant_menus
  where menu_id = menu and restaurant_id = any (mine) and restaurant_id <> all (restaurants);
  insert into public.restaurant_menus (company_id, restaurant_id, menu_id)
  select company, unnest(restaurants), menu on conflict do nothing;
  if not exists (select from public.restaurant_menus where menu_id = menu) then
    raise sqlstate 'PT422' using message = 'Choose at least one restaurant.';
  end if;
  perform private.log(
    case when is_new then 'menu.added' else 'menu.changed' end, jsonb_build_object('name', name), menu => menu
  );
end;
$$;

create function public.delete_menu(menu uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(menu in (select caller.managed_menus()));
  if exists (
    select from public.restaurant_menus
    where menu_id = menu and restaurant_id not in (select caller.managed_restaurants())
  ) then
    raise sqlstate 'PT422' using message = 'Other locations serve this menu, so only a director can delete it.';
  end if;
  perform private.log('menu.deleted', jsonb_build_object('name', name), restaurant_id, menu)
  from public.menus join public.restaurant_menus on menu_id = id where id = menu;
  delete from public.menus where id = menu;
end;
$$;

create function public.set_sold_out(restaurant uuid, item uuid, is_sold_out boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  it public.items := (
    select items from public.items join public.restaurant_menus using (menu_id)
    where id = item and restaurant_id = restaurant
  );
begin
  perform private.require(restaurant in (select caller.managed_restaurants()) and it.id is not null);
  if is_sold_out then
    insert into public.sold_out (company_id, restaurant_id, item_id)
    values (it.company_id, restaurant, item) on conflict do nothing;
  else
    delete from public.sold_out where restaurant_id = restaurant and item_id = item;
  end if;
  if found then
    perform private.log(
      case when is_sold_out then 'item.sold_out' else 'item.back' end,
      jsonb_build_object('item', item, 'name', it.name), restaurant
    );
  end if;
end;
$$;

revoke execute on function public.save_menu, public.delete_menu, public.set_sold_out from public, anon;
grant execute on function public.save_menu, public.delete_menu, public.set_sold_out to authenticated;
