import { resultOf } from '../../src/lib/query-result.ts';
import { callerOf } from './caller.ts';
import type { FunctionContext, Handler } from './endpoint.ts';
import { Refusal } from './refusal.ts';

type AdminHandler = (
  request: Request,
  context: FunctionContext & { adminEmail: string },
) => Promise<Response>;

/** For a route that is open to all, where no sign-in or a lapsed one only makes a visitor. */
export async function isFromAdmin(request: Request): Promise<boolean> {
  try {
    return await resultOf((await callerOf(request)).client.rpc('is_admin'));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Lets a request through only when the database says that its caller is an admin right now. */
export function adminOnly(handler: AdminHandler): Handler {
  return async (request, context) => {
    const { client, user } = await callerOf(request);
    if (!(await resultOf(client.rpc('is_admin')))) throw new Refusal(403, 'No access');

    const waitUntil = (work: Promise<unknown>) => context.waitUntil(work);
    return handler(request, { ip: context.ip, waitUntil, adminEmail: user.email ?? '' });
  };
}
