-- Three parties each hold a switch, and none can move another's: a manager for their restaurant, a
-- director for the company, and the person for whether they want to be there. A member's status
-- follows from the three.

alter table public.assignments
  add column is_active boolean not null default true,
  -- They left, and came back to another restaurant. The row stays only to keep this one's link shut.
  add column has_left boolean not null default false;

alter table public.members
  -- Deactivated by a director.
  add column is_barred boolean not null default false,
  -- They left. Only opening a join link undoes it.
  add column has_left boolean not null default false;

-- For stored members, the log says who did what. Where it cannot say, the answer is the one that
-- gives no access: a director deactivated them, and after 180 days unseen they count as gone.
with history as (
  select
    context ->> 'member' as member,
    max(id) filter (where action = 'member.joined') as joined,
    max(id) filter (where action = 'member.left') as quit,
    max(id) filter (where action = 'member.reactivated') as reactivated,
    max(id) filter (where action = 'member.deactivated' and role = 'manager') as by_manager,
    max(id) filter (where action = 'member.deactivated' and role = 'director') as by_director
  from public.activity_log where action like 'member.%' group by 1
)
update public.members set
  is_barred = them.status = 'deactivated' and (
    coalesce(by_director, 0) > coalesce(reactivated, 0) or coalesce(by_manager, 0) <= coalesce(reactivated, 0)
  ),
  has_left = them.status = 'left'
    or coalesce(quit, 0) > coalesce(joined, 0)
    or them.last_seen_at < now() - interval '180 days'
from public.members them left join history on history.member = them.id::text
where members.id = them.id and them.status <> 'active';

update public.assignments set is_active = false
where member_id in (select id from public.members where status = 'deactivated' and not is_barred);

create or replace function caller.restaurants() returns setof uuid
language sql stable security definer set search_path = '' as $$
  select id from public.restaurants where company_id = (select caller.directed_company())
  union
  select restaurant_id from public.assignments where member_id = (select id from caller.member()) and is_active;
$$;

-- Where someone works today. Nowhere, unless they are an active member.
create function private.workplaces(member uuid) returns uuid[]
language sql stable set search_path = '' as $$
  select array(
    select restaurant_id from public.assignments join public.members on id = member_id
    where id = member and status = 'active' and is_active order by 1
  );
$$;

-- Joining another team while deactivated counts as leaving this one.
create function private.has_gone(them public.members) returns boolean
language sql stable set search_path = '' as $$
  select them.has_left or them.status <> 'active' and exists (
    select from public.members other
    where other.user_id = them.user_id and (other.status = 'active' or other.last_seen_at > them.last_seen_at)
  );
$$;

