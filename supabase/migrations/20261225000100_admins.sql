-- Two rules hold in every migration. Row-level security alone must be enough, because the embedded
-- Supabase grants every table to every role. And each grant is by name, because hosted Supabase
-- grants nothing.

-- Helpers that the API does not expose.
create schema private;

create table public.admins (
  user_id uuid primary key references auth.users (id) on delete cascade,
  created_at timestamptz not null default now()
);

alter table public.admins enable row level security;
grant select on public.admins to service_role;

-- An access token outlives its session by up to an hour, so the session is checked as well.
create function public.is_admin() returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (
    select from public.admins
    join auth.sessions on sessions.user_id = admins.user_id
    where admins.user_id = auth.uid() and sessions.id::text = auth.jwt() ->> 'session_id'
  );
$$;

revoke execute on function public.is_admin from public, anon;
grant execute on function public.is_admin to authenticated;

create function public.health() returns boolean
language sql stable set search_path = '' as $$
  select true;
$$;

revoke execute on function public.health from public, anon, authenticated;
grant execute on function public.health to service_role;
