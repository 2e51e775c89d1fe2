import { questions } from '../../domain/assessment/questionnaire.ts';
import { answerFormat } from '../../domain/assessment/question.ts';
import { isRecord } from '../../domain/is-record.ts';
import { tabStore } from '../../lib/browser-storage.ts';
import { storageKeys } from '../../lib/storage-keys.ts';

const DETAILS = ['name', 'contactName', 'email', 'location'];
export const RETAKE_PREFIX = `${storageKeys.retake}:`;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The earlier report's token, when the form was opened by a retake's link. */
export function retakeToken(): string | undefined {
  return new URLSearchParams(location.search).get('retake') || undefined;
}

/** A retake has a draft of its own, so it neither replaces another nor starts with its answers. */
function draftKey(): string {
  const token = retakeToken();
  return token ? RETAKE_PREFIX + token : storageKeys.draft;
}

export const hasRetake = () =>
  retakeToken() !== undefined || tabStore.keys(RETAKE_PREFIX).length > 0;

/** The form's fields as they were typed, in the shape that is both saved and submitted. */
export function draftFrom(data: FormData) {
  const given = questions.filter(({ id }) => data.get(id));
  return {
    answers: Object.fromEntries(
      given.map((question) => [
        question.id,
        answerFormat(question).kind === 'many' ? data.getAll(question.id) : data.get(question.id),
      ]),
    ),
    restaurant: Object.fromEntries(DETAILS.map((name) => [name, data.get(name) ?? ''])),
    consent: data.has('consent'),
    marketingOptIn: data.has('marketingOptIn'),
  };
}

/** The id is saved too, so that a retry after a reload is still the same submission. */
export function saveDraft(data: FormData, submissionId: string): void {
  if (isEmpty(data)) removeDraft();
  else tabStore.write(draftKey(), { ...draftFrom(data), submissionId });
}

export function removeDraft(): void {
  tabStore.remove(draftKey());
}

/** Returns the saved submission id if the form now holds exactly the draft that it belongs to. */
export function restoreDraft(form: HTMLFormElement): string | undefined {
  const saved = tabStore.read(draftKey());
  if (!isRecord(saved)) return undefined;

  const { submissionId, ...draft } = saved;
  fillBlanks(form, draft);
  const unchanged = JSON.stringify(draftFrom(new FormData(form))) === JSON.stringify(draft);
  return unchanged && typeof submissionId === 'string' && UUID.test(submissionId)
    ? submissionId
    : undefined;
}

/** Fills the fields that are still blank. A draft may hold anything: what does not fit is skipped. */
export function fillBlanks(form: HTMLFormElement, draft: Record<string, unknown>): void {
  const values: Record<string, unknown> = {
    ...(isRecord(draft.answers) && draft.answers),
    ...(isRecord(draft.restaurant) && draft.restaurant),
    consent: draft.consent === true && 'on',
    marketingOptIn: draft.marketingOptIn === true && 'on',
  };
  const typed = new FormData(form);

  for (const input of form.querySelectorAll('input')) {
    if (typed.get(input.name)) continue;
    const texts = [values[input.name]]
      .flat()
      .flatMap((value) =>
        typeof value === 'string' || typeof value === 'number' ? String(value) : [],
      );
    if (input.type === 'radio' || input.type === 'checkbox')
      input.checked = texts.includes(input.value);
    else input.value = texts[0] ?? '';
  }
}

export function isEmpty(data: FormData): boolean {
  return [...data.values()].every((value) => value === '');
}
