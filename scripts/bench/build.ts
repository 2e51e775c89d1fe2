import { readFileSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ratio, timed, type Bench } from './measure.ts';
import { startSite } from './site.ts';

const BLOG = 'src/content/blog';

export const benchBuild: Bench = async (context) => {
  const { sql, local, instance } = await startSite(context, { AUTO_DEPLOYS_PER_MONTH: '0' });
  // A real post's text, so that each has a real post's length.
  const file = readdirSync(BLOG).find((name) => name.endsWith('.mdx'));
  const body = readFileSync(`${BLOG}/${file}`, 'utf8').replace(/^---.*?---/s, '');
  const builds = () =>
    instance.output().match(/The site was rebuilt|The build failed/g)?.length ?? 0;

  async function buildWith(posts: number): Promise<number> {
    await sql`
      insert into blog_posts (title, slug, author, body, status)
      select 'Post ' || n, 'post-' || n, 'The team', ${body} || n, 'published' from generate_series(1, ${posts}) n
      on conflict do nothing`;
    const before = builds();
    const time = await timed(async () => {
      await fetch(local.buildHookUrl, { method: 'POST' });
      while (builds() === before) await sleep(50);
    });
    if (!(await fetch(`${local.siteUrl}/blog/post-${posts}`)).ok)
      throw new Error(instance.output());
    return time;
  }

  const hundred = await buildWith(100);
  return [ratio('A build with 1,000 posts, against 100', [await buildWith(1000), hundred], 10)];
};
