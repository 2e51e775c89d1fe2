-- These functions refuse through private.refuse, so that each refusal has a code beside its text.

-- Takes a column, what a person calls it, its most characters, 'required' if it cannot be blank, and
-- a code for the field if the column's name does not tell it from others. An admin writes posts
-- directly, and cannot reach `private` as themselves.
create or replace function private.limit_text() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  given text := to_jsonb(new) ->> tg_argv[0];
  most integer := tg_argv[2];
  field text := coalesce(tg_argv[4], tg_argv[0]);
begin
  if given = to_jsonb(old) ->> tg_argv[0] then
    return new;
  elsif char_length(given) > most then
    perform private.refuse(
      'too_long',
      format('%s must be at most %s characters.', tg_argv[1], to_char(most, 'FM9,999,999')),
      jsonb_build_object('field', field, 'most', most)
    );
  elsif tg_argv[3] = 'required' and coalesce(given, '') !~ '[^[:space:]\u00a0\u200b-\u200d\ufeff]' then
    perform private.refuse('required', format('%s is required.', tg_argv[1]), jsonb_build_object('field', field));
  end if;
  return new;
end;
$$;

create or replace trigger limit_name before insert or update of name on public.companies
for each row execute function private.limit_text('name', 'The name', 120, 'required', 'company_name');
create or replace trigger limit_name before insert or update of name on public.restaurants
for each row execute function private.limit_text('name', 'The restaurant’s name', 120, 'required', 'restaurant_name');
create or replace trigger limit_name before insert or update of name on public.menus
for each row execute function private.limit_text('name', 'The menu’s name', 120, 'required', 'menu_name');

-- Every change adds to the log, so this bounds it. It counts once in a transaction, which may write
-- thousands of entries, and never stands in the way of ending someone's access.
create or replace function private.limit_changes() returns trigger
language plpgsql set search_path = '' as $$
declare
  me public.members;
  most integer;
begin
  if current_setting('menufluent.changes_counted', true) = 'yes' or not exists (
    select from added where action not in ('member.left', 'member.deactivated', 'link.revoked')
  ) then
    return null;
  end if;
  perform set_config('menufluent.changes_counted', 'yes', true);

  me := caller.member();
  most := case me.role when 'employee' then 200 else 100000 end;
  if exists (
    select from public.activity_log
    where user_id = me.user_id and role = me.role and created_at > now() - interval '24 hours' offset most
  ) then
    perform private.refuse(
      'too_many_changes',
      format(
        'Your account can make %s changes in 24 hours, so this one was not saved. Try again later.',
        to_char(most, 'FM999,999')
      ),
      jsonb_build_object('most', most)
    );
  end if;
  return null;
end;
$$;

-- The restaurants that were named, each once. All of them must be the caller's to manage.
create or replace function private.own_restaurants(named uuid[]) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  mine uuid[] := array(select caller.managed_restaurants());
begin
  perform private.require(cardinality(mine) > 0);
  if cardinality(named) > greatest(cardinality(mine), 200) then
    perform private.refuse('unknown_restaurants', 'Choose restaurants from the list.');
  end if;
  perform private.require(named <@ mine);
  return array(select distinct unnest(named) order by 1);
end;
$$;

