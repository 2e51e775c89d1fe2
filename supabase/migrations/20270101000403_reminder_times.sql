-- Each reminder's next moment is stored, so that a sweep reads only those that are due.

-- The restaurant that they chose, for as long as they work there, and then their first.
create function private.reminding_restaurant(member uuid, chosen uuid) returns uuid
language sql stable set search_path = '' as $$
  select r.id from public.members m join public.restaurants r on r.company_id = m.company_id
  where m.id = member and m.status = 'active' and (
    m.role = 'director'
    or exists (select from public.assignments where member_id = member and restaurant_id = r.id and is_active)
  )
  order by (r.id = chosen) is true desc, r.created_at, r.id limit 1;
$$;

-- Of the quarter hours that this day really has and that the restaurant allows, the nearest to `clock`.
-- That also places a time which the clocks skip.
create function private.reminder_on(place public.restaurants, day date, clock time) returns timestamptz
language plpgsql stable set search_path = '' as $$
declare
  zone text := place.time_zone;
  wanted timestamp := day + (clock < '04:00')::integer + clock;
  exact timestamptz := wanted at time zone zone;
begin
  if exact at time zone zone = wanted and private.in_reminder_hours(place, exact) then
    return exact;
  end if;
  return (
    select moment
    from generate_series(
      (day + time '04:00') at time zone zone, (day + 1 + time '03:45') at time zone zone, interval '15 minutes'
    ) moment
    where private.in_reminder_hours(place, moment)
    order by abs(extract(epoch from moment at time zone zone - wanted)), moment limit 1
  );
end;
$$;

create function private.next_reminder(place public.restaurants, days smallint[], clock time, after timestamptz)
returns timestamptz
language plpgsql stable set search_path = '' as $$
declare
  today date := private.restaurant_day(after, place.time_zone);
  moment timestamptz;
begin
  -- A second week, for a night on which the clocks skip all the hours that are allowed.
  for ahead in 0..14 loop
    continue when (extract(isodow from today + ahead) = any (days)) is not true;
    moment := private.reminder_on(place, today + ahead, clock);
    if moment > after then
      return moment;
    end if;
  end loop;
  return null;
end;
$$;

-- How late a reminder may be. It has no search path of its own, so that it is inlined.
create function private.reminder_grace() returns interval
language sql immutable as $$
  select interval '1 hour';
$$;

-- When a message that was due then must no longer go: it is too late, the hours have closed, or the day has turned.
create function private.reminder_expiry(place public.restaurants, due timestamptz) returns timestamptz
language plpgsql stable set search_path = '' as $$
declare
  latest timestamptz := due + private.reminder_grace();
  moment timestamptz := date_bin('15 minutes', due, 'epoch');
begin
  while moment < latest and private.in_reminder_hours(place, moment)
    and private.restaurant_day(moment, place.time_zone) = private.restaurant_day(due, place.time_zone)
  loop
    moment := moment + interval '15 minutes';
  end loop;
  return least(moment, latest);
end;
$$;

create function private.move_reminders() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.reminders set next_at = private.next_reminder(new, days, time_of_day, now())
  where restaurant_id = new.id and next_at > now();
  update public.outbox set expires_at = least(expires_at, private.reminder_expiry(new, now()))
  where restaurant_id = new.id and payload ->> 'topic' in ('reminder', 'nudge');
  return null;
end;
$$;

create trigger move_reminders after update on public.restaurants for each row
when (
  (old.time_zone, old.reminders_from, old.reminders_until, old.quiet_from, old.quiet_until)
  is distinct from (new.time_zone, new.reminders_from, new.reminders_until, new.quiet_from, new.quiet_until)
)
execute function private.move_reminders();

revoke execute on function
  private.reminding_restaurant, private.reminder_on, private.next_reminder, private.reminder_grace,
  private.reminder_expiry, private.move_reminders
from public;
