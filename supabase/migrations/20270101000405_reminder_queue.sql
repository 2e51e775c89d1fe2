-- A lesson always has something for a person who has not studied that day, so long as there is a course.
-- The database can therefore decide for most people. Whether someone who has studied is done is for the
-- lesson's own rules to say, in netlify/lib/reminders.

-- Every item in a course has a fact. `courseOf` in src/domain/training/course.ts takes the same items.
create function private.has_course(restaurant uuid, day date) returns boolean
language sql stable set search_path = '' as $$
  select exists (
    select from public.restaurant_menus served
    join public.menus m on m.id = served.menu_id
    join public.items i on i.menu_id = m.id
    where served.restaurant_id = restaurant and m.specials_of is null
      and greatest(day, m.starts_on, i.starts_on) <= least(day + 10, m.ends_on, i.ends_on)
  );
$$;

-- On that day or after, since another restaurant's calendar may be a day ahead.
create function private.has_studied(member uuid, since date) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.answers where member_id = member and day >= since);
$$;

-- Today by this restaurant's clock, or by that of any other where they work.
create function private.was_reminded_today(them public.reminders, restaurant uuid, moment timestamptz) returns boolean
language sql stable set search_path = '' as $$
  select them.sent_at is not null and exists (
    select from public.restaurants
    where id = any (array(select restaurant_id from public.assignments where member_id = them.member_id and is_active) || restaurant)
      and private.restaurant_day(them.sent_at, time_zone) >= private.restaurant_day(moment, time_zone)
  );
$$;

-- Queues the reminders of those among these people, who have a lesson waiting, that may still have one.
-- The caller holds their rows.
create function private.remind(members uuid[], moment timestamptz) returns void
language plpgsql set search_path = '' as $$
declare
  notices private.notice[];
begin
  with due as materialized (select them from public.reminders them where member_id = any (members))
  select array_agg(((them).member_id, place.id, 'reminder', '{}', expiry)::private.notice) into notices
  from due join public.restaurants place on place.id = (them).restaurant_id,
  lateral private.reminder_expiry(place, (them).due_at) expiry
  where (them).due_at is not null and moment < expiry and place.sends_reminders
    and not private.was_reminded_today(them, place.id, moment);

  update public.reminders
  set due_at = null, sent_at = moment, sent_topic = 'reminder', sent_after_answer = private.last_number(member_id)
  where member_id = any (array(select member_id from unnest(notices)));
  perform private.notify(notices);
  update public.reminders set due_at = null where member_id = any (members) and due_at is not null;
end;
$$;

-- Takes a batch of what is due, and moves each on to its next day. Answers how many it took.
-- Without statistics, which the embedded database never gathers, the planner would read every row, so these
-- functions hold it to looking rows up by key.
create function public.queue_reminders(most integer, moment timestamptz default now()) returns integer
language plpgsql security definer set search_path = ''
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off as $$
declare
  taken integer;
  unstudied uuid[];
begin
  with due as materialized (
    select member_id, restaurant_id, next_at, private.reminding_restaurant(member_id, restaurant_id) as workplace
    from (
      select member_id, restaurant_id, next_at from public.reminders
      where next_at <= moment order by next_at limit most for update skip locked
    ) locked
  ),
  placed as materialized (
    select
      member_id, next_at, place, workplace, private.restaurant_day(moment, place.time_zone) as day,
      (workplace = restaurant_id and next_at > moment - private.reminder_grace()) is true as is_timely
    from due left join public.restaurants place on place.id = coalesce(workplace, restaurant_id)
  ),
  teaching as materialized (
    select id from (select distinct (place).id, day from placed where is_timely and (place).sends_reminders) places
    where private.has_course(id, day)
  ),
  moved as (
    update public.reminders them set
      restaurant_id = (place).id,
      due_at = case when is_timely and (place).id in (select id from teaching) then placed.next_at end,
      next_at = case
        when (place).id is null then moment + interval '1 day'
        when is_timely or workplace is null then private.next_reminder(place, days, time_of_day, moment)
        -- After an outage or a move, the latest one may still be in time. The next batch takes it.
        else private.next_reminder(place, days, time_of_day, moment - private.reminder_grace())
      end
    from placed where them.member_id = placed.member_id
    returning them.member_id, them.due_at, placed.day
  )
  select count(*), array_agg(member_id) filter (where due_at is not null and not private.has_studied(member_id, day))
  into taken, unstudied from moved;
  perform private.remind(unstudied, moment);
  return taken;
