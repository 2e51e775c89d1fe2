import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { setExperimental, type App, type Connection } from '@supabase/lite';
import { PICTURE_TYPES } from '../../src/domain/blog/picture.ts';

type Adapter = NonNullable<App['_storageAdapter']>;

/** Where in DATA_DIR the files are. */
export const STORAGE_FOLDER = 'storage';

const NO_FILE = { size: 0, contentLength: 0, eTag: '', mimetype: '', cacheControl: 'no-store' };

/** Must come before the app's `init`. */
export function keepFilesIn(dataDir: string, app: App): App {
  setExperimental('storage', true);
  return Object.assign(app, { _storageAdapter: folderAdapter(path.join(dataDir, STORAGE_FOLDER)) });
}

/** As on hosted Supabase, where the policies alone guard these tables. */
export async function grantStorage(connection: Connection): Promise<void> {
  const roles = 'anon, authenticated, service_role';
  await connection.exec(`grant usage on schema storage to ${roles}`);
  await connection.exec(`grant all on all tables in schema storage to ${roles}`);
}

/** The embedded Supabase documents such an adapter, and does not export it. */
function folderAdapter(folder: string): Adapter {
  // One flat folder: a name cannot lead out of it, and a deleted company leaves no folder behind.
  const fileOf = (bucket: string, key: string) =>
    path.join(folder, encodeURIComponent(`${bucket}/${key}`));
  const remove = (bucket: string, key: string) => rm(fileOf(bucket, key), { force: true });

  async function describe(bucket: string, key: string) {
    const { size, mtime } = await stat(fileOf(bucket, key));
    return {
      size,
      contentLength: size,
      lastModified: mtime,
      eTag: `"${hash('md5', `${key} ${mtime.getTime()}`)}"`,
      // No bucket takes any other type.
      mimetype: key.endsWith('.png') ? PICTURE_TYPES.png : PICTURE_TYPES.jpg,
      cacheControl: 'no-store',
    };
  }

  return {
    driver: folder,
    headObject: describe,
    deleteObject: remove,
    privateAssetUrl: (bucket, key) => Promise.resolve(pathToFileURL(fileOf(bucket, key)).href),

    async getObject(bucket, key) {
      // Storage answers "Object not found" to no body, and a 500 to an error.
      if (!existsSync(fileOf(bucket, key))) return { httpStatusCode: 404, metadata: NO_FILE };
      const metadata = await describe(bucket, key);
      return { httpStatusCode: 200, metadata, body: await readFile(fileOf(bucket, key)) };
    },

    async uploadObject(bucket, key, _version, body) {
      await mkdir(folder, { recursive: true });
      await writeFile(fileOf(bucket, key), body, { mode: 0o600, flush: true });
      return describe(bucket, key);
    },

    async copyObject(bucket, key, _version, toBucket, toKey) {
      await copyFile(fileOf(bucket, key), fileOf(toBucket, toKey));
      return describe(toBucket, toKey);
    },

    async deleteObjects(bucket, keys) {
      for (const key of keys) await remove(bucket, key);
    },
  };
}
