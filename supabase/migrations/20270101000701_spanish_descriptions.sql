-- A Spanish description, and the description that it was written for. While the two differ, staff are
-- not shown it. src/domain/menu/spanish-description.ts states that rule too, for previews.
alter table public.items
  add column description_es text not null default '' check (char_length(description_es) <= 5000),
  add column translated_from text not null default '' check (char_length(translated_from) <= 5000);

create or replace function private.item_fields() returns text[]
language sql immutable set search_path = '' as $$
  select array[
    'kind', 'name', 'section', 'description', 'ingredients', 'leave_out', 'table_line', 'pairings',
    'price', 'glass_price', 'bottle_price', 'producer', 'grapes', 'region', 'vintage', 'style', 'pronunciation',
    'starts_on', 'ends_on', 'sizes', 'additions', 'country', 'bin', 'glassware', 'garnish', 'method', 'photo_file',
    'parts', 'optional_parts', 'description_es', 'translated_from'
  ];
$$;

-- To state it is to say which words the Spanish stands for.
create function private.translated_from_after(was public.items, item public.items, is_wording_only boolean)
returns text
language sql immutable set search_path = '' as $$
  select case
    when item.description_es = '' then ''
    when item.translated_from <> coalesce(was.translated_from, '') then item.translated_from
    when item.description_es is distinct from was.description_es or was.translated_from = ''
      or (is_wording_only and was.translated_from = was.description) then item.description
    else was.translated_from
  end;
$$;

-- A translation is the same dish, so it withdraws only what its new words suggest. The vocabulary is the
-- app's, which lists those in `spanish_suggests`. Each loses its promise, and an allergen is put in doubt,
-- since an installed app may confirm without showing the Spanish. With no such list nobody has read the
-- words, and they withdraw everything, as any others do.
create or replace function private.item_after(
  stored public.items, stated jsonb, is_wording_only boolean, is_by_hand boolean,
  confirmed_allergens jsonb, confirmed_diets jsonb
) returns public.items
language plpgsql stable set search_path = '' as $$
declare
  was public.items := private.as_own(stored);
  item public.items := private.item_as_stated(was, private.in_own_terms(stored, stated));
  is_reworded boolean := private.wording_of(was) <> private.wording_of(item) or (
    item.description_es not in ('', was.description_es)
      and jsonb_typeof(stated -> 'spanish_suggests') is distinct from 'array'
  );
  suggested jsonb := '{}';
  is_same_dish boolean := is_wording_only or not is_reworded;
  gone jsonb[];
  own_allergens jsonb;
  own_diets jsonb;
  marks private.marks;
begin
  if jsonb_typeof(stated -> 'spanish_suggests') = 'array' then
    select coalesce(jsonb_object_agg(key, 'suggested'), '{}') into suggested
    from jsonb_array_elements_text(stated -> 'spanish_suggests') key;
    perform array(select jsonb_object_keys(private.allergens_among(suggested)))::public.allergen_list;
    item.doubts := coalesce(item.doubts, '{}') || private.allergens_among(suggested);
  end if;
  item.translated_from := private.translated_from_after(was, item, is_wording_only);
  if was.parts <> '{}' then
    gone := array(
      select allergens || diets from public.components
      where id = any (was.parts) and (
        id <> all (item.parts) or (not is_by_hand and id = any (item.optional_parts) and id <> all (was.optional_parts))
      )
    );
  end if;
  own_allergens := private.marks_after(was.allergens, item.allergens, item.doubts, is_same_dish, gone)
    || confirmed_allergens;
  own_diets := private.marks_after(was.diets, item.diets, suggested, is_same_dish, gone) || confirmed_diets;
  marks := private.worked_out(own_allergens, own_diets, item.parts, item.optional_parts);

  item.allergens := marks.allergens;
  item.diets := marks.diets;
  item.own_allergens := marks.own_allergens;
  item.own_diets := marks.own_diets;
  item.claimed_free := array(
    select claim from unnest(item.claimed_free) with ordinality as claims (claim, n) group by 1 order by min(n)
  );
  item.claimed_diets := array(
    select claim from unnest(item.claimed_diets) claim
    where not own_diets ? claim and (is_same_dish or stated ? 'claimed_diets')
  );
  item.doubts := private.doubts_after(was.doubts || private.overruled_doubts(was), item.doubts, own_allergens);
  item.unsure_of := coalesce(nullif(item.unsure_of, ''), was.unsure_of, '');
  item.reworded_version := case when is_reworded and is_wording_only then was.version + 1 else was.reworded_version end;
  return item;
end;
$$;

revoke execute on function private.translated_from_after from public;
