-- These two now reach their days of the log by an index. What they answer is the same.

create or replace function public.team_board(restaurant uuid) returns table (name text, points integer, is_me boolean)
language plpgsql stable security definer set search_path = '' as $$
declare
  me uuid := (caller.member()).id;
  since date := (select (now() at time zone time_zone)::date - 7 from public.restaurants where id = restaurant);
begin
  perform private.require(restaurant in (select caller.restaurants()));
  return query
    select
      first_name || ' ' || left(last_name, 1) || '.',
      sum(case outcome when 'right' then 5 when 'wrong' then 2 else 1 end)::integer,
      members.id = me
    from public.restaurants
    join public.answers on answers.restaurant_id = restaurants.id
    join public.members on members.id = answers.member_id
    join public.assignments on assignments.member_id = members.id and assignments.restaurant_id = restaurants.id
    where restaurants.id = restaurant and shows_board and status = 'active' and assignments.is_active
      and day > since and answered_at <= now()
    group by members.id order by 2 desc, 1;
end;
$$;

-- Assigned study may be paid time, so this includes people who have since left. A phone reports its
-- own time, and a sitting is credited with no more than it lasted, plus the minute that its first
-- step may have taken. All of a person's restaurants share that, as they share the one clock.
create or replace function public.study_time(restaurant uuid, starts_on date, ends_on date) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  most_ms_a_day constant integer := 8 * 60 * 60 * 1000;
  first_day date := greatest(starts_on, '1970-01-01');
  last_day date := least(ends_on, '2099-12-31');
  studied uuid[];
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  studied := array(
    select distinct member_id from public.answers where restaurant_id = restaurant and day between first_day and last_day
  );
  return to_jsonb(array(
    with steps as (
      select
        member_id, restaurant_id, day, active_ms, answered_at,
        answered_at - lag(answered_at) over (partition by member_id order by answered_at) > interval '1 minute' as follows_break
      from public.answers
      -- A sitting can cross midnight.
      where day between first_day - 1 and last_day + 1 and isfinite(answered_at) and member_id = any (studied)
    ),
    sittings as (
      select *, count(*) filter (where follows_break) over (partition by member_id order by answered_at) as sitting
      from steps
    ),
    credited as (
      select member_id, restaurant_id, day, active_ms * least(
        1,
        (date_part('epoch', max(answered_at) over whole - min(answered_at) over whole) + 60) * 1000
          / greatest(sum(active_ms) over whole, 1)
      ) as active_ms
      from sittings window whole as (partition by member_id, sitting)
    )
    select jsonb_build_object(
      'first_name', first_name, 'last_name', last_name, 'email', email, 'day', day,
      'active_ms', least(sum(active_ms), most_ms_a_day)::integer
    )
    from credited join public.members on members.id = member_id
    where restaurant_id = restaurant and day between first_day and last_day
    group by members.id, day order by last_name, first_name, members.id, day
  ));
end;
$$;
