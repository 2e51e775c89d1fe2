-- The forms store their origin, and say whether they stored anything, since a repeat is not counted again.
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
    consent_version, marketing_opt_in, user_agent, source, mail_id, email_status, time_zone, mail_held_until,
    origin, retake_of
  ) values (
    submission, lead ->> 'report_token', lead ->> 'restaurant_name', lead ->> 'contact_name',
    lead ->> 'email', lead ->> 'location',
    lead -> 'answers', lead -> 'scores', lead -> 'insights', lead -> 'revenue',
    lead ->> 'consent_version', (lead ->> 'marketing_opt_in')::boolean,
    lead ->> 'user_agent', lead ->> 'source', mail.id, mail.status, lead ->> 'time_zone',
    case when mail.held_for is not null then private.next_full_hour(mail.next_attempt_at) end,
    nullif(lead -> 'origin', 'null'), (select id from public.assessments where report_token = lead ->> 'retake_token')
  )
  returning * into stored;

  return jsonb_build_object('stored', to_jsonb(stored), 'is_new', true);
end;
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

  -- The address's mail is locked before its lead, as by an assessment, or the two could deadlock.
  perform pg_advisory_xact_lock(hashtextextended(recipient_key, 0));
  insert into public.early_adopters (fullname, email, city, state, zip, role, restaurant, origin)
  values (
    form ->> 'fullname', address, form ->> 'city', form ->> 'state',
    form ->> 'zip', form ->> 'role', form ->> 'restaurant', nullif(form -> 'origin', 'null')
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
  return outcome || jsonb_build_object('mail_id', mail.id, 'mail_held_until', held_until, 'is_first', is_first);
end;
$$;
