-- One row for each person, however many restaurants they work at, so that one lock keeps them to one a day.
create table public.reminders (
  member_id uuid primary key,
  company_id uuid not null,
  -- Whose lesson, clock and hours the reminder follows.
  restaurant_id uuid references public.restaurants on delete set null,
  -- Monday is 1. Null until the person chooses, and empty when they want none.
  days smallint[],
  time_of_day time,
  was_invited boolean not null default false,
  next_at timestamptz,
  -- Set from when one comes due until it is known whether their lesson is done.
  due_at timestamptz,
  -- The last reminder or nudge, and the last answer that the server had by then.
  sent_at timestamptz,
  sent_topic text check (sent_topic in ('reminder', 'nudge')),
  sent_after_answer bigint,
  foreign key (company_id, member_id) references public.members (company_id, id) on delete cascade
);

create index on public.reminders (company_id, member_id);
create index on public.reminders (restaurant_id);
create index reminders_by_time on public.reminders (next_at) where next_at is not null;
create index reminders_to_judge on public.reminders (due_at) where due_at is not null;

alter table public.reminders enable row level security;

-- Asked as a reminder or a nudge is about to go. Someone who has studied since it was queued needs no telling.
create function private.reminder_is_wanted(member uuid, restaurant uuid, topic text) returns boolean
language sql stable set search_path = '' as $$
  select topic not in ('reminder', 'nudge') or not exists (
    select from public.reminders
    where member_id = member and (days = '{}' or sent_after_answer < private.last_number(member))
  ) and exists (select from public.restaurants where id = restaurant and sends_reminders);
$$;

revoke execute on function private.reminder_is_wanted from public;
