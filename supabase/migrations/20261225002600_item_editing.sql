-- The allergen rules. src/domain/menu/allergen-rules.ts states them too, to show a manager what a
-- save will do, and a test holds the two together.

-- Many menus list a dish's ingredients only in its description.
create function private.recipe_of(item public.items) returns text
language sql immutable set search_path = '' as $$
  select coalesce(nullif(item.ingredients, ''), item.description);
$$;

-- Free is kept but never gained. A new recipe withdraws it, and turns removable into contains.
create function private.allergens_after(was public.items, stated public.items) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_object_agg(key, status) filter (where status <> 'unknown'), '{}')
  from jsonb_each_text(stated.allergens),
    lateral (select private.recipe_of(was) = private.recipe_of(stated) as same_recipe) recipe,
    lateral (
      select case
        when value = 'free' and (was.allergens ->> key = 'free' and same_recipe) is not true then 'unknown'
        when value = 'removable' and was.allergens ->> key = 'removable' and not same_recipe then 'contains'
        else value
      end as status
    ) settled;
$$;

-- Takes the menu for this transaction, and answers its revision as it stood.
create function private.start_editing(menu uuid) returns integer
language plpgsql set search_path = '' as $$
declare
  stood_at integer;
begin
  perform private.require(menu in (select caller.managed_menus()));
  update public.menus set revision = revision + 1 where id = menu returning revision - 1 into stood_at;
  return stood_at;
end;
$$;

create function private.require_current(is_current boolean) returns void
language plpgsql set search_path = '' as $$
begin
  if is_current is not true then
    raise sqlstate 'PT409' using message = 'The menu changed while you were working.';
  end if;
end;
$$;

-- The one place that writes an item. `confirmed` is what a manager vouches for in this very save.
create function private.write_items(menu uuid, stated_items jsonb, confirmed jsonb default '{}') returns void
language plpgsql set search_path = '' as $$
declare
  last_position integer := (select coalesce(max(position), 0) from public.items where menu_id = menu);
  company uuid := (caller.member()).company_id;
  written integer;
begin
  -- The cast refuses an allergen that is not on the list.
  perform array(
    select jsonb_object_keys(item -> 'allergens' || confirmed) from jsonb_array_elements(stated_items) item
  )::public.allergen_list;

  insert into public.items as existing (
    id, company_id, menu_id, kind, name, section, description, ingredients, leave_out, table_line, pairings,
    price, glass_price, bottle_price, producer, grapes, region, vintage, style, pronunciation,
    starts_on, ends_on, allergens, claimed_free, position
  )
  select
    s.id, company, menu, s.kind, s.name, s.section, s.description, s.ingredients, s.leave_out, s.table_line,
    s.pairings, s.price, s.glass_price, s.bottle_price,
    s.producer, s.grapes, s.region, s.vintage, s.style, s.pronunciation,
    s.starts_on, s.ends_on, private.allergens_after(was, s) || confirmed, s.claimed_free, last_position + place
  from jsonb_array_elements(stated_items) with ordinality as given (item, place)
  cross join lateral jsonb_populate_record(null::public.items, item) s
  left join public.items was on was.id = s.id
  on conflict (id) do update set
    kind = excluded.kind, name = excluded.name, section = excluded.section,
    description = excluded.description, ingredients = excluded.ingredients,
    leave_out = excluded.leave_out, table_line = excluded.table_line, pairings = excluded.pairings,
    price = excluded.price, glass_price = excluded.glass_price, bottle_price = excluded.bottle_price,
    producer = excluded.producer, grapes = excluded.grapes, region = excluded.region,
    vintage = excluded.vintage, style = excluded.style, pronunciation = excluded.pronunciation,
    starts_on = excluded.starts_on, ends_on = excluded.ends_on,
    allergens = excluded.allergens, claimed_free = excluded.claimed_free, version = existing.version + 1
  where existing.menu_id = menu;

  get diagnostics written = row_count;
  perform private.require(written = jsonb_array_length(stated_items));
  if (select count(*) from public.items where menu_id = menu) > 5000 then
    raise sqlstate 'PT422' using message = 'A menu holds at most 5,000 items. Put the rest in another menu.';
  end if;
