import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'wouter';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { NEW_POST, PostEditor } from './post-editor.tsx';
import { fetchPost, type PostRow } from './post-store.ts';
import { PostTable } from './post-table.tsx';
import { hasUnsavedText } from './use-post-draft.ts';
import './blog.css';

export function BlogTab() {
  const [params, setParams] = useSearchParams();
  const [saved, setSaved] = useState<PostRow>();
  const [hasMovedOn, setHasMovedOn] = useState(false);
  const top = useRef<HTMLDivElement>(null);
  const confirmation = useRef<HTMLParagraphElement>(null);
  const id = params.get('edit') ?? NEW_POST;
  // Never from the cache: an edit must begin from the post as it is now.
  const query = useQuery({
    queryKey: ['post', id],
    queryFn: () => (id === NEW_POST ? null : fetchPost(id)),
    gcTime: 0,
  });

  useEffect(() => confirmation.current?.focus(), [saved]);

  function open(next: string, justSaved?: PostRow) {
    const nextParams = new URLSearchParams(location.search);
    if (next === NEW_POST) nextParams.delete('edit');
    else nextParams.set('edit', next);
    if (next !== id) setParams(nextParams);
    setSaved(justSaved);
    setHasMovedOn(false);
    if (!justSaved) top.current?.focus();
  }

  function editor() {
    if (query.data === undefined)
      return query.isError ? (
        <LoadFailure what="the post" query={query} />
      ) : (
        <p role="status">Loading...</p>
      );
    if (query.data === null && id !== NEW_POST && !hasUnsavedText(id)) {
      return (
        <p role="alert" className="notice">
          Post not found.{' '}
          <button type="button" className="text-button" onClick={() => open(NEW_POST)}>
            Write a new one
          </button>
        </p>
      );
    }
    return (
      <PostEditor
        key={id}
        id={id}
        stored={query.data ?? undefined}
        onUse={() => setHasMovedOn(true)}
        onDone={(row) => open(NEW_POST, row)}
      />
    );
  }

  return (
    <>
      <div ref={top} className="post-editor-anchor" tabIndex={-1} />
      {editor()}
      {saved && !hasMovedOn && id === NEW_POST && (
        <p
          ref={confirmation}
          tabIndex={-1}
          role="status"
          className="notice success"
        >{`Saved “${saved.title}”.`}</p>
      )}
      <PostTable key={saved?.revision} onEdit={open} />
    </>
  );
}
