-- A person's own record, on every team that they were ever on. The site's admin cannot see it, so
-- they fetch it themselves. It outlasts deactivation, and therefore holds nothing of a company's:
-- a log entry comes without what it changed.
create function public.export_account() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  account uuid := caller.account();
  mine uuid[] := array(select id from public.members where user_id = account);
begin
  perform private.require(account is not null);
  return jsonb_build_object(
    'account', (
      select jsonb_build_object('id', id, 'email', email, 'created_at', created_at, 'last_sign_in_at', last_sign_in_at)
      from auth.users where id = account
    ),
    'members', array(select to_jsonb(m) from public.members m where id = any (mine) order by joined_at),
    'assignments', array(select to_jsonb(a) from public.assignments a where member_id = any (mine)),
    'answers', array(select to_jsonb(a) from public.answers a where member_id = any (mine) order by number),
    'activity_log', array(
      select to_jsonb(l) - case when user_id = account then array['context'] else array['context', 'user_id'] end
      from public.activity_log l
      where user_id = account
        or (company_id in (select company_id from public.members where id = any (mine)) and context ->> 'member' = any (mine::text[]))
      order by id
    )
  );
end;
$$;

revoke execute on function public.export_account from public, anon;
grant execute on function public.export_account to authenticated;
