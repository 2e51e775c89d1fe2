create function private.open_webhook_endpoints() returns setof uuid
language sql stable set search_path = '' as $$
  select id from public.webhook_endpoints where state = 'active' and (rests_until is null or rests_until <= now());
$$;

create function public.webhook_endpoints_due() returns table (id uuid)
language sql stable security definer set search_path = '' as $$
  select endpoint from private.open_webhook_endpoints() endpoint
  where (
    select min(next_attempt_at) from public.outbox
    where channel = 'webhook' and status = 'pending' and recipient = endpoint::text
  ) <= now();
$$;

-- As claim_deliveries, for one endpoint, unless it is paused or resting.
create function public.claim_webhooks(endpoint_id uuid, max_count integer) returns setof public.outbox
language sql security definer set search_path = '' as $$
  select claimed.*
  from unnest(array(
    select id from public.outbox
    where channel = 'webhook' and status = 'pending' and recipient = endpoint_id::text and next_attempt_at <= now()
      and endpoint_id in (select private.open_webhook_endpoints())
    order by next_attempt_at limit max_count
    for update skip locked
  )) due, public.claim_deliveries('webhook', 1, due) claimed;
$$;

-- As reclaim_delivery, and for one that was delivered too.
create function public.reclaim_webhook(delivery_id uuid) returns setof public.outbox
language plpgsql security definer set search_path = '' as $$
begin
  update public.outbox set status = 'pending' where id = delivery_id and channel = 'webhook' and status = 'sent';
  return query select * from public.reclaim_delivery('webhook', delivery_id);
end;
$$;

-- Counts an attempt, and answers what to send, where, and with which secrets. Null once it is erased.
create function public.begin_webhook_attempt(delivery_id uuid) returns jsonb
language sql security definer set search_path = '' as $$
  update public.webhook_deliveries d set attempts = attempts + 1, tried_at = now(), status_code = null
  from public.webhook_endpoints e
  where d.id = delivery_id and e.id = d.endpoint
  returning jsonb_build_object(
    'url', e.url, 'format', e.format,
    'secrets', array_remove(array[e.secret, case when e.former_secret_until > now() then e.former_secret end], null),
    'event', jsonb_build_object('type', d.type, 'timestamp', d.created_at, 'data', d.data)
  );
$$;

-- `answer` is the status code, if one came. It says nothing of an endpoint whose address has changed since.
create function public.end_webhook_attempt(
  delivery_id uuid, tried_url text, answer integer default null, rest_seconds integer default null
) returns void
language sql security definer set search_path = '' as $$
  update public.webhook_endpoints
  set state = case when answer = 410 then 'gone' else state end,
      rests_until = greatest(rests_until, now() + make_interval(secs => rest_seconds)),
      failing_since = case when answer between 200 and 299 then null else coalesce(failing_since, now()) end
  where id = (select endpoint from public.webhook_deliveries where id = delivery_id) and url = tried_url;
  update public.webhook_deliveries set status_code = answer where id = delivery_id;
$$;

-- It is not due, so that no sweep takes it from the caller, who sends it as a resend. Null without such an endpoint.
create function public.queue_test_webhook(endpoint_id uuid) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  queued uuid;
begin
  select private.queue_webhook(id, 'endpoint.test', jsonb_build_object('endpoint', name)) into queued
  from public.webhook_endpoints where id = endpoint_id;
  update public.outbox set next_attempt_at = now() + interval '2 minutes' where id = queued;
  return queued;
end;
$$;

revoke execute on function private.open_webhook_endpoints from public;
revoke execute on function
  public.webhook_endpoints_due, public.claim_webhooks, public.reclaim_webhook, public.begin_webhook_attempt,
  public.end_webhook_attempt, public.queue_test_webhook
from public, anon, authenticated;
grant execute on function
  public.webhook_endpoints_due, public.claim_webhooks, public.reclaim_webhook, public.begin_webhook_attempt,
  public.end_webhook_attempt, public.queue_test_webhook
to service_role;
