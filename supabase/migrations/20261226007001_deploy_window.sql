-- Deploy credits renew on a day that we do not know, so the cap holds over any 30 days.
-- `time_zone` is unused: the site that is live while this is applied still passes it.
create or replace function public.publishing_state(time_zone text default null) returns jsonb
language sql stable security definer set search_path = '' as $$
  with counted as (
    select requested_at + interval '720 hours' as until from public.deploys
    where automatic and failure is null and requested_at + interval '720 hours' > now()
  )
  select jsonb_build_object(
    'now', extract(epoch from now()) * 1000,
    'changedAt', (select extract(epoch from changed_at) * 1000 from public.publishing),
    'revisions', array(
      select revision from public.blog_posts where status = 'published' and publish_date <= now() order by 1
    ),
    'automaticThisMonth', (select count(*) from counted),
    'countedUntil', array(select ceil(extract(epoch from until) * 1000) from counted order by until desc),
    'recentDeploys', array(
      select jsonb_build_object(
        'number', number, 'changeKey', change_key, 'failure', failure,
        'requestedAt', extract(epoch from requested_at) * 1000
      )
      from public.deploys order by number desc limit 20
    )
  );
$$;
