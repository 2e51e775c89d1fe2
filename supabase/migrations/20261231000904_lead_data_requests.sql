-- The file goes to the person, so a note does not name the admin who wrote it, and an alert to them as
-- an admin does not carry the other leads that it tells of.
create or replace function public.admin_export_person(address text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  wanted text := lower(btrim(address));
begin
  perform private.require_admin();
  return jsonb_build_object(
    'email', wanted,
    'lead', (
      select to_jsonb(l) - 'search_text' || jsonb_build_object('notes', array(
        select jsonb_build_object('id', id, 'body', body, 'created_at', created_at)
        from public.lead_notes where lead = l.id order by created_at
      ))
      from public.leads l where email = wanted
    ),
    'assessments', array(select to_jsonb(a) from public.assessments a where lower(email) = wanted order by created_at),
    'signUps', array(select to_jsonb(e) from public.early_adopters e where lower(email) = wanted),
    'mail', array(
      select case when kind = 'lead-alert' then to_jsonb(m) - 'payload' else to_jsonb(m) end
      from private.mail_about(wanted) m order by created_at
    ),
    'accounts', array(
      select jsonb_build_object(
        'id', id, 'email', email, 'created_at', created_at, 'last_sign_in_at', last_sign_in_at,
        'admin', id in (select user_id from public.admins), 'only_director', private.is_only_director(id),
        'origin', raw_user_meta_data -> 'origin'
      )
      from auth.users where lower(email) = wanted
    ),
    'companies', private.companies_of(wanted),
    'webhooks', private.webhooks_about(wanted),
    'unsubscribed', private.is_unsubscribed(wanted),
    'hadCoupon', private.had_coupon(wanted)
  );
end;
$$;

-- The hash that records an unsubscribe stays. So does the account of a current admin, or of a
-- company's only director, without whom nobody could run or delete that company. A company is its
-- team's, and only stops saying who made it and what brought them.
--
-- What is to go is read at one moment, so a form that arrives meanwhile is kept whole, with its mail,
-- as a new lead. Rows are taken in the order in which a form takes them, the lead last.
create or replace function public.admin_erase_person(address text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  wanted text := lower(btrim(address));
  held record;
begin
  perform private.require_admin();
  select
    array(select id from public.early_adopters where lower(email) = wanted) as sign_ups,
    array(select id from private.mail_about(wanted)) as mail,
    array(select id from public.assessments where lower(email) = wanted) as assessments,
    array(
      select company from public.foundings where email = wanted
      union select company from public.foundings where founder in (select id from auth.users where lower(email) = wanted)
    ) as foundings,
    array(select id from public.leads where email = wanted) as leads
  into held;

  delete from public.early_adopters where id = any (held.sign_ups);
  delete from public.outbox where id = any (held.mail);
  delete from public.assessments where id = any (held.assessments);
  delete from public.foundings where company = any (held.foundings);
  delete from auth.users
  where lower(email) = wanted and id not in (select user_id from public.admins) and not private.is_only_director(id);
  update auth.users set raw_user_meta_data = raw_user_meta_data - 'origin'
  where lower(email) = wanted and jsonb_typeof(raw_user_meta_data -> 'origin') = 'object';
  perform private.begin_erasing();
  delete from public.leads where id = any (held.leads);
  perform private.match_lead_to_forms(wanted);
end;
$$;
