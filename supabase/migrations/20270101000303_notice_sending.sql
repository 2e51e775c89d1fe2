-- Notices come by the thousand, so they are claimed and settled a batch at a time. A row is deleted
-- when nothing more will come of it, which leaves no history to keep or to erase.

-- Whether a queued notice should still go, now that its turn has come.
create function private.notice_is_wanted(queued public.outbox) returns boolean
language plpgsql stable set search_path = '' as $$
declare
  topic text := queued.payload ->> 'topic';
begin
  return queued.expires_at > now()
    and exists (
      select from public.members m
      where m.id = queued.member_id and m.status = 'active' and (
        m.role = 'director' or exists (
          select from public.assignments where member_id = m.id and restaurant_id = queued.restaurant_id and is_active
        )
      )
    )
    and private.reminder_is_wanted(queued.member_id, queued.restaurant_id, topic)
    and (queued.channel = 'push' or private.wants_mail(queued.member_id, topic));
end;
$$;

-- A mail that follows another closely is left for the sweep, so that a burst of saves is gathered into one.
create function private.waits_for_sweep(queued public.outbox) returns boolean
language sql immutable set search_path = '' as $$
  select queued.channel = 'staff-mail' and queued.payload @> '{"facts": {"followsAnother": true}}';
$$;

-- At random, so that when there are more than `most`, none is passed over every time.
create function public.push_services_due(most integer, company uuid default null) returns table (service text)
language sql stable security definer set search_path = '' as $$
  select recipient from public.outbox
  where channel = 'push' and status = 'pending' and next_attempt_at <= now()
    and (company is null or restaurant_id in (select id from public.restaurants where company_id = company))
  group by recipient order by random() limit most;
$$;

-- As claim_deliveries, with where each goes. What is no longer wanted is deleted, so a short batch does
-- not mean the last. Answers { notices, hasMore }.
create function public.claim_notices(by_channel text, most integer, service text default null, company uuid default null)
returns jsonb
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off as $$
declare
  due uuid[] := array(
    select id from public.outbox
    where channel = by_channel and status = 'pending' and next_attempt_at <= now()
      and (claim_notices.service is null or recipient = claim_notices.service)
      and (company is null or restaurant_id in (select id from public.restaurants where company_id = company))
      and (company is null or not private.waits_for_sweep(outbox))
    order by next_attempt_at limit most
    for update skip locked
  );
  notices jsonb;
begin
  delete from public.outbox o where id = any (due) and private.notice_is_wanted(o) is not true;
  with claimed as (
    update public.outbox
    set attempts = attempts + 1, next_attempt_at = now() + interval '2 minutes', leased_until = now() + interval '2 minutes'
    where id = any (due) returning *
  )
  select jsonb_agg(jsonb_build_object(
    'id', c.id, 'kind', c.kind, 'attempts', c.attempts, 'payload', c.payload,
    'secondsLeft', floor(extract(epoch from c.expires_at - now())),
    'email', (select email from public.members where id = c.member_id),
    'subscription', (
      select jsonb_build_object('endpoint', endpoint, 'keys', jsonb_build_object('p256dh', p256dh, 'auth', auth))
      from public.push_addresses where subscription_id = c.subscription_id
    )
  )) into notices from claimed c;
  return jsonb_build_object('notices', coalesce(notices, '[]'), 'hasMore', cardinality(due) = most);
end;
$$;

-- One of a notice's copies has reached a phone, so no mail need stand in for this one.
alter table public.outbox add column has_arrived_elsewhere boolean not null default false;

-- Takes [{ id, result, reason, retrySeconds }]. A result is 'sent', 'retry', 'failed', or 'gone', which
-- also ends the subscription. When a notice's last push fails and none arrived, it goes by mail.
create function public.settle_notices(outcomes jsonb) returns void
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off as $$
declare
  sent uuid[];
  failed uuid[];
  gone uuid[];
begin
  -- A notice's copies are settled by different senders, and each must see what the others did.
  perform pg_advisory_xact_lock(hashtextextended('notices', 0));
  select
    array_agg(id) filter (where result = 'sent'),
    array_agg(id) filter (where result in ('failed', 'gone')),
    array_agg(id) filter (where result = 'gone')
  into sent, failed, gone from jsonb_to_recordset(outcomes) outcome (id uuid, result text);

  update public.outbox o
  set next_attempt_at = now() + make_interval(secs => "retrySeconds"), leased_until = null, last_error = reason
  from jsonb_to_recordset(outcomes) outcome (id uuid, result text, reason text, "retrySeconds" integer)
  where o.id = outcome.id and result = 'retry' and o.notice_id is not null;

  delete from public.push_subscriptions
  where id = any (array(select subscription_id from public.outbox where id = any (gone)));

  update public.outbox set has_arrived_elsewhere = true
  where notice_id = any (array(select notice_id from public.outbox where id = any (sent))) and id <> all (sent);
  delete from public.outbox where id = any (sent) and notice_id is not null;

  with ended as (delete from public.outbox where id = any (failed) and notice_id is not null returning *)
  insert into public.outbox (channel, kind, recipient, payload, next_attempt_at, member_id, restaurant_id, notice_id, expires_at)
  select distinct on (notice_id)
    'staff-mail', 'staff-mail.' || (payload ->> 'topic'), member_id::text, payload, private.notice_due_at(payload ->> 'topic'),
    member_id, restaurant_id, notice_id, expires_at
  from ended
  where channel = 'push' and not has_arrived_elsewhere
    and not exists (select from public.outbox other where other.notice_id = ended.notice_id and other.id <> all (failed));
end;
$$;

revoke execute on function private.notice_is_wanted, private.waits_for_sweep from public;
revoke execute on function public.push_services_due, public.claim_notices, public.settle_notices
from public, anon, authenticated;
grant execute on function public.push_services_due, public.claim_notices, public.settle_notices to service_role;
