// What a device keeps so that it works offline. All of it can be fetched again. Unsent answers
// cannot, so they are kept elsewhere, where no upgrade touches them.
import * as z from 'zod/mini';
import { workspaceSchema } from '../../domain/team/workspace.ts';
import { dropCopy, keepCopy, readCopy } from '../../lib/device-copies.ts';
import { studyCopySchema, type StudyCopy } from './study-copy.ts';

/**
 * Raise it when a copy changes shape, and say below how an older one is read.
 *
 * 1. Has no `format`. The whole log is under `answers`.
 * 2. Items have their former wording and their reasons to check.
 * 3. A state and the answers since are under `study`, where older code cannot take them for a whole log.
 * 4. Has components, and items have parts, diets, sizes and a photo.
 * 5. Items have their former prices, and components the time that they were made.
 * 6. Has tonight's briefing, a sold out may end, and items have a Spanish description.
 */
const FORMAT = 6;
/** An older copy's items lack a field, though its stamp is the server's. */
const ITEMS_COMPLETE_SINCE = 6;

const formatSchema = z.object({ format: z._default(z.number().check(z.lte(FORMAT)), 1) });
const workspaceCopySchema = z.object({ workspace: workspaceSchema, fetchedAt: z.number() });

/** `fetchedAt` is by this device's clock. */
export type WorkspaceCopy = z.infer<typeof workspaceCopySchema>;

/** A copy that is damaged, or that a later release made, counts as none. */
async function read<T>(key: string, schema: z.ZodMiniType<T>) {
  const value = await readCopy(key);
  const [stamped, copy] = [z.safeParse(formatSchema, value), z.safeParse(schema, value)];
  return stamped.success && copy.success ? { ...stamped.data, copy: copy.data } : undefined;
}

const keep = (key: string, copy: object) => keepCopy(key, { ...copy, format: FORMAT });

export async function readWorkspace(): Promise<WorkspaceCopy | undefined> {
  const found = await read('workspace', workspaceCopySchema);
  if (!found || found.format >= ITEMS_COMPLETE_SINCE) return found?.copy;
  return { ...found.copy, workspace: { ...found.copy.workspace, stamp: '' } };
}

/** Says whether it was kept. */
export const keepWorkspace = (copy: WorkspaceCopy) => keep('workspace', copy);

/** A whole log is a copy with no state yet. */
export async function readStudy(): Promise<StudyCopy | undefined> {
  return ((await read('study', studyCopySchema)) ?? (await read('answers', studyCopySchema)))?.copy;
}

export async function keepStudy(copy: StudyCopy): Promise<void> {
  if (await keep('study', copy)) await dropCopy('answers');
}
