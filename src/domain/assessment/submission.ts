import * as z from 'zod/mini';
import {
  emailAddress,
  fieldGroup,
  optionalLine,
  requiredLine,
  submissionId,
} from '../form-fields.ts';
import { cleanLine } from '../text.ts';
import { readAnswer } from './answers.ts';
import type { Answers, Question } from './question.ts';
import { questions } from './questionnaire.ts';
import { REPORT_TOKEN, timeZoneSchema } from './report.ts';

export const SOURCE = 'web-assessment-v1';

const MAX_USER_AGENT = 400;

function answerSchema(question: Question) {
  return z.pipe(
    z.optional(z.unknown()),
    z.transform((raw, context) => {
      const { answer, error } = readAnswer(question, raw);
      if (error) context.issues.push({ code: 'custom', message: error, input: raw });
      return answer;
    }),
  );
}

const answers = z.pipe(
  fieldGroup(
    Object.fromEntries(questions.map((question) => [question.id, answerSchema(question)])),
  ),
  z.transform((all): Answers =>
    Object.fromEntries(
      Object.entries(all).flatMap(([id, answer]) => (answer === undefined ? [] : [[id, answer]])),
    ),
  ),
);

// A long or odd user agent is no reason to lose a lead.
const userAgent = z.pipe(
  z.catch(z.string(), ''),
  z.transform((text) => cleanLine(text.slice(0, MAX_USER_AGENT))),
);

// Nor is a retake's link that was cut short.
const retakeToken = z.optional(
  z.catch(z.optional(z.string().check(z.regex(REPORT_TOKEN))), undefined),
);

/** A client's scores, insights, revenue and time are dropped here: the server works out its own. */
export const submissionSchema = fieldGroup({
  restaurant: fieldGroup({
    name: requiredLine('Restaurant name is required'),
    contactName: requiredLine('Contact name is required'),
    email: emailAddress('Email is required', 'Enter a valid email'),
    location: optionalLine(),
  }),
  answers,
  consent: z.literal(true, 'Consent is required'),
  marketingOptIn: z._default(z.boolean('Must be true or false'), false),
  meta: fieldGroup({ ua: userAgent, timeZone: timeZoneSchema }),
  submissionId,
  retakeToken,
});

export type Submission = z.infer<typeof submissionSchema>;
