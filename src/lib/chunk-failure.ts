export const CHUNK_FAILED = 'Loading chunk failed';
export const CHUNK_TIMEOUT_MS = 120_000;

/** Wraps an `import()`, so that code which fails or never arrives has one known error. */
export async function loadChunk<T>(chunk: Promise<T>): Promise<T> {
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, CHUNK_TIMEOUT_MS));
  try {
    return await Promise.race([chunk, timeout]);
  } catch (cause) {
    throw new Error(CHUNK_FAILED, { cause });
  }
}
