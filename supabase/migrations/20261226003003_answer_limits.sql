-- docs/training.md states these limits. Rows that are already stored stay as they are, so whatever
-- reads a log passes over the days that no clock could have given.

create index answers_by_member_and_day on public.answers (member_id, day);

-- The answers in a batch that a phone could have given, each dated as well as its clock allows.
create function private.sound_answers(unsent jsonb)
returns table (id uuid, restaurant text, fact text, version text, outcome text, answered_at timestamptz, active_ms integer)
language sql stable set search_path = '' as $$
  with sound as (
    select distinct on ((answer ->> 'id')::uuid) answer, to_timestamp((answer -> 'at')::float8 / 1000) as at
    -- From a clock that was reset to 1970, to the year 2100. A field of the wrong type fails its test.
    from jsonb_path_query(unsent, 'strict $[*] ? (
      @.id like_regex "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$" flag "i"
      && @.fact like_regex "^.{1,80}$"
      && @.version like_regex "^.{0,40}$"
      && (@.outcome == "shown" || @.outcome == "right" || @.outcome == "wrong")
      && @.at >= -86400000 && @.at < 4102444800000
    )') answer
    where coalesce(jsonb_typeof(answer -> 'activeMs'), 'null') in ('number', 'null')
  ),
  spaced as (
    select *, least(coalesce(lead(at) over (order by at), at) - at, interval '1 minute') as pause from sound
  ),
  -- The latest that each can have been given, if the batch keeps its order and its pace.
  bounded as (
    select *, now() - interval '1 millisecond' - sum(pause) over (order by at desc) as latest from spaced
  )
  select
    (answer ->> 'id')::uuid, lower(answer ->> 'restaurantId'), answer ->> 'fact', answer ->> 'version',
    answer ->> 'outcome',
    -- The trainer is not that old, so the clock was wrong. EARLIEST_DAY in answer.ts is the same day.
    case when at < '2025-01-01Z' then latest else least(at, latest) end,
    least(greatest((answer ->> 'activeMs')::numeric, 0), 60000)::integer
  from bounded;
$$;

revoke execute on function private.sound_answers from public;

-- Stores what a device has not sent yet, and answers with what it has not seen, 5,000 at a time.
-- `member` is whose answers the device believes them to be. An answer that is unsound or over a
-- limit is left out with no error: a device sends a refused batch again for ever.
create or replace function public.sync_answers(member uuid, unsent jsonb, after_number bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  most_a_day constant integer := 10000;
  most_in_all constant integer := 200000;
  me public.members := caller.member();
begin
  perform private.require(me.id = member);
  if jsonb_typeof(unsent) <> 'array' then
    raise sqlstate 'PT422' using message = 'Answers must be sent as a list.';
  elsif jsonb_array_length(unsent) > most_a_day then
    raise sqlstate 'PT422' using message = 'Send at most 10,000 answers at a time.';
  end if;
  -- One sync at a time for each person, or a later number could be seen before an earlier one.
  perform from public.members where id = member for no key update;

  if unsent <> '[]' then
    with places as materialized (
      select id, time_zone, created_at from public.restaurants where id in (select caller.restaurants())
    ),
    fresh as (
      select given.*, place.id as restaurant_id, (answered_at at time zone coalesce(time_zone, 'UTC'))::date as day
      from private.sound_answers(unsent) given
      -- Someone who was moved while offline studied all the same.
      left join lateral (
        select id, time_zone from places order by (id::text = restaurant) is true desc, created_at limit 1
      ) place on true
      where not exists (select from public.answers where id = given.id)
    ),
    stored as materialized (
      select day, count(*) as count from public.answers where member_id = member group by day
    )
    insert into public.answers (id, company_id, member_id, restaurant_id, fact, version, outcome, answered_at, day, active_ms)
    select id, me.company_id, me.id, restaurant_id, fact, version, outcome, answered_at, day, active_ms
    from (select *, row_number() over (partition by day order by answered_at) as place_in_day from fresh) queued
    left join stored using (day)
    where place_in_day + coalesce(count, 0) <= most_a_day
    order by answered_at
    limit greatest(0, most_in_all - (select coalesce(sum(count), 0) from stored))
    on conflict (id) do nothing;
  end if;

  return to_jsonb(array(
    select jsonb_build_object(
      'number', number, 'id', id, 'fact', fact, 'version', version, 'outcome', outcome,
      'at', round(extract(epoch from answered_at) * 1000), 'day', day
    )
    from public.answers
    where member_id = member and number > after_number
      and day between '1970-01-01' and '2099-12-31' and isfinite(answered_at)
    order by number limit 5000
  ));
end;
$$;

create or replace function public.team_logs(restaurant uuid, page_size integer, after_member uuid default null)
returns json
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return to_json(array(
    select json_build_object('member', them, 'log', array(
      select json_build_array(fact, version, outcome, (date_part('epoch', answered_at) * 1000)::bigint, day)
      from public.answers
      where member_id = them.id and day between '1970-01-01' and '2099-12-31' and isfinite(answered_at)
      order by number limit 200000
    ))
    from (
      select members.* from public.members join public.assignments on member_id = members.id
      where restaurant_id = restaurant and status = 'active' and assignments.is_active
        and (after_member is null or members.id > after_member)
      order by members.id limit page_size
    ) them
    order by them.id
  ));
end;
$$;

create or replace function public.team_board(restaurant uuid) returns table (name text, points integer, is_me boolean)
language plpgsql stable security definer set search_path = '' as $$
declare
  me uuid := (caller.member()).id;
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
      and day > (now() at time zone time_zone)::date - 7 and answered_at <= now()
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
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return to_jsonb(array(
    with steps as (
      select
        member_id, restaurant_id, day, active_ms, answered_at,
        answered_at - lag(answered_at) over (partition by member_id order by answered_at) > interval '1 minute' as follows_break
      from public.answers
      -- A sitting can cross midnight.
      where day between first_day - 1 and last_day + 1 and isfinite(answered_at) and member_id in (
        select member_id from public.answers where restaurant_id = restaurant and day between first_day and last_day
      )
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
