-- For `npm run doctor`, which has the API's keys and no database password.
create function public.applied_migrations() returns text[]
language plpgsql stable security definer set search_path = '' as $$
begin
  return array(select version from supabase_migrations.schema_migrations order by version);
end;
$$;

revoke execute on function public.applied_migrations from public, anon, authenticated;
grant execute on function public.applied_migrations to service_role;
