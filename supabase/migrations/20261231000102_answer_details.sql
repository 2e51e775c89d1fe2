alter table public.answers
  -- Practice takes none of the day's lesson.
  add column is_practice boolean not null default false,
  -- On a wrong answer: the allergens that it got wrong, with commas between.
  add column missed text;

-- As `sync_answers` gives it to a phone. Most answers have neither detail, and so no key for it.
create or replace function private.as_sent(answer public.answers) returns json
language sql stable as $$
  select pg_catalog.json_strip_nulls(pg_catalog.json_build_object(
    'number', answer.number, 'id', answer.id, 'fact', answer.fact, 'version', answer.version,
    'outcome', answer.outcome, 'at', pg_catalog.round(extract(epoch from answer.answered_at) * 1000), 'day', answer.day,
    'isPractice', nullif(answer.is_practice, false), 'missed', answer.missed
  ));
$$;

drop function private.sound_answers;

-- The answers in a batch that a phone could have given, each dated as well as its clock allows.
create function private.sound_answers(unsent jsonb)
returns table (
  id uuid, restaurant text, fact text, version text, outcome text, answered_at timestamptz, active_ms integer,
  is_practice boolean, missed text
)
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
    least(greatest((answer ->> 'activeMs')::numeric, 0), 60000)::integer,
    answer @> '{"isPractice": true}',
    substring(answer ->> 'missed' from '^[a-z_,]{1,200}$')
  from bounded;
$$;

revoke execute on function private.sound_answers from public;

-- Stores what a device has not sent yet, and answers with what it has not seen, 5,000 at a time.
-- `member` is whose answers the device believes them to be. An answer that is unsound or over a
-- limit is left out with no error: a device sends a refused batch again for ever. Nothing here
-- reads more of the log than the days of the batch, and what the person's state lacks.
create or replace function public.sync_answers(member uuid, unsent jsonb, after_number bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  most_a_day constant integer := 10000;
  most_in_all constant integer := 200000;
  me public.members := caller.member();
begin
  perform private.require(me.id = member);
  if jsonb_typeof(unsent) <> 'array' then
    perform private.refuse('answers_not_a_list', 'Answers must be sent as a list.');
  elsif jsonb_array_length(unsent) > most_a_day then
    perform private.refuse('too_many_answers', 'Send at most 10,000 answers at a time.');
  end if;
  -- One sync at a time for each person, or a later number could be seen before an earlier one.
  perform from public.members where id = member for no key update;

  if unsent <> '[]' then
    with places as materialized (
      select id, time_zone, created_at from public.restaurants where id in (select caller.restaurants())
    ),
    sound as materialized (select * from private.sound_answers(unsent)),
    -- An answer is sent again with the time spent on its feedback, when no step followed to carry that.
    lengthened as (
      update public.answers set active_ms = sound.active_ms from sound
      where answers.id = sound.id and member_id = member and answers.active_ms < sound.active_ms
    ),
    fresh as (
      select given.*, place.id as restaurant_id, private.restaurant_day(answered_at, coalesce(time_zone, 'UTC')) as day
      from sound given
      -- Someone who was moved while offline studied all the same.
      left join lateral (
        select id, time_zone from places order by (id::text = restaurant) is true desc, created_at limit 1
      ) place on true
      where not exists (select from public.answers where id = given.id)
    ),
    stored as materialized (
      select day, (select count(*) from public.answers where member_id = member and day = days.day) as count
      from (select distinct day from fresh) days
    )
    insert into public.answers (
      id, company_id, member_id, restaurant_id, fact, version, outcome, answered_at, day, active_ms, is_practice, missed
    )
    select id, me.company_id, me.id, restaurant_id, fact, version, outcome, answered_at, day, active_ms, is_practice, missed
    from (select *, row_number() over (partition by day order by answered_at) as place_in_day from fresh) queued
    join stored using (day)
    where place_in_day + count <= most_a_day
    order by answered_at
    limit greatest(0, most_in_all - private.answer_count(member))
    on conflict (id) do nothing;
  end if;

  return to_jsonb(array(
    select private.as_sent(answers) from public.answers
    where member_id = member and number > after_number and private.counts(answers)
    order by number limit 5000
  ));
end;
$$;

-- From the log itself: the last few days of it are as long after a year as after a fortnight. The
-- planner overrates it on a long log, and would spend ten times its running time compiling it.
create or replace function public.team_misses(restaurant uuid, days integer) returns json
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  since date := (
    select private.restaurant_day(now(), time_zone) - least(days, 31) from public.restaurants where id = restaurant
  );
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return to_json(array(
    select json_strip_nulls(json_build_object(
      'fact', fact, 'version', version, 'asked', count(*), 'misses', count(*) filter (where outcome = 'wrong'),
      'missed', mode() within group (order by missed)
    ))
    from private.staff_at(restaurant) them
    cross join lateral (
      select fact, version, outcome, missed from public.answers
      where member_id = them.id and day > since and outcome <> 'shown' and private.counts(answers)
      -- Keeps the planner to the index, one person at a time.
      offset 0
    ) asked
    group by fact, version having bool_or(outcome = 'wrong') order by fact
  ));
end;
$$;
