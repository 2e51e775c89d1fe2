-- A lead is one address, with its forms: its assessments, its sign-up and each company that it founded.
-- An origin is { source, campaign, page }: what brought the visit. It is null for rows from before it was
-- kept, and for a visitor who sent Global Privacy Control.
create table public.leads (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (email = lower(email)),
  origin jsonb,
  created_at timestamptz not null default now(),
  status text not null default 'new' check (status in ('new', 'contacted', 'trial', 'won', 'lost')),
  -- These four are copied from its forms, so that a list reads one narrow table.
  latest_name text not null default '',
  latest_restaurant text not null default '',
  latest_score numeric,
  search_text text not null default ''
);

alter table public.leads enable row level security;
grant select on public.leads to service_role;

alter table public.assessments
  add column origin jsonb,
  add column retake_of uuid references public.assessments on delete set null;
create index assessments_retakes on public.assessments (retake_of);

alter table public.early_adopters add column origin jsonb;

-- Anyone can send any number of assessments for an address, and its newest must still be quick to find.
drop index public.assessments_by_address;
create index assessments_by_address on public.assessments (lower(email), created_at desc, id desc);

-- The lead that an address's sign-up, newest assessments and foundings describe. Its `email` is null if
-- there are none. The plan is kept, and may have been made while the tables were empty.
create function private.lead_in_forms(address text) returns public.leads
language plpgsql stable set search_path = '' set enable_seqscan = off as $$
declare
  lead public.leads;
begin
  select
    address, (array_agg(origin order by created_at))[1], min(created_at),
    (array_agg(name order by created_at desc))[1], (array_agg(restaurant order by created_at desc))[1],
    (array_agg(score order by created_at desc) filter (where score is not null))[1],
    private.folded(address || string_agg(distinct E'\n' || name || E'\n' || restaurant, ''))
  into lead.email, lead.origin, lead.created_at, lead.latest_name, lead.latest_restaurant, lead.latest_score, lead.search_text
  from (
    (
      select origin, created_at, contact_name, restaurant_name, (scores ->> 'overall')::numeric
      from public.assessments where lower(email) = address order by created_at desc, id desc limit 20
    )
    union all
    select origin, created_at, fullname, restaurant, null from public.early_adopters where lower(email) = address
    union all
    (
      select origin, created_at, founder_name, company_name, null
      from private.foundings_of(address) order by created_at desc limit 20
    )
  ) forms (origin, created_at, name, restaurant, score)
  having count(*) > 0;
  return lead;
end;
$$;

-- Makes, updates or deletes an address's lead, to agree with its forms. A lead keeps the origin and the
-- date of its first form. The forms are read again once the lead is locked, so that whoever comes last
-- sees what the others did.
create function private.match_lead_to_forms(address text) returns void
language plpgsql set search_path = '' set enable_seqscan = off as $$
declare
  lead public.leads;
begin
  loop
    perform from public.leads where email = address for no key update;
    exit when found;

    lead := private.lead_in_forms(address);
    if lead.email is null then
      return;
    end if;
    insert into public.leads (email, origin, created_at, latest_name, latest_restaurant, latest_score, search_text)
    values (address, lead.origin, lead.created_at, lead.latest_name, lead.latest_restaurant, lead.latest_score, lead.search_text)
    on conflict (email) do nothing;
    if found then
      return;
    end if;
  end loop;

  lead := private.lead_in_forms(address);
  if lead.email is null then
    delete from public.leads where email = address;
  else
    update public.leads
    set latest_name = lead.latest_name, latest_restaurant = lead.latest_restaurant,
        latest_score = lead.latest_score, search_text = lead.search_text
    where email = address
      and (latest_name, latest_restaurant, latest_score, search_text)
        is distinct from (lead.latest_name, lead.latest_restaurant, lead.latest_score, lead.search_text);
  end if;
end;
$$;

create function private.note_lead() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.match_lead_to_forms(lower(new.email));
  return null;
end;
$$;

create trigger note_lead after insert on public.assessments for each row execute function private.note_lead();
create trigger note_lead after insert on public.early_adopters for each row execute function private.note_lead();

-- A lead goes with its last form. This waits for the commit and then takes its turn, so that two
-- deletions never each hold a row that the other needs.
create function private.release_lead() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform pg_advisory_xact_lock(hashtextextended('leads', 0));
  perform private.match_lead_to_forms(lower(old.email));
  return null;
end;
$$;

create constraint trigger release_lead after delete on public.assessments
deferrable initially deferred for each row execute function private.release_lead();
create constraint trigger release_lead after delete on public.early_adopters
deferrable initially deferred for each row execute function private.release_lead();

revoke execute on function private.lead_in_forms, private.match_lead_to_forms, private.note_lead, private.release_lead
from public;
