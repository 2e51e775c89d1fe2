create table public.assessments (
  id uuid primary key default gen_random_uuid(),
  submission_id uuid unique,
  -- The secret in the report's lasting link.
  report_token text not null unique,
  restaurant_name text not null,
  contact_name text not null,
  email text not null,
  location text not null default '',
  answers jsonb not null,
  scores jsonb not null,
  insights jsonb not null,
  revenue jsonb not null,
  consented_at timestamptz not null default now(),
  consent_version text not null,
  marketing_opt_in boolean not null default false,
  user_agent text not null default '',
  source text not null,
  mail_id uuid unique references public.outbox (id) on delete set null,
  email_status text not null default 'pending' check (email_status in ('pending', 'sent', 'error')),
  created_at timestamptz not null default now()
);

alter table public.assessments enable row level security;
grant select on public.assessments to service_role;

create function private.copy_email_status() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.assessments set email_status = new.status where mail_id = new.id;
  return null;
end;
$$;

revoke execute on function private.copy_email_status from public;

create trigger copy_email_status after update of status on public.outbox
for each row when (old.status is distinct from new.status)
execute function private.copy_email_status();

-- Stores a lead and queues its mail, or does neither. Answers { stored } or { retry_after }.
create function public.submit_assessment(lead jsonb, caps jsonb) returns jsonb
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
    consent_version, marketing_opt_in, user_agent, source, mail_id, email_status
  ) values (
    submission, lead ->> 'report_token', lead ->> 'restaurant_name', lead ->> 'contact_name',
    lead ->> 'email', lead ->> 'location',
    lead -> 'answers', lead -> 'scores', lead -> 'insights', lead -> 'revenue',
    lead ->> 'consent_version', (lead ->> 'marketing_opt_in')::boolean,
    lead ->> 'user_agent', lead ->> 'source', mail.id, mail.status
  )
  returning * into stored;

  return jsonb_build_object('stored', to_jsonb(stored));
end;
$$;

revoke execute on function public.submit_assessment from public, anon, authenticated;
grant execute on function public.submit_assessment to service_role;
