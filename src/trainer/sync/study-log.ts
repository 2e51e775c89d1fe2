import { signal } from '@preact/signals-react';
import type { Answer } from '../../domain/training/answer.ts';
import type { StudyState } from '../../domain/training/study-state.ts';
import { studyServer } from '../api/study.ts';
import { keepStudy, readStudy } from './device-cache.ts';
import { membership } from './membership.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { poll } from './poll.ts';
import {
  blankCopy,
  copyFromState,
  exchange,
  merged,
  needsNewState,
  stateIn,
  type StudyCopy,
} from './study-copy.ts';
import { forgetUnsent, keepUnsent, unsentOf, type UnsentAnswer } from './unsent-answers.ts';

export interface StudyLog {
  memberId: string;
  /** Undefined until this device has heard from the server once. An empty one would start them over. */
  study?: { state: StudyState; since: Answer[] };
  unsentCount: number;
  /** Answers that the server would not store, since this page was opened. */
  setAsideCount: number;
  lastSyncFailed: boolean;
}

export const studyLog = signal<StudyLog | undefined>(undefined);

const PAUSE_MS = 3000;
const STATE_RETRY_MS = 10 * 60_000;

let copy: StudyCopy | undefined;
/** The ids, each with whose it was. */
const setAside = new Map<string, string>();
let stateFailedAt = -Infinity;
let soon: ReturnType<typeof setTimeout> | undefined;

const currentMember = () =>
  membership.value.is === 'member' ? membership.value.workspace.member.id : undefined;

const copyOf = (memberId: string) => (copy?.memberId === memberId ? copy : undefined);

function studyIn(own: StudyCopy, unsent: Answer[]): StudyLog['study'] {
  const state = stateIn(own);
  const shown = studyLog.value?.memberId === own.memberId ? studyLog.value.study : undefined;
  // Another tab may have sent an answer that this one has yet to fetch.
  const held = shown?.state === state ? shown : undefined;
  // An answer that is sent again, with the time on its feedback, may be in the state already.
  const unsettled = unsent.filter(({ fact, at }) => state.facts.get(fact)?.times.at(-1) !== at);
  const since = merged(held?.since ?? [], unsettled, own.answers).filter(
    ({ id }) => !setAside.has(id),
  );
  return held?.since.length === since.length ? held : { state, since };
}

function publish(memberId: string, lastSyncFailed: boolean): void {
  const [own, unsent] = [copyOf(memberId), unsentOf(memberId)];
  studyLog.value = {
    memberId,
    study: own && studyIn(own, unsent),
    unsentCount: unsent.length,
    setAsideCount: [...setAside.values()].filter((whose) => whose === memberId).length,
    lastSyncFailed,
  };
}

async function catchUp(from: StudyCopy): Promise<void> {
  const { memberId } = from;
  const unsent = unsentOf(memberId);
  const result = await exchange(studyServer, from, unsent);
  if (currentMember() !== memberId) return;
  if (result.copy !== copy) await keepStudy(result.copy);
  copy = result.copy;
  for (const id of result.refused) setAside.set(id, memberId);
  // Only now: until here, a reload sends them again, which the server ignores.
  forgetUnsent(unsent);
}

/** Without a state the log still gives the same result, only more slowly. */
async function newState(memberId: string): Promise<StudyCopy | undefined> {
  if (performance.now() - stateFailedAt < STATE_RETRY_MS) return undefined;
  return copyFromState(studyServer, memberId).catch(() => {
    stateFailedAt = performance.now();
    return undefined;
  });
}

async function sync(memberId: string): Promise<void> {
  const held = copyOf(memberId);
  if (!held) {
    // Trying again after a dropped connection must not mean fetching the whole log.
    stateFailedAt = -Infinity;
    const fresh = await newState(memberId);
    if (!fresh || unsentOf(memberId).length > 0) return catchUp(fresh ?? blankCopy(memberId));
    // The state is whole and there is nothing to send, so the first screen waits no longer.
    if (currentMember() !== memberId) return;
    await keepStudy(fresh);
    copy = fresh;
    return;
  }
  await catchUp(held);
  const renewed = copy && needsNewState(copy) ? await newState(memberId) : undefined;
  if (renewed) await catchUp(renewed);
}

/** Sends what is waiting and fetches what other devices sent. Answers how many are still unsent. */
export const syncAnswers = oneAtATime(async () => {
  const memberId = currentMember();
  if (!memberId) return 0;
  if (!copyOf(memberId)) {
    copy = await readStudy();
    publish(memberId, false);
  }
  const succeeded =
    navigator.onLine &&
    (await sync(memberId).then(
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
  const listening = new AbortController();
  // A phone that is put away may not be opened again for days.
  document.addEventListener('visibilitychange', () => document.hidden && void syncAnswers(), {
    signal: listening.signal,
  });
  const stopPolling = poll(syncAnswers);
  return () => {
    listening.abort();
    stopPolling();
  };
}
