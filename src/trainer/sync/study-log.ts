import { signal } from '@preact/signals-react';
import * as z from 'zod/mini';
import { DAY_MS } from '../../domain/days.ts';
import { hasPossibleDay, type Answer } from '../../domain/training/answer.ts';
import { resultOf } from '../../lib/query-result.ts';
import { supabase } from '../../lib/supabase.ts';
import { keepCopy, readCopy } from '../../lib/device-copies.ts';
import {
  answerShape,
  forgetUnsent,
  keepUnsent,
  unsentOf,
  type UnsentAnswer,
} from './unsent-answers.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { membership } from './membership.ts';

export interface StudyLog {
  memberId: string;
  /** Undefined until this device has had the log once. An empty one would start them over. */
  answers?: Answer[];
  unsentCount: number;
  /** Answers that the server would not store, since this page was opened. */
  setAsideCount: number;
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
/** Sent from here, and not yet seen in the server's log. */
const sent = new Map<string, UnsentAnswer>();
const setAside = new Map<string, UnsentAnswer>();
let soon: ReturnType<typeof setTimeout> | undefined;

const currentMember = () =>
  membership.value.is === 'member' ? membership.value.workspace.member.id : undefined;

/** One of each id, from the last list that has it. */
const merged = (...lists: Answer[][]) => [
  ...new Map(lists.flat().map((answer) => [answer.id, answer])).values(),
];

function publish(memberId: string, lastSyncFailed: boolean): void {
  const unsent = unsentOf(memberId);
  const held = studyLog.value?.memberId === memberId ? (studyLog.value.answers ?? []) : [];
  const counts = (answer: Answer) => hasPossibleDay(answer) && !setAside.has(answer.id);
  const all =
    received?.memberId === memberId
      ? merged(held, unsent, received.answers).filter(counts)
      : undefined;
  const answers = all?.length === held.length && held.length > 0 ? held : all;
  const setAsideCount = [...setAside.values()].filter((one) => one.memberId === memberId).length;
  studyLog.value = { memberId, answers, unsentCount: unsent.length, setAsideCount, lastSyncFailed };
}

/** The server's date stands, but a clock that is still wrong keeps its day, or today's lesson would start again. */
function asDatedHere(stored: Answer): Answer {
  const own = sent.get(stored.id);
  return own && Math.abs(Date.now() - own.at) < DAY_MS ? { ...stored, day: own.day } : stored;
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

    for (const answer of unsent) sent.set(answer.id, answer);
    if (page.length > 0 || had !== received) {
      received = {
        memberId,
        number: page.at(-1)?.number ?? had.number,
        answers: merged(had.answers, page.map(asDatedHere)),
      };
      await keepCopy(COPY, received);
    }
    // Only now: until here, a reload sends them again, which the server ignores.
    forgetUnsent(unsent);
    isDone = unsent.length < SEND_SIZE && page.length < PAGE_SIZE;
  }
  if (sent.size === 0) return;
  for (const { id } of received?.answers ?? []) sent.delete(id);
  for (const [id, answer] of sent) if (answer.memberId === memberId) setAside.set(id, answer);
  sent.clear();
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
