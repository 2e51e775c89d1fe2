import { postState } from '../../../domain/blog/post-state.ts';
import { isPublic, type Post } from '../../../domain/blog/post.ts';
import { matchesSearch } from '../../../domain/search.ts';
import { DataTable } from '../../../ui/data-table.tsx';
import { postColumns, useManifest } from './post-columns.tsx';

interface Props {
  posts: Post[];
  filters: { search: string; post_status: string; tag: string };
}

export function FilePosts({ posts, filters: { search, post_status, tag } }: Props) {
  const { data: manifest, dataUpdatedAt: now } = useManifest();
  const rows = posts
    .filter((post) =>
      matchesSearch(
        [post.title, post.slug, post.author, post.description, post.excerpt, ...post.tags].join(
          '\n',
        ),
        search,
      ),
    )
    .filter(
      (post) => (!post_status || post.status === post_status) && (!tag || post.tags.includes(tag)),
    )
    .map((post) => {
      const deployed = manifest?.files.includes(post.slug) ? 'current' : 'nothing';
      const state =
        manifest && postState({ status: post.status, isPublic: isPublic(post, now), deployed });
      return { ...post, id: post.slug, state };
    });
  if (rows.length === 0) return null;

  return (
    <>
      <h3>MDX posts</h3>
      <p className="small">
        Read-only here. They are edited in the repository, under src/content/blog.
      </p>
      <DataTable
        caption="MDX posts"
        rows={rows}
        columns={postColumns((row: (typeof rows)[number]) => row)}
      />
    </>
  );
}
