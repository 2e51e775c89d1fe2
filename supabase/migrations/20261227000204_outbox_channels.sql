-- The outbox delivers things, each by a channel, of which mail is one. Mail's own rules know a row by
-- its kind or its hold, so another channel's kinds begin with its name, as in 'push.reminder'.
alter table public.outbox
  add column channel text not null default 'mail',
  add constraint outbox_channels_apart check (
    channel = 'mail' or (starts_with(kind, channel || '.') and held_for is null and superseded_at is null)
  );

-- One channel's backlog is never in another's way.
drop index public.outbox_due;
create index outbox_due on public.outbox (channel, next_attempt_at) where status = 'pending';
drop index public.outbox_unsent;
create index outbox_unsent on public.outbox (channel, created_at desc) where status <> 'sent' and dismissed_at is null;

-- Hands what is due to one sender. Nobody else takes it for two minutes, longer than a function may
-- run, and a sender that dies leaves it to come due again.
create function public.claim_deliveries(by_channel text, max_count integer, only_id uuid default null)
returns setof public.outbox
language plpgsql security definer set search_path = '' as $$
declare
  due uuid[] := array[only_id];
begin
  if only_id is null then
    due := array(
      select id from public.outbox
      where channel = by_channel and status = 'pending' and next_attempt_at <= now() and held_for is null
      order by next_attempt_at limit max_count
      for update skip locked
    );
  end if;

  return query
    update public.outbox
    set attempts = attempts + 1,
        next_attempt_at = now() + interval '2 minutes',
        leased_until = now() + interval '2 minutes'
    where id = any (due)
      and channel = by_channel and status = 'pending' and next_attempt_at <= now() and held_for is null
    returning *;
end;
$$;

create function public.mark_delivered(by_channel text, delivery_id uuid) returns void
language sql security definer set search_path = '' as $$
  update public.outbox
  set status = 'sent', sent_at = now(), payload = null, last_error = null, leased_until = null
  where id = delivery_id and channel = by_channel;
$$;

-- Without a retry delay it is given up.
create function public.mark_undelivered(by_channel text, delivery_id uuid, reason text, retry_seconds integer default null)
returns void
language sql security definer set search_path = '' as $$
  update public.outbox
  set status = case when retry_seconds is null then 'error' else 'pending' end,
      next_attempt_at = now() + make_interval(secs => coalesce(retry_seconds, 0)),
      leased_until = null,
      last_error = reason
  where id = delivery_id and channel = by_channel and status = 'pending';
$$;

-- Makes what is unsent due now, with a fresh set of retries. What a sender holds is left alone.
create function private.requeue_delivery(by_channel text, delivery_id uuid) returns void
language sql set search_path = '' as $$
  update public.outbox
  set status = 'pending', attempts = 0, next_attempt_at = now(), last_error = null,
      dismissed_at = null, held_for = null, superseded_at = null
  where id = delivery_id and channel = by_channel and status <> 'sent'
    and (leased_until is null or leased_until <= now());
$$;

-- Requeues and claims in one transaction, or the sweep could take it in between and leave the caller
-- to report the previous attempt's failure.
create function public.reclaim_delivery(by_channel text, delivery_id uuid) returns setof public.outbox
language plpgsql security definer set search_path = '' as $$
begin
  perform private.requeue_delivery(by_channel, delivery_id);
  return query select * from public.claim_deliveries(by_channel, 1, delivery_id);
end;
$$;

revoke execute on function private.requeue_delivery from public;
revoke execute on function public.claim_deliveries, public.mark_delivered, public.mark_undelivered, public.reclaim_delivery
from public, anon, authenticated;
grant execute on function public.claim_deliveries, public.mark_delivered, public.mark_undelivered, public.reclaim_delivery
to service_role;

-- Mail's functions add its own rules to those, and touch no other channel's rows.

create or replace function public.claim_mail(max_count integer, only_id uuid default null)
returns setof public.outbox
language plpgsql security definer set search_path = '' as $$
begin
  if only_id is null then
    perform private.release_held_mail();
  end if;
  return query select * from public.claim_deliveries('mail', max_count, only_id);
end;
$$;

create or replace function public.mark_mail_sent(mail_id uuid) returns void
language sql security definer set search_path = '' as $$
  select public.mark_delivered('mail', mail_id);
$$;

create or replace function public.mark_mail_failed(mail_id uuid, reason text, retry_seconds integer default null)
returns void
language sql security definer set search_path = '' as $$
  select public.mark_undelivered('mail', mail_id, reason, retry_seconds);
  delete from public.coupons_sent where mail_in_flight = mail_id;
$$;

-- The daily limit guards against strangers, so it does not bind the admin who asks for this.
create or replace function public.requeue_mail(mail_id uuid) returns void
language sql security definer set search_path = '' as $$
  select private.requeue_delivery('mail', mail_id);
$$;

-- Mail that failed, is being retried, or is so late that the sweep may not be running.
create or replace function private.stuck_mail() returns setof public.outbox
language sql stable set search_path = '' as $$
  select * from public.outbox
  where channel = 'mail' and status <> 'sent' and dismissed_at is null and superseded_at is null
    and case
      when held_for is not null then next_attempt_at < now() - interval '30 minutes'
      else last_error is not null or created_at < now() - interval '30 minutes'
    end;
$$;

-- Gives a mail up, and stops the warning about it.
create or replace function public.admin_dismiss_mail(mail_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  update public.outbox
  set status = 'error', dismissed_at = now(), held_for = null,
      last_error = coalesce(case when held_for is null then last_error end, 'Dismissed by an admin.')
  where id = mail_id and channel = 'mail' and status <> 'sent';
end;
$$;

create index outbox_mail_by_address
on public.outbox (lower(case when kind = 'contact' then payload ->> 'email' else recipient end))
where channel = 'mail';

-- Mail to the address, and contact messages from it that are still waiting.
create or replace function private.mail_about(address text) returns setof public.outbox
language sql stable set search_path = '' as $$
  select * from public.outbox
  where channel = 'mail' and lower(case when kind = 'contact' then payload ->> 'email' else recipient end) = address;
$$;
