-- How each admin hears of new leads. One who has not chosen has no row, and gets no mail.
create table public.alert_choices (
  admin uuid primary key references public.admins on delete cascade,
  mode text not null check (mode in ('each', 'digest', 'none'))
);

-- A lead that an admin is to hear of, and the mail that tells them, once there is one.
create table public.lead_alerts (
  lead uuid not null references public.leads on delete cascade,
  admin uuid not null references public.alert_choices on delete cascade,
  mail_id uuid references public.outbox on delete cascade,
  created_at timestamptz not null default now(),
  primary key (lead, admin)
);

create index lead_alerts_waiting on public.lead_alerts (admin, created_at) where mail_id is null;
create index lead_alerts_by_admin on public.lead_alerts (admin);
create index lead_alerts_by_mail on public.lead_alerts (mail_id, created_at);
create index outbox_alerts on public.outbox (recipient, created_at) where kind = 'lead-alert';

alter table public.alert_choices enable row level security;
alter table public.lead_alerts enable row level security;
grant select on public.alert_choices, public.lead_alerts to service_role;

-- The lock skips an admin who is being removed, whose missing row would refuse the visitor's form.
create function private.await_alerts() returns trigger
language plpgsql set search_path = '' as $$
begin
  insert into public.lead_alerts (lead, admin)
  select new.id, admin from public.alert_choices where mode <> 'none' for key share;
  return null;
end;
$$;

create trigger await_alerts after insert on public.leads for each row execute function private.await_alerts();

-- What an alert says: how many leads it is about, and the first form of each of the first twenty.
create function private.alert_leads(mail uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'count', (select count(*) from public.lead_alerts where mail_id = mail),
    'leads', array(
      select form.details || jsonb_build_object('id', leads.id, 'email', leads.email, 'origin', leads.origin)
      from (select * from public.lead_alerts where mail_id = mail order by created_at, lead limit 20) told
      join public.leads on leads.id = told.lead,
      lateral (
        select created_at, jsonb_build_object(
          'restaurant', restaurant_name, 'name', contact_name, 'place', location, 'overall', scores -> 'overall'
        ) as details
        from public.assessments where lower(email) = leads.email
        union all
        select created_at, jsonb_build_object(
          'restaurant', restaurant, 'name', fullname, 'place', city || ', ' || state, 'role', role
        )
        from public.early_adopters where lower(email) = leads.email
        union all
        select created_at, jsonb_build_object('restaurant', company_name, 'name', founder_name, 'isFounder', true)
        from private.foundings_of(leads.email)
        order by created_at limit 1
      ) form
      order by told.created_at, told.lead
    )
  );
$$;

-- An unsent alert forgets a lead who is erased, and goes with its last lead or with its admin.
create function private.rewrite_alerts() returns trigger
language plpgsql set search_path = '' as $$
begin
  delete from public.outbox
  where id = old.mail_id and status <> 'sent' and not exists (select from public.lead_alerts where mail_id = old.mail_id);
  update public.outbox set payload = payload || private.alert_leads(id) where id = old.mail_id and status <> 'sent';
  return null;
end;
$$;

create trigger rewrite_alerts after delete on public.lead_alerts
for each row when (old.mail_id is not null) execute function private.rewrite_alerts();

-- Whether an admin's waiting leads should be mailed now. `timing` is src/domain/admin/alerts.ts's, with a time zone.
create function private.is_alert_due(choice public.alert_choices, address text, timing jsonb) returns boolean
language plpgsql stable set search_path = '' as $$
declare
  zone text := timing ->> 'timeZone';
  digest_time interval := make_interval(hours => (timing ->> 'digestHour')::integer);
  oldest timestamptz;
  newest timestamptz;
  this_hour integer;
  last_mailed timestamptz;
begin
  select min(created_at), max(created_at) into oldest, newest
  from public.lead_alerts where admin = choice.admin and mail_id is null;
  if oldest is null then
    return false;
  end if;
  if choice.mode = 'digest' then
    return oldest < (date_trunc('day', (now() at time zone zone) - digest_time) + digest_time) at time zone zone;
  end if;

  select count(*), max(created_at) into this_hour, last_mailed
  from public.outbox where kind = 'lead-alert' and recipient = address and created_at > now() - interval '1 hour';
  if this_hour >= (timing ->> 'busyAfterMails')::integer
    and last_mailed > now() - make_interval(mins => (timing ->> 'busyGapMinutes')::integer)
  then
    return false;
  end if;
  return newest <= now() - make_interval(secs => (timing ->> 'quietSeconds')::integer)
    or oldest <= now() - make_interval(mins => (timing ->> 'longestBurstMinutes')::integer);
end;
$$;

-- Puts each admin's waiting leads in one mail, if it is time. Answers { mail_ids, gathering }, where
-- `gathering` says that someone who wants each lead at once has some waiting still.
create function public.queue_lead_alerts(timing jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  choice public.alert_choices;
  address text;
  mail uuid;
  mail_ids uuid[] := '{}';
begin
  -- Callers take turns, by a lock that does not hold up a new lead.
  for choice in select * from public.alert_choices where mode <> 'none' order by admin for no key update loop
    select email into address from auth.users where id = choice.admin;
    continue when not private.is_alert_due(choice, address, timing);

    insert into public.outbox (kind, recipient) values ('lead-alert', address) returning id into mail;
    update public.lead_alerts set mail_id = mail where admin = choice.admin and mail_id is null;
    if found then
      update public.outbox set payload = private.alert_leads(mail) || jsonb_build_object('mode', choice.mode) where id = mail;
      mail_ids := mail_ids || mail;
    else
      -- Its only lead was erased just now.
      delete from public.outbox where id = mail;
    end if;
  end loop;

  return jsonb_build_object('mail_ids', mail_ids, 'gathering', exists (
    select from public.alert_choices c
    where mode = 'each' and exists (select from public.lead_alerts where admin = c.admin and mail_id is null)
  ));
end;
$$;

-- The caller's own choice, or null until they have made one.
create function public.admin_alert_choice() returns text
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (select mode from public.alert_choices where admin = auth.uid());
end;
$$;

create function public.admin_choose_alerts(chosen text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  insert into public.alert_choices (admin, mode) values (auth.uid(), chosen)
  on conflict (admin) do update set mode = chosen;
  if chosen = 'none' then
    delete from public.lead_alerts where admin = auth.uid() and mail_id is null;
  end if;
end;
$$;

revoke execute on function private.await_alerts, private.alert_leads, private.rewrite_alerts, private.is_alert_due from public;
revoke execute on function public.queue_lead_alerts from public, anon, authenticated;
grant execute on function public.queue_lead_alerts to service_role;
revoke execute on function public.admin_alert_choice, public.admin_choose_alerts from public, anon;
grant execute on function public.admin_alert_choice, public.admin_choose_alerts to authenticated;
