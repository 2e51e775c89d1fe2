import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { generateVAPIDKeys } from 'web-push';
import { z } from 'zod';
import { SetupError } from '../../src/lib/read-settings.ts';
import { tryLock } from './lock.ts';

const secretsSchema = z.object({
  publishableKey: z.string(),
  secretKey: z.string(),
  jwtSecret: z.string(),
  hashSecret: z.string(),
  admin: z.object({ email: z.string(), password: z.string() }),
  vapid: z.object({ publicKey: z.string(), privateKey: z.string() }),
});

export type Secrets = z.infer<typeof secretsSchema>;

/** Only one process may open a data folder. Returns what releases it, or nothing if it is taken. */
export function tryClaimDataDir(dataDir: string): (() => void) | undefined {
  try {
    return tryLock(path.join(dataDir, 'lock'));
  } catch (error) {
    throw new SetupError(`DATA_DIR ${dataDir} cannot be used: ${String(error)}`);
  }
}

export function claimDataDir(dataDir: string): () => void {
  const release = tryClaimDataDir(dataDir);
  if (release) return release;
  throw new SetupError(
    `DATA_DIR ${dataDir} is in use by another instance. Stop it, or set another DATA_DIR.`,
  );
}

function newSecrets() {
  const random = (bytes: number) => randomBytes(bytes).toString('hex');
  return {
    publishableKey: `sb_publishable_${random(16)}`,
    secretKey: `sb_secret_${random(24)}`,
    jwtSecret: random(32),
    hashSecret: random(32),
    admin: { email: 'admin@menufluent.test', password: random(10) },
  };
}

/** Generated on the first start, and the same ever after. An older folder gains the keys for push. */
export function loadSecrets(dataDir: string): Secrets {
  const file = path.join(dataDir, 'secrets.json');
  const { vapid, ...others } = secretsSchema
    .partial({ vapid: true })
    .parse(existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : newSecrets());
  const secrets = { ...others, vapid: vapid ?? generateVAPIDKeys() };
  if (!vapid) writePrivateJson(file, secrets);
  return secrets;
}

/** For the owner's eyes only, and never seen half written. */
export function writePrivateJson(file: string, value: unknown): void {
  writeFileSync(`${file}.new`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
  renameSync(`${file}.new`, file);
}
