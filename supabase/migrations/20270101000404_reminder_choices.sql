create function private.require_quarter_hours(variadic clocks time[]) returns void
language plpgsql set search_path = '' as $$
begin
  if exists (select from unnest(clocks) clock where private.is_quarter_hour(clock) is not true) then
    perform private.refuse('unknown_time', 'Choose a time from the list.');
  end if;
end;
$$;

create function private.reminder_hours(place public.restaurants) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', place.id, 'sends_reminders', place.sends_reminders,
    'reminders_from', left(place.reminders_from::text, 5), 'reminders_until', left(place.reminders_until::text, 5),
    'quiet_from', left(place.quiet_from::text, 5), 'quiet_until', left(place.quiet_until::text, 5)
  );
$$;

-- Takes the columns that changed, and leaves the others as they stand.
create function public.change_reminder_hours(restaurant uuid, changes jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  place public.restaurants := private.restaurant_with(restaurant, changes);
begin
  perform private.require_quarter_hours(place.quiet_from, place.quiet_until);
  if coalesce(place.reminders_from, place.reminders_until) is not null then
    perform private.require_quarter_hours(place.reminders_from, place.reminders_until);
  end if;
  place.sends_reminders := place.sends_reminders is true;
  -- A clock that never changes, so that the answer is the same on any day.
  place.time_zone := 'UTC';
  if private.reminder_on(place, current_date, '12:00') is null then
    perform private.refuse('no_reminder_hours', 'These hours leave no time for a reminder. Change the set hours or the quiet hours.');
  end if;

  update public.restaurants stood set
    sends_reminders = place.sends_reminders, reminders_from = place.reminders_from,
    reminders_until = place.reminders_until, quiet_from = place.quiet_from, quiet_until = place.quiet_until
  where id = restaurant and private.reminder_hours(stood) <> private.reminder_hours(place) || jsonb_build_object('id', id);
  if found then
    perform private.log('reminders.changed', private.reminder_hours(place) - 'id', restaurant);
  end if;
end;
$$;

create function public.my_reminders() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  me uuid := (caller.member()).id;
  mine public.reminders;
begin
  perform private.require(me is not null);
  select * into mine from public.reminders where member_id = me;
  return jsonb_build_object(
    'days', mine.days, 'time', left(mine.time_of_day::text, 5), 'was_invited', mine.was_invited is true,
    'restaurant_id', case when mine.restaurant_id is not null then private.reminding_restaurant(me, mine.restaurant_id) end,
    'hours', array(select private.reminder_hours(r) from public.restaurants r where id in (select caller.restaurants()))
  );
end;
$$;

-- No days means no reminders, and no nudges either.
create function public.choose_reminders(restaurant uuid, days integer[], time_of_day time) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.members := caller.member();
  chosen smallint[];
begin
  perform private.require(restaurant in (select caller.restaurants()));
  if (days <@ '{1,2,3,4,5,6,7}') is not true then
    perform private.refuse('unknown_day', 'Choose days from the list.');
  end if;
  perform private.require_quarter_hours(time_of_day);
  chosen := array(select distinct day from unnest(days) day order by day);

  insert into public.reminders (member_id, company_id, restaurant_id, days, time_of_day, was_invited, next_at)
  select me.id, me.company_id, r.id, chosen, time_of_day, true, private.next_reminder(r, chosen, time_of_day, now())
  from public.restaurants r where id = restaurant
  on conflict (member_id) do update set
    restaurant_id = excluded.restaurant_id, days = excluded.days, time_of_day = excluded.time_of_day,
    was_invited = true, next_at = excluded.next_at, due_at = null;
end;
$$;

create function public.dismiss_reminder_invitation() returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.members := caller.member();
begin
  perform private.require(me.id is not null);
  insert into public.reminders (member_id, company_id, was_invited) values (me.id, me.company_id, true)
  on conflict (member_id) do update set was_invited = true;
end;
$$;

revoke execute on function private.require_quarter_hours, private.reminder_hours from public;
revoke execute on function
  public.change_reminder_hours, public.my_reminders, public.choose_reminders, public.dismiss_reminder_invitation
from public, anon;
grant execute on function
  public.change_reminder_hours, public.my_reminders, public.choose_reminders, public.dismiss_reminder_invitation
to authenticated;
