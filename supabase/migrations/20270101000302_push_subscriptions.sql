alter table public.push_addresses add constraint push_addresses_well_formed check (
  endpoint ~ '^https?://[!-~]+$' and length(endpoint) <= 2000 and p256dh ~ '^[A-Za-z0-9_-]{87}$' and auth ~ '^[A-Za-z0-9_-]{22}$'
);

-- Only the site's function calls it, which knows whether an address without TLS is allowed. A sign-in has
-- one subscription, and a phone one owner. Past `most`, the person's oldest go. Answers false unless the
-- session is an active member's.
create function public.save_push_subscription(
  session uuid, service text, endpoint text, p256dh text, auth text, most integer
) returns boolean
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  me public.members;
  saved uuid;
begin
  -- Two people may bring one phone's address at once.
  perform pg_advisory_xact_lock(hashtextextended(endpoint, 0));
  -- The lock makes a deactivation wait, so that it finds this subscription.
  select m.* into me from public.members m join auth.sessions s on s.user_id = m.user_id
  where s.id = session and m.status = 'active' for no key update of m;
  if not found then
    return false;
  end if;
  if exists (
    select from public.push_subscriptions s join public.push_addresses a on a.subscription_id = s.id
    where s.session_id = session and (a.endpoint, a.p256dh, a.auth) = (endpoint, p256dh, auth)
  ) then
    return true;
  end if;

  delete from public.push_subscriptions s
  where s.session_id = session or s.id = (select a.subscription_id from public.push_addresses a where a.endpoint = endpoint);
  delete from public.push_subscriptions where id in (
    select id from public.push_subscriptions where member_id = me.id order by created_at desc offset most - 1
  );
  insert into public.push_subscriptions (company_id, member_id, session_id, service)
  values (me.company_id, me.id, session, service) returning id into saved;
  insert into public.push_addresses values (saved, endpoint, p256dh, auth);
  return true;
end;
$$;

-- Turns notifications off on the caller's phone.
create function public.end_push_subscription() returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require((caller.member()).id is not null);
  delete from public.push_subscriptions where session_id = (auth.jwt() ->> 'session_id')::uuid;
end;
$$;

create function private.end_push_subscriptions() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.push_subscriptions where member_id = new.id;
  return null;
end;
$$;

create trigger end_push_subscriptions after update on public.members
for each row when (old.status = 'active' and new.status <> 'active') execute function private.end_push_subscriptions();

revoke execute on function private.end_push_subscriptions from public;
revoke execute on function public.save_push_subscription from public, anon, authenticated;
grant execute on function public.save_push_subscription to service_role;
revoke execute on function public.end_push_subscription from public, anon;
grant execute on function public.end_push_subscription to authenticated;
