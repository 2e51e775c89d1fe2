-- Some of a restaurant's staff with their whole logs, for /api/teamProgress to replay. There are a
-- great many answers, so each is [fact, version, outcome, at, day], in json, which builds twice as
-- fast as jsonb.
create function public.team_logs(restaurant uuid, page_size integer, after_member uuid default null) returns json
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return to_json(array(
    select json_build_object('member', them, 'log', array(
      select json_build_array(fact, version, outcome, (date_part('epoch', answered_at) * 1000)::bigint, day)
      from public.answers where member_id = them.id order by number
    ))
    from (
      select members.* from public.members join public.assignments on member_id = members.id
      where restaurant_id = restaurant and status = 'active' and (after_member is null or members.id > after_member)
      order by members.id limit page_size
    ) them
    order by them.id
  ));
end;
$$;

-- The last seven days' points, by the table in src/domain/training/rewards.ts. It is all that an
-- employee can learn of their colleagues, and nothing when the manager has turned it off.
create function public.team_board(restaurant uuid) returns table (name text, points integer, is_me boolean)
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
    where restaurants.id = restaurant and shows_board and status = 'active'
      and day > (now() at time zone time_zone)::date - 7
    group by members.id order by 2 desc, 1;
end;
$$;

-- Assigned study may be paid time, so this includes people who have since left.
create function public.study_time(restaurant uuid, starts_on date, ends_on date) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return to_jsonb(array(
    select jsonb_build_object(
      'first_name', first_name, 'last_name', last_name, 'email', email, 'day', day, 'active_ms', sum(active_ms)
    )
    from public.answers join public.members on members.id = member_id
    where restaurant_id = restaurant and day between starts_on and ends_on
    group by members.id, day order by last_name, first_name, members.id, day
  ));
end;
$$;

revoke execute on function public.team_logs, public.team_board, public.study_time from public, anon;
grant execute on function public.team_logs, public.team_board, public.study_time to authenticated;
