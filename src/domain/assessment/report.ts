import * as z from 'zod/mini';
import { knownTimeZone } from '../dates.ts';
import { fieldGroup, optionalLine } from '../form-fields.ts';
import { roundHalfUp } from '../rounding.ts';
import { characterCount } from '../text.ts';
import { byCategory } from './categories.ts';
import { withOverall } from './scoring.ts';

export const NO_REPORT = 'No report data.';
export const UNKNOWN_LINK =
  'This link is incomplete, or its report has been deleted. If you copied the link, check that ' +
  'you have all of it.';
export const UNNAMED_RESTAURANT = 'Your Restaurant';

/** The secret in a report's lasting link. */
export const REPORT_TOKEN = /^[\w-]{32}$/;

/** A longer name is set smaller, in the same steps on screen, in print and in the PDF. */
export function nameLength(name: string): 'short' | 'long' | 'longest' {
  const count = characterCount(name);
  return count <= 24 ? 'short' : count <= 60 ? 'long' : 'longest';
}

const score = z.number().check(z.gte(0), z.lte(100));

/** Overall is worked out again, so that it cannot disagree with the categories beside it. */
export const scoresSchema = z.pipe(
  z.object({ categories: z.object(byCategory(() => score)), overall: z.optional(score) }),
  z.transform(({ categories }) => withOverall(byCategory((key) => roundHalfUp(categories[key])))),
);

/** Who a report is for. It has no email address: anyone with the link can read it. */
export const reportRestaurantSchema = fieldGroup({
  name: optionalLine(),
  contactName: optionalLine(),
  location: optionalLine(),
});

const END_OF_YEAR_9999 = 253_402_300_799_999;
export const timeSchema = z.number().check(z.gte(0), z.lte(END_OF_YEAR_9999));

/** Where the visitor was. A zone that is missing or unknown is no reason to refuse a report. */
export const timeZoneSchema = z.optional(z.pipe(z.unknown(), z.transform(knownTimeZone)));

export const answersSchema = z.record(
  z.string(),
  z.union([z.number(), z.string(), z.array(z.string())]),
);

export const resultsSchema = z.object({
  scores: scoresSchema,
  insights: z.array(z.string()),
  revenue: z.object({ base: z.number(), upliftPct: z.number(), uplift: z.number() }),
});

/** What a retake shows of the assessment before it. Its token and its details stay its own. */
export const earlierSchema = z.object({
  scores: scoresSchema,
  createdAt: timeSchema,
  timeZone: timeZoneSchema,
});

export type Earlier = z.infer<typeof earlierSchema>;

const webAddress = z.string().check(z.regex(/^https?:\/\//));

/** A report as the API answers it and as session storage holds it. */
export const reportSchema = z.extend(resultsSchema, {
  id: z.optional(z.string()),
  restaurant: reportRestaurantSchema,
  answers: z.optional(answersSchema),
  createdAt: z.optional(timeSchema),
  timeZone: timeZoneSchema,
  reportUrl: z.optional(webAddress),
  pdfUrl: z.optional(webAddress),
  sample: z.optional(z.boolean()),
  /** Null when this is no retake, and missing when whoever saved the report did not know. */
  earlier: z.nullish(earlierSchema),
});

export type Report = z.infer<typeof reportSchema>;
