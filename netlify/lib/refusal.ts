import type { FieldErrors } from '../../src/domain/form-fields.ts';

interface Extras {
  fields?: FieldErrors;
  headers?: Record<string, string>;
}

/** Thrown anywhere under a handler to answer `{ error, fields? }` with this status. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly status: number;
  readonly extras: Extras;

  constructor(status: number, message: string, extras: Extras = {}) {
    super(message);
    this.status = status;
    this.extras = extras;
  }

  toResponse(): Response {
    const { fields, headers } = this.extras;
    return Response.json({ error: this.message, fields }, { status: this.status, headers });
  }
}
