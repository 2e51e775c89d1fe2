-- The trainer's tables are read under row-level security, and written only by functions, so that
-- every change is checked and logged. Each row names its company, and the composite keys stop a
-- row from pointing into another.

create table public.companies (
  id uuid primary key default gen_random_uuid(),
  name text not null check (char_length(btrim(name)) between 1 and 120),
  created_at timestamptz not null default now()
);

create table public.restaurants (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  name text not null check (char_length(btrim(name)) between 1 and 120),
  time_zone text not null,
  created_at timestamptz not null default now(),
  unique (company_id, id)
);

-- Someone who left may come back by a join link. Someone who was deactivated may not.
create table public.members (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  user_id uuid not null references auth.users on delete cascade,
  first_name text not null check (char_length(btrim(first_name)) between 1 and 120),
  last_name text not null check (char_length(btrim(last_name)) between 1 and 120),
  email text not null,
  role text not null check (role in ('director', 'manager', 'employee')),
  status text not null default 'active' check (status in ('active', 'deactivated', 'left')),
  joined_at timestamptz not null default now(),
  last_seen_at timestamptz not null default now(),
  unique (company_id, id),
  unique (user_id, company_id)
);

create unique index members_one_company_at_a_time on public.members (user_id) where status = 'active';

create table public.assignments (
  company_id uuid not null,
  member_id uuid not null,
  restaurant_id uuid not null,
  primary key (member_id, restaurant_id),
  foreign key (company_id, member_id) references public.members (company_id, id) on delete cascade,
  foreign key (company_id, restaurant_id) references public.restaurants (company_id, id) on delete cascade
);

create index assignments_by_restaurant on public.assignments (restaurant_id);

create table public.join_links (
  restaurant_id uuid primary key,
  company_id uuid not null,
  code text not null unique default replace(gen_random_uuid()::text, '-', ''),
  created_at timestamptz not null default now(),
  foreign key (company_id, restaurant_id) references public.restaurants (company_id, id) on delete cascade
);

-- What the signed-in person may reach. Policies call these, and the API does not expose them.
create schema caller;
grant usage on schema caller to authenticated;

-- An access token outlives its session by up to an hour, so the session is checked as well.
create function caller.account() returns uuid
language sql stable security definer set search_path = '' as $$
  select user_id from auth.sessions where user_id = auth.uid() and id::text = auth.jwt() ->> 'session_id';
$$;

create function caller.member() returns public.members
language sql stable security definer set search_path = '' as $$
  select * from public.members where user_id = (select caller.account()) and status = 'active';
$$;

create function caller.directed_company() returns uuid
language sql stable security definer set search_path = '' as $$
  select company_id from caller.member() where role = 'director';
$$;

create function caller.restaurants() returns setof uuid
language sql stable security definer set search_path = '' as $$
  select id from public.restaurants where company_id = (select caller.directed_company())
  union
  select restaurant_id from public.assignments where member_id = (select id from caller.member());
$$;

create function caller.managed_restaurants() returns setof uuid
language sql stable security definer set search_path = '' as $$
  select caller.restaurants() from caller.member() where role in ('director', 'manager');
$$;

create function caller.visible_members() returns setof uuid
language sql stable security definer set search_path = '' as $$
  select id from caller.member() where id is not null
  union
  select id from public.members where company_id = (select caller.directed_company())
  union
  select member_id from public.assignments where restaurant_id in (select caller.managed_restaurants());
$$;

revoke execute on all functions in schema caller from public, anon;
grant execute on all functions in schema caller to authenticated;

alter table public.companies enable row level security;
alter table public.restaurants enable row level security;
alter table public.members enable row level security;
alter table public.assignments enable row level security;
alter table public.join_links enable row level security;

grant select on public.companies, public.restaurants, public.members, public.assignments, public.join_links
to authenticated;

create policy "Members see their company" on public.companies for select to authenticated
using (id = (select company_id from caller.member()));

create policy "Members see where they work, and directors every restaurant"
on public.restaurants for select to authenticated
using (id in (select caller.restaurants()));

create policy "Members see themselves, and those they manage" on public.members for select to authenticated
using (id in (select caller.visible_members()));

create policy "Assignments follow their member and restaurant"
on public.assignments for select to authenticated
using (member_id in (select caller.visible_members()) and restaurant_id in (select caller.restaurants()));

create policy "Managers see their join links" on public.join_links for select to authenticated
using (restaurant_id in (select caller.managed_restaurants()));

-- The first line of every function that changes a company's data. Null counts as a refusal.
create function private.require(allowed boolean) returns void
language plpgsql stable set search_path = '' as $$
begin
  if allowed is not true then
    raise insufficient_privilege using message = 'No access';
  end if;
end;
$$;

revoke execute on function private.require from public;
