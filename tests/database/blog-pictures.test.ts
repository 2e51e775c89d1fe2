import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { removeUnusedPictures } from '../../netlify/lib/blog-pictures.ts';
import { removeUnusedPhotos } from '../../netlify/lib/photos.ts';
import { STORAGE_FOLDER } from '../../scripts/local/storage.ts';
import { PICTURE_BUCKET, PICTURE_LIMITS } from '../../src/domain/blog/picture.ts';
import { copiesOf } from '../../src/features/blog/picture-copies.ts';
import { buildBody } from '../../src/features/blog/post-body.ts';
import { pictureBucket } from '../../src/lib/picture-bucket.ts';
import { picturesOf, showing, storePicture } from '../support/blog-pictures.ts';
import { useBackend } from '../support/backend.ts';
import { dish, newCompany } from '../support/company.ts';
import { filesOf, uploadFor } from '../support/photos.ts';
import { colorsOf, phonePhoto, plainPicture } from '../support/pictures.ts';
import { postRow } from '../support/posts.ts';
import { visitorClient } from '../support/supabase.ts';

const backend = useBackend();
let admin, company;

beforeAll(async () => {
  admin = await backend.adminClient();
  company = await newCompany(backend.newAccount);
});

const posts = () => admin.from('blog_posts');
const upload = (bytes = 'bytes', extension) => storePicture(admin, bytes, extension);
const fileOf = (name) =>
  path.join(backend.dataDir, STORAGE_FOLDER, encodeURIComponent(`${PICTURE_BUCKET}/${name}`));

async function addPost(body, details) {
  const { data } = await posts()
    .insert(postRow({ body, ...details }))
    .select()
    .single()
    .throwOnError();
  return data;
}

describe('who reaches a picture', () => {
  /** Tries each of Storage's ways in, and names those that worked. */
  async function waysIn(client) {
    const names = {};
    for (const kind of ['public', 'draft', 'scheduled', 'unused']) names[kind] = await upload();
    await addPost(showing(names.public));
    await addPost(showing(names.draft), { status: 'draft' });
    await addPost(showing(names.scheduled), { publish_date: '2999-01-01' });

    const bucket = picturesOf(client);
    const other = new Blob(['other'], { type: 'image/jpeg' });
    const gotThrough = {
      list: (await bucket.list()).data?.length,
      upload: (await bucket.upload(`${randomUUID()}.jpg`, other)).data,
    };
    for (const [kind, name] of Object.entries(names)) {
      Object.assign(gotThrough, {
        [`fetch ${kind}`]: (await bucket.download(name)).data,
        [`fetch ${kind} publicly`]: (await fetch(bucket.getPublicUrl(name).data.publicUrl)).ok,
        sign: gotThrough.sign ?? (await bucket.createSignedUrl(name, 60)).data,
        [`overwrite ${kind}`]: (await bucket.upload(name, other, { upsert: true })).data,
        [`delete ${kind}`]: (await bucket.remove([name])).data?.length,
      });
    }
    return Object.keys(gotThrough).filter((way) => gotThrough[way]);
  }

  test('a visitor and a restaurant’s director can only fetch that of a public post', async () => {
    expect(await waysIn(visitorClient(backend.local))).toEqual(['fetch public']);
    expect(await waysIn(company.director.client)).toEqual(['fetch public']);
  });

  test('an admin can do all but overwrite one, or delete one that a post has', async () => {
    expect((await waysIn(admin)).sort()).toEqual([
      'delete unused',
      ...['draft', 'public', 'scheduled', 'unused'].map((kind) => `fetch ${kind}`),
      'list',
      'sign',
      'upload',
    ]);
  });

  test.each([
    ['made a draft', (id) => posts().update({ status: 'draft' }).eq('id', id)],
    ['edited', (id) => posts().update({ body: 'No picture.' }).eq('id', id)],
    ['deleted', (id) => posts().delete().eq('id', id)],
  ])('it is private again once its post is %s', async (_, change) => {
    const name = await upload();
    const { id } = await addPost(`<p><img alt="A" src='/blog/pictures/${name}'></p>`);
    const fetched = async () =>
      (await picturesOf(visitorClient(backend.local)).download(name)).data;
    expect(await fetched()).not.toBeNull();
    await change(id).throwOnError();
    expect(await fetched()).toBeNull();
  });

  test.each([
    ['an SVG', `${randomUUID()}.png`, 'image/svg+xml', 10],
    ['another name', 'logo.png', 'image/png', 10],
    ['too many bytes', `${randomUUID()}.png`, 'image/png', PICTURE_LIMITS.storedSize + 1],
  ])('the bucket refuses %s', async (_, name, type, size) => {
    const { error } = await picturesOf(admin).upload(
      name,
      new Blob([Buffer.alloc(size)], { type }),
    );
    expect(error?.name).toBe('StorageApiError');
    expect(existsSync(fileOf(name))).toBe(false);
  });
});

