-- Who made each company, and what brought them. It is the site's record and not the company's, so it has
-- no `company_id`, by which a company's own tables are found.
create table public.foundings (
  company uuid primary key references public.companies on delete cascade,
  founder uuid references auth.users on delete set null,
  origin jsonb,
  created_at timestamptz not null default now()
);

create index foundings_by_founder on public.foundings (founder);

alter table public.foundings enable row level security;
grant select on public.foundings to service_role;

-- A founder joined in the transaction that made the company.
insert into public.foundings (company, founder, created_at)
select c.id, (select user_id from public.members where company_id = c.id and joined_at = c.created_at limit 1), c.created_at
from public.companies c;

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
  insert into public.foundings (company, founder) values (company, caller.account());
end;
$$;
