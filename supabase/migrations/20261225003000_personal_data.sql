create index assessments_by_address on public.assessments (lower(email));

-- Mail to the address, and contact messages from it that are still waiting.
create function private.mail_about(address text) returns setof public.outbox
language sql stable set search_path = '' as $$
  select * from public.outbox
  where lower(case when kind = 'contact' then payload ->> 'email' else recipient end) = address;
$$;

revoke execute on function private.mail_about from public;

create function public.admin_export_person(address text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  wanted text := lower(btrim(address));
begin
  perform private.require_admin();
  return jsonb_build_object(
    'email', wanted,
    'assessments', array(select to_jsonb(a) from public.assessments a where lower(email) = wanted order by created_at),
    'signUps', array(select to_jsonb(e) from public.early_adopters e where lower(email) = wanted),
    'mail', array(select to_jsonb(m) from private.mail_about(wanted) m order by created_at),
    'accounts', array(
      select jsonb_build_object(
        'id', id, 'email', email, 'created_at', created_at, 'last_sign_in_at', last_sign_in_at,
        'admin', id in (select user_id from public.admins), 'only_director', private.is_only_director(id)
      )
      from auth.users where lower(email) = wanted
    ),
    'unsubscribed', private.is_unsubscribed(wanted)
  );
end;
$$;

-- The hash that records an unsubscribe stays. So does the account of a current admin, or of a
-- company's only director, without whom nobody could run or delete that company.
create function public.admin_erase_person(address text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  wanted text := lower(btrim(address));
begin
  perform private.require_admin();
  delete from public.assessments where lower(email) = wanted;
  delete from public.early_adopters where lower(email) = wanted;
  delete from public.outbox where id in (select id from private.mail_about(wanted));
  delete from auth.users
  where lower(email) = wanted and id not in (select user_id from public.admins) and not private.is_only_director(id);
end;
$$;

revoke execute on function public.admin_export_person, public.admin_erase_person from public, anon;
grant execute on function public.admin_export_person, public.admin_erase_person to authenticated;
