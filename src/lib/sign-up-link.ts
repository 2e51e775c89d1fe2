import * as z from 'zod/mini';
import { optionalLine } from '../domain/form-fields.ts';

/** The name goes in the fragment, which a browser never sends, so no host's log holds it. */
export function signUpLink(restaurant: string): string {
  return `/app/sign-up${restaurant && `#${new URLSearchParams({ restaurant }).toString()}`}`;
}

/** Blank for whatever could not be a restaurant's name. */
export function restaurantName(given: unknown): string {
  return z.safeParse(optionalLine(), given).data ?? '';
}

export function restaurantInLink({ hash }: { hash: string }): string {
  return restaurantName(new URLSearchParams(hash.slice(1)).get('restaurant'));
}
