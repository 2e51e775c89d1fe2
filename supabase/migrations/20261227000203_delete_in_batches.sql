-- A foreign key acts on all of its rows in the statement that deletes their parent. History has too
-- many for that, so the triggers below do the work of these three.
alter table public.answers
  drop constraint answers_company_id_member_id_fkey,
  drop constraint answers_restaurant_id_fkey;
alter table public.activity_log drop constraint activity_log_user_id_fkey;

-- Null in a deleted company, whose rows no account can then reach.
alter table public.members alter column user_id drop not null;

-- The locks make a deletion wait for these answers, so that its erasure finds them.
create function private.require_parents_of_answers() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  named record;
begin
  for named in select distinct company_id, member_id, restaurant_id from added loop
    perform from public.members where company_id = named.company_id and id = named.member_id for key share;
    if found and named.restaurant_id is not null then
      perform from public.restaurants where id = named.restaurant_id for key share;
    end if;
    if not found then
      raise foreign_key_violation using message = 'An answer names a member or a restaurant that does not exist.';
    end if;
  end loop;
  return null;
end;
$$;

create trigger require_parents after insert on public.answers referencing new table as added
for each statement execute function private.require_parents_of_answers();

-- A trigger, because an account can be deleted from Supabase's dashboard too.
create function private.erase_after_member() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.erasures (kind, subject)
  select 'member', old.id where exists (select from public.answers where member_id = old.id)
  union all
  select 'account', old.user_id
  where old.user_id is not null and not exists (select from auth.users where id = old.user_id)
  on conflict do nothing;
  return null;
end;
$$;

create trigger erase_after after delete on public.members
for each row execute function private.erase_after_member();

create function private.erase_after_restaurant() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.erasures (kind, subject)
  select 'restaurant', old.id where exists (select from public.answers where restaurant_id = old.id)
  on conflict do nothing;
  return null;
end;
$$;

create trigger erase_after after delete on public.restaurants
for each row execute function private.erase_after_restaurant();

-- The caller chooses a new restaurant's id, and must not inherit a deleted one's study time by it.
create function private.require_unused_id() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform private.require(not private.is_being_erased('restaurant', new.id));
  return null;
end;
$$;

create trigger require_unused_id after insert on public.restaurants
for each row execute function private.require_unused_id();

-- For a request that was already under way when the company was deleted.
create function private.require_open_company() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform private.lock_company(new.company_id);
  perform private.require(not private.is_being_erased('company', new.company_id));
  return new;
end;
$$;

create trigger require_open_company before insert on public.members
for each row execute function private.require_open_company();
create trigger require_open_company before insert on public.join_links
for each row execute function private.require_open_company();

-- Takes up to `most` of the rows whose `pointer` is `subject`, and answers how many. They are deleted,
-- or with `are_kept` only stop pointing there. Any plan but an index scan reads more than it takes.
create function private.erase_rows(relation text, pointer text, subject uuid, most integer, are_kept boolean default false)
returns integer
language plpgsql set search_path = '' set enable_seqscan = off set enable_bitmapscan = off set jit = off as $$
declare
  chosen tid[];
begin
  execute format('select array(select ctid from public.%I where %I = $1 limit $2 for update)', relation, pointer)
  into chosen using subject, most;
  execute format(
    case when are_kept then 'update public.%1$I set %2$I = null' else 'delete from public.%1$I' end
      || ' where ctid = any ($1)',
    relation, pointer
  ) using chosen;
  return cardinality(chosen);
end;
$$;

create function private.erase_company(company uuid, most integer) returns integer
language plpgsql set search_path = '' as $$
declare
  relation text;
  erased integer := 0;
begin
  for relation in select private.company_tables() loop
    erased := erased + private.erase_rows(relation, 'company_id', company, most - erased);
    if erased = most then
      return erased;
    end if;
  end loop;
  delete from public.companies where id = company;
  return erased;
end;
$$;

-- One batch of the erasures that were noted `since`. Answers whether there may be more to do.
-- Batches take turns, because two erasures can want the same rows.
create function private.erase_batch(since timestamptz) returns boolean
language plpgsql set search_path = '' as $$
declare
  room integer := 5000;
  due public.erasures;
begin
  perform pg_advisory_xact_lock(hashtextextended('erasures', 0));
  for due in select * from public.erasures where created_at >= since order by created_at limit 500 loop
    room := room - case due.kind
      when 'company' then private.erase_company(due.subject, room)
      when 'member' then private.erase_rows('answers', 'member_id', due.subject, room)
      when 'account' then private.erase_rows('activity_log', 'user_id', due.subject, room, are_kept => true)
      when 'restaurant' then private.erase_rows('answers', 'restaurant_id', due.subject, room, are_kept => true)
    end;
    exit when room = 0;
    delete from public.erasures where kind = due.kind and subject = due.subject;
  end loop;
  return exists (select from public.erasures where created_at >= since);
end;
$$;

-- The last line of whatever deletes, so that a short history is gone before the call returns.
create function private.begin_erasing() returns void
language sql set search_path = '' as $$
  select private.erase_batch(since => now());
$$;

-- The sweep calls it until it answers false.
create function public.continue_erasing() returns boolean
language sql security definer set search_path = '' as $$
  select private.erase_batch(since => '-infinity');
$$;

-- Ends all access to a company. Its people's accounts go with it, unless they have another use.
create function private.close_company(company uuid) returns void
language plpgsql set search_path = '' as $$
declare
  accounts uuid[];
