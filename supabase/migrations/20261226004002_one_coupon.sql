-- The addresses whose coupon the mail server took. A hash and nothing else, so that it can outlast
-- an erasure, but for the id of a mail that was erased before its sender knew how it went.
create table public.coupons_sent (address_hash text primary key, mail_in_flight uuid unique);

alter table public.coupons_sent enable row level security;
grant select on public.coupons_sent to service_role;

create index outbox_coupons on public.outbox (lower(recipient)) where kind in ('coupon', 'welcome');

-- Anyone can type an unsubscribed address into the form, so it gets the coupon only once its owner
-- has followed a link with this token. It stays unsubscribed from everything else.
alter table public.early_adopters
  add column confirm_token uuid unique,
  add column coupon_confirmed_at timestamptz;

create function private.had_coupon(address text) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.coupons_sent where address_hash = private.keyed_hash(address));
$$;

create function private.record_coupon() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.coupons_sent
  values (private.keyed_hash(old.recipient), case when tg_op = 'DELETE' then old.id end) on conflict do nothing;
  if tg_op = 'UPDATE' then
    -- A welcome that is held or being retried must no longer promise it.
    update public.outbox set payload = '{"hadCoupon": true}'
    where kind = 'welcome' and lower(recipient) = lower(old.recipient) and status <> 'sent';
  end if;
  return null;
end;
$$;

create trigger record_coupon after update of status on public.outbox
for each row when (new.kind = 'coupon' and new.status = 'sent')
execute function private.record_coupon();

-- An erasure or an unsubscribe cannot call back a mail that a sender holds.
create trigger record_coupon_in_flight after delete on public.outbox
for each row when (old.kind = 'coupon' and old.leased_until > now())
execute function private.record_coupon();

-- Without a retry delay the mail is given up.
create or replace function public.mark_mail_failed(mail_id uuid, reason text, retry_seconds integer default null)
returns void
language sql security definer set search_path = '' as $$
  update public.outbox
  set status = case when retry_seconds is null then 'error' else 'pending' end,
      next_attempt_at = now() + make_interval(secs => coalesce(retry_seconds, 0)),
      leased_until = null,
      last_error = reason
  where id = mail_id and status = 'pending';
  delete from public.coupons_sent where mail_in_flight = mail_id;
$$;

-- Where each early adopter's coupon stands. A send reaches those that are waiting or failed.
create function private.coupon_states() returns table (id uuid, state text)
language sql stable set search_path = '' as $$
  select adopter.id, case
    when private.had_coupon(email) then 'sent'
    when coupon_confirmed_at is null and private.is_unsubscribed(email) then 'unsubscribed'
    when mail.is_moving then 'sending'
    when not mail.is_moving then 'failed'
    else 'waiting'
  end
  from public.early_adopters adopter, lateral (
    select bool_or((status = 'pending' and last_error is null) or coalesce(leased_until > now(), false))
    from public.outbox where kind = 'coupon' and lower(recipient) = lower(adopter.email)
  ) mail (is_moving);
$$;

-- Sends take turns with each other and with unsubscribes, so none acts on a list that is out of date.
create function private.lock_coupons() returns void
language sql set search_path = '' as $$
  select pg_advisory_xact_lock(hashtextextended('coupons', 0));
$$;

-- A failed mail gives way to the new one, or its own retry or a resend would make two.
create or replace function public.queue_coupons(coupon jsonb) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  queued integer;
begin
  perform private.lock_coupons();
  delete from public.outbox
  where kind = 'coupon' and status <> 'sent' and last_error is not null
    and (leased_until is null or leased_until <= now());

  with marked as (
    update public.early_adopters set coupon_queued_at = now()
    where id in (select id from private.coupon_states() where state = 'waiting')
    returning email
  )
  insert into public.outbox (kind, recipient, payload)
  select 'coupon', email, coupon || jsonb_build_object('unsubscribeToken', public.unsubscribe_token(email))
  from marked;
  get diagnostics queued = row_count;
  return queued;
end;
$$;

-- Each early adopter is counted once.
create function public.admin_coupon_progress()
returns table (waiting integer, failed integer, sending integer, sent integer, unsubscribed integer)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return query
    select
      count(*) filter (where state = 'waiting')::integer,
      count(*) filter (where state = 'failed')::integer,
      count(*) filter (where state = 'sending')::integer,
      count(*) filter (where state = 'sent')::integer,
      count(*) filter (where state = 'unsubscribed')::integer
    from private.coupon_states();
end;
$$;

create or replace function public.admin_coupon_audience()
returns table (waiting integer, queued integer, unsubscribed integer)
language sql stable security definer set search_path = '' as $$
  select
    waiting + failed, sending + sent,
    (select count(*)::integer from public.early_adopters where private.is_unsubscribed(email))
  from public.admin_coupon_progress();
$$;

-- Says whether the token is ours. The coupon, and any unsent mail that promises it, is dropped.
-- A report is not marketing, and still goes.
create or replace function public.unsubscribe(token text) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  hashed text := left(token, 32);
begin
  if token is distinct from hashed || private.keyed_hash(hashed) then
    return false;
  end if;

  perform private.lock_coupons();
  insert into public.unsubscribes (address_hash) values (hashed) on conflict do nothing;
  update public.early_adopters set confirm_token = null, coupon_confirmed_at = null
  where confirm_token is not null and private.keyed_hash(email) = hashed;
  delete from public.outbox
  where status <> 'sent' and kind in ('coupon', 'welcome', 'confirm-coupon')
    and private.keyed_hash(recipient) = hashed;
  return true;
