import { useEffect, useEffectEvent, useRef, useState, type SyntheticEvent } from 'react';
import type { ZodMiniType } from 'zod/mini';
import { checkFields, HONEYPOT, type FieldErrors } from '../domain/form-fields.ts';
import { ApiError, failureMessage } from '../lib/http.ts';
import { useSharedWords } from './shared-words.ts';

interface Options<Value> {
  schema: ZodMiniType<Value>;
  /** Turns the form's fields into what the schema checks. */
  read?: (data: FormData) => unknown;
  send: (value: Value, envelope: Record<string, unknown>) => Promise<void>;
  /** Shown when `send` throws. */
  failure: string | ((error: unknown) => string);
  /** Fills in the form when its code arrives. Returns the submission id to carry on with, if any. */
  restore?: (form: HTMLFormElement) => string | undefined;
  onEdit?: (data: FormData, submissionId: string) => void;
}

/**
 * A visitor's form. Its inputs are uncontrolled, so the page itself holds the values and nothing
 * typed before this code arrives is lost. A retry keeps its submission id; an edit gets a new one.
 */
export function useForm<Value>({
  schema,
  read = Object.fromEntries,
  send,
  failure,
  restore,
  onEdit,
}: Options<Value>) {
  const words = useSharedWords();
  const ref = useRef<HTMLFormElement>(null);
  const submissionId = useRef('');
  const [data, setData] = useState<FormData>();
  const [errors, setErrors] = useState<FieldErrors>({});
  const [refusals, setRefusals] = useState(0);
  const [sending, setSending] = useState(false);
  // Put into words as it is drawn, since the trainer can change language under an open form.
  const [failed, setFailed] = useState<{ error: unknown }>();

  const currentData = () => new FormData(ref.current ?? undefined);
  const check = (fields: FormData) => checkFields(schema, read(fields), words.tooLong);

  const adopt = useEffectEvent((form: HTMLFormElement) => {
    submissionId.current = restore?.(form) ?? crypto.randomUUID();
    setData(currentData());
    onEdit?.(currentData(), submissionId.current);
  });

  useEffect(() => {
    if (ref.current) adopt(ref.current);
  }, []);

  function recheck(fields: FormData): void {
    const checked = check(fields);
    const faults = checked.ok ? [] : Object.entries(checked.fields);
    setErrors((shown) => Object.fromEntries(faults.filter(([name]) => name in shown)));
  }

  // Any of the words tells of a change of language.
  const [spoken, setSpoken] = useState(words.cancel);
  if (spoken !== words.cancel && data) {
    setSpoken(words.cancel);
    recheck(data);
  }

  /** Call after changing a field from code. A fault clears once mended; new ones wait for submit. */
  function edited(): void {
    const next = currentData();
    submissionId.current = crypto.randomUUID();
    setData(next);
    onEdit?.(next, submissionId.current);
    recheck(next);
  }

  function reset(): void {
    ref.current?.reset();
    setErrors({});
    setFailed(undefined);
    setSending(false);
    edited();
  }

  function refuse(fields: FieldErrors): void {
    setErrors(fields);
    setRefusals((count) => count + 1);
  }

  async function submit(): Promise<void> {
    const fields = currentData();
    const checked = check(fields);
    setFailed(undefined);
    if (!checked.ok) return refuse(checked.fields);

    setErrors({});
    setSending(true);
    try {
      await send(checked.value, {
        submissionId: submissionId.current,
        [HONEYPOT]: fields.get(HONEYPOT),
      });
    } catch (error) {
      if (error instanceof ApiError && error.fields) refuse(error.fields);
      setFailed({ error });
    }
    setSending(false);
  }

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!sending) void submit();
  }

  return {
    // POST, so that a submit which somehow beats the code cannot put the fields in the address.
    props: { ref, method: 'post', noValidate: true, onInput: edited, onSubmit },
    /** Undefined until the form's code has arrived. */
    data,
    errors,
    refusals,
    sending,
    alert:
      failed &&
      (typeof failure === 'string' ? failureMessage(failed.error, failure) : failure(failed.error)),
    edited,
    reset,
  };
}

export type Form = ReturnType<typeof useForm>;
