-- When a published post last changed, so that a run of edits can share one deploy.
create table public.publishing (
  only_row boolean primary key default true check (only_row),
  changed_at timestamptz not null default now()
);

alter table public.publishing enable row level security;
insert into public.publishing default values;

create function private.note_public_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if old is distinct from new and 'published' in (old.status, new.status) then
    update public.publishing set changed_at = now() where only_row;
  end if;
  return null;
end;
$$;

revoke execute on function private.note_public_change from public;

create trigger note_public_change after insert or update or delete on public.blog_posts
for each row execute function private.note_public_change();

-- Each call of the build hook. They are numbered without gaps, so that of two callers who both
-- decide on the next deploy, only one can insert it.
create table public.deploys (
  number integer primary key,
  -- Names the change that the deploy was for.
  change_key text not null,
  automatic boolean not null,
  failure text,
  requested_at timestamptz not null default now()
);

alter table public.deploys enable row level security;
grant select, insert, update on public.deploys to service_role;

-- All that the decision to deploy needs from the database, read at one instant.
create function public.publishing_state(time_zone text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'now', extract(epoch from now()) * 1000,
    'changedAt', (select extract(epoch from changed_at) * 1000 from public.publishing),
    'revisions', array(
      select revision from public.blog_posts where status = 'published' and publish_date <= now() order by 1
    ),
    'automaticThisMonth', (
      select count(*) from public.deploys
      where automatic and failure is null and requested_at >= date_trunc('month', now(), time_zone)
    ),
    'recentDeploys', array(
      select jsonb_build_object(
        'number', number, 'changeKey', change_key, 'failure', failure,
        'requestedAt', extract(epoch from requested_at) * 1000
      )
      from public.deploys order by number desc limit 20
    )
  );
$$;

revoke execute on function public.publishing_state from public, anon, authenticated;
grant execute on function public.publishing_state to service_role;
