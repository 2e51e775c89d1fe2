-- Each limit judges only what is being added, so a company that is already past one keeps working.

-- Only spaces are lost: the tables' checks measure a name without those around it.
update public.companies set name = btrim(name) where char_length(name) > 120;
update public.restaurants set name = btrim(name) where char_length(name) > 120;
update public.menus set name = btrim(name) where char_length(name) > 120;
update public.members set first_name = btrim(first_name) where char_length(first_name) > 120;
update public.members set last_name = btrim(last_name) where char_length(last_name) > 120;
update public.activity_log set context = context || jsonb_build_object('name', btrim(context ->> 'name'))
where char_length(context ->> 'name') > 300;

-- Takes a column, what a person calls it, its most characters, and 'required' if it cannot be blank.
create function private.limit_text() returns trigger
language plpgsql set search_path = '' as $$
declare
  given text := to_jsonb(new) ->> tg_argv[0];
  most integer := tg_argv[2];
begin
  if given = to_jsonb(old) ->> tg_argv[0] then
    return new;
  elsif char_length(given) > most then
    raise sqlstate 'PT422' using
      message = format('%s must be at most %s characters.', tg_argv[1], to_char(most, 'FM9,999,999'));
  elsif tg_argv[3] = 'required' and coalesce(given, '') !~ '[^[:space:]\u00a0\u200b-\u200d\ufeff]' then
    raise sqlstate 'PT422' using message = format('%s is required.', tg_argv[1]);
  end if;
  return new;
end;
$$;

create trigger limit_name before insert or update of name on public.companies
for each row execute function private.limit_text('name', 'The name', 120, 'required');
create trigger limit_name before insert or update of name on public.restaurants
for each row execute function private.limit_text('name', 'The restaurant’s name', 120, 'required');
create trigger limit_name before insert or update of name on public.menus
for each row execute function private.limit_text('name', 'The menu’s name', 120, 'required');
create trigger limit_first_name before insert or update of first_name on public.members
for each row execute function private.limit_text('first_name', 'The first name', 120, 'required');
create trigger limit_last_name before insert or update of last_name on public.members
for each row execute function private.limit_text('last_name', 'The last name', 120, 'required');
create trigger limit_email before insert or update of email on public.members
for each row execute function private.limit_text('email', 'The email address', 255);

-- Admins write posts straight to the table. These stand well behind the editor's own limits.
create trigger limit_title before insert or update of title on public.blog_posts
for each row execute function private.limit_text('title', 'The title', 1000, 'required');
create trigger limit_author before insert or update of author on public.blog_posts
for each row execute function private.limit_text('author', 'The author', 1000);
create trigger limit_description before insert or update of description on public.blog_posts
for each row execute function private.limit_text('description', 'The description', 5000);
create trigger limit_excerpt before insert or update of excerpt on public.blog_posts
for each row execute function private.limit_text('excerpt', 'The excerpt', 5000);
create trigger limit_body before insert or update of body on public.blog_posts
for each row execute function private.limit_text('body', 'The body', 1000000);
create trigger limit_tags before insert or update of tags on public.blog_posts
for each row execute function private.limit_text('tags', 'The tags', 10000);

-- Changes to a company's people, restaurants and list of menus take turns, so that each one judges
-- rights and counts after the last has finished. It does not hold up lessons or edits of items.
create function private.lock_company(company uuid default null) returns void
language sql set search_path = '' as $$
  select from public.companies where id = coalesce(company, (caller.member()).company_id) for no key update;
$$;

-- The restaurants that were named, each once. All of them must be the caller's to manage.
create function private.own_restaurants(named uuid[]) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  mine uuid[] := array(select caller.managed_restaurants());
begin
  perform private.require(cardinality(mine) > 0);
  if cardinality(named) > greatest(cardinality(mine), 200) then
    raise sqlstate 'PT422' using message = 'Choose restaurants from the list.';
  end if;
  perform private.require(named <@ mine);
  return array(select distinct unnest(named) order by 1);
end;
$$;

-- An id that does not exist yet adds a restaurant, so sending the same request twice adds one.
create or replace function public.save_restaurant(restaurant uuid, name text, time_zone text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid;
  is_new boolean;
begin
  perform private.lock_company();
  company := caller.directed_company();
  is_new := not exists (select from public.restaurants where id = restaurant);
  perform private.require(
    case when is_new then company is not null else restaurant in (select caller.managed_restaurants()) end
  );
  if is_new and (select count(*) from public.restaurants where company_id = company) >= 200 then
    raise sqlstate 'PT422' using message = 'A company holds at most 200 restaurants. Delete one to add another.';
  end if;
  -- Only names that a browser knows too: Postgres also takes offsets and abbreviations.
  if time_zone !~ '^(UTC|[A-Z][A-Za-z]+/.{1,100})$'
    or not exists (select from pg_timezone_names zones where zones.name = time_zone)
  then
    raise sqlstate 'PT422' using message = 'Choose a time zone from the list.';
  end if;

  if is_new then
    insert into public.restaurants (id, company_id, name, time_zone) values (restaurant, company, name, time_zone);
    insert into public.join_links (restaurant_id, company_id) values (restaurant, company);
  else
    update public.restaurants stood set name = save_restaurant.name, time_zone = save_restaurant.time_zone
    where id = restaurant
      and (stood.name, stood.time_zone) is distinct from (save_restaurant.name, save_restaurant.time_zone);
  end if;
  if found then
    perform private.log(
      case when is_new then 'restaurant.added' else 'restaurant.changed' end,
      jsonb_build_object('name', name), restaurant
    );
  end if;
end;
$$;

drop index public.activity_log_by_user;
create index activity_log_by_user on public.activity_log (user_id, created_at);

-- Every change adds to the log, so this bounds it. It counts once in a transaction, which may write
-- thousands of entries, and never stands in the way of ending someone's access.
create function private.limit_changes() returns trigger
language plpgsql set search_path = '' as $$
declare
  me public.members;
  most integer;
begin
  if current_setting('menufluent.changes_counted', true) = 'yes' or not exists (
    select from added where action not in ('member.left', 'member.deactivated', 'link.revoked')
  ) then
    return null;
  end if;
  perform set_config('menufluent.changes_counted', 'yes', true);

  me := caller.member();
  most := case me.role when 'employee' then 200 else 100000 end;
  if exists (
    select from public.activity_log
    where user_id = me.user_id and role = me.role and created_at > now() - interval '24 hours' offset most
  ) then
    raise sqlstate 'PT422' using message = format(
      'Your account can make %s changes in 24 hours, so this one was not saved. Try again later.',
      to_char(most, 'FM999,999')
    );
  end if;
  return null;
end;
$$;

create trigger limit_changes after insert on public.activity_log referencing new table as added
for each statement execute function private.limit_changes();

revoke execute on function private.limit_text, private.lock_company, private.own_restaurants, private.limit_changes
from public;
