-- Deleting a company, an account or a restaurant takes effect at once. What it leaves behind can run
-- to millions of rows, so that is noted here and erased in batches.
create table public.erasures (
  kind text not null check (kind in ('company', 'member', 'account', 'restaurant')),
  subject uuid not null,
  created_at timestamptz not null default now(),
  primary key (subject, kind)
);

alter table public.erasures enable row level security;
grant select on public.erasures to service_role;

create function private.is_being_erased(kind text, subject uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (
    select from public.erasures
    where erasures.kind = is_being_erased.kind and erasures.subject = is_being_erased.subject
  );
$$;

-- From the catalogue, so that a table added later is exported and erased too. Each comes before the
-- tables that it refers to, so that emptying them in this order cascades to nothing.
create function private.company_tables() returns setof text
language sql stable set search_path = '' as $$
  with recursive owned as (
    select pg_class.oid, relname from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and attname = 'company_id'
  ),
  referred (oid, steps) as (
    select oid, 0 from owned
    union
    select confrelid, steps + 1 from referred join pg_constraint on conrelid = referred.oid
    where contype = 'f' and confrelid <> conrelid and steps < (select count(*) from owned)
  )
  select relname::text from owned join referred using (oid) group by relname order by max(steps), relname;
$$;

revoke execute on function private.is_being_erased, private.company_tables from public;

-- A company's rows are found without passing over another's.
create unique index answers_by_company on public.answers (company_id, member_id, number);
create index assignments_by_company on public.assignments (company_id, member_id, restaurant_id);
create index join_links_by_company on public.join_links (company_id, restaurant_id);
create index restaurant_menus_by_company on public.restaurant_menus (company_id, restaurant_id, menu_id);
create index sold_out_by_company on public.sold_out (company_id, item_id, restaurant_id);
