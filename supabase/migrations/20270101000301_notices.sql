-- A phone that takes a person's notices. It lasts as long as the sign-in that made it.
create table public.push_subscriptions (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null,
  member_id uuid not null,
  session_id uuid not null unique references auth.sessions on delete cascade,
  -- The host of its push service.
  service text not null,
  created_at timestamptz not null default now(),
  foreign key (company_id, member_id) references public.members (company_id, id) on delete cascade
);

create unique index push_subscriptions_by_company on public.push_subscriptions (company_id, member_id, id);
create index push_subscriptions_by_member on public.push_subscriptions (member_id);

-- What it takes to write to that phone. It names no company, which keeps it out of every export.
create table public.push_addresses (
  subscription_id uuid primary key references public.push_subscriptions on delete cascade,
  endpoint text not null unique,
  p256dh text not null,
  auth text not null
);

alter table public.push_subscriptions enable row level security;
alter table public.push_addresses enable row level security;

-- Notices go by two channels. A row of 'push' is for one subscription, and its recipient is the push
-- service. The recipient of a row of 'staff-mail' is the member, whose address is read as it is sent.
alter table public.outbox
  add column member_id uuid references public.members on delete cascade,
  add column restaurant_id uuid references public.restaurants on delete cascade,
  -- Shared by the copies of one notice.
  add column notice_id uuid,
  -- No foreign key: a notice outlasts its subscription, to go by mail.
  add column subscription_id uuid,
  add column expires_at timestamptz,
  add constraint outbox_notices_expire check (notice_id is null or expires_at is not null);

create index outbox_by_member on public.outbox (member_id);
create index outbox_by_restaurant on public.outbox (restaurant_id);
create index outbox_by_notice on public.outbox (notice_id) where notice_id is not null;
create index outbox_push_due on public.outbox (recipient, next_attempt_at) where channel = 'push' and status = 'pending';

create type private.notice as (member_id uuid, restaurant_id uuid, topic text, facts jsonb, expires_at timestamptz);

-- Rows are taken oldest first, so dating these back puts them ahead of a backlog of reminders.
create function private.notice_due_at(topic text) returns timestamptz
language sql stable set search_path = '' as $$
  select now() - case when topic in ('allergens', 'nudge') then interval '1 day' else interval '0' end;
$$;

-- Queues a push for each of a person's subscriptions, or a mail if they have none.
create function private.notify(notices private.notice[]) returns void
language sql set search_path = '' as $$
  with given as materialized (select gen_random_uuid() as id, * from unnest(notices))
  insert into public.outbox (
    channel, kind, recipient, payload, next_attempt_at, member_id, restaurant_id, notice_id, subscription_id, expires_at
  )
  select
    way.channel, way.channel || '.' || n.topic, coalesce(s.service, m.id::text),
    jsonb_build_object(
      'topic', n.topic, 'language', coalesce(m.language, 'en'), 'member', m.id, 'restaurant', r.name,
      'facts', coalesce(n.facts, '{}')
    ),
    private.notice_due_at(n.topic), m.id, r.id, n.id, s.id, n.expires_at
  from given n
  join public.members m on m.id = n.member_id and m.status = 'active'
  join public.restaurants r on r.id = n.restaurant_id and r.company_id = m.company_id
  left join public.push_subscriptions s on s.member_id = m.id and n.topic <> 'weekly'
  cross join lateral (select case when s.id is null then 'staff-mail' else 'push' end) way (channel);
$$;

revoke execute on function private.notice_due_at, private.notify from public;
