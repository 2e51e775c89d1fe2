alter table public.blog_posts
  -- New at every real change. A save names the one it started from, and a build lists those it holds.
  add column revision uuid not null default gen_random_uuid(),
  -- Addresses that the post was once public at, which now redirect to it.
  add column previous_slugs text[] not null default '{}';

grant insert, update, delete on public.blog_posts to authenticated;

create policy "Admins can read and change every post" on public.blog_posts
for all to authenticated
using ((select public.is_admin())) with check ((select public.is_admin()));

create function private.revise_post() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.revision := gen_random_uuid();
  new.last_updated := now();
  if old.status = 'published' and old.publish_date <= now() then
    new.previous_slugs := old.previous_slugs || old.slug;
  end if;
  new.previous_slugs := array_remove(new.previous_slugs, new.slug);
  return new;
end;
$$;

revoke execute on function private.revise_post from public;

create trigger revise_post before update on public.blog_posts
for each row when (old is distinct from new)
execute function private.revise_post();

create function public.admin_posts(search text, post_status text, tag text, page_size integer, skip integer default 0)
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
    where concat_ws(E'\n', p.title, p.slug, p.author, p.description, p.excerpt, array_to_string(p.tags, E'\n'), p.body)
        ilike private.containing(search)
      and (post_status = '' or p.status = post_status)
      and (tag = '' or tag = any (p.tags))
    order by p.publish_date desc, p.id offset skip limit least(page_size, 1000);
end;
$$;

create function public.admin_post_tags() returns text[]
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return array(select distinct unnest(tags) from public.blog_posts order by 1);
end;
$$;

revoke execute on function public.admin_posts, public.admin_post_tags from public, anon;
grant execute on function public.admin_posts, public.admin_post_tags to authenticated;
