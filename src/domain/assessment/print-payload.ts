import * as z from 'zod/mini';
import { isRecord } from '../is-record.ts';
import {
  earlierSchema,
  reportRestaurantSchema,
  scoresSchema,
  timeSchema,
  timeZoneSchema,
  type Report,
} from './report.ts';

/** 'Submitted by' is the contact name, else a `contact` or `userName` that a caller sent. */
function withContactName(restaurant: unknown): unknown {
  if (!isRecord(restaurant)) return restaurant;
  const names = [restaurant.contactName, restaurant.contact, restaurant.userName];
  return { ...restaurant, contactName: names.find(Boolean) };
}

const printPayloadSchema = z.object({
  v: z._default(z.literal(1), 1),
  restaurant: z.pipe(z.transform(withContactName), reportRestaurantSchema),
  scores: scoresSchema,
  createdAt: z.nullish(timeSchema),
  timeZone: timeZoneSchema,
  sample: z.optional(z.boolean()),
  earlier: z.nullish(earlierSchema),
});

export type PrintPayload = z.infer<typeof printPayloadSchema>;

export function toPrintPayload(report: Report): PrintPayload {
  const { restaurant, scores, createdAt, timeZone, sample, earlier } = report;
  return { v: 1, restaurant, scores, createdAt, timeZone, sample, earlier: earlier ?? undefined };
}

export function parsePrintPayload(json: unknown): PrintPayload | undefined {
  return z.safeParse(printPayloadSchema, json).data;
}

/** Base64url of the UTF-8 JSON. `btoa` alone throws on anything beyond Latin-1. */
export function encodePrintPayload(payload: PrintPayload): string {
  const bytes = new TextEncoder().encode(JSON.stringify(payload));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export function decodePrintPayload(encoded: string): PrintPayload | undefined {
  try {
    const binary = atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return parsePrintPayload(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch {
    return undefined;
  }
}
