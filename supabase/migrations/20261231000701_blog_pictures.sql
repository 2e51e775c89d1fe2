-- A post's picture is a file in a private bucket, named RANDOM.jpg or RANDOM.png. The size is that of
-- src/domain/blog/picture.ts.
insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('blog-pictures', 'blog-pictures', false, 10000000, array['image/jpeg', 'image/png'])
on conflict (id) do update set
  public = excluded.public, file_size_limit = excluded.file_size_limit, allowed_mime_types = excluded.allowed_mime_types;

-- The uploads that the body names.
alter table public.blog_posts add column pictures text[] not null default '{}';

-- The same rule as pictureAt in src/domain/blog/picture.ts.
create function private.list_pictures() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.pictures := array(
    select distinct address[1]
    from regexp_matches(new.body, '/blog/pictures/([0-9a-f-]{36}\.(?:jpg|png))', 'g') address order by 1
  );
  return new;
end;
$$;

create trigger list_pictures before insert or update on public.blog_posts
for each row execute function private.list_pictures();

-- When a picture last left a post, alone or with it.
create table public.dropped_pictures (
  name text primary key,
  dropped_at timestamptz not null default now()
);

alter table public.dropped_pictures enable row level security;

create function private.note_dropped_pictures() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.dropped_pictures (name)
  select unnest(old.pictures) except select unnest(new.pictures)
  on conflict (name) do update set dropped_at = now();
  return null;
end;
$$;

create trigger note_dropped_pictures after update or delete on public.blog_posts
for each row execute function private.note_dropped_pictures();

-- The build reads as a visitor, so it can never leak a draft's picture. A visitor may only download:
-- a signed address would outlast the post.
create policy "Anyone can fetch the pictures of a post that they can read"
on storage.objects for select to anon, authenticated
using (
  bucket_id = 'blog-pictures'
  and storage.allow_any_operation(array['object.get_authenticated', 'object.get_authenticated_info'])
  and exists (select from public.blog_posts where objects.name = any (pictures))
);

create policy "Admins see every blog picture" on storage.objects for select to authenticated
using (bucket_id = 'blog-pictures' and (select public.is_admin()));

-- There is no policy for an update, so a name always means the same picture, and builds can keep their work.
create policy "Admins upload blog pictures" on storage.objects for insert to authenticated
with check (bucket_id = 'blog-pictures' and name ~ '^[0-9a-f-]{36}\.(jpg|png)$' and (select public.is_admin()));

create policy "Admins delete the blog pictures that no post has" on storage.objects for delete to authenticated
using (
  bucket_id = 'blog-pictures' and (select public.is_admin())
  and not exists (select from public.blog_posts where objects.name = any (pictures))
);

-- A batch of the files that the sweep is to remove. Text that is not saved yet lies only in an admin's
-- browser, so a picture is spared for 30 days after it came, and after it last left a post.
create function public.unused_blog_pictures() returns text[]
language sql security definer set search_path = '' as $$
  delete from public.dropped_pictures
  where name in (select name from public.dropped_pictures where dropped_at < now() - interval '30 days' limit 1000);

  select array(
    select name from storage.objects where bucket_id = 'blog-pictures' and created_at < now() - interval '30 days'
    except select unnest(pictures) from public.blog_posts
    except select name from public.dropped_pictures
    limit 200
  );
$$;

revoke execute on function private.list_pictures, private.note_dropped_pictures from public;
revoke execute on function public.unused_blog_pictures from public, anon, authenticated;
grant execute on function public.unused_blog_pictures to service_role;
