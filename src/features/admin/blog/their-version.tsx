import type { PostFields } from '../../../domain/blog/post-form.ts';

/** The long body comes last, so that it cannot bury a change of status. */
const LABELS: [keyof PostFields, string][] = [
  ['status', 'Status'],
  ['publishDate', 'Publish date'],
  ['title', 'Title'],
  ['slug', 'Slug'],
  ['author', 'Author'],
  ['tags', 'Tags'],
  ['description', 'Description'],
  ['excerpt', 'Excerpt'],
  ['body', 'Body'],
];

/** All that overwriting another admin's post would replace. */
export function TheirVersion({ theirs, mine }: { theirs: PostFields; mine: PostFields }) {
  const different = LABELS.filter(([name]) => theirs[name] !== mine[name]);
  if (different.length === 0) return <p>Their version reads the same as yours.</p>;

  return (
    <details open>
      <summary className="text-button">Where their version differs</summary>
      <dl className="facts their-version">
        {different.map(([name, label]) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd className="quoted">{theirs[name] || 'None'}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