end;
$$;

-- The next 25 who are due and have studied today, each with their state and where they studied.
-- They come by restaurant, so that its course is worked out once.
create function public.reminders_to_judge(
  rules integer, moment timestamptz default now(), after_restaurant uuid default null, after_member uuid default null
) returns json
language sql stable security definer set search_path = ''
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off as $$
  select to_json(array(
    select json_build_object(
      'learner', private.with_state(members, rules), 'restaurant_id', restaurant_id,
      'studied_at', array(
        select distinct other.id from public.answers join public.restaurants other on other.id = answers.restaurant_id
        where answers.member_id = members.id and day >= moment::date - 2 and other.id <> page.restaurant_id
          and day = private.restaurant_day(moment, other.time_zone)
      )
    )
    from (
      select member_id, restaurant_id from (
        -- Keeps the planner from walking every reminder in the order of its restaurant.
        select member_id, restaurant_id from public.reminders where due_at > moment - private.reminder_grace() offset 0
      ) waiting
      where (restaurant_id, member_id) > (coalesce(after_restaurant, nobody), coalesce(after_member, nobody))
      order by restaurant_id, member_id limit 25
    ) page
    join public.members on members.id = page.member_id
    order by restaurant_id, member_id
  ))
  from cast('00000000-0000-0000-0000-000000000000' as uuid) nobody;
$$;

-- Each verdict is { member, number, is_done }. Someone who has answered since that number is judged again.
create function public.settle_reminders(verdicts jsonb, moment timestamptz default now()) returns void
language plpgsql security definer set search_path = ''
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off as $$
declare
  done uuid[];
  waiting uuid[];
begin
  select array_agg(member) filter (where is_done), array_agg(member) filter (where not is_done) into done, waiting
  from (
    select member, is_done
    from jsonb_to_recordset(verdicts) as verdict (member uuid, number bigint, is_done boolean)
    join public.reminders on member_id = member
    where due_at is not null and number >= private.last_number(member)
    for update of reminders skip locked
  ) locked;
  update public.reminders set due_at = null where member_id = any (done);
  perform private.remind(waiting, moment);
end;
$$;

-- What `trainingAt` needs of one restaurant, in the shape that `workspace` gives it.
create function public.course_source(restaurant uuid) returns json
language sql stable security definer set search_path = '' as $$
  select json_build_object(
    'restaurants', array[r],
    'company', c,
    'menus', array(
      select to_jsonb(m) || jsonb_build_object('restaurant_ids', array[r.id])
      from public.menus m where id = any (served) order by created_at, id
    ),
    'items', array(select i from public.items i where menu_id = any (served) order by menu_id, position),
    'components', array(select k from public.components k where company_id = c.id order by lower(name), id)
  )
  from public.restaurants r join public.companies c on c.id = r.company_id,
  lateral (
    select array_agg(id) from public.restaurant_menus join public.menus on id = menu_id
    where restaurant_id = r.id and specials_of is null
  ) its (served)
  where r.id = restaurant;
$$;

revoke execute on function private.has_course, private.has_studied, private.was_reminded_today, private.remind from public;
revoke execute on function public.queue_reminders, public.reminders_to_judge, public.settle_reminders, public.course_source
from public, anon, authenticated;
grant execute on function public.queue_reminders, public.reminders_to_judge, public.settle_reminders, public.course_source
to service_role;