test('the sweep removes a picture 30 days after it came or left a post, and no photo', async () => {
  const passDays = async (days) => {
    const earlier = `make_interval(days => ${days})`;
    await backend.sql(`update storage.objects set created_at = created_at - ${earlier}`);
    await backend.sql(`update dropped_pictures set dropped_at = dropped_at - ${earlier}`);
  };
  const names = {};
  for (const kind of ['unsaved', 'draft', 'cut', 'deleted', 'shared']) names[kind] = await upload();
  const afterSweep = async () => {
    await removeUnusedPictures();
    return Object.keys(names).filter((kind) => existsSync(fileOf(names[kind])));
  };
  const draft = await addPost([names.draft, names.cut, names.shared].map(showing).join(), {
    status: 'draft',
  });
  const doomed = await addPost(showing(names.deleted) + showing(names.shared));
  const soup = dish({ name: 'Soup' });
  await company.addMenu([soup]);
  const photo = await uploadFor(company.director, soup);

  await passDays(29);
  expect(await afterSweep()).toEqual(Object.keys(names));

  const body = showing(names.draft) + showing(names.shared);
  await posts().update({ body }).eq('id', draft.id).throwOnError();
  await posts().delete().eq('id', doomed.id).throwOnError();
  await passDays(29);
  expect(await afterSweep()).toEqual(['draft', 'cut', 'deleted', 'shared']);
  expect(filesOf(backend.dataDir, company)).toEqual([photo]);

  await passDays(2);
  await removeUnusedPhotos();
  expect(filesOf(backend.dataDir, company)).toEqual([]);
  expect(existsSync(fileOf(names.cut))).toBe(true);
  expect(await afterSweep()).toEqual(['draft', 'shared']);
  expect(await backend.sql('select name from dropped_pictures')).toEqual([]);
});

