-- A nudge is that day's one message: it takes the place of a later reminder, and does not follow an earlier one.

-- Why a nudge would not reach this person now, or else how it would. src/domain/reminders/nudge.ts lists these.
-- It reads `members.stopped_mail`, which a later migration adds, so it cannot be plain SQL.
create function private.nudge_outlook(place public.restaurants, member uuid, moment timestamptz) returns text
language plpgsql stable set search_path = '' as $$
declare
  today date := private.restaurant_day(moment, place.time_zone);
  them public.reminders;
begin
  select * into them from public.reminders where member_id = member;
  return case
    -- The days of `statusOf` in src/domain/training/pace.ts.
    when private.has_studied(member, today - 3) then 'studying'
    when private.was_reminded_today(them, place.id, moment) then case them.sent_topic when 'nudge' then 'nudged' else 'reminded' end
    when not place.sends_reminders then 'off'
    when them.days = '{}' then 'declined'
    when not private.has_course(place.id, today) then 'no_lessons'
    when private.is_quiet(place, moment) then 'quiet'
    when not private.in_reminder_hours(place, moment) then 'outside_hours'
    when exists (select from public.push_subscriptions where member_id = member) then 'push'
    when exists (select from public.members where id = member and 'nudge' = any (stopped_mail)) then 'unreachable'
    else 'mail'
  end;
end;
$$;

-- Answers 'push' or 'mail' when it is queued, and otherwise why it was not.
create function public.nudge(restaurant uuid, member uuid) returns text
language plpgsql security definer set search_path = '' as $$
declare
  me public.members := caller.member();
  place public.restaurants;
  outlook text;
begin
  perform private.require(
    restaurant in (select caller.managed_restaurants()) and restaurant = any (private.workplaces(member))
  );
  select * into place from public.restaurants where id = restaurant;
  insert into public.reminders (member_id, company_id) values (member, me.company_id) on conflict do nothing;
  perform from public.reminders where member_id = member for update;

  outlook := private.nudge_outlook(place, member, now());
  if outlook in ('push', 'mail') then
    update public.reminders set sent_at = now(), sent_topic = 'nudge', sent_after_answer = private.last_number(member)
    where member_id = member;
    perform private.notify(array[
      (member, restaurant, 'nudge', jsonb_build_object('from', me.first_name), private.reminder_expiry(place, now()))::private.notice
    ]);
    perform private.log('member.nudged', jsonb_build_object('member', member), restaurant);
  end if;
  return outlook;
end;
$$;

create function public.team_reminders(restaurant uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  place public.restaurants;
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  select * into place from public.restaurants where id = restaurant;
  return jsonb_build_object(
    'hours', private.reminder_hours(place),
    'people', array(
      select jsonb_build_object(
        'id', staff.id, 'first_name', first_name, 'last_name', last_name,
        'days', days, 'time', left(time_of_day::text, 5),
        'is_elsewhere', (private.reminding_restaurant(staff.id, restaurant_id) <> restaurant) is true,
        'has_push', exists (select from public.push_subscriptions where member_id = staff.id),
        'stopped_mail', 'reminder' = any (stopped_mail),
        'stopped_allergen_mail', 'allergens' = any (stopped_mail),
        'nudge', private.nudge_outlook(place, staff.id, now())
      )
      from private.staff_at(restaurant) staff left join public.reminders on reminders.member_id = staff.id
      order by lower(first_name), lower(last_name), staff.id
    )
  );
end;
$$;

revoke execute on function private.nudge_outlook from public;
revoke execute on function public.nudge, public.team_reminders from public, anon;
grant execute on function public.nudge, public.team_reminders to authenticated;
