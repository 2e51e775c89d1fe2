-- True from a counted founding until its first lesson is counted, so never for an older company.
alter table public.foundings add column awaits_first_lesson boolean not null default false;

create function private.sent_privacy_control() returns boolean
language sql stable set search_path = '' as $$
  select coalesce(nullif(current_setting('request.headers', true), '')::jsonb ->> 'sec-gpc' = '1', false);
$$;

-- Users can edit their account's metadata. Whatever `cleanLabel` in src/domain/funnel/origin.ts gives
-- passes unchanged, and other text becomes 'other'. Beyond ASCII it names what is refused, since a
-- database's idea of a letter depends on its locale.
create function private.clean_label(given jsonb) returns text
language sql immutable set search_path = '' as $$
  select case
    when jsonb_typeof(given) is distinct from 'string' or label = '' then ''
    when label ~ '^[^ ._+&''%/:|()-].{0,59}$'
      and label !~ '[\u0001-\u001f!"#$*,;<=>?@\[\\\]^`{}~\u007f-\u00a9\u2000-\u2018\u201a-\u206f\u2190-\u2bff\U0001F000-\U0001FAFF]'
    then label
    else 'other'
  end
  from translate(btrim(given #>> '{}'), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz') label;
$$;

-- The lead's origin, else the account's. Null if Global Privacy Control was sent at any stage.
create function private.origin_of_founder(founder uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  given jsonb;
  address text;
  lead public.leads;
begin
  select raw_user_meta_data -> 'origin', lower(email) into given, address from auth.users where id = founder;
  if given = 'false' or private.sent_privacy_control() then
    return null;
  end if;

  select * into lead from public.leads where email = address;
  -- A lead from before the funnel has no origin for another reason.
  if lead.origin is not null or lead.created_at >= (select began_at from public.funnel_clock) then
    return lead.origin;
  end if;
  return jsonb_build_object(
    'source', coalesce(nullif(private.clean_label(given -> 'source'), ''), 'direct'),
    'campaign', private.clean_label(given -> 'campaign'),
    'page', coalesce(substring(given ->> 'page' from '^/app\M'), substring(given ->> 'page' from '^/(?!/)[A-Za-z0-9_/-]{0,119}'), '/app')
  );
end;
$$;

create function private.count_company() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.origin := coalesce(new.origin, private.origin_of_founder(new.founder));
  if new.origin is not null then
    perform private.add_to_funnel(new.origin, array['company']);
    new.awaits_first_lesson := true;
  end if;
  return new;
exception when others then
  raise warning 'A company was not counted (%).', sqlstate;
  return new;
end;
$$;

create trigger count_company before insert on public.foundings
for each row execute function private.count_company();

-- A company's first lesson is the first answer to a question by anyone in it. This runs once for a
-- whole sync, and after that first time costs one look-up by key.
create function private.count_first_lesson() returns trigger
language plpgsql set search_path = '' set lock_timeout = '1s' as $$
declare
  its_origin jsonb;
begin
  for its_origin in
    update public.foundings set awaits_first_lesson = false
    where company = any (array(select distinct company_id from fresh where outcome <> 'shown'))
      and awaits_first_lesson and not private.sent_privacy_control()
    returning origin
  loop
    perform private.add_to_funnel(its_origin, array['first_lesson']);
  end loop;
  return null;
exception when others then
  raise warning 'A first lesson was not counted (%).', sqlstate;
  return null;
end;
$$;

create trigger count_first_lesson after insert on public.answers
referencing new table as fresh for each statement execute function private.count_first_lesson();

revoke execute on function
  private.sent_privacy_control, private.clean_label, private.origin_of_founder, private.count_company,
  private.count_first_lesson
from public;
