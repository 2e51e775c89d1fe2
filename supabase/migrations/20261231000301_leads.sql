-- A lead is one address, with all its assessments and its sign-up. An origin is
-- { source, campaign, page }: what brought the visit. It is null for rows from before it was kept, and
-- for a visitor who sent Global Privacy Control.
create table public.leads (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (email = lower(email)),
  origin jsonb,
  created_at timestamptz not null default now()
);

alter table public.leads enable row level security;
grant select on public.leads to service_role;

alter table public.assessments
  add column origin jsonb,
  add column retake_of uuid references public.assessments on delete set null;
create index assessments_retakes on public.assessments (retake_of) where retake_of is not null;

alter table public.early_adopters add column origin jsonb;

insert into public.leads (email, created_at)
select lower(email), min(created_at)
from (select email, created_at from public.assessments union all select email, created_at from public.early_adopters) forms
group by 1;

-- A lead keeps the origin of its first form.
create function private.note_lead() returns trigger
language plpgsql set search_path = '' as $$
begin
  insert into public.leads (email, origin, created_at) values (lower(new.email), new.origin, new.created_at)
  on conflict (email) do nothing;
  return null;
end;
$$;

revoke execute on function private.note_lead from public;

create trigger note_lead after insert on public.assessments for each row execute function private.note_lead();
create trigger note_lead after insert on public.early_adopters for each row execute function private.note_lead();
