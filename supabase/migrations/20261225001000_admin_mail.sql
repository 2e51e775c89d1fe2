alter table public.outbox add column dismissed_at timestamptz;

create index outbox_unsent on public.outbox (created_at desc) where status <> 'sent' and dismissed_at is null;

-- Mail that failed, is being retried, or has waited so long that the sweep may not be running.
create function private.stuck_mail() returns setof public.outbox
language sql stable set search_path = '' as $$
  select * from public.outbox
  where status <> 'sent' and dismissed_at is null
    and (last_error is not null or created_at < now() - interval '30 minutes');
$$;

revoke execute on function private.stuck_mail from public;

create function public.admin_stuck_mail(page_size integer, skip integer default 0)
returns table (
  id uuid, kind text, recipient text, status text, attempts integer, last_error text,
  contact_message jsonb, created_at timestamptz
)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return query
    select
      m.id, m.kind, m.recipient, m.status, m.attempts, m.last_error,
      case when m.kind = 'contact' then m.payload end, m.created_at
    from private.stuck_mail() m
    order by m.created_at desc, m.id offset skip limit least(page_size, 1000);
end;
$$;

create function public.admin_count_stuck_mail() returns integer
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (select count(*) from private.stuck_mail());
end;
$$;

-- Gives a mail up, and stops the warning about it.
create function public.admin_dismiss_mail(mail_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  update public.outbox
  set status = 'error', dismissed_at = now(), last_error = coalesce(last_error, 'Dismissed by an admin.')
  where id = mail_id and status <> 'sent';
end;
$$;

revoke execute on function public.admin_stuck_mail, public.admin_count_stuck_mail, public.admin_dismiss_mail from public, anon;
grant execute on function public.admin_stuck_mail, public.admin_count_stuck_mail, public.admin_dismiss_mail to authenticated;

-- Makes an unsent mail due now, with a fresh set of retries. One that a sender holds is left alone.
create function public.requeue_mail(mail_id uuid) returns void
language sql security definer set search_path = '' as $$
  update public.outbox
  set status = 'pending', attempts = 0, next_attempt_at = now(), dismissed_at = null
  where id = mail_id and status <> 'sent' and (leased_until is null or leased_until <= now());
$$;

revoke execute on function public.requeue_mail from public, anon, authenticated;
grant execute on function public.requeue_mail to service_role;
