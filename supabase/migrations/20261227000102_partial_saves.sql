-- A save changes only what it states, so an app cannot wipe what is newer than itself.

-- The columns of an item that a save may state. A later field needs a default, and its name here.
create function private.item_fields() returns text[]
language sql immutable set search_path = '' as $$
  select array[
    'kind', 'name', 'section', 'description', 'ingredients', 'leave_out', 'table_line', 'pairings',
    'price', 'glass_price', 'bottle_price', 'producer', 'grapes', 'region', 'vintage', 'style', 'pronunciation',
    'starts_on', 'ends_on'
  ];
$$;

-- What a new item has in the fields that its save does not state.
create function private.item_defaults() returns jsonb
language plpgsql set search_path = '' as $$
declare
  defaults jsonb;
begin
  execute format('select to_jsonb(defaults) from (select %s) defaults', (
    select string_agg(format('%s as %I', pg_get_expr(adbin, adrelid), attname), ', ')
    from pg_attrdef join pg_attribute on (attrelid, attnum) = (adrelid, adnum)
    where adrelid = 'public.items'::regclass and attname::text = any (private.item_fields())
  )) into defaults;
  return defaults;
end;
$$;

-- The allergens that every app knows. Never add to it: an app that leaves out a later one means nothing by it.
create function private.first_allergens() returns text[]
language sql immutable set search_path = '' as $$
  select array[
    'milk', 'eggs', 'fish', 'crustaceans', 'molluscs', 'tree_nuts', 'peanuts', 'wheat', 'gluten',
    'soy', 'sesame', 'celery', 'lupin', 'mustard', 'sulphites'
  ];
$$;

-- At every depth, a key that is absent keeps its value, and one that is null loses it.
create function private.patched(stored jsonb, patch jsonb) returns jsonb
language plpgsql immutable set search_path = '' as $$
begin
  return (
    select (stored || coalesce(jsonb_object_agg(key, case
      when jsonb_typeof(value) = 'object' and jsonb_typeof(stored -> key) = 'object'
        then private.patched(stored -> key, value)
      else value
    end), '{}')) - coalesce(array_agg(key) filter (where value = 'null'), '{}')
    from jsonb_each(patch)
  );
end;
$$;

-- The stored item with a save laid over it, before the allergen rule has judged it.
create function private.item_as_stated(was public.items, stated jsonb) returns public.items
language plpgsql stable set search_path = '' as $$
declare
  first_allergens text[] := private.first_allergens();
  item public.items;
begin
  -- Whoever states these speaks for all of the first allergens, so one that is left out is unknown.
  if stated ? 'allergens' then
    was.allergens := was.allergens - first_allergens;
  end if;
  if stated ? 'doubts' then
    was.doubts := was.doubts - first_allergens;
  end if;
  item := jsonb_populate_record(null::public.items, private.patched(to_jsonb(was), stated));
  item.claimed_free := item.claimed_free || array(
    select claim from unnest(was.claimed_free) claim
    where claim <> all (first_allergens || item.claimed_free::text[])
      and private.wording_of(was) = private.wording_of(item)
  );
  return item;
end;
$$;

-- The one place that writes an item. `confirmed` is what a manager vouches for in this very save, and
-- `wording_only` lists the items of which they say that the dish itself is the same.
create or replace function private.write_items(
  menu uuid, stated_items jsonb, wording_only uuid[], confirmed jsonb default '{}'
) returns void
language plpgsql set search_path = '' as $$
declare
  last_position integer := (select coalesce(max(position), 0) from public.items where menu_id = menu);
  company uuid := (caller.member()).company_id;
  held_before integer := (select count(*) from public.items where company_id = company);
  statement text;
  written integer;
