import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { postState } from '../../../domain/blog/post-state.ts';
import type { Database } from '../../../lib/database-types.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import type { Column } from '../../../ui/data-table.tsx';
import { Filter, ListFilters } from '../parts/list-filters.tsx';
import { LoadFailure, Outcome } from '../../../ui/outcome.tsx';
import { PagedTable } from '../parts/paged-table.tsx';
import { useList } from '../parts/use-list.ts';
import { FilePosts } from './file-posts.tsx';
import { postColumns, useManifest } from './post-columns.tsx';
import { deletePost, filePostsQuery } from './post-store.ts';

type Row = Database['public']['Functions']['admin_posts']['Returns'][number];

const POLL_MS = 30_000;

export function PostTable({ onEdit }: { onEdit: (id: string) => void }) {
  const list = useList();
  const filters = { search: list.search, post_status: list.get('status'), tag: list.get('tag') };
  const manifest = useManifest();
  const files = useQuery(filePostsQuery);
  const filePosts = files.data ?? [];
  const query = useQuery({
    queryKey: ['posts', filters, list.window],
    queryFn: () => resultOf(supabase.rpc('admin_posts', { ...filters, ...list.window })),
    placeholderData: keepPreviousData,
    refetchInterval: POLL_MS,
  });
  const { data: storedTags = [] } = useQuery({
    queryKey: ['tags'],
    queryFn: () => resultOf(supabase.rpc('admin_post_tags')),
  });
  const remove = useMutation({ mutationFn: deletePost });
  const tags = [...new Set([...storedTags, ...filePosts.flatMap((post) => post.tags)])].sort();

  function listed(row: Row) {
    const held = manifest.data?.posts[row.id];
    const deployed = held === undefined ? 'nothing' : held === row.revision ? 'current' : 'older';
    const state =
      manifest.data && postState({ status: row.status, isPublic: row.is_public, deployed });
    const isHidden = filePosts.some(({ slug }) => slug === row.slug);
    const lacksPicture = manifest.data?.lackingPictures?.includes(row.id);
    return { ...row, publishDate: row.publish_date, state, isHidden, lacksPicture };
  }

  const columns: Column<Row>[] = [
    ...postColumns(listed),
    {
      label: 'Actions',
      cell: (row) => (
        <div className="row-actions">
          <button type="button" className="text-button" onClick={() => onEdit(row.id)}>
            Edit
          </button>
          <button
            type="button"
            className="text-button"
            onClick={() => confirm('Delete this post?') && remove.mutate(row)}
          >
            Delete
          </button>
        </div>
      ),
    },
  ];

  return (
    <section className="stack">
      <h2>Posts</h2>
      <ListFilters list={list} searches="Search posts">
        <Filter
          list={list}
          name="status"
          label="Filter by status"
          options={[
            ['draft', 'Draft'],
            ['published', 'Published'],
          ]}
        />
        <Filter
          list={list}
          name="tag"
          label="Filter by tag"
          options={tags.map((tag) => [tag, tag])}
        />
      </ListFilters>
      {manifest.isError && <LoadFailure what="what the site holds" query={manifest} />}
      <Outcome error={remove.error} failure="We couldn’t delete the post.">
        {remove.data && 'The post was deleted.'}
      </Outcome>
      {remove.data === false && (
        <p role="alert" className="notice error">
          Not deleted: someone has just changed that post. Look at it again first.
        </p>
      )}
      <PagedTable
        things="posts"
        list={list}
        query={query}
        total={query.data && (query.data[0]?.total ?? 0)}
        columns={columns}
      />
      {files.isError && <LoadFailure what="the MDX posts" query={files} />}
      <FilePosts posts={filePosts} filters={filters} />
    </section>
  );
}
