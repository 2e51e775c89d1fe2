-- A dish may be running low, and either shortage may end with the restaurant's day. A row that has ended
-- counts for nothing, whether or not it has been swept. Those from before have no end.
alter table public.sold_out
  add column is_low boolean not null default false,
  add column ends_on date;

create index sold_out_by_age on public.sold_out (ends_on) where ends_on is not null;

-- A special is a dish of its own, and has no say in which of the menus' items are one dish.
create or replace function private.dishes_like(restaurant uuid, items uuid[]) returns table (item uuid, dish jsonb)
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
    join public.menus on menus.id = menu_id and specials_of is null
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

-- `stock` is 'out', 'low' or 'in'. With no `is_kept`, a shortage that stands already keeps its end, and
-- any other ends with the day.
create function public.set_stock(restaurant uuid, item uuid, stock text, is_kept boolean default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  today date := private.start_briefing(restaurant);
  it public.items := (
    select items from public.items join public.restaurant_menus using (menu_id)
    where id = item and restaurant_id = restaurant
  );
  listings uuid[];
begin
  perform private.require(it.id is not null and stock in ('out', 'low', 'in'));
  listings := array(select item union select private.listings_of(restaurant, array[item]));
  delete from public.sold_out where restaurant_id = restaurant and item_id = any (listings) and ends_on < today;
  if stock = 'in' then
    delete from public.sold_out where restaurant_id = restaurant and item_id = any (listings);
  else
    insert into public.sold_out as stood (company_id, restaurant_id, item_id, is_low, ends_on)
    select it.company_id, restaurant, unnest(listings), stock = 'low', case when is_kept is not true then today end
    on conflict (item_id, restaurant_id) do update set is_low = excluded.is_low, ends_on = excluded.ends_on
    where stood.is_low <> excluded.is_low or (is_kept is not null and stood.ends_on is distinct from excluded.ends_on);
  end if;
  if found then
    perform private.log(
      case stock when 'out' then 'item.sold_out' when 'low' then 'item.low' else 'item.back' end,
      jsonb_build_object('item', item, 'name', it.name)
        || case when stock <> 'in' and is_kept is not true then '{"is_for_today": true}' else '{}' end::jsonb,
      restaurant
    );
  end if;
end;
$$;

-- An app that calls this knows of no end, so its sold out stays until it is cleared.
create or replace function public.set_sold_out(restaurant uuid, item uuid, is_sold_out boolean) returns void
language sql security definer set search_path = '' as $$
  select public.set_stock(restaurant, item, case when is_sold_out then 'out' else 'in' end, true);
$$;

-- A new listing takes its dish's shortage with its end. Of two, it takes the worse and the longer.
create or replace function private.spread_sold_out(restaurants uuid[]) returns void
language sql set search_path = '' as $$
  delete from public.sold_out where restaurant_id = any (restaurants) and ends_on < private.today_at(restaurant_id);
  insert into public.sold_out (company_id, restaurant_id, item_id, is_low, ends_on)
  select distinct on (restaurant_id, listing) company_id, restaurant_id, listing, is_low, ends_on
  from (
    select company_id, restaurant_id, is_low, ends_on, private.listings_of(restaurant_id, array_agg(item_id)) as listing
    from public.sold_out where restaurant_id = any (restaurants)
    group by company_id, restaurant_id, is_low, ends_on
  ) spread
  order by restaurant_id, listing, is_low, ends_on desc nulls first
  on conflict do nothing;
$$;

revoke execute on function public.set_stock from public, anon;
grant execute on function public.set_stock to authenticated;
