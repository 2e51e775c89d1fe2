-- The one way to refuse what a person asked for. The API answers 422 with `code` as the hint and
-- `values` as the details, from which the app words it. `message` is the same in English, for
-- callers that know no codes.
create function private.refuse(code text, message text, "values" jsonb default '{}') returns void
language plpgsql set search_path = '' as $$
begin
  raise sqlstate 'PT422' using message = message, hint = code, detail = "values"::text;
end;
$$;

revoke execute on function private.refuse from public;
