-- An item with nothing marked is taught by its section's rule. This is when it stopped being so, and
-- came to have an allergen fact that nobody could have learned before.
alter table public.items add column first_marked_at timestamptz;

create function private.note_first_marks() returns trigger
language plpgsql set search_path = '' as $$
begin
  if old.parts = '{}' and not jsonb_path_exists(
    case when old.kind = 'wine' then old.allergens - 'sulphites' else old.allergens end,
    '$.* ? (@ != "unknown" && (@ != "free" || $kind != "wine"))', jsonb_build_object('kind', old.kind)
  ) then
    new.first_marked_at := now();
  end if;
  return new;
end;
$$;

create trigger note_first_marks before update on public.items
for each row when (old.allergens <> new.allergens or old.parts <> new.parts)
execute function private.note_first_marks();

revoke execute on function private.note_first_marks from public;

-- The log tells of an item's own marks only where it has parts, of no diet that merely follows from
-- an allergen, and of nothing that is kept only for lessons.
create or replace function private.as_logged(item jsonb) returns jsonb
language plpgsql immutable set search_path = '' as $$
declare
  own_allergens jsonb := coalesce(nullif(item -> 'own_allergens', 'null'), item -> 'allergens');
  own_diets jsonb := coalesce(nullif(item -> 'own_diets', 'null'), item -> 'diets');
begin
  return item - 'former_prices' - 'first_marked_at' || case when item -> 'parts' = '[]'
    then jsonb_build_object('diets', own_diets, 'own_allergens', null, 'own_diets', null)
    else jsonb_build_object('own_allergens', own_allergens, 'own_diets', own_diets)
  end;
end;
$$;