end;
$$;

-- Says whether the token is ours.
create function public.confirm_coupon(token uuid) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  update public.early_adopters set coupon_confirmed_at = coalesce(coupon_confirmed_at, now())
  where confirm_token = token;
  return found;
end;
$$;

-- The token for the link, when the address is owed a coupon that its unsubscribe holds back.
create function private.ask_to_confirm(address text) returns uuid
language sql set search_path = '' as $$
  update public.early_adopters set confirm_token = coalesce(confirm_token, gen_random_uuid())
  where lower(email) = lower(address) and coupon_confirmed_at is null
    and private.is_unsubscribed(email) and not private.had_coupon(email)
  returning confirm_token;
$$;

-- A second sign-up for an address changes none of its details, since anyone could have typed it.
-- Every sign-up counts against the address's mail, or the limit would betray which ones sent any.
create or replace function public.sign_up_early_adopter(form jsonb, caps jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  outcome jsonb := private.admit_form((form ->> 'submissionId')::uuid, caps);
  address text := form ->> 'email';
  recipient_key text := caps ->> 'recipient_key';
  is_first boolean;
  token uuid;
  mail public.outbox;
  held_until timestamptz;
begin
  if not outcome ? 'is_new' then
    select mail_held_until into held_until from public.form_receipts
    where submission_id = (form ->> 'submissionId')::uuid;
    return outcome || jsonb_build_object('mail_id', null, 'mail_held_until', held_until);
  end if;

  insert into public.early_adopters (fullname, email, city, state, zip, role, restaurant)
  values (
    form ->> 'fullname', address, form ->> 'city', form ->> 'state',
    form ->> 'zip', form ->> 'role', form ->> 'restaurant'
  )
  on conflict (lower(email)) do nothing;
  is_first := found;
  token := private.ask_to_confirm(address);

  if token is not null then
    mail := private.queue_capped_mail('confirm-coupon', address, recipient_key, jsonb_build_object('token', token));
  elsif is_first then
    mail := private.queue_capped_mail(
      'welcome', address, recipient_key, jsonb_build_object('hadCoupon', private.had_coupon(address))
    );
  end if;

  held_until := private.next_full_hour(case
    when mail.id is null then private.take_mail_allowance(recipient_key)
    when mail.held_for is not null then mail.next_attempt_at
  end);
  update public.form_receipts set mail_held_until = held_until
  where submission_id = (form ->> 'submissionId')::uuid;
  return outcome || jsonb_build_object('mail_id', mail.id, 'mail_held_until', held_until);
end;
$$;

create or replace function public.admin_export_person(address text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  wanted text := lower(btrim(address));
begin
  perform private.require_admin();
  return jsonb_build_object(
    'email', wanted,
    'assessments', array(select to_jsonb(a) from public.assessments a where lower(email) = wanted order by created_at),
    'signUps', array(select to_jsonb(e) from public.early_adopters e where lower(email) = wanted),
    'mail', array(select to_jsonb(m) from private.mail_about(wanted) m order by created_at),
    'accounts', array(
      select jsonb_build_object(
        'id', id, 'email', email, 'created_at', created_at, 'last_sign_in_at', last_sign_in_at,
        'admin', id in (select user_id from public.admins), 'only_director', private.is_only_director(id)
      )
      from auth.users where lower(email) = wanted
    ),
    'unsubscribed', private.is_unsubscribed(wanted),
    'hadCoupon', private.had_coupon(wanted)
  );
end;
$$;

revoke execute on function
  private.had_coupon, private.record_coupon, private.coupon_states, private.lock_coupons, private.ask_to_confirm
from public;
revoke execute on function public.confirm_coupon from public, anon, authenticated;
grant execute on function public.confirm_coupon to service_role;
revoke execute on function public.admin_coupon_progress from public, anon;
grant execute on function public.admin_coupon_progress to authenticated;

-- Coupons from before this table. One whose mail record is gone counts as sent, unless it is too
-- young for retention to have removed the record: then an unsubscribe dropped it unsent.
insert into public.coupons_sent (address_hash)
select private.keyed_hash(recipient) from public.outbox where kind = 'coupon' and status = 'sent'
union
select private.keyed_hash(email) from public.early_adopters
where coupon_queued_at is not null
  and not exists (select from public.outbox where kind = 'coupon' and lower(recipient) = lower(email))
  and not (private.is_unsubscribed(email) and coupon_queued_at > now() - interval '180 days');

-- Those who signed up after they had unsubscribed were promised a coupon, so they are asked once.
insert into public.outbox (kind, recipient, payload)
select 'confirm-coupon', email, jsonb_build_object('token', private.ask_to_confirm(email))
from public.early_adopters adopter
join public.unsubscribes on address_hash = private.keyed_hash(email)
where adopter.created_at > unsubscribes.created_at and not private.had_coupon(email);