-- Call it after the change, with where they worked before.
create function private.require_room_for(member uuid, worked_at uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  crowded text := (
    select name from public.restaurants place
    where id = any (private.workplaces(member)) and id <> all (worked_at)
      and (
        select count(*) from public.assignments join public.members on members.id = member_id
        where restaurant_id = place.id and status = 'active' and is_active
      ) > 1000
    limit 1
  );
begin
  if crowded is not null then
    raise sqlstate 'PT422' using message = format(
      'A restaurant holds at most 1,000 people, and %s is full. A manager can make room by deactivating former staff.',
      crowded
    );
  end if;
end;
$$;

create or replace function private.add_member(company uuid, first_name text, last_name text, role text) returns uuid
language plpgsql set search_path = '' as $$
declare
  added uuid;
begin
  insert into public.members as existing (company_id, user_id, first_name, last_name, email, role)
  select company, id, first_name, last_name, email, add_member.role from auth.users where id = caller.account()
  on conflict (user_id, company_id) do update set
    first_name = excluded.first_name, last_name = excluded.last_name, role = excluded.role,
    status = 'active', has_left = false, last_seen_at = now()
  returning id into added;
  return added;
end;
$$;

-- Answers the restaurant's id.
create or replace function public.join_restaurant(code text, first_name text, last_name text) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  link public.join_links;
  me public.members;
  worked_at uuid[];
begin
  perform private.require(caller.account() is not null and code is not null);
  select * into link from public.join_links where join_links.code = join_restaurant.code;
  if not found then
    raise sqlstate 'PT422' using message = 'This link no longer works. Ask your manager for a new one.';
  end if;
  perform private.lock_company(link.company_id);
  select * into me from public.members where user_id = caller.account() and company_id = link.company_id;

  if (caller.member()).company_id <> link.company_id then
    raise sqlstate 'PT422' using message = 'This account belongs to another team. Leave that team under Account, then open the link again.';
  elsif link.restaurant_id in (select caller.restaurants()) then
    return link.restaurant_id;
  elsif me.is_barred then
    raise sqlstate 'PT422' using message = 'Your access to this team was turned off. Ask a director to turn it on again.';
  elsif exists (
    select from public.assignments where member_id = me.id and restaurant_id = link.restaurant_id and not is_active
  ) then
    raise sqlstate 'PT422' using message = 'Your access to this restaurant was turned off. Ask its manager to turn it on again.';
  elsif me.status = 'active' and me.role = 'manager' then
    -- A link makes employees. It must not hand a manager another restaurant to manage.
    raise sqlstate 'PT422' using message = 'You are a manager, so a director has to add you to this restaurant.';
  end if;

  worked_at := private.workplaces(me.id);
  if me.status is distinct from 'active' then
    -- They are coming back to this restaurant, and not to those that they left.
    delete from public.assignments where member_id = me.id and is_active;
    update public.assignments set has_left = true where member_id = me.id and private.has_gone(me);
    me.id := private.add_member(link.company_id, first_name, last_name, 'employee');
  end if;
  insert into public.assignments (company_id, member_id, restaurant_id)
  values (link.company_id, me.id, link.restaurant_id);
  perform private.require_room_for(me.id, worked_at);
  perform private.log('member.joined', jsonb_build_object('member', me.id), link.restaurant_id);
  return link.restaurant_id;
end;
$$;

-- The lock stops two directors from each stepping down while the other still counts.
create or replace function private.require_another_director(member uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.lock_company();
  if exists (select from public.members where id = member and status = 'active' and private.is_only_director(user_id))
  then
    raise sqlstate 'PT422' using message = 'A company needs a director. Make someone else a director first, or delete the company.';
  end if;
end;
$$;

create or replace function public.set_member_role(member uuid, role text, restaurants uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  them public.members;
  worked_at uuid[];
  assigned uuid[];
begin
  perform private.lock_company();
  perform private.require(caller.directed_company() is not null and member in (select caller.visible_members()));
  restaurants := private.own_restaurants(restaurants);
  if (role in ('director', 'manager', 'employee')) is not true then
    raise sqlstate 'PT422' using message = 'Choose a role from the list.';
  elsif role <> 'director' then
    perform private.require_another_director(member);
    if cardinality(restaurants) = 0 then
      raise sqlstate 'PT422' using message = 'Choose at least one restaurant.';
    end if;
  end if;

  select * into them from public.members where id = member;
  worked_at := private.workplaces(member);
  assigned := array(select restaurant_id from public.assignments where member_id = member and is_active order by 1);
  if (them.role, assigned) = (role, restaurants) then
    return;
  end if;

  -- Choosing a restaurant overrules its manager's deactivation, but brings nobody back to the team.
  insert into public.assignments (company_id, member_id, restaurant_id, is_active)
  select them.company_id, member, unnest(restaurants), them.status <> 'deactivated' or them.is_barred
  on conflict (member_id, restaurant_id) do update set is_active = true, has_left = false where them.status = 'active';
  -- Before the change, which may be the caller's own, and while the old managers still see it.
  perform private.log_about(member, 'member.changed', jsonb_build_object('role', role, 'restaurants', restaurants));
  -- A deactivation stays, to keep that link shut, except for a director, who reaches every restaurant.
  delete from public.assignments
  where member_id = member and restaurant_id <> all (restaurants) and (is_active or role = 'director');
  update public.members set role = set_member_role.role where id = member;
  perform private.require_room_for(member, worked_at);
end;
$$;

-- Moves the switch at those of the caller's restaurants that have the person, and answers where it moved.
create function private.switch_assignments(member uuid, active boolean) returns uuid[]
language plpgsql set search_path = '' as $$
declare
  switched uuid[] := array(
    select restaurant_id from public.assignments
    where member_id = member and is_active <> active and restaurant_id in (select caller.managed_restaurants())
  );
begin
  update public.assignments set is_active = active where member_id = member and restaurant_id = any (switched);
  delete from public.assignments where member_id = member and is_active and has_left;
  return switched;
end;
$$;

-- Whether managers have deactivated them at every restaurant that has them.
create function private.is_off_everywhere(member uuid) returns boolean
language sql stable set search_path = '' as $$
  select coalesce(not bool_or(is_active), false) from public.assignments where member_id = member;
$$;

create or replace function public.set_member_active(member uuid, active boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.members;
  was public.members;
  them public.members;
  worked_at uuid[];
  switched uuid[] := '{}';
  action text := case when active then 'member.reactivated' else 'member.deactivated' end;
begin
  perform private.lock_company();
  me := caller.member();
  select * into was from public.members where id = member and company_id = me.company_id for no key update;
  perform private.require(
    active is not null and member in (select caller.visible_members()) and member <> me.id
    and (me.role = 'director' or (me.role = 'manager' and was.role = 'employee'))
  );
  worked_at := private.workplaces(member);

  if me.role = 'director' then
    update public.members set is_barred = not active where id = member;
    -- Undoing a director's deactivation leaves the managers' own, as long as it gives some access back.
    if active and (not was.is_barred or private.is_off_everywhere(member)) then
      switched := private.switch_assignments(member, true);
    end if;
  elsif active and was.is_barred then
    raise sqlstate 'PT422' using message = 'A director deactivated them, so only a director can reactivate them.';
  else
    switched := private.switch_assignments(member, active);
  end if;

  update public.members set has_left = private.has_gone(was), status = case
    when is_barred or private.is_off_everywhere(member) then 'deactivated'
    when private.has_gone(was) then 'left'
    else 'active'
  end
  where id = member returning * into them;
  perform private.require_room_for(member, worked_at);

  if cardinality(switched) > 0 then
    perform private.log_at(switched, action, jsonb_build_object('member', member));
  elsif (them.is_barred, them.status) <> (was.is_barred, was.status) then
    perform private.log_about(member, action);
  elsif active and them.has_left then
    raise sqlstate 'PT422' using message = 'They left the team themselves. They can come back with your join link.';
  end if;
end;
$$;

create or replace function public.leave_company() returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid;
begin
  perform private.lock_company();
  me := (caller.member()).id;
  perform private.require(me is not null);
  perform private.require_another_director(me);
  perform private.log_about(me, 'member.left');
  update public.members set status = 'left', has_left = true where id = me;
end;
$$;

-- Everyone that the caller manages. The policies show only assignments to the caller's restaurants,
-- so each status is the one that holds there.
create or replace function public.team() returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select to_jsonb(m) || jsonb_build_object(
      'status', case when is_off then 'deactivated' else m.status end,
      'restaurant_ids', coalesce(case when is_off then off_at else on_at end, '{}'),
      'deactivated_at', coalesce(off_at, '{}')
    )
    from public.members m, lateral (
      select
        array_agg(restaurant_id) filter (where is_active) as on_at,
        array_agg(restaurant_id) filter (where not is_active) as off_at,
        not bool_or(is_active) as is_off
      from public.assignments where member_id = m.id
    ) here
    order by first_name, last_name, id
  ));
$$;

revoke execute on function
  private.workplaces, private.has_gone, private.require_room_for, private.switch_assignments, private.is_off_everywhere
from public;
