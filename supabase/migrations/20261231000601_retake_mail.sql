-- Each assessment that agreed to marketing is judged once, when its retake comes due. The verdict is
-- kept here, because the outbox forgets a mail long before its assessment expires.
alter table public.assessments add column retake_mail text check (retake_mail in ('queued', 'skipped'));

create index assessments_awaiting_retake on public.assessments (created_at)
where marketing_opt_in and retake_mail is null;
create index outbox_unsent_retakes on public.outbox (lower(recipient)) where kind = 'retake' and status <> 'sent';
create index members_employees_by_address on public.members (lower(email)) where role = 'employee';

-- An address is invited once, about its latest assessment, whose choice of marketing is the one that
-- counts. Someone who has retaken needs no invitation, and employees get no marketing.
create function private.is_owed_retake(it public.assessments) returns boolean
language sql stable set search_path = '' as $$
  select not private.is_unsubscribed(it.email)
    and not exists (
      select from public.assessments
      where lower(email) = lower(it.email)
        and ((created_at, id) > (it.created_at, it.id) or retake_mail = 'queued' or retake_of is not null)
    )
    and not exists (select from public.assessments where retake_of = it.id)
    and not exists (
      select from public.early_adopters where lower(email) = lower(it.email) and role = 'Restaurant Employee'
    )
    and not exists (
      select from public.members where lower(email) = lower(it.email) and role = 'employee' and status = 'active'
    );
$$;

-- Judges a batch of those made between `after_days` and `until_days` ago, and answers { judged, queued }.
create function public.queue_retakes(after_days integer, until_days integer, most integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  due public.assessments;
  is_owed boolean;
  judged integer := 0;
  queued integer := 0;
begin
  -- An unsubscribe takes this lock too, so it comes wholly before a batch or finds its mail.
  perform private.lock_coupons();
  for due in
    select * from public.assessments
    where marketing_opt_in and retake_mail is null
      and created_at between now() - make_interval(days => until_days) and now() - make_interval(days => after_days)
    order by created_at limit most
    for no key update skip locked
  loop
    is_owed := private.is_owed_retake(due);
    update public.assessments set retake_mail = case when is_owed then 'queued' else 'skipped' end where id = due.id;
    judged := judged + 1;
    continue when not is_owed;

    insert into public.outbox (kind, recipient, payload)
    values ('retake', due.email, jsonb_build_object(
      'token', due.report_token, 'scores', due.scores, 'unsubscribeToken', public.unsubscribe_token(due.email)
    ));
    queued := queued + 1;
  end loop;
  return jsonb_build_object('judged', judged, 'queued', queued);
end;
$$;

create function private.drop_unsubscribed_retake() returns trigger
language plpgsql set search_path = '' as $$
begin
  delete from public.outbox
  where kind = 'retake' and status <> 'sent' and starts_with(payload ->> 'unsubscribeToken', new.address_hash);
  return null;
end;
$$;

create trigger drop_retake after insert on public.unsubscribes
for each row execute function private.drop_unsubscribed_retake();

-- A new assessment is what the mail would ask for, and may have withdrawn the consent to it.
create function private.drop_overtaken_retake() returns trigger
language plpgsql set search_path = '' as $$
begin
  delete from public.outbox
  where kind = 'retake' and status <> 'sent'
    and lower(recipient) in (lower(new.email), (select lower(email) from public.assessments where id = new.retake_of));
  return null;
end;
$$;

create trigger drop_retake after insert on public.assessments
for each row execute function private.drop_overtaken_retake();

-- An erasure lists an address's mail before it deletes, and would miss one that was queued in between.
create function private.drop_erased_retake() returns trigger
language plpgsql set search_path = '' as $$
begin
  delete from public.outbox where kind = 'retake' and status <> 'sent' and lower(recipient) = lower(old.email);
  return null;
end;
$$;

create trigger drop_erased_retake after delete on public.assessments
for each row when (old.retake_mail = 'queued') execute function private.drop_erased_retake();

revoke execute on function
  private.is_owed_retake, private.drop_unsubscribed_retake, private.drop_overtaken_retake, private.drop_erased_retake
from public;
revoke execute on function public.queue_retakes from public, anon, authenticated;
grant execute on function public.queue_retakes to service_role;
