create table public.blog_posts (
  id uuid primary key default gen_random_uuid(),
  title text not null check (btrim(title) <> ''),
  -- /blog/index is the list's own address.
  slug text not null unique
    check (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$' and length(slug) <= 100 and slug <> 'index'),
  author text not null,
  publish_date timestamptz not null default now(),
  last_updated timestamptz not null default now(),
  description text not null default '',
  excerpt text,
  -- Markdown or HTML, sanitised when it is rendered.
  body text not null,
  tags text[] not null default '{}',
  status text not null default 'draft' check (status in ('draft', 'published'))
);

alter table public.blog_posts enable row level security;
grant select on public.blog_posts to anon, authenticated;
grant select, insert, update, delete on public.blog_posts to service_role;

-- The same rule as isPublic in src/domain/blog/post.ts.
create policy "Anyone can read a post that is published and due" on public.blog_posts
for select to anon, authenticated
using (status = 'published' and publish_date <= now());
