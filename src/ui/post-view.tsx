import type { ReactNode } from 'react';
import type { Post } from '../domain/blog/post.ts';
import { dayOf, formatDate } from '../domain/dates.ts';
import './post-view.css';
import './prose.css';

interface Props {
  post: Post;
  readingMinutes: number;
}

export function Byline({ post, readingMinutes }: Props) {
  return (
    <p className="small">
      {post.author} · <time dateTime={dayOf(post.publishDate)}>{formatDate(post.publishDate)}</time>
      &nbsp;· <span className="nowrap">{`${readingMinutes} min read`}</span>
    </p>
  );
}

export function Tags({ tags }: { tags: string[] }) {
  if (tags.length === 0) return null;
  return (
    <ul className="tags plain-list" aria-label="Tags">
      {tags.map((tag) => (
        <li key={tag}>
          <a href={`/blog?q=${encodeURIComponent(tag)}`}>
            <span className="badge">{tag}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** A post as readers see it. The blog prebuilds this, and the CMS previews with it. */
export function PostView({
  post,
  readingMinutes,
  preview,
  children,
}: Props & { preview?: boolean; children?: ReactNode }) {
  const Title = preview ? 'h2' : 'h1';
  return (
    <article className="post">
      <header>
        <Title className="post-title">{post.title}</Title>
        <Byline post={post} readingMinutes={readingMinutes} />
        <Tags tags={post.tags} />
      </header>
      {children}
      <footer className="small">{`Last updated ${formatDate(Math.max(post.lastUpdated, post.publishDate))}`}</footer>
    </article>
  );
}