end;
$$;

-- Pairings name other items, so they follow a new name.
create function private.rename_in_pairings(old_name text, new_name text) returns void
language sql set search_path = '' as $$
  with renamed as (
    update public.items set pairings = array_replace(pairings, old_name, new_name), version = version + 1
    where menu_id in (select caller.managed_menus()) and old_name = any (pairings)
      and not exists (
        select from public.items namesake
        where namesake.menu_id in (select caller.managed_menus()) and namesake.name = old_name
      )
    returning menu_id
  )
  update public.menus set revision = revision + 1 where id in (select menu_id from renamed);
$$;

-- `version` is the one that the manager was looking at, and 0 for a new item.
create function public.save_item(menu uuid, stated jsonb, version integer, confirmed jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  was public.items;
begin
  perform private.start_editing(menu);
  select * into was from public.items where id = (stated ->> 'id')::uuid and menu_id = menu;
  perform private.require_current(coalesce(was.version, 0) = version);
  perform private.write_items(menu, jsonb_build_array(stated), confirmed);
  if was.id is null then
    perform private.log(
      'item.added',
      jsonb_build_object('item', id, 'name', name, 'allergens', allergens), menu => menu
    )
    from public.items where id = (stated ->> 'id')::uuid;
  elsif was.name <> stated ->> 'name' then
    perform private.rename_in_pairings(was.name, stated ->> 'name');
  end if;
end;
$$;

create function public.delete_items(menu uuid, removed uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.start_editing(menu);
  perform private.log('item.deleted', jsonb_build_object('item', id, 'name', name), menu => menu)
  from public.items where menu_id = menu and id in (select unnest(removed));
  delete from public.items where menu_id = menu and id in (select unnest(removed));
end;
$$;

-- All or nothing, a new menu included. It has no way to confirm anything.
create function public.import_items(
  menu uuid, revision integer, stated_items jsonb, removed uuid[],
  name text default null, restaurant uuid default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  stood_at integer;
begin
  if restaurant is not null and not exists (select from public.menus where id = menu) then
    perform public.save_menu(menu, name, array[restaurant]);
  end if;
  stood_at := private.start_editing(menu);
  perform private.require_current(stood_at = revision);
  perform public.delete_items(menu, removed);
  perform private.write_items(menu, stated_items);
  perform private.log(
    'menu.imported',
    jsonb_build_object('name', menus.name, 'saved', jsonb_array_length(stated_items), 'removed', cardinality(removed)),
    menu => menu
  )
  from public.menus where id = menu;
end;
$$;

-- Takes [{ id, version, allergens }]. Only an unknown becomes free, and only of the recipe as seen.
create function public.confirm_free(menu uuid, confirmations jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  confirmed integer;
begin
  perform private.start_editing(menu);
  update public.items set
    allergens = (select jsonb_object_agg(allergen, 'free') from unnest(given.allergens::text[]) allergen)
      || items.allergens,
    version = items.version + 1
  from jsonb_to_recordset(confirmations) as given (id uuid, version integer, allergens public.allergen_list)
  where items.id = given.id and items.version = given.version and items.menu_id = menu;
  get diagnostics confirmed = row_count;
  perform private.require_current(confirmed = jsonb_array_length(confirmations));
end;
$$;

revoke execute on function
  private.recipe_of, private.allergens_after, private.start_editing, private.require_current,
  private.write_items, private.rename_in_pairings
from public;
revoke execute on function public.save_item, public.delete_items, public.import_items, public.confirm_free
from public, anon;
grant execute on function public.save_item, public.delete_items, public.import_items, public.confirm_free
to authenticated;
