create table public.menus (
  id uuid primary key default gen_random_uuid(),
  company_id uuid not null references public.companies on delete cascade,
  name text not null check (char_length(btrim(name)) between 1 and 120),
  starts_on date check (starts_on between '2000-01-01' and '2999-12-31'),
  ends_on date check (ends_on between '2000-01-01' and '2999-12-31'),
  -- Goes up with every change to its items.
  revision integer not null default 0,
  created_at timestamptz not null default now(),
  check (ends_on >= starts_on),
  unique (company_id, id)
);

create table public.restaurant_menus (
  company_id uuid not null,
  restaurant_id uuid not null,
  menu_id uuid not null,
  primary key (restaurant_id, menu_id),
  foreign key (company_id, restaurant_id) references public.restaurants (company_id, id) on delete cascade,
  foreign key (company_id, menu_id) references public.menus (company_id, id) on delete cascade
);

create index restaurant_menus_by_menu on public.restaurant_menus (menu_id);

create domain public.allergen_list as text[] check (
  value <@ array[
    'milk', 'eggs', 'fish', 'crustaceans', 'molluscs', 'tree_nuts', 'peanuts', 'wheat', 'gluten',
    'soy', 'sesame', 'celery', 'lupin', 'mustard', 'sulphites'
  ]
);

-- The limits are those of src/domain/menu/item-form.ts, which words them for the manager.
create table public.items (
  id uuid primary key,
  company_id uuid not null,
  menu_id uuid not null,
  kind text not null check (kind in ('dish', 'wine', 'drink')),
  name text not null check (char_length(btrim(name)) between 1 and 300),
  section text not null check (char_length(section) <= 300),
  description text not null check (char_length(description) <= 5000),
  ingredients text not null check (char_length(ingredients) <= 5000),
  leave_out text not null check (char_length(leave_out) <= 5000),
  table_line text not null check (char_length(table_line) <= 5000),
  pairings text[] not null check (
    array_position(pairings, null) is null and char_length(array_to_string(pairings, '')) <= 5000
  ),
  price numeric(9, 2) check (price between 0 and 9999999),
  glass_price numeric(9, 2) check (glass_price between 0 and 9999999),
  bottle_price numeric(9, 2) check (bottle_price between 0 and 9999999),
  producer text not null check (char_length(producer) <= 300),
  grapes text not null check (char_length(grapes) <= 300),
  region text not null check (char_length(region) <= 300),
  vintage text not null check (char_length(vintage) <= 300),
  style text not null check (char_length(style) <= 300),
  pronunciation text not null check (char_length(pronunciation) <= 300),
  starts_on date check (starts_on between '2000-01-01' and '2999-12-31'),
  ends_on date check (ends_on between '2000-01-01' and '2999-12-31'),
  -- An allergen that is not listed is unknown.
  allergens jsonb not null check (
    '["contains", "may_contain", "removable", "free"]' @> jsonb_path_query_array(allergens, '$.*')
  ),
  -- What an imported file called free. It waits for a manager, and means nothing on the floor.
  claimed_free public.allergen_list not null,
  position integer not null,
  version integer not null default 1,
  created_at timestamptz not null default now(),
  check (ends_on >= starts_on),
  unique (company_id, id),
  foreign key (company_id, menu_id) references public.menus (company_id, id) on delete cascade
);

create index items_by_menu on public.items (menu_id, position);

-- One location runs out; the others that share the menu do not.
create table public.sold_out (
  company_id uuid not null,
  restaurant_id uuid not null,
  item_id uuid not null,
  primary key (item_id, restaurant_id),
  foreign key (company_id, restaurant_id) references public.restaurants (company_id, id) on delete cascade,
  foreign key (company_id, item_id) references public.items (company_id, id) on delete cascade
);

create index sold_out_by_restaurant on public.sold_out (restaurant_id);

create function caller.menus() returns setof uuid
language sql stable security definer set search_path = '' as $$
  select distinct menu_id from public.restaurant_menus where restaurant_id in (select caller.restaurants());
$$;

create function caller.managed_menus() returns setof uuid
language sql stable security definer set search_path = '' as $$
  select caller.menus() from caller.member() where role in ('director', 'manager');
$$;

revoke execute on function caller.menus, caller.managed_menus from public, anon;
grant execute on function caller.menus, caller.managed_menus to authenticated;

alter table public.menus enable row level security;
alter table public.restaurant_menus enable row level security;
alter table public.items enable row level security;
alter table public.sold_out enable row level security;

grant select on public.menus, public.restaurant_menus, public.items, public.sold_out to authenticated;

create policy "Members see the menus that they serve" on public.menus for select to authenticated
using (id in (select caller.menus()));

create policy "Members see where those menus are served" on public.restaurant_menus for select to authenticated
using (menu_id in (select caller.menus()));

create policy "Members see the items of those menus" on public.items for select to authenticated
using (menu_id in (select caller.menus()));

create policy "Members see what their restaurants have run out of" on public.sold_out for select to authenticated
using (restaurant_id in (select caller.restaurants()));