begin
  perform private.limit_items(stated_items);
  -- The cast refuses an allergen that is not on the list.
  perform array(
    select jsonb_object_keys(coalesce(item -> 'allergens', '{}') || confirmed || coalesce(item -> 'doubts', '{}'))
    from jsonb_array_elements(stated_items) item
  )::public.allergen_list;

  select format(
    $write$
      insert into public.items as existing (
        id, company_id, menu_id, %1$s, allergens, claimed_free, doubts, unsure_of, reworded_version, position
      )
      select
        s.id, company, menu, %2$s, settled.allergens,
        array(select claim from unnest(s.claimed_free) with ordinality as claims (claim, n) group by 1 order by min(n)),
        private.doubts_after(was.doubts || private.overruled_doubts(was), s.doubts, settled.allergens),
        coalesce(nullif(s.unsure_of, ''), was.unsure_of, ''),
        case when is_reworded and is_vouched_for then was.version + 1 else was.reworded_version end,
        last_position + line
      from (select $1, $2, $3, $4) as save (company, menu, last_position, defaults)
      cross join jsonb_array_elements($5) with ordinality as given (item, line)
      left join public.items was on was.id = (item ->> 'id')::uuid and was.menu_id = menu
      cross join lateral private.item_as_stated(was, case when was.id is null then defaults || item else item end) s
      cross join lateral (
        select private.wording_of(was) <> private.wording_of(s) as is_reworded,
          s.id in (select unnest($6)) as is_vouched_for
      ) wording
      -- The offset keeps the planner from working the allergens out once for each use.
      cross join lateral (
        select private.allergens_after(was, s, is_vouched_for or not is_reworded) || $7 as allergens offset 0
      ) settled
      on conflict (id) do update set
        %3$s, allergens = excluded.allergens, claimed_free = excluded.claimed_free, doubts = excluded.doubts,
        unsure_of = excluded.unsure_of, reworded_version = excluded.reworded_version,
        version = existing.version + 1
      where existing.menu_id = excluded.menu_id
    $write$,
    string_agg(format('%I', field), ', '),
    string_agg(format('s.%I', field), ', '),
    string_agg(format('%1$I = excluded.%1$I', field), ', ')
  )
  into statement from unnest(private.item_fields()) field;
  execute statement using company, menu, last_position, private.item_defaults(), stated_items, wording_only, confirmed;

  get diagnostics written = row_count;
  perform private.require(written = jsonb_array_length(stated_items));
  perform private.limit_batch(count(*)::integer) from public.items where menu_id = menu;
  if (select count(*) from public.items where company_id = company) > greatest(held_before, 50000) then
    perform private.refuse(
      'too_many_items_in_company', 'A company holds at most 50,000 items. Delete a menu that you no longer use.'
    );
  end if;
end;
$$;

revoke execute on function
  private.item_fields, private.item_defaults, private.first_allergens, private.patched, private.item_as_stated
from public;

-- `skipped_topics` speaks for `known_topics` alone, which by default are those that every app knows.
-- Without `ready_by` there is no date.
drop function public.save_training;
create function public.save_training(
  restaurant uuid, shows_board boolean, skipped_topics text[], ready_by date default null,
  known_topics text[] default array[
    'description', 'ingredients', 'grapes', 'region', 'style', 'pairings', 'tableLine', 'pronunciation',
    'producer', 'vintage', 'price', 'section'
  ]
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  skipped text[];
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  skipped := skipped_topics || array(
    select topic from public.restaurants stood, unnest(stood.skipped_topics) topic
    where id = restaurant and topic <> all (known_topics || save_training.skipped_topics)
  );
  if skipped_topics is null or char_length(skipped::text) > 500 then
    perform private.refuse('unknown_topics', 'Choose topics from the list.');
  end if;
  update public.restaurants stood set
    shows_board = save_training.shows_board, skipped_topics = skipped, ready_by = save_training.ready_by
  where id = restaurant
    and (stood.shows_board, stood.skipped_topics, stood.ready_by)
      is distinct from (save_training.shows_board, skipped, save_training.ready_by);
  if found then
    perform private.log('training.changed', '{}', restaurant);
  end if;
end;
$$;

revoke execute on function public.save_training from public, anon;
grant execute on function public.save_training to authenticated;
