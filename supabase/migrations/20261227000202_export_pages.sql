-- An export is a list of slices, read a page at a time. A page starts after the last row's key, so it
-- costs the same at any depth, and rows that come or go meanwhile do not shift the others.
create type private.slice as (
  -- The table, and its name in the file.
  part text,
  -- The company or the member whose rows these are.
  owner uuid,
  -- SQL that picks the rows, and SQL that makes JSON of one, `t`.
  condition text,
  fields text,
  key text[]
);

-- What tells one company's rows apart: a unique index that begins with company_id, or else the primary key.
create function private.key_of(part text) returns text[]
language sql stable set search_path = '' as $$
  select array_remove(columns, 'company_id')
  from pg_index, lateral (
    select array_agg(attname::text order by nth) as columns, bool_and(attnotnull is true) as is_filled
    from unnest(indkey::smallint[]) with ordinality indexed (attnum, nth)
    left join pg_attribute on attrelid = indrelid and pg_attribute.attnum = indexed.attnum
  ) described
  where indrelid = format('public.%I', part)::regclass and indisunique and indpred is null and is_filled
    and (indisprimary or columns[1] = 'company_id')
  -- The primary key is the surest not to change under an export.
  order by columns[1] = 'company_id' desc, indisprimary desc, indexrelid limit 1;
$$;

-- The rows after `after`, and the key of the last if there may be more. Without statistics, which the
-- embedded database never gathers, the planner would sort all that is left for every page.
create function private.read_slice(slice private.slice, after text[], out page json[], out last_key text[])
language plpgsql stable set search_path = '' set enable_sort = off set jit = off as $$
declare
  most_rows constant integer := 5000;
  most_bytes constant integer := 2000000;
  columns text := (select string_agg(format('t.%I', name), ', ') from unnest(slice.key) name);
  bound text := (select string_agg(quote_literal(value), ', ') from unnest(after) value);
  bytes integer := 0;
  fields text;
begin
  if slice.key is null then
    raise exception 'The table % needs a primary key, to be exported by.', slice.part;
  end if;
  page := '{}';
  for fields, last_key in execute format(
    'select (%s)::text, %s from public.%I t where %s %s %s limit %s',
    slice.fields,
    (select format('array[%s]::text[]', string_agg(format('t.%I::text', name), ', ')) from unnest(slice.key) name),
    slice.part, slice.condition,
    'and (' || columns || ') > (' || bound || ')', 'order by ' || columns, most_rows
  ) loop
    page := array_append(page, fields::json);
    bytes := bytes + octet_length(fields);
    if columns is not null and (cardinality(page) = most_rows or bytes >= most_bytes) then
      return;
    end if;
  end loop;
  last_key := null;
end;
$$;

create function private.bookmark(slice private.slice, last_key text[] default null) returns text
language sql immutable set search_path = '' as $$
  select jsonb_build_object('part', slice.part, 'owner', slice.owner, 'key', coalesce(last_key, '{}'))::text
  where slice.part is not null;
$$;

-- Answers { part, rows, next }. `next` is the bookmark of the following page, and null after the last.
create function private.export_page(slices private.slice[], bookmark jsonb) returns json
language plpgsql stable set search_path = '' as $$
declare
  nth integer := (
    select ordinality from unnest(slices) with ordinality
    where part = bookmark ->> 'part' and owner::text is not distinct from bookmark ->> 'owner'
  );
  found_rows record;
begin
  -- Someone else's bookmark, as when another account signs in part-way.
  perform private.require(nth is not null);
  found_rows := private.read_slice(slices[nth], array(select jsonb_array_elements_text(bookmark -> 'key')));
  return json_build_object(
    'part', slices[nth].part,
    'rows', found_rows.page,
    'next', case
      when found_rows.last_key is null then private.bookmark(slices[nth + 1])
      else private.bookmark(slices[nth], found_rows.last_key)
    end
  );
end;
$$;

create function private.company_slices(company uuid) returns private.slice[]
language sql stable set search_path = '' as $$
  select array(
    select (
      part, company,
      format('company_id = %L', company) || case part
        -- A deleted account's answers are nobody's to see while they wait to be erased.
        when 'answers' then ' and member_id not in (select subject from public.erasures where kind = ''member'')'
        else ''
      end,
      'to_jsonb(t)', private.key_of(part)
    )::private.slice
    from private.company_tables() part
  );
$$;

-- A person's own record, on every team that they were ever on: each table's rows that name them. It
-- outlasts deactivation, and therefore holds nothing of a company's: a log entry comes without what
-- it changed.
create function private.account_slices(account uuid) returns private.slice[]
language sql stable set search_path = '' as $$
  select array(
    select (
      part, me.id,
      format('company_id = %L and ', me.company_id) || case part
        when 'members' then format('id = %L', me.id)
        when 'activity_log' then format('(user_id = %L or context ->> ''member'' = %L)', account, me.id)
        else format('member_id = %L', me.id)
      end,
      case part
        when 'activity_log' then format(
          'to_jsonb(t) - ''context'' - case when user_id = %L then '''' else ''user_id'' end', account
        )
        else 'to_jsonb(t)'
      end,
      array_remove(private.key_of(part), 'member_id')
    )::private.slice
    -- Someone who was never on a team gets each part all the same, empty.
    from private.company_tables() part left join public.members me on me.user_id = account
    where part in ('members', 'activity_log') or exists (
      select from pg_attribute where attrelid = format('public.%I', part)::regclass and attname = 'member_id'
    )
    order by part, me.joined_at, me.id
  );
$$;

-- The first page of either export is { part, record, next }.
create function public.export_company_page(bookmark text default null) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  company uuid := caller.directed_company();
  slices private.slice[];
begin
  perform private.require(company is not null);
  slices := private.company_slices(company);
  if bookmark is not null then
    return private.export_page(slices, bookmark::jsonb);
  end if;
  return json_build_object(
    'part', 'company',
    'record', (select to_jsonb(c) from public.companies c where id = company),
    'next', private.bookmark(slices[1])
  );
end;
$$;

create function public.export_account_page(bookmark text default null) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  account uuid := caller.account();
  slices private.slice[];
begin
  perform private.require(account is not null);
  slices := private.account_slices(account);
  if bookmark is not null then
    return private.export_page(slices, bookmark::jsonb);
  end if;
  return json_build_object(
    'part', 'account',
    'record', (
      select jsonb_build_object('id', id, 'email', email, 'created_at', created_at, 'last_sign_in_at', last_sign_in_at)
      from auth.users where id = account
    ),
    'next', private.bookmark(slices[1])
  );
end;
$$;

-- The whole export as one value, for installed apps that ask for it so. A jsonb holds 268 MB.
create or replace function public.export_company() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company uuid := caller.directed_company();
  everything jsonb := jsonb_build_object('company', (select to_jsonb(c) from public.companies c where id = company));
  slice private.slice;
  its_rows jsonb;
begin
  perform private.require(company is not null);
  foreach slice in array private.company_slices(company) loop
    execute format('select coalesce(jsonb_agg(t), ''[]'') from public.%I t where %s', slice.part, slice.condition)
    into its_rows;
    everything := everything || jsonb_build_object(slice.part, its_rows);
  end loop;
  return everything;
end;
$$;

revoke execute on function
  private.key_of, private.read_slice, private.bookmark, private.export_page, private.company_slices,
  private.account_slices
from public;
revoke execute on function public.export_company_page, public.export_account_page from public, anon;
grant execute on function public.export_company_page, public.export_account_page to authenticated;
