-- A mail over its address's daily limit is held: it stays pending, and `held_for` names the
-- allowance that it waits for. A newer mail of its kind to that address supersedes it.
alter table public.outbox add column held_for text, add column superseded_at timestamptz;

create index outbox_held on public.outbox (held_for) where held_for is not null;

-- What the form was told, so that a repeat of it is told the same.
alter table public.assessments add column mail_held_until timestamptz;
alter table public.form_receipts add column mail_held_until timestamptz;

-- Counts one mail to an address. Returns null when it may go, else when it could. The lock covers
-- the address's held mail too.
create function private.take_mail_allowance(recipient_key text) returns timestamptz
language plpgsql set search_path = '' as $$
begin
  perform pg_advisory_xact_lock(hashtextextended(recipient_key, 0));
  return now() + make_interval(secs => nullif(public.take_allowance(recipient_key, 3, 24 * 60 * 60), 0));
end;
$$;

-- The exact time would tell a stranger when someone else had used the address.
create function private.next_full_hour(moment timestamptz) returns timestamptz
language sql stable set search_path = '' as $$
  select date_trunc('hour', moment, 'UTC') + interval '1 hour';
$$;

create function private.hold_mail(mail_id uuid, recipient_key text, allowed_at timestamptz)
returns public.outbox
language sql set search_path = '' as $$
  update public.outbox
  set status = 'pending', held_for = recipient_key, next_attempt_at = allowed_at,
      last_error = 'Held: this address has reached its daily limit of emails. It goes out by itself when the day is up.'
  where id = mail_id
  returning *;
$$;

create function private.supersede_held_mail(mail_kind text, recipient_key text) returns void
language sql set search_path = '' as $$
  update public.outbox
  set status = 'error', held_for = null, superseded_at = now(),
      last_error = 'Not sent: it was held by the daily limit, and a newer email to this address took its place.'
  where held_for = recipient_key and kind = mail_kind;
$$;

-- Anyone can type anyone's address into a form, so each address gets three such mails a day.
create or replace function private.queue_capped_mail(kind text, recipient text, recipient_key text, payload jsonb)
returns public.outbox
language plpgsql set search_path = '' as $$
declare
  allowed_at timestamptz := private.take_mail_allowance(recipient_key);
  mail public.outbox;
begin
  perform private.supersede_held_mail(kind, recipient_key);
  insert into public.outbox (kind, recipient, payload) values (kind, recipient, payload) returning * into mail;
  if allowed_at is not null then
    mail := private.hold_mail(mail.id, recipient_key, allowed_at);
  end if;
  return mail;
end;
$$;

-- A held mail counts against the day that it goes out in. An address that a form or another sweep
-- is busy with is left for the next call, so this never waits for either.
create function private.release_held_mail() returns void
language plpgsql set search_path = '' as $$
declare
  mail record;
  allowed_at timestamptz;
begin
  for mail in
    select id, held_for from public.outbox
    where held_for is not null and next_attempt_at <= now()
    order by next_attempt_at, created_at limit 100
  loop
    continue when not pg_try_advisory_xact_lock(hashtextextended(mail.held_for, 0));
    perform from public.outbox where id = mail.id and held_for is not null for update skip locked;
    continue when not found;

    allowed_at := private.take_mail_allowance(mail.held_for);
    if allowed_at is null then
      update public.outbox set held_for = null, last_error = null where id = mail.id;
    else
      update public.outbox set next_attempt_at = allowed_at where id = mail.id;
    end if;
  end loop;
end;
$$;

-- Hands due mail to one sender. Nobody else takes the mail for
-- two minutes, longer than a function may run, and a sender that dies leaves it to come due again.
create or replace function public.claim_mail(max_count integer, only_id uuid default null)
returns setof public.outbox
language plpgsql security definer set search_path = '' as $$
declare
  due uuid[];
begin
  if only_id is null then
    perform private.release_held_mail();
    due := array(
      select id from public.outbox
      where status = 'pending' and next_attempt_at <= now() and held_for is null
      order by next_attempt_at limit max_count
      for update skip locked
    );
  else
    due := array[only_id];
  end if;

  return query
    update public.outbox
    set attempts = attempts + 1,
        next_attempt_at = now() + interval '2 minutes',
        leased_until = now() + interval '2 minutes'
    where id = any (due) and status = 'pending' and next_attempt_at <= now() and held_for is null
    returning *;
end;
$$;

-- It runs beside the release of held mail, over the same rows: waiting for one could deadlock.
create or replace function public.prune_rate_limits() returns void
language sql security definer set search_path = '' as $$
  delete from public.rate_limits
  where key in (select key from public.rate_limits where resets_at <= now() for update skip locked);
$$;