begin
  perform private.lock_company(company);
  accounts := array(select user_id from public.members where company_id = company);
  insert into public.erasures (kind, subject) values ('company', company) on conflict do nothing;
  delete from public.join_links where company_id = company;
  update public.members set user_id = null, status = 'left' where company_id = company;
  delete from auth.users
  where id = any (accounts)
    and not exists (select from public.members where user_id = users.id)
    and not exists (select from public.admins where user_id = users.id);
  perform private.begin_erasing();
end;
$$;

create or replace function public.delete_company(name text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid;
begin
  perform private.lock_company();
  company := caller.directed_company();
  perform private.require(company is not null);
  if not exists (
    select from public.companies where id = company and private.confirms(delete_company.name, companies.name)
  ) then
    perform private.refuse('wrong_company_name', 'That is not the company’s name. Nothing was deleted.');
  end if;
  perform private.close_company(company);
end;
$$;

create or replace function public.delete_account(email text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  account uuid := caller.account();
  me uuid := (caller.member()).id;
begin
  perform private.require(account is not null and email is not null);
  if public.is_admin() then
    perform private.refuse('account_runs_site', 'This account runs the site, so it cannot be deleted here.');
  end if;
  perform private.require_another_director(me);
  perform private.log_about(me, 'member.left');
  delete from auth.users where id = account and private.confirms(delete_account.email, users.email);
  if not found then
    perform private.refuse('wrong_account_email', 'That is not this account’s email. Nothing was deleted.');
  end if;
  perform private.begin_erasing();
end;
$$;

create or replace function public.delete_restaurant(restaurant uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid;
begin
  perform private.lock_company();
  company := caller.directed_company();
  perform private.require(company is not null and restaurant in (select caller.restaurants()));
  if (select count(*) from public.restaurants where company_id = company) = 1 then
    perform private.refuse('last_restaurant', 'A company needs one restaurant. To remove the last, delete the company.');
  end if;
  perform private.log('restaurant.deleted', jsonb_build_object('name', name), id)
  from public.restaurants where id = restaurant;
  delete from public.menus where company_id = company and private.only_restaurant_of(id) = restaurant;
  delete from public.restaurants where id = restaurant;
  perform private.begin_erasing();
end;
$$;

-- The hash that records an unsubscribe stays. So does the account of a current admin, or of a
-- company's only director, without whom nobody could run or delete that company.
create or replace function public.admin_erase_person(address text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  wanted text := lower(btrim(address));
begin
  perform private.require_admin();
  delete from public.assessments where lower(email) = wanted;
  delete from public.early_adopters where lower(email) = wanted;
  delete from public.outbox where id in (select id from private.mail_about(wanted));
  delete from auth.users
  where lower(email) = wanted and id not in (select user_id from public.admins) and not private.is_only_director(id);
  perform private.begin_erasing();
end;
$$;

create function private.matching_companies(search text) returns setof public.companies
language sql stable set search_path = '' as $$
  select * from public.companies
  where private.folded(name) like private.containing(search)
    and not exists (select from public.erasures where kind = 'company' and subject = id);
$$;

-- The site's admin sees that a company exists and how large it is, and nothing inside it.
create or replace function public.admin_companies(search text, page_size integer, skip integer default 0)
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
    from private.matching_companies(search) c
    order by c.created_at desc, c.id desc offset skip limit least(page_size, 1000);
end;
$$;

create or replace function public.admin_count_companies(search text) returns integer
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (select count(*) from private.matching_companies(search));
end;
$$;

-- Deletes a batch of a table's oldest rows, and answers whether it was a full one. It waits for no
-- lock, so it cannot deadlock with an erasure or another sweep.
create function private.expire_rows(relation text, age interval) returns boolean
language plpgsql set search_path = '' as $$
declare
  most constant integer := 2000;
  deleted integer;
begin
  execute format(
    'delete from public.%1$I where ctid = any (array(
      select ctid from public.%1$I where created_at < $1 order by created_at limit $2 for update skip locked
    ))',
    relation
  ) using now() - age, most;
  get diagnostics deleted = row_count;
  return deleted = most;
end;
$$;

-- The sweep calls it until it answers false. The periods come from src/domain/retention.ts, which the
-- legal pages quote.
create function public.continue_expiring(lead_months integer, log_days integer) returns boolean
language sql security definer set search_path = '' as $$
  select true = any (array[
    private.expire_rows('assessments', make_interval(months => lead_months)),
    private.expire_rows('early_adopters', make_interval(months => lead_months)),
    private.expire_rows('outbox', make_interval(days => log_days)),
    private.expire_rows('form_receipts', make_interval(days => log_days)),
    private.expire_rows('activity_log', make_interval(days => log_days))
  ]);
$$;

-- Every batch in one call, for a caller that makes only one.
create or replace function public.enforce_retention(lead_months integer, log_days integer) returns void
language plpgsql security definer set search_path = '' as $$
begin
  loop
    exit when not public.continue_expiring(lead_months, log_days);
  end loop;
end;
$$;

revoke execute on function
  private.require_parents_of_answers, private.erase_after_member, private.erase_after_restaurant,
  private.require_unused_id, private.require_open_company, private.erase_rows, private.erase_company,
  private.erase_batch, private.begin_erasing, private.close_company, private.matching_companies,
  private.expire_rows
from public;
revoke execute on function public.continue_erasing, public.continue_expiring from public, anon, authenticated;
grant execute on function public.continue_erasing, public.continue_expiring to service_role;
