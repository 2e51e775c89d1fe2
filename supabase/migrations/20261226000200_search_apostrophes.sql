-- A phone types ’ where a keyboard types ', so a search takes them as one. Each index repeats its
-- function's expression exactly, or the planner would not use it.
drop index public.assessments_search, public.early_adopters_search;

create index assessments_search on public.assessments
using gin (replace(restaurant_name || E'\n' || email, '’', '''') extensions.gin_trgm_ops);

create index early_adopters_search on public.early_adopters
using gin (replace(fullname || E'\n' || email || E'\n' || restaurant, '’', '''') extensions.gin_trgm_ops);

create or replace function private.containing(search text) returns text
language sql immutable set search_path = '' as $$
  select '%' || regexp_replace(replace(btrim(search), '’', ''''), '([\\%_])', '\\\1', 'g') || '%';
$$;

create or replace function private.matching_assessments(search text, mail_status text)
returns setof public.assessments
language sql stable as $$
  select * from public.assessments
  where (search = '' or replace(restaurant_name || E'\n' || email, '’', '''') ilike private.containing(search))
    and (mail_status = '' or email_status = mail_status);
$$;

create or replace function private.matching_early_adopters(search text) returns setof public.early_adopters
language sql stable as $$
  select * from public.early_adopters
  where search = ''
    or replace(fullname || E'\n' || email || E'\n' || restaurant, '’', '''') ilike private.containing(search);
$$;
