-- A confirmation belongs to the item as the manager saw it. src/domain/menu/allergen-rules.ts states
-- the rule too, to show a manager what a save will do, and a test holds the two together.

alter table public.items
  -- Why an imported file left an allergen in doubt. A doubt lasts while the allergen is unknown.
  add column doubts jsonb not null default '{}' check (
    '["unsure", "unanswered", "suggested", "twin", "namesake", "no_column"]' @> jsonb_path_query_array(doubts, '$.*')
  ),
  -- The file's own words, such as "Daily Feature", behind a doubt that is "unsure".
  add column unsure_of text not null default '' check (char_length(unsure_of) <= 300),
  -- The latest version of which a manager said that only its wording was new.
  add column reworded_version integer;

-- All that tells a manager what is in an item, or which wine it is.
create function private.wording_of(item public.items) returns text[]
language sql immutable set search_path = '' as $$
  select array[
    item.name, item.description, item.ingredients, item.leave_out, item.table_line,
    item.kind, item.producer, item.grapes, item.region, item.vintage
  ];
$$;

-- Kitchens use one of each pair to mean both. A worse status for one speaks against the other's promise.
create function private.is_undone_by_twin(allergen text, promise text, was jsonb, stated jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(
    array_position(severity, stated ->> twin) < coalesce(array_position(severity, was ->> twin), 4)
      and (promise = 'free' or stated ->> twin <> 'removable'),
    false
  )
  from (
    select
      array['contains', 'may_contain', 'removable'] as severity,
      '{
        "peanuts": "tree_nuts", "tree_nuts": "peanuts", "molluscs": "crustaceans",
        "crustaceans": "molluscs", "wheat": "gluten", "gluten": "wheat"
      }'::jsonb ->> allergen as twin
  ) terms;
$$;

drop function private.allergens_after, private.recipe_of, private.write_items;

-- Free is kept but never gained. When a promise lapses, free becomes unknown and removable contains.
create function private.allergens_after(was public.items, stated public.items, is_same_dish boolean)
returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_object_agg(key, status) filter (where status <> 'unknown'), '{}')
  from jsonb_each_text(stated.allergens),
    lateral (
      select case
        when value not in ('free', 'removable') then value
        when was.allergens ->> key is distinct from value then replace(value, 'free', 'unknown')
        when is_same_dish and (stated.doubts ? key) is not true
          and not private.is_undone_by_twin(key, value, was.allergens, stated.allergens) then value
        when value = 'free' then 'unknown'
        else 'contains'
      end as status
    ) settled;
$$;

-- No save takes a doubt back, except that a sheet may bring a column that the last one lacked.
create function private.doubts_after(was jsonb, stated jsonb, allergens jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_object_agg(key, value), '{}')
  from jsonb_each(
    coalesce(stated, was, '{}')
      || coalesce((
        select jsonb_object_agg(key, value) from jsonb_each_text(was)
        where value <> 'no_column' and stated ->> key is distinct from 'unsure'
      ), '{}')
  )
  where not allergens ? key;
$$;

-- What a file said of the whole item, such as "Daily Feature", stands again once a free lapses.
create function private.overruled_doubts(was public.items) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_object_agg(key, 'unsure'), '{}')
  from jsonb_each_text(was.allergens) where value = 'free' and was.unsure_of <> '';
$$;

-- The guard on every confirmation. An allergen in doubt is never freed in a sweep with others: the
-- manager must have chosen it `despite` the doubt.
create function private.refuse_doubted(item public.items, freed text[], despite text[]) returns void
language plpgsql set search_path = '' as $$
declare
  doubted text := (
    select string_agg(replace(allergen, '_', ' '), ', ') from unnest(freed) allergen
    where allergen <> all (despite) and item.allergens ->> allergen is distinct from 'free'
      and (item.doubts ? allergen or (item.kind = 'wine' and allergen = 'sulphites'))
  );
