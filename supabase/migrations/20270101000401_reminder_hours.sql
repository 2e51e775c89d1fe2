-- When a restaurant's staff may be reminded: in its set hours, if it has any, and never in its quiet
-- hours. Both are on its own clock, and may run over midnight. src/domain/reminders/hours.ts is the same rule.

create function private.is_quarter_hour(clock time) returns boolean
language sql immutable as $$
  select extract(epoch from clock) % 900 = 0 and clock < '24:00';
$$;

alter table public.restaurants
  add column sends_reminders boolean not null default true,
  add column reminders_from time,
  add column reminders_until time,
  add column quiet_from time not null default '22:00',
  add column quiet_until time not null default '08:00',
  add check ((reminders_from is null) = (reminders_until is null));

-- These have no search path of their own, so that they are inlined and cost nothing.

create function private.is_between(clock time, opens time, closes time) returns boolean
language sql immutable as $$
  select case when opens <= closes then clock >= opens and clock < closes else clock >= opens or clock < closes end;
$$;

create function private.is_quiet(place public.restaurants, moment timestamptz) returns boolean
language sql immutable as $$
  select private.is_between((moment at time zone place.time_zone)::time, place.quiet_from, place.quiet_until);
$$;

create function private.in_reminder_hours(place public.restaurants, moment timestamptz) returns boolean
language sql immutable as $$
  select not private.is_quiet(place, moment) and (
    place.reminders_from is null
    or private.is_between((moment at time zone place.time_zone)::time, place.reminders_from, place.reminders_until)
  );
$$;

revoke execute on function private.is_quarter_hour, private.is_between, private.is_quiet, private.in_reminder_hours
from public;
