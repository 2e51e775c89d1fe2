-- The key for the hashes below. It lives here, not in a setting, so that changing a setting can
-- never make the site forget who unsubscribed.
create table public.unsubscribe_key (
  only_row boolean primary key default true check (only_row),
  secret text not null default gen_random_uuid()::text || gen_random_uuid()::text
);

alter table public.unsubscribe_key enable row level security;
insert into public.unsubscribe_key default values;

-- A hash and no address, so that the wish outlasts an erasure.
create table public.unsubscribes (
  address_hash text primary key,
  created_at timestamptz not null default now()
);

alter table public.unsubscribes enable row level security;
grant select on public.unsubscribes to service_role;

create function private.keyed_hash(value text) returns text
language sql stable set search_path = '' as $$
  select left(encode(sha256(convert_to(secret || lower(value), 'UTF8')), 'hex'), 32)
  from public.unsubscribe_key;
$$;

create function private.is_unsubscribed(address text) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.unsubscribes where address_hash = private.keyed_hash(address));
$$;

revoke execute on function private.keyed_hash, private.is_unsubscribed from public;

-- The address's hash, then a signature of that hash.
create function public.unsubscribe_token(address text) returns text
language sql stable security definer set search_path = '' as $$
  select private.keyed_hash(address) || private.keyed_hash(private.keyed_hash(address));
$$;

-- Says whether the token is ours. Marketing that is still waiting for the address is dropped.
create function public.unsubscribe(token text) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  hashed text := left(token, 32);
begin
  if token is distinct from hashed || private.keyed_hash(hashed) then
    return false;
  end if;

  insert into public.unsubscribes (address_hash) values (hashed) on conflict do nothing;
  delete from public.outbox where status <> 'sent' and payload ->> 'unsubscribeToken' = token;
  return true;
end;
$$;

alter table public.early_adopters add column coupon_queued_at timestamptz;

-- Marking and queueing are one statement, so two admins who send at once still send once.
create function public.queue_coupons(coupon jsonb) returns integer
language sql security definer set search_path = '' as $$
  with marked as (
    update public.early_adopters set coupon_queued_at = now()
    where coupon_queued_at is null and not private.is_unsubscribed(email)
    returning email
  ), queued as (
    insert into public.outbox (kind, recipient, payload)
    select 'coupon', email, coupon || jsonb_build_object('unsubscribeToken', public.unsubscribe_token(email))
    from marked
    returning id
  )
  select count(*)::integer from queued;
$$;

revoke execute on function public.unsubscribe_token, public.unsubscribe, public.queue_coupons
from public, anon, authenticated;
grant execute on function public.unsubscribe_token, public.unsubscribe, public.queue_coupons to service_role;

create function public.admin_coupon_audience()
returns table (waiting integer, queued integer, unsubscribed integer)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return query
    select
      count(*) filter (where coupon_queued_at is null and not private.is_unsubscribed(email))::integer,
      count(*) filter (where coupon_queued_at is not null)::integer,
      count(*) filter (where private.is_unsubscribed(email))::integer
    from public.early_adopters;
end;
$$;

revoke execute on function public.admin_coupon_audience from public, anon;
grant execute on function public.admin_coupon_audience to authenticated;
