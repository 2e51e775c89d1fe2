import * as z from 'zod/mini';
import { row } from '../../domain/rows.ts';
import { JOBS } from '../../domain/team/job.ts';
import { STAGES } from '../../domain/training/stage-defaults.ts';
import { rpc } from './client.ts';

const signOffSchema = row({
  id: z.string(),
  memberId: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  job: z.enum(JOBS),
  stage: z.literal(STAGES),
  questions: z.array(z.string()),
  day: z.string(),
  signedAt: z.string(),
  /** Null once their account is deleted. */
  signer: z.nullable(z.string()),
});

export type SignOff = z.infer<typeof signOffSchema>;

/** The oldest first. A manager gets the restaurant's, and anyone else their own. */
export const fetchSignOffs = async (restaurantId: string): Promise<SignOff[]> =>
  z.parse(z.array(signOffSchema), await rpc('sign_offs_at', { restaurant: restaurantId }));

export async function signOff(
  restaurantId: string,
  { memberId, ...record }: Pick<SignOff, 'id' | 'memberId' | 'job' | 'stage' | 'questions'>,
): Promise<void> {
  await rpc('sign_off', { ...record, restaurant: restaurantId, member: memberId });
}
