-- What a sign-up or a contact message was answered with, so that a repeat gets the same answer.
create table public.form_receipts (
  submission_id uuid primary key,
  receipt uuid not null default gen_random_uuid(),
  created_at timestamptz not null default now()
);

alter table public.form_receipts enable row level security;
grant select on public.form_receipts to service_role;

-- Answers { retry_after }, or { receipt } with is_new unless the submission was seen before.
create function private.admit_form(submission uuid, caps jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  issued uuid;
  retry_after integer;
begin
  perform pg_advisory_xact_lock(hashtextextended(submission::text, 0));
  select receipt into issued from public.form_receipts where submission_id = submission;
  if found then
    return jsonb_build_object('receipt', issued);
  end if;

  retry_after := public.take_allowance(caps ->> 'ip_key', (caps ->> 'per_hour')::integer, 60 * 60);
  if retry_after > 0 then
    return jsonb_build_object('retry_after', retry_after);
  end if;

  insert into public.form_receipts (submission_id) values (coalesce(submission, gen_random_uuid()))
  returning receipt into issued;
  return jsonb_build_object('receipt', issued, 'is_new', true);
end;
$$;

revoke execute on function private.admit_form from public;

create table public.early_adopters (
  id uuid primary key default gen_random_uuid(),
  fullname text not null,
  email text not null,
  city text not null,
  state text not null,
  zip text not null,
  role text not null,
  restaurant text not null,
  created_at timestamptz not null default now()
);

create unique index early_adopters_one_per_address on public.early_adopters (lower(email));

alter table public.early_adopters enable row level security;
grant select on public.early_adopters to service_role;

-- A second sign-up for an address changes nothing, since anyone could have typed it.
create function public.sign_up_early_adopter(form jsonb, caps jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  outcome jsonb := private.admit_form((form ->> 'submissionId')::uuid, caps);
  mail public.outbox;
begin
  if outcome ? 'is_new' then
    insert into public.early_adopters (fullname, email, city, state, zip, role, restaurant)
    values (
      form ->> 'fullname', form ->> 'email', form ->> 'city', form ->> 'state',
      form ->> 'zip', form ->> 'role', form ->> 'restaurant'
    )
    on conflict (lower(email)) do nothing;

    if found then
      mail := private.queue_capped_mail('welcome', form ->> 'email', caps ->> 'recipient_key', '{}');
    end if;
  end if;
  return outcome || jsonb_build_object('mail_id', mail.id);
end;
$$;

revoke execute on function public.sign_up_early_adopter from public, anon, authenticated;
grant execute on function public.sign_up_early_adopter to service_role;

-- The message lives only in the outbox. The team's address has no daily cap, which would lose mail.
create function public.queue_contact_message(form jsonb, caps jsonb, team_address text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  outcome jsonb := private.admit_form((form ->> 'submissionId')::uuid, caps);
  mail_id uuid;
begin
  if outcome ? 'is_new' then
    insert into public.outbox (kind, recipient, payload)
    values ('contact', team_address, form - 'submissionId')
    returning id into mail_id;
  end if;
  return outcome || jsonb_build_object('mail_id', mail_id);
end;
$$;

revoke execute on function public.queue_contact_message from public, anon, authenticated;
grant execute on function public.queue_contact_message to service_role;
