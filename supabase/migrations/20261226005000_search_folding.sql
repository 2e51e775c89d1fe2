-- Every admin search compares text in this form, as src/domain/search.ts does: case, accents, curly
-- quotes and dashes make no difference.
create function private.folded(words text) returns text
language plpgsql immutable strict set search_path = '' as $$
begin
  words := replace(words, '`', '''');
  -- Most text is ASCII, and a search for something common folds every row.
  if octet_length(words) > length(words) then
    words := lower(normalize(translate(words, '‘’ʼ´', repeat('''', 4)), nfkd));
    words := translate(regexp_replace(words, '[\u0300-\u036f]', '', 'g'), 'øđłı“”–—', 'odli""--');
    words := replace(replace(replace(words, 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe');
  end if;
  return regexp_replace(lower(words), '[ \t]{2,}|\t', ' ', 'g');
end;
$$;

revoke execute on function private.folded from public;
-- Whoever writes a row works out its index entry.
grant execute on function private.folded to service_role;

-- Each index repeats its function's expression exactly, or the planner would not use it.
drop index public.assessments_search, public.early_adopters_search;

create index assessments_search on public.assessments
using gin (private.folded(restaurant_name || E'\n' || email) extensions.gin_trgm_ops);

create index early_adopters_search on public.early_adopters
using gin (private.folded(fullname || E'\n' || email || E'\n' || restaurant) extensions.gin_trgm_ops);

create or replace function private.containing(search text) returns text
language sql immutable set search_path = '' as $$
  select '%' || regexp_replace(btrim(private.folded(search)), '([\\%_])', '\\\1', 'g') || '%';
$$;

create or replace function private.matching_assessments(search text, mail_status text)
returns setof public.assessments
language sql stable as $$
  select * from public.assessments
  where (search = '' or private.folded(restaurant_name || E'\n' || email) like private.containing(search))
    and (mail_status = '' or email_status = mail_status);
$$;

create or replace function private.matching_early_adopters(search text) returns setof public.early_adopters
language sql stable as $$
  select * from public.early_adopters
  where search = ''
    or private.folded(fullname || E'\n' || email || E'\n' || restaurant) like private.containing(search);
$$;

create or replace function public.admin_posts(search text, post_status text, tag text, page_size integer, skip integer default 0)
returns table (
  id uuid, title text, slug text, author text, publish_date timestamptz, tags text[], status text,
  revision uuid, is_public boolean, total integer
)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return query
    select
      p.id, p.title, p.slug, p.author, p.publish_date, p.tags, p.status, p.revision,
      p.status = 'published' and p.publish_date <= now(), (count(*) over ())::integer
    from public.blog_posts p
    where (
        search = ''
        or private.folded(concat_ws(E'\n', p.title, p.slug, p.author, p.description, p.excerpt, array_to_string(p.tags, E'\n'), p.body))
          like private.containing(search)
      )
      and (post_status = '' or p.status = post_status)
      and (tag = '' or tag = any (p.tags))
    order by p.publish_date desc, p.id offset skip limit least(page_size, 1000);
end;
$$;

create or replace function public.admin_companies(search text, page_size integer, skip integer default 0)
returns table (id uuid, name text, restaurants integer, people integer, created_at timestamptz)
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return query
    select
      c.id, c.name,
      (select count(*)::integer from public.restaurants r where r.company_id = c.id),
      (select count(*)::integer from public.members m where m.company_id = c.id and m.status = 'active'),
      c.created_at
    from public.companies c where private.folded(c.name) like private.containing(search)
    order by c.created_at desc, c.id desc offset skip limit least(page_size, 1000);
end;
$$;

create or replace function public.admin_count_companies(search text) returns integer
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (select count(*) from public.companies where private.folded(name) like private.containing(search));
end;
$$;
