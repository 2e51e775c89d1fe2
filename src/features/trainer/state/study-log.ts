import { signal } from '@preact/signals-react';
import * as z from 'zod/mini';
import type { Answer } from '../../../domain/training/answer.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { keepCopy, readCopy } from '../../../lib/trainer/device.ts';
import {
  answerShape,
  forgetUnsent,
  keepUnsent,
  unsentOf,
  type UnsentAnswer,
} from '../../../lib/trainer/unsent-answers.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { standing } from './standing.ts';

export interface StudyLog {
  memberId: string;
  /** Undefined until this device has had the log once. An empty one would start them over. */
  answers?: Answer[];
  unsentCount: number;
  lastSyncFailed: boolean;
}

export const studyLog = signal<StudyLog | undefined>(undefined);

const COPY = 'answers';
/** As in the `sync_answers` function. */
const PAGE_SIZE = 5000;
const SEND_SIZE = 500;
const SYNC_MS = 60_000;
const PAUSE_MS = 3000;

const copySchema = z.object({
  memberId: z.string(),
  number: z.number(),
  answers: z.array(z.object(answerShape)),
});
const pageSchema = z.array(z.object({ ...answerShape, number: z.number() }));

/** What the server is known to hold, up to `number`. */
let received: z.infer<typeof copySchema> | undefined;
let soon: ReturnType<typeof setTimeout> | undefined;

const currentMember = () =>
  standing.value.is === 'member' ? standing.value.workspace.member.id : undefined;

/** One of each id. The device's own copy of an answer stands. */
const merged = (...lists: Answer[][]) => [
  ...new Map(lists.flat().map((answer) => [answer.id, answer])).values(),
];

function publish(memberId: string, lastSyncFailed: boolean): void {
  const unsent = unsentOf(memberId);
  const held = studyLog.value?.memberId === memberId ? (studyLog.value.answers ?? []) : [];
  const all = received?.memberId === memberId ? merged(received.answers, unsent, held) : undefined;
  const answers = all?.length === held.length && held.length > 0 ? held : all;
  studyLog.value = { memberId, answers, unsentCount: unsent.length, lastSyncFailed };
}

async function exchange(memberId: string): Promise<void> {
  for (let isDone = false; !isDone;) {
    const unsent = unsentOf(memberId).slice(0, SEND_SIZE);
    const had = received?.memberId === memberId ? received : { memberId, number: 0, answers: [] };
    const query = supabase.rpc('sync_answers', {
      member: memberId,
      unsent,
      after_number: had.number,
    });
    const page = z.parse(pageSchema, await resultOf(query));
    if (currentMember() !== memberId) return;

    if (page.length > 0 || had !== received) {
      received = {
        memberId,
        number: page.at(-1)?.number ?? had.number,
        answers: merged(page, unsent, had.answers),
      };
      await keepCopy(COPY, received);
    }
    // Only now: until here, a reload sends them again, which the server ignores.
    forgetUnsent(unsent);
    isDone = unsent.length < SEND_SIZE && page.length < PAGE_SIZE;
  }
}

/** Sends what is waiting and fetches what other devices sent. Answers how many are still unsent. */
export const syncAnswers = oneAtATime(async () => {
  const memberId = currentMember();
  if (!memberId) return 0;
  if (received?.memberId !== memberId) {
    received = z.safeParse(copySchema, await readCopy(COPY)).data;
    publish(memberId, false);
  }
  const succeeded =
    navigator.onLine &&
    (await exchange(memberId).then(
      () => true,
      () => false,
    ));
  publish(memberId, !succeeded);
  return unsentOf(memberId).length;
});

/** Keeps the answers at once and sends them later, so the next question never waits. */
export function recordAnswers(answers: UnsentAnswer[]): void {
  const memberId = currentMember();
  if (!memberId) return;
  answers.forEach(keepUnsent);
  publish(memberId, studyLog.value?.lastSyncFailed ?? false);
  clearTimeout(soon);
  soon = setTimeout(() => void syncAnswers(), PAUSE_MS);
}

export function watchAnswers(): () => void {
  const sync = () => void syncAnswers();
  const listening = new AbortController();
  document.addEventListener('visibilitychange', sync, { signal: listening.signal });
  addEventListener('online', sync, { signal: listening.signal });
  const timer = setInterval(() => document.hidden || sync(), SYNC_MS);
  sync();
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