-- Stores a lead and queues its mail, or does neither. Answers { stored } or { retry_after }.
create or replace function public.submit_assessment(lead jsonb, caps jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  submission uuid := lead ->> 'submission_id';
  stored public.assessments;
  mail public.outbox;
  retry_after integer;
begin
  -- A repeat waits here for the first attempt, then finds its row and uses up no allowance.
  perform pg_advisory_xact_lock(hashtextextended(submission::text, 0));
  select * into stored from public.assessments where submission_id = submission;
  if found then
    return jsonb_build_object('stored', to_jsonb(stored));
  end if;

  retry_after := public.take_allowance(caps ->> 'ip_key', (caps ->> 'per_hour')::integer, 60 * 60);
  if retry_after > 0 then
    return jsonb_build_object('retry_after', retry_after);
  end if;

  mail := private.queue_capped_mail(
    'report', lead ->> 'email', caps ->> 'recipient_key',
    jsonb_build_object('token', lead -> 'report_token', 'scores', lead -> 'scores', 'insights', lead -> 'insights')
  );

  insert into public.assessments (
    submission_id, report_token, restaurant_name, contact_name, email, location,
    answers, scores, insights, revenue,
    consent_version, marketing_opt_in, user_agent, source, mail_id, email_status, time_zone, mail_held_until
  ) values (
    submission, lead ->> 'report_token', lead ->> 'restaurant_name', lead ->> 'contact_name',
    lead ->> 'email', lead ->> 'location',
    lead -> 'answers', lead -> 'scores', lead -> 'insights', lead -> 'revenue',
    lead ->> 'consent_version', (lead ->> 'marketing_opt_in')::boolean,
    lead ->> 'user_agent', lead ->> 'source', mail.id, mail.status, lead ->> 'time_zone',
    case when mail.held_for is not null then private.next_full_hour(mail.next_attempt_at) end
  )
  returning * into stored;

  return jsonb_build_object('stored', to_jsonb(stored));
end;
$$;

-- Mail that failed, is being retried, or is so late that the sweep may not be running.
create or replace function private.stuck_mail() returns setof public.outbox
language sql stable set search_path = '' as $$
  select * from public.outbox
  where status <> 'sent' and dismissed_at is null and superseded_at is null
    and case
      when held_for is not null then next_attempt_at < now() - interval '30 minutes'
      else last_error is not null or created_at < now() - interval '30 minutes'
    end;
$$;

-- What the Mail tab lists, ranked by how much it needs an admin.
create function private.unsent_mail() returns table (id uuid, state text, rank integer)
language sql stable set search_path = '' as $$
  select id, case when held_for is null then status else 'overdue' end, 1 from private.stuck_mail()
  union all
  select id, 'held', 2 from public.outbox
  where held_for is not null and id not in (select id from private.stuck_mail())
  union all
  select id, 'superseded', 3 from public.outbox
  where status <> 'sent' and dismissed_at is null and superseded_at > now() - interval '7 days';
$$;

create function public.admin_unsent_mail(page_size integer, skip integer default 0)
returns table (
  id uuid, kind text, recipient text, state text, last_error text, next_attempt_at timestamptz,
  contact_message jsonb, created_at timestamptz
)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return query
    select
      m.id, m.kind, m.recipient, unsent.state, m.last_error, m.next_attempt_at,
      case when m.kind = 'contact' then m.payload end, m.created_at
    from private.unsent_mail() unsent join public.outbox m on m.id = unsent.id
    order by unsent.rank, m.created_at desc, m.id offset skip limit least(page_size, 1000);
end;
$$;

create function public.admin_count_unsent_mail() returns integer
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (select count(*) from private.unsent_mail());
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
  where id = mail_id and status <> 'sent';
end;
$$;

-- Makes an unsent mail due now, with a fresh set of retries. One that a sender holds is left alone.
-- The daily limit guards against strangers, so it does not bind the admin who asks for this.
create or replace function public.requeue_mail(mail_id uuid) returns void
language sql security definer set search_path = '' as $$
  update public.outbox
  set status = 'pending', attempts = 0, next_attempt_at = now(), last_error = null,
      dismissed_at = null, held_for = null, superseded_at = null
  where id = mail_id and status <> 'sent' and (leased_until is null or leased_until <= now());
$$;

revoke execute on function
  private.take_mail_allowance, private.next_full_hour, private.hold_mail, private.supersede_held_mail,
  private.release_held_mail, private.unsent_mail
from public;
revoke execute on function public.admin_unsent_mail, public.admin_count_unsent_mail from public, anon;
grant execute on function public.admin_unsent_mail, public.admin_count_unsent_mail to authenticated;

-- Mail that the limit refused in a day that is still running is held like any other. That day's
-- allowance is the one that began with a mail to the address. Older mail stays for an admin to judge.
do $$
declare
  refused record;
begin
  for refused in
    select mail.id, mail.kind, allowance.key, allowance.resets_at
    from public.rate_limits allowance
    join public.outbox opener on opener.created_at = allowance.resets_at - interval '24 hours'
    join public.outbox mail on lower(mail.recipient) = lower(opener.recipient) and mail.created_at >= opener.created_at
    where allowance.key like 'mail:%' and allowance.resets_at > now()
      and mail.status = 'error' and mail.dismissed_at is null
      and mail.last_error = 'Not sent: this address had reached its daily limit of emails.'
      and not (mail.kind = 'welcome' and private.is_unsubscribed(mail.recipient))
    order by mail.created_at
  loop
    perform private.supersede_held_mail(refused.kind, refused.key);
    perform private.hold_mail(refused.id, refused.key, refused.resets_at);
  end loop;
end;
$$;
