-- What an item was called, and what was to be left out of it, so that whoever met it then is taught
-- the change. Each entry is { field, text, since, until }, with times as a phone gives them. Whether
-- two texts really differ is for src/domain/training/rewording.ts to say.
alter table public.items add column former_wording jsonb not null default '[]';

create function private.keep_former_wording() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.former_wording := jsonb_path_query_array(
    old.former_wording || (
      select jsonb_agg(jsonb_build_object(
        'field', field,
        'text', was,
        'since', (
          select coalesce(max((entry ->> 'until')::bigint), 0)
          from jsonb_array_elements(old.former_wording) entry where entry ->> 'field' = field
        ),
        'until', round(extract(epoch from now()) * 1000)
      ))
      from (
        -- An item that was stored over its limits must not keep that size for good.
        values
          ('name', left(btrim(old.name), 300), old.name <> new.name),
          ('leaveOut', old.leave_out, old.leave_out <> new.leave_out)
      ) wording (field, was, is_changed)
      where is_changed
    ),
    '$[last - 19 to last]'
  );
  return new;
end;
$$;

create trigger keep_former_wording before update on public.items
for each row when (old.name <> new.name or old.leave_out <> new.leave_out)
execute function private.keep_former_wording();

revoke execute on function private.keep_former_wording from public;
