create function private.answer_count(member uuid) returns bigint
language sql stable set search_path = '' as $$
  select settled + (select count(*) from public.answers where member_id = member and number > through)
  from (
    select coalesce(max(settled_count), 0), coalesce(max(settled_number), 0) from public.learners where member_id = member
  ) state (settled, through);
$$;

revoke execute on function private.answer_count from public;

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
      select day, (select count(*) from public.answers where member_id = member and day = days.day) as count
      from (select distinct day from fresh) days
    )
    insert into public.answers (id, company_id, member_id, restaurant_id, fact, version, outcome, answered_at, day, active_ms)
    select id, me.company_id, me.id, restaurant_id, fact, version, outcome, answered_at, day, active_ms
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