create or replace function public.create_company(name text, time_zone text, first_name text, last_name text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid;
begin
  perform private.require(caller.account() is not null and name is not null);
  if (caller.member()).id is not null then
    perform private.refuse('already_in_a_team', 'This account already belongs to a team.');
  end if;
  insert into public.companies (name) values (name) returning id into company;
  perform private.add_member(company, first_name, last_name, 'director');
  perform public.save_restaurant(gen_random_uuid(), name, time_zone);
end;
$$;

-- An id that does not exist yet adds a restaurant, so sending the same request twice adds one.
create or replace function public.save_restaurant(restaurant uuid, name text, time_zone text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid;
  is_new boolean;
begin
  perform private.lock_company();
  company := caller.directed_company();
  is_new := not exists (select from public.restaurants where id = restaurant);
  perform private.require(
    case when is_new then company is not null else restaurant in (select caller.managed_restaurants()) end
  );
  if is_new and (select count(*) from public.restaurants where company_id = company) >= 200 then
    perform private.refuse(
      'too_many_restaurants', 'A company holds at most 200 restaurants. Delete one to add another.'
    );
  end if;
  -- Only names that a browser knows too: Postgres also takes offsets and abbreviations.
  if time_zone !~ '^(UTC|[A-Z][A-Za-z]+/.{1,100})$'
    or not exists (select from pg_timezone_names zones where zones.name = time_zone)
  then
    perform private.refuse('unknown_time_zone', 'Choose a time zone from the list.');
  end if;

  if is_new then
    insert into public.restaurants (id, company_id, name, time_zone) values (restaurant, company, name, time_zone);
    insert into public.join_links (restaurant_id, company_id) values (restaurant, company);
  else
    update public.restaurants stood set name = save_restaurant.name, time_zone = save_restaurant.time_zone
    where id = restaurant
      and (stood.name, stood.time_zone) is distinct from (save_restaurant.name, save_restaurant.time_zone);
  end if;
  if found then
    perform private.log(
      case when is_new then 'restaurant.added' else 'restaurant.changed' end,
      jsonb_build_object('name', name), restaurant
    );
  end if;
end;
$$;

-- Call it after the change, with where they worked before.
create or replace function private.require_room_for(member uuid, worked_at uuid[]) returns void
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
    perform private.refuse(
      'too_many_people',
      format(
        'A restaurant holds at most 1,000 people, and %s is full. A manager can make room by deactivating former staff.',
        crowded
      ),
      jsonb_build_object('restaurant', crowded)
    );
  end if;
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
    perform private.refuse('link_revoked', 'This link no longer works. Ask your manager for a new one.');
  end if;
  perform private.lock_company(link.company_id);
  select * into me from public.members where user_id = caller.account() and company_id = link.company_id;

  if (caller.member()).company_id <> link.company_id then
    perform private.refuse(
      'in_another_team',
      'This account belongs to another team. Leave that team under Account, then open the link again.'
    );
  elsif link.restaurant_id in (select caller.restaurants()) then
    return link.restaurant_id;
  elsif me.is_barred then
    perform private.refuse(
      'deactivated_in_company', 'Your access to this team was turned off. Ask a director to turn it on again.'
    );
  elsif exists (
    select from public.assignments where member_id = me.id and restaurant_id = link.restaurant_id and not is_active
  ) then
    perform private.refuse(
      'deactivated_at_restaurant', 'Your access to this restaurant was turned off. Ask its manager to turn it on again.'
    );
  elsif me.status = 'active' and me.role = 'manager' then
    -- A link makes employees. It must not hand a manager another restaurant to manage.
    perform private.refuse(
      'manager_cannot_join', 'You are a manager, so a director has to add you to this restaurant.'
    );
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
    perform private.refuse(
      'last_director', 'A company needs a director. Make someone else a director first, or delete the company.'
    );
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
    perform private.refuse('unknown_role', 'Choose a role from the list.');
  elsif role <> 'director' then
    perform private.require_another_director(member);
    if cardinality(restaurants) = 0 then
      perform private.refuse('no_restaurant', 'Choose at least one restaurant.');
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
    perform private.refuse(
      'director_must_reactivate', 'A director deactivated them, so only a director can reactivate them.'
    );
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
    perform private.refuse('member_has_left', 'They left the team themselves. They can come back with your join link.');
  end if;
end;
$$;

drop function private.require_whole_menu;
create function private.manages_whole_menu(menu uuid) returns boolean
language sql stable set search_path = '' as $$
  select private.servers_of(menu) <@ array(select caller.managed_restaurants());
$$;

revoke execute on function private.manages_whole_menu from public;

-- Says which of the caller's restaurants serve a menu. Other restaurants keep it as it is.
create or replace function private.serve_menu(menu uuid, restaurants uuid[]) returns void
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
      perform private.refuse(
        'too_many_menus_in_company', 'A company holds at most 2,000 menus. Share or delete some to add another.'
      );
    end if;
    insert into public.menus (id, company_id, name, starts_on, ends_on) values (menu, company, name, starts_on, ends_on);
    perform private.serve_menu(menu, coalesce(restaurants, '{}'));
    perform private.log('menu.added', jsonb_build_object('name', name), menu => menu);
    return;
  end if;

  if (was.name, was.starts_on, was.ends_on) is distinct from (name, starts_on, ends_on) then
    if not private.manages_whole_menu(menu) then
      perform private.refuse(
        'director_must_change_menu',
        'Other restaurants serve this menu, so only a director can change its name or dates.'
      );
    end if;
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

create or replace function public.delete_menu(menu uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_company();
  perform private.require(menu in (select caller.managed_menus()));
  if not private.manages_whole_menu(menu) then
    perform private.refuse(
      'director_must_delete_menu', 'Other restaurants serve this menu, so only a director can delete it.'
    );
  end if;
  perform private.log_at(private.servers_of(menu), 'menu.deleted', jsonb_build_object('name', name), menu)
  from public.menus where id = menu;
  delete from public.menus where id = menu;
end;
$$;

-- The guard on every confirmation. An allergen in doubt is never freed in a sweep with others: the
-- manager must have chosen it `despite` the doubt.
create or replace function private.refuse_doubted(item public.items, freed text[], despite text[]) returns void
language plpgsql set search_path = '' as $$
declare
  doubted text[] := array(
    select allergen from unnest(freed) allergen
    where allergen <> all (despite) and item.allergens ->> allergen is distinct from 'free'
      and (item.doubts ? allergen or (item.kind = 'wine' and allergen = 'sulphites'))
  );
begin
  if cardinality(doubted) > 0 then
    perform private.refuse(
      'confirm_one_by_one',
      format(
        'Nothing was saved. “%s” is in doubt for %s. Confirm each of those by itself, on the item’s page.',
        btrim(item.name), replace(array_to_string(doubted, ', '), '_', ' ')
      ),
      jsonb_build_object('item', btrim(item.name), 'allergens', doubted)
    );
  end if;
end;
$$;

create or replace function private.limit_batch(size integer) returns void
language plpgsql set search_path = '' as $$
begin
  if size > 5000 then
    perform private.refuse('too_many_items_on_menu', 'A menu holds at most 5,000 items. Put the rest in another menu.');
  end if;
end;
$$;

-- What the table's own checks let through. They stand here so that a row which is already over a
-- limit can still be confirmed, or follow a renamed pairing.
create or replace function private.limit_items(stated_items jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.limit_batch(jsonb_array_length(stated_items));
  if octet_length(stated_items::text) > 25000000 then
    perform private.refuse('import_too_large', 'That is too much text for one import. Split it, and import each part.');
  elsif exists (select from jsonb_array_elements(stated_items) item where char_length(item ->> 'name') > 300) then
    perform private.refuse('item_name_too_long', 'An item’s name has at most 300 characters.');
  elsif exists (
    select from jsonb_array_elements(stated_items) item where jsonb_array_length(item -> 'pairings') > 500
  ) then
    perform private.refuse('too_many_pairings', 'An item has at most 500 pairings.');
  end if;
end;
$$;
