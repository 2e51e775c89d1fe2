import * as z from 'zod/mini';
import { requiredLine } from '../form-fields.ts';
import { EVENT_TYPES } from './events.ts';

export const MAX_ENDPOINTS = 10;
export const NO_ROOM = `There can be at most ${MAX_ENDPOINTS} endpoints. Delete one first.`;

const MAX_URL = 2000;
const NOT_A_URL = 'Please enter the whole address, starting with https://';
const NO_EVENTS = 'Please choose at least one event.';

export const formatSchema = z.enum(['json', 'slack'], 'Please choose a format.');

export const endpointSchema = z.object({
  id: z.guid('Must be a UUID'),
  name: requiredLine('Please enter a name.', 60),
  url: z.pipe(
    requiredLine(NOT_A_URL, MAX_URL),
    z.url({ protocol: /^https?$/, normalize: true, error: NOT_A_URL }),
  ),
  format: formatSchema,
  events: z.pipe(
    z
      .array(z.enum(EVENT_TYPES, 'Must be a known event'), NO_EVENTS)
      .check(z.minLength(1, NO_EVENTS)),
    z.transform((chosen) => EVENT_TYPES.filter((type) => chosen.includes(type))),
  ),
});
