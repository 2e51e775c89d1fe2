-- A manager's word that they heard someone answer for a stage. It holds what was asked, and no grade.
create table public.sign_offs (
  id uuid primary key,
  company_id uuid not null,
  member_id uuid not null,
  -- Null once the restaurant, or the manager's account, is deleted.
  restaurant_id uuid,
  signed_by uuid,
  job text not null,
  stage integer not null check (stage between 1 and 3),
  questions text[] not null,
  signed_at timestamptz not null default now(),
  -- The restaurant's.
  day date not null,
  unique (company_id, id),
  foreign key (company_id, member_id) references public.members (company_id, id) on delete cascade,
  foreign key (company_id, restaurant_id) references public.restaurants (company_id, id) on delete set null (restaurant_id),
  foreign key (company_id, signed_by) references public.members (company_id, id) on delete set null (signed_by)
);

create index sign_offs_by_member on public.sign_offs (member_id, id);
create index sign_offs_by_restaurant on public.sign_offs (restaurant_id);
create index sign_offs_by_signer on public.sign_offs (signed_by);

-- Read through `sign_offs_at` alone.
alter table public.sign_offs enable row level security;

-- The phone makes the id, so that a second tap or a lost reply leaves one record.
create function public.sign_off(id uuid, restaurant uuid, member uuid, job text, stage integer, questions text[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.members;
begin
  perform private.lock_company();
  me := caller.member();
  perform private.require(
    id is not null and restaurant in (select caller.managed_restaurants())
    and member in (select staff.id from private.staff_at(restaurant) staff)
  );
  perform private.require_job(job);
  if member = me.id then
    perform private.refuse('own_sign_off', 'Another manager has to sign you off.');
  elsif (stage between 1 and 3) is not true then
    perform private.refuse('unknown_stage', 'Choose a stage from the list.');
  elsif (
    array_ndims(questions) = 1 and cardinality(questions) <= 5
    and (select bool_and(char_length(coalesce(question, '')) between 1 and 1000) from unnest(questions) question)
  ) is not true then
    perform private.refuse('bad_questions', 'A sign-off holds one to five questions, of up to 1,000 characters each.');
  end if;

  insert into public.sign_offs (id, company_id, member_id, restaurant_id, signed_by, job, stage, questions, day)
  select sign_off.id, company_id, member, restaurant, me.id, job, stage, questions, private.restaurant_day(now(), time_zone)
  from public.restaurants where restaurants.id = restaurant
  on conflict do nothing;
  if found then
    perform private.log('member.signed_off', jsonb_build_object('member', member, 'job', job, 'stage', stage), restaurant);
  end if;
end;
$$;

-- The oldest first. A manager gets the restaurant's, those of people who have left too, and anyone
-- else their own. It names a signer whom the team's list would not show them.
create function public.sign_offs_at(restaurant uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  me public.members := caller.member();
begin
  perform private.require(restaurant in (select caller.restaurants()));
  return to_jsonb(array(
    select (to_jsonb(signed) - 'company_id') || jsonb_build_object(
      'first_name', them.first_name, 'last_name', them.last_name, 'email', them.email,
      'signer', signer.first_name || ' ' || signer.last_name
    )
    from public.sign_offs signed
    join public.members them on them.id = member_id
    left join public.members signer on signer.id = signed_by
    where restaurant_id = restaurant and (me.role <> 'employee' or member_id = me.id)
    order by signed_at, signed.id
  ));
end;
$$;

revoke execute on function public.sign_off, public.sign_offs_at from public, anon;
grant execute on function public.sign_off, public.sign_offs_at to authenticated;

-- A person's export has their sign-offs. As with the log, it names no colleague.
create or replace function private.account_slices(account uuid) returns private.slice[]
language sql stable set search_path = '' as $$
  select array(
    select (
      part, me.id,
      format('company_id = %L and ', me.company_id) || case part
        when 'members' then format('id = %L', me.id)
        when 'activity_log' then format('(user_id = %L or context ->> ''member'' = %L)', account, me.id)
        else format('member_id = %L', me.id)
      end,
      case part
        when 'activity_log' then format(
          'to_jsonb(t) - ''context'' - case when user_id = %L then '''' else ''user_id'' end', account
        )
        when 'sign_offs' then 'to_jsonb(t) - ''signed_by'''
        else 'to_jsonb(t)'
      end,
      array_remove(private.key_of(part), 'member_id')
    )::private.slice
    -- Someone who was never on a team gets each part all the same, empty.
    from private.company_tables() part left join public.members me on me.user_id = account
    where part in ('members', 'activity_log') or exists (
      select from pg_attribute where attrelid = format('public.%I', part)::regclass and attname = 'member_id'
    )
    order by part, me.joined_at, me.id
  );
$$;

create or replace function public.export_account() returns jsonb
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
    'sign_offs', array(
      select to_jsonb(s) - 'signed_by' from public.sign_offs s where member_id = any (mine) order by signed_at
    ),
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
