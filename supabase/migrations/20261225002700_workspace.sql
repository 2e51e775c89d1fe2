-- Notes the visit, and says why someone has no team.
create function caller.check_in() returns text
language plpgsql security definer set search_path = '' as $$
begin
  if caller.account() is null then
    return 'signed-out';
  elsif (caller.member()).id is not null then
    update public.members set last_seen_at = now()
    where id = (select id from caller.member()) and last_seen_at < now() - interval '10 minutes';
    return 'member';
  elsif exists (select from public.members where user_id = caller.account() and status = 'deactivated') then
    return 'deactivated';
  end if;
  return 'no-team';
end;
$$;

revoke execute on function caller.check_in from public, anon;
grant execute on function caller.check_in to authenticated;

-- All that a device keeps, as one value: it is one consistent view, and no row cap cuts it short.
-- It runs as the caller, so the policies decide what is in it. The items are left out when the
-- device's stamp shows that it has them.
create function public.workspace(known_stamp text default null) returns jsonb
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
          'restaurant_ids', array(select restaurant_id from public.restaurant_menus where menu_id = m.id)
        )
        from public.menus m order by created_at, id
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

-- Everyone that the caller manages.
create function public.team() returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select to_jsonb(m) || jsonb_build_object(
      'restaurant_ids', array(select restaurant_id from public.assignments where member_id = m.id)
    )
    from public.members m order by first_name, last_name, id
  ));
$$;

revoke execute on function public.workspace, public.team from public, anon;
grant execute on function public.workspace, public.team to authenticated;
