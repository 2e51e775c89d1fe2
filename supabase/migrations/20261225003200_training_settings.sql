alter table public.restaurants
  add column ready_by date check (ready_by between '2000-01-01' and '2999-12-31'),
  add column shows_board boolean not null default true,
  add column skipped_topics text[] not null default '{}' check (
    array_position(skipped_topics, null) is null and char_length(skipped_topics::text) <= 500
  );

alter table public.items add column is_priority boolean not null default false;

create function public.save_training(
  restaurant uuid, shows_board boolean, skipped_topics text[], ready_by date default null
) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  update public.restaurants set
    shows_board = save_training.shows_board, skipped_topics = save_training.skipped_topics,
    ready_by = save_training.ready_by
  where id = restaurant;
  perform private.log('training.changed', '{}', restaurant);
end;
$$;

create function public.set_priority(menu uuid, item uuid, is_priority boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.start_editing(menu);
  update public.items set is_priority = set_priority.is_priority where id = item and menu_id = menu;
end;
$$;

revoke execute on function public.save_training, public.set_priority from public, anon;
grant execute on function public.save_training, public.set_priority to authenticated;
