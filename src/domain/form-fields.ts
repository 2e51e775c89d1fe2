import * as z from 'zod/mini';
import { isEmailAddress } from './email-address.ts';
import { isRecord } from './is-record.ts';
import { cleanLine, cleanText } from './text.ts';

/** A field's name, mapped to what is wrong with it. */
export type FieldErrors = Record<string, string>;

export type Checked<T> = { ok: true; value: T } | { ok: false; fields: FieldErrors };

/** People never see this field. A form that fills it was filled by a script. */
export const HONEYPOT = 'homepage';

const MAX_LINE = 120;

export function tooLong(max: number): string {
  return `Must be at most ${max} characters`;
}

/** A function is asked only when there is a fault, so a schema can be made before its words load. */
type Message = string | (() => string);

export function requiredLine(message: Message, max = MAX_LINE) {
  return requiredText(message, max, cleanLine);
}

export function requiredText(message: Message, max: number, clean = cleanText) {
  return z.pipe(
    z.pipe(z.string({ error: message }), z.transform(clean)),
    z.string().check(z.minLength(1, { error: message }), z.maxLength(max)),
  );
}

export function optionalLine(max = MAX_LINE) {
  return z.pipe(
    z.pipe(
      z.nullish(z.string('Must be text')),
      z.transform((text) => cleanLine(text ?? '')),
    ),
    z.string().check(z.maxLength(max)),
  );
}

export function emailAddress(missing: Message, invalid: Message) {
  return z
    .string({ error: missing })
    .check(
      z.trim(),
      z.minLength(1, { error: missing }),
      z.refine(isEmailAddress, { error: invalid }),
    );
}

/** Sending the same id again stores and mails nothing new. */
export const submissionId = z.nullish(z.guid('Must be a UUID'));

/** An object that reports each of its own fields as missing when the whole of it is. */
export function fieldGroup<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.pipe(
    z.transform((value: unknown): unknown => (isRecord(value) ? value : {})),
    z.object(shape),
  );
}

/** Runs a form's schema and keeps the first fault of each field, in the schema's order. */
export function checkFields<T>(
  schema: z.ZodMiniType<T>,
  input: unknown,
  sayTooLong = tooLong,
): Checked<T> {
  const result = z.safeParse(schema, input, {
    error: (issue) =>
      issue.code === 'too_big' && issue.origin === 'string'
        ? sayTooLong(Number(issue.maximum))
        : undefined,
  });
  if (result.success) return { ok: true, value: result.data };

  const fields: FieldErrors = {};
  for (const issue of result.error.issues) {
    const name = issue.path.findLast((key) => typeof key === 'string') ?? 'body';
    fields[name] ??= issue.message;
  }
  return { ok: false, fields };
}
