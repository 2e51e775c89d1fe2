create table public.webhook_endpoints (
  id uuid primary key,
  name text not null,
  -- Slack's addresses are secrets too.
  url text not null,
  format text not null check (format in ('json', 'slack')),
  events text[] not null,
  secret text not null,
  -- It signs beside the new one for a while, so that a receiver can be changed without a gap.
  former_secret text,
  former_secret_until timestamptz,
  -- 'gone' is a pause that the receiver asked for, with a 410. Events wait during either.
  state text not null default 'active' check (state in ('active', 'paused', 'gone')),
  -- Set when the receiver asks to be left alone for a while.
  rests_until timestamptz,
  failing_since timestamptz,
  created_at timestamptz not null default now()
);

-- One event for one endpoint. The outbox row of the same id does the retrying, and takes this one with
-- it when it expires. The event is kept here because the outbox erases a payload on delivery, and a
-- delivered one can be resent. The three references erase it with whatever it tells of.
create table public.webhook_deliveries (
  id uuid primary key references public.outbox on delete cascade,
  endpoint uuid not null references public.webhook_endpoints on delete cascade,
  type text not null,
  data jsonb not null,
  assessment uuid references public.assessments on delete cascade,
  sign_up uuid references public.early_adopters on delete cascade,
  company uuid references public.foundings on delete cascade,
  email text,
  -- The outbox's own count starts again at a resend.
  attempts integer not null default 0,
  tried_at timestamptz,
  status_code integer,
  created_at timestamptz not null default now()
);

create index webhook_deliveries_by_age on public.webhook_deliveries (created_at desc, id);
create index webhook_deliveries_by_endpoint on public.webhook_deliveries (endpoint, created_at desc, id);
create index webhook_deliveries_by_address on public.webhook_deliveries (email);
create index webhook_deliveries_by_assessment on public.webhook_deliveries (assessment);
create index webhook_deliveries_by_sign_up on public.webhook_deliveries (sign_up);
create index webhook_deliveries_by_company on public.webhook_deliveries (company);

-- The recipient is the endpoint's id, so one endpoint's backlog is never in another's way.
create index outbox_webhooks_due on public.outbox (recipient, next_attempt_at)
where channel = 'webhook' and status = 'pending';

alter table public.webhook_endpoints enable row level security;
alter table public.webhook_deliveries enable row level security;
grant select on public.webhook_endpoints, public.webhook_deliveries to service_role;

create function private.unqueue_webhook() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.outbox where id = old.id;
  return null;
end;
$$;

create trigger unqueue after delete on public.webhook_deliveries
for each row execute function private.unqueue_webhook();

create function private.queue_webhook(
  endpoint uuid, type text, data jsonb,
  assessment uuid default null, sign_up uuid default null, company uuid default null
) returns uuid
language plpgsql set search_path = '' as $$
declare
  queued uuid;
begin
  insert into public.outbox (channel, kind, recipient) values ('webhook', 'webhook.' || type, endpoint::text)
  returning id into queued;
  insert into public.webhook_deliveries (id, endpoint, type, data, email, assessment, sign_up, company)
  values (queued, endpoint, type, data, lower(data #>> '{contact,email}'), assessment, sign_up, company);
  return queued;
end;
$$;

-- The lock passes over an endpoint that is being deleted, whose foreign key would fail a visitor's form.
create function private.endpoints_wanting(type text) returns setof uuid
language sql set search_path = '' as $$
  select id from public.webhook_endpoints where type = any (events) for key share;
$$;

-- These three write what src/domain/webhooks/events.ts reads. Triggers fire in the order of their
-- names, so `note_lead` has made the lead by now.

create function private.queue_assessment_webhooks() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.queue_webhook(
    endpoint, 'assessment.completed',
    jsonb_build_object(
      'id', new.id,
      'leadId', (select id from public.leads where email = lower(new.email)),
      'contact', jsonb_build_object('name', new.contact_name, 'email', new.email),
      'restaurant', jsonb_build_object('name', new.restaurant_name, 'location', new.location),
      'marketingOptIn', new.marketing_opt_in and not private.is_unsubscribed(new.email),
      'scores', new.scores,
      'retakeOf', new.retake_of,
      'origin', new.origin,
      'reportToken', new.report_token
    ),
    assessment => new.id
  )
  from private.endpoints_wanting('assessment.completed') endpoint;
  return null;
end;
$$;

create function private.queue_sign_up_webhooks() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.queue_webhook(
    endpoint, 'signup.created',
    jsonb_build_object(
      'id', new.id,
      'leadId', (select id from public.leads where email = lower(new.email)),
      'contact', jsonb_build_object('name', new.fullname, 'email', new.email, 'role', new.role),
      'restaurant', jsonb_build_object('name', new.restaurant, 'city', new.city, 'state', new.state, 'zip', new.zip),
      'unsubscribed', private.is_unsubscribed(new.email),
      'origin', new.origin
    ),
    sign_up => new.id
  )
  from private.endpoints_wanting('signup.created') endpoint;
  return null;
end;
$$;

create function private.queue_company_webhooks() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.queue_webhook(
    endpoint, 'company.created',
    jsonb_build_object(
      'id', new.company,
      'leadId', (select id from public.leads where email = new.email),
      'contact', jsonb_build_object('name', f.founder_name, 'email', new.email),
      'company', jsonb_build_object('name', f.company_name),
      'origin', new.origin
    ),
    company => new.company
  )
  from private.endpoints_wanting('company.created') endpoint, private.foundings_of(new.email) f
  where f.company = new.company;
  return null;
end;
$$;

create trigger queue_webhooks after insert on public.assessments
for each row execute function private.queue_assessment_webhooks();
create trigger queue_webhooks after insert on public.early_adopters
for each row execute function private.queue_sign_up_webhooks();
create trigger queue_webhooks after insert on public.foundings
for each row execute function private.queue_company_webhooks();

-- For a person's export: what was sent about them, and to which host. The rest of an address may be a secret.
create function private.webhooks_about(address text) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(
    jsonb_build_object(
      'id', d.id, 'type', d.type, 'data', d.data, 'endpoint', e.name,
      'host', substring(e.url from '^https?://(?:[^/]*@)?([^/]+)'),
      'status', o.status, 'created_at', d.created_at, 'sent_at', o.sent_at
    ) order by d.created_at, d.id
  ), '[]')
  from public.webhook_deliveries d
  join public.webhook_endpoints e on e.id = d.endpoint
  join public.outbox o on o.id = d.id
  where d.email = address;
$$;

revoke execute on function
  private.unqueue_webhook, private.queue_webhook, private.endpoints_wanting, private.queue_assessment_webhooks,
  private.queue_sign_up_webhooks, private.queue_company_webhooks, private.webhooks_about
from public;
