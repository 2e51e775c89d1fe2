-- A key is a purpose and a keyed hash, so no IP or email address is stored here.
create table public.rate_limits (
  key text primary key,
  used integer not null,
  resets_at timestamptz not null
);

alter table public.rate_limits enable row level security;
grant select on public.rate_limits to service_role;

-- Counts one use. Returns 0 when it is allowed, else the seconds until it would be.
create function public.take_allowance(limit_key text, max_uses integer, window_seconds integer)
returns integer
language sql security definer set search_path = '' as $$
  insert into public.rate_limits as existing (key, used, resets_at)
  values (limit_key, 1, now() + make_interval(secs => window_seconds))
  on conflict (key) do update set
    used = case when existing.resets_at <= now() then 1 else existing.used + 1 end,
    resets_at = case when existing.resets_at <= now() then excluded.resets_at else existing.resets_at end
  returning case
    when used <= max_uses then 0
    else greatest(1, ceil(extract(epoch from resets_at - now())))::integer
  end;
$$;

revoke execute on function public.take_allowance from public, anon, authenticated;
grant execute on function public.take_allowance to service_role;

create function public.prune_rate_limits() returns void
language sql security definer set search_path = '' as $$
  delete from public.rate_limits where resets_at <= now();
$$;

revoke execute on function public.prune_rate_limits from public, anon, authenticated;
grant execute on function public.prune_rate_limits to service_role;
