type Details = Record<string, string | number | boolean | undefined>;

const OUR_OWN_WORDS = ['SetupError', 'Refusal'];

/** One JSON line. Details are ids, counts and codes: never a name, an address or a token. */
export function log(level: 'info' | 'warn' | 'error', event: string, details: Details = {}): void {
  console[level](JSON.stringify({ time: new Date().toISOString(), level, event, ...details }));
}

/** An error's kind and where it was thrown. Its message is left out, as it may quote a visitor. */
export function describeError(error: unknown): Details {
  if (!(error instanceof Error)) return { error: typeof error };
  return {
    error: error.name,
    code: 'code' in error && typeof error.code === 'string' ? error.code : undefined,
    reason: OUR_OWN_WORDS.includes(error.name) ? error.message : undefined,
    at: error.stack?.match(/^ +at (.*:\d+:\d+\)?)$/m)?.[1],
  };
}
