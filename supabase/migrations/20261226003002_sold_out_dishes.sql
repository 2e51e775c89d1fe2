-- A dish that is on two of a restaurant's menus is two items, and runs out on both at once.

-- Text without its capitals, accents, spaces and punctuation. Null when nothing is left.
create function private.bare(words text) returns text
language sql immutable set search_path = '' as $$
  select nullif(regexp_replace(
    replace(lower(normalize(words, nfkd)), '&', 'and'), '[\s!-/:-@[-`{-~\u0300-\u036f\u2010-\u2027]+', '', 'g'
  ), '');
$$;

-- The restaurant's items that share a name with one of `items`, each with a value that is equal for
-- one dish. A wrong match could not be undone by hand, so any sign of two dishes keeps them apart.
-- A blank is no such sign, and nor is a price or a section: those differ between lunch and dinner.
create function private.dishes_like(restaurant uuid, items uuid[]) returns table (item uuid, dish jsonb)
language sql stable set search_path = '' as $$
  with namesakes as (
    select
      listed.id, menu_id, position, section, producer, vintage, ingredients, description, allergens,
      jsonb_build_array(
        kind,
        coalesce(private.bare(listed.name), listed.name),
        lower(menus.name || ' ' || section) ~
          '\m(kids?|kiddies?|child|childrens?|juniors?|little ones|enfants?|niños|bambini|kinder\w*)\M'
      ) as name
    from public.restaurant_menus
    join public.menus on menus.id = menu_id
    join public.items listed using (menu_id)
    where restaurant_id = restaurant and coalesce(private.bare(listed.name), listed.name) in (
      select coalesce(private.bare(name), name) from public.items where id = any (dishes_like.items)
    )
  ),
  placed as (
    select
      *,
      bool_and(ingredients <> '') over (partition by name) as has_recipes,
      count(*) over (partition by name, menu_id, producer, vintage) > 1 as is_listed_twice
    from namesakes
  ),
  traits as (
    select id, menu_id, position, name, trait, value
    from (select *, bool_or(is_listed_twice) over (partition by name) as goes_by_section from placed) listings,
    lateral (
      values
        ('producer', private.bare(producer)),
        ('vintage', private.bare(vintage)),
        ('ingredients', (
          select string_agg(private.bare(part), '' order by private.bare(part))
          from regexp_split_to_table(ingredients, '[,;]') part
        )),
        ('description', case when not has_recipes then private.bare(description) end),
        ('allergens', case when not has_recipes then (
          select string_agg(key, ',' order by key) from jsonb_each_text(allergens) where value <> 'free'
        ) end),
        -- The chicken under Tacos is not the chicken under Burritos.
        ('section', case when goes_by_section then coalesce(private.bare(section), '') end)
    ) stated (trait, value)
  ),
  dishes as (
    select id, menu_id, position, name || jsonb_object_agg(trait, case when is_disputed then value end) as dish
    from (
      select *, min(value) over alike <> max(value) over alike as is_disputed
      from traits window alike as (partition by name, trait)
    ) compared
    group by id, menu_id, position, name
  )
  -- What one menu lists twice, such as a small and a large, is two things.
  select id, dish || to_jsonb(row_number() over (partition by dish, menu_id order by position)) from dishes;
$$;

-- These items, and the same dishes on the restaurant's other menus.
create function private.listings_of(restaurant uuid, items uuid[]) returns setof uuid
language sql stable set search_path = '' as $$
  select item
  from (
    select item, bool_or(item = any (items)) over (partition by dish) as is_wanted
    from private.dishes_like(restaurant, items)
  ) listings
  where is_wanted;
$$;

create or replace function public.set_sold_out(restaurant uuid, item uuid, is_sold_out boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  it public.items := (
    select items from public.items join public.restaurant_menus using (menu_id)
    where id = item and restaurant_id = restaurant
  );
  listings uuid[];
begin
  perform private.require(restaurant in (select caller.managed_restaurants()) and it.id is not null);
  listings := array(select private.listings_of(restaurant, array[item]) order by 1);
  if is_sold_out then
    insert into public.sold_out (company_id, restaurant_id, item_id)
    select it.company_id, restaurant, unnest(listings) on conflict do nothing;
  else
    delete from public.sold_out where restaurant_id = restaurant and item_id = any (listings);
  end if;
  if found then
    perform private.log(
      case when is_sold_out then 'item.sold_out' else 'item.back' end,
      jsonb_build_object('item', item, 'name', it.name), restaurant
    );
  end if;
end;
$$;

create function private.spread_sold_out(restaurants uuid[]) returns void
language sql set search_path = '' as $$
  insert into public.sold_out (company_id, restaurant_id, item_id)
  select company_id, restaurant_id, private.listings_of(restaurant_id, array_agg(item_id))
  from public.sold_out where restaurant_id = any (restaurants)
  group by company_id, restaurant_id
  on conflict do nothing;
$$;

-- A dish that has run out has run out on a menu that lists it later, too.
create function private.spread_sold_out_to_added() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform private.spread_sold_out(array(
    select restaurant_id from public.restaurant_menus where menu_id in (select menu_id from added)
  ));
  return null;
end;
$$;

create trigger spread_sold_out after insert on public.items referencing new table as added
for each statement execute function private.spread_sold_out_to_added();

create trigger spread_sold_out after insert on public.restaurant_menus referencing new table as added
for each statement execute function private.spread_sold_out_to_added();

revoke execute on function
  private.bare, private.dishes_like, private.listings_of, private.spread_sold_out, private.spread_sold_out_to_added
from public;

select private.spread_sold_out(array(select id from public.restaurants));
