import * as z from 'zod/mini';
import type { Track } from '../../domain/team/job.ts';
import { answerShape, type Answer } from '../../domain/training/answer.ts';
import type { Stage } from '../../domain/training/stage-defaults.ts';
import { storedStateSchema } from '../../domain/training/stored-state.ts';
import { RULES_VERSION } from '../../domain/training/study-state.ts';
import { getAsMember, rpc } from './client.ts';

/** As in the `sync_answers` function. */
const PAGE_SIZE = 5000;

const pageSchema = z.array(z.object({ ...answerShape, number: z.number() }));
const ownStateSchema = z.extend(storedStateSchema, { memberId: z.string() });

export const studyServer = {
  /** Stores these, and answers with a page of the log from after that number. */
  async exchange(member: string, unsent: Answer[], after: number) {
    const sent = { member, unsent: unsent.map((one) => ({ ...one })), after_number: after };
    const answers = z.parse(pageSchema, await rpc('sync_answers', sent));
    return { answers, hasMore: answers.length === PAGE_SIZE };
  },

  /** The state of whoever is signed in, with all that their log holds. */
  state: async () =>
    z.parse(ownStateSchema, await getAsMember(`studyState?rules=${RULES_VERSION}`)),

  storedAmong: (ids: string[]) => rpc('stored_answers', { ids }),
};

export async function noteStage(restaurant: string, track: Track, stage: Stage): Promise<void> {
  await rpc('note_stage', { restaurant, track, stage });
}

export type StudyServer = typeof studyServer;
