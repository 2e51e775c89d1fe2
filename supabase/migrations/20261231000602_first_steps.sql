-- What to offer as a new restaurant's name, given the one that the account was made with. Auth keeps the
-- details of an address's first sign-up, so a later assessment by that address is the better guess.
create function public.suggest_restaurant_name(name text) returns text
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require(caller.account() is not null and name is not null);
  return coalesce((
    select a.restaurant_name
    from auth.users u join public.assessments a on lower(a.email) = lower(u.email)
    where u.id = caller.account() and u.email_confirmed_at is not null
      and (suggest_restaurant_name.name = '' or a.created_at > u.created_at)
    order by a.created_at desc limit 1
  ), name);
end;
$$;

-- Four ticks do not end the checklist, since most items may still lack their allergens. A director does.
alter table public.companies add column hides_first_steps boolean not null default false;

create function public.end_first_steps() returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(caller.directed_company() is not null);
  update public.companies set hides_first_steps = true where id = caller.directed_company();
end;
$$;

-- Which of its first steps a company has taken, or null when it has hidden them or is over `days` old.
create function public.first_steps(days integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company uuid := caller.directed_company();
begin
  perform private.require(company is not null);
  perform from public.companies
  where id = company and not hides_first_steps and created_at > now() - make_interval(days => days);
  if not found then
    return null;
  end if;

  return jsonb_build_object(
    'menu', exists (select from public.items where company_id = company),
    -- An import can mark an allergen in every other way, but only a manager's confirmation makes one free.
    'allergens', exists (
      select from public.items, jsonb_each_text(allergens) where company_id = company and value = 'free'
    ),
    'invite', exists (select from public.members where company_id = company offset 1),
    'lesson', exists (select from public.answers where company_id = company and outcome <> 'shown')
  );
end;
$$;

revoke execute on function public.suggest_restaurant_name, public.end_first_steps, public.first_steps from public, anon;
grant execute on function public.suggest_restaurant_name, public.end_first_steps, public.first_steps to authenticated;