describe('building a body', () => {
  const newCache = () => mkdtempSync(path.join(backend.dataDir, 'cache-'));
  const sized = (width, height, background = 'red') =>
    sharp({ create: { width, height, channels: 4, background } });

  async function build(body, cache = newCache()) {
    await addPost(body);
    const bucket = pictureBucket(backend.databaseLink.url, backend.local.publishableKey);
    return buildBody(body, (name) => copiesOf(name, bucket, cache));
  }

  async function described(copies) {
    const all = await Promise.all(copies.map(({ file }) => sharp(file).metadata()));
    return all.map(({ format, width, height, exif }) => [format, width, height, exif]);
  }

  test('a photo is upright, bare of its place, and in four widths; only the first is eager', async () => {
    const name = await upload(await phonePhoto());
    const { html, text, pictures, leadPicture } = await build(
      `Before\n\n${showing(name, 'Red & "blue"')}\n\n<img src="/blog/pictures/${name}" alt="B" width="300">`,
    );
    const [copies] = pictures;
    expect(await described(copies)).toEqual([
      ['webp', 400, 533, undefined],
      ['webp', 720, 960, undefined],
      ['webp', 1080, 1440, undefined],
      ['webp', 1440, 1920, undefined],
    ]);
    expect(await colorsOf(copies[0].file)).toEqual([
      [1, 0, 0],
      [0, 0, 1],
    ]);

    const [a, b, c, d] = copies.map(({ address }) => address);
    expect(a).toMatch(/^\/blog\/pictures\/[\da-f]{16}-400\.webp$/);
    const srcset = `srcset="${a} 400w, ${b} 720w, ${c} 1080w, ${d} 1440w"`;
    expect(html.match(/<img.*?>/g)).toEqual([
      `<img src="${d}" alt="Red &#x26; &#x22;blue&#x22;" width="480" height="640" class="picture" ${srcset} sizes="(min-width: 528px) 480px, 91vw" fetchpriority="high">`,
      `<img src="${d}" alt="B" width="300" height="400" class="picture" ${srcset} sizes="(min-width: 330px) 300px, 91vw" loading="lazy">`,
    ]);
    expect(leadPicture).toEqual({ address: d, width: 1440, height: 1920, alt: 'Red & "blue"' });
    expect(html).not.toContain('<a');
    expect(text.trim()).toBe('Before');
  });

  test.each([
    [16, 9, [16]],
    [2000, 1, [400, 720, 1080, 1440, 2000]],
    [500, PICTURE_LIMITS.storedHeight, [400, 500]],
  ])('a PNG of %i × %i stays transparent, in widths %j', async (width, height, widths) => {
    const name = await upload(await sized(width, height, '#0008').png().toBuffer(), 'png');
    const [copies] = (await build(showing(name))).pictures;
    expect((await described(copies)).map(([, width]) => width)).toEqual(widths);
    expect((await sharp(copies[0].file).metadata()).hasAlpha).toBe(true);
  });

  test.each([
    [1170, 2532, '', 'width="295" height="638"', 295, true],
    [1170, 2532, 'width="900"', 'width="295" height="638"', 295, true],
    [300, 1280, '', 'width="150" height="640"', 150, true],
    [1000, 500, '', 'width="1000" height="500"', 704, true],
    [200, 100, '', 'width="200" height="100"', 200, false],
  ])('a PNG of %i × %i %s is drawn with %s', async (width, height, asked, size, widest, opens) => {
    const name = await upload(await sized(width, height).png().toBuffer(), 'png');
    const { html } = await build(`<img src="/blog/pictures/${name}" alt="A" ${asked}>`);
    for (const part of size.split(' ')) expect(html).toContain(part);
    expect(html).toContain(`px) ${widest}px, 91vw`);
    expect(html.includes('picture-link')).toBe(opens);
  });

  test('a screenshot links to its full size, unless its author linked it', async () => {
    const name = await upload(await sized(1920, 1080).png().toBuffer(), 'png');
    const { html, pictures } = await build(`${showing(name)} [${showing(name)}](/about)`);
    expect([...html.matchAll(/<a href="(.*?)"[^>]*><img/g)].map(([, href]) => href)).toEqual([
      pictures[0].at(-1).address,
      '/about',
    ]);
  });

  test('a picture that is missing, lost from the disk or damaged gives way to its alt text', async () => {
    const whole = await plainPicture('red');
    const names = [
      `${randomUUID()}.jpg`,
      await upload(whole),
      await upload('not a picture'),
      await upload((await phonePhoto()).subarray(0, 5000)),
    ];
    rmSync(fileOf(names[1]));
    const sound = await upload(whole);
    const { html, lost } = await build(
      [...names, sound].map((name) => showing(name, '\\<b>Cod')).join(''),
    );
    expect(lost).toEqual(names);
    expect(html.match(/<span class="picture-words">&#x3C;b>Cod<\/span>/g)).toHaveLength(4);
    expect(html.match(/<img[^>]*src/g)).toHaveLength(1);
  });

  test('with Storage down it fails, unless the cache has the picture', async () => {
    const cache = newCache();
    const body = showing(await upload(await plainPicture('red')));
    const first = await build(body, cache);
    expect(first.pictures).toHaveLength(1);

    backend.databaseLink.down = true;
    expect(await build(body, cache)).toEqual(first);
    await expect(build(body)).rejects.toThrow("Could not read the blog's pictures from Storage");
  });
});
