import { useDeferredValue, useState } from 'react';
import { parseTags, type PostFields } from '../../../domain/blog/post-form.ts';
import { summarize } from '../../../domain/blog/summary.ts';
import { noonOn } from '../../../domain/noon.ts';
import { PostView } from '../../../ui/post-view.tsx';
import { usePreviewBody } from './use-preview-body.ts';

/** Drawn by the same renderer and the same component as the published page. */
export function PostPreview({ fields }: { fields: PostFields }) {
  const [now] = useState(Date.now);
  const body = useDeferredValue(fields.body);
  const { html, text } = usePreviewBody(body);
  const publishDate = (fields.publishDate && noonOn(fields.publishDate)) || now;
  const post = {
    ...fields,
    title: fields.title || 'Untitled',
    tags: parseTags(fields.tags),
    publishDate,
    lastUpdated: now,
  };

  return (
    <section className="panel stack post-preview" aria-label="Preview" tabIndex={0}>
      <p className="eyebrow">Preview</p>
      <PostView post={post} readingMinutes={summarize(post, text).readingMinutes} preview>
        <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
      </PostView>
    </section>
  );
}
