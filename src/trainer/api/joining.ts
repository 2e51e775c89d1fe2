import * as z from 'zod/mini';
import type { Job } from '../../domain/team/job.ts';
import type { Named } from '../../domain/team/member.ts';
import { ApiError, callApi } from '../../lib/http.ts';
import { resultOf } from '../../lib/query-result.ts';
import { supabase } from '../../lib/supabase.ts';
import { rpc } from './client.ts';

export async function createCompany({
  firstName,
  lastName,
  name,
  timeZone,
}: Named & { name: string; timeZone: string }): Promise<void> {
  await rpc('create_company', {
    first_name: firstName,
    last_name: lastName,
    name,
    time_zone: timeZone,
  });
}

/** `name` is the one that the account was made with, if any. Its address's assessment may know better. */
export const suggestRestaurantName = (name: string): Promise<string> =>
  rpc('suggest_restaurant_name', { name });

/** Answers the restaurant's id. */
export const joinRestaurant = (
  code: string,
  { firstName, lastName, job, knowsMenu }: Named & { job: Job; knowsMenu: boolean },
): Promise<string> =>
  rpc('join_as', { code, first_name: firstName, last_name: lastName, job, knows_menu: knowsMenu });

export type JoinLink = { restaurant: string } | 'revoked';

/** Anyone who has the code may learn its restaurant's name. */
export async function lookUpJoinLink(code: string): Promise<JoinLink> {
  try {
    const response = await callApi(`joinLink?code=${encodeURIComponent(code)}`);
    return z.parse(z.object({ restaurant: z.string() }), await response.json());
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return 'revoked';
    throw error;
  }
}

/** Null while the link is revoked. */
export async function fetchJoinCode(restaurantId: string): Promise<string | null> {
  const query = supabase.from('join_links').select('code').eq('restaurant_id', restaurantId);
  const [link] = await resultOf(query);
  return link?.code ?? null;
}

export async function resetJoinLink(
  restaurantId: string,
  { makeNew }: { makeNew: boolean },
): Promise<void> {
  await rpc('reset_join_link', { restaurant: restaurantId, make_new: makeNew });
}
