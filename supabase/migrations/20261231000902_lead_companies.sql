-- The site's admin sees how far each company has come, and nothing inside it. Opening the trainer
-- stamps a member, so no history is read.
create function private.companies_of(address text) returns jsonb[]
language sql stable set search_path = '' as $$
  select array(
    select jsonb_build_object(
      'id', f.company, 'name', f.company_name, 'created_at', f.created_at, 'origin', f.origin,
      'items', (select count(*) from public.items where company_id = f.company),
      'staff', team.staff, 'last_active_at', team.last_active_at
    )
    from private.foundings_of(address) f,
    lateral (
      select count(*) filter (where status = 'active' and user_id <> f.founder), max(last_seen_at)
      from public.members where company_id = f.company
    ) team (staff, last_active_at)
    order by f.created_at desc
  );
$$;

-- Won and lost are an admin's word, and stay. Triggers fire in the order of their names, so `note_lead`
-- has made the lead by now.
create function private.start_trial() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.leads set status = 'trial' where email = new.email and status in ('new', 'contacted');
  return null;
end;
$$;

create trigger start_trial after insert on public.foundings for each row execute function private.start_trial();

-- For a founder whose lead is made again, because an erasure overlapped their founding.
create function private.arrive_on_trial() returns trigger
language plpgsql security definer set search_path = '' set enable_seqscan = off as $$
begin
  if exists (select from public.foundings where email = new.email) then
    new.status := 'trial';
  end if;
  return new;
end;
$$;

create trigger arrive_on_trial before insert on public.leads for each row execute function private.arrive_on_trial();

update public.leads set status = 'trial' where email in (select email from public.foundings);

drop function public.admin_companies;

-- The site's admin sees that a company exists, how large it is and which lead made it, and nothing inside it.
create function public.admin_companies(search text, page_size integer, skip integer default 0)
returns table (id uuid, name text, restaurants integer, people integer, created_at timestamptz, lead_id uuid)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return query
    select
      c.id, c.name,
      (select count(*)::integer from public.restaurants r where r.company_id = c.id),
      (select count(*)::integer from public.members m where m.company_id = c.id and m.status = 'active'),
      c.created_at,
      (select l.id from public.foundings f join public.leads l on l.email = f.email where f.company = c.id)
    from private.matching_companies(search) c
    order by c.created_at desc, c.id desc offset skip limit least(page_size, 1000);
end;
$$;

revoke execute on function private.companies_of, private.start_trial, private.arrive_on_trial from public;
revoke execute on function public.admin_companies from public, anon;
grant execute on function public.admin_companies to authenticated;
