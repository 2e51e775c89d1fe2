-- 32 bytes, of which 244 bits are random.
create function private.new_webhook_secret() returns text
language sql set search_path = '' as $$
  select 'whsec_' || encode(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()), 'base64');
$$;

-- The caller chooses a new endpoint's id, so a repeat adds nothing. Answers false when there is no room.
create function public.save_webhook_endpoint(endpoint jsonb, most integer) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  chosen uuid := endpoint ->> 'id';
begin
  perform pg_advisory_xact_lock(hashtextextended('webhook endpoints', 0));
  if (select count(*) from public.webhook_endpoints where id <> chosen) >= most then
    return false;
  end if;
  insert into public.webhook_endpoints as stored (id, name, url, format, events, secret)
  values (
    chosen, endpoint ->> 'name', endpoint ->> 'url', endpoint ->> 'format',
    array(select jsonb_array_elements_text(endpoint -> 'events')), private.new_webhook_secret()
  )
  on conflict (id) do update
  set name = excluded.name, url = excluded.url, format = excluded.format, events = excluded.events,
      rests_until = case when stored.url = excluded.url then stored.rests_until end,
      failing_since = case when stored.url = excluded.url then stored.failing_since end;
  return true;
end;
$$;

create function public.admin_webhook_endpoints()
returns table (id uuid, name text, url text, format text, events jsonb, state text, failing_since timestamptz)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return query
    select e.id, e.name, e.url, e.format, to_jsonb(e.events), e.state, e.failing_since
    from public.webhook_endpoints e order by e.created_at, e.id;
end;
$$;

create function public.admin_webhook_secret(endpoint_id uuid) returns table (secret text, former_until timestamptz)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return query
    select e.secret, case when e.former_secret_until > now() then e.former_secret_until end
    from public.webhook_endpoints e where e.id = endpoint_id;
end;
$$;

-- It names the secret to replace, or a repeat would push out the one that the receiver still has.
create function public.admin_rotate_webhook_secret(endpoint_id uuid, current_secret text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  update public.webhook_endpoints
  set secret = private.new_webhook_secret(), former_secret = secret, former_secret_until = now() + interval '24 hours'
  where id = endpoint_id and secret = current_secret;
end;
$$;

create function public.admin_pause_webhook(endpoint_id uuid, paused boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  update public.webhook_endpoints
  set state = case when paused then 'paused' else 'active' end, rests_until = null
  where id = endpoint_id;
end;
$$;

-- Stops the endpoint and deletes a batch of its log, then with the last batch the endpoint itself.
-- The caller repeats it until it answers false.
create function public.admin_delete_webhook(endpoint_id uuid) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  most constant integer := 2000;
begin
  perform private.require_admin();
  update public.webhook_endpoints set state = 'paused' where id = endpoint_id;
  if private.erase_rows('webhook_deliveries', 'endpoint', endpoint_id, most) = most then
    return true;
  end if;
  delete from public.webhook_endpoints where id = endpoint_id;
  return false;
end;
$$;

-- Either filter may be empty, for all. `delivered_at` outlasts a resend that fails.
create function public.admin_webhook_log(by_endpoint text, by_status text, page_size integer, skip integer default 0)
returns table (
  id uuid, type text, about text, endpoint text, status text, attempts integer, status_code integer,
  last_error text, tried_at timestamptz, next_attempt_at timestamptz, delivered_at timestamptz, created_at timestamptz
)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return query
    select
      d.id, d.type, coalesce(d.data #>> '{restaurant,name}', d.data #>> '{company,name}'), e.name,
      o.status, d.attempts, d.status_code, o.last_error, d.tried_at,
      case when o.status = 'pending' and e.state = 'active' then greatest(o.next_attempt_at, e.rests_until) end,
      o.sent_at, d.created_at
    from public.webhook_deliveries d
    join public.outbox o on o.id = d.id
    join public.webhook_endpoints e on e.id = d.endpoint
    where (by_endpoint = '' or d.endpoint = nullif(by_endpoint, '')::uuid) and (by_status = '' or o.status = by_status)
    order by d.created_at desc, d.id offset skip limit least(page_size, 1000);
end;
$$;

create function public.admin_count_webhook_log(by_endpoint text, by_status text) returns integer
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_admin();
  return (
    select count(*) from public.outbox
    where channel = 'webhook' and (by_endpoint = '' or recipient = by_endpoint) and (by_status = '' or status = by_status)
  );
end;
$$;

revoke execute on function private.new_webhook_secret from public;
revoke execute on function public.save_webhook_endpoint from public, anon, authenticated;
grant execute on function public.save_webhook_endpoint to service_role;
revoke execute on function
  public.admin_webhook_endpoints, public.admin_webhook_secret, public.admin_rotate_webhook_secret,
  public.admin_pause_webhook, public.admin_delete_webhook, public.admin_webhook_log, public.admin_count_webhook_log
from public, anon;
grant execute on function
  public.admin_webhook_endpoints, public.admin_webhook_secret, public.admin_rotate_webhook_secret,
  public.admin_pause_webhook, public.admin_delete_webhook, public.admin_webhook_log, public.admin_count_webhook_log
to authenticated;
