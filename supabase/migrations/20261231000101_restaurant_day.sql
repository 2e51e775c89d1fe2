-- A restaurant's day turns at 4 a.m., so that a late shift is one day. Stored answers keep the day that
-- they were given. A later answer's day can only be earlier than it would have been, so no gap grows
-- and no streak ends. `restaurantDay` in src/domain/days.ts is the same rule.
create function private.restaurant_day(at timestamptz, time_zone text) returns date
language sql immutable as $$
  select ((at at time zone time_zone) - interval '4 hours')::date;
$$;

revoke execute on function private.restaurant_day from public;

create or replace function public.team_board(restaurant uuid) returns table (name text, points integer, is_me boolean)
language plpgsql stable security definer set search_path = '' as $$
declare
  me uuid := (caller.member()).id;
  since date := (select private.restaurant_day(now(), time_zone) - 7 from public.restaurants where id = restaurant);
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
