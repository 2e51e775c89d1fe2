-- A change is one entry, however many restaurants it concerns.
alter table public.activity_log
  -- Set when there are several, so that each of their managers sees it.
  add column restaurant_ids uuid[],
  -- Another restaurant's copy of an entry. It stays in exports, and is not shown.
  add column is_repeat boolean not null default false;

-- Copies were written by one transaction, so they agree to the microsecond.
update public.activity_log set
  is_repeat = id <> ids[1],
  restaurant_ids = case when id = ids[1] then restaurants end
from (
  select array_agg(id order by id) as ids, array_agg(restaurant_id order by id) as restaurants
  from public.activity_log
  where action like 'member.%' or action = 'menu.deleted'
  group by company_id, user_id, action, context, menu_id, created_at
  having count(distinct restaurant_id) > 1
) copies, unnest(ids) copy
where id = copy;

alter policy "Directors see the whole log, and managers their part" on public.activity_log
using (
  company_id = (select company_id from caller.member())
  and not is_repeat
  and (
    company_id = (select caller.directed_company())
    or restaurant_id in (select caller.managed_restaurants())
    or restaurant_ids && array(select caller.managed_restaurants())
    or menu_id in (select caller.managed_menus())
  )
);

create function private.log_at(restaurants uuid[], action text, context jsonb, menu uuid default null) returns void
language sql set search_path = '' as $$
  insert into public.activity_log (company_id, user_id, role, action, context, restaurant_id, restaurant_ids, menu_id)
  select
    company_id, user_id, role, action, context,
    case when cardinality(restaurants) = 1 then restaurants[1] end,
    case when cardinality(restaurants) > 1 then restaurants end,
    menu
  from caller.member() where id is not null;
$$;

create or replace function private.log_about(member uuid, action text, context jsonb default '{}') returns void
language sql set search_path = '' as $$
  select private.log_at(
    array(select restaurant_id from public.assignments where member_id = member),
    action, context || jsonb_build_object('member', member)
  );
$$;

revoke execute on function private.log_at from public;

-- A request may be sent twice, or a form saved untouched. What changes nothing logs nothing.

create or replace function public.rename_company(name text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(caller.directed_company() is not null);
  update public.companies set name = rename_company.name
  where id = caller.directed_company() and companies.name is distinct from rename_company.name;
  if found then
    perform private.log('company.renamed', jsonb_build_object('name', name));
  end if;
end;
$$;

create or replace function public.rename_self(first_name text, last_name text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := (caller.member()).id;
begin
  perform private.require(me is not null);
  update public.members set first_name = rename_self.first_name, last_name = rename_self.last_name
  where id = me
    and (members.first_name, members.last_name) is distinct from (rename_self.first_name, rename_self.last_name);
  if found then
    perform private.log_about(me, 'member.renamed');
  end if;
end;
$$;

-- Either way the old link stops working.
create or replace function public.reset_join_link(restaurant uuid, make_new boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  if make_new then
    insert into public.join_links (restaurant_id, company_id) values (restaurant, (caller.member()).company_id)
    on conflict (restaurant_id) do update set code = excluded.code, created_at = excluded.created_at;
  else
    delete from public.join_links where restaurant_id = restaurant;
  end if;
  if found then
    perform private.log(case when make_new then 'link.made' else 'link.revoked' end, '{}', restaurant);
  end if;
end;
$$;

create or replace function public.save_training(
  restaurant uuid, shows_board boolean, skipped_topics text[], ready_by date default null
) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  if char_length(skipped_topics::text) > 500 then
    raise sqlstate 'PT422' using message = 'Choose topics from the list.';
  end if;
  update public.restaurants stood set
    shows_board = save_training.shows_board, skipped_topics = save_training.skipped_topics,
    ready_by = save_training.ready_by
  where id = restaurant
    and (stood.shows_board, stood.skipped_topics, stood.ready_by)
      is distinct from (save_training.shows_board, save_training.skipped_topics, save_training.ready_by);
  if found then
    perform private.log('training.changed', '{}', restaurant);
  end if;
end;
$$;
