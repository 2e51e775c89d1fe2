-- The same slices as the pages, so that a new table with a `member_id` is in both.
create or replace function public.export_account() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  everything jsonb := jsonb_build_object('account', public.export_account_page() -> 'record');
  slice private.slice;
  its_rows jsonb;
begin
  foreach slice in array private.account_slices(caller.account()) loop
    execute format(
      'select coalesce(jsonb_agg(%s %s), ''[]'') from public.%I t where %s',
      slice.fields, (select 'order by ' || string_agg(format('t.%I', name), ', ') from unnest(slice.key) name),
      slice.part, slice.condition
    ) into its_rows;
    everything := everything || jsonb_build_object(slice.part, coalesce(everything -> slice.part, '[]') || its_rows);
  end loop;
  return everything;
end;
$$;
