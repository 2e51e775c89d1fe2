-- An item's last five sets of prices, so that whoever learned one is shown what it was.
alter table public.items add column former_prices jsonb not null default '[]';

create function private.keep_former_prices() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.former_prices := jsonb_path_query_array(
    old.former_prices || jsonb_build_object(
      'price', old.price, 'glass_price', old.glass_price, 'bottle_price', old.bottle_price,
      'sizes', old.sizes, 'additions', old.additions
    ),
    '$[last - 4 to last]'
  );
  return new;
end;
$$;

create trigger keep_former_prices before update on public.items
for each row when (
  (old.price, old.glass_price, old.bottle_price, old.sizes, old.additions)
    is distinct from (new.price, new.glass_price, new.bottle_price, new.sizes, new.additions)
)
execute function private.keep_former_prices();

revoke execute on function private.keep_former_prices from public;
