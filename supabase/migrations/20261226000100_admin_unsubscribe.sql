-- For someone who asks by the contact form, or who never got a mail with an unsubscribe link.
create function public.admin_unsubscribe(address text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform public.unsubscribe(public.unsubscribe_token(btrim(address)));
end;
$$;

revoke execute on function public.admin_unsubscribe from public, anon;
grant execute on function public.admin_unsubscribe to authenticated;
