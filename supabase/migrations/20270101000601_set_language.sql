-- The account has the language too, for Auth's mail and for someone who is on no team yet.
-- `unless_set` is for what a phone suggests, which gives way to any language that the member has.
create function public.set_language(language text, unless_set boolean default false) returns void
language plpgsql security definer set search_path = '' as $$
declare
  account uuid := caller.account();
begin
  perform private.require(account is not null and coalesce(set_language.language in ('en', 'es'), false));
  update public.members m set language = set_language.language
  where m.user_id = account and m.status = 'active' and (m.language is null or unless_set is not true);
  if found or unless_set is not true then
    update auth.users
    set raw_user_meta_data = coalesce(raw_user_meta_data, '{}') || jsonb_build_object('language', set_language.language)
    where id = account;
  end if;
end;
$$;

revoke execute on function public.set_language from public, anon;
grant execute on function public.set_language to authenticated;
