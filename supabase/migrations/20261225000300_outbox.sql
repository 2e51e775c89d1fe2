-- Mail is written here in the same transaction as whatever caused it, and sent afterwards.
create table public.outbox (
  id uuid primary key default gen_random_uuid(),
  kind text not null,
  recipient text not null,
  -- What the template for this kind needs. Erased on delivery.
  payload jsonb,
  status text not null default 'pending' check (status in ('pending', 'sent', 'error')),
  attempts integer not null default 0,
  next_attempt_at timestamptz not null default now(),
  -- Set while a sender holds the mail.
  leased_until timestamptz,
  last_error text,
  created_at timestamptz not null default now(),
  sent_at timestamptz
);

create index outbox_due on public.outbox (next_attempt_at) where status = 'pending';

alter table public.outbox enable row level security;
grant select on public.outbox to service_role;

-- Anyone can type anyone's address into a form, so each address gets three such mails a day.
-- A mail over the cap is kept as an error, for an admin to see.
create function private.queue_capped_mail(kind text, recipient text, recipient_key text, payload jsonb)
returns public.outbox
language plpgsql set search_path = '' as $$
declare
  capped boolean := public.take_allowance(recipient_key, 3, 24 * 60 * 60) > 0;
  mail public.outbox;
begin
  insert into public.outbox (kind, recipient, payload, status, last_error)
  values (
    kind, recipient, payload,
    case when capped then 'error' else 'pending' end,
    case when capped then 'Not sent: this address had reached its daily limit of emails.' end
  )
  returning * into mail;
  return mail;
end;
$$;

revoke execute on function private.queue_capped_mail from public;

-- Hands due mail to one sender. Nobody else takes the mail for
-- two minutes, longer than a function may run, and a sender that dies leaves it to come due again.
create function public.claim_mail(max_count integer, only_id uuid default null)
returns setof public.outbox
language plpgsql security definer set search_path = '' as $$
declare
  due uuid[];
begin
  if only_id is null then
    due := array(
      select id from public.outbox
      where status = 'pending' and next_attempt_at <= now()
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
    where id = any (due) and status = 'pending' and next_attempt_at <= now()
    returning *;
end;
$$;

revoke execute on function public.claim_mail from public, anon, authenticated;
grant execute on function public.claim_mail to service_role;

create function public.mark_mail_sent(mail_id uuid) returns void
language sql security definer set search_path = '' as $$
  update public.outbox
  set status = 'sent', sent_at = now(), payload = null, last_error = null, leased_until = null
  where id = mail_id;
$$;

revoke execute on function public.mark_mail_sent from public, anon, authenticated;
grant execute on function public.mark_mail_sent to service_role;

-- Without a retry delay the mail is given up.
create function public.mark_mail_failed(mail_id uuid, reason text, retry_seconds integer default null)
returns void
language sql security definer set search_path = '' as $$
  update public.outbox
  set status = case when retry_seconds is null then 'error' else 'pending' end,
      next_attempt_at = now() + make_interval(secs => coalesce(retry_seconds, 0)),
      leased_until = null,
      last_error = reason
  where id = mail_id and status = 'pending';
$$;

revoke execute on function public.mark_mail_failed from public, anon, authenticated;
grant execute on function public.mark_mail_failed to service_role;
