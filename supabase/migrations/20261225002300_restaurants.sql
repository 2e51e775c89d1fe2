-- In the trainer's functions, a PT422 is worded for the person, who is shown it. The API answers 422.

create function private.add_member(company uuid, first_name text, last_name text, role text) returns uuid
language plpgsql set search_path = '' as $$
declare
  added uuid;
begin
  insert into public.members as existing (company_id, user_id, first_name, last_name, email, role)
  select company, id, first_name, last_name, email, add_member.role from auth.users where id = caller.account()
  on conflict (user_id, company_id) do update set
    first_name = excluded.first_name, last_name = excluded.last_name, role = excluded.role, status = 'active'
    where existing.status = 'left'
  returning id into added;
  if added is null then
    raise sqlstate 'PT422' using message = 'Your access to this team was turned off. Ask a manager to turn it on again.';
  end if;
  return added;
end;
$$;

-- An id that does not exist yet adds a restaurant, so sending the same request twice adds one.
create function public.save_restaurant(restaurant uuid, name text, time_zone text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  is_new boolean := not exists (select from public.restaurants where id = restaurant);
begin
  perform private.require(
    case when is_new then caller.directed_company() is not null
    else restaurant in (select caller.managed_restaurants()) end
  );
  -- Only names that a browser knows too: Postgres also takes offsets and abbreviations.
  if time_zone !~ '^(UTC|[A-Z][A-Za-z]+/.+)$'
    or not exists (select from pg_timezone_names zones where zones.name = time_zone)
  then
    raise sqlstate 'PT422' using message = 'Choose a time zone from the list.';
  end if;

  if is_new then
    insert into public.restaurants (id, company_id, name, time_zone)
    values (restaurant, caller.directed_company(), name, time_zone);
    insert into public.join_links (restaurant_id, company_id) values (restaurant, caller.directed_company());
  else
    update public.restaurants set name = save_restaurant.name, time_zone = save_restaurant.time_zone
    where id = restaurant;
  end if;
  perform private.log(
    case when is_new then 'restaurant.added' else 'restaurant.changed' end,
    jsonb_build_object('name', name), restaurant
  );
end;
$$;

create function public.create_company(name text, time_zone text, first_name text, last_name text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid;
begin
  perform private.require(caller.account() is not null and name is not null);
  if (caller.member()).id is not null then
    raise sqlstate 'PT422' using message = 'This account already belongs to a team.';
  end if;
  insert into public.companies (name) values (name) returning id into company;
  perform private.add_member(company, first_name, last_name, 'director');
  perform public.save_restaurant(gen_random_uuid(), name, time_zone);
end;
$$;

create function public.rename_company(name text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(caller.directed_company() is not null);
  update public.companies set name = rename_company.name where id = caller.directed_company();
  perform private.log('company.renamed', jsonb_build_object('name', name));
end;
$$;

create function public.delete_restaurant(restaurant uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid := caller.directed_company();
begin
  perform private.require(company is not null and restaurant in (select caller.restaurants()));
  perform from public.companies where id = company for update;
  if (select count(*) from public.restaurants where company_id = company) = 1 then
    raise sqlstate 'PT422' using message = 'A company needs one restaurant. To remove the last, delete the company.';
  end if;
  perform private.log('restaurant.deleted', jsonb_build_object('name', name), id)
  from public.restaurants where id = restaurant;
  delete from public.menus where company_id = company and private.only_restaurant_of(id) = restaurant;
  delete from public.restaurants where id = restaurant;
end;
$$;

revoke execute on function private.add_member from public;
revoke execute on function
  public.save_restaurant, public.create_company, public.rename_company, public.delete_restaurant
from public, anon;
grant execute on function
  public.save_restaurant, public.create_company, public.rename_company, public.delete_restaurant
to authenticated;
