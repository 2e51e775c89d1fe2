import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { characterCount, cleanText } from '../../../domain/text.ts';
import { controlProps, Field } from '../../../ui/field.tsx';
import { saveNote } from '../../api/compose-briefing.ts';
import { failureOf } from '../../api/failure.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useLeaveWarning } from '../../ui/leave-warning.ts';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';
import { formatNumber } from '../../words/format.ts';
import { useSaveOnLeaving } from './use-save-on-leaving.ts';

/** The database holds the same limit. */
const MOST_CHARACTERS = 1000;

/** `saved` is the note that staff have, which a colleague may change while this one is typed. */
export function Note({ saved }: { saved: string }) {
  const { restaurant } = useRestaurant();
  const [draft, setDraft] = useState<{ typed: string; was: string }>();
  const { typed = saved, was = saved } = draft ?? {};
  const note = cleanText(typed);
  const isChanged = note !== saved;
  const isOvertaken = isChanged && saved !== was && saved !== '';
  const excess = characterCount(note) - MOST_CHARACTERS;
  const over = formatNumber(excess);
  useLeaveWarning(isChanged);

  const save = useMutation({
    mutationFn: (sent: { typed: string; was: string }) =>
      change(saveNote(restaurant.id, cleanText(sent.typed), sent.was)),
    // What was typed meanwhile stays, as an edit of the note that has just been saved.
    onSuccess: (_, sent) =>
      setDraft((now) =>
        now && now.typed !== sent.typed ? { ...now, was: cleanText(sent.typed) } : undefined,
      ),
  });

  function send(text: string, over: string) {
    if (save.isPending) return;
    setDraft({ typed: text, was: over });
    if (characterCount(cleanText(text)) <= MOST_CHARACTERS) save.mutate({ typed: text, was: over });
  }

  const form = useRef<HTMLFormElement>(null);
  useSaveOnLeaving({
    part: form,
    isDue: isChanged && !isOvertaken && excess <= 0 && !save.isError,
    isSaving: save.isPending,
    save: () => send(typed, was),
  });

  const field = {
    name: 'note',
    label: <span className="visually-hidden">{t`Note for the team`}</span>,
    error: excess > 0 ? t`Too long by ${over}. A note holds 1,000 characters.` : undefined,
  };
  const isRefusedAsOutdated = failureOf(save.error).kind === 'outdated';

  return (
    <form
      ref={form}
      className="menu-section stack"
      aria-labelledby="note"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (isOvertaken) send(`${saved}\n${note}`, saved);
        else send(typed, was);
      }}
    >
      <h2 id="note">{t`Note`}</h2>
      <Field {...field}>
        <textarea
          className="input"
          rows={3}
          placeholder={t`Party of 14 at 7:30. The patio is closed.`}
          {...controlProps(field)}
          required={false}
          value={typed}
          onChange={({ target }) => {
            if (save.isError) save.reset();
            setDraft({ typed: target.value, was: isChanged ? was : saved });
          }}
        />
      </Field>
      {isOvertaken && !save.isPending && (
        <div role="alert" className="notice stack">
          <p>
            <strong>{t`Another manager saved this note while you were writing:`}</strong>
          </p>
          <p className="their-note">{saved}</p>
        </div>
      )}
      {isChanged && !(isRefusedAsOutdated && isOvertaken) && <SaveFailure error={save.error} />}
      <div className="cluster">
        <button
          type="submit"
          className={`button compact ${isChanged ? '' : 'secondary'}`}
          aria-disabled={save.isPending || undefined}
        >
          {save.isPending ? t`Saving…` : isOvertaken ? t`Save both` : t`Save the note`}
        </button>
        {isOvertaken && !save.isPending && (
          <button type="button" className="text-button" onClick={() => send(typed, saved)}>
            {t`Save only mine`}
          </button>
        )}
        <span role="status" className="small">
          {isChanged ? t`Not saved yet.` : saved && t`Saved.`}
        </span>
      </div>
    </form>
  );
}