begin
  if doubted is not null then
    raise sqlstate 'PT422' using message = format(
      'Nothing was saved. “%s” is in doubt for %s. Confirm each of those by itself, on the item’s page.',
      btrim(item.name), doubted
    );
  end if;
end;
$$;

create function private.limit_batch(size integer) returns void
language plpgsql set search_path = '' as $$
begin
  if size > 5000 then
    raise sqlstate 'PT422' using message = 'A menu holds at most 5,000 items. Put the rest in another menu.';
  end if;
end;
$$;

-- What the table's own checks let through. They stand here so that a row which is already over a
-- limit can still be confirmed, or follow a renamed pairing.
create function private.limit_items(stated_items jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.limit_batch(jsonb_array_length(stated_items));
  if octet_length(stated_items::text) > 25000000 then
    raise sqlstate 'PT422' using message = 'That is too much text for one import. Split it, and import each part.';
  elsif exists (select from jsonb_array_elements(stated_items) item where char_length(item ->> 'name') > 300) then
    raise sqlstate 'PT422' using message = 'An item’s name has at most 300 characters.';
  elsif exists (
    select from jsonb_array_elements(stated_items) item where jsonb_array_length(item -> 'pairings') > 500
  ) then
    raise sqlstate 'PT422' using message = 'An item has at most 500 pairings.';
  end if;
end;
$$;

-- The one place that writes an item. `confirmed` is what a manager vouches for in this very save, and
-- `wording_only` lists the items of which they say that the dish itself is the same.
create function private.write_items(
  menu uuid, stated_items jsonb, wording_only uuid[], confirmed jsonb default '{}'
) returns void
language plpgsql set search_path = '' as $$
declare
  last_position integer := (select coalesce(max(position), 0) from public.items where menu_id = menu);
  company uuid := (caller.member()).company_id;
  held_before integer := (select count(*) from public.items where company_id = company);
  written integer;
begin
  perform private.limit_items(stated_items);
  -- The cast refuses an allergen that is not on the list.
  perform array(
    select jsonb_object_keys(item -> 'allergens' || confirmed || coalesce(item -> 'doubts', '{}'))
    from jsonb_array_elements(stated_items) item
  )::public.allergen_list;

  insert into public.items as existing (
    id, company_id, menu_id, kind, name, section, description, ingredients, leave_out, table_line, pairings,
    price, glass_price, bottle_price, producer, grapes, region, vintage, style, pronunciation,
    starts_on, ends_on, allergens, claimed_free, doubts, unsure_of, reworded_version, position
  )
  select
    s.id, company, menu, s.kind, s.name, s.section, s.description, s.ingredients, s.leave_out, s.table_line,
    s.pairings, s.price, s.glass_price, s.bottle_price,
    s.producer, s.grapes, s.region, s.vintage, s.style, s.pronunciation,
    s.starts_on, s.ends_on, settled.allergens, array(select unnest(s.claimed_free) limit 15),
    private.doubts_after(was.doubts || private.overruled_doubts(was), s.doubts, settled.allergens),
    coalesce(nullif(s.unsure_of, ''), was.unsure_of, ''),
    case when is_reworded and is_vouched_for then was.version + 1 else was.reworded_version end,
    last_position + place
  from jsonb_array_elements(stated_items) with ordinality as given (item, place)
  cross join lateral jsonb_populate_record(null::public.items, item) s
  left join public.items was on was.id = s.id
  cross join lateral (
    select private.wording_of(was) <> private.wording_of(s) as is_reworded,
      s.id in (select unnest(wording_only)) as is_vouched_for
  ) wording
  -- The offset keeps the planner from working the allergens out once for each use.
  cross join lateral (
    select private.allergens_after(was, s, is_vouched_for or not is_reworded) || confirmed as allergens offset 0
  ) settled
  on conflict (id) do update set
    kind = excluded.kind, name = excluded.name, section = excluded.section,
    description = excluded.description, ingredients = excluded.ingredients,
    leave_out = excluded.leave_out, table_line = excluded.table_line, pairings = excluded.pairings,
    price = excluded.price, glass_price = excluded.glass_price, bottle_price = excluded.bottle_price,
    producer = excluded.producer, grapes = excluded.grapes, region = excluded.region,
    vintage = excluded.vintage, style = excluded.style, pronunciation = excluded.pronunciation,
    starts_on = excluded.starts_on, ends_on = excluded.ends_on,
    allergens = excluded.allergens, claimed_free = excluded.claimed_free, doubts = excluded.doubts,
    unsure_of = excluded.unsure_of, reworded_version = excluded.reworded_version,
    version = existing.version + 1
  where existing.menu_id = menu;

  get diagnostics written = row_count;
  perform private.require(written = jsonb_array_length(stated_items));
  perform private.limit_batch(count(*)::integer) from public.items where menu_id = menu;
  if (select count(*) from public.items where company_id = company) > greatest(held_before, 50000) then
    raise sqlstate 'PT422' using message = 'A company holds at most 50,000 items. Delete a menu that you no longer use.';
  end if;
end;
$$;

-- Pairings name other items, so they follow a new name. A menu is left alone if any restaurant that
-- serves it does not serve the renamed item, or has another of the old name.
drop function private.rename_in_pairings;
create function private.rename_in_pairings(menu uuid, old_name text, new_name text) returns void
language sql set search_path = '' as $$
  with following as (
    select restaurant_id from public.restaurant_menus where menu_id = menu
    except
    select restaurant_id from public.restaurant_menus join public.items using (company_id, menu_id)
    where company_id = (select company_id from caller.member()) and name = old_name
  ),
  renamed as (
    update public.items set pairings = array_replace(pairings, old_name, new_name), version = version + 1
    where old_name = any (pairings) and menu_id in (
      select menu_id from public.restaurant_menus where menu_id in (select caller.managed_menus())
      group by menu_id having bool_and(restaurant_id in (select restaurant_id from following))
    )
    returning menu_id
  )
  update public.menus set revision = revision + 1 where id in (select menu_id from renamed);
$$;

-- `version` is the one that the manager was looking at, and 0 for a new item. An app that sends no
-- `despite` has chosen an allergen by itself when it confirms no other.
drop function public.save_item;
create function public.save_item(
  menu uuid, stated jsonb, version integer, confirmed jsonb,
  wording_only boolean default false, despite text[] default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  item uuid := stated ->> 'id';
  freed text[] := array(select key from jsonb_each_text(confirmed) where value = 'free');
  was public.items;
  shown public.items;
begin
  perform private.start_editing(menu);
  select * into was from public.items where id = item and menu_id = menu;
  perform private.require_current(coalesce(was.version, 0) = version);
  perform private.write_items(menu, jsonb_build_array(stated), array(select item where wording_only), confirmed);

  shown := jsonb_populate_record(was, stated - 'allergens' - 'doubts');
  shown.doubts := private.doubts_after(was.doubts, stated -> 'doubts', '{}');
  perform private.refuse_doubted(
    shown, freed, coalesce(despite, case when cardinality(freed) = 1 then freed else '{}' end)
  );

  if was.id is null then
    perform private.log(
      'item.added',
      jsonb_build_object('item', id, 'name', name, 'allergens', allergens), menu => menu
    )
    from public.items where id = item;
  elsif was.name <> stated ->> 'name' then
    perform private.rename_in_pairings(menu, was.name, stated ->> 'name');
  end if;
end;
$$;

-- All or nothing, a new menu included. It has no way to confirm anything.
drop function public.import_items;
create function public.import_items(
  menu uuid, revision integer, stated_items jsonb, removed uuid[],
  name text default null, restaurant uuid default null, wording_only uuid[] default '{}'
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  stood_at integer;
begin
  perform private.limit_batch(greatest(cardinality(removed), cardinality(wording_only)));
  if restaurant is not null and not exists (select from public.menus where id = menu) then
    perform public.save_menu(menu, name, array[restaurant]);
  end if;
  stood_at := private.start_editing(menu);
  perform private.require_current(stood_at = revision);
  perform public.delete_items(menu, removed);
  perform private.write_items(menu, stated_items, wording_only);
  perform private.log(
    'menu.imported',
    jsonb_build_object('name', menus.name, 'saved', jsonb_array_length(stated_items), 'removed', cardinality(removed)),
    menu => menu
  )
  from public.menus where id = menu;
end;
$$;

-- Takes [{ id, version, allergens, despite }]. Only an unknown becomes free, and only of the item as
-- seen. The one doubt that can be overruled here is that a sheet had no column for the allergen.
create or replace function public.confirm_free(menu uuid, confirmations jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  confirmed integer;
begin
  perform private.start_editing(menu);
  perform private.limit_batch(jsonb_array_length(confirmations));
  perform private.refuse_doubted(
    items,
    array(select allergen from unnest(given.allergens) allergen where not items.allergens ? allergen),
    array(
      select allergen
      from unnest(coalesce(despite, case when cardinality(given.allergens) = 1 then given.allergens end)) allergen
      where items.doubts ->> allergen = 'no_column' and (items.kind, allergen) <> ('wine', 'sulphites')
    )
  )
  from jsonb_to_recordset(confirmations) as given (id uuid, version integer, allergens text[], despite text[])
  join public.items on items.id = given.id and items.version = given.version and items.menu_id = menu;

  update public.items set
    allergens = (select jsonb_object_agg(allergen, 'free') from unnest(given.allergens::text[]) allergen)
      || items.allergens,
    doubts = items.doubts - given.allergens::text[],
    version = items.version + 1
  from jsonb_to_recordset(confirmations) as given (id uuid, version integer, allergens public.allergen_list)
  where items.id = given.id and items.version = given.version and items.menu_id = menu;
  get diagnostics confirmed = row_count;
  perform private.require_current(confirmed = jsonb_array_length(confirmations));
end;
$$;

-- Whichever function changed an item, the log says what each field was and what it became. The rows
-- are paired by grouping: a join's plan is kept from a small change, and is quadratic in a large one.
create or replace function private.log_item_change() returns trigger
language plpgsql set search_path = '' as $$
declare
  me public.members := caller.member();
  restaurants jsonb := (
    select jsonb_object_agg(menu_id, private.only_restaurant_of(menu_id))
    from (select distinct menu_id from after) menus
  );
begin
  insert into public.activity_log (company_id, user_id, role, action, context, restaurant_id, menu_id)
  select
    me.company_id, me.user_id, me.role, 'item.changed',
    jsonb_build_object('item', id, 'name', pair -> 1 -> 'name', 'changes', changes)
      || case when pair -> 0 -> 'reworded_version' <> pair -> 1 -> 'reworded_version'
        then '{"wording_only": true}' else '{}' end::jsonb,
    (restaurants ->> menu_id::text)::uuid, menu_id
  from (
    select id, menu_id, jsonb_agg(fields order by side) as pair
    from (
      select id, menu_id, 0 as side, to_jsonb(before) as fields from before
      union all
      select id, menu_id, 1, to_jsonb(after) from after
    ) sides
    group by id, menu_id
  ) pairs,
  lateral (
    select jsonb_object_agg(key, jsonb_build_array(value, pair -> 1 -> key)) as changes
    from jsonb_each(pair -> 0)
    where value <> pair -> 1 -> key
      and key not in (
        'version', 'position', 'claimed_free', 'doubts', 'unsure_of', 'reworded_version', 'former_wording'
      )
  ) difference
  where changes is not null and me.id is not null;
  return null;
end;
$$;

revoke execute on function
  private.wording_of, private.is_undone_by_twin, private.allergens_after, private.doubts_after,
  private.overruled_doubts, private.refuse_doubted, private.limit_batch, private.limit_items,
  private.write_items, private.rename_in_pairings
from public;
revoke execute on function public.save_item, public.import_items from public, anon;
grant execute on function public.save_item, public.import_items to authenticated;
