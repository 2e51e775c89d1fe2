-- From the catalogue, so that a table added later is exported too.
create function public.export_company() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  company uuid := caller.directed_company();
  everything jsonb := jsonb_build_object('company', (select to_jsonb(c) from public.companies c where id = company));
  owned record;
  its_rows jsonb;
begin
  perform private.require(company is not null);
  for owned in
    select relname from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and attname = 'company_id'
  loop
    execute format('select coalesce(jsonb_agg(t), ''[]'') from public.%I t where company_id = $1', owned.relname)
    into its_rows using company;
    everything := everything || jsonb_build_object(owned.relname, its_rows);
  end loop;
  return everything;
end;
$$;

-- Its people's accounts go with it, unless they have another use.
create function public.delete_company(name text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid := caller.directed_company();
  accounts uuid[] := array(select user_id from public.members where company_id = company);
begin
  perform private.require(company is not null);
  delete from public.companies where id = company and companies.name = delete_company.name;
  if not found then
    raise sqlstate 'PT422' using message = 'That is not the company’s name. Nothing was deleted.';
  end if;
  delete from auth.users
  where id = any (accounts)
    and not exists (select from public.members where user_id = users.id)
    and not exists (select from public.admins where user_id = users.id);
end;
$$;

create function public.delete_account(email text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  account uuid := caller.account();
  me uuid := (caller.member()).id;
begin
  perform private.require(account is not null and email is not null);
  if public.is_admin() then
    raise sqlstate 'PT422' using message = 'This account runs the site, so it cannot be deleted here.';
  end if;
  perform private.require_another_director(me);
  perform private.log_about(me, 'member.left');
  delete from auth.users where id = account and lower(users.email) = lower(delete_account.email);
  if not found then
    raise sqlstate 'PT422' using message = 'That is not this account’s email. Nothing was deleted.';
  end if;
end;
$$;

-- The site's admin sees that a company exists and how large it is, and nothing inside it.
create function public.admin_companies(search text, page_size integer, skip integer default 0)
returns table (id uuid, name text, restaurants integer, people integer, created_at timestamptz)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return query
    select
      c.id, c.name,
      (select count(*)::integer from public.restaurants r where r.company_id = c.id),
      (select count(*)::integer from public.members m where m.company_id = c.id and m.status = 'active'),
      c.created_at
    from public.companies c where c.name ilike private.containing(search)
    order by c.created_at desc, c.id desc offset skip limit least(page_size, 1000);
end;
$$;

create function public.admin_count_companies(search text) returns integer
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (select count(*) from public.companies where name ilike private.containing(search));
end;
$$;

revoke execute on function
  public.export_company, public.delete_company, public.delete_account,
  public.admin_companies, public.admin_count_companies
from public, anon;
grant execute on function
  public.export_company, public.delete_company, public.delete_account,
  public.admin_companies, public.admin_count_companies
to authenticated;
