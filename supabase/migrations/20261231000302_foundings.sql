-- Who made each company, and what brought them. It is the site's record and not the company's, so it has
-- no `company_id`, by which a company's own tables are found. It goes with the company or the account.
create table public.foundings (
  company uuid primary key references public.companies on delete cascade,
  founder uuid not null references auth.users on delete cascade,
  -- The lead's, which has to be found after the account has gone.
  email text not null check (email = lower(email)),
  origin jsonb,
  created_at timestamptz not null default now()
);

create index foundings_by_founder on public.foundings (founder);
create index foundings_by_address on public.foundings (email, created_at desc);

alter table public.foundings enable row level security;
grant select on public.foundings to service_role;

-- A founder joined in the transaction that made the company.
insert into public.foundings (company, founder, email, created_at)
select distinct on (c.id) c.id, users.id, lower(users.email), c.created_at
from public.companies c
join public.members m on m.company_id = c.id and m.joined_at = c.created_at
join auth.users on users.id = m.user_id;

-- The two names are all that a lead takes from a company. With no search path of its own it is inlined.
create function private.foundings_of(address text)
returns table (company uuid, founder uuid, origin jsonb, created_at timestamptz, founder_name text, company_name text)
language sql stable as $$
  select f.company, f.founder, f.origin, f.created_at, m.first_name || ' ' || m.last_name, c.name
  from public.foundings f
  join public.companies c on c.id = f.company
  join public.members m on m.company_id = f.company and m.user_id = f.founder
  where f.email = address;
$$;

insert into public.leads (email, created_at, latest_name, latest_restaurant, latest_score, search_text)
select email, first_at, latest_name, latest_restaurant, latest_score, search_text
from (
  select lower(email) as address, min(created_at) as first_at
  from (
    select email, created_at from public.assessments
    union all select email, created_at from public.early_adopters
    union all select email, created_at from public.foundings
  ) forms
  group by 1
) addresses, private.lead_in_forms(address);

create trigger note_lead after insert on public.foundings for each row execute function private.note_lead();
create constraint trigger release_lead after delete on public.foundings
deferrable initially deferred for each row execute function private.release_lead();

-- A large company's own row is erased long after it is deleted, and its founding must not wait for that.
create function private.end_founding() returns trigger
language plpgsql set search_path = '' as $$
begin
  delete from public.foundings where company = new.subject;
  return null;
end;
$$;

create trigger end_founding after insert on public.erasures
for each row when (new.kind = 'company') execute function private.end_founding();

create function private.rename_lead_with_company() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.match_lead_to_forms(email) from public.foundings where company = new.id;
  return null;
end;
$$;

create function private.rename_lead_with_founder() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.match_lead_to_forms(email) from public.foundings where company = new.company_id and founder = new.user_id;
  return null;
end;
$$;

create trigger rename_lead after update of name on public.companies
for each row execute function private.rename_lead_with_company();
create trigger rename_lead after update of first_name, last_name on public.members
for each row execute function private.rename_lead_with_founder();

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
  insert into public.foundings (company, founder, email)
  select company, id, lower(email) from auth.users where id = caller.account();
end;
$$;

revoke execute on function
  private.foundings_of, private.end_founding, private.rename_lead_with_company, private.rename_lead_with_founder
from public;
