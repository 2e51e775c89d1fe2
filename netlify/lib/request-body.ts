import type { ZodMiniType } from 'zod/mini';
import { checkFields, HONEYPOT } from '../../src/domain/form-fields.ts';
import { isRecord } from '../../src/domain/is-record.ts';
import { Refusal } from './refusal.ts';

const MAX_BYTES = 64 * 1024;

export async function readJson(request: Request): Promise<Record<string, unknown>> {
  const body = parseJson(await readBytes(request));
  if (!isRecord(body)) throw new Refusal(400, 'The body must be a JSON object.');
  return body;
}

export async function readForm<T>(request: Request, schema: ZodMiniType<T>): Promise<T> {
  return checkForm(await readJson(request), schema);
}

/** A visitor's form, checked by the same schema as in the browser. */
export function checkForm<T>(body: Record<string, unknown>, schema: ZodMiniType<T>): T {
  // Not a pretended success: if a person ever trips this, they must know that nothing was saved.
  if (body[HONEYPOT]) throw new Refusal(400, 'This submission was not accepted.');

  const checked = checkFields(schema, body);
  if (!checked.ok)
    throw new Refusal(400, 'Some fields need attention.', { fields: checked.fields });
  return checked.value;
}

/** Counts what arrives, since Content-Length may be absent or untrue. */
async function readBytes(request: Request): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.byteLength;
    if (size > MAX_BYTES) throw new Refusal(413, 'The body is larger than 64 KB.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
