-- The first line of every function that the admin area calls.
create function private.require_admin() returns void
language plpgsql stable set search_path = '' as $$
begin
  if not public.is_admin() then
    raise insufficient_privilege using message = 'No access';
  end if;
end;
$$;

revoke execute on function private.require_admin from public;

-- Whoever registered the address earlier must gain nothing, so every way into the account is
-- closed first: its password, its sessions, and any link or change of address that is under way.
create function public.grant_admin(address text) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  account uuid;
begin
  update auth.users set
    encrypted_password = '', email_confirmed_at = coalesce(email_confirmed_at, now()),
    confirmation_token = '', recovery_token = '', recovery_sent_at = null, reauthentication_token = '',
    email_change = '', email_change_token_new = '', email_change_token_current = ''
  where lower(email) = lower(address)
  returning id into account;
  if not found then
    return false;
  end if;

  delete from auth.sessions where user_id = account;
  delete from auth.flow_state where user_id = account;
  delete from auth.identities where user_id = account and provider <> 'email';
  -- Only hosted Supabase has these two.
  if to_regclass('auth.one_time_tokens') is not null then
    delete from auth.one_time_tokens where user_id = account;
  end if;
  if to_regclass('auth.mfa_factors') is not null then
    delete from auth.mfa_factors where user_id = account;
  end if;

  insert into public.admins (user_id) values (account) on conflict do nothing;
  return true;
end;
$$;

create function public.revoke_admin(address text) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.admins using auth.users
  where users.id = admins.user_id and lower(users.email) = lower(address);
  return found;
end;
$$;

create function public.list_admins() returns text[]
language sql stable security definer set search_path = '' as $$
  select array(select users.email::text from public.admins join auth.users on users.id = user_id order by 1);
$$;

revoke execute on function public.grant_admin, public.revoke_admin, public.list_admins
from public, anon, authenticated;
grant execute on function public.grant_admin, public.revoke_admin, public.list_admins to service_role;
