-- A manager's edits reach every restaurant that serves the menu, so they learn the names of those
-- that are not theirs, and nothing else about them.
create function caller.served_elsewhere() returns table (menu uuid, names text[])
language sql stable security definer set search_path = '' as $$
  select menu_id, array_agg(name order by created_at, id)
  from public.restaurant_menus join public.restaurants on id = restaurant_id
  where menu_id in (select caller.managed_menus()) and id not in (select caller.restaurants())
  group by menu_id;
$$;

revoke execute on function caller.served_elsewhere from public, anon;
grant execute on function caller.served_elsewhere to authenticated;

create or replace function public.workspace(known_stamp text default null) returns jsonb
language plpgsql set search_path = '' as $$
declare
  standing text := caller.check_in();
begin
  if standing <> 'member' then
    return jsonb_build_object('standing', standing);
  end if;
  return (
    select jsonb_build_object(
      'standing', standing,
      'member', to_jsonb(caller.member()),
      'company', (select to_jsonb(companies) from public.companies),
      'restaurants', array(select to_jsonb(r) from public.restaurants r order by created_at, id),
      'menus', array(
        select to_jsonb(m) || jsonb_build_object(
          'restaurant_ids', array(select restaurant_id from public.restaurant_menus where menu_id = m.id),
          'served_elsewhere', coalesce(elsewhere.names, '{}')
        )
        from public.menus m left join caller.served_elsewhere() elsewhere on elsewhere.menu = m.id
        order by created_at, id
      ),
      'sold_out', array(select to_jsonb(s) from public.sold_out s),
      'stamp', stamp,
      'items', case when stamp is distinct from known_stamp then
        array(select to_jsonb(i) - 'company_id' from public.items i order by menu_id, position)
      end
    )
    from (select md5(coalesce(string_agg(id || ':' || revision, ',' order by id), '')) as stamp from public.menus) menus
  );
end;
$$;
