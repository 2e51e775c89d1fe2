-- Either way the old link stops working.
create function public.reset_join_link(restaurant uuid, make_new boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  delete from public.join_links where restaurant_id = restaurant;
  if make_new then
    insert into public.join_links (restaurant_id, company_id) values (restaurant, (caller.member()).company_id);
  end if;
  perform private.log(case when make_new then 'link.made' else 'link.revoked' end, '{}', restaurant);
end;
$$;

-- For /api/joinLink, which tells a visitor where a link leads before they make an account.
create function public.restaurant_behind(code text) returns text
language sql stable security definer set search_path = '' as $$
  select name from public.restaurants join public.join_links on restaurant_id = restaurants.id
  where join_links.code = restaurant_behind.code;
$$;

-- Answers the restaurant's id.
create function public.join_restaurant(code text, first_name text, last_name text) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  me public.members := caller.member();
  link public.join_links;
begin
  perform private.require(caller.account() is not null and code is not null);
  select * into link from public.join_links where join_links.code = join_restaurant.code;
  if not found then
    raise sqlstate 'PT422' using message = 'This link no longer works. Ask your manager for a new one.';
  elsif me.company_id <> link.company_id then
    raise sqlstate 'PT422' using message = 'This account belongs to another team. Leave that team under Account, then open the link again.';
  elsif link.restaurant_id in (select caller.restaurants()) then
    return link.restaurant_id;
  elsif me.role = 'manager' then
    -- A link makes employees. It must not hand a manager another restaurant to manage.
    raise sqlstate 'PT422' using message = 'You are a manager, so a director has to add you to this restaurant.';
  elsif me.id is null then
    me.id := private.add_member(link.company_id, first_name, last_name, 'employee');
    delete from public.assignments where member_id = me.id;
  end if;

  insert into public.assignments (company_id, member_id, restaurant_id)
  values (link.company_id, me.id, link.restaurant_id);
  perform private.log('member.joined', jsonb_build_object('member', me.id), link.restaurant_id);
  return link.restaurant_id;
end;
$$;

create function private.is_only_director(account uuid) returns boolean
language sql stable set search_path = '' as $$
  select count(*) = 1 from public.members them join public.members directors using (company_id, role, status)
  where them.user_id = account and role = 'director' and status = 'active';
$$;

-- The lock stops two directors from each stepping down while the other still counts.
create function private.require_another_director(member uuid) returns void
language plpgsql set search_path = '' as $$
declare
  them public.members := (select members from public.members where id = member);
begin
  perform from public.companies where id = them.company_id for update;
  if them.status = 'active' and private.is_only_director(them.user_id) then
    raise sqlstate 'PT422' using message = 'A company needs a director. Make someone else a director first, or delete the company.';
  end if;
end;
$$;

create function public.set_member_role(member uuid, role text, restaurants uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid := caller.directed_company();
begin
  perform private.require(
    company is not null
    and member in (select caller.visible_members())
    and restaurants <@ array(select caller.restaurants())
  );
  if role <> 'director' then
    perform private.require_another_director(member);
    if cardinality(restaurants) = 0 then
      raise sqlstate 'PT422' using message = 'Choose at least one restaurant.';
    end if;
  end if;

  insert into public.assignments (company_id, member_id, restaurant_id)
  select company, member, unnest(restaurants) on conflict do nothing;
  -- Before the change, which may be the caller's own, and while the old managers still see it.
  perform private.log_about(member, 'member.changed', jsonb_build_object('role', role, 'restaurants', restaurants));
  delete from public.assignments where member_id = member and restaurant_id <> all (restaurants);
  update public.members set role = set_member_role.role where id = member;
end;
$$;

create function public.set_member_active(member uuid, active boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.members := caller.member();
  them public.members := (select members from public.members where id = member);
begin
  perform private.require(
    member in (select caller.visible_members()) and member <> me.id
    and (me.role = 'director' or (me.role = 'manager' and them.role = 'employee'))
  );
  if not active then
    perform private.require_another_director(member);
  elsif them.status = 'left' then
    raise sqlstate 'PT422' using message = 'They left the team themselves. They can come back with your join link.';
  end if;

  -- Someone who has joined another team meanwhile stays there, and may use a join link later.
  update public.members set status = case
    when not active then 'deactivated'
    when exists (
      select from public.members other
      where other.user_id = them.user_id and other.status = 'active' and other.id <> member
    ) then 'left'
    else 'active'
  end
  where id = member;
  perform private.log_about(member, case when active then 'member.reactivated' else 'member.deactivated' end);
end;
$$;

create function public.rename_self(first_name text, last_name text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := (caller.member()).id;
begin
  perform private.require(me is not null);
  update public.members set first_name = rename_self.first_name, last_name = rename_self.last_name where id = me;
  perform private.log_about(me, 'member.renamed');
end;
$$;

create function public.leave_company() returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := (caller.member()).id;
begin
  perform private.require(me is not null);
  perform private.require_another_director(me);
  perform private.log_about(me, 'member.left');
  update public.members set status = 'left' where id = me;
end;
$$;

revoke execute on function private.is_only_director, private.require_another_director from public;
revoke execute on function public.restaurant_behind from public, anon, authenticated;
grant execute on function public.restaurant_behind to service_role;
revoke execute on function
  public.reset_join_link, public.join_restaurant, public.set_member_role, public.set_member_active,
  public.rename_self, public.leave_company
from public, anon;
grant execute on function
  public.reset_join_link, public.join_restaurant, public.set_member_role, public.set_member_active,
  public.rename_self, public.leave_company
to authenticated;
