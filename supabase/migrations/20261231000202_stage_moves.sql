-- Stages are built from the menu, by src/domain/training/stages.ts. This holds only what a manager
-- has moved: { "server section desserts": 2 }.
alter table public.restaurants add column stage_moves jsonb not null default '{}';

-- With no stage, it goes back to where the menu puts it.
create function public.move_to_stage(restaurant uuid, track text, subject text, name text, stage integer default null)
returns void
language plpgsql security definer set search_path = '' as $$
declare
  moved text := concat_ws(' ', track, subject, name);
  moves jsonb;
begin
  perform private.lock_company();
  perform private.require(restaurant in (select caller.managed_restaurants()));
  if (
    track in ('server', 'bartender', 'runner') and subject in ('section', 'topic', 'item')
    and char_length(name) <= 300 and coalesce(stage, 1) between 1 and 3
  ) is not true then
    perform private.refuse('unknown_stage', 'Choose a stage from the list.');
  elsif subject = 'topic' and name in ('allergens', 'leaveOut') then
    perform private.refuse('allergens_come_first', 'Allergens are always in the first stage.');
  end if;

  -- The moves of items that are gone make room.
  select coalesce(jsonb_object_agg(move.key, value), '{}') into moves
  from public.restaurants, jsonb_each(jsonb_strip_nulls(stage_moves || jsonb_build_object(moved, stage))) move
  where id = restaurant and (split_part(move.key, ' ', 2) <> 'item' or exists (
    select from public.items
    where items.company_id = restaurants.company_id and items.id = private.item_of(split_part(move.key, ' ', 3) || ':')
  ));
  if (select count(*) from jsonb_object_keys(moves)) > 1000 then
    perform private.refuse('too_many_moves', 'A restaurant can have 1,000 moves. Move a whole section instead.');
  end if;

  update public.restaurants set stage_moves = moves where id = restaurant and stage_moves <> moves;
  if found then
    perform private.log('training.changed', '{}', restaurant);
  end if;
end;
$$;

revoke execute on function public.move_to_stage from public, anon;
grant execute on function public.move_to_stage to authenticated;
