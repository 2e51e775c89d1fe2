import { siteManifest } from '../features/blog/deployed-posts.ts';

export async function GET(): Promise<Response> {
  return Response.json(await siteManifest());
}
