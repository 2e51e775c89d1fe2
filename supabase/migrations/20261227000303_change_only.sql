-- Each of these takes the columns that changed, and leaves the others as they stand: `null` clears a
-- date. The call that takes them all then judges, saves and logs the result.

create function public.change_menu(menu uuid, changes jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  changed public.menus;
begin
  perform private.lock_company();
  perform private.require(menu in (select caller.managed_menus()));
  changed := (select jsonb_populate_record(menus, changes) from public.menus where id = menu);
  perform public.save_menu(menu, changed.name, null, changed.starts_on, changed.ends_on);
end;
$$;

create function private.restaurant_with(restaurant uuid, changes jsonb) returns public.restaurants
language plpgsql set search_path = '' as $$
begin
  perform private.lock_company();
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return (select jsonb_populate_record(restaurants, changes) from public.restaurants where id = restaurant);
end;
$$;

create function public.change_restaurant(restaurant uuid, changes jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  changed public.restaurants := private.restaurant_with(restaurant, changes);
begin
  perform public.save_restaurant(restaurant, changed.name, changed.time_zone);
end;
$$;

-- A topic that is named in neither list stays as it is.
create function public.change_training(restaurant uuid, changes jsonb, skip_topics text[], teach_topics text[])
returns void
language plpgsql security definer set search_path = '' as $$
declare
  changed public.restaurants := private.restaurant_with(restaurant, changes);
begin
  perform public.save_training(restaurant, changed.shows_board, skip_topics, changed.ready_by, teach_topics);
end;
$$;

revoke execute on function private.restaurant_with from public;
revoke execute on function public.change_menu, public.change_restaurant, public.change_training from public, anon;
grant execute on function public.change_menu, public.change_restaurant, public.change_training to authenticated;
